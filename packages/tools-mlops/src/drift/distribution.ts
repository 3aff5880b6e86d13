import { clip } from '@exaops/core';
import { mean, probit, standardDeviation, sum } from 'simple-statistics';
import type { Value } from './files/cells.ts';
import { isNumeric } from './files/read-samples.ts';

/** One column in one window. */
export interface Tally {
  size: number;
  mean?: number | undefined;
  /** By bin of the baseline. */
  counts?: number[] | undefined;
  /** Each has a bin: the baseline's first, then any that are new. `null` is an empty cell. */
  classes?: Array<string | null> | undefined;
}

/** One column of a baseline, with the bins into which later values are sorted. */
export interface Profile extends Tally {
  /** Of the population. */
  std?: number | undefined;
  /** Each is the upper bound of a bin. Two more bins hold what is above them, and what is no number. */
  edges?: number[] | undefined;
}

export interface Shift {
  z: number | undefined;
  /** Less what chance alone would give at these sizes. */
  psi: number | undefined;
  /** Whether the distribution differs by more than chance, and by enough to matter. */
  isShifted: boolean;
}

const MAX_BINS = 10;
const MAX_NAME = 200;
/** Thinner bins are pooled. Both samples decide it: bins picked for being full in one would seem to empty in the other. */
const MIN_BIN = 10;
/** How often chance alone may pass the test, over all the columns that are tested together. */
const FALSE_ALARMS = 0.001;
export const MIN_PSI = 0.1;

const numbersIn = (values: readonly Value[]): number[] => values.filter((value) => typeof value === 'number');
const finite = (value: number): number | undefined => (Number.isFinite(value) ? value : undefined);

function edgesOf(sorted: number[]): number[] {
  const bins = Math.max(3, Math.min(MAX_BINS, Math.floor(sorted.length / 10)));
  const edges = Array.from({ length: bins - 1 }, (_, bin) => {
    const at = Math.floor(((bin + 1) * sorted.length) / bins);
    const edge = sorted[at] as number;
    // A value that repeats, such as 0, gets a bin of its own, so that a move to either side of it shows.
    const repeats = sorted[at - 1] === edge || sorted[at + 1] === edge;
    return repeats ? [edge - Math.abs(edge) * Number.EPSILON - Number.MIN_VALUE, edge] : edge;
  });
  return [...new Set(edges.flat())];
}

function tallyClasses(values: readonly Value[], known: Array<string | null>): Tally {
  const counts = new Map(known.map((name) => [name, 0]));
  for (const value of values) {
    const name = value === null ? null : clip(String(value), MAX_NAME);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return { size: values.length, classes: [...counts.keys()], counts: [...counts.values()] };
}

export function tallyOf(values: readonly Value[], { edges, classes }: Pick<Profile, 'edges' | 'classes'>): Tally {
  if (classes) return tallyClasses(values, classes);
  const numbers = numbersIn(values);
  const tally = { size: values.length, mean: numbers.length > 0 ? finite(mean(numbers)) : undefined };
  if (!edges) return tally;
  const upTo = [...edges, Infinity].map((edge) => numbers.filter((number) => number <= edge).length);
  return { ...tally, counts: [...upTo, values.length].map((amount, bin) => amount - (upTo[bin - 1] ?? 0)) };
}

export function profileOf(values: readonly Value[]): Profile {
  if (!isNumeric(values)) return tallyClasses(values, []);
  const sorted = numbersIn(values).sort((a, b) => a - b);
  const edges = edgesOf(sorted);
  // Rounding would give a constant a tiny spread, and any change a huge z.
  const std = sorted[0] === sorted.at(-1) ? 0 : finite(standardDeviation(sorted));
  return { ...tallyOf(values, { edges }), std, edges };
}

/** The chi-squared value that chance exceeds with this probability, by Wilson and Hilferty's formula. */
function criticalValue(freedom: number, probability: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + probit(1 - probability) * Math.sqrt(variance)) ** 3;
}

function compareCounts(before: number[], after: number[], probability: number): Omit<Shift, 'z'> {
  const all = after.map((live, bin) => ({ base: before[bin] ?? 0, live }));
  const thin = all.filter(({ base, live }) => base + live < MIN_BIN);
  const pooled = { base: sum(thin.map(({ base }) => base)), live: sum(thin.map(({ live }) => live)) };
  const bins = [
    ...all.filter(({ base, live }) => base + live >= MIN_BIN),
    ...(pooled.base + pooled.live > 0 ? [pooled] : []),
  ];
  const freedom = bins.length - 1;
  if (freedom < 1) return { psi: 0, isShifted: false };
  const [baseSize, liveSize] = [sum(before), sum(after)];
  const total = baseSize + liveSize;

  const share = (amount: number, size: number): number => (amount + 0.5) / (size + bins.length / 2);
  const terms = bins.map(({ base, live }) => {
    const [was, is] = [share(base, baseSize), share(live, liveSize)];
    return (is - was) * Math.log(is / was);
  });
  const psi = Math.max(0, sum(terms) - freedom * (1 / baseSize + 1 / liveSize));

  // The G-test of two samples, with Williams's correction for thin bins.
  const term = (seen: number, size: number, both: number): number =>
    seen && 2 * seen * Math.log((seen * total) / (size * both));
  const g = sum(bins.map(({ base, live }) => term(base, baseSize, base + live) + term(live, liveSize, base + live)));
  const thinness = total * sum(bins.map(({ base, live }) => 1 / (base + live))) - 1;
  const williams = 1 + ((total / baseSize + total / liveSize - 1) * thinness) / (6 * total * freedom);
  return { psi, isShifted: psi >= MIN_PSI && g / williams > criticalValue(freedom, probability) };
}

/** How far a column has moved, as one of `columns` that are tested at once. */
export function shiftOf(base: Profile, live: Tally, columns = 1): Shift {
  const z =
    base.std && base.mean !== undefined && live.mean !== undefined
      ? finite(Math.abs(live.mean - base.mean) / base.std)
      : undefined;
  if (!base.counts || !live.counts) return { z, psi: undefined, isShifted: false };
  return { z, ...compareCounts(base.counts, live.counts, FALSE_ALARMS / columns) };
}
