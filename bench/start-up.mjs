// How long the commands that need no cluster take, beside a Node that does nothing.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { goal } from './goals.mjs';
import { measure, median } from './measure.mjs';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const EXA = fromHere('../apps/cli/dist/main.js');
const PROGRAMS = {
  'node -e 0': ['-e', '0'],
  'exa --help': [EXA, '--help'],
  'exa scan --from examples/outage': [EXA, 'scan', '--from', fromHere('../examples/outage')],
  'exa route': [EXA, 'route', 'why is the cart slow'],
};

const env = { HOME: mkdtempSync(join(tmpdir(), 'exa-bench-')) };
const times = new Map(Object.keys(PROGRAMS).map((name) => [name, []]));
for (let run = 0; run < 11; run++) {
  for (const [name, args] of Object.entries(PROGRAMS))
    times.get(name).push((await measure(process.execPath, args, { env })).seconds);
}
rmSync(env.HOME, { recursive: true });
const bare = median(times.get('node -e 0'));
goal('exa --help', 'against node -e 0', median(times.get('exa --help')) / bare, { most: 2.5 });
console.table(
  [...times].map(([command, all]) => ({
    command,
    ms: Math.round(median(all) * 1000),
    ratio: Number((median(all) / bare).toFixed(1)),
  })),
);
