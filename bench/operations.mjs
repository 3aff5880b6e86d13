// Every read and every write's preview, by its route and as a command, on a small and a large installation.
// It prints the slowest. `--all` prints all, `--no-commands` times only the routes, and `--only NAME` matches names.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { commandLine } from '../packages/core/dist/surface/index.js';
import * as lab from '../packages/lab/dist/index.js';
import { operationSpecs } from '../packages/runtime/dist/index.js';
import { EXA, measure, median } from './measure.mjs';
import { withServer } from './server.mjs';

const { values } = parseArgs({
  options: { all: { type: 'boolean' }, 'no-commands': { type: 'boolean' }, only: { type: 'string', default: '' } },
});
const SIZES = {
  small: { pods: 100, models: 10, samples: 200 },
  large: { pods: 10_000, models: 1200, samples: 10_000 },
};
const SHOWN = 25;

/** A fleet's reads are these same ones for each cluster. The others wait, or need a model or a second server. */
const specs = operationSpecs().filter(
  ({ name, effect, http }) =>
    http &&
    (http.method === 'GET' || effect !== 'control') &&
    name.includes(values.only) &&
    !/^(fleet|mcp)_|follow|events_stream/.test(name),
);

/** A value for each field that an operation may require. Optional ones are left out, so that reads take in everything. */
const guessesFor = ({ model, incident }) => ({
  ...{
    resource: 'deployment/svc-7',
    kind: 'pods',
    model,
    id: incident,
    replicas: 4,
    image: 'registry.example.com/svc:2',
  },
  ...{
    query: 'up',
    question: 'why is the cart slow',
    subject: model,
    view: 'cluster',
    name: 'sre',
    path: 'manual/cli.md',
  },
  ...{ node: 'worker-0', metric: 'up', search: 'error', alias: 'Production', finding: 'deployment/svc-7' },
});

function inputFor({ name, effect, input: { properties, required = [] } }, guesses) {
  const input = Object.fromEntries(required.map((field) => [field, properties[field].enum?.[0] ?? guesses[field]]));
  if (Object.values(input).includes(undefined)) return undefined;
  if (name.startsWith('plans_') && input.id) input.id = 'oom-investigation';
  const isAboutOne = effect === 'write' || 'resource' in input;
  return isAboutOne && 'namespace' in properties ? { ...input, namespace: 'team-0' } : input;
}

async function timeAll({ pods, models, samples }, prometheus) {
  const [cluster, mlflow] = await Promise.all([lab.startCluster({ bare: true }), lab.startMlflow()]);
  const services = { KUBECONFIG: cluster.kubeconfig, MLFLOW_TRACKING_URI: mlflow.url, PROMETHEUS_URL: prometheus.url };
  const env = { ...services, HOME: cluster.dir, EXA_HOME: join(cluster.dir, 'exa'), OLLAMA_HOST: '127.0.0.1:2' };
  try {
    await Promise.all([cluster.load(lab.bigCluster(pods, { brokenEvery: 10 })), mlflow.registerMany(models)]);
    return await withServer({ env, isQuiet: true }, async ({ url, key }) => {
      async function request({ method, path }, input) {
        const rest = Object.fromEntries(Object.entries(input).filter(([field]) => !path.includes(`:${field}`)));
        const filled = path.replace(/:(\w+)/g, (_all, field) => encodeURIComponent(input[field]));
        const [query, body] = method === 'GET' ? [`?${new URLSearchParams(rest)}`] : ['', JSON.stringify(rest)];
        const startedAt = performance.now();
        const reply = await fetch(`${url}/api${filled}${query}`, {
          method,
          body,
          headers: { authorization: `Bearer ${key}` },
        });
        return { text: await reply.text(), isOk: reply.ok, ms: performance.now() - startedAt };
      }
      const run = async (name, input = {}) =>
        JSON.parse((await request(operationSpecs().find((each) => each.name === name).http, input)).text);
      const incident = await cluster.waitFor('an incident', async () => (await run('inbox_list')).incidents[0]?.id, {
        timeoutMs: 300_000,
      });
      const model = (await run('models_list')).models[0].name;
      const rows = Array.from({ length: samples }, (_, at) => `${(at * 37) % 101},${(at * 13) % 59}`);
      await run('drift_ingest', { model, rows: ['prediction,age', ...rows].join('\n'), version: '1' });
      await run('drift_baseline', { model, version: '1' });

      const times = new Map();
      for (const spec of specs) {
        const input = inputFor(spec, guessesFor({ model, incident }));
        if (!input || !(await request(spec.http, input)).isOk) continue;
        const route = [];
        for (let again = 0; again < 3; again++) route.push((await request(spec.http, input)).ms);
        const line = `exec "$0" "$1" ${commandLine(spec, input, [])} --json`;
        // A status of 1 or 3 is a result too: a failed check, or a proposal.
        const command = values['no-commands']
          ? undefined
          : await measure('sh', ['-c', line, process.execPath, EXA], { env, statuses: [0, 1, 3] });
        times.set(spec.name, {
          route: Math.round(median(route)),
          command: command && Math.round(command.seconds * 1000),
        });
      }
      return times;
    });
  } finally {
    await Promise.all([cluster.stop(), mlflow.stop()]);
  }
}

for (const set of ['mlflow', 'prometheus']) await lab.install(set);
const prometheus = await lab.startPrometheus({ series: [{ metric: 'up', labels: { job: 'api' }, value: 1 }] });
try {
  const [small, large] = [await timeAll(SIZES.small, prometheus), await timeAll(SIZES.large, prometheus)];
  const rows = [...large].map(([name, { route, command }]) => ({
    name,
    'route, small': small.get(name)?.route,
    'route, large': route,
    'command, small': small.get(name)?.command,
    'command, large': command,
  }));
  const middle = Object.keys(rows[0])
    .slice(1)
    .map((column) => [column, median(rows.map((row) => row[column]))]);
  rows.sort((a, b) => b['route, large'] - a['route, large']);
  console.table([
    ...(values.all ? rows : rows.slice(0, SHOWN)),
    { name: `median of ${rows.length}, in ms`, ...Object.fromEntries(middle) },
  ]);
  console.log(
    `Not timed, for want of an input or a service: ${specs.flatMap(({ name }) => (large.has(name) ? [] : name)).join(', ')}.`,
  );
} finally {
  await prometheus.stop();
}
