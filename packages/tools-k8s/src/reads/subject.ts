import { ExaError, type ResourceRef } from '@exaops/core';
import { GITOPS_KINDS } from '../graph/edges.ts';
import { type Kind, matchKind } from '../kinds.ts';
import { type Located, locate } from '../locate.ts';
import { type KubeObject, refOf } from '../objects.ts';
import type { Source } from '../source.ts';
import type { ClusterState } from '../state/cluster-state.ts';
import { loadState } from '../state/load-state.ts';
import { rootOf, WORKLOAD_KINDS, type Workload, workloadsOf } from '../state/workloads.ts';

/** What a question is about, with what surrounds it. */
export interface Subject {
  /** For a pod, a ReplicaSet or a Job, the workload that it belongs to. */
  root: Workload;
  state: ClusterState;
  /** The one namespace that was read, if not all were. */
  namespace: string | undefined;
  /** The object that was named, if it could be read. */
  asked?: KubeObject;
}

/** The namespace that holds all that an object reaches, if one does. */
export const scopeOf = ({ kind, namespace }: ResourceRef): string | undefined =>
  GITOPS_KINDS.some((each) => each === kind) ? undefined : namespace;

export function loadAround(
  source: Source,
  namespace: string | undefined,
  kinds: readonly Kind[],
  signal: AbortSignal,
): Promise<ClusterState> {
  return loadState(source, { kinds: [...WORKLOAD_KINDS, ...kinds], namespace, everywhere: GITOPS_KINDS, signal });
}

/** Whoever has just changed an object must not be told of the one before. */
async function isCaughtUp(source: Source, { kind, object }: Located, signal: AbortSignal): Promise<boolean> {
  const { name, namespace, resourceVersion } = object.metadata;
  return (await source.get({ kind, namespace, name }, signal))?.metadata.resourceVersion === resourceVersion;
}

/**
 * Finds an object, and loads these kinds in its namespace, or in all if what it reaches may lie in any.
 * They are read under `warm`, which allows the cache, if that has the object as it is now.
 */
export async function subjectOf(
  source: Source,
  { resource, namespace = source.namespace }: { resource: string; namespace?: string | undefined },
  { kinds, signal, warm }: { kinds: readonly Kind[]; signal: AbortSignal; warm?: AbortSignal | undefined },
): Promise<Subject> {
  try {
    const located = await locate(source, { resource, namespace }, signal);
    const asked = located.object;
    const scope = scopeOf(refOf(asked));
    const reading = warm && (await isCaughtUp(source, located, warm)) ? warm : signal;
    const state = await loadAround(source, scope, kinds, reading);
    return { root: rootOf(asked, state), state, namespace: scope, asked };
  } catch (error) {
    if (!ExaError.isInstance(error) || (error.code !== 'not_found' && error.code !== 'forbidden')) throw error;
    // A scan also reports on owners that it knows only from their pods, as in a dump of pods alone.
    const [name, kind] = resource.toLowerCase().split('/').reverse();
    const state = await loadAround(source, namespace, kinds, signal);
    const root = workloadsOf(state).find(
      ({ ref }) =>
        ref.name === name && (!kind || ref.kind.toLowerCase() === kind || ref.kind === matchKind(kind)?.kind),
    );
    if (!root) throw error;
    return { root, state, namespace };
  }
}
