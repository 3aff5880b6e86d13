import type { Kysely } from 'kysely';
import { required } from '../database.ts';

interface OfModel {
  tenant: string;
  model: string;
}

export interface SampleRow extends OfModel {
  version: string;
  /** The order of arrival, within the model. A double, since the driver gives a bigint as text. */
  sequence: number;
  fingerprint: string;
  at: string;
  /** JSON, as are `label` and `features`. */
  prediction: string;
  label: string | null;
  features: string;
}

export interface DriftTables {
  exa_ml_samples: SampleRow;
  /** Its row is the lock that puts the ingests of a model in order. */
  exa_ml_sampled_models: OfModel & { last_sequence: number };
  exa_ml_baselines: OfModel & { version: string; source: string; baseline: string };
  exa_ml_enrolments: OfModel & { enabled: number; min_z: number; dataset: string | null; cooldown_seconds: number };
  /** `model` is in lower case, so that a site's spelling and the registry's share one cooldown. */
  exa_ml_retrain_claims: OfModel & { at: string };
}

export async function createDriftTables({ schema }: Kysely<unknown>): Promise<void> {
  const tableOf = (name: keyof DriftTables, ...key: string[]): ReturnType<typeof schema.createTable<string>> =>
    schema
      .createTable(name)
      .addColumn('tenant', 'text', required)
      .addColumn('model', 'text', required)
      .addPrimaryKeyConstraint(`${name}_key`, ['tenant', 'model', ...key] as never[]);

  await tableOf('exa_ml_samples', 'fingerprint', 'version')
    .addColumn('version', 'text', required)
    .addColumn('sequence', 'double precision', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('prediction', 'text', required)
    .addColumn('label', 'text')
    .addColumn('features', 'text', required)
    .execute();
  const indexes = { time: ['version', 'at', 'sequence'], arrival: ['sequence'] };
  for (const [name, columns] of Object.entries(indexes)) {
    await schema
      .createIndex(`exa_ml_samples_by_${name}`)
      .on('exa_ml_samples')
      .columns(['tenant', 'model', ...columns])
      .execute();
  }
  await tableOf('exa_ml_sampled_models').addColumn('last_sequence', 'double precision', required).execute();
  await tableOf('exa_ml_baselines', 'version', 'source')
    .addColumn('version', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('baseline', 'text', required)
    .execute();
  await tableOf('exa_ml_enrolments')
    .addColumn('enabled', 'integer', required)
    .addColumn('min_z', 'double precision', required)
    .addColumn('dataset', 'text')
    .addColumn('cooldown_seconds', 'integer', required)
    .execute();
  await tableOf('exa_ml_retrain_claims').addColumn('at', 'text', required).execute();
}
