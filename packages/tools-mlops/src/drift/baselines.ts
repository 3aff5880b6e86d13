import { ExaError } from '@exaops/core';
import type { Mlops } from '../mlops.ts';
import { type Profile, profileOf, tallyOf } from './distribution.ts';
import { type Moved, rowsSinceChange } from './last-change.ts';
import { type Cut, type DriftDb, featureOf, type StoredSample, type Subject } from './samples.ts';
import { MIN_SAMPLES, type Source, staleMsOf, type Window } from './stream.ts';

export const BASELINE_SIZE = { predictions: 500, inputs: 1000 };
export const LIVE_SIZE = { predictions: 100, inputs: 200 };

export interface Baseline extends Cut {
  setAt: string;
  prediction?: Profile | undefined;
  inputs: Array<{ name: string; profile: Profile }>;
  /** The histogram that it was taken from. */
  histogram?: { metric: string; label: string; name: string; version: string | undefined; bounds: string[] };
}

export interface StoredBaseline extends Omit<Subject, 'tenant'> {
  source: Source;
  baseline: Baseline;
}

export type Predicted = Pick<StoredSample, 'at' | 'prediction'>;
export type Featured = Pick<StoredSample, 'at' | 'features'>;

/** A counter always drifts, and says nothing of the model. */
const IDENTIFIER =
  /^(id|uuid|index|row|unnamed:_\d+|.*_id|(user|customer|account|request|session|order|job|run|trace|transaction|event)id)$/;

const featuresIn = (rows: Featured[]): string[] =>
  [...new Set(rows.flatMap(({ features }) => Object.keys(features)))].filter((name) => !IDENTIFIER.test(name));

const columnOf = (rows: Featured[], name: string): Array<StoredSample['label']> =>
  rows.map((row) => featureOf(row, name)).filter((value) => value !== undefined);

export function tooFewForBaseline(size: number, what: string, remedy: string): ExaError {
  const message = `A baseline needs ${MIN_SAMPLES} samples, and ${what} has ${size}.`;
  return new ExaError({ code: 'conflict', message, remedy });
}

/** Both lists are newest first, here and below. */
export function profilesOf(predicted: Predicted[], featured: Featured[]): Pick<Baseline, 'prediction' | 'inputs'> {
  const predictions = predicted.slice(0, BASELINE_SIZE.predictions).map(({ prediction }) => prediction);
  const rows = featured.slice(0, BASELINE_SIZE.inputs);
  return {
    prediction: predictions.length >= MIN_SAMPLES ? profileOf(predictions) : undefined,
    inputs: featuresIn(rows).flatMap((name) => {
      const values = columnOf(rows, name);
      return values.length >= MIN_SAMPLES ? { name, profile: profileOf(values) } : [];
    }),
  };
}

/** What has drifted from the baseline that a new one replaces. */
export interface Drift {
  of: 'predictions' | 'inputs';
  columns: Array<{ name: string; base: Profile }>;
}

/** Which samples a new baseline takes. */
export interface Choice {
  since: string | undefined;
  until: string | undefined;
  drift: Drift | undefined;
}

/** Of the rows beyond a baseline, those since the change. With older ones, the new normal would be a blend that neither side fits. */
export function sinceChange<Row extends Partial<Predicted & Featured>>(rows: Row[], { of, columns }: Drift): Row[] {
  const valuesOf = (name: string): Moved['values'] =>
    rows.map(({ prediction, features = {} }) => (of === 'predictions' ? prediction : featureOf({ features }, name)));
  return rows.slice(0, rowsSinceChange(columns.map(({ name, base }) => ({ base, values: valuesOf(name) }))));
}

/** The newest rows. One fresh row must not bring months-old ones back to life. */
function liveOf<Row extends { at: string }>(mlops: Mlops, rows: Row[], limit: number): Row[] {
  const from = Date.parse(rows[0]?.at ?? '') - staleMsOf(mlops);
  return rows.slice(0, limit).filter(({ at }) => Date.parse(at) >= from);
}

export function predictionWindow(mlops: Mlops, base: Profile, predicted: Predicted[]): Window {
  const values = liveOf(mlops, predicted, LIVE_SIZE.predictions).map(({ prediction }) => prediction);
  const columns = [{ name: 'prediction', base, live: tallyOf(values, base) }];
  return { size: values.length, lastAt: predicted[0]?.at, columns };
}

/** Nothing, for a model that has no features. */
export function inputWindow(mlops: Mlops, inputs: Baseline['inputs'], featured: Featured[]): Window | undefined {
  const rows = liveOf(mlops, featured, LIVE_SIZE.inputs);
  const profiles = new Map(inputs.map(({ name, profile }) => [name, profile]));
  const columns = [...new Set([...profiles.keys(), ...featuresIn(rows)])].map((name) => {
    const base = profiles.get(name);
    return { name, base, live: tallyOf(columnOf(rows, name), base ?? {}) };
  });
  return columns.length > 0 ? { size: rows.length, lastAt: rows[0]?.at, columns } : undefined;
}

export async function listBaselines(db: DriftDb, tenant: string): Promise<StoredBaseline[]> {
  const rows = await db
    .selectFrom('exa_ml_baselines')
    .select(['model', 'version', 'source', 'baseline'])
    .where('tenant', '=', tenant)
    .execute();
  return rows.map((row) => ({ ...row, source: row.source as Source, baseline: JSON.parse(row.baseline) }));
}

export async function saveBaseline(db: DriftDb, tenant: string, stored: StoredBaseline): Promise<void> {
  const baseline = JSON.stringify(stored.baseline);
  await db
    .insertInto('exa_ml_baselines')
    .values({ ...stored, tenant, baseline })
    .onConflict((conflict) => conflict.columns(['tenant', 'model', 'version', 'source']).doUpdateSet({ baseline }))
    .execute();
}
