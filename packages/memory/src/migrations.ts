import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { converts, rebuilds } from './storage/copying.ts';
import { isSqlite } from './storage/tables.ts';

interface Migrations {
  owner: string;
  migrations: ReadonlyArray<{ name: string; up(db: Kysely<unknown>): Promise<void> }>;
  converts: typeof converts;
  rebuilds: typeof rebuilds;
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createCheckpointTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_checkpoint_threads')
    .addColumn('thread_id', 'text', (column) => column.primaryKey())
    .addColumn('thread_key', 'text', (column) => column.notNull().unique())
    .addColumn('updated_at', 'text', required)
    .execute();
  await schema
    .createTable('exa_checkpoints')
    .addColumn('thread_key', 'text', required)
    .addColumn('namespace', 'text', required)
    // Bytes, because the latest checkpoint has the greatest id, and PostgreSQL orders text by locale.
    .addColumn('checkpoint_id', 'bytea', required)
    .addColumn('parent_id', 'bytea')
    .addColumn('checkpoint', 'text', required)
    .addColumn('metadata', 'text', required)
    .addPrimaryKeyConstraint('exa_checkpoints_key', ['thread_key', 'namespace', 'checkpoint_id'])
    .execute();
  await schema
    .createTable('exa_checkpoint_writes')
    .addColumn('thread_key', 'text', required)
    .addColumn('namespace', 'text', required)
    .addColumn('checkpoint_id', 'bytea', required)
    .addColumn('task_id', 'bytea', required)
    .addColumn('position', 'integer', required)
    .addColumn('task_path', 'text', required)
    .addColumn('channel', 'text', required)
    .addColumn('value', 'text', required)
    .addPrimaryKeyConstraint('exa_checkpoint_writes_key', [
      'thread_key',
      'namespace',
      'checkpoint_id',
      'task_id',
      'position',
    ])
    .execute();
  await schema
    .createTable('exa_checkpoint_parts')
    .addColumn('thread_key', 'text', required)
    .addColumn('part_id', 'text', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('exa_checkpoint_parts_key', ['thread_key', 'part_id'])
    .execute();
}

async function createMemoryTables(db: Kysely<unknown>): Promise<void> {
  // A key is never used again, so a vector that arrives late cannot land on another memory.
  const counter = isSqlite(db) ? 'integer primary key autoincrement' : 'serial primary key';
  const statements = [
    `create table exa_memory_shelves (id ${counter}, tenant text not null, bucket text not null, kind text not null,
      target text not null, size integer not null, unique (tenant, bucket, kind, target))`,
    `create table exa_memories (key ${counter}, id text not null unique, shelf integer not null,
      fingerprint text not null, topic text not null, status text not null, author text not null, thread text,
      derived_from text, body text not null, at text not null, updated_at text not null, unique (shelf, fingerprint))`,
    'create index exa_memories_topic on exa_memories (shelf, topic, at)',
    'create index exa_memories_at on exa_memories (shelf, at)',
    'create index exa_memories_status on exa_memories (shelf, status)',
    'create index exa_memories_derived on exa_memories (shelf) where derived_from is not null',
    `create table exa_memory_vectors (key integer not null, model text not null,
      vector ${isSqlite(db) ? 'blob' : 'real[]'} not null, primary key (key, model))`,
    `create table exa_memory_sketches (shelf integer not null, model text not null, block integer not null,
      entries bytea not null, primary key (shelf, block, model))`,
    `create table exa_memory_audit (sequence ${counter}, at text not null, tenant text not null, actor text not null,
      action text not null, kind text not null, id text not null)`,
    'create index exa_memory_audit_tenant on exa_memory_audit (tenant, sequence)',
  ];
  const sqlite = [
    `create virtual table exa_memory_words using fts5(words, content = '', contentless_delete = 1, tokenize = porter)`,
  ];
  const postgres = [
    'create table exa_memory_words (rowid integer primary key, words tsvector not null)',
    'create index exa_memory_words_index on exa_memory_words using gin (words) with (fastupdate = off)',
    // The planner's statistics are samples of a column, which would outlive an erasure.
    'alter table exa_memory_words alter words set statistics 0',
    'alter table exa_memory_shelves alter target set statistics 0',
    'alter table exa_memories alter body set statistics 0, alter topic set statistics 0, alter thread set statistics 0',
    'alter table exa_checkpoints alter checkpoint set statistics 0, alter metadata set statistics 0',
    'alter table exa_checkpoint_threads alter thread_id set statistics 0',
    'alter table exa_checkpoint_writes alter value set statistics 0',
    'alter table exa_checkpoint_parts alter content set statistics 0',
  ];
  for (const statement of [...statements, ...(isSqlite(db) ? sqlite : postgres)]) await sql.raw(statement).execute(db);
}

async function createJournal(db: Kysely<unknown>): Promise<void> {
  const statements = [
    'alter table exa_checkpoint_threads add column title text',
    `create table exa_checkpoint_journal (thread_key text not null, position integer not null, entry text not null,
      primary key (thread_key, position))`,
  ];
  const postgres = [
    'alter table exa_checkpoint_threads alter title set statistics 0',
    'alter table exa_checkpoint_journal alter entry set statistics 0',
  ];
  for (const statement of [...statements, ...(isSqlite(db) ? [] : postgres)]) await sql.raw(statement).execute(db);
}

/** The tables of this package. Pass it to `openStore`, or run each `up` once with a migrator of your own. */
export const memoryMigrations: Migrations = {
  owner: 'memory',
  migrations: [
    { name: '001-checkpoints', up: createCheckpointTables },
    { name: '002-memories', up: createMemoryTables },
    { name: '003-journal', up: createJournal },
  ],
  converts,
  rebuilds,
};
