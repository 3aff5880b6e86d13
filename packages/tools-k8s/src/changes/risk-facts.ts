import type { ResourceRef } from '@exaops/core';
import { buildGraph, type Graph } from '../graph/graph.ts';
import type { RolloutObject } from '../objects.ts';
import { rolledOutAt } from '../scan/blame-rollout.ts';
import type { Look } from '../scan/look.ts';
import { hasFailed, type Revision } from '../state/revisions.ts';
import { rolloutOf } from '../state/rollout.ts';
import type { RiskFacts } from './risk.ts';

export function replicasOf(object: RolloutObject): number | undefined {
  return object.kind === 'DaemonSet' ? undefined : (object.spec?.replicas ?? 1);
}

export function hasDowntime(object: RolloutObject): boolean {
  if (object.kind === 'Deployment') return object.spec?.strategy?.type === 'Recreate';
  return object.kind === 'StatefulSet' && replicasOf(object) === 1;
}

/** An autoscaler only follows its target, and does not count. */
export function dependentsOf(ref: ResourceRef, look: Look, graph: Graph = buildGraph(look)): number {
  return graph.blastRadius(ref).filter(({ relation }) => relation !== 'scales').length;
}

/**
 * The revisions before the current one, whose own failure is no mark against the change that mends it.
 * Events fade within the hour, but a rollback leaves a lasting mark: the revision after it had an earlier number.
 */
export function historyOf(revisions: readonly Revision[], look: Look): NonNullable<RiskFacts['history']> {
  const returns = revisions.flatMap(({ number, keeper }) => {
    const earlier = keeper.metadata.annotations?.['deployment.kubernetes.io/revision-history'];
    return earlier ? [...earlier.split(',').slice(1).map(Number), number] : [];
  });
  return revisions.slice(1).map((revision) => ({
    number: revision.number,
    template: revision.template,
    hasFailed: returns.includes(revision.number + 1) || (look.knows('Event') && hasFailed(revision, look)),
  }));
}

/** The facts of the latest rollout as they stood when it went out, but for the dependents. Nothing for a first one. */
export function lastRolloutFacts(
  object: RolloutObject,
  revisions: readonly Revision[],
  look: Look,
): RiskFacts | undefined {
  const [current, previous] = revisions;
  if (!current || !previous) return undefined;
  return {
    before: { template: previous.template },
    after: { template: current.template },
    at: Date.parse(rolledOutAt(object, current, look) ?? ''),
    history: historyOf(revisions, look),
    hasDowntime: hasDowntime(object),
  };
}

/** The facts of turning a workload into `proposed`. */
export function proposalFacts(object: RolloutObject, proposed: RolloutObject, at?: number): RiskFacts {
  const { ready, desired } = rolloutOf(object);
  return {
    before: { template: object.spec?.template ?? {}, replicas: replicasOf(object) },
    after: { template: proposed.spec?.template ?? {}, replicas: replicasOf(proposed) },
    at,
    // One that is down already has no service to lose.
    hasDowntime: ready > 0 && hasDowntime(proposed),
    isDegraded: ready < desired,
  };
}
