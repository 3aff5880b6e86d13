import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { EXA } from './measure.mjs';

/** Runs `work` beside a real `exa server`. Linux only, for `usage`. */
export async function withServer({ env, nodeFlags = [], isQuiet = false }, work) {
  const server = spawn(process.execPath, [...nodeFlags, EXA, 'server', '--port', '0', '--json'], {
    env,
    stdio: ['ignore', 'pipe', isQuiet ? 'ignore' : 'inherit'],
  });
  const ended = once(server, 'exit');
  process.once('exit', () => server.kill());

  function usage() {
    const stat = readFileSync(`/proc/${server.pid}/stat`, 'utf8');
    const [user, system] = stat.split(') ')[1].split(' ').slice(11, 13).map(Number);
    const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
    const [megabytes, peakMegabytes] = [/VmRSS:\s+(\d+)/, /VmHWM:\s+(\d+)/].map((line) => line.exec(status)[1] / 1024);
    // Linux counts in hundredths of a second.
    return { seconds: performance.now() / 1000, cpuSeconds: (user + system) / 100, megabytes, peakMegabytes };
  }

  try {
    const [line] = await Promise.race([once(createInterface({ input: server.stdout }), 'line'), ended]);
    const { url, keyPath } = JSON.parse(line) ?? {};
    if (!url) throw new Error('The server did not start.');
    return await work({ url, key: readFileSync(keyPath, 'utf8').trim(), usage });
  } finally {
    server.kill();
    await ended;
  }
}
