import type { Kysely } from 'kysely';

export interface RunRow {
  id: string;
  suite: string;
  at: string;
  /** A `Summary` as JSON. The answers are not kept. */
  summary: string;
}

export type EvalsDb = Kysely<{ exa_eval_runs: RunRow }>;

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_eval_runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('suite', 'text', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('exa_eval_runs_by_suite').on('exa_eval_runs').columns(['suite', 'at']).execute();
}

async function expire(db: Kysely<unknown>, before: string): Promise<void> {
  await (db as EvalsDb).deleteFrom('exa_eval_runs').where('at', '<', before).execute();
}

export const evalsMigrations = {
  owner: 'evals',
  migrations: [{ name: '001-runs', up: createTables }],
  expire,
} as const;
