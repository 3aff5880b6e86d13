import { type Kysely, sql } from 'kysely';
import { StoreError } from './store-error.ts';

export interface Migration {
  /** Unique in its set, and never changed once released. */
  name: string;
  up(db: Kysely<unknown>): Promise<void>;
}

export type Row = Record<string, unknown>;

/** One package's tables: how they are made, and how they are looked after. */
export interface MigrationSet {
  owner: string;
  /** Oldest first. */
  migrations: readonly Migration[];
  /** Deletes what ended before that time, in ISO 8601, and is needed no more. */
  expire?(db: Kysely<unknown>, before: string): Promise<void>;
  /** For `copyStore`, by table: a row in the form that `to` stores, where the two databases differ. */
  converts?: Record<string, (row: Row, to: Kysely<unknown>) => Row>;
  /** For `copyStore`, by table: fills an index from the other tables, in place of copying it. */
  rebuilds?: Record<string, (to: Kysely<unknown>) => Promise<void>>;
}

interface Tables {
  exa_migrations: { owner: string; name: string; applied_at: string };
}

/** Any number will do, as long as every process asks for the same one. */
const MIGRATION_LOCK = 0x65_78_61;

/**
 * Applies what is missing in one transaction, under a lock that every process shares.
 * Kysely's own migrator takes no lock on SQLite.
 */
export async function migrate(
  connection: Kysely<unknown>,
  dialect: 'sqlite' | 'postgres',
  sets: readonly MigrationSet[],
  isComplete: boolean,
): Promise<void> {
  await connection.transaction().execute(async (transaction) => {
    // On SQLite the transaction itself is the lock.
    if (dialect === 'postgres')
      await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(transaction);
    await transaction.schema
      .createTable('exa_migrations')
      .ifNotExists()
      .addColumn('owner', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('applied_at', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('exa_migrations_key', ['owner', 'name'])
      .execute();

    const db = transaction as unknown as Kysely<Tables>;
    const rows = await db.selectFrom('exa_migrations').select(['owner', 'name']).execute();
    const unknown = rows.find(({ owner, name }) => {
      const set = sets.find((each) => each.owner === owner);
      return set ? !set.migrations.some((migration) => migration.name === name) : isComplete;
    });
    if (unknown) {
      throw new StoreError(
        'database_too_new',
        `The database was last opened by a newer version: it holds the migration ${unknown.owner}/${unknown.name}.`,
        'Upgrade this installation. The database was not changed.',
      );
    }
    for (const { owner, migrations } of sets) {
      const applied = rows.filter((row) => row.owner === owner).map((row) => row.name);
      for (const { name, up } of migrations.filter((migration) => !applied.includes(migration.name))) {
        try {
          await up(transaction);
        } catch (cause) {
          throw new StoreError(
            'database_unavailable',
            `The migration ${owner}/${name} failed: ${(cause as Error).message}.`,
            'Check that the database has free space and lets this user create tables. It was not changed.',
            { cause },
          );
        }
        await db.insertInto('exa_migrations').values({ owner, name, applied_at: new Date().toISOString() }).execute();
      }
    }
  });
}
