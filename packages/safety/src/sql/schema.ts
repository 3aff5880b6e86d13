import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const AUDIT_COLUMNS = ['at', 'tenant', 'actor', 'event', 'action_id', 'target', 'entry', 'signature'] as const;

export interface Tables {
  exa_actions: {
    id: string;
    tenant: string;
    idempotency_key: string | null;
    target_id: string;
    proposed_by: string;
    undo_of: string | null;
    status: string;
    /** The sequence number of the audit entry that proposed it, which orders actions as no clock can. */
    position: number;
    decided_at: string | null;
    /** The redacted `LedgerRecord`, as JSON. */
    record: string;
    /** The exact input, change and snapshot, encrypted. */
    sealed: string;
  };
  /** `origin` is empty for a pause of all writes. */
  exa_pauses: { tenant: string; origin: string; pause: string };
  /** `trust` is a `TrustLimit`, as JSON. */
  exa_trust: { tenant: string; trust: string };
  /** `entry` is the signed JSON. The columns before it are copies to search by. */
  exa_audit: { sequence: number; source: string } & Record<(typeof AUDIT_COLUMNS)[number], string>;
  /** One row. Locking it serialises appends, and its seal shows whether the log was cut short. */
  exa_audit_head: { sequence: number; signature: string; key_id: string; retired_keys: string; seal: string };
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createLedger(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('exa_actions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('tenant', 'text', required)
    .addColumn('idempotency_key', 'text')
    .addColumn('target_id', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('decided_at', 'text')
    .addColumn('record', 'text', required)
    .addColumn('sealed', 'text', required)
    .addUniqueConstraint('exa_actions_key', ['tenant', 'idempotency_key'])
    .execute();
  await schema.createIndex('exa_actions_newest').on('exa_actions').columns(['tenant', 'position']).execute();
  await schema.createIndex('exa_actions_status').on('exa_actions').columns(['tenant', 'status', 'position']).execute();
  await schema.createIndex('exa_actions_decided').on('exa_actions').columns(['tenant', 'decided_at']).execute();
  await schema
    .createTable('exa_pauses')
    .addColumn('tenant', 'text', (column) => column.primaryKey())
    .addColumn('pause', 'text', required)
    .execute();
  await AUDIT_COLUMNS.reduce(
    (table, name) => table.addColumn(name, 'text', required),
    schema.createTable('exa_audit').addColumn('sequence', 'integer', (column) => column.primaryKey()),
  ).execute();
  await schema.createIndex('exa_audit_action').on('exa_audit').column('action_id').execute();
  await schema
    .createTable('exa_audit_head')
    .addColumn('sequence', 'integer', required)
    .addColumn('signature', 'text', required)
    .addColumn('key_id', 'text', required)
    .addColumn('retired_keys', 'text', required)
    .addColumn('seal', 'text', required)
    .execute();
  await (db as Kysely<Tables>)
    .insertInto('exa_audit_head')
    .values({ sequence: 0, signature: '', key_id: '', retired_keys: '', seal: '' })
    .execute();
}

/** SQLite cannot change a table's key. */
async function pauseByOrigin(connection: Kysely<unknown>): Promise<void> {
  const db = connection as Kysely<Tables>;
  const standing = await db.selectFrom('exa_pauses').select(['tenant', 'pause']).execute();
  await db.schema.dropTable('exa_pauses').execute();
  await db.schema
    .createTable('exa_pauses')
    .addColumn('tenant', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('pause', 'text', required)
    .addPrimaryKeyConstraint('exa_pauses_key', ['tenant', 'origin'])
    .execute();
  for (const row of standing)
    await db
      .insertInto('exa_pauses')
      .values({ ...row, origin: '' })
      .execute();
}

async function addProposers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('exa_actions')
    .addColumn('proposed_by', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await schema.createIndex('exa_actions_proposer').on('exa_actions').columns(['proposed_by', 'position']).execute();
}

async function createTrust({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_trust')
    .addColumn('tenant', 'text', (column) => column.primaryKey())
    .addColumn('trust', 'text', required)
    .execute();
}

async function addUndos({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('exa_actions').addColumn('undo_of', 'text').execute();
  await schema.createIndex('exa_actions_undo').on('exa_actions').column('undo_of').execute();
}

async function addSources({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('exa_audit')
    .addColumn('source', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}

/** Deletes the actions of which the log has said nothing since `before`, with their snapshots. Their entries stay. */
async function expireActions(connection: Kysely<unknown>, before: string): Promise<void> {
  const db = connection as Kysely<Tables>;
  const since = db.selectFrom('exa_audit').select('action_id').where('at', '>=', before);
  await db
    .deleteFrom('exa_actions')
    .where('status', 'not in', ['running', 'verifying'])
    .where('id', 'not in', since)
    .execute();
}

/** Creates the ledger's tables. Pass it to `openStore`, or run each `up` once with a migrator of your own. */
export const safetyMigrations = {
  owner: 'safety',
  migrations: [
    { name: '001-ledger', up: createLedger },
    { name: '002-pause-origins', up: pauseByOrigin },
    { name: '003-proposers', up: addProposers },
    { name: '004-trust', up: createTrust },
    { name: '005-undos', up: addUndos },
    { name: '006-sources', up: addSources },
  ],
  expire: expireActions,
} as const;
