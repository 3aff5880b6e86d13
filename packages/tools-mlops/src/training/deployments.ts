import { didYouMean, ExaError, listOf } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { maybe, maybeText, type Signal, valuesSchema } from '../services/wire.ts';
import { givenAs, PARAMETER_NAMES, type Role, taggedAs } from './conventions.ts';
import { listRows } from './wire.ts';
import { poolSchema, queueSchema, type Worker, workerOf } from './workers.ts';

const propertySchema = z
  .object({ default: z.unknown().optional(), enum: z.array(z.unknown()).optional(), type: z.unknown().optional() })
  .catch({});

export const deploymentSchema = z.object({
  id: z.string(),
  name: z.string(),
  flow_id: maybeText,
  version: maybeText,
  entrypoint: maybeText,
  paused: z.boolean().default(false),
  status: maybeText,
  tags: z.array(z.string()).default([]),
  parameters: valuesSchema,
  parameter_openapi_schema: maybe(
    z.object({ properties: z.record(z.string(), propertySchema).optional(), required: z.array(z.string()).optional() }),
  ),
  enforce_parameter_schema: maybe(z.boolean()),
  schedules: z.array(z.object({ active: z.boolean().default(true) })).default([]),
  work_pool_name: maybeText,
  work_queue_name: maybeText,
});

export type WireDeployment = z.output<typeof deploymentSchema>;

export interface Deployment extends WireDeployment {
  /** FLOW/NAME, as Prefect's own commands take it. Through the dashboard, the flow is not known. */
  fullName: string;
  worker: Worker;
}

async function relayed({ dashboard }: Mlops, signal: Signal): Promise<Deployment[]> {
  const rows = await dashboard.json({ path: '/api/pipelines/deployments', signal }, z.array(deploymentSchema));
  const worker = ({ status, paused }: WireDeployment): Worker =>
    status === 'READY' && !paused
      ? { state: 'ready' }
      : { state: 'unknown', reason: 'The dashboard does not relay work pools.', remedy: 'Set PREFECT_API_URL.' };
  return rows.map((row) => ({ ...row, fullName: row.name, worker: worker(row) }));
}

export const isRelayed = ({ prefect, dashboard }: Mlops): boolean => !prefect.isConfigured && dashboard.isConfigured;

/** Every deployment, and whether anything would run it, in four lists however many there are. */
export async function listDeployments(mlops: Mlops, signal: Signal): Promise<Deployment[]> {
  if (isRelayed(mlops)) return relayed(mlops, signal);
  const { prefect } = mlops;
  const body = { sort: 'CREATED_DESC' };
  const rows = await listRows(prefect, { kind: 'deployments', body, signal }, deploymentSchema);
  if (rows.length === 0) return [];
  const deployed = { ...body, flows: { deployment: { is_null_: false } } };
  const [flows, pools, queues] = await Promise.all([
    listRows(prefect, { kind: 'flows', body: deployed, signal }, z.object({ id: z.string(), name: z.string() })),
    listRows(prefect, { kind: 'work_pools', signal }, poolSchema),
    listRows(prefect, { kind: 'work_queues', signal }, queueSchema),
  ]);
  const flowNames = new Map(flows.map(({ id, name }) => [id, name]));
  const poolsByName = new Map(pools.map((pool) => [pool.name, pool]));
  const queuesByPlace = new Map(queues.map((queue) => [`${queue.work_pool_id}/${queue.name}`, queue]));
  const polledPools = new Set(queues.filter(({ status }) => status === 'READY').map((queue) => queue.work_pool_id));
  return rows
    .map((row) => {
      const pool = poolsByName.get(row.work_pool_name ?? '');
      const queue = queuesByPlace.get(`${pool?.id}/${row.work_queue_name}`);
      const worker = workerOf({ ...row, pool, queue, isPoolPolled: polledPools.has(pool?.id) });
      return { ...row, fullName: `${flowNames.get(row.flow_id ?? '') ?? row.flow_id}/${row.name}`, worker };
    })
    .sort((a, b) => a.fullName.localeCompare(b.fullName));
}

/** The parameters that its flow takes. A deployment that was made over REST need not say. */
export const declaredBy = ({ parameter_openapi_schema: schema }: WireDeployment): string[] | undefined =>
  schema?.properties && Object.keys(schema.properties);

export function parameterFor(role: Role, deployment: WireDeployment): string | undefined {
  const known = declaredBy(deployment) ?? Object.keys(deployment.parameters);
  return PARAMETER_NAMES[role].find((name) => known.includes(name));
}

/** What a run is given if it is told nothing. */
export function defaultsOf({ parameter_openapi_schema: schema, parameters }: WireDeployment): Record<string, unknown> {
  const ofFlow = Object.entries(schema?.properties ?? {}).filter(([, property]) => property.default !== undefined);
  return { ...Object.fromEntries(ofFlow.map(([name, property]) => [name, property.default])), ...parameters };
}

/** The only values that its flow accepts, if it lists them. */
export function choicesFor(role: Role, deployment: WireDeployment): string[] | undefined {
  const property = deployment.parameter_openapi_schema?.properties?.[parameterFor(role, deployment) ?? ''];
  return property?.enum?.filter((value) => typeof value === 'string');
}

/** The models, or the datasets, that a deployment names in its tags, or else in its default and choices. */
export function namedBy(role: Role, deployment: WireDeployment): string[] {
  const tagged = taggedAs(role, deployment.tags);
  if (tagged.length > 0) return tagged;
  const usual = givenAs(role, defaultsOf(deployment));
  return [...new Set([...(usual ? [usual] : []), ...(choicesFor(role, deployment) ?? [])])];
}

export function namesOf(deployments: readonly Deployment[], conjunction: 'and' | 'or'): string {
  const names = deployments.slice(0, 10).map(({ fullName }) => fullName);
  return listOf(deployments.length > 10 ? [...names, `${deployments.length - 10} more`] : names, conjunction);
}

/** By FLOW/NAME, its id, or its name alone if no other has it. */
export function deploymentNamed(deployments: readonly Deployment[], typed: string): Deployment {
  const found = deployments.filter(({ id, name, fullName }) => [id, name, fullName].includes(typed));
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1) {
    const message = `Several deployments are named ${JSON.stringify(typed)}.`;
    throw new ExaError({ code: 'invalid_input', message, remedy: `Give ${namesOf(found, 'or')}.` });
  }
  const names = deployments.map(({ fullName }) => fullName);
  throw new ExaError({
    code: 'not_found',
    message: `There is no deployment ${JSON.stringify(typed)}.`,
    remedy: didYouMean(typed, names, 'See them with: exa pipeline deployments'),
  });
}
