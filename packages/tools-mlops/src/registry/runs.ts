import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { segment } from '../services/service.ts';
import { orAbsent } from '../services/service-error.ts';
import type { ModelVersion } from './versions.ts';
import { API, keyValues, metricValue, timeSchema } from './wire.ts';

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

const loggedModelSchema = z.object({
  model: z.object({
    info: z.object({ source_run_id: z.string().optional() }),
    data: z
      .object({
        params: texts,
        metrics: z
          .array(
            z.object({
              key: z.string(),
              value: metricValue,
              step: z.coerce.number().default(0),
              timestamp: z.coerce.number().default(0),
            }),
          )
          .default([]),
      })
      .prefault({ params: [] }),
  }),
});

/** How a version came to be. */
export interface Training {
  /** Absent if the version names none, or the run is gone. */
  run: Run | undefined;
  metrics: Map<string, number>;
  params: Map<string, string>;
}

type Signal = AbortSignal | undefined;

export async function getRun({ mlflow }: Mlops, id: string, signal: Signal): Promise<Run | undefined> {
  const request = { path: `${API}/runs/get`, query: { run_id: id }, signal };
  return (await mlflow.json(request, z.object({ run: runSchema })).catch(orAbsent))?.run;
}

/** The id of the logged model that MLflow 3 registered this version from. */
export const loggedModelOf = ({ source }: ModelVersion): string | undefined => /^models:\/(m-\w+)/.exec(source)?.[1];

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
  const own = metrics.sort((a, b) => a.step - b.step || a.timestamp - b.timestamp);
  // One run can log several models, so a model's own figure comes before its run's.
  return {
    run,
    metrics: new Map([...(run?.metrics ?? []), ...own.map(({ key, value }) => [key, value] as const)]),
    params: new Map([...(run?.params ?? []), ...params]),
  };
}
