import type { Health } from '@exaops/views/spec';
import type { Output } from '../api/client.ts';
import type { Finding, Resource } from '../api/types.ts';
import { isUnwell, rankOf } from '../widgets/health.tsx';

type Whole = Output<'k8s_graph'>;
export type Graph = Pick<Whole, 'resource' | 'needs' | 'blastRadius'> & Partial<Whole>;
export type Side = 'needs' | 'blastRadius';

export interface Member {
  id: string;
  resource: Resource;
  status: string | undefined;
  health: Health | undefined;
  /** Of a workload's last rollout. */
  risk: Whole['risk'];
  isMissing: boolean;
  findings: Finding[];
}

/** One object, or many of a kind that are folded into one. */
export interface Box {
  id: string;
  side: Side | 'centre';
  members: [Member, ...Member[]];
  /** The box one step nearer the centre, and how the two are related. */
  parent?: Box;
  relation?: string;
}

/** Reads as "from RELATION to". */
export interface Arrow {
  from: string;
  to: string;
  relation: string;
  /** Whether a failure of the centre travels along it. */
  isBlast: boolean;
}

export interface Picture {
  centre: Box;
  boxes: Box[];
  arrows: Arrow[];
}

/** More alike neighbours than this are folded, all but the worst few that are unwell. */
const ALIKE = 4;
const UNWELL_SHOWN = 3;

export const idOf = ({ kind, namespace = '', name }: Resource): string => `${kind}/${namespace}/${name}`;

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** The boxes and arrows of a graph. What hangs from the members of a fold hangs from the fold, and is folded in turn. */
export function pictureOf(graph: Graph, findings: readonly Finding[] = []): Picture {
  const about = findings.flatMap((finding) =>
    [...new Set([finding.resource, ...finding.affects].map(idOf))].map((id) => ({ id, finding })),
  );
  const found = grouped(about, ({ id }) => id);

  function memberOf(
    seen: Pick<Graph['needs']['reached'][number], 'resource' | 'status' | 'health' | 'risk' | 'isMissing'>,
  ): Member {
    const id = idOf(seen.resource);
    const own = (found.get(id) ?? []).map(({ finding }) => finding);
    const { resource, status, risk, isMissing = false } = seen;
    // What is missing may be optional, so it is no more than a warning.
    const [health] = [
      isMissing ? ('warning' as const) : seen.health,
      ...own.map(({ severity }) => severity).filter(isUnwell),
    ]
      .filter((each) => each !== undefined)
      .sort((a, b) => rankOf(a) - rankOf(b));
    return { id, resource, status: isMissing ? 'Does not exist' : status, health, risk, isMissing, findings: own };
  }

  const centre: Box = { id: idOf(graph.resource), side: 'centre', members: [memberOf(graph)] };
  const boxOf = new Map([[centre.id, centre]]);
  const links = [...(graph.links ?? [])];

  for (const side of ['blastRadius', 'needs'] as const) {
    for (const level of grouped(graph[side].reached, ({ distance }) => `${distance}`).values()) {
      for (const { resource, via, relation } of level)
        links.push(side === 'needs' ? { from: via, relation, to: resource } : { from: resource, relation, to: via });
      // In a cycle an object is on both sides, and is drawn once.
      const fresh = level.filter(({ resource }) => !boxOf.has(idOf(resource)));
      const alike = grouped(
        fresh,
        ({ via, relation, resource }) => `${boxOf.get(idOf(via))?.id} ${relation} ${resource.kind}`,
      );
      for (const [key, reached] of alike) {
        const { via = graph.resource, relation } = reached[0] ?? {};
        const place = { side, relation, parent: boxOf.get(idOf(via)) ?? centre };
        const members = reached.map(memberOf).sort((a, b) => rankOf(a.health) - rankOf(b.health));
        const unwell = members.filter(({ health }) => isUnwell(health)).length;
        const isFew = members.length <= ALIKE && place.parent.members.length === 1;
        const alone = members.splice(0, isFew ? ALIKE : Math.min(unwell, UNWELL_SHOWN));
        for (const member of alone) boxOf.set(member.id, { ...place, id: member.id, members: [member] });
        const fold: Box = {
          ...place,
          id: members.length === 1 ? `${members[0]?.id}` : `${side} ${key}`,
          members: members as Box['members'],
        };
        for (const { id } of members) boxOf.set(id, fold);
      }
    }
  }

  const arrows = new Map<string, Arrow>();
  for (const link of links) {
    const [from, to] = [boxOf.get(idOf(link.from)), boxOf.get(idOf(link.to))];
    if (!from || !to || from === to) continue;
    const isBlast = from.side === 'blastRadius' && to.side !== 'needs';
    arrows.set(`${from.id}\n${to.id}`, { from: from.id, to: to.id, relation: link.relation, isBlast });
  }
  return { centre, boxes: [...new Set(boxOf.values())], arrows: [...arrows.values()] };
}
