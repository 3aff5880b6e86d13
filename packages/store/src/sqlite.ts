import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import { explained, lost } from './sqlite-errors.ts';
import { StoreError } from './store-error.ts';

const KEPT_STATEMENTS = 500;
const LONGEST_KEPT = 4000;

export async function sqliteDialect(file: string, patienceMs = 15_000): Promise<Dialect> {
  const opened = await openDatabase(file, patienceMs);
  const database = keepingStatements(opened);
  const identityNow = (): unknown => file === ':memory:' || statSync(file, { throwIfNoEntry: false })?.ino;
  const identity = identityNow();

  async function execute<Result>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Result>> {
    // After a full disk SQLite may have rolled back already, and a second error would hide the first.
    if (query.sql === 'rollback' && !opened.inTransaction) return { rows: [] };
    // SQLite would go on writing to a file that has no name, and lose it all at the exit.
    if (!opened.inTransaction && identityNow() !== identity) throw lost(file);
    return whenFree(() => connection.executeQuery<Result>(query), patienceMs).catch((error) =>
      Promise.reject(explained(error, file, patienceMs)),
    );
  }

  class WaitingDriver extends SqliteDriver {
    override async acquireConnection(): Promise<DatabaseConnection> {
      const connection = await super.acquireConnection();
      return {
        executeQuery: (query) => execute(connection, query),
        streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
      };
    }

    // A plain BEGIN takes the write lock at its first write, and then fails for good if another
    // process wrote in between. BEGIN IMMEDIATE can wait its turn instead.
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw('begin immediate'));
    }
  }
  class WaitingDialect extends SqliteDialect {
    override createDriver(): Driver {
      return new WaitingDriver({ database });
    }
  }
  return new WaitingDialect({ database });
}

/** Preparing a small statement costs as much as running it. A long one is a batch, whose size seldom repeats. */
function keepingStatements(database: Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    prepare(sql) {
      const statement = kept.get(sql) ?? database.prepare(sql);
      if (kept.size >= KEPT_STATEMENTS) kept.clear();
      if (sql.length <= LONGEST_KEPT) kept.set(sql, statement);
      return statement;
    },
  };
}

async function openDatabase(file: string, patienceMs: number): Promise<Database> {
  const Sqlite = await loadDriver();
  // An existing file is not touched: closing any descriptor drops the locks that this process holds on it.
  if (file !== ':memory:' && !existsSync(file)) {
    // SQLite gives its journal files the mode of the database, so that has to be right from the first byte.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
  }
  const database = new Sqlite(file, { timeout: 0 });
  try {
    await whenFree(() => database.pragma('journal_mode = WAL'), patienceMs);
    // A commit must survive a power cut, or an action that ran could be approved again.
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    await loadVectorFunctions(database);
    return database;
  } catch (error) {
    database.close();
    // `openStore` words the rest, which are about the path and not the machine.
    const isOutage = /^SQLITE_(?:CORRUPT|FULL|IOERR|BUSY)/.test((error as NodeJS.ErrnoException).code ?? '');
    throw isOutage ? explained(error, file, patienceMs) : error;
  }
}

/**
 * Repeats a statement that found the file locked. SQLite's own busy timeout would block the event loop,
 * and with it a holder of the lock in this same process.
 */
async function whenFree<Result>(statement: () => Result | Promise<Result>, patienceMs: number): Promise<Result> {
  const deadline = Date.now() + patienceMs;
  for (let attempt = 1; ; attempt++) {
    try {
      return await statement();
    } catch (error) {
      if (!(error as { code?: string }).code?.startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      await sleep(Math.random() * Math.min(attempt, 20));
    }
  }
}

async function loadVectorFunctions(database: Database): Promise<void> {
  try {
    (await import('sqlite-vec')).load(database);
  } catch {
    // Some platforms have no build of it. Only recall by meaning needs it, and that reports its absence.
  }
}

export async function loadDriver(): Promise<typeof import('better-sqlite3')> {
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    // The native part loads with the first database, not with the module.
    new Sqlite(':memory:').close();
    return Sqlite;
  } catch (cause) {
    throw new StoreError(
      'driver_unavailable',
      `The SQLite driver does not load on Node ${process.versions.node}.`,
      'It was probably built for another version of Node. Run `npm rebuild better-sqlite3`, or use PostgreSQL.',
      { cause },
    );
  }
}
