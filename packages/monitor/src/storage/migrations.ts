import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { audienceOf, PLACES } from '../access/places.ts';
import { expire } from './expire.ts';
import { type Row, TABLES } from './tables.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  for (const table of Object.values(TABLES)) {
    await ['monitor', 'id', 'status', 'parent', 'namespace', 'subject', 'action', 'at', 'record']
      .reduce(
        (builder, name) => builder.addColumn(name, 'text', required),
        schema.createTable(table).addColumn('due_at', 'text'),
      )
      .addPrimaryKeyConstraint(`${table}_key`, ['monitor', 'id'] as never[])
      .execute();
    for (const [name, columns] of Object.entries({
      status: ['status', 'at'],
      parent: ['parent', 'at'],
      time: ['at'],
      due: ['due_at'],
      ...(table === TABLES.fixes && { subject: ['subject', 'at'], action: ['action'] }),
    }))
      await schema
        .createIndex(`${table}_by_${name}`)
        .on(table)
        .columns(['monitor', ...columns])
        .execute();
  }
}

async function addAudiences(connection: Kysely<unknown>): Promise<void> {
  const db = connection as Kysely<Record<string, Row>>;
  for (const table of Object.values(TABLES))
    await db.schema
      .alterTable(table)
      .addColumn('audience', 'text', (column) => column.notNull().defaultTo(''))
      .execute();
  for (const [shelf, placesOf] of Object.entries(PLACES)) {
    const table: string = TABLES[shelf as keyof typeof PLACES];
    for (const { monitor, id, record } of await db.selectFrom(table).selectAll().execute()) {
      const places = placesOf(JSON.parse(record));
      await db
        .updateTable(table)
        .set({ audience: audienceOf(places), namespace: places[0]?.namespace ?? '' })
        .where((where) => where.and({ monitor, id }))
        .execute();
    }
  }
}

export const monitorMigrations = {
  owner: 'monitor',
  migrations: [
    { name: '001-monitor', up: createTables },
    { name: '002-audiences', up: addAudiences },
  ],
  expire,
} as const;
