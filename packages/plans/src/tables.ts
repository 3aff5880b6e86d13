import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { LIVE } from './run/record.ts';

interface Tables {
  /** A row is never changed. `source` is the YAML as it was given, and null for a deletion. */
  exa_plans: { tenant: string; id: string; version: number; source: string | null; saved_by: string; at: string };
  /** `record` is the run as JSON. The columns before `revision` are copies to search by. */
  exa_plan_runs: {
    id: string;
    tenant: string;
    target: string;
    status: string;
    incident: string | null;
    /** Only while it is live, so that a finding has one run at a time. */
    finding: string | null;
    action: string | null;
    started_at: string;
    started_by: string;
    revision: number;
    record: string;
  };
}

export type PlansDb = Kysely<Tables>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_plans')
    .addColumn('tenant', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('source', 'text')
    .addColumn('saved_by', 'text', required)
    .addColumn('at', 'text', required)
    .addPrimaryKeyConstraint('exa_plans_key', ['tenant', 'id', 'version'])
    .execute();
  await schema
    .createTable('exa_plan_runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('tenant', 'text', required)
    .addColumn('target', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('incident', 'text')
    .addColumn('action', 'text')
    .addColumn('started_at', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('record', 'text', required)
    .execute();
  const indexes = { time: ['tenant', 'target', 'started_at'], status: ['target', 'status'], action: ['action'] };
  for (const [name, columns] of Object.entries(indexes))
    await schema.createIndex(`exa_plan_runs_by_${name}`).on('exa_plan_runs').columns(columns).execute();
}

async function addFinding({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('exa_plan_runs').addColumn('finding', 'text').execute();
  const index = schema.createIndex('exa_plan_runs_by_finding').on('exa_plan_runs').unique();
  await index.columns(['tenant', 'target', 'finding']).execute();
}

async function addStarter({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('exa_plan_runs')
    .addColumn('started_by', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}

/** A fault is the cluster's, so a second tenant's run would mend it twice. */
async function shareFindings({ schema }: Kysely<unknown>): Promise<void> {
  await schema.dropIndex('exa_plan_runs_by_finding').execute();
  const index = schema.createIndex('exa_plan_runs_by_finding').on('exa_plan_runs').unique();
  await index.columns(['target', 'finding']).execute();
}

/** Deletes the runs that have ended, and the plans that a model wrote for one and that nobody has saved since. */
async function expire(connection: Kysely<unknown>, before: string): Promise<void> {
  const db = connection as PlansDb;
  const old = await db
    .selectFrom('exa_plan_runs')
    .select(['id', 'record'])
    .where('started_at', '<', before)
    .where('status', 'not in', LIVE)
    .execute();
  for (const { id, record } of old)
    if ((JSON.parse(record).endedAt ?? '') < before)
      await db.deleteFrom('exa_plan_runs').where('id', '=', id).execute();
  await db
    .deleteFrom('exa_plans')
    .where('at', '<', before)
    .where('source', 'like', '%generated_by: plan_builder%')
    .where('source', 'like', '%reviewed: false%')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('exa_plans as other')
            .select('other.id')
            .whereRef('other.tenant', '=', 'exa_plans.tenant')
            .whereRef('other.id', '=', 'exa_plans.id')
            .where('other.version', '>', 1),
        ),
      ),
    )
    .execute();
}

export const plansMigrations = {
  owner: 'plans',
  migrations: [
    { name: '001-plans', up: createTables },
    { name: '002-one-run-for-a-finding', up: addFinding },
    { name: '003-starters', up: addStarter },
    { name: '004-one-run-across-tenants', up: shareFindings },
  ],
  expire,
} as const;
