import { groupBy, resourceRefSchema, type Style, table } from '@exaops/core';
import { type ContainerUsage, containerUsage } from '@exaops/tools-metrics';
import type { Container } from 'kubernetes-types/core/v1.js';
import { z } from 'zod';
import { keyOf, nameOf, type Pod } from '../../objects.ts';
import { parseQuantity } from '../../quantity.ts';
import { templateOf } from '../../state/indexes.ts';
import { loadState } from '../../state/load-state.ts';
import { instancesOf, isActive, lastExitOf } from '../../state/pods.ts';
import { podsOf, WORKLOAD_KINDS, workloadsOf } from '../../state/workloads.ts';
import { liveMetrics } from '../gaps.ts';
import { amountText } from './amounts.ts';
import type { Survey } from './usage.ts';

const rowSchema = z.object({
  workload: resourceRefSchema,
  container: z.string(),
  pods: z.int(),
  resource: z.enum(['cpu', 'memory']),
  request: z.number().optional(),
  limit: z.number().optional(),
  p95: z.number().optional(),
  peak: z.number().optional(),
  /** Absent if Prometheus could not be asked, or has nothing on it. */
  historyHours: z.number().optional(),
  verdict: z.enum(['killed for memory', 'too small', 'no request', 'too large', 'unknown', 'fits']),
  /** Present only where a change is advised. */
  newRequest: z.number().optional(),
  newLimit: z.number().optional(),
});

export const sizingSchema = z.object({ of: z.literal('sizing'), rows: z.array(rowSchema) });

type Row = z.infer<typeof rowSchema>;

/** Less than this may not have met a busy day. */
const MIN_HISTORY_HOURS = 72;
const MARGIN = 1.2;
const MI = 2 ** 20;

/** Advice comes in multiples of `step`, and no saving under `worthwhile` is worth a rollout. */
const GRAIN = { cpu: { step: 0.01, worthwhile: 0.05 }, memory: { step: 16 * MI, worthwhile: 64 * MI } };

function advise(row: Omit<Row, 'verdict'>, wasKilled: boolean): Pick<Row, 'verdict' | 'newRequest' | 'newLimit'> {
  const { resource, request, limit, p95, peak, historyHours = 0 } = row;
  // What it used was cut off at the limit, so its history says nothing of what it needs.
  if (wasKilled && resource === 'memory') return { verdict: 'killed for memory' };
  if (p95 === undefined || peak === undefined || historyHours < MIN_HISTORY_HOURS) return { verdict: 'unknown' };
  const { step, worthwhile } = GRAIN[resource];
  const roomFor = (amount: number): number =>
    Number((Math.max(1, Math.ceil((amount * MARGIN) / step - 1e-6)) * step).toFixed(3));
  // Too little CPU only slows a container, so its rare peaks may go unmet. Too little memory ends it.
  const need = resource === 'cpu' ? p95 : peak;
  const newRequest = roomFor(need);
  const newLimit = limit && (need > 0.9 * limit || newRequest > limit) ? Math.max(roomFor(peak), limit) : undefined;
  if (!request) return { verdict: 'no request', newRequest, newLimit };
  if (p95 > request || (limit && need > 0.9 * limit))
    return { verdict: 'too small', newRequest: newRequest > request ? newRequest : undefined, newLimit };
  const isWasteful = request > 1.5 * newRequest && request - newRequest >= worthwhile;
  return isWasteful ? { verdict: 'too large', newRequest } : { verdict: 'fits' };
}

function rowsFor(workload: Row['workload'], container: Container, pods: readonly Pod[], usage?: ContainerUsage): Row[] {
  const wasKilled = pods
    .flatMap(instancesOf)
    .some(({ status }) => status.name === container.name && lastExitOf(status)?.reason === 'OOMKilled');
  return (['cpu', 'memory'] as const).map((resource) => {
    const { requests, limits } = container.resources ?? {};
    const limit = parseQuantity(limits?.[resource]) || undefined;
    const row = {
      workload,
      container: container.name,
      pods: pods.filter(isActive).length,
      resource,
      request: parseQuantity(requests?.[resource]) || limit,
      limit,
      ...(resource === 'cpu' ? usage?.cpuCores : usage?.memoryBytes),
      historyHours: usage?.historyHours,
    };
    return { ...row, ...advise(row, wasKilled) };
  });
}

