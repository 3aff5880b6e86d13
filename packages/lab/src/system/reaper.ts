import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

type Leftover = { pid: number; signal: NodeJS.Signals } | { path: string };

// A process cannot react to its own SIGKILL, but the system closes its pipes however it ends. So a second process
// holds the list of leftovers and clears them when its input closes. It also spares us any signal handler,
// which would change how the program that imports the lab exits.
const PROGRAM = `
let leftovers = [];
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => { leftovers = JSON.parse(line); })
  .on('close', () => {
    for (const { pid, signal } of leftovers) if (pid) try { process.kill(pid, signal); } catch {}
    for (const { path } of leftovers) if (path) require('node:fs').rmSync(path, { recursive: true, force: true, maxRetries: 10 });
  });
`;

const leftovers = new Set<Leftover>();
let input: Socket | undefined;

function startReaper(): Socket {
  const reaper = spawn(process.execPath, ['--eval', PROGRAM], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
  });
  reaper.unref();
  return (reaper.stdin as Socket).unref().on('error', (error) => {
    process.emitWarning(`The lab cannot clean up if this process is killed: ${error.message}`);
  });
}

function publish(): void {
  input ??= startReaper();
  input.write(`${JSON.stringify([...leftovers])}\n`);
  if (leftovers.size > 0) return;
  input.end();
  input = undefined;
}

/** Ends a process (or a group, by its negative id) or removes a path once this process is gone. Returns a function that withdraws the order. */
export function reapOnExit(leftover: Leftover): () => void {
  leftovers.add(leftover);
  publish();
  return () => {
    if (leftovers.delete(leftover)) publish();
  };
}
