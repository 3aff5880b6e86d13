import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, rename } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { installedPrefix, type ProgramSet } from '../programs.ts';
import { PYTHON_FOLDER } from '../python-files.ts';
import { type Daemon, startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { run } from '../system/run.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';

export const HOST = '127.0.0.1';

const NO_TELEMETRY = {
  DO_NOT_TRACK: '1',
  MLFLOW_DISABLE_TELEMETRY: 'true',
  PREFECT_SERVER_ANALYTICS_ENABLED: 'false',
  PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY: 'false',
};

type Variables = Record<string, string | undefined>;

export interface Service {
  url: string;
  stop(): Promise<void>;
}

type Stoppable = Pick<Service, 'stop'>;

/** The Python of one program set, at work in a folder of its own. */
export interface Python {
  folder: string;
  run(args: string[], variables?: Variables): Promise<string>;
  /** Starts a program, and resolves once `isReady` holds. */
  start(name: string, args: string[], isReady: () => Promise<unknown>, variables?: Variables): Promise<Daemon>;
  /** Puts the file `name` in the folder. `make` has to write it only once for each install, which keeps a copy. */
  cached(name: string, make: () => Promise<unknown>): Promise<string>;
  /** Has `stop` stop another service too. */
  own<Owned extends Stoppable>(service: Owned): Owned;
  /** Ends every program, and removes the folder. */
  stop(): Promise<void>;
}

export const pythonOf = (set: ProgramSet): string => join(installedPrefix(set), 'bin', 'python');

/** The arguments that serve an ASGI app, which may be one of the lab's own. */
export function uvicorn(app: string, port: string): string[] {
  return ['-m', 'uvicorn', '--app-dir', PYTHON_FOLDER, '--host', HOST, '--port', port, app];
}

/** Points MLflow's client at a server. Left to itself, it would retry a failed request for minutes. */
export function registryAt(mlflowUrl: string | undefined): Variables {
  return { MLFLOW_TRACKING_URI: mlflowUrl, MLFLOW_HTTP_REQUEST_MAX_RETRIES: '1' };
}

export const answers = (url: string) => async (): Promise<boolean> => (await fetch(url)).ok;

export async function freeAddress(): Promise<{ port: string; url: string }> {
  const port = String(await freePort());
  return { port, url: `http://${HOST}:${port}` };
}

/** Gives the result of `setUp`. If that fails, whatever it started is stopped. */
export async function withPython<Result>(set: ProgramSet, setUp: (python: Python) => Promise<Result>): Promise<Result> {
  const prefix = installedPrefix(set);
  const { path: folder, release } = await temporaryFolder(set);
  const env = {
    ...NO_TELEMETRY,
    PATH: [join(prefix, 'bin'), '/usr/bin', '/bin'].join(delimiter),
    HOME: folder,
    TMPDIR: folder,
    PYTHONUTF8: '1',
    PYTHONUNBUFFERED: '1',
    PYTHONDONTWRITEBYTECODE: '1',
    OMP_NUM_THREADS: '1',
  };
  const owned: Stoppable[] = [];
  const python: Python = {
    folder,
    run: (args, variables) => run(pythonOf(set), args, { cwd: folder, env: { ...env, ...variables } }),
    async start(name, args, isReady, variables) {
      const daemon = startDaemon(pythonOf(set), args, { name, folder, env: { ...env, ...variables } });
      owned.push(daemon);
      await waitFor(`${name} to be ready`, isReady, { signal: daemon.ended, timeoutMs: 150_000 });
      return daemon;
    },
    async cached(name, make) {
      const [file, kept] = [join(folder, name), join(prefix, name)];
      if (existsSync(kept)) return copyFile(kept, file).then(() => file);
      await make();
      // Another process may be reading the copy, so it appears whole or not at all.
      const draft = `${kept}.${randomUUID()}`;
      await copyFile(file, draft);
      await rename(draft, kept);
      return file;
    },
    own(service) {
      owned.push(service);
      return service;
    },
    async stop() {
      for (const service of owned.splice(0).reverse()) await service.stop();
      await release();
    },
  };
  try {
    return await setUp(python);
  } catch (error) {
    await python.stop();
    throw error;
  }
}
