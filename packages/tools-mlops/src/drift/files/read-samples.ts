import { createHash } from 'node:crypto';
import { clip, count } from '@exaops/core';
import { nameField } from '../../fields.ts';
import { decimalMarkOf, readTime, readValue, type Value } from './cells.ts';
import { readTable, refusal, type Table } from './read-table.ts';

export interface Sample {
  /** The same whenever the same row is sent, however its file was saved. */
  fingerprint: string;
  at: string | undefined;
  version: string | undefined;
  prediction: number | string;
  label: Value;
  features: Record<string, Value>;
}

export interface Samples {
  samples: Sample[];
  features: string[];
  notes: string[];
}

const ROLES = {
  prediction: ['prediction'],
  time: ['time', 'timestamp', 'ts'],
  version: ['version', 'model_version'],
  label: ['label'],
};

/** For clocks that differ. Rows from further ahead would stay the newest, and hide all that came after them. */
const MAX_AHEAD_MS = 2 * 60_000;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 22);
const quoted = (cell: unknown): string => JSON.stringify(clip(String(cell), 40));

export function isNumeric(values: readonly Value[]): boolean {
  const given = values.filter((value) => value !== null);
  return given.filter((value) => typeof value === 'number').length * 2 > given.length;
}

/** The rows whose text is in a column of numbers. */
const straysIn = (values: Value[]): number[] =>
  isNumeric(values) ? values.flatMap((value, row) => (typeof value === 'string' ? row : [])) : [];

function requireShape({ columns, rows }: Table): void {
  const last = rows.at(-1);
  if (!last) throw refusal('There are no rows.', 'Send one row for each prediction.');
  if (!columns.includes('prediction')) throw refusal('No row has a prediction.', "Name the model's output prediction.");
  const twice = columns.find((name, index) => name && columns.indexOf(name) < index);
  if (twice) throw refusal(`Two columns are named ${quoted(twice)}.`, 'Rename one of them.');
  if (/^(grand )?totals?:?$/i.test(last.cells[0] ?? ''))
    throw refusal(`${last.place} is a row of totals.`, 'Remove it.');
}

function timesOf({ rows }: Table, cells: string[], now: number): string[] {
  return cells.map((cell, row) => {
    const at = readTime(cell);
    if (at && Date.parse(at) <= now + MAX_AHEAD_MS) return at;
    throw refusal(
      `${rows[row]?.place} has the time ${quoted(cell)}, which ${at ? 'is in the future' : 'cannot be read'}.`,
      'Write times as 2027-01-31 09:30:00 (UTC, or with a zone), or as seconds since 1970.',
    );
  });
}

/** Reads all the rows of a file, or refuses it with the place of its first fault. */
export async function readSamples(data: string | unknown[], maxRows: number, now: number): Promise<Samples> {
  const table = await readTable(data, maxRows);
  requireShape(table);
  const { columns, rows } = table;
  const cellsOf = (name: string | undefined): string[] => {
    const index = name ? columns.indexOf(name) : -1;
    return rows.map(({ cells }) => cells[index] ?? '');
  };
  const valuesOf = (name: string | undefined): Value[] => {
    const cells = cellsOf(name);
    const mark = decimalMarkOf(cells) ?? table.mark;
    return cells.map((cell) => readValue(cell, mark));
  };
  const roles = Object.values(ROLES).map((names) => names.find((name) => columns.includes(name)));
  const [prediction, time, version, label] = roles;

  const predictions = valuesOf(prediction);
  const bad = predictions.includes(null) ? predictions.indexOf(null) : straysIn(predictions)[0];
  if (bad !== undefined)
    throw refusal(
      `${rows[bad]?.place} has the prediction ${quoted(cellsOf(prediction)[bad])}, which is no ${isNumeric(predictions) ? 'number' : 'class'}.`,
      'Correct or remove the row. Predictions are all numbers, or all names of classes.',
    );
  const times = time ? timesOf(table, cellsOf(time), now) : [];
  const versions = cellsOf(version).map((cell, row) => {
    if (cell && !nameField.safeParse(cell).success) throw refusal(`${rows[row]?.place} has no valid version.`);
    return cell || undefined;
  });
  const labels = valuesOf(label);
  const names = columns.filter((name) => name && !roles.includes(name)).sort();
  const features = names.map((name) => [name, valuesOf(name)] as const);

  const contents = rows.map((_, row) => ({
    at: times[row],
    prediction: predictions[row] as Sample['prediction'],
    features: Object.fromEntries(features.map(([name, values]) => [name, values[row] ?? null])),
  }));
  const hashes = contents.map((content) => hashOf(JSON.stringify(content)));
  // A time of day tells a row from its like in another file. Without one, only the same file is the same.
  const file = times.some((at) => !at.endsWith('T00:00:00.000Z')) ? '' : hashOf(hashes.toSorted().join());
  const seen = new Map<string, number>();
  const samples = contents.map((content, row) => {
    const hash = hashes[row] as string;
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    const fingerprint = hashOf([file, hash, seen.get(hash)].join());
    return { ...content, fingerprint, version: versions[row], label: labels[row] ?? null };
  });

  const notes = features.flatMap(([name, values]) => {
    const strays = straysIn(values);
    const first = rows[strays[0] ?? -1]?.place.toLowerCase();
    return first ? `${name} is mostly numbers, but has text in ${count(strays.length, 'row')}, first at ${first}.` : [];
  });
  return { samples, features: names, notes: notes.slice(0, 5) };
}
