import { durationOf } from '@exaops/core';
import { type Check, redact } from '@exaops/safety';
import type { Cluster } from '../cluster/cluster.ts';
import { conditionOf, latest, type Pod, type RolloutObject } from '../objects.ts';
import { credentialsOf, isQuoted } from '../pod-credentials.ts';
import { Look } from '../scan/look.ts';
import { CONTAINER_SCANNERS } from '../scanners/index.ts';
import { loadState } from '../state/load-state.ts';
import { instancesOf, isActive, isReady, phaseOf } from '../state/pods.ts';
import { revisionsOf } from '../state/revisions.ts';
import { describeRollout, rolloutOf, waitsForEachPod } from '../state/rollout.ts';
import { selectorOf } from '../state/selector.ts';
import { podsOf, workloadOf } from '../state/workloads.ts';

/** A known fault that has lasted this many steady periods will not pass by itself. */
const PATIENCE = 6;

/** A crashing container without a readiness probe is ready for a moment after each start. */
function steadyFor(pod: Pod, now: number): number {
  const starts = instancesOf(pod).flatMap(({ status }) => status.state?.running?.startedAt ?? []);
  return (
    now -
    Date.parse(latest([pod.metadata.creationTimestamp, conditionOf(pod, 'Ready')?.lastTransitionTime, ...starts]) ?? '')
  );
}

/** Health must be shown, not assumed: the rollout is complete, and every pod has stayed ready. */
export async function checkHealth(
  cluster: Cluster,
  object: RolloutObject,
  steadyMs: number,
  signal: AbortSignal | undefined,
): Promise<Check> {
  const kinds = ['Pod', object.kind === 'Deployment' ? 'ReplicaSet' : 'ControllerRevision'] as const;
  const state = await loadState(cluster, {
    kinds,
    namespace: object.metadata.namespace,
    labelSelector: selectorOf(object),
    signal,
  });
  // These would only reword a cause, and cost a list at every look.
  for (const kind of ['Event', 'Node', 'Secret'] as const)
    state.markUnknown(kind, { code: 'not_found', message: 'Not read.', remedy: '' });
  const look = new Look(state, cluster.now());
  const workload = workloadOf(object);
  const rollout = rolloutOf(object);
  const pods = podsOf(workload, look).filter(isActive);
  const standing = `${describeRollout(rollout)}.`;

  if (rollout.isComplete && pods.length === rollout.desired && pods.every(isReady)) {
    if (pods.length === 0) return { outcome: 'met', evidence: standing };
    const steady = pods.reduce(
      (least, pod) => Math.min(least, steadyFor(pod, cluster.now())),
      Number.POSITIVE_INFINITY,
    );
    return steady >= steadyMs
      ? { outcome: 'met', evidence: `${standing} Each has been ready for at least ${durationOf(steady)}.` }
      : { outcome: 'waiting', evidence: `${standing} Watching that it holds for ${durationOf(steadyMs)}.` };
  }

  // Pods of the revision that is being replaced are expected to be faulty.
  const [current] = look.ifKnown(() => revisionsOf(object, look)) ?? [];
  for (const pod of pods.filter((each) => current?.owns(each) && !isReady(each))) {
    const [fault] = CONTAINER_SCANNERS.flatMap((scanner) => scanner.judge(workloadOf(pod), look) ?? []);
    if (!fault) continue;
    const hasLasted = look.isOlder(pod.metadata.creationTimestamp, PATIENCE * steadyMs);
    const known = await credentialsOf(cluster, pod, { withSecrets: isQuoted(pod), signal });
    return { outcome: hasLasted ? 'failed' : 'waiting', evidence: `${standing} ${redact(fault.cause, { known })}` };
  }
  const unready = pods.find((pod) => !isReady(pod));
  if (!unready) return { outcome: 'waiting', evidence: standing };
  const { name } = unready.metadata;
  const isInTheWay = waitsForEachPod(object) && current && !current.owns(unready);
  const hint = isInTheWay ? ` The StatefulSet waits for it until you delete it.` : '';
  return { outcome: 'waiting', evidence: `${standing} Pod ${name} is not ready (${phaseOf(unready)}).${hint}` };
}
