import type { Kysely } from 'kysely';
import { required } from '../database.ts';

export interface SloTables {
  /** `targets` is JSON. */
  exa_ml_objectives: { tenant: string; model: string; targets: string };
}

export async function createSloTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('exa_ml_objectives')
    .addColumn('tenant', 'text', required)
    .addColumn('model', 'text', required)
    .addColumn('targets', 'text', required)
    .addPrimaryKeyConstraint('exa_ml_objectives_key', ['tenant', 'model'])
    .execute();
}
