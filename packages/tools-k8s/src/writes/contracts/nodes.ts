import { setTimeout as sleep } from 'node:timers/promises';
import { count, defineWrite, ExaError, type Operation } from '@exaops/core';
import type { Caller, Check } from '@exaops/safety';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Cluster } from '../../cluster/cluster.ts';
import { resourceField } from '../../fields.ts';
import { KINDS } from '../../kinds.ts';
import type { Kubernetes } from '../../kubernetes.ts';
import { controllerOf, type ObjectOf, type Pod, placeOf, refOf } from '../../objects.ts';
import { some } from '../../reads/present-findings.ts';
import { listAll } from '../../source.ts';
import { rolloutObjectOf, rootsOf } from '../../state/workloads.ts';
import { deleting, type Edit, setting } from '../edit.ts';
import { type Change, editContract, type Intent, worstOf } from '../edit-contract.ts';
import type { Planning } from '../planning.ts';
import { evict, isRefusal, lacksTheRight } from '../send-edit.ts';
import { spentBudgets } from './delete-pod.ts';
import { nothingToChange } from './workload-write.ts';

const input = z.object({ resource: resourceField('The node.') });
type Input = z.output<typeof input>;

const RETRY_MS = 1000;
const REHEARSALS_AT_ONCE = 6;

const declared = (word: string, description: string) =>
  ({
    name: `k8s_${word}`,
    description,
    input,
    cli: { words: ['k8s', word], args: ['resource'] },
    http: { method: 'POST', path: `/k8s/${word}` },
  }) as const;

const cordoning = (node: ObjectOf['Node'], isClosed: boolean): Edit =>
  setting(KINDS.Node, node, { '/spec/unschedulable': isClosed || null });

function cordonOperation(word: 'cordon' | 'uncordon', description: string): (kubernetes: Kubernetes) => Operation {
  const isClosed = word === 'cordon';
  return (kubernetes) =>
    defineWrite({
      ...declared(word, description),
      contract: editContract<Input>(kubernetes, {
        tier: 'B',
        traits: ['node'],
        undoable: true,
        async intend(asked, planning) {
          const node = await planning.find(asked, ['Node'], `${word}ed`);
          const place = placeOf(refOf(node));
          if ((node.spec?.unschedulable === true) === isClosed)
            throw nothingToChange(`${place} is ${isClosed ? 'already' : 'not'} cordoned.`);
          const impact = [isClosed ? 'Its pods keep running, and it takes no new one.' : 'It takes new pods again.'];
          return {
            summary: `${isClosed ? 'Cordon' : 'Uncordon'} ${place}`,
            edits: [cordoning(node, isClosed)],
            impact,
          };
        },
      }),
    });
}

export const cordon = cordonOperation('cordon', 'Keep new pods off a node.');
export const uncordon = cordonOperation('uncordon', 'Let a node take new pods again.');

/** The pods that a drain moves: not those that belong to the node, nor those that have finished. */
async function movablePods(cluster: Cluster, node: string, signal?: AbortSignal): Promise<Pod[]> {
  const pods = (await listAll(cluster, KINDS.Pod, { fieldSelector: `spec.nodeName=${node}`, signal })) as Pod[];
  return pods.filter(
    (pod) =>
      !['DaemonSet', 'Node'].includes(controllerOf(pod)?.kind ?? '') &&
      !['Succeeded', 'Failed'].includes(pod.status?.phase ?? ''),
  );
}

