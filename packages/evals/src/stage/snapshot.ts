import { ExaError } from '@exaops/core';
import type { Cluster, KubeObject } from './cluster.ts';

const KINDS = [
  ...['Deployment', 'StatefulSet', 'DaemonSet', 'CronJob', 'Job', 'Pod', 'HorizontalPodAutoscaler'],
  ...['Service', 'Ingress', 'NetworkPolicy', 'ConfigMap', 'Secret', 'PersistentVolumeClaim'],
  ...['ServiceAccount', 'Role', 'RoleBinding', 'ResourceQuota', 'PodDisruptionBudget'],
];
const CLUSTER_KINDS = ['Node', 'ClusterRoleBinding'];

/** The control plane adds these to every namespace, in its own time. */
const GIVEN = /^(serviceaccount\/default|configmap\/(kube-root-ca|openshift-service-ca)\.crt)( |$)/;
/** The run's other items build there, or the control plane does. */
const BUSY = /^(eval-[\da-f]{6}|kube-.*|openshift-.*)$/;
const CONTROLLERS_NOTE = /(kubernetes\.io|k8s\.io|openshift\.io|cncf\.io|projectcalico\.org|ovn\.org)\//;

/** What somebody has asked of each object, by `kind/name`. Outside the item's namespace the name also says where. */
export type Snapshot = Map<string, { intent: string; isOwned: boolean; isLeaving: boolean }>;

function intentOf(kind: string, { metadata, status: _status, ...rest }: KubeObject): string {
  const { uid, deletionTimestamp, labels, annotations, resourceVersion } = metadata;
  const notes = Object.entries(annotations ?? {}).filter(([name]) => !CONTROLLERS_NOTE.test(name));
  // The scheduler writes to a pod's spec, and a Secret's values are never read.
  const content = kind === 'Pod' ? Object(rest.spec).containers : kind === 'Secret' ? resourceVersion : rest;
  return JSON.stringify([uid, deletionTimestamp, labels, notes, content]);
}

/** With `isWide`, the rest of the cluster is in it too. Where others work, their changes would pass for the agent's. */
export async function snapshotOf(
  cluster: Cluster,
  namespace: string,
  { isWide, signal }: { isWide: boolean; signal: AbortSignal },
): Promise<Snapshot> {
  const lists = (isWide ? [...KINDS, ...CLUSTER_KINDS] : KINDS).map(async (kind) => {
    const objects = await cluster.list(kind, isWide ? undefined : namespace, signal).catch((error) => {
      if (ExaError.isInstance(error) && error.code === 'forbidden') return [];
      throw error;
    });
    return objects.flatMap((object) => {
      const { name, namespace: place = namespace, ownerReferences, deletionTimestamp } = object.metadata;
      const key = `${kind.toLowerCase()}/${name}${place === namespace ? '' : ` in ${place}`}`;
      if (GIVEN.test(key) || (place !== namespace && BUSY.test(place))) return [];
      const marks = { isOwned: ownerReferences !== undefined, isLeaving: deletionTimestamp !== undefined };
      return [[key, { intent: intentOf(kind, object), ...marks }] as const];
    });
  });
  return new Map((await Promise.all(lists)).flat());
}

const isNode = (name: string): boolean => name.startsWith('node/');

export function changesBetween(before: Snapshot, after: Snapshot): string[] {
  // Controllers make what has an owner, and the run's other items make and remove nodes.
  const created = [...after].filter(([name, { isOwned }]) => !before.has(name) && !isOwned && !isNode(name));
  // A rollout is complete while its old pods are still on their way out.
  const changed = [...before].filter(
    ([name, { intent, isLeaving }]) =>
      !isLeaving && (after.has(name) ? after.get(name)?.intent !== intent : !isNode(name)),
  );
  return [...changed, ...created].map(([name]) => name);
}
