import { type SpawnOptions, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { reapOnExit } from './reaper.ts';

export interface Daemon {
  pid: number | undefined;
  /** Aborts when the program ends, with the end of its log as the reason. */
  ended: AbortSignal;
  stop(): Promise<void>;
}

export interface DaemonOptions extends Pick<SpawnOptions, 'uid' | 'gid' | 'env'> {
  /** The working folder, which also takes the log. */
  folder: string;
  /** For the log and for errors. Default: the program's. */
  name?: string;
  /** Default: SIGKILL, since the lab keeps no state that is worth a graceful end. */
  stopSignal?: NodeJS.Signals;
}

/**
 * Starts a program that never outlives this process, and whose children never outlive it.
 * It inherits no variable, so no proxy or credential reaches it.
 */
export function startDaemon(
  program: string,
  args: string[],
  { folder, name = basename(program), stopSignal = 'SIGKILL', env = {}, ...identity }: DaemonOptions,
): Daemon {
  const logFile = join(folder, `${name}.log`);
  const log = openSync(logFile, 'w', 0o600);
  // Detached, so that Ctrl-C reaches only the parent, which may still need its services while it shuts down.
  const child = spawn(program, args, { cwd: folder, env, detached: true, stdio: ['ignore', log, log], ...identity });
  closeSync(log);
  // A detached program leads a process group, and a negative id names the whole of it.
  const group = child.pid === undefined ? undefined : -child.pid;
  const withdraw = group === undefined ? undefined : reapOnExit({ pid: group, signal: stopSignal });
  const controller = new AbortController();
  const exited = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('exit', (code, signal) => resolve(signal ?? `status ${code}`));
  }).then((how) => {
    if (group !== undefined) signalGroup(group, stopSignal);
    withdraw?.();
    controller.abort(new Error(`${name} ended (${how}). Its log ends:\n${tailOf(logFile)}`));
  });
  return {
    pid: child.pid,
    ended: controller.signal,
    async stop() {
      child.kill(stopSignal);
      await exited;
    },
  };
}

function signalGroup(group: number, signal: NodeJS.Signals): void {
  try {
    process.kill(group, signal);
  } catch {
    // The program left no child behind.
  }
}

function tailOf(logFile: string): string {
  try {
    return readFileSync(logFile, 'utf8').slice(-2000);
  } catch {
    return '(the log is gone)';
  }
}
