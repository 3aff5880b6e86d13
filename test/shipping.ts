import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'exa-ship-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function folderNamed(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** A stranger's shell with this Node. It keeps what npm needs to reach its registry, and nothing of the checkout or of Exa. */
export function shellOf(node = process.execPath) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|EXA_|KUBE|NODE_(ENV|PATH|OPTIONS)|INIT_CWD|VITEST)/.test(name),
  );
  const path = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules'));
  const base = {
    ...Object.fromEntries(inherited),
    PATH: [dirname(node), ...path].join(':'),
    ...{
      npm_config_audit: 'false',
      npm_config_fund: 'false',
      npm_config_update_notifier: 'false',
      npm_config_prefer_offline: 'true',
    },
    // Where SQLite cannot be downloaded it is compiled, which takes a quarter of the time with no optimising.
    ...{ npm_config_nodedir: dirname(dirname(node)), CFLAGS: '-O0', CXXFLAGS: '-O0' },
    ...{ OLLAMA_HOST: '127.0.0.1:2', TURBO_TELEMETRY_DISABLED: '1' },
  };
  async function run(cwd, [program, ...args], { input = '', ...env } = {}) {
    const running = promisify(execFile)(program, args, { cwd, env: { ...base, ...env }, maxBuffer: 1e8 });
    running.child.stdin.end(input);
    return (await running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)))).stdout;
  }
  async function serve(cwd, exa, env) {
    const child = spawn(exa, ['server', '--port', '0', '--json'], {
      cwd,
      env: { ...base, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = once(child, 'close');
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
    const { url, keyPath } = JSON.parse(line);
    return { url, key: readFileSync(keyPath, 'utf8').trim(), stop: () => child.kill() && ended };
  }
  return { run, serve };
}

/** The checkout as a new repository. `withBuilt` keeps what the build has made. */
export async function copyOfCheckout(name, { withBuilt = false } = {}) {
  const folder = folderNamed(name);
  const left = ['node_modules', '.git', '.turbo', '.lab', ...(withBuilt ? [] : ['dist'])];
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !left.includes(basename(path)) });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '--initial-branch=main'],
    ['add', '--all'],
    [...author, 'commit', '--quiet', '--message=Copy'],
  ])
    await shellOf().run(folder, ['git', ...args]);
  return folder;
}

/** The installed program scans a dump, finds its own manual, and serves the API and the console from a database. */
export async function expectWorking({ run, serve }, cwd, exa) {
  cpSync(join(ROOT, 'examples/outage'), join(cwd, 'outage'), { recursive: true });
  const env = { EXA_HOME: join(cwd, 'home'), EXA_FROM: 'outage' };
  expect(await run(cwd, [exa, 'scan'], env)).toContain('deployment/shop in demo: Image cannot be pulled');
  const server = await serve(cwd, exa, env);
  try {
    const get = async (path) =>
      (
        await fetch(server.url + path, { headers: { authorization: `Bearer ${server.key}`, accept: 'text/html' } })
      ).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get('/'));
    expect((await get(script)).length).toBeGreaterThan(10_000);
    expect([await get('/readyz'), await get('/api/skills')].join()).toMatch(/"ok".*"sre"/s);
    expect(await run(cwd, [exa, 'plans', 'list'], env)).toContain('oom-investigation');
    expect(await run(cwd, [exa, 'docs', 'search', 'backup'], env)).toContain('database.md');
  } finally {
    await server.stop();
  }
}
