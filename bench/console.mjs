// The console in Chromium, on a small cluster and on one with 10,000 pods and 1,000 faults. `--pods N` and `--runs N` change the work.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startBrowser } from '../packages/lab/dist/browser/index.js';
import { bigCluster, install, objects, startCluster } from '../packages/lab/dist/index.js';
import { median } from './measure.mjs';
import { withServer } from './server.mjs';

const { values } = parseArgs({
  options: { pods: { type: 'string', default: '10000' }, runs: { type: 'string', default: '5' } },
});
const [pods, runs] = [values.pods, values.runs].map(Number);
if (!(pods >= 100 && runs >= 1)) throw new Error('Give --pods of 100 or more, and --runs of 1 or more.');

const STORM_FAULTS = 10;
const BROKEN = '?resource=deployment%2Fsvc-7&namespace=team-0';

/** Runs in the page. Notes when it last changed from loading to loaded, and the longest stall of its main thread. */
function instrument() {
  window.timing = { longestMs: 0 };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) timing.longestMs = Math.max(timing.longestMs, duration);
  }).observe({ type: 'longtask', buffered: true });
  new MutationObserver(() => {
    const isLoaded = document.querySelector('h1') && !document.querySelector('[aria-busy=true]');
    timing.loadedAt = isLoaded ? (timing.loadedAt ?? performance.now()) : undefined;
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

async function load(page, path) {
  await page.goto(path);
  // As text, a condition would be refused by the content security policy.
  while (!(await page.evaluate(() => performance.now() - timing.loadedAt > 500))) await sleep(100);
  const alerts = await page.getByRole('alert').allInnerTexts();
  if (alerts.length > 0) throw new Error(`${path} shows an error: ${alerts.join(' ')}`);
  return page.evaluate(() => timing);
}

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function repeated(times, work) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await work(run));
  return results;
}

/** Playwright's own waiting backs off to half a second, which would be most of the figure. */
const appears = (page, text) =>
  page.evaluate(async (wanted) => {
    const deadline = performance.now() + 60_000;
    while (!document.querySelector('main').textContent.includes(wanted)) {
      if (performance.now() > deadline) throw new Error(`${wanted} did not appear.`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }, text);

function crash(cluster, pod) {
  const history = { restarts: 14, last: { reason: 'Error', exitCode: 1 } };
  const { status, metadata } = objects.waiting(structuredClone(pod), 'CrashLoopBackOff', 'back-off 5m0s', history);
  return cluster.patch(`/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}/status`, { status });
}

async function use(page, cluster, server, stored) {
  const figures = {};
  const { incidents } = await (await page.request.get('/api/inbox?limit=1')).json();
  const pages = {
    Overview: '/',
    'Active incidents': '/incidents',
    'An incident': `/incidents/${incidents[0].id}`,
    Timeline: '/incidents/timeline',
    'Review queue': '/incidents/review',
    History: '/incidents/history',
    'A resource': `/resource${BROKEN}`,
    'Topology, to choose': '/topology',
    Topology: `/topology${BROKEN}`,
    Dashboards: '/dashboards',
    "The cluster's dashboard": '/dashboards/cluster',
    Chat: '/chat',
  };
  for (const [name, path] of Object.entries(pages)) {
    const loads = await repeated(runs, () => load(page, path));
    figures[name] = { ms: median(loads.map(({ loadedAt }) => loadedAt)), stall: median(loads.map((l) => l.longestMs)) };
  }

  await load(page, '/incidents');
  const search = page.getByRole('searchbox');
  const searches = await repeated(runs, async (run) => {
    await search.fill(`nothing-${run}`);
    await page.getByRole('link', { name: /svc-/ }).first().waitFor({ state: 'detached' });
    return timed(async () => {
      await search.fill(`svc-${2 * run + 1} team-0`);
      await appears(page, `/svc-${2 * run + 1} `);
    });
  });
  figures['A search'] = { ms: median(searches) };

  const ready = stored.filter(({ kind, status }) => kind === 'Pod' && status.containerStatuses[0].ready);
  const victims = [...new Map(ready.map((pod) => [pod.metadata.labels.app, pod])).values()].slice(-STORM_FAULTS);
  const faults = await repeated(victims.length, async (at) => {
    const { app } = victims[at].metadata.labels;
    await load(page, `/incidents?search=${app}`);
    await crash(cluster, victims[at]);
    return timed(() => appears(page, `/${app} `));
  });
  figures['Fault to row'] = { ms: median(faults) };
  console.log(`The server holds ${Math.round(server.usage().megabytes)} MB.`);
  return figures;
}

async function measureOn(browser, size) {
  const cluster = await startCluster({ bare: true });
  try {
    const stored = bigCluster(size, { brokenEvery: 2 });
    await cluster.load(stored);
    const env = { HOME: cluster.dir, EXA_HOME: join(cluster.dir, 'exa'), KUBECONFIG: cluster.kubeconfig };
    return await withServer({ env: { ...env, OLLAMA_HOST: '127.0.0.1:9' } }, async (server) => {
      const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
      await page.addInitScript(instrument);
      await page.request.post('/sign-in', { form: { key: server.key } });
      const open = async () => (await (await page.request.get('/api/monitor')).json()).openIncidents;
      await cluster.waitFor('every fault', async () => (await open()) >= size / 10, { timeoutMs: 300_000 });
      console.log(`${size} pods, ${await open()} open incidents.`);
      await load(page, '/');
      const files = await page.evaluate(() => performance.getEntriesByType('resource').map((each) => each.toJSON()));
      const bytes = files.filter(({ name }) => name.endsWith('.js')).reduce((sum, f) => sum + f.encodedBodySize, 0);
      console.log(`The first page loads ${Math.round(bytes / 1000)} KB of gzipped script.`);
      return use(page, cluster, server, stored).finally(() => page.close());
    });
  } finally {
    await cluster.stop();
  }
}

await install('chromium');
const browser = await startBrowser();
try {
  const [small, large] = [await measureOn(browser, 100), await measureOn(browser, pods)];
  const rowOf = (name) => ({
    '100 pods, ms': Math.round(small[name].ms),
    [`${pods} pods, ms`]: Math.round(large[name].ms),
    ratio: Number((large[name].ms / small[name].ms).toFixed(1)),
    ...(large[name].stall !== undefined && { 'longest stall, ms': Math.round(large[name].stall) }),
  });
  console.table(Object.fromEntries(Object.keys(small).map((name) => [name, rowOf(name)])));
} finally {
  await browser.close();
}
