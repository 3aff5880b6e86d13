import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { agentMigrations, mcpMigrations } from '@exaops/agent';
import { ExaError, once, toExaError } from '@exaops/core';
import { monitorMigrations } from '@exaops/monitor';
import { plansMigrations } from '@exaops/plans';
import { GateError } from '@exaops/safety';
import type { Leases, MigrationSet, Store } from '@exaops/store';
import { metricsMigrations } from '@exaops/tools-metrics';
import { mlopsMigrations } from '@exaops/tools-mlops';
import { viewsMigrations } from '@exaops/views';
import { keyFrom } from '../key-file.ts';
import type { Settings } from '../settings-schema.ts';

interface Keys {
  secretKey: string;
  nextSecretKey?: string | undefined;
}

interface Opened {
  store: Store;
  leases: Leases;
  keys: Keys;
}

export interface Database {
  /** Where its key is kept, unless that is a setting. */
  readonly keyFile: string | undefined;
  /** Opens it at the first call, so that a command which stores nothing needs none. */
  open(): Promise<Opened>;
  /** Refuses a database, by default this one, in which this process's key could approve or undo nothing. */
  requireKey(other?: Store, name?: string): Promise<void>;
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

/** Any key fits a database in which nothing has been signed yet. */
async function fits({ db }: Store, keys: Keys): Promise<boolean> {
  const { createSqlLedger } = await import('@exaops/safety/sql');
  return createSqlLedger({ db, ...keys })
    .transact(async () => true)
    .catch((error) => (error instanceof GateError && error.code === 'wrong_key' ? false : Promise.reject(error)));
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
        remedy:
          'Give every process the key that its data, or the backup to restore, was written under. For a new database, generate one with `openssl rand -hex 32`.',
      });
    }
    const [{ openStore, createLeases }, migrations] = await Promise.all([import('@exaops/store'), allMigrations()]);
    store ??= await openStore({ location, migrations, isComplete: true });
    const opened = { store, leases: createLeases(store.db) };
    if (!keyFile)
      return { ...opened, keys: { secretKey: EXA_SECRET_KEY as string, nextSecretKey: EXA_NEXT_SECRET_KEY } };
    // A rotation that was cut short has left its key here, and the database may already be on it.
    const next = await readFile(nextKeyFile(keyFile), 'utf8').catch(() => undefined);
    // A new key file would hide that the real one is missing. With a stand-in, all but the gate's writes go on working.
    const standIn = randomUUID();
    // The second look is for another process that has made the key and signed with it meanwhile.
    const isLost = !existsSync(keyFile) && !(await fits(store, { secretKey: standIn })) && !existsSync(keyFile);
    return { ...opened, keys: { secretKey: isLost ? standIn : await keyFrom(keyFile), nextSecretKey: next?.trim() } };
  }
  const open = once(() => connect().catch((error) => Promise.reject(toExaError(error))));

  async function requireKey(other?: Store, name?: string): Promise<void> {
    const { store: own, keys } = await open();
    if (await fits(other ?? own, keys)) return;
    const why = keyFile && !existsSync(keyFile) ? `a secret key, and ${keyFile} is missing` : 'another secret key';
    throw new ExaError({
      code: 'invalid_setting',
      message: `${name ?? own.label} was written under ${why}. Nothing was changed.`,
      remedy: `Put that key in ${keyFile ?? 'EXA_SECRET_KEY'}. A generated one is in the .key file beside its database.`,
    });
  }

  return {
    keyFile,
    open,
    requireKey,
    exists: () => isPostgres || Boolean(store) || existsSync(location),
    close: async () => store?.close(),
  };
}
