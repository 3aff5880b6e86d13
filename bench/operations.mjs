// Every operation, by its route, as an MCP tool and as a command, on a small and a large installation. A write is timed up to its preview.
// It prints the slowest. `--all` prints all, `--no-commands` leaves those out, `--only PATTERN` matches names, and `--size` picks one.
import { parseArgs } from 'node:util';
import { install } from '../packages/lab/dist/index.js';
import { operationSpecs } from '../packages/runtime/dist/index.js';
import { median } from './measure.mjs';
import { timeCommand } from './operations/command.mjs';
import { withEmptyDatabase } from './operations/empty-database.mjs';
import { inputFor } from './operations/inputs.mjs';
import { PROGRAM_SETS, withInstallation } from './operations/installation.mjs';
import { withLongLog } from './operations/long-log.mjs';
import { requireSuccess } from './operations/require-success.mjs';
import { timeWorker } from './operations/worker.mjs';

const { values } = parseArgs({
  options: {
    all: { type: 'boolean' },
    'no-commands': { type: 'boolean' },
    only: { type: 'string', default: '' },
    size: { type: 'string' },
  },
});
const SIZES = {
  small: {
    ...{ pods: 100, models: 10, samples: 200, deployments: 2, records: 5 },
    ...{ logLines: 200, revisions: 3, manifests: 10, inferenceServices: 2, driftedModels: 1 },
    ...{ watchedPods: 10, modelReplicas: 2, trainingPods: 20, siteEvents: 100 },
  },
  large: {
    ...{ pods: 10_000, models: 1200, samples: 10_000, deployments: 200, records: 1000 },
    ...{ logLines: 100_000, revisions: 200, manifests: 2000, inferenceServices: 200, driftedModels: 50 },
    ...{ watchedPods: 500, modelReplicas: 200, trainingPods: 2000, siteEvents: 100_000 },
  },
};
const SHOWN = 25;

/** What an operation needs in place of the installation's own, for as long as it is timed. */
const SURROUNDINGS = { k8s_logs: withLongLog, fleet_logs: withLongLog, db_restore: withEmptyDatabase };
const specs = operationSpecs().filter(({ name }) => new RegExp(values.only).test(name));

/** The median of three, after one that is not counted. */
async function warm(call) {
  const times = [];
  for (let again = 0; again < 4; again++) times.push((await call()).ms);
  return Math.round(median(times.slice(1)));
}

async function timeOne(spec, exa, tools) {
  const input = () => inputFor(spec, exa);
  const route =
    spec.http &&
    (await warm(async () => {
      const reply = await exa.request(spec.http, await input());
      requireSuccess(reply.text);
      return reply;
    }));
  const tool = tools.has(spec.name)
    ? await warm(async () => {
        const reply = await exa.mcp('tools/call', { name: spec.name, arguments: await input() });
        if (/"isError":true|"error":\{"code":-/.test(reply.text)) throw new Error(reply.text.slice(0, 300));
        return reply;
      })
    : undefined;
  if (values['no-commands']) return { route, tool };
  const command = spec.name === 'worker' ? await timeWorker(exa) : await timeCommand(spec, await input(), exa);
  return { route, tool, command };
}

for (const set of PROGRAM_SETS) await install(set);
const rows = new Map();
const untimed = new Map();
for (const size of values.size ? [values.size] : Object.keys(SIZES)) {
  await withInstallation(SIZES[size], async (exa) => {
    const listed = JSON.parse(/\{.*\}/.exec((await exa.mcp('tools/list')).text));
    const tools = new Set(listed.result.tools.map(({ name }) => name));
    for (const spec of specs) {
      if (process.stderr.isTTY) process.stderr.write(`${size}: ${spec.name}\x1b[K\r`);
      const time = (within) => timeOne(spec, within, tools);
      const timing = SURROUNDINGS[spec.name]?.(exa, time) ?? time(exa);
      const times = await timing.catch((error) => void untimed.set(`${spec.name}, ${size}`, error.message));
      const cells = Object.entries(times ?? {}).flatMap(([way, ms]) =>
        ms === undefined ? [] : [[`${way}, ${size}`, ms]],
      );
      if (cells.length > 0) rows.set(spec.name, { ...rows.get(spec.name), ...Object.fromEntries(cells) });
    }
  });
}

const columns = [...new Set([...rows.values()].flatMap(Object.keys))].sort();
const middle = columns.map((column) => [column, median([...rows.values()].flatMap((row) => row[column] ?? []))]);
const slowest = [...rows].sort(([, a], [, b]) => Math.max(...Object.values(b)) - Math.max(...Object.values(a)));
const shown = [
  ...(values.all ? slowest : slowest.slice(0, SHOWN)),
  [`median of ${rows.size}, in ms`, Object.fromEntries(middle)],
];
console.table(Object.fromEntries(shown), columns);
for (const [name, reason] of untimed) console.log(`Not timed: ${name}. ${reason}`);
