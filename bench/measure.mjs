import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const EXA = fileURLToPath(new URL('../apps/cli/dist/main.js', import.meta.url));

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
export const median = (values) => quantile(values, 0.5);

/** The seconds that a program takes and its peak memory in MB, which Linux alone reports. Its output goes to a file. */
export async function measure(program, args, { env, output = '/dev/null', statuses = [0] } = {}) {
  const file = openSync(output, 'w');
  const startedAt = performance.now();
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', file, 'ignore'] });
  let megabytes = 0;
  const timer = setInterval(() => {
    try {
      const [, peak = 0] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8')) ?? [];
      megabytes = Math.max(megabytes, peak / 1024);
    } catch {
      // It has just ended.
    }
  }, 25);
  const [status] = await once(child, 'exit');
  const seconds = (performance.now() - startedAt) / 1000;
  clearInterval(timer);
  closeSync(file);
  if (!statuses.includes(status)) throw new Error(`${program} ${args[0]} exited with ${status}.`);
  return { seconds, megabytes };
}
