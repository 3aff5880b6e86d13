import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster, KubeObject } from './cluster.ts';
import type { Condition } from './steps.ts';

const POLL_MS = 200;

function hasRolledOut({ metadata, spec, status }: KubeObject): boolean {
  const { replicas: wanted } = spec as { replicas: number };
  const { observedGeneration, replicas, updatedReplicas, availableReplicas } = Object(status);
  const counts: unknown[] = [replicas, updatedReplicas, availableReplicas];
  // Scaling to zero would end any fault, and heals none.
  return wanted > 0 && observedGeneration === metadata.generation && counts.every((count) => count === wanted);
}

export const describeCondition = (condition: Condition): string =>
  'ready' in condition
    ? `deployment/${condition.ready} is not ready`
    : `no ${condition.until} has ${condition.has.join(' and ')}`;

interface Waiting {
  cluster: Cluster;
  namespace: string;
  seconds: number;
  signal: AbortSignal;
}

/** Whether the condition comes to hold in time. */
export async function comesTrue(
  condition: Condition,
  { cluster, namespace, seconds, signal }: Waiting,
): Promise<boolean> {
  async function holds(): Promise<boolean> {
    if ('ready' in condition) {
      const deployment = await cluster.get({ kind: 'Deployment', namespace, name: condition.ready }, signal);
      return deployment !== undefined && hasRolledOut(deployment);
    }
    const objects = await cluster.list(condition.until, namespace, signal);
    return objects
      .map((each) => JSON.stringify(each))
      .some((json) => condition.has.every((text) => json.includes(text)));
  }
  const end = Date.now() + seconds * 1000;
  while (!(await holds())) {
    if (Date.now() >= end) return false;
    await sleep(POLL_MS, undefined, { signal });
  }
  return true;
}
