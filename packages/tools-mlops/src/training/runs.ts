import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { maybe, maybeText, valuesSchema } from '../services/wire.ts';
import { givenAs, taggedAs } from './conventions.ts';
import { defaultsOf, type WireDeployment } from './deployments.ts';
import { type Listing, listRows } from './wire.ts';

export const wireRunSchema = z.object({
  id: z.string(),
  name: z.string(),
  deployment_id: maybeText,
  state_type: maybeText,
  state_name: maybeText,
  state: maybe(z.object({ message: maybeText })),
  parameters: valuesSchema,
  tags: z.array(z.string()).default([]),
  expected_start_time: maybeText,
  start_time: maybeText,
  end_time: maybeText,
  estimated_run_time: maybe(z.number()),
});

export type WireRun = z.output<typeof wireRunSchema>;

// A flow may give its states any name, so only their types are relied on.
export const FAILURES = ['FAILED', 'CRASHED'];
const ENDINGS = ['COMPLETED', 'CANCELLED', ...FAILURES];

export const hasEnded = (type: string | undefined): boolean => ENDINGS.includes(type ?? '');

export const inState = (...types: string[]): { state: unknown } => ({ state: { type: { any_: types } } });

function modelOf({ parameters, tags }: Pick<WireRun, 'parameters' | 'tags'>): string | undefined {
  const tagged = taggedAs('model', tags);
  return givenAs('model', parameters) ?? (tagged.length === 1 ? tagged[0] : undefined);
}

const text = z.string().optional();

/** A control plane tells only its id and its state. */
export const runSchema = z.object({
  id: z.string(),
  name: text,
  model: text,
  dataset: text,
  deployment: text,
  /** One of Prefect's types of state, such as `FAILED`. */
  type: z.string(),
  state: z.string(),
  message: text,
  dueAt: text,
  startedAt: text,
  endedAt: text,
  seconds: z.number().optional(),
});

export type Run = z.infer<typeof runSchema>;

export function runOf(run: WireRun, deployment?: WireDeployment & { fullName?: string }): Run {
  const parameters = { ...(deployment && defaultsOf(deployment)), ...run.parameters };
  return {
    id: run.id,
    name: run.name,
    model: modelOf(run) ?? givenAs('model', parameters),
    dataset: givenAs('dataset', parameters),
    deployment: deployment?.fullName,
    type: run.state_type ?? 'UNKNOWN',
    state: run.state_name ?? 'Unknown',
    message: run.state?.message,
    dueAt: run.expected_start_time,
    startedAt: run.start_time,
    endedAt: run.end_time,
    seconds: run.start_time ? run.estimated_run_time : undefined,
  };
}

export const titleOf = ({ name, id }: Pick<Run, 'name' | 'id'>): string => (name ? `${name} (${id.slice(0, 8)})` : id);

export interface RunListing extends Pick<Listing, 'limit' | 'signal'> {
  sort?: 'EXPECTED_START_TIME_DESC' | 'EXPECTED_START_TIME_ASC';
}

export function listRuns({ prefect }: Mlops, where: object, listing: RunListing): Promise<WireRun[]> {
  const { sort = 'EXPECTED_START_TIME_DESC', ...rest } = listing;
  return listRows(prefect, { kind: 'flow_runs', body: { flow_runs: where, sort }, ...rest }, wireRunSchema);
}

/** Every order puts first what a schedule has lined up, so lists stop at now. Ten seconds allow for clocks that differ. */
export const dueBy = (mlops: Mlops): string => new Date(mlops.now() + 10_000).toISOString();
