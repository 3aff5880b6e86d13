// A real `exa server` while 100 pods change each second: fault to finding on its socket, lists, memory and a warm scan.
// `--pods N`, `--minutes N` and `--runs N` change the work. Linux only.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { bigCluster, objects, startCluster } from '../packages/lab/dist/index.js';
import { goal } from './goals.mjs';
import { curlArguments, listsOfScan } from './lists.mjs';
import { EXA, measure, median, quantile } from './measure.mjs';
import { withServer } from './server.mjs';

const requireIn = (folder) => createRequire(new URL(`../${folder}/`, import.meta.url));
const { WebSocket } = requireIn('apps/server')('ws');
const { linearRegression } = requireIn('packages/tools-metrics')('simple-statistics');

const CHANGES_A_SECOND = 100;
const LEAST_FAULTS = 100;
/** A fault with no frame by then is missed. */
const PATIENCE_MS = 30_000;

const { values } = parseArgs({
  options: {
    pods: { type: 'string', default: '10000' },
    minutes: { type: 'string', default: '10' },
    runs: { type: 'string', default: '5' },
  },
});
const [pods, minutes, runs] = [values.pods, values.minutes, values.runs].map(Number);
if (!(pods >= 1000 && minutes >= 0.1 && runs >= 1))
  throw new Error('Give --pods of 1000 or more, --minutes of 0.1 or more and --runs of 1 or more.');
const rounded = (value, digits = 0) => Number(value?.toFixed(digits));

/** Calls `work` `times` times, evenly over the soak and without waiting for the last call, as a cluster does not. */
async function paced(times, work) {
  const startedAt = performance.now();
  const calls = [];
  for (let at = 0; at < times; at++) {
    const waitMs = startedAt + (at * minutes * 60_000) / times - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    calls.push(work(at));
  }
  return Promise.all(calls);
}

const writeStatus = (cluster, { metadata: { namespace, name } }, status) =>
  cluster.patch(`/api/v1/namespaces/${namespace}/pods/${name}/status`, { status });

/** Each write moves the time at which a healthy pod became ready, which the scanners read. */
async function churn(cluster, healthy) {
  const startedAt = performance.now();
  const { length } = await paced(Math.round(minutes * 60 * CHANGES_A_SECOND), async (at) => {
    const pod = healthy[at % healthy.length];
    const { lastTransitionTime } = pod.status.conditions.find(({ type }) => type === 'Ready');
    const moved = new Date(Date.parse(lastTransitionTime) + 1000 * (1 + Math.floor(at / healthy.length)));
    await writeStatus(cluster, pod, { conditions: [{ type: 'Ready', lastTransitionTime: moved.toISOString() }] });
  });
  return length / ((performance.now() - startedAt) / 1000);
}

/** Crashes one pod of a workload, waits for the finding, and heals it. Gives the milliseconds from the API server's reply. */
async function timeFault(cluster, awaited, pod) {
  const history = { restarts: 14, last: { reason: 'Error', exitCode: 1 } };
  const { status } = objects.waiting(structuredClone(pod), 'CrashLoopBackOff', 'back-off 5m0s', history);
  const { app } = pod.metadata.labels;
  const found = new Promise((resolve) => awaited.set(app, resolve));
  await writeStatus(cluster, pod, status);
  const acceptedAt = performance.now();
  const foundAt = await Promise.race([found, sleep(PATIENCE_MS, Number.POSITIVE_INFINITY, { ref: false })]);
  awaited.delete(app);
  // As a kubelet would. Afterwards, so that it does not help to find the fault.
  await cluster.load([objects.event(pod, 'BackOff', 'Back-off restarting failed container')]);
  await writeStatus(cluster, pod, pod.status);
  return foundAt - acceptedAt;
}

/** The API server's own count of the lists that it has served, by resource. */
async function listsServed(cluster) {
  const counts = new Map();
  for (const [, labels, count] of (await cluster.get('/metrics')).matchAll(
    /^apiserver_request_total\{(.*)\} (\S+)$/gm,
  )) {
    const [, resource] = /\bresource="(.*?)"/.exec(labels);
    if (labels.includes('verb="LIST"')) counts.set(resource, (counts.get(resource) ?? 0) + Number(count));
  }
  if (!counts.has('pods')) throw new Error("The API server's metrics do not count the lists of pods.");
  return counts;
}

function printUsage(samples) {
  const steps = samples.slice(1).map(({ seconds, cpuSeconds, megabytes }, at) => ({
    minute: seconds / 60,
    'RSS MB': megabytes,
    'CPU % of a core': (100 * (cpuSeconds - samples[at].cpuSeconds)) / (seconds - samples[at].seconds),
  }));
  const fifth = Math.ceil(steps.length / 5);
  const rowOf = (name) => {
    const middle = (some) => rounded(median(some.map((step) => step[name])));
    const slope = (some) => rounded(linearRegression(some.map((step) => [step.minute, step[name]])).m, 2);
    return {
      'first fifth': middle(steps.slice(0, fifth)),
      'last fifth': middle(steps.slice(-fifth)),
      'slope a minute': slope(steps),
      'in the second half': slope(steps.slice(steps.length / 2)),
    };
  };
  console.table(Object.fromEntries(['RSS MB', 'CPU % of a core'].map((name) => [name, rowOf(name)])));
}

