import { count, defineRead, groupBy, listOf, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { type DriftStatus, driftStatuses } from '../drift/index.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, noting, withGaps } from '../partial.ts';
import { liveAlias, type RegisteredModel } from '../registry/models.ts';
import { createSurvey } from '../scan/scan-platform.ts';
import type { Survey } from '../scan/scanner.ts';
import { servingOf } from '../scanners/serving-survey.ts';
import { staleServing } from '../scanners/stale-serving.ts';
import type { Served } from '../serving/served.ts';
import { pendingApprovals } from '../site/index.ts';
import { recentRuns } from '../training/index.ts';
import { type Health, healthOf, healthSchema, loadHealth } from './health.ts';

const tally = z.record(z.string(), z.int());
const RECENT_RUNS = 20;

/** What is absent is not set up, or is in `gaps`. */
export const statusSchema = z.object({
  services: z.array(healthSchema),
  models: z.object({ registered: z.int(), live: z.int() }).optional(),
  served: tally,
  /** How many places serve another version than the registry names. */
  stale: z.int().optional(),
  drift: tally,
  runs: tally,
  approvals: z.int().optional(),
  gaps: gapsSchema,
});

export type Status = z.infer<typeof statusSchema>;

function tallyOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Record<string, number> {
  return Object.fromEntries([...groupBy(items, keyOf)].map(([key, group]) => [key, group.length]));
}

/** The cluster and Prometheus, if there are any. */
async function checkGround({ kubernetes, metrics }: Mlops, signal: AbortSignal): Promise<Health[]> {
  const [cluster, prometheus] = await Promise.all([
    kubernetes.isConfigured && !kubernetes.isDump ? kubernetes.target() : undefined,
    metrics.label(signal).catch(noting([])),
  ]);
  return Promise.all([
    ...(cluster
      ? [
          healthOf(
            {
              service: { name: 'Kubernetes', url: cluster.label },
              ask: async () => (await kubernetes.cluster()).version(signal),
            },
            signal,
          ),
        ]
      : []),
    ...(prometheus
      ? [
          healthOf(
            {
              service: { name: 'Prometheus', url: prometheus },
              ask: () => metrics.query('1', { signal }).then(() => undefined),
            },
            signal,
          ),
        ]
      : []),
  ]);
}

/** The status, with what it was counted from. */
interface Overview {
  status: Status;
  models: RegisteredModel[];
  served: Served[];
  drift: DriftStatus[];
}

export async function overviewOf(survey: Survey): Promise<Overview> {
  const { mlops, call } = survey;
  const { signal } = call;
  const gaps: Gaps = [];
  const hasRuns = mlops.prefect.isConfigured || mlops.dashboard.isConfigured;
  const [own, ground, models, { served }, drift, runs, approvals] = await Promise.all([
    survey.shared(loadHealth),
    checkGround(mlops, signal),
    mlops.mlflow.isConfigured ? survey.models().catch(noting(gaps)) : undefined,
    servingOf(survey, gaps),
    driftStatuses(mlops, survey).catch(noting(gaps)),
    hasRuns ? recentRuns(mlops, { limit: RECENT_RUNS }, signal).catch(noting(gaps)) : undefined,
    mlops.controlPlane.isConfigured ? pendingApprovals(mlops, signal).catch(noting(gaps)) : undefined,
  ]);
  const stale = models && staleServing.applies(mlops) ? await staleServing.scan(survey, []) : undefined;
  const services = [...own, ...ground];
  const all = new Map([...gaps, ...(drift?.gaps ?? []), ...(runs?.gaps ?? [])].map((gap) => [gap.reason, gap]));
  const counted: Status = {
    services,
    models: models && { registered: models.length, live: models.filter((model) => liveAlias(mlops, model)).length },
    served: tallyOf(served, ({ state }) => state),
    stale: stale?.length,
    drift: tallyOf(drift?.statuses ?? [], ({ status }) => status),
    runs: tallyOf(runs?.runs ?? [], ({ state }) => state.toLowerCase()),
    approvals: approvals?.length,
    gaps: [...all.values()].filter(({ reason }) => services.every(({ detail }) => detail !== reason)),
  };
  return { status: counted, models: models ?? [], served, drift: drift?.statuses ?? [] };
}

/** By heading. What has nothing to count is left out. */
export function summaryOf({ models, served, stale, drift, runs, approvals }: Status): Array<[string, string]> {
  const listed = (counts: Record<string, number>): string =>
    listOf(Object.entries(counts).map(([word, amount]) => `${amount} ${word}`));
  const lines = {
    Registry: models
      ? `${count(models.registered, 'model')}, ${models.live.toLocaleString('en')} with a live alias`
      : '',
    Serving: `${listed(served)}${stale ? `, of which ${stale} on another version than the registry names` : ''}`,
    Drift: listed(drift),
    'Last runs': listed(runs),
    Approvals: approvals === undefined ? '' : `${approvals} pending`,
  };
  return Object.entries(lines).filter(([, line]) => line);
}

export const status = (mlops: Mlops): Operation =>
  defineRead({
    name: 'status',
    description: "Show whether each of the platform's services answers, and sum up its models, drift and runs.",
    input: z.object({}),
    output: statusSchema,
    cli: { words: ['status'] },
    http: { method: 'GET', path: '/status' },
    run: async (_input, call) => (await overviewOf(createSurvey(mlops, call))).status,
    failed: ({ services }) => services.length === 0 || services.some((service) => service.status !== 'up'),
    present(output, style) {
      const { services, gaps } = output;
      const marks = { up: style.good, down: style.bad, unknown: style.warn };
      const rows = services.map(({ name, status: state, url, detail }) => [
        name,
        marks[state](state),
        url,
        state === 'up' ? (detail ?? '') : '',
      ]);
      const sections = [
        rows.length > 0
          ? table(style, ['SERVICE', 'STATUS', 'AT', ''], rows)
          : 'No service is set up. Start with MLFLOW_TRACKING_URI, PREFECT_API_URL or KUBECONFIG.',
        ...services.flatMap(({ status: state, detail, remedy }) =>
          state === 'up' ? [] : style.paragraph('', `${detail} ${remedy}`),
        ),
        summaryOf(output)
          .map(([label, line]) => `${style.dim(label.padEnd(11))}${line}`)
          .join('\n'),
      ];
      return withGaps(sections.filter(Boolean).join('\n\n'), gaps, style);
    },
  });
