import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

export const PURPOSES = ['chat', 'investigation', 'plan'] as const;
export type Purpose = (typeof PURPOSES)[number];

export const OUTCOMES = ['ok', 'failed', 'cancelled'] as const;
export type Outcome = (typeof OUTCOMES)[number];

interface Use {
  /** Its turn's UUID, a hyphen and its place in that turn. */
  id: string;
  at: string;
  tenant: string;
  /** Null once its owner has erased it. */
  principal: string | null;
  session: string | null;
  purpose: Purpose;
}

export interface ModelCallRow extends Use {
  /** The same for all calls of one turn, investigation or phase. */
  turn: string;
  backend: string;
  model: string;
  /** Under a daily cap a call is `running` first, with the most that it may cost. */
  outcome: Outcome | 'running';
  input_tokens: number;
  output_tokens: number;
  cached_tokens: number;
  dollars: number;
  is_price_known: 0 | 1;
}

export interface ToolCallRow extends Use {
  tool: string;
  /** The tool that the same turn called before it. */
  previous: string | null;
  /** The names of its arguments, as a JSON list. No value is kept. */
  fields: string;
  outcome: Outcome;
  milliseconds: number;
}

export type UsageDb = Kysely<{
  exa_model_calls: ModelCallRow;
  exa_tool_calls: ToolCallRow;
  /** Its one row is held while a call is admitted under the cap. */
  exa_spending_lock: { at: string };
}>;

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createUsageTables(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const tableOfUses = (name: string): CreateTableBuilder<string> =>
    schema
      .createTable(name)
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('at', 'text', required)
      .addColumn('tenant', 'text', required)
      .addColumn('principal', 'text')
      .addColumn('session', 'text')
      .addColumn('purpose', 'text', required)
      .addColumn('outcome', 'text', required);
  await tableOfUses('exa_model_calls')
    .addColumn('backend', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('input_tokens', 'integer', required)
    .addColumn('output_tokens', 'integer', required)
    .addColumn('cached_tokens', 'integer', required)
    .addColumn('dollars', 'double precision', required)
    .addColumn('is_price_known', 'integer', required)
    .execute();
  await tableOfUses('exa_tool_calls')
    .addColumn('tool', 'text', required)
    .addColumn('previous', 'text')
    .addColumn('fields', 'text', required)
    .addColumn('milliseconds', 'integer', required)
    .execute();
  for (const table of ['exa_model_calls', 'exa_tool_calls']) {
    await schema.createIndex(`${table}_by_time`).on(table).column('at').execute();
    await schema.createIndex(`${table}_by_owner`).on(table).columns(['tenant', 'principal', 'at']).execute();
  }
  await schema.createTable('exa_spending_lock').addColumn('at', 'text', required).execute();
  await (db as UsageDb).insertInto('exa_spending_lock').values({ at: '' }).execute();
}

export async function addTurns(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('exa_model_calls')
    .addColumn('turn', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await (db as UsageDb)
    .updateTable('exa_model_calls')
    .set(({ fn, lit }) => ({ turn: fn<string>('substr', ['id', lit(1), lit(36)]) }))
    .execute();
}
