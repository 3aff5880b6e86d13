// `npm run bench [-- NAME ARGS]` runs one benchmark, or all.
import { importLab, run, say, setUp } from './workspace.mjs';

const BENCHMARKS = {
  scan: 'bench/scan.mjs',
  monitor: 'bench/monitor.mjs',
  conversations: 'bench/conversations.mjs',
  console: 'bench/console.mjs',
  router: 'bench/router.mjs',
  'start-up': 'bench/start-up.mjs',
  registry: 'bench/registry.mjs',
  gate: 'bench/gate.mjs',
  checkpointer: 'packages/memory/bench/checkpointer.mjs',
  memory: 'bench/memory.mjs',
};

const [name, ...args] = process.argv.slice(2);
if (name && !BENCHMARKS[name]) {
  say(`There is no benchmark ${name}. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
await setUp();
await (await importLab()).install('kubernetes', { onProgress: say });
for (const file of name ? [BENCHMARKS[name]] : Object.values(BENCHMARKS)) {
  process.exitCode ||= await run(process.execPath, [file, ...args]);
}
