import type { ExaError } from '@exaops/core';
import { KINDS, type Kind } from '../kinds.ts';
import type { KubeEvent, KubeObject, ObjectOf } from '../objects.ts';
import type { ListOptions } from '../source.ts';
import type { Gap } from './lookups.ts';

/** How the state reads a kind of which it needs only a part. A source may ignore the selectors, so `keeps` decides. */
export interface StateList extends Pick<ListOptions, 'fieldSelector' | 'labelSelector' | 'metadataOnly'> {
  keeps?(object: KubeObject): boolean;
}

/** How the cluster autoscaler and Karpenter say that a node is coming for a pod. */
export const SCALE_UP_REASONS = ['TriggeredScaleUp', 'Nominated'];

// A selector cannot say "or", so this leaves out the reasons that make up most of a cluster's normal events.
const ROUTINE = ['Scheduled', 'Pulling', 'Pulled', 'Created', 'Started', 'SuccessfulCreate', 'SuccessfulDelete'];
const MANAGED_BY = 'endpointslice.kubernetes.io/managed-by';

const LISTS: Partial<Record<Kind, StateList>> = {
  Event: {
    fieldSelector: ROUTINE.map((reason) => `reason!=${reason}`).join(','),
    keeps(event) {
      const { type, reason = '', message = '' } = event as KubeEvent;
      const isProbeKill = reason === 'Killing' && / failed \w+ probe/.test(message);
      return type === 'Warning' || isProbeKill || SCALE_UP_REASONS.includes(reason);
    },
  },
  ConfigMap: { metadataOnly: true },
  CustomResourceDefinition: { metadataOnly: true },
  OAuthClient: { metadataOnly: true },
  TlsSecret: {
    fieldSelector: 'type=kubernetes.io/tls',
    keeps: (secret) => (secret as ObjectOf['TlsSecret']).type === 'kubernetes.io/tls',
  },
  // The slices of a Service with a selector only repeat what its pods say.
  EndpointSlice: { labelSelector: `${MANAGED_BY}!=endpointslice-controller.k8s.io` },
};

export const stateListOf = (kind: Kind): StateList => LISTS[kind] ?? {};

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Drops the second copy of itself that an applied object carries. */
export function trimmed(object: KubeObject): KubeObject {
  if (object.metadata.annotations?.[LAST_APPLIED]) object.metadata.annotations[LAST_APPLIED] = '';
  return object;
}

/** A failure to list a kind, in words that are the same for every kind with that cause. */
export function gapFor(kind: Kind, error: ExaError, namespace: string | undefined): Gap {
  const { plural, namespaced } = KINDS[kind];
  if (error.code !== 'forbidden')
    return { ...error.toJSON(), kind: error.message.includes(plural) ? plural : undefined };
  const where = namespaced && namespace ? `in namespace ${namespace}` : 'across the cluster';
  // A server's own gaps are shown to people who may well have the right themselves.
  const [, account] = /system:serviceaccount:([\w.-]+:[\w.-]+)/.exec(error.message) ?? [];
  if (account) {
    const message = `The ServiceAccount ${account.replace(':', '/')} may not list ${plural} ${where}.`;
    return { code: 'forbidden', message, remedy: 'Give it the right to list them.', kind: plural };
  }
  const remedy = `Ask for the right to list them${namespaced && !namespace ? ', or pass -n with a namespace in which you have it' : ''}.`;
  return { code: 'forbidden', message: `You may not list ${plural} ${where}.`, remedy, kind: plural };
}
