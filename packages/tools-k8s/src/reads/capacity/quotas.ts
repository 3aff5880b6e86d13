import { count, groupBy, type Style, table } from '@exaops/core';
import { type QuotaTrend, quotaTrends } from '@exaops/tools-metrics';
import { z } from 'zod';
import { KINDS } from '../../kinds.ts';
import type { ObjectOf, Pod } from '../../objects.ts';
import { demandOf, parseQuantity } from '../../quantity.ts';
import { listAll } from '../../source.ts';
import { liveMetrics } from '../gaps.ts';
import { sumOf } from '../rows.ts';
import { amountText } from './amounts.ts';
import { holdsRoom, roomHolders } from './pods.ts';
import type { Survey } from './usage.ts';

const rowSchema = z.object({
  namespace: z.string(),
  quota: z.string(),
  resource: z.string(),
  /** Absent until the quota's controller has counted. */
  used: z.number().optional(),
  hard: z.number(),
  /** How many more pods of the namespace's average size this limit allows. */
  podsThatFit: z.int().optional(),
  outlook: z.enum(['full', 'rising', 'not rising', 'unknown']),
  growthPerDay: z.number().optional(),
  daysLeft: z.number().optional(),
});

export const quotasSchema = z.object({ of: z.literal('quotas'), rows: z.array(rowSchema) });

type Row = z.infer<typeof rowSchema>;

/** What one more pod would take of a quota's resource. Nothing for one that pods do not use, such as `secrets`. */
function averageDemand(resource: string, pods: readonly Pod[]): number | undefined {
  if (resource === 'pods' || resource === 'count/pods') return 1;
  const [, field, name = resource] = /^(requests|limits)\.(.+)/.exec(resource) ?? [];
  const total = sumOf(pods, ({ spec }) => demandOf(spec, name, field === 'limits' ? field : 'requests'));
  return total > 0 ? total / pods.length : undefined;
}

function outlookOf(
  room: number | undefined,
  trend: QuotaTrend | undefined,
): Pick<Row, 'outlook' | 'growthPerDay' | 'daysLeft'> {
  const { growthPerDay } = trend ?? {};
  if (room !== undefined && room <= 0) return { outlook: 'full', growthPerDay, daysLeft: 0 };
  if (room === undefined || growthPerDay === undefined) return { outlook: 'unknown' };
  // The room is the API server's, so that a limit that was just raised counts at once.
  return growthPerDay > 0 && trend?.shape === 'rising'
    ? { outlook: 'rising', growthPerDay, daysLeft: room / growthPerDay }
    : { outlook: 'not rising', growthPerDay };
}

export async function surveyQuotas(survey: Survey): Promise<z.infer<typeof quotasSchema>> {
  const { kubernetes, namespace: scope, gaps, signal } = survey;
  const source = await kubernetes.source();
  const quotas = (await listAll(source, KINDS.ResourceQuota, {
    namespace: scope,
    signal,
  })) as ObjectOf['ResourceQuota'][];
  if (quotas.length === 0) return { of: 'quotas', rows: [] };
  const [pods = [], trends] = await Promise.all([
    gaps.list('pods that fit', source, KINDS.Pod, roomHolders(survey, scope)),
    gaps.attempt('forecast', () => quotaTrends(liveMetrics(kubernetes), { namespace: scope, signal })),
  ]);
  const podsIn = groupBy((pods as Pod[]).filter(holdsRoom), ({ metadata }) => metadata.namespace ?? '');
  const trendsOf = groupBy(trends ?? [], ({ namespace, quota, resource }) => `${namespace} ${quota} ${resource}`);

  const rows = quotas.flatMap(({ metadata: { namespace = '', name: quota }, spec, status }) =>
    Object.entries(spec?.hard ?? {}).map(([resource, limit]): Row => {
      const hard = parseQuantity(limit);
      const used = status?.used?.[resource] === undefined ? undefined : parseQuantity(status.used[resource]);
      const room = used === undefined ? undefined : Math.max(0, hard - used);
      const demand = averageDemand(resource, podsIn.get(namespace) ?? []);
      const podsThatFit = room === undefined || !demand ? undefined : Math.floor(room / demand + 1e-6);
      const [trend] = trendsOf.get(`${namespace} ${quota} ${resource}`) ?? [];
      return { namespace, quota, resource, used, hard, podsThatFit, ...outlookOf(room, trend) };
    }),
  );
  if (trends && rows.some(({ outlook }) => outlook === 'unknown'))
    gaps.add('forecast', { message: 'Some quotas have under two days of history.', remedy: 'Ask again later.' });
  // A limit of zero is a ban, and nothing that is running out.
  const urgency = ({ hard, daysLeft }: Row): number => (hard > 0 ? (daysLeft ?? Number.MAX_VALUE) : Number.MAX_VALUE);
  const fullness = ({ used = 0, hard }: Row): number => (hard > 0 ? used / hard : -1);
  return { of: 'quotas', rows: rows.sort((a, b) => urgency(a) - urgency(b) || fullness(b) - fullness(a)) };
}

function outlookText({ outlook, resource, hard, daysLeft = 0, growthPerDay }: Row, style: Style): string {
  if (outlook === 'full') return hard > 0 ? style.bad(outlook) : 'none allowed';
  if (outlook !== 'rising') return outlook;
  const left = daysLeft < 1 ? 'under a day' : count(Math.floor(daysLeft), 'day');
  return style.warn(`full in ${left}, at ${amountText(resource, growthPerDay)} more a day`);
}

export function presentQuotas({ rows }: z.infer<typeof quotasSchema>, style: Style): string {
  const cells = rows.map((row) => [
    row.namespace,
    row.quota,
    row.resource,
    amountText(row.resource, row.used, row.hard),
    amountText(row.resource, row.hard),
    `${row.podsThatFit ?? '-'}`,
    outlookText(row, style),
  ]);
  return [
    table(style, ['NAMESPACE', 'QUOTA', 'RESOURCE', 'USED', 'LIMIT', 'MORE-PODS', 'OUTLOOK'], cells),
    style.dim("MORE-PODS counts pods of the namespace's average size. A namespace's lowest figure decides."),
  ].join('\n');
}
