// An Exa server with every service that it can use, and with records of its own, at a given size.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as lab from '../../packages/lab/dist/index.js';
import { startModelDouble } from '../../packages/lab/dist/models/index.js';
import { startControlPlane, startDashboard } from '../../packages/lab/dist/site/index.js';
import { withServer } from '../server.mjs';
import { clientOf } from './client.mjs';
import { addBaseline, addDrift } from './drift.mjs';
import { applyFix, outOfMemory } from './faults.mjs';
import { addGitOps } from './gitops.mjs';
import { addKServe } from './kserve.mjs';
import { seriesFor } from './series.mjs';
import { writeSiteDatabase } from './site-database.mjs';
import { writeTwinKubeconfig } from './twin-kubeconfig.mjs';

export const PROGRAM_SETS = ['kubernetes', 'mlflow', 'ray', 'prefect', 'postgres', 'prometheus', 'temporal'];

const MCP_SERVER = fileURLToPath(new URL('../../examples/mcp-server.mjs', import.meta.url));
const SERVED = 'churn';
const [CRASHING, FIXED] = ['cart', 'basket'];
const RUNS_OF_A_DEPLOYMENT = 10;

async function times(count, work) {
  for (let at = 0; at < count; at++) await work(at);
}

async function startFleet(own, { pods }) {
  const cluster = own(await lab.startCluster({ bare: true }));
  const cordoned = { ...lab.objects.node('spare'), spec: { unschedulable: true } };
  await cluster.load([
    ...lab.bigCluster(pods, { brokenEvery: 10 }),
    ...[CRASHING, FIXED].flatMap(outOfMemory),
    cordoned,
  ]);
  return { cluster, kubeconfig: await writeTwinKubeconfig(cluster) };
}

async function startModels(own, { models }) {
  const mlflow = own(await lab.startMlflow());
  const names = await mlflow.registerMany(models);
  await mlflow.train({ name: SERVED, metrics: { rmse: 3 }, aliases: ['Production'] });
  await mlflow.train({ name: SERVED, metrics: { rmse: 2 }, aliases: ['Staging', 'Canary'] });
  const site = own(await lab.startSiteServing({ mlflowUrl: mlflow.url, adminToken: 'admin-token' }));
  const env = { MLFLOW_TRACKING_URI: mlflow.url, RAY_SERVE_URL: site.url, RAY_SERVE_ADMIN_TOKEN: 'admin-token' };
  return { mlflow, names, env };
}

/** Gives a run that is still waiting. */
async function startTraining(own, { deployments }) {
  const prefect = own(await lab.startPrefect());
  let run;
  await times(deployments, async (at) => {
    const id = await prefect.deploy({ flow: 'quick', name: `nightly-${at}`, parameters: { model_name: `m-${at}` } });
    const record = (type) => prefect.api(`deployments/${id}/create_flow_run`, { state: { type } });
    await Promise.all(Array.from({ length: RUNS_OF_A_DEPLOYMENT }, (_, nth) => record(nth ? 'COMPLETED' : 'FAILED')));
    run ??= (await record('SCHEDULED')).id;
  });
  return { url: prefect.url, run };
}

async function addRecords({ run }, { records }) {
  await times(records, async (at) => {
    await run('ask', { question: `what does svc-${at % 20} in team-0 do`, session: `session-${at}` });
    await run('memory_add_fact', { text: `The service svc-${at} keeps its queue in shard ${at % 17}.` });
    const { action } = await run('k8s_scale', { resource: 'deployment/svc-1', namespace: 'team-0', replicas: 6 + at });
    await run('actions_deny', { id: action.id });
  });
}

export async function withInstallation(size, work) {
  const started = [];
  const own = (service) => started.push(service) && service;
  try {
    const { cluster, kubeconfig } = await startFleet(own, size);
    const models = await startModels(own, size);
    await addGitOps(cluster, size);
    const rollout = await addKServe(cluster, models.mlflow, models.names.slice(0, size.inferenceServices));
    const drifted = models.names.slice(-size.driftedModels);
    const training = await startTraining(own, size);
    const prometheus = own(await lab.startPrometheus({ series: seriesFor(SERVED, size) }));
    const datasets = Object.fromEntries([SERVED, ...drifted].map((name) => [name, ['jobs']]));
    const plane = own(await startControlPlane({ models: datasets }));
    const dashboard = own(await startDashboard());
    const model = own(await startModelDouble({ format: 'openai', reply: () => ({ text: 'It serves the shop.' }) }));
    const folder = join(cluster.dir, 'files');
    mkdirSync(folder);
    const siteDatabase = join(cluster.dir, 'platform.db');
    writeSiteDatabase(siteDatabase, models.names, size);
    const env = {
      ...{ ...models.env, ...plane.env, ...dashboard.env, ...model.env },
      ...{ KUBECONFIG: kubeconfig, PREFECT_API_URL: training.url, PROMETHEUS_URL: prometheus.url },
      ...{ HOME: cluster.dir, EXA_HOME: join(cluster.dir, 'exa'), EXA_INVESTIGATE: 'false', EXA_MCP_TOOLSETS: 'all' },
      PLATFORM_DB: siteDatabase,
      EXA_ALLOW_NODE_OPERATIONS: 'true',
      // A quick machine makes its conversations at more than the default rate.
      EXA_TURNS_PER_MINUTE: '10000',
      EXA_MCP_SERVERS: JSON.stringify({
        files: { command: process.execPath, args: [MCP_SERVER], readOnly: ['list_files'] },
      }),
    };
    return await withServer({ env, isQuiet: true }, async (server) => {
      const client = clientOf(server);
      const isCrashing = async () =>
        (await client.run('inbox_list', { search: CRASHING, namespace: 'team-0' })).incidents[0]?.id;
      const incident = await cluster.waitFor('an incident', isCrashing, { timeoutMs: 120_000 });
      const fix = await applyFix(cluster, client, FIXED);
      await addBaseline(client, SERVED, size.samples);
      for (const name of drifted) await addDrift(client, name);
      await addRecords(client, size);
      const subjects = { incident, fix, rollout, model: SERVED, flowRun: training.run };
      return work({ ...client, ...subjects, size, env, folder, plane, dashboard });
    });
  } finally {
    await Promise.all(started.map((service) => service.stop()));
  }
}
