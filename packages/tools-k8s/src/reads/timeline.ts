import {
  type Call,
  clip,
  defineRead,
  durationOf,
  type Operation,
  resourceRefSchema,
  type Style,
  table,
} from '@exaops/core';
import { type Alert, durationField, firingAlerts, secondsOf } from '@exaops/tools-metrics';
import { z } from 'zod';
import { CHANGE_KINDS, changesSince } from '../changes/changes.ts';
import { allowingSharing } from '../cluster/shared-lists.ts';
import { NAMESPACE_FLAG, resourceField, scopeField } from '../fields.ts';
import { GITOPS_KINDS, GRAPH_KINDS } from '../graph/edges.ts';
import { buildGraph, type Graph } from '../graph/graph.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { requireNamespace } from '../locate.ts';
import { keyOf, nameOf, placeOf } from '../objects.ts';
import { Look } from '../scan/look.ts';
import { loadState } from '../state/load-state.ts';
import { WORKLOAD_KINDS, type Workload, workloadsOf } from '../state/workloads.ts';
import { HOUR } from '../time.ts';
import { allowingCache, cacheOf } from '../watch/cache.ts';
import { eventRows } from './event-rows.ts';
import { Gaps, liveMetrics } from './gaps.ts';
import { extent, leftOut, limitField, nothing, report } from './rows.ts';
import { subjectOf } from './subject.ts';
import { alertEntries, type Entry, entrySchema, restartEntries, warningEntries } from './timeline-entries.ts';

const inputSchema = z.object({
  resource: resourceField('Only this KIND/NAME and what it is tied to.').optional(),
  namespace: scopeField,
  since: durationField.default('1h').describe('How far back, such as 30m or 2d.'),
  limit: limitField(40),
});

const outputSchema = z.object({
  resource: resourceRefSchema.optional(),
  namespace: z.string().optional(),
  from: z.string(),
  at: z.string(),
  /** Oldest first. */
  entries: z.array(entrySchema),
  ...extent,
});

type Timeline = z.infer<typeof outputSchema>;

const isChange = ({ type }: Entry): boolean => !['warning', 'restart', 'alert'].includes(type);

async function alertsIn(
  kubernetes: Kubernetes,
  namespace: string | undefined,
  gaps: Gaps,
  signal: AbortSignal,
): Promise<Alert[]> {
  const alerts = await gaps.attempt('alerts', () => firingAlerts(liveMetrics(kubernetes), { namespace, signal }));
  const remedy = "Look at Prometheus's rules.";
  if (alerts?.hasRules === false) gaps.add('alerts', { message: 'Prometheus shows no alerting rules.', remedy });
  for (const warning of alerts?.warnings.slice(0, 3) ?? []) gaps.add('alerts', { message: `${warning}.`, remedy });
  return alerts?.firing ?? [];
}

/** An object, all that it needs, and what depends on it directly. */
function circleOf({ ref }: Workload, { dependenciesOf, blastRadius }: Graph): string[] {
  const near = [...dependenciesOf(ref), ...blastRadius(ref).filter(({ distance }) => distance === 1)];
  return [ref, ...near.map(({ resource }) => resource)].map(keyOf);
}

