import { defineRead, groupBy, type Operation, type ResourceRef, resourceRefSchema, type Style } from '@exaops/core';
import { z } from 'zod';
import { rolloutScorer, scoreSchema } from '../changes/rollout-scorer.ts';
import { NAMESPACE_FLAG, namespaceField, resourceField } from '../fields.ts';
import { GRAPH_KINDS } from '../graph/edges.ts';
import { buildGraph, pairOf, type Reach, reachSchema } from '../graph/graph.ts';
import { healthOf, healthSchema } from '../graph/health.ts';
import { KINDS, knownKind } from '../kinds.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { type KubeObject, keyOf, nameOf, placeOf } from '../objects.ts';
import { Look } from '../scan/look.ts';
import { allowingCache, cacheOf } from '../watch/cache.ts';
import { Gaps } from './gaps.ts';
import { extent, leftOut, limitField, report } from './rows.ts';
import { subjectOf } from './subject.ts';
import { summaryOf } from './summary.ts';

/** Absent for what was not read. */
const standingSchema = z.object({
  status: z.string().optional(),
  health: healthSchema.optional(),
  /** Of a workload's last rollout, if that was asked for. */
  risk: scoreSchema.optional(),
});

type Standing = z.infer<typeof standingSchema>;

const sideSchema = z.object({
  /** Nearest first. */
  reached: z.array(reachSchema.extend({ ...standingSchema.shape, isMissing: z.boolean().optional() })),
  total: z.int(),
});

type Side = z.infer<typeof sideSchema>;

const KINDS_READ = [...GRAPH_KINDS, 'ConfigMap', 'Secret'] as const;
const HISTORY_KINDS = ['ControllerRevision', 'Event'] as const;

const riskOf = ({ risk }: Standing): string => (risk ? `, last rollout's risk ${risk.score}` : '');

function presentSide(root: ResourceRef, { reached, total }: Side, isNeeds: boolean, style: Style): string {
  const below = groupBy(reached, ({ via }) => keyOf(via));
  const linesUnder = (parent: ResourceRef): string[] =>
    (below.get(keyOf(parent)) ?? []).flatMap(({ resource, relation, distance, status, risk, isMissing }) => {
      const name = resource.namespace === root.namespace ? nameOf(resource) : placeOf(resource);
      const note = isMissing
        ? style.bad(' (does not exist)')
        : status
          ? style.dim(` (${status}${riskOf({ risk })})`)
          : '';
      const text = isNeeds ? `${relation} ${name}` : `${name} ${relation} ${nameOf(parent)}`;
      return [`${'  '.repeat(distance)}${text}${note}`, ...linesUnder(resource)];
    });
  const lines = total > 0 ? linesUnder(root) : ['  Nothing that is known.'];
  const title = isNeeds ? `What ${placeOf(root)} needs` : 'What would feel it if it failed';
  return [style.strong(title), ...lines].join('\n') + leftOut(reached.length, total, style);
}

export const graph = (kubernetes: Kubernetes): Operation =>
  defineRead({
    name: 'k8s_graph',
    description: 'Show what an object depends on, and its blast radius: what depends on it.',
    input: z.object({
      resource: resourceField('The object, as KIND/NAME.'),
      namespace: namespaceField,
      limit: limitField(40),
      risk: z.boolean().default(false).describe("Also score each workload's last rollout."),
    }),
    output: z.object({
      resource: resourceRefSchema,
      ...standingSchema.shape,
      /** The one namespace that was read, if not all were. */
      namespace: z.string().optional(),
      needs: sideSchema,
      blastRadius: sideSchema,
      /** The other edges among these objects, besides the one by which each was first reached. */
      links: z.array(z.object({ from: resourceRefSchema, relation: z.string(), to: resourceRefSchema })),
      degraded: extent.degraded,
    }),
    cli: { words: ['k8s', 'graph'], args: ['resource'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/k8s/graph' },
    async run(input, { signal }) {
      const source = await kubernetes.source();
      const warm = cacheOf(kubernetes.followed, input.namespace) && allowingCache(signal);
      // Nodes add no edge, only their own status, so it is no gap if they cannot be read.
      const history = input.risk ? HISTORY_KINDS : [];
      const kinds = [...KINDS_READ, ...history, 'Node'] as const;
      const { root, state, namespace } = await subjectOf(source, input, { kinds, signal, warm });
      const look = new Look(state, source.now());
      const gaps = new Gaps();
      gaps.require('graph', state, KINDS_READ);
      gaps.require('risk', state, history);
      const whole = buildGraph(look);
      const scoreOf = input.risk ? rolloutScorer(look, whole) : undefined;
      const standingOf = (object: KubeObject): Standing => ({
        status: summaryOf(object, source.now()),
        health: healthOf(object, look),
        risk: scoreOf?.(object),
      });
      const own = root.object && standingOf(root.object);
      const described = (reach: Reach): Side['reached'][number] => {
        const { namespace: where, name } = reach.resource;
        // An owner is named without its group, so it may only share the name of a known kind.
        const kind = reach.relation === 'is owned by' ? undefined : knownKind(reach.resource);
        const isRead = kind && state.knows(kind) && KINDS[kind].namespaced === Boolean(where);
        const found = isRead ? look.ifKnown(() => [look.get(kind, where, name)]) : undefined;
        if (!found) return reach;
        return found[0] ? { ...reach, ...standingOf(found[0]) } : { ...reach, isMissing: true };
      };
      const sideOf = (all: Reach[]): Side => ({ reached: all.slice(0, input.limit).map(described), total: all.length });
      const [needs, blastRadius] = [sideOf(whole.dependenciesOf(root.ref)), sideOf(whole.blastRadius(root.ref))];
      const walked = new Set([
        ...needs.reached.map(({ via, resource }) => pairOf({ from: via, to: resource })),
        ...blastRadius.reached.map(({ via, resource }) => pairOf({ from: resource, to: via })),
      ]);
      const shown = [root.ref, ...[...needs.reached, ...blastRadius.reached].map(({ resource }) => resource)];
      return {
        resource: root.ref,
        ...own,
        namespace,
        needs,
        blastRadius,
        links: whole
          .edgesAmong(shown)
          .filter((edge) => !walked.has(pairOf(edge)))
          .slice(0, input.limit),
        degraded: gaps.degraded,
      };
    },
    present: ({ resource, risk, namespace, needs, blastRadius, degraded }, style) =>
      report(
        [
          presentSide(resource, needs, true, style),
          presentSide(resource, blastRadius, false, style),
          risk && `The risk of its last rollout is ${risk.score} of 100: ${risk.level}.`,
          namespace && style.dim(`Only namespace ${namespace} was read, so callers in others are not shown.`),
        ],
        degraded,
        style,
      ),
  });
