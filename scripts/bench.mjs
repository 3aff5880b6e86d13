// `npm run bench [-- NAME ARGS]` runs one benchmark, or all, and then sets the figures beside their goals.
// `npm run bench -- goals` runs only what has a goal.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importLab, run, say, setUp } from './workspace.mjs';

const BENCHMARKS = {
  scan: 'bench/scan.mjs',
  monitor: 'bench/monitor.mjs',
  diagnosis: 'bench/diagnosis.mjs',
  checkpointer: 'packages/memory/bench/checkpointer.mjs',
  router: 'bench/router.mjs',
  memory: 'bench/memory.mjs',
  'start-up': 'bench/start-up.mjs',
  operations: 'bench/operations.mjs',
  conversations: 'bench/conversations.mjs',
  console: 'bench/console.mjs',
  registry: 'bench/registry.mjs',
  gate: 'bench/gate.mjs',
};
const GOALS = [
  ['scan', '--runs=3'],
  ['monitor', '--minutes=1'],
  ['diagnosis'],
  ['checkpointer'],
  ['router'],
  ['memory', '--only=scale'],
  ['start-up'],
];

const asked = process.argv.slice(2);
const [name] = asked;
if (name && name !== 'goals' && !BENCHMARKS[name]) {
  say(`There is no benchmark ${name}. Choose from: goals, ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
await setUp();
await (await importLab()).install('kubernetes', { onProgress: say });

const folder = mkdtempSync(join(tmpdir(), 'exa-goals-'));
const BENCH_GOALS = join(folder, 'goals.jsonl');
writeFileSync(BENCH_GOALS, '');
for (const [each, ...args] of name === 'goals' ? GOALS : name ? [asked] : Object.keys(BENCHMARKS).map((one) => [one])) {
  const status = await run(process.execPath, [BENCHMARKS[each], ...args], { env: { BENCH_GOALS } });
  process.exitCode ||= status;
  // A signal has ended it.
  if (status > 128) break;
}
const goals = readFileSync(BENCH_GOALS, 'utf8').split('\n').filter(Boolean);
if (goals.length > 0) console.table(goals.map((line) => JSON.parse(line)));
rmSync(folder, { recursive: true });
