import { type Call, degradedSchema, type Finding, findingSchema, resourceRefSchema } from '@exaops/core';
import type { MetricScan } from '@exaops/tools-metrics';
import { z } from 'zod';
import type { Kubernetes } from '../kubernetes.ts';
import { keyOf } from '../objects.ts';
import type { Recent } from '../recent.ts';
import { loadState } from '../state/load-state.ts';
import { cacheFor } from '../watch/cache.ts';
import { type Builder, findingOf, postureOf, type Reporting, worstFirst } from './finding-of.ts';
import type { Case } from './fold.ts';
import { createJudge, type Judgement, type Seen } from './judge.ts';
import { casesOf, metricsFor, NO_METRICS } from './metric-signals.ts';
import { ALL_SCANNERS, planScan, type ScanPlan, type ScanRequest } from './scan-plan.ts';

export const scanResultSchema = z.object({
  cluster: z.string(),
  /** The namespace that was scanned, if not all were. */
  namespace: z.string().optional(),
  /** The categories that were asked for, if not all were. */
  category: z.string().optional(),
  /** For a dump, the time at which it was saved. */
  at: z.string(),
  /** While watching: how long ago the API server last vouched for the oldest of the data. */
  dataAgeSeconds: z.number().optional(),
  checked: z.object({ workloads: z.int(), pods: z.int(), models: z.int().optional(), scanners: z.array(z.string()) }),
  findings: z.array(findingSchema),
  degraded: z.array(degradedSchema),
  /** What is not healthy, and too young to be called a fault. */
  settling: z.array(resourceRefSchema),
});

export type ScanResult = z.infer<typeof scanResultSchema>;

/** In a scan of one namespace, a cluster-wide fault counts if it reaches that namespace. */
function reaches({ cause, symptoms }: Omit<Case, 'isSettling'>, namespace: string): boolean {
  const { ref } = cause.subject;
  if (ref.kind === 'Namespace') return ref.name === namespace;
  const refs = [
    ref,
    ...symptoms.map(({ subject }) => subject.ref),
    ...cause.observation.evidence.map(({ resource }) => resource),
  ];
  return refs.some((each) => each.namespace === namespace);
}

export interface Round extends Reporting {
  plan: ScanPlan;
  recent: Recent;
  judgement: Judgement;
  metrics: MetricScan;
}

/**
 * Kinds are read apart, so a pod may be seen a moment before its owner or after it. Its fault would be reported once
 * under a name that nobody knows. In a dump an absent owner was simply not saved.
 */
function unlessOwnerless(seen: Seen, state: Round['state']): Seen {
  const { ref, object } = seen.subject;
  const isOwnerless = !object && ref.kind === 'ReplicaSet' && state.knows('ReplicaSet');
  return isOwnerless ? { ...seen, observation: { ...seen.observation, isSettling: true } } : seen;
}

/** Folds one round of judging into a result. */
export async function resultOf(
  round: Round,
  build: Builder = { finding: findingOf, posture: postureOf },
): Promise<ScanResult> {
  const { plan, judgement, metrics, state, source, call } = round;
  const { namespace } = plan;
  const seen = 'watch' in source ? judgement.seen.map((each) => unlessOwnerless(each, state)) : judgement.seen;
  const cases = casesOf(seen, metrics, state, call).filter(
    (each) =>
      [each.cause, ...each.symptoms].some(({ scanner }) => plan.reports(scanner)) &&
      (!namespace || reaches(each, namespace)),
  );
  const findings: Finding[] = [];
  for (const each of cases) if (!each.isSettling) findings.push(await build.finding(each, round));
  const settling = new Map(
    cases.filter(({ isSettling }) => isSettling).map(({ cause: { subject } }) => [keyOf(subject.ref), subject.ref]),
  );
  round.recent.noteFindings(findings.sort(worstFirst));
  const weak = namespace
    ? judgement.posture.filter((cause) => reaches({ cause, symptoms: [] }, namespace))
    : judgement.posture;
  const posture = plan.reports({ category: 'security' }) ? await build.posture(weak, round) : [];
  const scanners = [...new Set(ALL_SCANNERS.filter(plan.reports).map(({ id }) => id))];
  return {
    cluster: source.target.label,
    namespace,
    at: new Date(source.now()).toISOString(),
    checked: { workloads: judgement.workloads, pods: state.knows('Pod') ? state.all('Pod').length : 0, scanners },
    findings: findings.concat(posture),
    degraded: [
      ...plan.degraded,
      ...[...judgement.degraded, ...metrics.degraded].filter(({ scanner }) => scanners.includes(scanner)),
    ],
    settling: [...settling].sort().map(([, ref]) => ref),
  };
}

export async function scanSource(kubernetes: Kubernetes, request: ScanRequest, call: Call): Promise<ScanResult> {
  const { signal } = call;
  const onProgress = (message: string): void => call.report({ type: 'progress', message });
  onProgress(`Reading ${call.target.label}.`);
  const source = await kubernetes.source();
  const plan = await planScan(kubernetes, request, signal);
  const { namespace, kinds, scanners } = plan;
  const cache = cacheFor(kubernetes.followed, signal, namespace);
  const measure = async (): Promise<MetricScan> =>
    plan.withMetrics ? metricsFor(kubernetes, namespace, call) : NO_METRICS;
  if (cache && !namespace) return { ...(await cache.resultFor(plan, await measure())), category: request.category };
  const [state, metrics] = await Promise.all([loadState(source, { kinds, namespace, signal, onProgress }), measure()]);
  const judgement = createJudge(scanners, state, { namespace })(source.now());
  return {
    ...(await resultOf({ recent: kubernetes.recent, plan, judgement, metrics, state, source, call })),
    category: request.category,
  };
}
