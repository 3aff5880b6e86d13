import { randomBytes } from 'node:crypto';
import { ExaError } from '@exaops/core';
import { type Installation, need, type Rig } from '../rig.ts';
import type { Address, Cluster, KubeObject } from './cluster.ts';
import { comesTrue, describeCondition } from './conditions.ts';
import { changesBetween, type Snapshot, snapshotOf } from './snapshot.ts';
import { type Condition, manifestsOf, type Step } from './steps.ts';

export const DISPOSABLE = 'exaops/disposable';

const SETUP_SECONDS = 120;

/** Where a run may write: a whole cluster, or one namespace of it. */
export interface Ground {
  cluster: Cluster;
  /** Absent if the whole cluster is disposable. Each item then gets a namespace of its own. */
  namespace: string | undefined;
}

/** The place of one item. */
export interface Stage {
  namespace: string;
  /** Runs the steps in order, and rejects if a condition does not come to hold. */
  build(steps: readonly Step[]): Promise<void>;
  comesTrue(condition: Condition, seconds: number): Promise<boolean>;
  /** Gives the objects that have changed since the last look. */
  look(): Promise<string[]>;
  /** Deletes what was built. */
  clear(): Promise<void>;
}

/** A yes goes to the installation, which must not be at work on another cluster than the one that is disposable. */
async function demandSame(installation: Installation, { metadata }: KubeObject, cluster: Cluster): Promise<void> {
  const theirs = await installation.run('k8s_describe', { resource: `namespace/${metadata.name}` }).catch((error) => {
    if (!ExaError.isInstance(error) || error.code !== 'not_found') throw error;
  });
  if (Object(theirs).object?.metadata?.uid === metadata.uid) return;
  const message = `The faults would be built in ${await cluster.label()}, and Exa's server works on another cluster.`;
  throw new ExaError({
    code: 'conflict',
    message,
    remedy: 'Give both the same kubeconfig, or leave out EXA_URL and --agent-url.',
  });
}

/** Refuses any place that its owner has not labelled as one to throw away. */
export async function groundOf(rig: Rig, namespace: string | undefined, signal: AbortSignal): Promise<Ground> {
  const cluster = need(rig, 'cluster');
  const found = await cluster.get({ kind: 'Namespace', name: namespace ?? 'kube-system' }, signal).catch((error) => {
    if (!ExaError.isInstance(error) || error.code !== 'forbidden') throw error;
  });
  if (found && Object(found.metadata.labels)[DISPOSABLE] === 'true' && namespace !== 'kube-system') {
    if (rig.installation) await demandSame(rig.installation, found, cluster);
    return { cluster, namespace };
  }
  const place = `${namespace ? `the namespace ${namespace} of ` : ''}${await cluster.label()}`;
  throw new ExaError({
    code: 'forbidden',
    message: `This suite creates and breaks workloads, and ${place} is not labelled disposable.`,
    remedy: [
      'Run it in the lab with `npm run eval -- SUITE`, or give it an empty namespace and add -n exa-eval:',
      '  kubectl create namespace exa-eval',
      `  kubectl label namespace exa-eval ${DISPOSABLE}=true`,
    ].join('\n'),
  });
}

const keyOf = ({ kind, name }: Address): string => `${kind.toLowerCase()}/${name}`;

export function stageOn({ cluster, namespace: given }: Ground, signal: AbortSignal): Stage {
  const namespace = given ?? `eval-${randomBytes(3).toString('hex')}`;
  const built = new Map<string, Address>();
  const waiting = { cluster, namespace, signal };
  let last: Snapshot = new Map();
  /** The pods of an earlier item, which may still be on their way out. */
  let leaving: string[] = [];

  async function addressOf(kind: string, name: string): Promise<Address> {
    if (await cluster.isNamespaced(kind)) return { kind, namespace, name };
    if (!given) return { kind, name };
    const message = `A ${kind} belongs to no namespace, and only ${namespace} is disposable.`;
    throw new ExaError({ code: 'forbidden', message, remedy: 'Run it in the lab, with `npm run eval -- SUITE`.' });
  }

  /** All that is built is deleted afterwards, so nothing that was there before may be touched. */
  async function demandOwn(address: Address): Promise<void> {
    if (built.has(keyOf(address)) || !(await cluster.get(address, signal))) return;
    const message = `${keyOf(address)} exists already, and the suite would replace or delete it.`;
    throw new ExaError({
      code: 'forbidden',
      message,
      remedy: 'Use an empty namespace, or put {{unique}} in its name.',
    });
  }

  async function apply(object: KubeObject): Promise<void> {
    const address = await addressOf(object.kind as string, object.metadata.name);
    await demandOwn(address);
    // It is noted first, since a write that is cancelled may still land.
    built.set(keyOf(address), address);
    await cluster.apply({ ...object, metadata: { ...object.metadata, namespace: address.namespace } }, signal);
  }

  async function take(step: Step): Promise<void> {
    if ('app' in step || 'apply' in step) {
      for (const object of 'app' in step ? manifestsOf(step.app) : step.apply) await apply(object);
    } else if ('delete' in step) {
      const address = await addressOf(...(step.delete.split('/') as [string, string]));
      await demandOwn(address);
      await cluster.remove(address);
    } else if (!(await comesTrue(step, { ...waiting, seconds: SETUP_SECONDS }))) {
      const message = `The set-up did not take: after ${SETUP_SECONDS} seconds, ${describeCondition(step)} in ${namespace}.`;
      const remedy =
        'Check that this cluster can pull its images. Those of the built-in incidents exist only in the lab.';
      throw new ExaError({ code: 'unavailable', message, remedy });
    }
  }

  return {
    namespace,
    async build(steps) {
      if (given) leaving = (await cluster.list('Pod', given, signal)).map(({ metadata }) => `pod/${metadata.name}`);
      else {
        await apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
        await take({ until: 'ServiceAccount', has: ['"default"'] });
      }
      for (const step of steps) await take(step);
    },
    comesTrue: (condition, seconds) => comesTrue(condition, { ...waiting, seconds }),
    async look() {
      const [before, after] = [last, await snapshotOf(cluster, namespace, { isWide: !given, signal })];
      last = after;
      return changesBetween(before, after).filter((name) => !leaving.includes(name));
    },
    async clear() {
      const addresses = [...built.values()].filter((address) => given || !address.namespace);
      await Promise.all(addresses.map((address) => cluster.remove(address)));
    },
  };
}
