import type { Kysely } from 'kysely';
import { expireUsage } from '../usage/erase.ts';
import { addTurns, createUsageTables, required, type UsageDb } from '../usage/tables.ts';

export interface VersionRow {
  tenant: string;
  name: string;
  version: number;
  /** The skill's files as JSON, or null for a deletion. */
  files: string | null;
  author: string;
  created_at: string;
  reviewer: string | null;
}

export interface TurnRow {
  id: string;
  tenant: string;
  /** Whose turn it was, so that it can be erased. Null in a row from before these columns. */
  principal: string | null;
  session: string | null;
  at: string;
  /** Redacted, and emptied once it has been learnt from. */
  question: string | null;
  routed: string;
  reason: string;
  confidence: number;
  overridden_to: string | null;
  handed_to: string | null;
  /** A JSON list. */
  tools: string;
}

export interface RoutingRow {
  tenant: string;
  /** Rises with each change to the skills or the state, which is how another process notices one. */
  revision: number;
  state: string | null;
  learnt_at: string;
}

export type SkillsDb = Kysely<{ exa_skills: VersionRow; exa_routing_turns: TurnRow; exa_routing: RoutingRow }>;

async function createSkillTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_skills')
    .addColumn('tenant', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('files', 'text')
    .addColumn('author', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('reviewer', 'text')
    .addPrimaryKeyConstraint('exa_skills_key', ['tenant', 'name', 'version'])
    .execute();
  await schema
    .createTable('exa_routing')
    .addColumn('tenant', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'integer', required)
    .addColumn('state', 'text')
    .addColumn('learnt_at', 'text', required)
    .execute();
  await schema
    .createTable('exa_routing_turns')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('tenant', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('question', 'text')
    .addColumn('routed', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('confidence', 'double precision', required)
    .addColumn('overridden_to', 'text')
    .addColumn('handed_to', 'text')
    .addColumn('tools', 'text', required)
    .execute();
  await schema.createIndex('exa_routing_turns_by_time').on('exa_routing_turns').columns(['tenant', 'at']).execute();
}

async function addAsker({ schema }: Kysely<unknown>): Promise<void> {
  for (const column of ['principal', 'session'])
    await schema.alterTable('exa_routing_turns').addColumn(column, 'text').execute();
}

/** The tables of this package, for `openStore`. */
export const agentMigrations = {
  owner: 'agent',
  migrations: [
    { name: '001-skills', up: createSkillTables },
    { name: '002-asker', up: addAsker },
    { name: '003-usage', up: createUsageTables },
    { name: '004-turns', up: addTurns },
  ],
  async expire(db: Kysely<unknown>, before: string): Promise<void> {
    await expireUsage(db as UsageDb, before);
    await (db as SkillsDb).deleteFrom('exa_routing_turns').where('at', '<', before).execute();
  },
};

/** Tells every process that the tenant's routing has changed. In a transaction it also takes the tenant's turn to write. */
export async function raiseRevision(db: SkillsDb, tenant: string, at: string): Promise<void> {
  await db
    .insertInto('exa_routing')
    .values({ tenant, revision: 1, learnt_at: at })
    .onConflict((conflict) =>
      conflict.column('tenant').doUpdateSet((eb) => ({ revision: eb('exa_routing.revision', '+', 1) })),
    )
    .execute();
}
