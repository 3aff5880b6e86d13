import type { Kysely } from 'kysely';
import { chunk } from 'simple-statistics';
import type { Mlops } from '../mlops.ts';
import type { Value } from './files/cells.ts';
import type { Sample } from './files/read-samples.ts';
import type { DriftTables, SampleRow } from './tables.ts';

export type DriftDb = Kysely<DriftTables>;

export interface Subject {
  tenant: string;
  model: string;
  version: string;
}

export interface StoredSample extends Pick<Sample, 'prediction' | 'label' | 'features'> {
  at: string;
}

/** Where a baseline ends: it holds nothing that came after `sequence`, or is later than `until`. */
export interface Cut {
  until: string;
  sequence?: number | undefined;
}

export interface Incoming extends Sample {
  version: string;
  /** Whether the version was worked out from an alias, which may have moved since the row was first sent. */
  isImplied: boolean;
}

/** Keeps a statement under SQLite's limit on parameters. */
const BATCH = 2000;

/** Stores all the rows that are new, or none. A row that is known already only has its label brought up to date. */
export async function addSamples(
  mlops: Mlops,
  { tenant, model }: Omit<Subject, 'version'>,
  samples: Incoming[],
): Promise<{ added: number; dropped: number }> {
  const now = new Date(mlops.now()).toISOString();
  return (await mlops.db<DriftTables>()).transaction().execute(async (db) => {
    const { last_sequence: before } = await db
      .insertInto('exa_ml_sampled_models')
      .values({ tenant, model, last_sequence: 0 })
      .onConflict((conflict) => conflict.columns(['tenant', 'model']).doUpdateSet({ model }))
      .returning('last_sequence')
      .executeTakeFirstOrThrow();
    let sequence = before;
    for (const batch of chunk(samples, BATCH)) {
      const fingerprints = batch.map(({ fingerprint }) => fingerprint);
      const known = await db
        .selectFrom('exa_ml_samples')
        .select(['fingerprint', 'version'])
        .where((where) => where.and({ tenant, model }))
        .where('fingerprint', 'in', fingerprints)
        .execute();
      const exact = new Set(known.map(({ fingerprint, version }) => fingerprint + version));
      const earlier = new Map(known.map(({ fingerprint, version }) => [fingerprint, version]));
      const rows = batch.flatMap(({ fingerprint, isImplied, at = now, prediction, label, features, ...sample }) => {
        const version = (isImplied && earlier.get(fingerprint)) || sample.version;
        const isKnown = exact.has(fingerprint + version);
        if (isKnown && label === null) return [];
        return {
          ...{ tenant, model, version, fingerprint, at },
          sequence: isKnown ? 0 : ++sequence,
          prediction: JSON.stringify(prediction),
          label: label === null ? null : JSON.stringify(label),
          features: JSON.stringify(features),
        } satisfies SampleRow;
      });
      if (rows.length === 0) continue;
      await db
        .insertInto('exa_ml_samples')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['tenant', 'model', 'fingerprint', 'version'])
            .doUpdateSet(({ ref }) => ({ label: ref('excluded.label') })),
        )
        .execute();
    }
    await db
      .updateTable('exa_ml_sampled_models')
      .set({ last_sequence: sequence })
      .where((where) => where.and({ tenant, model }))
      .execute();
    const { numDeletedRows } = await db
      .deleteFrom('exa_ml_samples')
      .where((where) => where.and({ tenant, model }))
      .where('sequence', '<=', sequence - mlops.settings.EXA_DRIFT_KEEP)
      .executeTakeFirstOrThrow();
    return { added: sequence - before, dropped: Number(numDeletedRows) };
  });
}

export async function sampledModels(db: DriftDb, tenant: string): Promise<string[]> {
  const rows = await db.selectFrom('exa_ml_sampled_models').select('model').where('tenant', '=', tenant).execute();
  return rows.map(({ model }) => model);
}

export function sampledVersions(
  db: DriftDb,
  { tenant, model }: Omit<Subject, 'version'>,
): Promise<Array<{ version: string; lastAt: string; sequence: number }>> {
  return db
    .selectFrom('exa_ml_samples')
    .select(({ fn }) => ['version', fn.max('at').as('lastAt'), fn.max('sequence').as('sequence')])
    .where((where) => where.and({ tenant, model }))
    .groupBy('version')
    .execute();
}

/** Newest first: those on one side of a cut, or any. */
export async function newestSamples(
  db: DriftDb,
  { tenant, model, version }: Subject,
  { limit, within, beyond }: { limit: number; within?: Cut; beyond?: Cut },
): Promise<StoredSample[]> {
  const cut = within ?? beyond;
  const rows = await db
    .selectFrom('exa_ml_samples')
    .select(['at', 'prediction', 'label', 'features'])
    .where((where) => {
      const own = where.and({ tenant, model, version });
      if (!cut) return own;
      const inside = where('at', '<=', cut.until).and('sequence', '<=', cut.sequence ?? 0);
      return where.and([own, within ? inside : where.not(inside)]);
    })
    .orderBy('at', 'desc')
    .orderBy('sequence', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ at, prediction, label, features }) => ({
    at,
    prediction: JSON.parse(prediction),
    label: JSON.parse(label ?? 'null'),
    features: JSON.parse(features),
  }));
}

/** `undefined` where the row has no such column, which is not the same as an empty cell. */
export const featureOf = ({ features }: Pick<Sample, 'features'>, name: string): Value | undefined =>
  Object.hasOwn(features, name) ? features[name] : undefined;
