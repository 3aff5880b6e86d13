import {
  type Call,
  type Degraded,
  defineRead,
  degradedSchema,
  ExaError,
  type Finding,
  findingSchema,
  type Operation,
  resourceRefSchema,
} from '@exaops/core';
import type { MetricScan } from '@exaops/tools-metrics';
import { z } from 'zod';
import { CHANGE_KINDS } from '../changes/changes.ts';
import { rankedChangeSchema } from '../changes/rank-changes.ts';
import { behindOf, suspectChanges } from '../changes/suspects.ts';
import { NAMESPACE_FLAG, namespaceField, resourceField } from '../fields.ts';
import { GRAPH_KINDS } from '../graph/edges.ts';
import { buildGraph, reachSchema } from '../graph/graph.ts';
import { healthOfShare, rowHealthOf, rowHealthSchema } from '../graph/health.ts';
import type { Kubernetes } from '../kubernetes.ts';
import { keyOf, nameOf, type Pod } from '../objects.ts';
import { findingOf, worstFirst } from '../scan/finding-of.ts';
import type { Case } from '../scan/fold.ts';
import { createJudge } from '../scan/judge.ts';
import { Look } from '../scan/look.ts';
import { casesOf, metricsFor } from '../scan/metric-signals.ts';
import { kindsFor, SCANNERS } from '../scanners/index.ts';
import type { Source } from '../source.ts';
import { isReady } from '../state/pods.ts';
import { rolloutOf } from '../state/rollout.ts';
import { podsBehind } from '../state/services.ts';
import { podsOf, rolloutObjectOf, type Workload } from '../state/workloads.ts';
import { allowingCache, cacheOf } from '../watch/cache.ts';
import { faultsAround } from './faults-around.ts';
import { presentWhy } from './present-why.ts';
import { logSchema, tellingPod } from './read-log.ts';
import { type Subject, subjectOf } from './subject.ts';
import { summaryOf } from './summary.ts';
import { tellingLog } from './telling-log.ts';

const resultSchema = z.object({
  cluster: z.string(),
  at: z.string(),
  /** What was asked about. For a pod, that is its workload. */
  resource: resourceRefSchema,
  status: z.string(),
  /** Only where `status` counts what is ready. */
  health: rowHealthSchema.optional(),
  /**
   * Its own faults and those that it is a symptom of, then those of what serves, scales or guards it.
   * One that is too young for a scan has the severity `info`.
   */
  findings: z.array(findingSchema),
  /** The faults of what it depends on, which nothing ties to it. */
  upstream: z.array(findingSchema),
  /** The pods that are not ready, the first few of them. */
  pods: z.array(z.object({ name: z.string(), status: z.string(), health: rowHealthSchema.optional() })),
  log: logSchema.optional(),
  /** The likeliest to matter first. */
  changes: z.array(rankedChangeSchema),
  affects: z.array(reachSchema.extend({ readyPods: z.int().optional() })),
  degraded: z.array(degradedSchema),
});

export type WhyResult = z.infer<typeof resultSchema>;

const FAULT_SCANNERS = SCANNERS.filter(({ category }) => category !== 'security');
const MAX_CHANGES = 8;
const MAX_AFFECTED = 200;

/** A backend that is scaled to zero is no fault, and is still why nothing answers. */
function statusOf(root: Workload, workloads: readonly Workload[], pods: readonly Pod[], now: number): string {
  const own =
    (root.object && summaryOf(root.object, now)) ||
    (pods.length > 0 ? `${pods.filter(isReady).length} of ${pods.length} pods are ready` : '');
  const idle = workloads.filter((workload) => {
    const object = rolloutObjectOf(workload);
    return workload.uid !== root.uid && object && object.kind !== 'DaemonSet' && rolloutOf(object).desired === 0;
  });
  return [own, ...idle.map(({ ref }) => `Its backend ${nameOf(ref)} is scaled to zero`)].filter(Boolean).join('. ');
}

