import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { segment } from '../services/service.ts';
import { orAbsent } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import type { ModelVersion } from './versions.ts';
import { API, allPages, keyValues, metricValue, timeSchema } from './wire.ts';

const texts = keyValues(z.string().default(''));

const datasetSchema = z
  .object({
    tags: texts,
    dataset: z.object({
      name: z.string(),
      digest: z.string().default(''),
      source_type: z.string().optional(),
      source: z.string().optional(),
    }),
  })
  .transform(({ tags, dataset: { name, digest, source_type, source } }) => ({
    name,
    digest,
    context: tags.get('mlflow.data.context'),
    // JSON within a string, whose fields depend on the type.
    source: /"(?:uri|url|path|table_name)":\s*"([^"]+)"/.exec(source ?? '')?.[1] ?? source_type,
  }));

const runSchema = z
  .object({
    info: z.object({
      run_id: z.string(),
      run_name: z.string().optional(),
      experiment_id: z.string(),
      status: z.string(),
      start_time: timeSchema,
      end_time: timeSchema,
      lifecycle_stage: z.string().optional(),
    }),
    data: z
      .object({ metrics: keyValues(metricValue), params: texts, tags: texts })
      .prefault({ metrics: [], params: [], tags: [] }),
    inputs: z.object({ dataset_inputs: z.array(datasetSchema).default([]) }).prefault({}),
  })
  .transform(({ info, data, inputs }) => ({
    id: info.run_id,
    name: info.run_name,
    experimentId: info.experiment_id,
    status: info.status,
    isDeleted: info.lifecycle_stage === 'deleted',
    startedAt: info.start_time,
    endedAt: info.end_time,
    ...data,
    datasets: inputs.dataset_inputs,
  }));

export type Run = z.output<typeof runSchema>;

const pointSchema = z.object({
  key: z.string(),
  value: metricValue,
  step: z.coerce.number().default(0),
  timestamp: z.coerce.number().default(0),
  run_id: z.string().optional(),
});

const loggedModelSchema = z.object({
  model: z.object({
    info: z.object({ source_run_id: z.string().optional() }),
    data: z.object({ params: texts, metrics: z.array(pointSchema).default([]) }).prefault({ params: [] }),
  }),
});

/** How a version came to be. */
export interface Training {
  /** Absent if the version names none, or the run is gone. */
  run: Run | undefined;
  metrics: Map<string, number>;
  params: Map<string, string>;
}

export async function getRun({ mlflow }: Mlops, id: string, signal: Signal): Promise<Run | undefined> {
  const request = { path: `${API}/runs/get`, query: { run_id: id }, signal };
  return (await mlflow.json(request, z.object({ run: runSchema })).catch(orAbsent))?.run;
}

/** The id of the logged model that MLflow 3 registered this version from. */
const loggedModelOf = ({ source }: ModelVersion): string | undefined => /^models:\/(m-\w+)/.exec(source)?.[1];

/** A logged model keeps NaN as 0, and only the history of the run that logged it tells the two apart. */
async function trueValue({ mlflow }: Mlops, point: z.output<typeof pointSchema>, signal: Signal): Promise<number> {
  const { key, value, step, timestamp, run_id } = point;
  if (value !== 0) return value;
  // Without `max_results` it gives no points.
  const request = {
    path: `${API}/metrics/get-history`,
    query: { run_id, metric_key: key, max_results: 25_000 },
    signal,
  };
  const history = run_id ? await allPages(mlflow, request, 'metrics', pointSchema).catch(orAbsent) : [];
  const same = history?.filter((each) => each.step === step && each.timestamp === timestamp) ?? [];
  return same.length > 0 && same.every((each) => !Number.isNaN(each.value)) ? 0 : Number.NaN;
}

export async function trainingOf(mlops: Mlops, version: ModelVersion, signal: Signal): Promise<Training> {
  const id = loggedModelOf(version);
  const logged = id
    ? await mlops.mlflow
        .json({ path: `${API}/logged-models/${segment(id)}`, signal }, loggedModelSchema)
        .catch(orAbsent)
    : undefined;
  const runId = version.runId || logged?.model.info.source_run_id;
  const run = runId ? await getRun(mlops, runId, signal) : undefined;
  const { metrics = [], params = [] } = logged?.model.data ?? {};
  const last = new Map(
    metrics.sort((a, b) => a.step - b.step || a.timestamp - b.timestamp).map((point) => [point.key, point]),
  );
  const own = await Promise.all(
    [...last].map(async ([key, point]) => [key, await trueValue(mlops, point, signal)] as const),
  );
  // One run can log several models, so a model's own figure comes before its run's.
  return {
    run,
    metrics: new Map([...(run?.metrics ?? []), ...own]),
    params: new Map([...(run?.params ?? []), ...params]),
  };
}