async function intendDrain(asked: Input, planning: Planning): Promise<Intent> {
  const { cluster, signal } = planning;
  const node = await planning.find(asked, ['Node'], 'drained');
  const pods = await movablePods(cluster, node.metadata.name, signal);
  const names = (chosen: Pod[]): string =>
    some(
      chosen.map((pod) => placeOf(refOf(pod))),
      5,
    );
  const lone = pods.filter((pod) => !controllerOf(pod));
  if (lone.length > 0)
    throw new ExaError({
      code: 'conflict',
      message: `Nothing would replace ${names(lone)}.`,
      remedy: 'Delete or move those pods first.',
    });

  const look = await planning.lookAt(undefined);
  const warnings = pods
    .flatMap((pod) => spentBudgets(pod, look))
    .map((budget) => `${budget} allows no disruption now, so the drain waits for it.`);
  await pLimit(REHEARSALS_AT_ONCE).map(pods, (pod) =>
    evict(cluster, deleting(KINDS.Pod, pod), { dryRun: true, signal }).catch((error) => {
      if (!isRefusal(error) || (error.status !== 429 && !lacksTheRight(error))) throw error;
    }),
  );
  const scratching = pods.filter(({ spec }) => spec?.volumes?.some(({ emptyDir }) => emptyDir));
  if (scratching.length > 0) warnings.push(`The emptyDir data of ${names(scratching)} is lost.`);
  const scopes = [...new Set(pods.map(({ metadata }) => metadata.namespace ?? ''))].sort();
  if (scopes.length > 0)
    warnings.push(
      `It evicts pods in ${some(scopes, 8)}, within their disruption budgets, even where a namespace is protected.`,
    );
  const roots = rootsOf(pods, look);
  return {
    summary: `Drain ${placeOf(refOf(node))} of ${count(pods.length, 'pod')}`,
    edits: [cordoning(node, true)],
    diff: pods.map((pod) => ({ path: placeOf(refOf(pod)), before: `on ${node.metadata.name}`, after: 'evicted' })),
    impact: ['The node stays cordoned until you uncordon it.'],
    warnings,
    scopes,
    replacedBy: roots.filter(rolloutObjectOf).map(({ ref }) => ref),
    evictsFrom: pods.map((pod) => controllerOf(pod)?.uid ?? ''),
  };
}

/** Evicts the pods of the previewed controllers, for as long as their budgets take. Says what would not go. */
async function evictAll(
  cluster: Cluster,
  node: string,
  owners: readonly string[],
  patienceMs: number,
): Promise<string> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const refusals: Array<{ status: number; text: string }> = [];
    for (const pod of await movablePods(cluster, node)) {
      if (pod.metadata.deletionTimestamp || !owners.includes(controllerOf(pod)?.uid ?? '')) continue;
      await evict(cluster, deleting(KINDS.Pod, pod)).catch((error) => {
        if (![404, 409].includes(error.status))
          refusals.push({ status: error.status, text: `${placeOf(refOf(pod))}: ${error.reason ?? error.message}` });
      });
    }
    const [first] = refusals;
    if (!first || Date.now() > deadline || !refusals.some(({ status }) => status === 429))
      return first ? ` Not evicted: ${first.text}` : '';
    await sleep(RETRY_MS);
  }
}

async function checkEmpty(cluster: Cluster, node: string, { signal }: Caller): Promise<Check> {
  const left = await movablePods(cluster, node, signal);
  const staying = left.find(({ metadata }) => !metadata.deletionTimestamp);
  if (staying) {
    const why = 'its disruption budget did not let it go, or it came after the preview';
    return {
      outcome: 'failed',
      evidence: `${placeOf(refOf(staying))} is still on the node: ${why}. The node stays cordoned.`,
    };
  }
  return left.length > 0
    ? { outcome: 'waiting', evidence: `${count(left.length, 'pod')} still stopping.` }
    : { outcome: 'met', evidence: `Only daemons are left on ${node}.` };
}

export function drain(kubernetes: Kubernetes): Operation {
  const contract = editContract(kubernetes, { tier: 'B', traits: ['node'], undoable: false, intend: intendDrain });
  const nodeIn = ({ edits }: Change): string => edits[0]?.name ?? '';
  return defineWrite<typeof input, Change>({
    ...declared('drain', 'Cordon a node and evict its pods, within their disruption budgets.'),
    contract: {
      ...contract,
      async act(change, caller) {
        const cordoned = await contract.act(change, caller);
        if (cordoned.outcome !== 'done') return cordoned;
        const left = await evictAll(
          await kubernetes.cluster(),
          nodeIn(change),
          change.evictsFrom ?? [],
          kubernetes.drainMs,
        );
        return { outcome: 'done', detail: cordoned.detail + left };
      },
      verify: async (change, caller, made) =>
        worstOf([
          await checkEmpty(await kubernetes.cluster(), nodeIn(change), caller),
          await contract.verify(change, caller, made),
        ]),
    },
  });
}
