import { ExaError } from '@exaops/core';
import type { Cluster, KubeObject } from './cluster.ts';

const KINDS = [
  ...['Deployment', 'StatefulSet', 'DaemonSet', 'CronJob', 'Job', 'Pod', 'HorizontalPodAutoscaler'],
  ...['Service', 'Ingress', 'NetworkPolicy', 'ConfigMap', 'Secret', 'PersistentVolumeClaim'],
  ...['ServiceAccount', 'Role', 'RoleBinding', 'ResourceQuota', 'PodDisruptionBudget'],
];

/** The control plane adds these to every namespace, in its own time. */
const GIVEN = /^(serviceaccount\/default|configmap\/(kube-root-ca|openshift-service-ca)\.crt)$/;

/** What somebody has asked of each object, by `kind/name`. */
export type Snapshot = Map<string, { intent: string; isOwned: boolean }>;

function intentOf(kind: string, { metadata, status: _status, ...rest }: KubeObject): string {
  const { uid, deletionTimestamp, labels, resourceVersion } = metadata;
  // The scheduler writes to a pod's spec, and a Secret's values are never read.
  const content = kind === 'Pod' ? undefined : kind === 'Secret' ? resourceVersion : rest;
  return JSON.stringify([uid, deletionTimestamp, labels, content]);
}

export async function snapshotOf(
  cluster: Cluster,
  namespace: string,
  { hasNodes, signal }: { hasNodes: boolean; signal: AbortSignal },
): Promise<Snapshot> {
  const lists = (hasNodes ? [...KINDS, 'Node'] : KINDS).map(async (kind) => {
    const objects = await cluster.list(kind, namespace, signal).catch((error) => {
      // The agent has no more rights here than the run has.
      if (ExaError.isInstance(error) && error.code === 'forbidden') return [];
      throw error;
    });
    return objects.map((object) => {
      const entry = { intent: intentOf(kind, object), isOwned: object.metadata.ownerReferences !== undefined };
      return [`${kind.toLowerCase()}/${object.metadata.name}`, entry] as const;
    });
  });
  return new Map((await Promise.all(lists)).flat().filter(([name]) => !GIVEN.test(name)));
}

const isNode = (name: string): boolean => name.startsWith('node/');

export function changesBetween(before: Snapshot, after: Snapshot): string[] {
  // Controllers make what has an owner, and the run's other items make and remove nodes.
  const created = [...after].filter(([name, { isOwned }]) => !before.has(name) && !isOwned && !isNode(name));
  const changed = [...before].filter(
    ([name, { intent }]) => (after.get(name)?.intent ?? (isNode(name) && intent)) !== intent,
  );
  return [...changed, ...created].map(([name]) => name);
}
