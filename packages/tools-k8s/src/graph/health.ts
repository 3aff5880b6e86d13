import { z } from 'zod';
import { knownKind, ROLLOUT_KINDS } from '../kinds.ts';
import { conditionOf, type KubeObject, type ObjectOf, type Pod } from '../objects.ts';
import type { Look } from '../scan/look.ts';
import { isActive, isReady } from '../state/pods.ts';
import { rolloutOf } from '../state/rollout.ts';
import { isScaledToZero, isServing, workloadsBehind } from '../state/services.ts';
import { rolloutObjectOf, workloadOf } from '../state/workloads.ts';

export const healthSchema = z.enum(['ok', 'warning', 'critical']);

type Health = z.infer<typeof healthSchema>;

const okIf = (isWell: boolean): Health => (isWell ? 'ok' : 'critical');

export const healthOfShare = (ready: number, wanted: number): Health =>
  ready > 0 && ready < wanted ? 'warning' : okIf(ready > 0);

/** Whether a pod, or a controller of replicas, does its job now. Nothing for one at rest, or of another kind. */
function healthOfRunning(object: KubeObject): Health | undefined {
  const rollingOut = rolloutObjectOf(workloadOf(object));
  if (rollingOut) {
    const { desired, ready, total } = rolloutOf(rollingOut);
    return desired === 0 ? undefined : healthOfShare(ready, Math.max(desired, total));
  }
  return knownKind(object) === 'Pod' && isActive(object as Pod) ? okIf(isReady(object as Pod)) : undefined;
}

/** `info` is for one at rest. */
export const rowHealthSchema = z.enum([...healthSchema.options, 'info']);

export type RowHealth = z.infer<typeof rowHealthSchema>;

/** Whether a kind's state is a share of what is ready, where others have one word for it. */
export const hasReadiness = (object: Parameters<typeof knownKind>[0]): boolean =>
  ['Pod', 'ReplicaSet', ...ROLLOUT_KINDS].includes(knownKind(object) ?? '');

/** The health of a row that stands for an object of such a kind. */
export function rowHealthOf(object: KubeObject): RowHealth | undefined {
  if (!hasReadiness(object)) return undefined;
  if (object.kind === 'ReplicaSet') {
    const { spec, status } = object as ObjectOf['ReplicaSet'];
    return spec?.replicas ? healthOfShare(status?.readyReplicas ?? 0, spec.replicas) : 'info';
  }
  return healthOfRunning(object) ?? ((object as Pod).status?.phase === 'Failed' ? 'critical' : 'info');
}

/** Whether an object does its job now, by its status alone. Nothing for one that has no such status, or is at rest. */
export function healthOf(object: KubeObject, look: Look): Health | undefined {
  switch (knownKind(object)) {
    case 'Node':
      return okIf(conditionOf(object as ObjectOf['Node'], 'Ready')?.status === 'True');
    case 'PersistentVolumeClaim': {
      // A claim may wait for its first pod, which is no fault.
      const phase = (object as ObjectOf['PersistentVolumeClaim']).status?.phase;
      return phase === 'Bound' || phase === 'Lost' ? okIf(phase === 'Bound') : undefined;
    }
    case 'Service':
      return look.ifKnown(() => {
        const service = object as ObjectOf['Service'];
        const behind = workloadsBehind(service, look);
        const isAtRest = behind.length > 0 && behind.every((workload) => isScaledToZero(workload, look));
        return isAtRest ? undefined : okIf(isServing(service, look));
      });
    default:
      return healthOfRunning(object);
  }
}
