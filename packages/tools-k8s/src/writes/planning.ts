import { type Call, ExaError, type Invocation, listOf } from '@exaops/core';
import type { Caller } from '@exaops/safety';
import type { Cluster } from '../cluster/cluster.ts';
import { GITOPS_KINDS, GRAPH_KINDS } from '../graph/edges.ts';
import { KINDS, type Kind, knownKind } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { locate } from '../locate.ts';
import { nameOf, type ObjectOf, refOf } from '../objects.ts';
import { Look } from '../scan/look.ts';
import { loadState } from '../state/load-state.ts';
import { allowingCache, cacheOf } from '../watch/cache.ts';

const PREVIEW_KINDS: readonly Kind[] = [...GRAPH_KINDS, 'ControllerRevision', 'Event', 'PodDisruptionBudget'];

/** What planning one write has at hand. */
export interface Planning {
  cluster: Cluster;
  signal: AbortSignal | undefined;
  /** A namespace, or the whole cluster, read once. */
  lookAt(namespace: string | undefined): Promise<Look>;
  /** The object that the user named, which must be of one of these kinds to be `participle`, such as "scaled". */
  find<K extends Kind>(
    named: { resource: string; namespace?: string | undefined },
    kinds: readonly K[],
    participle: string,
  ): Promise<ObjectOf[K]>;
  /** Nothing where the caller has no command line. */
  command(invocation: Invocation): string | undefined;
}

export async function createPlanning(
  kubernetes: Kubernetes,
  caller: Caller & Partial<Pick<Call, 'command'>>,
): Promise<Planning> {
  const cluster = await kubernetes.cluster();
  const { signal } = caller;
  const looks = new Map<string | undefined, Promise<Look>>();
  async function load(namespace: string | undefined): Promise<Look> {
    // A whole cluster takes seconds to list. It gives only a change's surroundings: what a yes is bound to is read afresh.
    const isCached = !namespace && cacheOf(kubernetes.followed);
    const state = await loadState(isCached ? await kubernetes.source() : cluster, {
      ...{ kinds: PREVIEW_KINDS, namespace, everywhere: GITOPS_KINDS },
      signal: isCached ? allowingCache(...(signal ? [signal] : [])) : signal,
    });
    return new Look(state, cluster.now());
  }
  return {
    cluster,
    signal,
    command: (invocation) => caller.command?.(invocation),
    lookAt(namespace) {
      const look = looks.get(namespace) ?? load(namespace);
      looks.set(namespace, look);
      return look;
    },
    async find<K extends Kind>(
      { resource, namespace }: { resource: string; namespace?: string | undefined },
      kinds: readonly K[],
      participle: string,
    ) {
      const [only, ...others] = kinds.map((kind) => KINDS[kind]);
      // Where only one kind will do, its name may be left out.
      const qualified =
        only && others.length === 0 && !resource.includes('/')
          ? `${[only.plural, only.apiVersion.split('/').at(-2)].filter(Boolean).join('.')}/${resource}`
          : resource;
      const { object } = await locate(cluster, { resource: qualified, namespace }, signal);
      if (kinds.some((kind) => kind === knownKind(object))) return object as ObjectOf[K];
      throw new ExaError({
        code: 'invalid_input',
        message: `${nameOf(refOf(object))} cannot be ${participle}.`,
        remedy: `Name a ${listOf(kinds, 'or')}.`,
      });
    },
  };
}
