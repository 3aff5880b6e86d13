// Every operation, by its route, as an MCP tool and as a command, on a small and a large installation. A write is timed up to its preview.
// It prints the slowest. `--all` prints all, `--no-commands` leaves those out, `--only PATTERN` matches names, and `--size` picks one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { commandLine } from '../packages/core/dist/surface/index.js';
import { install } from '../packages/lab/dist/index.js';
import { operationSpecs } from '../packages/runtime/dist/index.js';
import { EXA, measure, median } from './measure.mjs';
import { inputFor } from './operations/inputs.mjs';
import { PROGRAM_SETS, withInstallation } from './operations/installation.mjs';

const { values } = parseArgs({
  options: {
    all: { type: 'boolean' },
    'no-commands': { type: 'boolean' },
    only: { type: 'string', default: '' },
    size: { type: 'string' },
  },
});
const SIZES = {
  small: { pods: 100, models: 10, samples: 200, deployments: 2, records: 5 },
  large: { pods: 10_000, models: 1200, samples: 10_000, deployments: 200, records: 1000 },
};
const SHOWN = 25;

// One never ends, and the other would replace the database under the rest.
const SKIPPED = ['worker', 'db_restore'];
const specs = operationSpecs().filter(({ name }) => !SKIPPED.includes(name) && new RegExp(values.only).test(name));

/** The median of three, after one that is not counted. */
async function warm(call) {
  const times = [];
  for (let again = 0; again < 4; again++) times.push((await call()).ms);
  return Math.round(median(times.slice(1)));
}

/** The command as a person gives it, with a file for a long text and `--yes` for an erasure. */
function typed(spec, { ...input }, folder) {
  const { consent, file } = spec.cli;
  const flags = ['--json'];
  if (consent) flags.push('--yes');
  if (input[file]) {
    writeFileSync(join(folder, 'input'), typeof input[file] === 'string' ? input[file] : JSON.stringify(input[file]));
    flags.push('-f', join(folder, 'input'));
  }
  for (const field of [consent?.field, file]) delete input[field];
  return commandLine(spec, input, flags);
}

async function timeOne(spec, exa, tools) {
  const input = () => inputFor(spec, exa);
  const route = spec.http && (await warm(async () => exa.request(spec.http, await input())));
  const tool = tools.has(spec.name)
    ? await warm(async () => {
        const reply = await exa.mcp('tools/call', { name: spec.name, arguments: await input() });
        if (/"isError":true|"error":\{"code":-/.test(reply.text)) throw new Error(reply.text.slice(0, 300));
        return reply;
      })
    : undefined;
  if (values['no-commands']) return { route, tool };
  const line = `exec "$0" "$1" ${typed(spec, await input(), exa.folder)}`;
  // A status of 1 or 3 is a result too: a failed check, or a proposal.
  const { seconds } = await measure('sh', ['-c', line, process.execPath, EXA], { env: exa.env, statuses: [0, 1, 3] });
  return { route, tool, command: Math.round(seconds * 1000) };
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
      const times = await timeOne(spec, exa, tools).catch((error) => void untimed.set(spec.name, error.message));
      const cells = Object.entries(times ?? {}).flatMap(([way, ms]) =>
        ms === undefined ? [] : [[`${way}, ${size}`, ms]],
      );
      if (times) rows.set(spec.name, { ...rows.get(spec.name), ...Object.fromEntries(cells) });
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
