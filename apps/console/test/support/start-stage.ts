import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startCluster, startOutage, startPrometheus, temporaryFolder } from '@exaops/lab';
import { metricsOf } from './metrics.ts';
import { startMlPlatform } from './ml-platform.ts';
import { startModel } from './model.ts';
import { seedHistory, seedModels, seedObjectives } from './seed.ts';
import { callOperation, serverProcess } from './server.ts';

export const STAGE_NEEDS = ['kubernetes', 'prometheus', 'mlflow', 'mlserver', 'prefect', 'postgres'] as const;

/** `ada` is an admin, `bob` is not, and `kim` sees only the monitor's records of namespace `demo`. */
export type User = 'owner' | 'ada' | 'bob' | 'kim';
export type Stage = Awaited<ReturnType<typeof startStage>>;

/** Each part is on unless it is turned off. */
export interface StageOptions {
  /** With the outage in namespace `demo`. */
  cluster?: boolean;
  /** Prometheus, with history, an alert and objectives. Needs the cluster. */
  metrics?: boolean;
  /** MLflow, MLServer and Prefect, with two models. */
  ml?: boolean;
  /** The language model's double. */
  model?: boolean;
  mcp?: boolean;
  /** Past fixes, runs, chats and things to review. Needs the cluster and the model. */
  history?: boolean;
  settings?: Record<string, string>;
}

/** A server and nothing else, which starts in a second or two: `startStage({ ...BARE, settings: { EXA_FROM } })`. */
export const BARE = { cluster: false, metrics: false, ml: false, model: false, mcp: false, history: false };

const KEYS = { ada: 'ada-stage-key-0123456789', bob: 'bob-stage-key-0123456789', kim: 'kim-stage-key-0123456789' };

const TICKETS = {
  command: process.execPath,
  args: [fileURLToPath(new URL('../../../server/test/tickets-server.mjs', import.meta.url))],
  readOnly: ['list_*', 'get_*'],
  toolsets: { tickets: ['list_tickets', 'open_ticket', 'close_ticket'] },
};

/** A whole installation on loopback. Only the language model is a double. */
export async function startStage(options: StageOptions = {}) {
  const has = { cluster: true, metrics: true, ml: true, model: true, mcp: true, history: true, ...options };
  const home = await temporaryFolder('stage');
  const started: Promise<{ stop(): Promise<unknown> }>[] = [];
  const own = <Part extends { stop(): Promise<unknown> }>(part: Promise<Part>) => {
    started.unshift(part);
    return part;
  };
  async function stop() {
    for (const part of await Promise.allSettled(started)) if (part.status === 'fulfilled') await part.value.stop();
    await home.release();
  }

  async function startBrokenCluster() {
    const cluster = await own(startCluster({ nodes: 3 }));
    await startOutage(cluster);
    return cluster;
  }

  try {
    const [cluster, ml, model] = await Promise.all([
      has.cluster ? startBrokenCluster() : undefined,
      has.ml ? startMlPlatform(own) : undefined,
      has.model ? own(startModel()) : undefined,
    ]);
    const prometheus = has.metrics && cluster ? await own(startPrometheus(await metricsOf(cluster))) : undefined;
    const server = serverProcess(home.path, {
      // Nothing listens there, so a server with no model finds no other.
      OLLAMA_HOST: '127.0.0.1:9',
      EXA_API_KEYS: JSON.stringify(KEYS),
      EXA_ADMINS: 'ada',
      EXA_API_NAMESPACES: '{"kim":["demo"]}',
      EXA_STEADY_SECONDS: '1',
      EXA_WRITES_PER_HOUR: '1000',
      ...(cluster && { KUBECONFIG: cluster.kubeconfig }),
      ...(prometheus && { PROMETHEUS_URL: prometheus.url }),
      ...(has.mcp && { EXA_MCP_SERVERS: JSON.stringify({ mcpServers: { desk: TICKETS } }) }),
      ...ml?.env,
      ...model?.env,
      ...options.settings,
    });
    await own(server.start().then(() => server));
    const keys = { ...KEYS, owner: (await readFile(join(home.path, 'server.key'), 'utf8')).trim() };
    const run = (operation: string, input?: object, as: User = 'ada') =>
      callOperation(server.url, keys[as], operation, input);

    if (prometheus) await seedObjectives(run);
    if (ml) await seedModels(run);
    if (has.history && cluster && model) await seedHistory(run, cluster);
    return { url: server.url, home: home.path, keys, run, server, cluster, prometheus, ml, model, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
