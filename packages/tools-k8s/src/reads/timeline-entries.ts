import { clip, count, groupBy, type ResourceRef, resourceRefSchema } from '@exaops/core';
import { redact } from '@exaops/safety';
import type { Alert } from '@exaops/tools-metrics';
import { z } from 'zod';
import { changeSchema } from '../changes/changes.ts';
import { type KubeEvent, keyOf, newestFirst, timeOf } from '../objects.ts';
import type { Lookups } from '../state/lookups.ts';
import { instancesOf, labelOf } from '../state/pods.ts';
import { rootOf, TEMPLATE_KINDS, WORKLOAD_KINDS } from '../state/workloads.ts';
import { sumOf } from './rows.ts';

export const entrySchema = z.object({
  /** When it began, which may be before the window. */
  at: z.string(),
  type: z.enum([...changeSchema.shape.type.options, 'warning', 'restart', 'alert']),
  /** For a pod, its workload. Absent for an alert that names no object. */
  resource: resourceRefSchema.optional(),
  summary: z.string(),
  /** For what happened more than once. */
  times: z.int().optional(),
  lastAt: z.string().optional(),
});

/** `event` is to be masked by its pod's credentials before it becomes the summary. */
export type Entry = z.infer<typeof entrySchema> & { event?: KubeEvent };

/** The workload of a pod, a ReplicaSet or a Job. Anything else stands for itself. */
function standInFor(ref: ResourceRef, look: Lookups): ResourceRef {
  const { namespace, name } = ref;
  const found = (kind: (typeof WORKLOAD_KINDS)[number], named: string): ResourceRef | undefined => {
    const [object] = look.knows(kind) ? look.find(kind, 'name', `${namespace}/${named}`) : [];
    return object && rootOf(object, look).ref;
  };
  const kind = WORKLOAD_KINDS.find((each) => each === ref.kind);
  if (kind !== 'Pod') return (kind && found(kind, name)) ?? ref;
  // An event outlives its pod, whose name is then all that is left of its owner.
  const stem = name.replace(/-[^-]+$/, '');
  const owners = (['ReplicaSet', 'Job', 'StatefulSet', 'DaemonSet'] as const).map((each) => found(each, stem));
  return found(kind, name) ?? owners.find(Boolean) ?? ref;
}

const earliest = (times: string[]): string => times.reduce((a, b) => (Date.parse(b) < Date.parse(a) ? b : a));

/** One entry for each workload and reason, however many pods repeat it. */
export function warningEntries(since: number, look: Lookups): Entry[] {
  const events = look.knows('Event') ? look.all('Event') : [];
  const placed = newestFirst(
    events.filter((event) => event.type === 'Warning' && Date.parse(timeOf(event)) >= since),
  ).map((event) => {
    const { kind = 'Unknown', namespace, name = '' } = event.involvedObject;
    return { event, resource: standInFor({ kind, namespace, name }, look) };
  });
  return [...groupBy(placed, ({ event, resource }) => `${keyOf(resource)} ${event.reason}`).values()].map((alike) => ({
    at: earliest(alike.map(({ event }) => event.firstTimestamp ?? event.eventTime ?? timeOf(event))),
    type: 'warning',
    resource: alike[0].resource,
    summary: '',
    times: sumOf(alike, ({ event }) => event.series?.count ?? event.count ?? 1),
    lastAt: timeOf(alike[0].event),
    // The kubelet follows a failure with terser notes under the same reason.
    event: alike.slice(0, 5).reduce((a, b) => ((b.event.message?.length ?? 0) > (a.event.message?.length ?? 0) ? b : a))
      .event,
  }));
}

/** A pod keeps only the last exit of each container, so earlier restarts show in the count alone. */
export function restartEntries(since: number, look: Lookups): Entry[] {
  const exits = (look.knows('Pod') ? look.all('Pod') : []).flatMap(instancesOf).flatMap((instance) => {
    const { finishedAt: at, reason = 'Error', exitCode } = { ...instance.status.lastState?.terminated };
    if (!at || Date.parse(at) < since) return [];
    const what = `${labelOf(instance)} restarted after ${reason} (exit code ${exitCode})`;
    return { at, what, resource: rootOf(instance.pod, look).ref, restarts: instance.status.restartCount };
  });
  return [...groupBy(exits, ({ resource, what }) => `${keyOf(resource)} ${what}`).values()].map((alike) => ({
    at: earliest(alike.map(({ at }) => at)),
    type: 'restart',
    resource: alike[0].resource,
    summary: `The ${alike[0].what}; ${count(
      sumOf(alike, ({ restarts }) => restarts),
      'restart',
    )} so far in ${count(alike.length, 'pod')}`,
  }));
}

/** The labels by which kube-state-metrics names an object, the most telling first. */
const NAMING_LABELS = [
  ...TEMPLATE_KINDS.map((kind) => [kind === 'Job' ? 'job_name' : kind.toLowerCase(), kind]),
  ['horizontalpodautoscaler', 'HorizontalPodAutoscaler'],
  ['persistentvolumeclaim', 'PersistentVolumeClaim'],
  ['ingress', 'Ingress'],
  ['route', 'Route'],
  ['exported_pod', 'Pod'],
  ['pod', 'Pod'],
  ['service', 'Service'],
  ['node', 'Node'],
] as const;

export function alertEntries(alerts: readonly Alert[], now: number, look: Lookups): Entry[] {
  const entries = alerts.map(({ name, severity, labels, summary, description, age }): Entry => {
    const [label, kind] = NAMING_LABELS.find(([each = '']) => labels[each]) ?? [];
    const namespace = kind === 'Node' ? undefined : (labels.exported_namespace ?? labels.namespace);
    const text = summary ?? description;
    return {
      at: new Date(now - (age ?? 0) * 1000).toISOString(),
      type: 'alert',
      resource: kind && label ? standInFor({ kind, namespace, name: labels[label] ?? '' }, look) : undefined,
      summary: `${name} (${severity}) is firing${age === undefined ? ', since a time that is unknown' : ''}${text ? `: ${clip(redact(text), 200)}` : ''}`,
    };
  });
  const byRule = groupBy(entries, ({ resource, summary }) => `${resource && keyOf(resource)} ${summary.split(' ')[0]}`);
  return [...byRule.values()].map((alike) => ({ ...alike[0], at: earliest(alike.map(({ at }) => at)) }));
}
