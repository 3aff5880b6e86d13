import { type Kysely, sql } from 'kysely';
import { NOBODY } from './leases.ts';
import type { Row } from './migrate.ts';
import type { Store } from './open-store.ts';

type AnyTables = Kysely<Record<string, Row>>;

const PAGE = 500;

/** The tables that hold data, by name. An index that can be rebuilt is none. */
export async function tablesOf({ db, dialect, migrations }: Store): Promise<string[]> {
  const listing =
    dialect === 'sqlite'
      ? sql<{ name: string }>`select name from pragma_table_list where schema = 'main' and type = 'table'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  const rebuilt = migrations.flatMap(({ rebuilds = {} }) => Object.keys(rebuilds));
  const names = (await listing.execute(db)).rows.map(({ name }) => name);
  return names.filter((name) => name.startsWith('exa_') && !rebuilt.includes(name)).sort();
}

export async function rowCountsOf(store: Store): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const table of await tablesOf(store)) {
    const { rows } = await sql<{ rows: number | string }>`select count(*) as rows from ${sql.id(table)}`.execute(
      store.db,
    );
    counts[table] = Number(rows[0]?.rows);
  }
  return counts;
}

async function* pagesOf(db: Kysely<unknown>, dialect: Store['dialect'], table: string): AsyncIterable<Row[]> {
  if (dialect === 'postgres') await sql`declare page cursor for select * from ${sql.id(table)}`.execute(db);
  for (let after = -1; ; ) {
    const next =
      dialect === 'postgres'
        ? sql<Row>`fetch ${sql.lit(PAGE)} from page`
        : sql<Row>`select rowid as _place, * from ${sql.id(table)} where rowid > ${after} order by rowid limit ${PAGE}`;
    const { rows } = await next.execute(db);
    if (rows.length === 0) break;
    after = Number(rows.at(-1)?._place);
    yield rows.map(({ _place, ...row }) => row);
  }
  if (dialect === 'postgres') await sql`close page`.execute(db);
}

/** PostgreSQL's counters do not notice rows that bring their own numbers. */
async function advanceCounters(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ table_name: string; column_name: string }>`select table_name, column_name
    from information_schema.columns
    where table_schema = current_schema() and table_name like 'exa\\_%' and column_default like 'nextval%'`.execute(db);
  for (const { table_name: table, column_name: column } of rows)
    await sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.id(column)})) from ${sql.id(table)}`.execute(
      db,
    );
}

/**
 * Replaces all that `to` holds with `from` as it was at one moment, or else changes nothing. Both must have been opened
 * with the same migrations. Others can go on writing to a PostgreSQL source, and wait for a SQLite one.
 */
export async function copyStore(from: Store, to: Store, signal?: AbortSignal): Promise<void> {
  const tables = await tablesOf(from);
  const converts = Object.assign({}, ...to.migrations.map((set) => set.converts));
  const reading = from.db.transaction();
  await (from.dialect === 'postgres' ? reading.setIsolationLevel('repeatable read') : reading).execute((source) =>
    to.db.transaction().execute(async (transaction) => {
      const target = transaction as unknown as AnyTables;
      for (const table of tables) {
        await target.deleteFrom(table).execute();
        const convert = converts[table];
        for await (const rows of pagesOf(source, from.dialect, table)) {
          signal?.throwIfAborted();
          await target
            .insertInto(table)
            .values(convert ? rows.map((row) => convert(row, transaction)) : rows)
            .execute();
        }
      }
      // Their holders are processes of the other database.
      if (tables.includes('exa_leases')) await target.deleteFrom('exa_leases').where('holder', '!=', NOBODY).execute();
      if (to.dialect === 'postgres') await advanceCounters(transaction);
      for (const rebuild of to.migrations.flatMap(({ rebuilds = {} }) => Object.values(rebuilds)))
        await rebuild(transaction);
    }),
  );
}
