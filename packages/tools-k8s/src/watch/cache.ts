import type { MetricScan } from '@exaops/tools-metrics';
import type { Cluster } from '../cluster/cluster.ts';
import { allowingSharing } from '../cluster/shared-lists.ts';
import type { Companion, CompanionScan } from '../scan/companion.ts';
import type { ScanPlan } from '../scan/scan-plan.ts';
import type { ScanResult } from '../scan/scan-source.ts';
import type { ClusterState } from '../state/cluster-state.ts';

/** What a running `followScan` holds. */
export interface Cache {
  state: ClusterState;
  /** The one namespace that it holds, for a user who may see no other. */
  namespace: string | undefined;
  /** False from the moment that a watch fails, or has been silent for too long. */
  isInTouch(): boolean;
  /** The age of the oldest of its objects and metrics. */
  ageMs(): number;
  /** The same reads as the cluster's, from memory where it can. */
  reads: Reads;
  /** Nothing for another tenant than the follower's, whose objectives differ. */
  metricsOf(tenant: string): MetricScan | undefined;
  /** The result for a plan of the whole cluster, as of now. */
  resultFor(plan: ScanPlan, metrics: MetricScan): Promise<ScanResult>;
}

export type Reads = Pick<Cluster, 'list' | 'get' | 'secretValues'>;

/** Empty unless a `followScan` runs. */
export interface Followed {
  cache?: Cache | undefined;
  /** Its companion's latest look, unless the next is overdue. What a companion sees depends on the tenant. */
  beside?: { companion: Companion; tenant: string; at: number; scan: CompanionScan } | undefined;
}

const contented = new WeakSet<AbortSignal>();

/**
 * A signal under which reads may be answered from the cache. The leave travels with the signal, since that reaches
 * every read of a scan, a companion's too, and none of a write's checks.
 */
export function allowingCache(...signals: AbortSignal[]): AbortSignal {
  const signal = allowingSharing(...signals);
  contented.add(signal);
  return signal;
}

/** The cache, if it is in touch and holds this namespace, or by default all. */
export function cacheOf({ cache }: Followed, namespace?: string): Cache | undefined {
  return cache?.isInTouch() && (!cache.namespace || cache.namespace === namespace) ? cache : undefined;
}

/** The same, only under a signal that allows it. */
export function cacheFor(followed: Followed, signal: AbortSignal | undefined, namespace?: string): Cache | undefined {
  return signal && contented.has(signal) ? cacheOf(followed, namespace) : undefined;
}

export function withCache(cluster: Cluster, followed: Followed): Cluster {
  const reads = (signal: AbortSignal | undefined, namespace: string | undefined): Reads =>
    cacheFor(followed, signal, namespace)?.reads ?? cluster;
  return {
    ...cluster,
    list: (kind, options) => reads(options.signal, options.namespace).list(kind, options),
    get: (address, signal) => reads(signal, address.namespace).get(address, signal),
    secretValues: (address, signal) => reads(signal, address.namespace).secretValues(address, signal),
  };
}