async function soak(cluster, { url, key, usage }, stored) {
  const headers = { authorization: `Bearer ${key}` };
  const status = async () => (await fetch(`${url}/api/monitor`, { headers })).json();
  await cluster.waitFor('the first findings', async () => (await status()).openFindings > 0, { timeoutMs: 300_000 });
  const awaited = new Map();
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws/monitor`, { headers });
  socket.on('message', (data) => {
    const { type, resources } = JSON.parse(data);
    if (type === 'finding') awaited.get(resources[0].name)?.(performance.now());
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'subscribe_monitor' }));
  // The first incidents' backgrounds are part of starting up.
  await sleep(10_000);

  const ready = stored.filter(({ kind, status }) => kind === 'Pod' && status.containerStatuses[0].ready);
  const victims = new Set(new Map(ready.map((pod) => [pod.metadata.labels.app, pod])).values());
  const faults = Math.min(victims.size, Math.max(LEAST_FAULTS, Math.round(minutes * 60)));
  const [before, openBefore, samples] = [await listsServed(cluster), (await status()).openFindings, []];
  const chosen = [...victims];
  const [rate, delays] = await Promise.all([
    churn(
      cluster,
      ready.filter((pod) => !victims.has(pod)),
    ),
    paced(faults, (at) => timeFault(cluster, awaited, chosen[at])),
    paced(Math.round(minutes * 60), () => samples.push(usage())),
  ]);
  const listed = [...(await listsServed(cluster))]
    .map(([resource, count]) => [resource, count - (before.get(resource) ?? 0)])
    .filter(([, count]) => count > 0);
  socket.close();

  const missed = delays.filter((delay) => delay === Number.POSITIVE_INFINITY).length;
  const [p50, p95, max] = [median(delays), quantile(delays, 0.95), Math.max(...delays)].map((delay) => rounded(delay));
  console.table([
    {
      pods,
      minutes,
      'changes a second': rounded(rate, 1),
      faults,
      missed,
      'p50 ms': p50,
      'p95 ms': p95,
      'max ms': max,
    },
  ]);
  if (rate < 0.95 * CHANGES_A_SECOND)
    console.log(
      `The API server did not keep up with ${CHANGES_A_SECOND} changes a second, so this was a lighter load.`,
    );
  console.log(`Lists served meanwhile, to anyone: ${listed.map((pair) => pair.join(' ')).join(', ') || 'none'}.`);
  console.log(`Open findings: ${openBefore} before, ${(await status()).openFindings} after.`);
  printUsage(samples);
  goal('Fault to finding', 'ms at p95', p95, { most: 1000 });
  // The API server lists Services itself, when it is idle too.
  goal('Fault to finding', 'kinds listed meanwhile', listed.filter(([resource]) => resource !== 'services').length, {
    most: 0,
  });
}

async function warmScan(curl, env) {
  const programs = {
    curl: () => measure('curl', curl),
    'exa scan': () => measure(process.execPath, [EXA, 'scan'], { env }),
    'exa scan --json': () => measure(process.execPath, [EXA, 'scan', '--json'], { env }),
  };
  const times = Object.fromEntries(Object.keys(programs).map((name) => [name, []]));
  // In turn, so that a slow spell of the machine falls on all alike.
  for (let run = 0; run < runs; run++)
    for (const [name, program] of Object.entries(programs)) times[name].push((await program()).seconds);
  goal('Scan through a server', 'against curl', median(times['exa scan']) / median(times.curl), { most: 0.125 });
  const rowOf = (seconds) => ({
    seconds: rounded(median(seconds), 3),
    'of curl': rounded(median(seconds) / median(times.curl), 3),
  });
  console.table(Object.fromEntries(Object.entries(times).map(([name, seconds]) => [name, rowOf(seconds)])));
}

const cluster = await startCluster({ bare: true });
try {
  const stored = bigCluster(pods);
  await cluster.load(stored);
  const home = { HOME: cluster.dir, EXA_HOME: join(cluster.dir, 'exa') };
  const env = { ...home, KUBECONFIG: cluster.kubeconfig };
  const curl = curlArguments(cluster, await listsOfScan(env));
  await withServer({ env }, async (server) => {
    await soak(cluster, server, stored);
    // With no kubeconfig, so that only the server can have answered.
    await warmScan(curl, { ...home, EXA_URL: server.url });
  });
} finally {
  await cluster.stop();
}
