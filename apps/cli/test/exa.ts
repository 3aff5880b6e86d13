import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { join as quote, split } from 'shlex';
import { afterAll, vi } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
export const EXAMPLE = fileURLToPath(new URL('../../../examples/outage', import.meta.url));

const root = mkdtempSync(join(tmpdir(), 'exa-cli-'));
symlinkSync(MAIN, join(root, 'exa'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** The built program with a home of its own. It inherits no setting, and its Ollama is a port with no listener. */
export function installation(settings = {}) {
  const home = mkdtempSync(join(root, 'home-'));
  const base = {
    PATH: `${root}:${process.env.PATH}`,
    HOME: home,
    OLLAMA_HOST: '127.0.0.1:2',
    EXA_STEADY_SECONDS: '1',
    ...settings,
  };
  const transcript = [];

  function launch(program, args, env) {
    const child = spawn(program, args, { env: { ...base, ...env } });
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].on('data', (chunk) => Object.assign(seen, { [name]: seen[name] + chunk }));
    const done = once(child, 'close').then(([status]) => {
      transcript.push(seen.stdout, seen.stderr);
      return { status, ...seen, json: () => JSON.parse(seen.stdout) };
    });
    return { child, seen, done };
  }
  const start = (line, env = {}) => launch(process.execPath, [MAIN, ...split(line.replace(/^exa /, ''))], env);

  return {
    state: join(home, '.exa'),
    /** Everything that every run has printed. */
    transcript,
    start,
    run(line, env = {}) {
      const { child, done } = start(line, env);
      child.stdin.end();
      return done;
    },
    /** A line of a shell, in which `exa` is the program. */
    shell: (line, env = {}) => launch('sh', ['-c', line], env).done,
    /** An interactive shell in a pseudo-terminal. */
    inShell: (line) => launch('script', ['-qec', `stty cols 200 rows 40; ${line}`, '/dev/null'], { TERM: 'xterm' }),
    /** A server on a free port, which the caller ends. */
    async serve(flags = '', env = {}) {
      const server = start(`server --port 0 --json ${flags}`, env);
      const { url } = await vi.waitFor(() => JSON.parse(server.seen.stdout), { timeout: 60_000 });
      return { ...server, url, stop: () => void server.child.kill('SIGKILL') };
    },
    /** In a pseudo-terminal, whose keyboard is the child's stdin. */
    inTerminal: (line, env = {}) =>
      launch(
        'script',
        ['-qec', `stty cols 100 rows 40; ${quote([process.execPath, MAIN, ...split(line)])}`, '/dev/null'],
        { TERM: 'xterm', ...env },
      ),
  };
}
