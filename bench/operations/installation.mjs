// An Exa server with every service that it can use, and with records of its own, at a given size.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as lab from '../../packages/lab/dist/index.js';
import { startModelDouble } from '../../packages/lab/dist/models/index.js';
import { startControlPlane, startDashboard } from '../../packages/lab/dist/site/index.js';
import { operationSpecs } from '../../packages/runtime/dist/index.js';
import { withServer } from '../server.mjs';

export const PROGRAM_SETS = ['mlflow', 'ray', 'prefect', 'postgres', 'prometheus'];

const MCP_SERVER = fileURLToPath(new URL('../../examples/mcp-server.mjs', import.meta.url));
const SERVED = 'churn';
const RUNS_OF_A_DEPLOYMENT = 10;

async function times(count, work) {
  for (let at = 0; at < count; at++) await work(at);
}

/** A fault that has a fix, which those of the big cluster have not. */
function fixable() {
  const app = lab.objects.workload('team-0', 'cart', { replicas: 2 });
  lab.objects.unavailable(app);
  const history = { restarts: 14, last: { reason: 'OOMKilled', exitCode: 137 } };
  for (const pod of app.pods) lab.objects.waiting(pod, 'CrashLoopBackOff', 'back-off 5m0s', history);
  return app.all;
}

/** Two contexts for one API server make a fleet that does twice the work. */
async function startFleet(own, { pods }) {
  const cluster = own(await lab.startCluster({ bare: true }));
  await cluster.load([...lab.bigCluster(pods, { brokenEvery: 10 }), ...fixable()]);
  const config = JSON.parse(await cluster.kubectl(['config', 'view', '--raw', '-o', 'json']));
  config.contexts.push({ ...config.contexts[0], name: 'twin' });
  const kubeconfig = join(cluster.dir, 'fleet.json');
  writeFileSync(kubeconfig, JSON.stringify(config));
  return { cluster, kubeconfig };
}

async function startModels(own, { models }) {
  const mlflow = own(await lab.startMlflow());
  await mlflow.registerMany(models);
  await mlflow.train({ name: SERVED, metrics: { rmse: 3 }, aliases: ['Production'] });
  await mlflow.train({ name: SERVED, metrics: { rmse: 2 }, aliases: ['Staging', 'Canary'] });
  const site = own(await lab.startSiteServing({ mlflowUrl: mlflow.url, adminToken: 'admin-token' }));
  return { MLFLOW_TRACKING_URI: mlflow.url, RAY_SERVE_URL: site.url, RAY_SERVE_ADMIN_TOKEN: 'admin-token' };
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

function seriesFor({ pods }) {
  const ofPod = (at) => {
    const labels = { namespace: `team-${Math.floor(at / 100)}`, pod: `svc-${at}`, container: 'app' };
    return [
      { metric: 'container_cpu_usage_seconds_total', labels, rate: 0.1, hours: 1 },
      { metric: 'container_memory_working_set_bytes', labels, value: 2e8, hours: 1 },
    ];
  };
  return [
    { metric: 'up', labels: { job: 'api' }, value: 1 },
    { metric: 'http_requests_total', labels: { namespace: 'team-0', service: 'svc-1', code: '200' }, rate: 5 },
    ...Array.from({ length: pods }, (_, at) => ofPod(at)).flat(),
  ];
}

function clientOf({ url, key }) {
  async function send(path, method, body) {
    const headers = {
      authorization: `Bearer ${key}`,
      'content-type': 'application/json',
      accept: path === '/mcp' ? 'application/json, text/event-stream' : 'application/json',
    };
    const startedAt = performance.now();
    const reply = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
    const text = await reply.text();
    if (!reply.ok) throw new Error(JSON.parse(text).error.message);
    return { text, ms: performance.now() - startedAt };
  }
  function request({ method, path }, input) {
    const rest = Object.fromEntries(Object.entries(input).filter(([field]) => !path.includes(`:${field}`)));
    const filled = `/api${path.replace(/:(\w+)/g, (_all, field) => encodeURIComponent(input[field]))}`;
    return method === 'GET' ? send(`${filled}?${new URLSearchParams(rest)}`, method) : send(filled, method, rest);
  }
  const routes = new Map(operationSpecs().map(({ name, http }) => [name, http]));
  return {
    request,
    run: async (name, input = {}) => JSON.parse((await request(routes.get(name), input)).text),
    mcp: (method, params) => send('/mcp', 'POST', { jsonrpc: '2.0', id: 1, method, params }),
  };
}

async function addRecords({ run }, { samples, records }) {
  const rows = Array.from({ length: samples }, (_, at) => `${(at * 37) % 101},${(at * 13) % 59},${'ab'[at % 2]}`);
  await run('drift_ingest', { model: SERVED, rows: ['prediction,age,group', ...rows].join('\n'), version: '1' });
  await run('drift_baseline', { model: SERVED, version: '1' });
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
    const training = await startTraining(own, size);
    const prometheus = own(await lab.startPrometheus({ series: seriesFor(size) }));
    const plane = own(await startControlPlane({ models: { [SERVED]: ['jobs'] } }));
    const dashboard = own(await startDashboard());
    const model = own(await startModelDouble({ format: 'openai', reply: () => ({ text: 'It serves the shop.' }) }));
    const folder = join(cluster.dir, 'files');
    mkdirSync(folder);
    const env = {
      ...{ ...models, ...plane.env, ...dashboard.env, ...model.env },
      ...{ KUBECONFIG: kubeconfig, PREFECT_API_URL: training.url, PROMETHEUS_URL: prometheus.url },
      ...{ HOME: cluster.dir, EXA_HOME: join(cluster.dir, 'exa'), EXA_INVESTIGATE: 'false', EXA_MCP_TOOLSETS: 'all' },
      // A quick machine makes its conversations at more than the default rate.
      EXA_TURNS_PER_MINUTE: '10000',
      EXA_MCP_SERVERS: JSON.stringify({
        files: { command: process.execPath, args: [MCP_SERVER], readOnly: ['list_files'] },
      }),
    };
    return await withServer({ env, isQuiet: true }, async (server) => {
      const client = clientOf(server);
      const isCrashing = async () =>
        (await client.run('inbox_list', { search: 'cart', namespace: 'team-0' })).incidents[0]?.id;
      const incident = await cluster.waitFor('an incident', isCrashing, { timeoutMs: 120_000 });
      await addRecords(client, size);
      return work({ ...client, env, folder, plane, dashboard, incident, model: SERVED, flowRun: training.run });
    });
  } finally {
    await Promise.all(started.map((service) => service.stop()));
  }
}
