import { clip, defineRead, type Operation, table } from '@exaops/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { limitField, modelField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, noting, withGaps } from '../partial.ts';
import { siteModels } from '../site/site-models.ts';
import { folded, listModels, requireModel } from './models.ts';
import { type Run, trainingOf } from './runs.ts';
import { getVersion, listVersions, type ModelVersion } from './versions.ts';

const text = z.string().optional();

export const datasetSchema = z.object({ name: z.string(), digest: text, context: text, source: text });
type Dataset = z.infer<typeof datasetSchema>;

/** MLflow's own inputs, or else the tags that an ExaMLOps pipeline leaves. */
export function datasetsOf(run: Run | undefined): Dataset[] {
  const [name, rows] = [run?.tags.get('dataset_version'), run?.tags.get('training_rows')];
  return run?.datasets.length || !name ? (run?.datasets ?? []) : [{ name, context: rows && `${rows} rows` }];
}

export function presentDataset({ name, digest, context, source }: Dataset): string {
  const details = [digest && `digest ${digest}`, context, source].filter(Boolean).join(', ');
  return details ? `${name} (${details})` : name;
}

const usesSchema = z.array(datasetSchema.extend({ model: z.string(), version: text }));

async function registered(
  mlops: Mlops,
  { model, limit }: { model?: string | undefined; limit: number },
  signal: AbortSignal,
  gaps: Gaps,
): Promise<z.infer<typeof usesSchema>> {
  const inTurn = pLimit(6);
  const newest = <Item>(items: Item[], what: string): Item[] => {
    if (items.length > limit)
      gaps.push({ reason: `Only the newest ${limit} of ${items.length} ${what} were read.`, remedy: 'Raise --limit.' });
    return items.slice(0, limit);
  };
  let versions: Array<ModelVersion | undefined>;
  if (model)
    versions = newest(await listVersions(mlops, (await requireModel(mlops, model, signal)).name, signal), 'versions');
  else {
    const models = (await listModels(mlops, signal)).sort((a, b) =>
      (b.updatedAt ?? '').localeCompare(a.updatedAt ?? ''),
    );
    versions = await inTurn.map(newest(models, 'models'), (each) =>
      each.newest ? getVersion(mlops, each.name, each.newest, signal) : undefined,
    );
  }
  const uses = await inTurn.map(
    versions.flatMap((version) => version ?? []),
    async (version) =>
      datasetsOf((await trainingOf(mlops, version, signal)).run).map((dataset) => ({
        ...dataset,
        model: version.name,
        version: version.version,
      })),
  );
  return uses.flat();
}

export const datasets = (mlops: Mlops): Operation =>
  defineRead({
    name: 'models_datasets',
    description: 'List the datasets that models were trained on.',
    isBacked: mlops.mlflow.isConfigured || mlops.controlPlane.isConfigured,
    input: z.object({
      model: modelField.optional().describe("Each version of this model. Default: each model's newest version."),
      limit: limitField(50),
    }),
    output: z.object({ datasets: usesSchema, gaps: gapsSchema }),
    cli: { words: ['models', 'datasets'], args: ['model'] },
    http: { method: 'GET', path: '/models/datasets' },
    async run(input, { signal }) {
      const gaps: Gaps = [];
      const hasSite = mlops.controlPlane.isConfigured;
      const [used, offered = []] = await Promise.all([
        mlops.mlflow.isConfigured || !hasSite ? registered(mlops, input, signal, gaps) : [],
        hasSite ? siteModels(mlops, signal).catch(noting(gaps)) : [],
      ]);
      const trainable = offered
        .filter(({ name }) => !input.model || folded(name) === folded(input.model))
        .flatMap(({ name: model, datasets: names }) => names.map((name) => ({ name, model, context: 'trainable' })));
      return { datasets: [...used, ...trainable], gaps };
    },
    present({ datasets: uses, gaps }, style) {
      const rows = uses.map(({ name, digest, context, source, model, version }) => [
        name,
        digest || '-',
        version ? `${model} v${version}` : model,
        context ?? '-',
        clip(source ?? '-', 80),
      ]);
      const listing = table(style, ['DATASET', 'DIGEST', 'MODEL', 'USE', 'SOURCE'], rows);
      return withGaps(rows.length > 0 ? listing : 'No run that was read has recorded a dataset.', gaps, style);
    },
  });
