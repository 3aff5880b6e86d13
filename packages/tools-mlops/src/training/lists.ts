import { defineRead, groupBy, type Operation, table } from '@exaops/core';
import { leftOut } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { limitField, modelField, nameField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../partial.ts';
import { siteModels } from '../site/site-models.ts';
import { minuteCell } from '../words.ts';
import { mayTrain, takesAnyModel } from './choose-deployment.ts';
import { type Deployment, isRelayed, listDeployments, namedBy } from './deployments.ts';
import { presentLength, presentState } from './present-run.ts';
import { recentRuns, stateField } from './recent-runs.ts';
import { runSchema } from './runs.ts';
import { PAGE } from './wire.ts';
import { workerSchema } from './workers.ts';

const names = z.array(z.string());
const cell = (items: readonly string[]): string => items.join(', ') || '-';
const hasPipelines = ({ prefect, dashboard }: Mlops): boolean => prefect.isConfigured || dashboard.isConfigured;

const relayGaps = (mlops: Mlops, { length }: readonly Deployment[]): Gaps =>
  isRelayed(mlops) && length === PAGE
    ? [{ reason: `The dashboard relays only ${PAGE} deployments.`, remedy: 'Set PREFECT_API_URL.' }]
    : [];

/** A row with no model stands for the deployments that train whichever they are told. */
const trainableSchema = z.object({ model: z.string().optional(), datasets: names, deployments: names });

function trainableBy(deployments: readonly Deployment[]): Array<z.infer<typeof trainableSchema>> {
  const pairs = deployments.filter(mayTrain).flatMap((deployment) => {
    const models = [...namedBy('model', deployment), ...(takesAnyModel(deployment) ? [''] : [])];
    return models.map((model) => ({ model, deployment }));
  });
  return [...groupBy(pairs, ({ model }) => model)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([model, group]) => ({
      model: model || undefined,
      datasets: [...new Set(group.flatMap(({ deployment }) => namedBy('dataset', deployment)))],
      deployments: group.map(({ deployment }) => deployment.fullName),
    }));
}

export const trainable = (mlops: Mlops): Operation =>
  defineRead({
    name: 'pipeline_list',
    description: 'List the models that can be retrained, with their datasets.',
    isBacked: hasPipelines(mlops) || mlops.controlPlane.isConfigured,
    input: z.object({ limit: limitField(50) }),
    output: z.object({ models: z.array(trainableSchema), total: z.int(), gaps: gapsSchema }),
    cli: { words: ['pipeline', 'list'] },
    http: { method: 'GET', path: '/pipeline/models' },
    async run({ limit }, { signal }) {
      const isOnSite = mlops.controlPlane.isConfigured;
      const all = isOnSite ? [] : await listDeployments(mlops, signal);
      const models = isOnSite
        ? (await siteModels(mlops, signal)).map(({ name, datasets }) => ({ model: name, datasets, deployments: [] }))
        : trainableBy(all);
      return { models: models.slice(0, limit), total: models.length, gaps: relayGaps(mlops, all) };
    },
    present({ models, total, gaps }, style) {
      if (total === 0)
        return withGaps('No pipeline names a model. In Prefect, tag a deployment model:NAME.', gaps, style);
      const rows = models.map(({ model = '(any)', datasets, deployments }) => {
        const more = deployments.length > 3 ? [`${deployments.length - 3} more`] : [];
        return [model, cell(datasets), cell([...deployments.slice(0, 3), ...more])];
      });
      const listing = table(style, ['MODEL', 'DATASETS', 'DEPLOYMENTS'], rows);
      return withGaps(listing + leftOut(models.length, total, style), gaps, style);
    },
  });

const deploymentSchema = z.object({
  id: z.string(),
  name: z.string(),
  models: names,
  pool: z.string().optional(),
  isPaused: z.boolean(),
  isScheduled: z.boolean(),
  worker: workerSchema,
});

export const deployments = (mlops: Mlops): Operation =>
  defineRead({
    name: 'pipeline_deployments',
    description: "List Prefect's deployments, and whether a worker would run each.",
    isBacked: hasPipelines(mlops),
    input: z.object({ limit: limitField(50) }),
    output: z.object({ deployments: z.array(deploymentSchema), total: z.int(), gaps: gapsSchema }),
    cli: { words: ['pipeline', 'deployments'] },
    http: { method: 'GET', path: '/pipeline/deployments' },
    async run({ limit }, { signal }) {
      const all = await listDeployments(mlops, signal);
      const shown = all.slice(0, limit).map((deployment) => ({
        id: deployment.id,
        name: deployment.fullName,
        models: namedBy('model', deployment),
        pool: deployment.work_pool_name,
        isPaused: deployment.paused,
        isScheduled: deployment.schedules.some(({ active }) => active),
        worker: deployment.worker,
      }));
      return { deployments: shown, total: all.length, gaps: relayGaps(mlops, all) };
    },
    present({ deployments: shown, total, gaps }, style) {
      if (total === 0) return 'No deployments.';
      const rows = shown.map(({ name, models, pool = '-', isPaused, isScheduled, worker: { state } }) => [
        name,
        cell(models),
        pool,
        isPaused ? 'paused' : isScheduled ? 'on a schedule' : 'on demand',
        state === 'ready' ? style.good(state) : state === 'none' ? style.bad(state) : style.warn(state),
      ]);
      const listing = table(style, ['DEPLOYMENT', 'MODELS', 'POOL', 'RUNS', 'WORKER'], rows);
      return withGaps(listing + leftOut(shown.length, total, style), gaps, style);
    },
  });

export const runs = (mlops: Mlops): Operation =>
  defineRead({
    name: 'pipeline_runs',
    description: 'List recent training runs, newest first.',
    isBacked: hasPipelines(mlops),
    input: z.object({
      model: modelField.optional().describe("Only this model's."),
      deployment: nameField.optional().describe("Only this deployment's, as FLOW/NAME."),
      state: stateField.optional().describe('Only those in this state.'),
      limit: limitField(20),
    }),
    output: z.object({ runs: z.array(runSchema.omit({ message: true })), hasMore: z.boolean(), gaps: gapsSchema }),
    cli: { words: ['pipeline', 'runs'], args: ['model'] },
    http: { method: 'GET', path: '/pipeline/runs' },
    run: (query, { signal }) => recentRuns(mlops, query, signal),
    present({ runs: shown, hasMore, gaps }, style) {
      const rows = shown.map((run) => [
        run.id.slice(0, 8),
        run.name ?? '-',
        run.model ?? '-',
        run.deployment ?? '-',
        presentState(run, style),
        minuteCell(run.startedAt ?? run.dueAt),
        presentLength(run) ?? '-',
      ]);
      const listing = table(style, ['RUN', 'NAME', 'MODEL', 'DEPLOYMENT', 'STATE', 'START (UTC)', 'TIME'], rows);
      const more = hasMore ? style.dim('\nOlder runs are left out: raise --limit.') : '';
      return withGaps(rows.length > 0 ? listing + more : 'No runs.', gaps, style);
    },
  });
