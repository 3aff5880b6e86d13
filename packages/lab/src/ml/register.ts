import type { JsonApi } from './json-api.ts';

export interface RegisterOptions {
  name: string;
  /** Of the run, as are `params`, `tags` and `datasets`. NaN and the infinities are allowed. */
  metrics?: Record<string, number>;
  params?: Record<string, string>;
  tags?: Record<string, string>;
  datasets?: { name: string; digest: string }[];
  aliases?: string[];
}

export interface Registered {
  version: string;
  runId: string;
}

const listOf = <Value>(record: Record<string, Value> = {}) =>
  Object.entries(record).map(([key, value]) => ({ key, value }));

/** Records a finished run in the default experiment, and a new version that comes from it. */
export async function register(api: JsonApi, options: RegisterOptions): Promise<Registered> {
  const { name, metrics, params, tags, datasets = [], aliases = [] } = options;
  await api('registered-models/create', { name }).catch((error: Error) => {
    if (!error.message.includes('RESOURCE_ALREADY_EXISTS')) throw error;
  });
  const now = Date.now();
  const { run } = await api('runs/create', { experiment_id: '0', start_time: now, tags: listOf(tags) });
  const { run_id } = run.info;
  await api('runs/log-batch', {
    run_id,
    metrics: listOf(metrics).map((metric) => ({ ...metric, timestamp: now, step: 0 })),
    params: listOf(params),
  });
  for (const dataset of datasets) {
    const input = {
      tags: listOf({ 'mlflow.data.context': 'training' }),
      dataset: { source_type: 'local', source: '{}', ...dataset },
    };
    await api('runs/log-inputs', { run_id, datasets: [input] });
  }
  await api('runs/update', { run_id, status: 'FINISHED', end_time: Date.now() });
  const created = await api('model-versions/create', { name, source: `runs:/${run_id}/model`, run_id });
  const { version } = created.model_version;
  for (const alias of aliases) await api('registered-models/alias', { name, alias, version });
  return { version, runId: run_id };
}
