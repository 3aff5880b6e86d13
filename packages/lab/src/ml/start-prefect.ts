import { createHash, randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startPostgres } from '../postgres/start-postgres.ts';
import { PYTHON_FOLDER } from '../python-files.ts';
import { type JsonApi, jsonApi } from './json-api.ts';
import { answers, freeAddress, HOST, type Python, pythonOf, registryAt, type Service, withPython } from './python.ts';

export interface PrefectOptions {
  /** `user:password`, which the server then demands as HTTP Basic. */
  authString?: string;
  csrf?: boolean;
  /** Where the flow `retrain` logs. */
  mlflowUrl?: string;
}

export interface DeployOptions {
  /** `retrain`, `failing`, `slow` or `quick`. Any other has no code and no schema, so a worker cannot run it. */
  flow: string;
  name: string;
  parameters?: Record<string, unknown>;
  tags?: string[];
  /** Whether the server knows the flow's parameters, and so refuses bad ones. Default: true. */
  schema?: boolean;
  /** Made if need be. Default: `local`. */
  pool?: string;
  paused?: boolean;
}

export interface Prefect extends Service {
  /** Under `url`, which ends in /api. It sends the credentials and a CSRF token. */
  api: JsonApi;
  /** Gives the deployment's id. */
  deploy(options: DeployOptions): Promise<string>;
  /** Resolves once the server has heard from it. Stopping it ends its runs' processes too. */
  startWorker(pool?: string): Promise<{ stop(): Promise<void> }>;
}

const FLOWS = 'flows.py';
const DEFAULT_POOL = 'local';

const prefect = (...args: string[]) => ['-m', 'prefect', ...args];

// The schemas are Prefect's own, made anew whenever the flows change.
async function readSchemas(python: Python): Promise<Record<string, object>> {
  const program = join(PYTHON_FOLDER, FLOWS);
  const source = await readFile(program);
  const name = `schemas-${createHash('sha256').update(source).digest('hex')}.json`;
  return JSON.parse(await readFile(await python.cached(name, () => python.run([program, name])), 'utf8'));
}

async function connect(url: string, { authString, csrf }: PrefectOptions): Promise<JsonApi> {
  const headers: Record<string, string> = {};
  if (authString) headers.authorization = `Basic ${Buffer.from(authString).toString('base64')}`;
  if (!csrf) return jsonApi(url, headers);
  const { client, token } = await jsonApi(url, headers)(`csrf-token?client=${randomUUID()}`);
  return jsonApi(url, { ...headers, 'prefect-csrf-client': client, 'prefect-csrf-token': token });
}

/** Starts a throwaway Prefect server on 127.0.0.1, with a PostgreSQL of its own. */
export function startPrefect(options: PrefectOptions = {}): Promise<Prefect> {
  const { authString, csrf = false, mlflowUrl } = options;
  return withPython('prefect', async (python) => {
    const home = { PREFECT_HOME: python.folder };
    // On SQLite, a write that meets a worker's poll is answered with 503, which would fail tests at random.
    const postgres = python.own(await startPostgres());
    const database = (await postgres.createDatabase()).replace('postgres:', 'postgresql+asyncpg:');
    const schemas = await readSchemas(python);
    const { port, url: origin } = await freeAddress();
    const url = `${origin}/api`;
    // Without --analytics-off, this command overrides the variable that turns analytics off.
    const args = prefect('server', 'start', '--host', HOST, '--port', port, '--no-ui', '--analytics-off');
    await python.start('Prefect', args, answers(`${url}/health`), {
      ...home,
      PREFECT_API_URL: url,
      PREFECT_SERVER_DATABASE_CONNECTION_URL: database,
      PREFECT_SERVER_REGISTER_BLOCKS_ON_START: 'false',
      PREFECT_SERVER_API_AUTH_STRING: authString,
      PREFECT_SERVER_CSRF_PROTECTION_ENABLED: String(csrf),
    });
    const api = await connect(url, options);

    const createPool = (name: string) =>
      api('work_pools/', { name, type: 'process' }).catch((error: Error) => {
        if (!error.message.includes('already exists')) throw error;
      });

    let workers = 0;
    return {
      url,
      api,
      stop: python.stop,
      async deploy({ flow, schema = true, pool = DEFAULT_POOL, ...rest }) {
        await createPool(pool);
        const deployment = await api('deployments/', {
          ...rest,
          flow_id: (await api('flows/', { name: flow })).id,
          work_pool_name: pool,
          path: PYTHON_FOLDER,
          entrypoint: `${FLOWS}:${flow}`,
          parameter_openapi_schema: schema ? schemas[flow] : undefined,
        });
        return deployment.id;
      },
      async startWorker(pool = DEFAULT_POOL) {
        await createPool(pool);
        const name = `worker-${++workers}`;
        const isKnown = async () => {
          const known = await api<{ name: string }[]>(`work_pools/${encodeURIComponent(pool)}/workers/filter`, {});
          return known.some((worker) => worker.name === name);
        };
        const flags = ['--pool', pool, '--name', name, '--type', 'process', '--install-policy', 'never'];
        const { stop } = await python.start(name, prefect('worker', 'start', ...flags), isKnown, {
          ...home,
          PREFECT_API_URL: url,
          PREFECT_API_AUTH_STRING: authString,
          PREFECT_WORKER_QUERY_SECONDS: '1',
          PREFECT_LOGGING_TO_API_BATCH_INTERVAL: '0.2',
          ...registryAt(mlflowUrl),
          MLFLOW_PYTHON: mlflowUrl && pythonOf('mlflow'),
        });
        return { stop };
      },
    };
  });
}
