import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { givenAs, taggedAs } from './conventions.ts';
import { type Listing, listRows, maybe, maybeText, valuesSchema } from './wire.ts';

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
export const ENDINGS = ['COMPLETED', 'CANCELLED', ...FAILURES];

export const hasEnded = (type: string | undefined): boolean => ENDINGS.includes(type ?? '');

export const inState = (...types: string[]): { state: unknown } => ({ state: { type: { any_: types } } });

export function modelOf({ parameters, tags }: Pick<WireRun, 'parameters' | 'tags'>): string | undefined {
  const tagged = taggedAs('model', tags);
  return givenAs('model', parameters) ?? (tagged.length === 1 ? tagged[0] : undefined);
}

export const titleOf = ({ name, id }: Pick<WireRun, 'name' | 'id'>): string => `${name} (${id.slice(0, 8)})`;

interface RunListing extends Pick<Listing, 'limit' | 'signal'> {
  sort?: 'EXPECTED_START_TIME_DESC' | 'EXPECTED_START_TIME_ASC' | 'END_TIME_DESC';
}

export function listRuns({ prefect }: Mlops, where: object, listing: RunListing): Promise<WireRun[]> {
  const { sort = 'EXPECTED_START_TIME_DESC', ...rest } = listing;
  return listRows(prefect, { kind: 'flow_runs', body: { flow_runs: where, sort }, ...rest }, wireRunSchema);
}

/** Leaves out what a schedule has lined up, which every order puts first. A minute allows for clocks that differ. */
export const isDue = (mlops: Mlops): { expected_start_time: unknown } => ({
  expected_start_time: { before_: new Date(mlops.now() + 60_000).toISOString() },
});
