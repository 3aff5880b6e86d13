// What `npm start`, `npm test` and CI share. It needs nothing but Node, since it runs before anything is installed.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const NODE_PREFIX = dirname(dirname(process.execPath));

const ENV = {
  ...process.env,
  // Where SQLite has to be compiled, Node's own headers save a download that may not be possible.
  ...(existsSync(join(NODE_PREFIX, 'include', 'node', 'node.h')) && { npm_config_nodedir: NODE_PREFIX }),
  // Under `npm install --global`, these would make every install below a global one.
  ...{ npm_config_global: undefined, npm_config_location: undefined },
  PATH: join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH,
  TURBO_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
};

/** Progress goes to stderr, so that stdout holds the command's own output alone. */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** Runs a program to its end, passes signals on to it, and gives its exit status. */
export async function run(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...ENV, ...env }, ...options });
  // A terminal sends Ctrl-C to the child as well, and a second one would cut its shutdown short.
  const forward = (signal) => (signal === 'SIGINT' && process.stdin.isTTY) || child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  options.onSpawn?.(child);
  const [status, signal] = await once(child, 'close');
  process.off('SIGINT', forward).off('SIGTERM', forward);
  return status ?? 128 + constants.signals[signal];
}

/** Runs a step of the set-up in silence. If it fails, shows its output and ends this process. */
export async function step(program, args, { env, remedy }) {
  const chunks = [];
  const onSpawn = ({ stdout, stderr }) => {
    for (const stream of [stdout, stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  };
  const status = await run(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'], onSpawn });
  if (status === 0) return;
  if (status < 128) say(`${Buffer.concat(chunks).toString().slice(-6000)}\n${remedy}`);
  process.exit(status);
}

/** Installs the dependencies, unless those of this lockfile are there for this Node. */
export async function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    say(`Exa needs Node 20.19 or later, and this is ${process.versions.node}. Install a newer one.`);
    process.exit(1);
  }
  const receipt = join(ROOT, 'node_modules', '.installed');
  const lockfile = createHash('sha256')
    .update(readFileSync(join(ROOT, 'pnpm-lock.yaml')))
    .digest('hex');
  const [installed, abi] = existsSync(receipt) ? readFileSync(receipt, 'utf8').split(' ') : [];
  if (installed === lockfile && abi === process.versions.modules) return;

  say('Installing dependencies. The first time takes a minute or two.');
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const pnpm = ['--yes', `--package=${packageManager}`, '--', 'pnpm'];
  const options = {
    env: { npm_config_loglevel: 'info' },
    remedy: 'The install failed. It needs the npm registry, and Python, make and a C++ compiler if SQLite is compiled.',
  };
  await step('npx', [...pnpm, 'install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], options);
  if (abi && abi !== process.versions.modules) await step('npx', [...pnpm, 'rebuild', '--recursive'], options);
  writeFileSync(receipt, `${lockfile} ${process.versions.modules}`);
}

export async function build() {
  if (!existsSync(join(ROOT, 'apps', 'cli', 'dist', 'manifest.json'))) say('Building.');
  await step('turbo', ['run', 'build', '--output-logs=errors-only'], { remedy: 'The build failed.' });
}

export async function setUp() {
  await install();
  await build();
}

export function importLab() {
  return import('../packages/lab/dist/index.js');
}