async function explain(source: Source, subject: Subject, metrics: MetricScan, call: Call): Promise<WhyResult> {
  const { root, state, namespace, asked } = subject;
  const now = source.now();
  const look = new Look(state, now);
  const graph = buildGraph(new Look(state, now));
  const dependencies = graph.dependenciesOf(root.ref);
  const { keys: behind, workloads, chief } = behindOf(root, dependencies, look);
  const needed = new Set(dependencies.map(({ resource }) => keyOf(resource)));

  const judgement = createJudge(FAULT_SCANNERS, state, { namespace })(now);
  const cases = casesOf(judgement.seen, metrics, state, call);
  const touches =
    (keys: Set<string>) =>
    ({ cause, symptoms }: Case) =>
      [cause, ...symptoms].some(({ subject: { ref } }) => keys.has(keyOf(ref)));
  const own = cases.filter(touches(behind));
  const findingsOf = async (chosen: Case[]): Promise<Finding[]> =>
    (await Promise.all(chosen.map((each) => findingOf(each, { state, source, call })))).sort(worstFirst);
  const others = cases.filter((each) => !own.includes(each));
  const around = faultsAround(root, workloads, others, graph, look);
  const findings = [...(await findingsOf(own)), ...(await findingsOf(around))];

  const pods = workloads.flatMap((workload) => look.ifKnown(() => podsOf(workload, look)) ?? []);
  const unready = pods.filter((pod) => !isReady(pod) && pod.status?.phase !== 'Succeeded');
  const cited = pods.find(({ metadata }) =>
    findings[0]?.evidence.some(({ resource }) => resource.name === metadata.name),
  );
  const gaps: Degraded[] = [];
  const log = await tellingLog(
    source,
    asked?.kind === 'Pod' ? (asked as Pod) : (cited ?? tellingPod(unready)),
    call.signal,
  ).catch((error) => {
    if (!ExaError.isInstance(error)) throw error;
    return void gaps.push({ scanner: 'logs', reason: error.message, remedy: error.remedy });
  });

  const onset = Date.parse(findings[0]?.since ?? '') || now;
  const changes = suspectChanges(chief, dependencies, onset, new Look(state, now)).slice(0, MAX_CHANGES);
  const affects = graph
    .blastRadius(root.ref)
    .slice(0, MAX_AFFECTED)
    .map((reach) => {
      const { kind, namespace: where, name } = reach.resource;
      const service = kind === 'Service' ? look.ifKnown(() => look.get(kind, where, name)) : undefined;
      return { ...reach, readyPods: service && look.ifKnown(() => podsBehind(service, look).filter(isReady).length) };
    });
  // Only the scanners that could have had something to say about it.
  const kinds = new Set([
    root.ref.kind,
    ...workloads.map(({ ref }) => ref.kind),
    ...(workloads.length > 0 ? ['Pod'] : []),
  ]);
  const relevant = new Set(
    FAULT_SCANNERS.filter(({ judges }) => judges.some((kind) => kinds.has(kind))).map(({ id }) => id),
  );
  const isRelevant = ({ scanner, missing }: Degraded): boolean =>
    relevant.has(scanner) && !UNRELATED.test(missing ?? '');
  return {
    cluster: source.target.label,
    at: new Date(now).toISOString(),
    resource: root.ref,
    status: statusOf(root, workloads, pods, now),
    health: root.object
      ? rowHealthOf(root.object)
      : pods.length > 0
        ? healthOfShare(pods.length - unready.length, pods.length)
        : undefined,
    findings,
    upstream: await findingsOf(
      others.filter((each) => !around.includes(each) && !each.isSettling && touches(needed)(each)).slice(0, 10),
    ),
    pods: unready
      .slice(0, 5)
      .map((pod) => ({ name: pod.metadata.name, status: summaryOf(pod, now), health: rowHealthOf(pod) })),
    log,
    changes,
    affects,
    degraded: [...judgement.degraded.filter(isRelevant), ...gaps, ...(findings.length === 0 ? metrics.degraded : [])],
  };
}

/** That other kinds of workload are unknown says nothing about this one. */
const UNRELATED = /^(statefulsets|daemonsets|jobs|cronjobs)$/;

export const why = (kubernetes: Kubernetes): Operation =>
  defineRead({
    name: 'why',
    description: "Explain an object's fault: the cause, the evidence, what changed and what it affects.",
    input: z.object({
      resource: resourceField('A workload, a pod, a Service, a node or any other object, as KIND/NAME.'),
      namespace: namespaceField,
    }),
    output: resultSchema,
    cli: { words: ['why'], args: ['resource'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/why' },
    async run(input, call) {
      const { signal } = call;
      const source = await kubernetes.source();
      call.report({ type: 'progress', message: `Looking at ${input.resource}.` });
      const warm = cacheOf(kubernetes.followed, input.namespace) && allowingCache(signal);
      const subject = await subjectOf(source, input, {
        kinds: [...kindsFor(FAULT_SCANNERS), ...GRAPH_KINDS, ...CHANGE_KINDS],
        signal,
        warm,
      });
      const metrics = await metricsFor(kubernetes, subject.namespace, { ...call, signal: warm ?? signal });
      return explain(source, subject, metrics, call);
    },
    present: presentWhy,
  });
