import { Kysely } from 'kysely';
import { type MigrationSet, migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import { sqliteDialect } from './sqlite.ts';
import { StoreError } from './store-error.ts';

export interface StoreOptions {
  /** A `postgres://` URL, the path of a SQLite file, or `:memory:`. A new file is readable by its owner alone. */
  location: string;
  /** The migrations of each package that will use the connection. */
  migrations?: readonly MigrationSet[];
  /** Whether no other package has tables there, so that any other's must be from a newer version. */
  isComplete?: boolean;
  /** How long a statement waits for a lock on SQLite (15 s), or for PostgreSQL's answer (30 s). */
  patienceMs?: number | undefined;
}

export interface Store {
  readonly db: Kysely<unknown>;
  readonly dialect: 'sqlite' | 'postgres';
  /** Where the data lives, without credentials. */
  readonly label: string;
  readonly migrations: readonly MigrationSet[];
  close(): Promise<void>;
}

/** A URL, `user:password@host` or libpq's keywords. Taken for a path, it would become a folder with the password in its name. */
const SERVER_ADDRESS = /:\/\/|^postgres(?:ql)?:|^[^/\\]{2,}:.*@|(?:^|[\s;"'])(?:host|server|password|dbname) ?=/i;

/** Opens a database and brings it up to date. Several processes may do so at once. */
export async function openStore({
  location,
  migrations = [],
  isComplete = false,
  patienceMs,
}: StoreOptions): Promise<Store> {
  const dialect = /^postgres(ql)?:\/\//.test(location) ? 'postgres' : 'sqlite';
  const label = dialect === 'postgres' ? withoutCredentials(location) : location;
  if (dialect === 'sqlite' && SERVER_ADDRESS.test(location)) {
    throw new StoreError(
      'database_unavailable',
      "The database's location reads like a server's address, and does not begin with postgres://.",
      'Give postgres://USER:PASSWORD@HOST/DATABASE with no quotes around it, or the path of a SQLite file.',
    );
  }
  let db: Kysely<unknown> | undefined;
  try {
    const opened = new Kysely<unknown>({
      dialect: await (dialect === 'postgres'
        ? postgresDialect(location, label, patienceMs)
        : sqliteDialect(location, patienceMs)),
    });
    db = opened;
    await migrate(opened, dialect, migrations, isComplete);
    return { db: opened, dialect, label, migrations, close: () => opened.destroy() };
  } catch (cause) {
    await db?.destroy();
    if (cause instanceof StoreError) throw cause;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new StoreError(
      'database_unavailable',
      `Cannot open the database at ${label}: ${message || code}.`,
      dialect === 'postgres'
        ? 'Check that PostgreSQL is running, and the host, database, user and password in its URL.'
        : 'Check that the folder is writable and has free space, and that the file is a SQLite database.',
      { cause },
    );
  }
}

/** An `@` after the host leaves it unclear where an unescaped password ends, so then nothing of the URL is shown. */
function withoutCredentials(url: string): string {
  const [, scheme, address] = /^(\w+:\/\/)(?:[^/?#]*@)?([^?#@]*)(?:[?#][^@]*)?$/.exec(url) ?? [];
  return scheme ? scheme + address : 'postgres://…';
}
