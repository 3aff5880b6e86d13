import type { Call, Finding, ResourceRef } from '@exaops/core';
import type { Kubernetes } from '../kubernetes.ts';
import { nameOf } from '../objects.ts';
import { rolloutOf } from '../state/rollout.ts';
import { rolloutObjectOf } from '../state/workloads.ts';
import { isClusterObject } from './answer.ts';
import { surroundingsOf } from './surroundings.ts';

export interface Factor {
  resource: ResourceRef;
  text: string;
  /** What would take it away. */
  prevention: string;
}

export const isBlamedOnRollout = ({ fix }: Finding): boolean => fix?.operation === 'k8s_rollback';

/** What in a workload's own make-up turned its fault into an outage. Nothing for what is no workload in sight. */
export async function factorsOf(kubernetes: Kubernetes, finding: Finding, call: Call): Promise<Factor[] | undefined> {
  const { resource, severity } = finding;
  const around = isClusterObject(resource) && (await surroundingsOf(kubernetes, resource, [], call.signal));
  const object = around && rolloutObjectOf(around.root);
  if (!object) return undefined;
  const { ref } = around.root;
  const name = nameOf(ref);
  const [isDown, isRollout] = [severity === 'critical', isBlamedOnRollout(finding)];
  const isRecreated = object.kind === 'Deployment' && object.spec?.strategy?.type === 'Recreate';
  const isUnprobed = !object.spec?.template.spec?.containers.some(({ readinessProbe }) => readinessProbe);
  const when = (isSo: boolean, text: string, prevention: string): Factor[] =>
    isSo ? [{ resource: ref, text, prevention }] : [];
  return [
    ...when(
      isRollout && isRecreated,
      'Its strategy is Recreate, so the old pods were gone before a new one was ready.',
      `Give ${name} the strategy RollingUpdate, if two of its versions can run side by side.`,
    ),
    ...when(
      isDown && isRollout && !isRecreated && isUnprobed,
      'It has no readiness probe, so a rollout takes a pod for sound as soon as it starts.',
      `Give ${name} a readiness probe, so that a bad rollout stops while the old pods still serve.`,
    ),
    ...when(
      isDown && !isRollout && rolloutOf(object).desired === 1,
      'It has one replica, so no other pod could serve.',
      `Run a second replica of ${name}, if it can have one. That helps with a fault that strikes one pod at a time.`,
    ),
  ];
}
