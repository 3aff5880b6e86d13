import type { Call } from '@exaops/core';
import {
  METRIC_SCANNERS,
  type MetricScan,
  type MetricSignal,
  type Objective,
  scanMetrics,
} from '@exaops/tools-metrics';
import { knownKind } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { keyOf } from '../objects.ts';
import type { ClusterState } from '../state/cluster-state.ts';
import { rootOf } from '../state/workloads.ts';
import { cacheFor } from '../watch/cache.ts';
import { type Case, fold } from './fold.ts';
import type { Seen } from './judge.ts';

export const NO_METRICS: MetricScan = { signals: [], degraded: [] };

/** A person waits for a scan, so Prometheus gets less time than it might like. */
const DEADLINE_MS = 8000;

/** The name of the alert that a signal reports, if it reports one. */
export function alertIn(scanner: string, title: string): string[] {
  return scanner === 'alerts' ? [title.replace(/^Alert /, '')] : [];
}

/** `tenant` is the one whose objectives are watched. They are read anew each time. */
export async function readMetrics(
  kubernetes: Kubernetes,
  namespace: string | undefined,
  signal: AbortSignal,
  tenant = 'default',
): Promise<MetricScan> {
  if (!kubernetes.isDump) {
    const { metrics, recent } = kubernetes;
    const objectives = async (): Promise<Objective[]> =>
      (await metrics.objectives?.objectives({ tenant, target: await kubernetes.target() })) ?? [];
    const scan = await scanMetrics(metrics, { namespace, objectives, signal, deadlineMs: DEADLINE_MS });
    recent.noteAlerts(scan.signals.flatMap(({ scanner, title }) => alertIn(scanner, title)));
    recent.noteBurn(
      `namespace ${namespace ?? '*'}`,
      scan.signals.some(({ scanner }) => scanner === 'slo_burn'),
    );
    return scan;
  }
  // Today's metrics say nothing of the day on which it was saved.
  const gap = { reason: 'A dump holds no metrics.', remedy: 'Scan the cluster itself.' };
  return { signals: [], degraded: METRIC_SCANNERS.map(({ id }) => ({ scanner: id, ...gap })) };
}

/** The same, from the cache if the call's signal allows that. */
export async function metricsFor(
  kubernetes: Kubernetes,
  namespace: string | undefined,
  { signal, tenant }: Pick<Call, 'signal' | 'tenant'>,
): Promise<MetricScan> {
  const all = cacheFor(kubernetes.followed, signal, namespace)?.metricsOf(tenant);
  if (!all) return readMetrics(kubernetes, namespace, signal, tenant);
  return { ...all, signals: all.signals.filter(({ resource }) => !namespace || resource.namespace === namespace) };
}

/** A signal as an observation on the workload or object that it names, so that it folds like any other. */
function seenOf(signal: MetricSignal, state: ClusterState, { target }: Pick<Call, 'target'>): Seen {
  const { scanner: id, category, resource, isSymptom, ...observation } = signal;
  const kind = knownKind(resource);
  const [object] =
    kind && state.knows(kind) ? state.find(kind, 'name', `${resource.namespace ?? ''}/${resource.name}`) : [];
  const subject = object ? rootOf(object, state) : { ref: resource, uid: `${target.id} ${keyOf(resource)}` };
  return {
    scanner: { id, category, finds: '' },
    subject,
    observation: isSymptom ? { ...observation, role: 'symptom', because: [subject.ref] } : observation,
  };
}

/** Folds the signals in with what the scanners saw. A burn, or an alert that is no symptom, explains nothing either. */
export function casesOf(
  seen: readonly Seen[],
  { signals }: MetricScan,
  state: ClusterState,
  call: Pick<Call, 'target'>,
): Case[] {
  const measured = signals.map((signal) => seenOf(signal, state, call));
  const standsAlone = ({ scanner, observation }: Seen): boolean =>
    ['alerts', 'slo_burn'].includes(scanner.id) && !observation.role;
  return [
    ...fold([...seen, ...measured.filter((each) => !standsAlone(each))]),
    ...measured.filter(standsAlone).map((cause) => ({ cause, symptoms: [], isSettling: false })),
  ];
}
