import { randomBytes } from 'node:crypto';
import { chown, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { type Daemon, startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { run } from '../system/run.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';
import { relocate } from './relocate.ts';

export interface Postgres {
  /** Returns the `postgres://` URL of a new, empty UTF-8 database. Its user may create the `vector` extension. */
  createDatabase(): Promise<string>;
  /** Ends the server as a crash would, awaits `whileDown`, and starts it again on the same port and data. */
  restart(whileDown?: () => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

const NOBODY = { uid: 65534, gid: 65534 };

/** Starts a throwaway PostgreSQL on 127.0.0.1. */
export async function startPostgres(): Promise<Postgres> {
  const installed = installedPrefix('postgres');
  const folder = await temporaryFolder('postgres');
  let server: Daemon | undefined;
  const stop = async () => {
    await server?.stop();
    await folder.release();
  };

  try {
    const password = randomBytes(16).toString('hex');
    const passwordFile = join(folder.path, 'password');
    await writeFile(passwordFile, password, { mode: 0o600 });

    // PostgreSQL refuses to run as root, and no other user can be expected to read root's cache.
    const identity = process.getuid?.() === 0 ? NOBODY : undefined;
    const prefix = identity ? join(folder.path, 'programs') : installed;
    if (identity) {
      relocate(installed, prefix);
      for (const path of [passwordFile, folder.path]) await chown(path, identity.uid, identity.gid);
    }

    const port = await freePort();
    const env = {
      LC_ALL: 'C',
      TZ: 'UTC',
      PGDATA: join(folder.path, 'data'),
      PGHOST: '127.0.0.1',
      PGPORT: String(port),
      PGUSER: 'exa',
      PGPASSWORD: password,
    };
    const call = (program: string, ...args: string[]) =>
      run(join(prefix, 'bin', program), args, { cwd: folder.path, env, ...identity });

    await call('initdb', '-U', 'exa', '--auth=scram-sha-256', `--pwfile=${passwordFile}`, '-E', 'UTF8', '--no-sync');
    await rm(passwordFile);
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off', 'max_connections=200'];
    const launch = async (): Promise<void> => {
      server = startDaemon(
        join(prefix, 'bin', 'postgres'),
        settings.flatMap((setting) => ['-c', setting]),
        // SIGQUIT ends it at once but, unlike SIGKILL, takes its workers and its shared memory along.
        { folder: folder.path, env, stopSignal: 'SIGQUIT', ...identity },
      );
      await waitFor('PostgreSQL to accept connections', () => call('pg_isready'), { signal: server.ended });
    };
    await launch();

    let created = 0;
    return {
      async createDatabase() {
        const name = `lab_${++created}`;
        await call('createdb', name);
        return `postgres://exa:${password}@127.0.0.1:${port}/${name}`;
      },
      async restart(whileDown) {
        await server?.stop();
        try {
          await whileDown?.();
        } finally {
          await launch();
        }
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
