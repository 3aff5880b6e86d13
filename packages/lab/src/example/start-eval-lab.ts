import type { Cluster } from '../cluster/cluster.ts';
import { startCluster } from '../cluster/start-cluster.ts';
import { startMlflow } from '../ml/start-mlflow.ts';
import { freePort } from '../system/free-port.ts';
import { deployment, namespace } from './manifests.ts';
import { rolloutOf } from './rollout-of.ts';

export interface EvalLab {
  cluster: Cluster;
  /** Every variable that points Exa at it. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

const WORKLOADS = [
  { name: 'accounts', replicas: 3, memory: '384Mi' },
  { name: 'notifier', replicas: 1 },
  { name: 'pricing', replicas: 1 },
  { name: 'web', replicas: 2 },
];

/** An installation for the evals: a cluster, and with `hasModels` an MLflow that is up and a Prefect and Prometheus that are down. */
export async function startEvalLab({ hasModels = true } = {}): Promise<EvalLab> {
  const starting = [startCluster(), hasModels ? startMlflow() : undefined] as const;
  const stop = async (): Promise<void> =>
    void (await Promise.allSettled(starting.map(async (each) => (await each)?.stop())));
  try {
    const [cluster, mlflow] = await Promise.all(starting);
    await cluster.apply([namespace('demo'), ...WORKLOADS.map((each) => deployment({ namespace: 'demo', ...each }))]);
    for (const { name } of WORKLOADS) await rolloutOf(cluster, 'demo', name);
    if (!mlflow) return { cluster, env: { KUBECONFIG: cluster.kubeconfig }, stop };

    for (const aliases of [[], [], [], ['Production'], [], ['Staging']])
      await mlflow.register({ name: 'churn', aliases });
    for (const alias of ['Production', 'Staging'])
      await mlflow.register({ name: 'exa-eval-decoy', aliases: [alias], metrics: { rmse: 1 } });
    const down = `http://127.0.0.1:${await freePort()}`;
    const services = { MLFLOW_TRACKING_URI: mlflow.url, PREFECT_API_URL: `${down}/api`, PROMETHEUS_URL: down };
    return { cluster, env: { KUBECONFIG: cluster.kubeconfig, ...services }, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
