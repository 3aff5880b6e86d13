import { type Style, table } from '@exaops/core';
import { z } from 'zod';
import { allowingSharing } from '../../cluster/shared-lists.ts';
import { KINDS } from '../../kinds.ts';
import type { Pod } from '../../objects.ts';
import { demandOf } from '../../quantity.ts';
import { type ListOptions, listAll } from '../../source.ts';
import { containersOf, instancesOf, phaseOf } from '../../state/pods.ts';
import { allowingCache, cacheOf } from '../../watch/cache.ts';
import { sumOf } from '../rows.ts';
import { amountText } from './amounts.ts';
import { type Survey, usageOf } from './usage.ts';

/** A pod that is being deleted still holds its room, on its node and in its quota. */
export const holdsRoom = ({ status }: Pod): boolean => status?.phase !== 'Succeeded' && status?.phase !== 'Failed';
const UNFINISHED = 'status.phase!=Succeeded,status.phase!=Failed';

/** How to list at least the pods that hold room. The cache answers no list with a selector, and needs none. */
export const roomHolders = ({ kubernetes, signal }: Survey, namespace?: string): ListOptions =>
  cacheOf(kubernetes.followed, namespace)
    ? { namespace, signal: allowingCache(signal) }
    : { namespace, fieldSelector: UNFINISHED, signal: allowingSharing(signal) };

/** Cores or bytes. `used` is absent if it is unknown, and `limit` if there is none. */
const amountsSchema = z.object({ used: z.number().optional(), requested: z.number(), limit: z.number().optional() });

export const podsSchema = z.object({
  of: z.literal('pods'),
  rows: z.array(
    z.object({
      namespace: z.string(),
      name: z.string(),
      status: z.string(),
      cpu: amountsSchema,
      memory: amountsSchema,
      restarts: z.int(),
    }),
  ),
  sortedBy: z.string(),
  usageFrom: z.string().optional(),
});

type Pods = z.infer<typeof podsSchema>;

export async function surveyPods(survey: Survey): Promise<Pods> {
  const { kubernetes, namespace: scope, sort } = survey;
  const listed = await listAll(await kubernetes.source(), KINDS.Pod, roomHolders(survey, scope));
  const pods = (listed as Pod[]).filter(holdsRoom);
  const usage = pods.length > 0 ? await usageOf('pods', survey) : undefined;
  const rows = pods.map((pod) => {
    const { namespace = '', name } = pod.metadata;
    const running = containersOf(pod).filter((each) => each.restartPolicy || pod.spec?.containers.includes(each));
    const amounts = (resource: 'cpu' | 'memory'): z.infer<typeof amountsSchema> => ({
      used: usage?.byPlace.get(`${namespace}/${name}`)?.[resource],
      requested: demandOf(pod.spec, resource),
      // One container with no limit leaves the pod with none.
      limit: running.every(({ resources }) => resources?.limits?.[resource])
        ? demandOf(pod.spec, resource, 'limits')
        : undefined,
    });
    const restarts = sumOf(instancesOf(pod), ({ status }) => status.restartCount ?? 0);
    return { namespace, name, status: phaseOf(pod), cpu: amounts('cpu'), memory: amounts('memory'), restarts };
  });
  const rankOf = (row: Pods['rows'][number]): number =>
    sort === 'restarts' ? row.restarts : usage ? (row[sort].used ?? -1) : row[sort].requested;
  return {
    of: 'pods',
    rows: rows.sort((a, b) => rankOf(b) - rankOf(a)),
    sortedBy: sort === 'restarts' ? sort : `${sort} ${usage ? 'used' : 'requested'}`,
    usageFrom: usage?.from,
  };
}

export function presentPods({ rows, sortedBy, usageFrom }: Pods, style: Style): string {
  const cells = rows.map((row) => [
    row.namespace,
    row.name,
    ...(['cpu', 'memory'] as const).flatMap((resource) => {
      const { used, requested, limit } = row[resource];
      const bounds = [requested, limit].map((bound) => (bound ? amountText(resource, bound) : 'none'));
      return [amountText(resource, used, limit), bounds.join('/')];
    }),
    `${row.restarts}`,
    row.status,
  ]);
  const header = ['NAMESPACE', 'POD', 'CPU-USED', 'REQUEST/LIMIT', 'MEM-USED', 'REQUEST/LIMIT', 'RESTARTS', 'STATUS'];
  const heading = `Pods by ${sortedBy}.${usageFrom ? ` Usage is from ${usageFrom}; a percentage is of the limit.` : ''}`;
  return `${style.dim(heading)}\n${table(style, header, cells)}`;
}
