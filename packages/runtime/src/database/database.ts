import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { agentMigrations, mcpMigrations } from '@exaops/agent';
import { ExaError, once, toExaError } from '@exaops/core';
import { monitorMigrations } from '@exaops/monitor';
import { plansMigrations } from '@exaops/plans';
import type { Leases, MigrationSet, Store } from '@exaops/store';
import { metricsMigrations } from '@exaops/tools-metrics';
import { mlopsMigrations } from '@exaops/tools-mlops';
import { viewsMigrations } from '@exaops/views';
import { keyFrom } from '../key-file.ts';
import type { Settings } from '../settings-schema.ts';

interface Opened {
  store: Store;
  leases: Leases;
  keys: { secretKey: string; nextSecretKey: string | undefined };
}

export interface Database {
  /** Where its key is kept, unless that is a setting. */
  readonly keyFile: string | undefined;
  /** Opens it at the first call, so that a command which stores nothing needs none. */
  open(): Promise<Opened>;
  /** False for a SQLite file that no command has needed yet. */
  exists(): boolean;
  close(): Promise<void>;
}

export const nextKeyFile = (keyFile: string): string => `${keyFile}.next`;

/** For a command about the database itself, which must not take a mistyped EXA_HOME for an empty one. */
export function requireExisting(database: Database): void {
  if (!database.exists())
    throw new ExaError({
      code: 'not_found',
      message: 'There is no database yet.',
      remedy: 'Check EXA_HOME and EXA_DATABASE_URL.',
    });
}

async function allMigrations(): Promise<MigrationSet[]> {
  const [{ eventMigrations, leaseMigrations }, { safetyMigrations }, { memoryMigrations }, { evalsMigrations }] =
    await Promise.all([
      import('@exaops/store'),
      import('@exaops/safety/sql'),
      import('@exaops/memory'),
      import('@exaops/evals/tables'),
    ]);
  return [
    leaseMigrations,
    eventMigrations,
    safetyMigrations,
    memoryMigrations,
    agentMigrations,
    mcpMigrations,
    metricsMigrations,
    mlopsMigrations,
    monitorMigrations,
    plansMigrations,
    viewsMigrations,
    evalsMigrations,
  ];
}

export function createDatabase({
  EXA_HOME,
  EXA_DATABASE_URL,
  EXA_SECRET_KEY,
  EXA_NEXT_SECRET_KEY,
}: Settings): Database {
  const location = EXA_DATABASE_URL ?? join(EXA_HOME, 'exa.db');
  const isPostgres = /^postgres(ql)?:\/\//.test(location);
  const keyFile = EXA_SECRET_KEY || isPostgres ? undefined : `${location}.key`;
  let store: Store | undefined;

  async function connect(): Promise<Opened> {
    if (isPostgres && !EXA_SECRET_KEY) {
      throw new ExaError({
        code: 'invalid_setting',
        message: 'EXA_SECRET_KEY is not set, and PostgreSQL needs it.',
        remedy: 'Generate one with `openssl rand -hex 32`, and give the same one to every process.',
      });
    }
    const [{ openStore, createLeases }, migrations] = await Promise.all([import('@exaops/store'), allMigrations()]);
    store ??= await openStore({ location, migrations, isComplete: true });
    const opened = { store, leases: createLeases(store.db) };
    if (!keyFile)
      return { ...opened, keys: { secretKey: EXA_SECRET_KEY as string, nextSecretKey: EXA_NEXT_SECRET_KEY } };
    // A rotation that was cut short has left its key here, and the database may already be on it.
    const next = await readFile(nextKeyFile(keyFile), 'utf8').catch(() => undefined);
    return { ...opened, keys: { secretKey: await keyFrom(keyFile), nextSecretKey: next?.trim() } };
  }

  return {
    keyFile,
    open: once(() => connect().catch((error) => Promise.reject(toExaError(error)))),
    exists: () => isPostgres || Boolean(store) || existsSync(location),
    close: async () => store?.close(),
  };
}
