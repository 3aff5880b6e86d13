import { sum } from 'simple-statistics';
import { profileOf, shiftOf, type Tally, tallyOf } from './distribution.ts';
import type { Value } from './files/cells.ts';
import { MIN_SAMPLES } from './stream.ts';

/** One column, newest first. `undefined` is a row that lacks it. */
export type Column = ReadonlyArray<Value | undefined>;

/** The `newest` rows are compared with the older ones from `start` to `end`. */
type Span = Record<'newest' | 'start' | 'end', number>;

const BLOCK = 100;

const valuesIn = (column: Column, from: number, to: number): Value[] =>
  column.slice(from, to).filter((value) => value !== undefined);

const logShare = ({ counts = [], size }: Tally, bin: number): number => Math.log(((counts[bin] ?? 0) + 0.5) / size);

/** For each row up to `end`, how much likelier it is among the newest than among the older. Nothing if those are alike. */
function likelihoods(column: Column, { newest: size, start, end }: Span, tests: number): number[] | undefined {
  const [newest, older] = [valuesIn(column, 0, size), valuesIn(column, start, end)];
  if (Math.min(newest.length, older.length) < MIN_SAMPLES) return undefined;
  const now = profileOf(newest);
  const before = tallyOf(older, now);
  if (!shiftOf(now, before, tests).isShifted) return undefined;
  const bins = { edges: now.edges, classes: before.classes };
  return column.slice(0, end).map((value) => {
    const bin = value === undefined ? -1 : (tallyOf([value], bins).counts?.indexOf(1) ?? -1);
    return bin < 0 ? 0 : logShare(now, bin) - logShare(before, bin);
  });
}

/** The likeliest place of the change, if there is one. */
function placeIn(columns: readonly Column[], span: Span, tests: number): number | undefined {
  const moved = columns.map((column) => likelihoods(column, span, tests)).filter((each) => each !== undefined);
  if (moved.length === 0) return undefined;
  let total = 0;
  const totals = Array.from({ length: span.end }, (_, row) => {
    total += sum(moved.map((each) => each[row] ?? 0));
    return total;
  });
  return totals.indexOf(Math.max(...totals)) + 1;
}

/** Goes back a block at a time until one differs from the newest rows. */
function search(columns: readonly Column[], rows: number, newest: number): number {
  const tests = 2 * columns.length * Math.ceil(rows / BLOCK);
  const placeFrom = (size: number, start: number): number | undefined =>
    placeIn(columns, { newest: size, start, end: Math.min(rows, start + BLOCK) }, tests);
  for (let start = newest; start < rows; start += BLOCK) {
    const rough = placeFrom(newest, start);
    // That block may lie on both sides of the change, so the two sides are compared again.
    if (rough) return placeFrom(rough, rough) ?? rough;
  }
  return rows;
}

/** How many of the newest rows came after the last change in any column. Few rows show a late change, and many a slight one. */
export const rowsSinceChange = (columns: readonly Column[], rows: number): number =>
  Math.min(search(columns, rows, MIN_SAMPLES), search(columns, rows, BLOCK));
