import { ExaError, type Examination, type HealthCheck, listOf } from '@exaops/core';
import { KINDS } from './kinds.ts';
import type { Kubernetes } from './kubernetes.ts';
import type { Source } from './source.ts';
import { WORKLOAD_KINDS } from './state/workloads.ts';

/** Which of the kinds that a scan needs most cannot be listed. */
async function unreadable(source: Source, signal: AbortSignal): Promise<string[]> {
  const refused = await Promise.all(
    [...WORKLOAD_KINDS, 'Service' as const, 'Event' as const, 'Node' as const].map(async (kind) => {
      try {
        for await (const _page of source.list(KINDS[kind], {
          pageSize: 1,
          metadataOnly: true,
          signal,
        }))
          break;
        return [];
      } catch (error) {
        if (ExaError.isInstance(error) && error.code === 'forbidden') return [KINDS[kind].plural];
        throw error;
      }
    }),
  );
  return refused.flat();
}

/** The doctor's look at the cluster: which one, as whom, and with what rights. */
export function clusterExamination(kubernetes: Kubernetes, { isOptional = false } = {}): Examination {
  return {
    name: 'Cluster',
    async run({ signal }): Promise<HealthCheck[]> {
      if (kubernetes.isDump) {
        const { target, now } = await kubernetes.source();
        return [
          {
            name: 'Cluster',
            status: 'ok',
            detail: `None: ${target.label}, saved ${new Date(now()).toISOString()}. It cannot be changed.`,
          },
        ];
      }
      if (isOptional && !kubernetes.isConfigured && !kubernetes.options.kubeconfig)
        return [{ name: 'Cluster', status: 'ok', detail: 'None is set up.' }];
      const cluster = await kubernetes.cluster();
      const [identity, version] = await Promise.all([cluster.identity(), cluster.version(signal)]);
      const refused = await unreadable(cluster, signal);
      return [
        { name: 'Cluster', status: 'ok', detail: `${cluster.target.label}, Kubernetes ${version}` },
        refused.length === 0
          ? { name: 'Identity', status: 'ok', detail: identity }
          : {
              name: 'Identity',
              status: 'warning',
              detail: `${identity}, who may not list ${listOf(refused, 'or')} across namespaces.`,
              remedy: 'Pass -n with a namespace in which you may, or ask for the view role.',
            },
      ];
    },
  };
}
