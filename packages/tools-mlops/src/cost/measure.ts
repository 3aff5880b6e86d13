import { ExaError } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { historyUsage } from './sources/history.ts';
import { POD_LABELS, type PodUsage, podLedger } from './sources/pods.ts';
import { siteUsage } from './sources/site.ts';
import type { Scope, Usage } from './usage.ts';

export interface Measured {
  usages: Usage[];
  /** What is missing from totals by this scope. */
  gapsBy(scope: Scope): Gaps;
}

export const canMeasure = ({ kubernetes, metrics, settings }: Mlops): boolean =>
  kubernetes.isConfigured || metrics.isConfigured || Boolean(settings.PLATFORM_DB);

/** The pods that only Prometheus remembers. One of an InferenceService belongs where that service's live pods do. */
function goneOf(history: PodUsage[], live: PodUsage[]): PodUsage[] {
  const placeOf = ({ namespace, pod }: PodUsage): string => `${namespace}/${pod}`;
  const serviceOf = ({ namespace, service }: PodUsage): string => `${namespace}/${service}`;
  const present = new Set(live.flatMap((each) => [each.uid, placeOf(each)]));
  const siblings = new Map(live.filter(({ service }) => service).map((each) => [serviceOf(each), each]));
  return history
    .filter((each) => !present.has(each.uid || placeOf(each)))
    .map((each) => {
      const { model, project } = siblings.get(serviceOf(each)) ?? each;
      return { ...each, model, project };
    });
}

/** kube-state-metrics exports only the labels that it is told to, and no annotation. */
function lacksLabels(scope: 'model' | 'project', history: PodUsage[], live: PodUsage[]): boolean {
  const isLabelled = ({ model, project, namespace }: PodUsage): boolean =>
    scope === 'model' ? Boolean(model) : project !== namespace;
  const expected = new Set(live.filter(isLabelled).map(({ uid }) => uid));
  if (!history.some(isLabelled)) return scope === 'model' || expected.size > 0;
  return history.some((each) => expected.has(each.uid) && !isLabelled(each));
}

/** All that ran since `from`, each counted from one source: the site's records, else the cluster, else Prometheus. */
export async function measure(
  mlops: Mlops,
  from: number,
  signal: AbortSignal,
  podsSince = podLedger(mlops, signal),
): Promise<Measured> {
  const { kubernetes, metrics, settings } = mlops;
  if (!canMeasure(mlops))
    throw new ExaError({
      code: 'not_configured',
      message: 'There is nothing to measure hours from.',
      remedy: 'Set KUBECONFIG, PROMETHEUS_URL or PLATFORM_DB.',
    });
  const gaps: Gaps = [];
  const failures: unknown[] = [];
  const failing = (error: unknown): undefined => {
    failures.push(error);
    return noting(gaps)(error);
  };
  function withoutHistory(error: unknown): undefined {
    if (!ExaError.isInstance(error)) throw error;
    // With no cluster, a Prometheus that knows no pods means that the site runs none.
    if (error.code === 'not_configured' && !kubernetes.isConfigured && settings.PLATFORM_DB) return undefined;
    const lost =
      kubernetes.isConfigured || settings.PLATFORM_DB
        ? 'Pods that are gone are not counted'
        : 'With no cluster, no cost can be worked out';
    return failing(new ExaError({ ...error.toJSON(), message: `${lost}. ${error.message}` }));
  }
  const [live, history, site] = await Promise.all([
    kubernetes.isConfigured ? podsSince(from).catch(failing) : undefined,
    kubernetes.isConfigured || metrics.isConfigured
      ? historyUsage(mlops, (mlops.now() - from) / 1000, signal, gaps).catch(withoutHistory)
      : undefined,
    settings.PLATFORM_DB ? siteUsage(mlops, from).catch(failing) : undefined,
  ]);
  if (!live && !history && !site) throw failures[0];

  const gone = goneOf(history ?? [], live ?? []);
  const idsOf = (isRecord: (usage: Usage) => unknown): Set<string> =>
    new Set(site?.filter(isRecord).flatMap(({ ids }) => ids));
  const [costed, weighed] = [
    idsOf(({ gpuHours, cpuHours, usd }) => gpuHours || cpuHours || usd),
    idsOf(({ carbon }) => carbon),
  ];
  const pods = [...(live ?? []), ...gone]
    .filter(({ ids, gpuHours, cpuHours }) => gpuHours + cpuHours > 0 && !ids.some((id) => costed.has(id)))
    .map((pod) => (pod.ids.some((id) => weighed.has(id)) ? { ...pod, carbon: { kwh: 0, grams: 0 } } : pod));
  return {
    usages: [...(site ?? []), ...pods],
    gapsBy(scope) {
      if (scope === 'namespace' || gone.length === 0 || !lacksLabels(scope, history ?? [], live ?? [])) return gaps;
      const reason = `Prometheus lacks the labels of pods that are gone, so they may not count for their ${scope}.`;
      const remedy = `Label the pods, and start kube-state-metrics with --metric-labels-allowlist=pods=[${Object.values(POD_LABELS).flat()}].`;
      return [...gaps, { reason, remedy }];
    },
  };
}
