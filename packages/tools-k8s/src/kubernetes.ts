import { ExaError, once } from '@exaops/core';
import type { Target } from '@exaops/safety';
import { createMetrics, type Metrics, type MetricsOptions } from '@exaops/tools-metrics';
import type { Connection } from './access/connection.ts';
import { type AccessOptions, findConnection, kubeconfigFiles } from './access/find-connection.ts';
import { type Cluster, openCluster } from './cluster/cluster.ts';
import { findPrometheus } from './cluster/find-prometheus.ts';
import { dumpTarget, openDump } from './dump/open-dump.ts';
import { createRecent, type Recent } from './recent.ts';
import type { Scanner } from './scan/scanner.ts';
import { SCANNERS } from './scanners/index.ts';
import { imageScanner } from './scanners/security/images.ts';
import type { Source } from './source.ts';
import { allowingCache, type Followed, withCache } from './watch/cache.ts';
import type { WatchTiming } from './watch/watch-state.ts';

export interface KubernetesOptions extends AccessOptions {
  /** Gives the connection, in place of a kubeconfig. */
  connect?: (() => Promise<Connection>) | undefined;
  /** A saved dump to read in place of a cluster. */
  from?: string | undefined;
  /** How long pods must stay ready before a change counts as verified. Default: 10 seconds. */
  steadyMs?: number | undefined;
  /** How long a drain waits for disruption budgets. Default: 5 minutes. */
  drainMs?: number | undefined;
  /** Whether a Secret's content is ever fetched: for a certificate's expiry, or to mask it in a log. Default: true. */
  readsSecrets?: boolean | undefined;
  /** As `host[:port][/path]`. With any, an image from elsewhere is a security finding. */
  trustedRegistries?: readonly string[] | undefined;
  watchTiming?: WatchTiming | undefined;
  /** With no `url`, a Prometheus is looked for inside the cluster. */
  prometheus?: Omit<MetricsOptions, 'locate'> | undefined;
}

/** One cluster or dump, opened at its first use. */
export interface Kubernetes {
  readonly options: KubernetesOptions;
  readonly steadyMs: number;
  readonly drainMs: number;
  /** Never fails: operations that need no cluster must work without one. */
  target(): Promise<Target>;
  source(): Promise<Source>;
  /** The source, if it can be changed. */
  cluster(): Promise<Cluster>;
  readonly isDump: boolean;
  /** Whether any cluster or dump is named, be it reachable or not. */
  readonly isConfigured: boolean;
  readonly metrics: Metrics;
  readonly recent: Recent;
  readonly followed: Followed;
  readonly scanners: readonly Scanner[];
  readonly watchTiming: WatchTiming | undefined;
  close(): Promise<void>;
}

const NO_CLUSTER: Target = { id: 'none', label: 'the platform (no cluster)' };

export function createKubernetes(options: KubernetesOptions = {}): Kubernetes {
  const { from, steadyMs = 10_000, readsSecrets = true } = options;
  // Kept even if it fails: the target is settled once, and must not come to differ from the cluster.
  let opening: Promise<Cluster> | undefined;

  async function cluster(): Promise<Cluster> {
    if (from) {
      const remedy = 'Run the command against the cluster itself, without --from.';
      throw new ExaError({ code: 'conflict', message: `${from} is a saved dump, which cannot be changed.`, remedy });
    }
    opening ??= (options.connect?.() ?? findConnection(options)).then((connection) =>
      openCluster(connection, { readsSecrets }),
    );
    return opening;
  }

  const followed: Followed = {};
  const cached = async (): Promise<Cluster> => withCache(await cluster(), followed);
  const isConfigured =
    Boolean(from || options.connect || options.context || options.inCluster) ||
    kubeconfigFiles(options.kubeconfig).paths.length > 0;
  const metrics = createMetrics({
    ...options.prometheus,
    locate: from || !isConfigured ? undefined : async (signal) => findPrometheus(await cached(), allowingCache(signal)),
  });

  return {
    options,
    metrics,
    recent: createRecent(),
    followed,
    scanners: SCANNERS.map((scanner) => (scanner.id === 'images' ? imageScanner(options.trustedRegistries) : scanner)),
    watchTiming: options.watchTiming,
    steadyMs,
    drainMs: options.drainMs ?? 5 * 60_000,
    isDump: Boolean(from),
    isConfigured,
    cluster,
    source: from ? once(() => openDump(from)) : cached,
    target: async () =>
      from
        ? dumpTarget(from)
        : cluster().then(
            ({ target }) => target,
            () => NO_CLUSTER,
          ),
    async close() {
      await metrics.close();
      await opening?.then(
        ({ close }) => close(),
        () => {},
      );
    },
  };
}