/** For ranking a change of CPU beside one of memory: a core counts as 4Gi. */
function stakeOf({ resource, request = 0, newRequest = request, pods }: Row): number {
  return (Math.abs(newRequest - request) * pods) / (resource === 'cpu' ? 1 : 4096 * MI);
}

export async function surveySizing(survey: Survey): Promise<z.infer<typeof sizingSchema>> {
  const { kubernetes, namespace, gaps, signal } = survey;
  const [state, usage] = await Promise.all([
    loadState(await kubernetes.source(), { kinds: WORKLOAD_KINDS, namespace, signal }),
    gaps.attempt('history', () => containerUsage(liveMetrics(kubernetes), { namespace, signal })),
  ]);
  gaps.require('workloads', state, WORKLOAD_KINDS);
  const usageOf = groupBy(usage ?? [], ({ workload, container }) => `${keyOf(workload)} ${container}`);
  const isTraceable = state.knows('Pod') && state.knows('ReplicaSet') && state.knows('Job');
  const rows = workloadsOf(state).flatMap((workload) => {
    const pods = isTraceable ? podsOf(workload, state) : [];
    // A pod has what a LimitRange or an injector added, and a template has what the next pod will get.
    const [template, running] = [workload.object && templateOf(workload.object), pods.find(isActive)];
    return ((template ?? running)?.spec?.containers ?? []).flatMap((container) => {
      const actual = running?.spec?.containers.find(({ name }) => name === container.name);
      const isSized = container.resources?.requests || container.resources?.limits;
      const [used] = usageOf.get(`${keyOf(workload.ref)} ${container.name}`) ?? [];
      return rowsFor(workload.ref, isSized ? container : (actual ?? container), pods, used);
    });
  });
  const rankOf = ({ verdict }: Row): number => rowSchema.shape.verdict.options.indexOf(verdict);
  return { of: 'sizing', rows: rows.sort((a, b) => rankOf(a) - rankOf(b) || stakeOf(b) - stakeOf(a)) };
}

function adviceText({ verdict, resource, newRequest, newLimit, historyHours }: Row): string {
  if (verdict === 'killed for memory') return `${verdict}: raise the limit, then measure again`;
  if (verdict === 'unknown' && historyHours !== undefined)
    return `unknown: ${Math.floor(historyHours)}h of history, of ${MIN_HISTORY_HOURS}h needed`;
  const changes = Object.entries({ request: newRequest, limit: newLimit }).flatMap(([field, amount]) =>
    amount ? `${field} ${amountText(resource, amount)}` : [],
  );
  return changes.length > 0 ? `${verdict}: set ${changes.join(' and ')}` : verdict;
}

export function presentSizing({ rows }: z.infer<typeof sizingSchema>, style: Style): string {
  const cells = rows.map((row) => [
    row.workload.namespace ?? '',
    nameOf(row.workload),
    row.container,
    row.resource,
    ...[row.request, row.limit].map((bound) => (bound ? amountText(row.resource, bound) : 'none')),
    ...[row.p95, row.peak].map((used) => amountText(row.resource, used)),
    adviceText(row),
  ]);
  const header = ['NAMESPACE', 'WORKLOAD', 'CONTAINER', 'OF', 'REQUEST', 'LIMIT', 'P95', 'PEAK', 'VERDICT'];
  const note = rows.some(({ resource, newRequest }) => resource === 'cpu' && newRequest)
    ? ' A new request also moves the point at which an autoscaler on utilization acts.'
    : '';
  return `${table(style, header, cells)}\n${style.dim(`Use is that of the busiest pod, over up to seven days.${note}`)}`;
}