async function timelineOf(
  kubernetes: Kubernetes,
  input: z.infer<typeof inputSchema>,
  { signal, mayRead }: Call,
): Promise<Timeline> {
  const { resource, limit } = input;
  const source = await kubernetes.source();
  const { namespace: asked } = input;
  // The cache may not have heard of a new namespace yet, so only the API server can say that there is none.
  if (!resource && asked)
    await requireNamespace(source, asked, allowingCache(signal)).catch(() => requireNamespace(source, asked, signal));
  // The whole cluster's would be nothing but gaps.
  const isKeptHome = !input.namespace && mayRead && !(await mayRead({ kind: 'Pod' }));
  const scope = isKeptHome ? source.namespace : input.namespace;
  const kinds = [...WORKLOAD_KINDS, ...CHANGE_KINDS, 'Event' as const, ...(resource || scope ? GRAPH_KINDS : [])];
  const warm = cacheOf(kubernetes.followed, scope) && allowingCache(signal);
  const { root, state, namespace } = resource
    ? await subjectOf(source, { ...input, resource }, { kinds, signal, warm })
    : {
        root: undefined,
        namespace: scope,
        state: await loadState(source, {
          kinds,
          namespace: scope,
          everywhere: GITOPS_KINDS,
          signal: warm ?? allowingSharing(signal),
        }),
      };
  const gaps = new Gaps();
  gaps.require('changes', state, CHANGE_KINDS);
  gaps.require('restarts', state, ['Pod']);
  gaps.require('warnings', state, ['Event']);
  const alerts = await alertsIn(kubernetes, namespace, gaps, signal);

  const now = source.now();
  const since = Math.max(0, now - secondsOf(input.since) * 1000);
  const look = new Look(state, now);
  const graph = root || namespace ? buildGraph(look) : undefined;
  // What lies outside a namespace, such as the Argo CD application that syncs it, counts if its workloads need it.
  const circle = graph && new Set((root ? [root] : workloadsOf(state)).flatMap((each) => circleOf(each, graph)));
  const belongs = ({ type, resource: about }: Entry): boolean =>
    !circle ||
    type === 'upgrade' ||
    (about && circle.has(keyOf(about))) ||
    (!root && (type === 'alert' || about?.namespace === namespace));
  const all = [
    ...changesSince(since, look).map(
      ({ at, type, resource: about, summary }): Entry => ({ at, type, resource: about, summary: clip(summary, 300) }),
    ),
    ...warningEntries(since, look),
    ...restartEntries(since, look),
    ...alertEntries(alerts, now, look),
  ].filter(belongs);

  // Symptoms come in crowds, and must not push out the change that caused them.
  const newest = all.sort((a, b) => Date.parse(b.lastAt ?? b.at) - Date.parse(a.lastAt ?? a.at));
  const reserved = newest.filter(isChange).slice(0, Math.ceil(limit / 2));
  const kept = [...new Set([...reserved, ...newest])].slice(0, limit);
  const warnings = kept.flatMap(({ event }) => event ?? []);
  const rows = await eventRows(source, warnings, warm ?? signal);
  const entries = kept
    .map(({ event, ...entry }) => {
      const row = event && rows[warnings.indexOf(event)];
      return row ? { ...entry, summary: clip(`${row.reason}: ${row.message}`, 300) } : entry;
    })
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || Number(isChange(b)) - Number(isChange(a)));
  const [from = '', at = ''] = [since, now].map((time) => new Date(time).toISOString());
  return { resource: root?.ref, namespace, from, at, entries, total: all.length, degraded: gaps.degraded };
}

function presentTimeline({ resource, namespace, from, at, entries, total, degraded }: Timeline, style: Style): string {
  const ago = (time: string): string => durationOf(Date.parse(at) - Date.parse(time));
  const where = resource ? `around ${placeOf(resource)}` : namespace ? `in namespace ${namespace}` : 'in the cluster';
  const cells = entries.map((entry) => [
    new Date(entry.at).toISOString().slice(5, 19).replace('T', ' '),
    ago(entry.at),
    isChange(entry) ? style.strong(entry.type) : style.warn(entry.type),
    entry.resource ? (entry.resource.namespace === namespace ? nameOf : placeOf)(entry.resource) : '-',
    entry.lastAt && (entry.times ?? 1) > 1
      ? `${entry.summary} (${entry.times} times, last ${ago(entry.lastAt)} ago)`
      : entry.summary,
  ]);
  const text =
    total === 0
      ? nothing(`No change, warning, restart or alert ${where} in the last ${ago(from)}`, degraded)
      : `The last ${ago(from)} ${where}, oldest first.\n${table(style, ['UTC', 'AGO', 'TYPE', 'OBJECT', 'WHAT'], cells)}`;
  const isLong = Date.parse(at) - Date.parse(from) > HOUR;
  const fading =
    'A cluster keeps events for about an hour, and only the last restart of a container and the last edit of a config.';
  return report([text + leftOut(entries.length, total, style), isLong && style.dim(fading)], degraded, style);
}

export const timeline = (kubernetes: Kubernetes): Operation =>
  defineRead({
    name: 'k8s_timeline',
    description: 'Put recent changes, warnings, restarts and firing alerts in one order of time.',
    input: inputSchema,
    output: outputSchema,
    cli: { words: ['k8s', 'timeline'], args: ['resource'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/k8s/timeline' },
    run: (input, call) => timelineOf(kubernetes, input, call),
    present: presentTimeline,
  });
