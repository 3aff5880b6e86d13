import { type Call, ExaError, listOf } from '@exaops/core';
import { type Indicator, indicatorOf, measureBudget, selector } from '@exaops/tools-metrics';
import { z } from 'zod';
import { existingDb } from '../database.ts';
import { STATUSES, worstFirst } from '../drift/judge.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { meant } from '../registry/models.ts';
import { type Counter, METRIC_FAMILIES, type MetricFamily } from '../serving/metric-families.ts';
import { type Query, wholeQuery } from '../whole-query.ts';
import type { SloTables } from './tables.ts';

export const targetsSchema = z.object({
  availability: z.number().optional(),
  latency: z.object({ seconds: z.number(), target: z.number() }).optional(),
  windowDays: z.int(),
  /** Its name in the metrics, if that is not the model's. */
  servedAs: z.string().optional(),
});
export type Targets = z.infer<typeof targetsSchema> & { model: string };

export const objectiveSchema = z.object({
  model: z.string(),
  kind: z.enum(['availability', 'latency']),
  target: z.number(),
  thresholdSeconds: z.number().optional(),
  windowDays: z.int(),
  status: z.enum(STATUSES),
  /** The share of good requests, in as much of the window as Prometheus has. */
  level: z.number().optional(),
  requests: z.number().optional(),
  budgetLeft: z.number().optional(),
  /** Over the last hour. At 1, the budget lasts exactly its window. */
  burnRate: z.number().optional(),
  title: z.string().optional(),
  reason: z.string(),
  remedy: z.string().optional(),
  evidence: z.array(z.string()).default([]),
});
export type Objective = z.input<typeof objectiveSchema>;

type Goal = Pick<Objective, 'model' | 'kind' | 'target' | 'thresholdSeconds' | 'windowDays'>;

interface Serving {
  family: MetricFamily;
  labels: Record<string, string>;
}

/** 99.95% must not read as 100%. */
export const exactPercent = (share: number): string => `${Math.floor(share * 1e6 + 1e-6) / 1e4}%`;

const noData = (message: string, remedy: string): ExaError => new ExaError({ code: 'not_found', message, remedy });

export async function listTargets(mlops: Mlops, tenant: string): Promise<Targets[]> {
  const db = await existingDb<SloTables>(mlops);
  const rows = await db
    ?.selectFrom('exa_ml_objectives')
    .selectAll()
    .where('tenant', '=', tenant)
    .orderBy('model')
    .execute();
  return (rows ?? []).map(({ model, targets }) => ({ model, ...JSON.parse(targets) }));
}

/** The first kind of server that counts the model. A second, such as Knative before MLServer, counts the same requests. */
async function servingOf(query: Query, name: string): Promise<Serving> {
  for (const family of METRIC_FAMILIES) {
    const { modelLabel, succeeded, failed, variant } = family;
    const series = await query(`count by (${modelLabel}) (${succeeded.metric} or ${failed.metric})`, { keep: 30 });
    const names = series.map(({ labels }) => labels[modelLabel] ?? '');
    const found = meant(variant.holds === 'revision' ? `${name}-predictor` : name, names);
    if (found) return { family, labels: { [modelLabel]: found } };
  }
  throw noData(
    `Prometheus has no current request metrics of ${name}.`,
    'Have it scrape the model server. If that knows the model by another name, set it with --served-as.',
  );
}

function availabilityOf({ family: { succeeded, failed }, labels }: Serving): Indicator {
  const series = (counter: Counter): string => selector(counter.metric, labels, counter.labels ?? {});
  // Each counter appears with its first request.
  const events = (counter: Counter, window: string): string =>
    `(sum(increase(${series(counter)}[${window}])) or vector(0))`;
  return {
    witness: `${series(succeeded)} or ${series(failed)}`,
    bad: (window) => events(failed, window),
    all: (window) => `(${events(succeeded, window)} + ${events(failed, window)})`,
  };
}

async function latencyOf(query: Query, { family, labels }: Serving, goal: Goal): Promise<Indicator> {
  const { thresholdSeconds = 0 } = goal;
  const metric = family.histogram;
  const buckets = metric ? await query(`count by (le) (${selector(`${metric}_bucket`, labels)})`) : [];
  const bounds = buckets.map((each) => Number(each.labels.le)).filter(Number.isFinite);
  if (!metric || bounds.length === 0)
    throw noData(`Prometheus has no histogram of request times from ${family.server}.`, 'Set only its availability.');
  if (!bounds.includes(thresholdSeconds)) {
    const choices = bounds.sort((a, b) => a - b).map((bound) => `${bound}s`);
    throw noData(`The histogram has no bucket at ${thresholdSeconds}s.`, `Set --latency to ${listOf(choices, 'or')}.`);
  }
  return indicatorOf({ ...goal, type: 'latency', name: goal.model, metric, labels, thresholdSeconds });
}

async function judge(query: Query, goal: Goal, servedAs: string | undefined): Promise<Objective> {
  const { model, kind, target, windowDays } = goal;
  const serving = await servingOf(query, servedAs ?? model);
  const indicator = kind === 'latency' ? await latencyOf(query, serving, goal) : availabilityOf(serving);
  const read = async (promql: string): Promise<number> => (await query(promql, { keep: 60 }))[0]?.value ?? 0;
  const window = `${windowDays}d`;
  const [bad, all, { rates, left, hoursSeen, alarm }] = await Promise.all([
    read(indicator.bad(window)),
    read(indicator.all(window)),
    measureBudget(query, indicator, { name: `for the ${kind} of ${model}`, target, windowDays }),
  ]);
  if (!(all >= 1)) throw noData(`It had no requests in the last ${window}.`, 'Check that it is in use.');

  const level = Math.min(1, Math.max(0, 1 - bad / all));
  const measured = { ...goal, level, requests: Math.round(all), budgetLeft: left, burnRate: rates['1h'] };
  if (alarm) {
    const { severity, title, cause, advice, evidence } = alarm;
    const status = severity === 'critical' ? 'critical' : 'warning';
    return { ...measured, status, title, reason: cause, remedy: advice, evidence };
  }
  const reason = `${exactPercent(level)} of ${measured.requests} requests were good, in about ${hoursSeen}h of history.`;
  if (level >= target) return { ...measured, status: 'ok', reason };
  // The budget is for a whole window, so a short history or a few failures can miss the target and not spend it.
  const remedy =
    'It is below its target so far, but there is too little history to judge its budget. Look again later.';
  return { ...measured, status: 'unknown', reason, remedy };
}

/** Worst first. What cannot be measured is `unknown`. */
export async function judgeObjectives(
  mlops: Mlops,
  all: Targets[],
  { signal }: Pick<Call, 'signal'>,
): Promise<Objective[]> {
  const query = wholeQuery(mlops, signal);
  const judged = all.flatMap(({ model, availability, latency, windowDays, servedAs }) => {
    const goals: Goal[] = [];
    if (availability) goals.push({ model, windowDays, kind: 'availability', target: availability });
    if (latency)
      goals.push({ model, windowDays, kind: 'latency', target: latency.target, thresholdSeconds: latency.seconds });
    return goals.map(async (goal): Promise<Objective> => {
      const gaps: Gaps = [];
      const objective = await judge(query, goal, servedAs).catch(noting(gaps));
      return objective ?? { ...goal, status: 'unknown', ...(gaps[0] as Gaps[number]) };
    });
  });
  return (await Promise.all(judged)).sort(worstFirst);
}
