import { startMlflow, startModelServer, startPrefect } from '@exaops/lab';

const dataset = (digest: string) => [{ name: 'customers', digest }];

/** `fraud` is served as the registry says. `churn` has moved on to version 2, and its server still has version 1. */
async function startServing(own) {
  const mlflow = await own(startMlflow());
  await mlflow.train({ name: 'churn', metrics: { rmse: 5.4, r2: 0.81 }, aliases: ['Production'] });
  await mlflow.train({ name: 'fraud', metrics: { rmse: 1.2, auc: 0.94 }, aliases: ['Production'] });
  const models = ['churn', 'fraud'].map((name) => ({ name, alias: 'Production' }));
  const modelServer = await own(startModelServer({ mlflowUrl: mlflow.url, models }));
  await mlflow.train({ name: 'churn', slope: 3, metrics: { rmse: 4.6, r2: 0.86 }, aliases: ['Production'] });
  const candidate = { metrics: { rmse: 4.1, r2: 0.88 }, params: { depth: '8' }, datasets: dataset('9f2c41d7') };
  await mlflow.register({ name: 'churn', ...candidate, aliases: ['Staging'] });
  return { mlflow, modelServer };
}

async function startTraining(own) {
  const prefect = await own(startPrefect());
  const outcomes = { churn: ['COMPLETED', 'COMPLETED'], fraud: ['COMPLETED', 'FAILED'] };
  for (const [model, types] of Object.entries(outcomes)) {
    const id = await prefect.deploy({ flow: 'quick', name: `train-${model}`, parameters: { model_name: model } });
    for (const type of types) {
      const message = type === 'FAILED' ? 'ValueError: column "amount" is missing from transactions' : undefined;
      const run = await prefect.api(`deployments/${id}/create_flow_run`, { state: { type: 'RUNNING' } });
      await prefect.api(`flow_runs/${run.id}/set_state`, { state: { type, message }, force: true });
    }
  }
  await prefect.startWorker();
  return prefect;
}

/** `own` is handed each service as it starts, and stops it. */
export async function startMlPlatform(own) {
  const [{ mlflow, modelServer }, prefect] = await Promise.all([startServing(own), startTraining(own)]);
  const env = { MLFLOW_TRACKING_URI: mlflow.url, EXA_MODEL_SERVERS: modelServer.url, PREFECT_API_URL: prefect.url };
  return { mlflow, modelServer, prefect, env };
}
