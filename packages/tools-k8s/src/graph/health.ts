import { z } from 'zod';
import { knownKind } from '../kinds.ts';
import { conditionOf, type KubeObject, type ObjectOf, type Pod } from '../objects.ts';
import type { Look } from '../scan/look.ts';
import { isActive, isReady } from '../state/pods.ts';
import { rolloutOf } from '../state/rollout.ts';
import { isScaledToZero, isServing, workloadsBehind } from '../state/services.ts';
import { rolloutObjectOf, workloadOf } from '../state/workloads.ts';

export const healthSchema = z.enum(['ok', 'warning', 'critical']);

type Health = z.infer<typeof healthSchema>;

const okIf = (isWell: boolean): Health => (isWell ? 'ok' : 'critical');

/** Whether an object does its job now, by its status alone. Nothing for one that has no such status, or is at rest. */
export function healthOf(object: KubeObject, look: Look): Health | undefined {
  const rollingOut = rolloutObjectOf(workloadOf(object));
  if (rollingOut) {
    const { desired, ready, total } = rolloutOf(rollingOut);
    if (desired === 0) return undefined;
    return ready > 0 && ready < Math.max(desired, total) ? 'warning' : okIf(ready > 0);
  }
  switch (knownKind(object)) {
    case 'Pod':
      return isActive(object as Pod) ? okIf(isReady(object as Pod)) : undefined;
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
      return undefined;
  }
}
