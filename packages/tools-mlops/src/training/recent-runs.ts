import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import type { Gaps } from '../partial.ts';
import type { Signal } from '../services/wire.ts';
import { isAmong } from './conventions.ts';
import { type Deployment, deploymentNamed, isRelayed, listDeployments } from './deployments.ts';
import { dueBy, FAILURES, inState, listRuns, type Run, runOf, type WireRun, wireRunSchema } from './runs.ts';
import { PAGE } from './wire.ts';

/** Prefect can filter neither by a parameter nor by a part of an id, so Exa looks through this many runs. */
export const SEARCHED = 1000;

export const stateField = z.enum(['failed', 'running', 'waiting', 'completed', 'cancelled']);
type State = z.infer<typeof stateField>;

const TYPES: Record<State, string[]> = {
  failed: FAILURES,
  running: ['PENDING', 'RUNNING', 'PAUSED', 'CANCELLING'],
  waiting: ['SCHEDULED'],
  completed: ['COMPLETED'],
  cancelled: ['CANCELLED'],
};

export interface RunQuery {
  limit: number;
  model?: string | undefined;
  deployment?: string | undefined;
  state?: State | undefined;
}

export function relayedRuns({ dashboard }: Mlops, signal: Signal, limit: number = PAGE): Promise<WireRun[]> {
  return dashboard.json({ path: '/api/pipelines/runs', query: { limit }, signal }, z.array(wireRunSchema));
}

function withDeployments(runs: readonly WireRun[], deployments: readonly Deployment[]): Run[] {
  const byId = new Map(deployments.map((deployment) => [deployment.id, deployment]));
  return runs.map((run) => runOf(run, byId.get(run.deployment_id ?? '')));
}

/** The runs that are due or past, newest first. `hasMore` says that older ones were left out for `limit`. */
export async function recentRuns(
  mlops: Mlops,
  { limit, model, deployment, state }: RunQuery,
  signal: Signal,
): Promise<{ runs: Run[]; hasMore: boolean; gaps: Gaps }> {
  const deployments = await listDeployments(mlops, signal);
  const only = deployment && deploymentNamed(deployments, deployment).id;
  const [types, due] = [state && TYPES[state], dueBy(mlops)];
  const where = {
    expected_start_time: { before_: due },
    ...(only && { deployment_id: { any_: [only] } }),
    ...(types && inState(...types)),
  };
  const most = isRelayed(mlops) ? PAGE : Math.max(limit + 1, model ? SEARCHED : 0);
  const read = await (isRelayed(mlops) ? relayedRuns(mlops, signal) : listRuns(mlops, where, { limit: most, signal }));
  // The dashboard relays no filter.
  const runs = withDeployments(
    read.filter((run) => !only || run.deployment_id === only),
    deployments,
  ).filter(
    (run) =>
      !(Date.parse(run.dueAt ?? '') > Date.parse(due)) &&
      (!types || types.includes(run.type)) &&
      (!model || isAmong(model, [run.model])),
  );
  const gap = {
    reason: `Only the newest ${most.toLocaleString('en')} runs were looked through.`,
    remedy: isRelayed(mlops) ? 'Set PREFECT_API_URL.' : 'Narrow them with --deployment or --state.',
  };
  const hasMore = runs.length > limit;
  return { runs: runs.slice(0, limit), hasMore, gaps: !hasMore && read.length === most ? [gap] : [] };
}
