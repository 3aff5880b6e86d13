import { once } from '@exaops/core';
import { demandOf, KINDS, listAll, type ObjectOf } from '@exaops/tools-k8s/internal';
import { sum } from 'simple-statistics';
import { ANNOTATIONS } from '../../kserve/identify.ts';
import { OWNER_LABEL } from '../../kserve/inference-service.ts';
import type { Mlops } from '../../mlops.ts';
import type { Usage } from '../usage.ts';

/** The labels or annotations that say whose a pod is. Of each list, the first that it has counts. */
export const POD_LABELS = {
  model: [ANNOTATIONS.model, OWNER_LABEL],
  project: ['exaops/project'],
  version: [ANNOTATIONS.version],
  run: ['exaops/run', 'prefect.io/flow-run-id', 'job-name'],
};

export interface PodUsage extends Usage {
  /** What tells it from every other pod, in the cluster and in Prometheus. */
  uid: string;
  pod: string;
  /** Its InferenceService. */
  service: string | undefined;
}

/** As kube-state-metrics writes the name of a resource or a label. */
export const sanitised = (name: string): string => name.replace(/\W/g, '_');

/** Whole devices, and NVIDIA's slices. A vendor's resources for memory or shares of a core are not GPUs. */
export const GPU_RESOURCES = '\\w+_v?gpu(_shared)?|gpu_intel_com_(i915|xe)|habana_ai_gaudi|nvidia_com_mig_\\dg_\\w+';
const GPU = new RegExp(`^(${GPU_RESOURCES})$`);

/** How many GPUs one unit of a resource is. A sliced GPU has seven slices. */
export function gpusIn(resource: string): number {
  const name = sanitised(resource);
  return GPU.test(name) ? Number(/_mig_(\d)g/.exec(name)?.[1] ?? 7) / 7 : 0;
}

export function ownersOf(
  { namespace, pod, uid }: Pick<PodUsage, 'namespace' | 'pod' | 'uid'>,
  labelled: (key: string) => string | undefined,
): Omit<PodUsage, 'source' | 'gpuHours' | 'cpuHours'> {
  const all = (keys: string[]): string[] => keys.flatMap((key) => labelled(key) || []);
  const runs = all(POD_LABELS.run);
  return {
    ...{ namespace, pod, uid, service: labelled(OWNER_LABEL), run: runs[0], ids: [...runs, uid] },
    model: all(POD_LABELS.model)[0],
    version: all(POD_LABELS.version)[0],
    project: all(POD_LABELS.project)[0] ?? namespace,
  };
}

function usageOf({ metadata, spec, status }: ObjectOf['Pod'], from: number, now: number): PodUsage {
  const start = status?.startTime ? Date.parse(status.startTime) : now;
  // An evicted pod may have no container that ended, but its conditions say when it stopped.
  const stops = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])].flatMap(
    ({ state }) => state?.terminated?.finishedAt ?? [],
  );
  const changes = (status?.conditions ?? []).flatMap(({ lastTransitionTime }) => lastTransitionTime ?? []);
  const hasEnded = status?.phase === 'Succeeded' || status?.phase === 'Failed';
  const end = hasEnded ? Math.max(start, ...(stops.length > 0 ? stops : changes).map(Date.parse)) : now;
  const hours = Math.max(0, end - Math.max(start, from)) / 3_600_000;

  const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
  const resources = new Set(
    containers.flatMap(({ resources }) => Object.keys({ ...resources?.limits, ...resources?.requests })),
  );
  const gpus = sum([...resources].filter(gpusIn).map((resource) => gpusIn(resource) * demandOf(spec, resource)));
  const { namespace, name: pod, uid = '', annotations, labels } = metadata;
  return {
    ...ownersOf({ namespace, pod, uid }, (key) => annotations?.[key] ?? labels?.[key]),
    source: 'pods',
    at: new Date(end).toISOString(),
    gpuHours: hours * gpus,
    cpuHours: hours * demandOf(spec, 'cpu'),
  };
}

export type PodLedger = (from: number) => Promise<PodUsage[]>;

/** Gives every pod that the cluster still has, with what it took since a time. It lists them once. */
export function podLedger({ kubernetes }: Mlops, signal: AbortSignal): PodLedger {
  const list = once(async () => listAll(await kubernetes.source(), KINDS.Pod, { signal }));
  return async (from) => {
    const [pods, { now }] = await Promise.all([list(), kubernetes.source()]);
    return (pods as Array<ObjectOf['Pod']>).map((pod) => usageOf(pod, from, now()));
  };
}
