import { count, defineRead, degradedSchema, groupBy, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import { KINDS } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';
import type { ObjectOf, Pod } from '../objects.ts';
import { isActive, isReady, phaseOf } from '../state/pods.ts';
import { allowingCache, cacheOf } from '../watch/cache.ts';
import { amountText } from './capacity/amounts.ts';
import { allocatableOn, requestedBy, stateOf } from './capacity/node-loss.ts';
import { holdsRoom } from './capacity/pods.ts';
import { Gaps } from './gaps.ts';
import { report, sumOf } from './rows.ts';

type Node = ObjectOf['Node'];

const tallySchema = z.object({
  total: z.int(),
  ready: z.int(),
  /** The states of the rest, the commonest first. */
  others: z.array(z.object({ state: z.string(), count: z.int() })),
});
type Tally = z.infer<typeof tallySchema>;

/** Cores, bytes or a count. */
const roomSchema = z.object({ allocatable: z.number(), requested: z.number() });

/** What is absent could not be read, and is in `degraded`. */
const output = z.object({
  nodes: tallySchema.optional(),
  /** Those that are meant to be running. */
  pods: tallySchema.optional(),
  /** Of the nodes that are up. */
  room: z.object({ cpu: roomSchema, memory: roomSchema, pods: roomSchema }).optional(),
  /** Whether it came from the monitor's cache, and so cost the cluster nothing. */
  isCached: z.boolean(),
  degraded: z.array(degradedSchema),
});

function tallyOf(states: readonly string[]): Tally {
  const all = [...groupBy(states, (state) => state)].map(([state, { length }]) => ({ state, count: length }));
  const others = all.filter(({ state }) => state !== 'Ready').sort((a, b) => b.count - a.count);
  return { total: states.length, ready: states.length - sumOf(others, (each) => each.count), others };
}

/** kubectl calls a pod that fails its readiness probe `Running`. */
const podState = (pod: Pod): string => (isReady(pod) ? 'Ready' : phaseOf(pod).replace(/^Running$/, 'NotReady'));

function roomOn(nodes: readonly Node[], pods: readonly Pod[]): z.infer<typeof output>['room'] {
  const up = nodes.filter((node) => stateOf(node) !== 'NotReady');
  const names = new Set(up.map(({ metadata }) => metadata.name));
  const placed = pods.filter((pod) => holdsRoom(pod) && names.has(pod.spec?.nodeName ?? ''));
  const of = (resource: string): z.infer<typeof roomSchema> => ({
    allocatable: sumOf(up, (node) => allocatableOn(node, resource)),
    requested: requestedBy(placed, resource),
  });
  return up.length > 0 ? { cpu: of('cpu'), memory: of('memory'), pods: of('pods') } : undefined;
}

function presentTally(noun: string, { total, ready, others }: Tally): string {
  const rest = others.length > 0 ? `: ${listOf(others.map((each) => `${each.count} ${each.state}`))}` : '';
  return `${ready} of ${count(total, noun)} ready${rest && `. The rest${rest}`}.`;
}

export const health = (kubernetes: Kubernetes): Operation =>
  defineRead({
    name: 'k8s_health',
    description: 'Count the nodes and pods that are ready, and total what is requested of the cluster.',
    input: z.object({}),
    output,
    cli: { words: ['k8s', 'health'] },
    http: { method: 'GET', path: '/k8s/health' },
    async run(_input, call) {
      const gaps = new Gaps();
      const source = await kubernetes.source();
      // With no selector, a server answers from the monitor's cache.
      const options = { signal: allowingCache(call.signal) };
      const [nodes, pods] = await Promise.all([
        gaps.list('nodes', source, KINDS.Node, options) as Promise<Node[] | undefined>,
        gaps.list('pods', source, KINDS.Pod, options) as Promise<Pod[] | undefined>,
      ]);
      if (pods && source.namespaces) {
        const message = `Only the pods in the dump count, which covers ${count(source.namespaces.size, 'namespace')}.`;
        gaps.add('pods', { message, remedy: 'The cluster may have more.' });
      }
      return {
        nodes: nodes && tallyOf(nodes.map(stateOf)),
        pods: pods && tallyOf(pods.filter(isActive).map(podState)),
        room: nodes && pods && roomOn(nodes, pods),
        isCached: Boolean(cacheOf(kubernetes.followed)),
        degraded: gaps.degraded,
      };
    },
    present({ nodes, pods, room, degraded }, style) {
      const requested = (resource: 'cpu' | 'memory'): string =>
        amountText(resource, room?.[resource].requested, room?.[resource].allocatable);
      const lines = [
        nodes && presentTally('node', nodes),
        pods && presentTally('pod', pods),
        room && `Requested: ${requested('cpu')} CPU and ${requested('memory')} of memory.`,
      ];
      return report([lines.filter(Boolean).join('\n')], degraded, style);
    },
  });
