import { join } from 'node:path';
import { PYTHON_FOLDER } from '../python-files.ts';
import { type JsonApi, jsonApi } from './json-api.ts';
import { answers, freeAddress, type Python, registryAt, type Service, uvicorn, withPython } from './python.ts';
import { type Registered, type RegisterOptions, register } from './register.ts';

export interface TrainOptions extends Pick<RegisterOptions, 'name' | 'metrics' | 'aliases'> {
  /** Default: 2. */
  slope?: number;
}

export interface Mlflow extends Service {
  /** Under /api/2.0/mlflow. */
  api: JsonApi;
  /** A new version with no artifact: quick, but it cannot be served. */
  register(options: RegisterOptions): Promise<Registered>;
  /** A new version that is a scikit-learn model of the columns `a` and `b`. It predicts `slope * a + b`. */
  train(options: TrainOptions): Promise<Registered>;
  /** Gives the names of new models, from `model-0001` on. Each has version 1, with the alias Production and no run. */
  registerMany(count: number): Promise<string[]>;
}

const DATABASE = 'mlflow.db';
const ARTIFACT_ROOT = 'mlflow-artifacts:/';
const MIGRATE = `
from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore
SqlAlchemyStore("sqlite:///${DATABASE}", "${ARTIFACT_ROOT}")
`;

// Importing MLflow takes far longer than training, so one process trains every model.
async function startTrainer(python: Python, mlflowUrl: string): Promise<JsonApi> {
  const { port, url } = await freeAddress();
  await python.start('trainer', uvicorn('trainer:app', port), answers(`${url}/health`), registryAt(mlflowUrl));
  return jsonApi(url);
}

/** Starts a throwaway MLflow tracking server and registry on 127.0.0.1. */
export function startMlflow(): Promise<Mlflow> {
  return withPython('mlflow', async (python) => {
    const database = await python.cached(DATABASE, () => python.run(['-c', MIGRATE]));
    const { port, url } = await freeAddress();
    const api = jsonApi(`${url}/api/2.0/mlflow`);
    // This is the process that `mlflow server` starts, after it has spent seconds on the same imports.
    const args = uvicorn('mlflow.server.fastapi_app:app', port);
    await python.start('MLflow', args, () => api('experiments/get?experiment_id=0'), {
      _MLFLOW_SERVER_FILE_STORE: `sqlite:///${database}`,
      _MLFLOW_SERVER_ARTIFACT_ROOT: ARTIFACT_ROOT,
      _MLFLOW_SERVER_SERVE_ARTIFACTS: 'true',
      _MLFLOW_SERVER_ARTIFACT_DESTINATION: join(python.folder, 'artifacts'),
      _MLFLOW_SGI_NAME: 'uvicorn',
      MLFLOW_SERVER_ENABLE_JOB_EXECUTION: 'false',
    });

    let trainer: Promise<JsonApi> | undefined;
    let numbered = 0;
    return {
      url,
      api,
      stop: python.stop,
      register: (options) => register(api, options),
      async train(options) {
        trainer ??= startTrainer(python, url);
        return (await trainer)('train', options);
      },
      async registerMany(count) {
        const names = Array.from({ length: count }, () => `model-${String(++numbered).padStart(4, '0')}`);
        await python.run([join(PYTHON_FOLDER, 'register_many.py'), database, ...names]);
        return names;
      },
    };
  });
}
