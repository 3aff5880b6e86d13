import { sum } from 'simple-statistics';
import { type Profile, tallyOf } from './distribution.ts';
import type { Value } from './files/cells.ts';

/** A column that has drifted from `base`, newest first. `undefined` is a row that lacks it. */
export interface Moved {
  base: Profile;
  values: ReadonlyArray<Value | undefined>;
}

/** For each number of the newest rows, the log of how much better their own shares fit them than the baseline's. */
function misfitsByBin({ base, values }: Moved, counts: readonly number[]): number[] {
  const { classes } = tallyOf(
    values.filter((value) => value !== undefined),
    base,
  );
  const seen = new Map<number, number>();
  const total = sum([...counts]);
  let size = 0;
  return values.map((value) => {
    if (value !== undefined) {
      const bin = tallyOf([value], { edges: base.edges, classes }).counts?.indexOf(1) ?? 0;
      seen.set(bin, (seen.get(bin) ?? 0) + 1);
      size += 1;
    }
    const expected = (bin: number): number => (size * ((counts[bin] ?? 0) + 0.5)) / total;
    return sum([...seen].map(([bin, amount]) => amount * Math.log(amount / expected(bin))));
  });
}

/** The same by their mean. The outer bins cannot tell a far value from a near one, and a site's baseline may have no bins. */
function misfitsByMean({ base: { mean = 0, std = 1 }, values }: Moved): number[] {
  let [size, total] = [0, 0];
  return values.map((value) => {
    if (typeof value === 'number') [size, total] = [size + 1, total + (value - mean) / std];
    return size && total ** 2 / (2 * size);
  });
}

/** How many of the newest rows came after the change: the number at which they fit the baseline least. */
export function rowsSinceChange(columns: readonly Moved[]): number {
  const misfits = columns.flatMap((each) => [
    ...(each.base.counts ? [misfitsByBin(each, each.base.counts)] : []),
    ...(each.base.std ? [misfitsByMean(each)] : []),
  ]);
  const totals = (misfits[0] ?? []).map((_first, row) => sum(misfits.map((each) => each[row] ?? 0)));
  return totals.lastIndexOf(Math.max(...totals)) + 1;
}
