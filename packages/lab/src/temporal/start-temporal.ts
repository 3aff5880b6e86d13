import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';

export interface TemporalOptions {
  /** Its dynamic configuration. */
  config?: Record<string, number | boolean | string>;
}

export interface Temporal {
  /** As EXA_TEMPORAL_HOST takes it. */
  host: string;
  pid: number | undefined;
  stop(): Promise<void>;
}

/** Starts a throwaway Temporal on 127.0.0.1, with the namespace `default`. */
export async function startTemporal({ config = {} }: TemporalOptions = {}): Promise<Temporal> {
  const folder = await temporaryFolder('temporal');
  const [port, httpPort] = [await freePort(), await freePort()];
  const server = startDaemon(
    join(installedPrefix('temporal'), 'bin', 'temporal'),
    [
      ...['server', 'start-dev', '--headless', '--ip=127.0.0.1', `--port=${port}`, `--http-port=${httpPort}`],
      ...Object.entries(config).map(([key, value]) => `--dynamic-config-value=${key}=${JSON.stringify(value)}`),
    ],
    { folder: folder.path, env: { HOME: folder.path, TEMPORAL_VERSION_CHECK_DISABLED: '1' } },
  );
  const stop = async (): Promise<void> => {
    await server.stop();
    await folder.release();
  };
  try {
    const isReady = async (): Promise<boolean> =>
      (await fetch(`http://127.0.0.1:${httpPort}/api/v1/namespaces/default`)).ok;
    await waitFor('Temporal to be ready', isReady, { signal: server.ended });
  } catch (error) {
    await stop();
    throw error;
  }
  return { host: `127.0.0.1:${port}`, pid: server.pid, stop };
}
