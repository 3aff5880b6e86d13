import { count, ExaError, groupBy, type Style, table } from '@exaops/core';
import { z } from 'zod';
import { KINDS } from '../../kinds.ts';
import type { ObjectOf, Pod } from '../../objects.ts';
import { listAll, type Source } from '../../source.ts';
import { allowingCache } from '../../watch/cache.ts';
import { some } from '../present-findings.ts';
import { sumOf } from '../rows.ts';
import { amountText } from './amounts.ts';
import { allocatableOn, lossOfLargest, NODE_STATES, requestedBy, stateOf } from './node-loss.ts';
import { holdsRoom, roomHolders } from './pods.ts';
import { type Survey, usageOf } from './usage.ts';

/** Cores, bytes or a count. What is absent is unknown. */
const amountsSchema = z.object({
  allocatable: z.number(),
  requested: z.number().optional(),
  used: z.number().optional(),
});
const RESOURCES = ['cpu', 'memory', 'pods'] as const;

export const nodesSchema = z.object({
  of: z.literal('nodes'),
  rows: z.array(
    z.object({
      name: z.string(),
      state: z.enum(NODE_STATES),
      cpu: amountsSchema,
      memory: amountsSchema,
      pods: amountsSchema,
    }),
  ),
  usageFrom: z.string().optional(),
  /** What no pod has requested, on the nodes that take pods. */
  headroom: z.object({ nodes: z.int(), cpu: z.number(), memory: z.number(), pods: z.int() }).optional(),
  /** The pods that would have to move if the largest node were lost, and those that would fit nowhere. */
  loss: z.object({ node: z.string(), moved: z.int(), stranded: z.array(z.string()) }).optional(),
});

type Nodes = z.infer<typeof nodesSchema>;

async function listNodes(source: Source, signal: AbortSignal): Promise<ObjectOf['Node'][]> {
  try {
    return (await listAll(source, KINDS.Node, { signal })) as ObjectOf['Node'][];
  } catch (error) {
    if (!ExaError.isInstance(error) || error.code !== 'forbidden') throw error;
    const remedy = 'Ask for that right, or look at pods, quotas or sizing with -n.';
    throw new ExaError({ code: 'forbidden', message: 'You may not list nodes.', remedy });
  }
}

export async function surveyNodes(survey: Survey): Promise<Nodes> {
  const { kubernetes, sort, gaps, signal } = survey;
  const source = await kubernetes.source();
  const nodes = await listNodes(source, allowingCache(signal));
  const [pods, usage] = await Promise.all([
    gaps.list('requests', source, KINDS.Pod, roomHolders(survey)) as Promise<Pod[] | undefined>,
    usageOf('nodes', survey),
  ]);
  if (pods && source.namespaces) {
    const message = `Only the pods in the dump count, which covers ${count(source.namespaces.size, 'namespace')}.`;
    gaps.add('requests', { message, remedy: 'If the cluster has more, there is less room than this.' });
  }
  const byNode = groupBy(pods?.filter(holdsRoom) ?? [], ({ spec }) => spec?.nodeName ?? '');
  const hosts = nodes.map((node) => ({ node, pods: byNode.get(node.metadata.name) ?? [] }));
  const rows = hosts.map(({ node, pods: own }): Nodes['rows'][number] => {
    const { name } = node.metadata;
    const amounts = (resource: (typeof RESOURCES)[number]): z.infer<typeof amountsSchema> => ({
      allocatable: allocatableOn(node, resource),
      requested: pods && requestedBy(own, resource),
      used: resource === 'pods' ? undefined : usage?.byPlace.get(`/${name}`)?.[resource],
    });
    return { name, state: stateOf(node), cpu: amounts('cpu'), memory: amounts('memory'), pods: amounts('pods') };
  });
  const fullness = (row: Nodes['rows'][number]): number => {
    const { allocatable, requested = 0, used = 0 } = sort === 'cpu' ? row.cpu : row.memory;
    return Math.max(requested, used) / allocatable || 0;
  };
  const open = rows.filter(({ state }) => state === 'Ready');
  const [cpu = 0, memory = 0, slots = 0] = RESOURCES.map((resource) =>
    sumOf(open, ({ [resource]: { allocatable, requested = 0 } }) => Math.max(0, allocatable - requested)),
  );
  const loss = pods && lossOfLargest(hosts);
  return {
    of: 'nodes',
    rows: rows.sort((a, b) => fullness(b) - fullness(a)),
    usageFrom: usage?.from,
    headroom: pods && { nodes: open.length, cpu, memory, pods: slots },
    loss: loss && { ...loss, stranded: loss.stranded.map(({ metadata }) => `${metadata.namespace}/${metadata.name}`) },
  };
}

export function presentNodes({ rows, usageFrom, headroom, loss }: Nodes, style: Style): string {
  const lines = [
    headroom &&
      `Unrequested on the ${count(headroom.nodes, 'node')} that can take pods: ${amountText('cpu', headroom.cpu)} CPU, ${amountText('memory', headroom.memory)} of memory and room for ${count(headroom.pods, 'pod')}.`,
    loss &&
      (loss.stranded.length === 0
        ? `The loss of the largest node, ${loss.node}, ${style.good('could be absorbed')}: the others have room for its ${count(loss.moved, 'pod')}.`
        : `The loss of the largest node, ${loss.node}, ${style.bad('could not be absorbed')}: ${loss.stranded.length} of its ${count(loss.moved, 'pod')} would fit nowhere (${some(loss.stranded, 3)}).`),
    usageFrom && style.dim(`Usage is from ${usageFrom}.`),
  ];
  const cells = rows.map((row) => [
    row.name,
    row.state,
    ...(['cpu', 'memory'] as const).flatMap((resource) => {
      const { allocatable, requested, used } = row[resource];
      return [
        amountText(resource, allocatable),
        ...[requested, used].map((part) => amountText(resource, part, allocatable)),
      ];
    }),
    `${row.pods.requested ?? '?'}/${row.pods.allocatable}`,
  ]);
  const header = ['NODE', 'STATE', 'CPU', 'CPU-REQUESTED', 'CPU-USED', 'MEMORY', 'MEM-REQUESTED', 'MEM-USED', 'PODS'];
  return [...lines.flatMap((line) => (line ? style.paragraph('', line) : [])), table(style, header, cells)].join('\n');
}
