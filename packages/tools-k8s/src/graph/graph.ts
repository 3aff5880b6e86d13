import { type ResourceRef, resourceRefSchema } from '@exaops/core';
import { z } from 'zod';
import { keyOf } from '../objects.ts';
import type { Look } from '../scan/look.ts';
import { type Edge, edgesIn } from './edges.ts';

/** An object that a walk came to, and the edge by which it first did. */
export const reachSchema = z.object({
  resource: resourceRefSchema,
  distance: z.int(),
  relation: z.string(),
  /** The edge's other end, one step nearer the start. */
  via: resourceRefSchema,
});

export type Reach = z.infer<typeof reachSchema>;

export interface Graph {
  /** What an object needs, nearest first. */
  dependenciesOf(ref: ResourceRef): Reach[];
  /** What would feel it if the object failed, nearest first. */
  blastRadius(ref: ResourceRef): Reach[];
  /** The edges that join these objects, one for each pair and direction. */
  edgesAmong(refs: readonly ResourceRef[]): Edge[];
}

export const pairOf = ({ from, to }: Pick<Edge, 'from' | 'to'>): string => `${keyOf(from)} ${keyOf(to)}`;

/** The graph of what was read: load `GRAPH_KINDS` first. */
export function buildGraph(look: Look): Graph {
  const edges = { from: new Map<string, Edge[]>(), to: new Map<string, Edge[]>() };
  for (const edge of edgesIn(look)) {
    for (const end of ['from', 'to'] as const) {
      const key = keyOf(edge[end]);
      if (!edges[end].get(key)?.push(edge)) edges[end].set(key, [edge]);
    }
  }

  function walk(start: ResourceRef, near: 'from' | 'to', far: 'from' | 'to'): Reach[] {
    const reached = new Map<string, Reach>([
      [keyOf(start), { resource: start, distance: 0, relation: '', via: start }],
    ]);
    // A Map's iterator also visits what is added meanwhile, which makes it the queue.
    for (const [key, { resource: via, distance }] of reached) {
      for (const { relation, [far]: resource } of edges[near].get(key) ?? []) {
        if (!reached.has(keyOf(resource)))
          reached.set(keyOf(resource), { resource, distance: distance + 1, relation, via });
      }
    }
    return [...reached.values()].slice(1);
  }

  function edgesAmong(refs: readonly ResourceRef[]): Edge[] {
    const keys = new Set(refs.map(keyOf));
    const inside = [...keys].flatMap((key) => edges.from.get(key) ?? []).filter(({ to }) => keys.has(keyOf(to)));
    return [...new Map(inside.map((edge) => [pairOf(edge), edge])).values()];
  }

  return {
    dependenciesOf: (ref) => walk(ref, 'from', 'to'),
    blastRadius: (ref) => walk(ref, 'to', 'from'),
    edgesAmong,
  };
}
