import type { Kysely } from 'kysely';
import { required } from '../database.ts';

export interface CostTables {
  exa_ml_budgets: {
    tenant: string;
    scope: string;
    name: string;
    period: string;
    usd: number | null;
    gpu_hours: number | null;
  };
}

export async function createCostTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_ml_budgets')
    .addColumn('tenant', 'text', required)
    .addColumn('scope', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('usd', 'double precision')
    .addColumn('gpu_hours', 'double precision')
    .addPrimaryKeyConstraint('exa_ml_budgets_key', ['tenant', 'scope', 'name'])
    .execute();
}
