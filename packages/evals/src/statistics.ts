import { z } from 'zod';

const Z_95 = 1.959964;

export const intervalSchema = z.object({ low: z.number(), high: z.number(), hits: z.int(), of: z.int() });
export type Interval = z.infer<typeof intervalSchema>;

export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

/** Wilson's 95% interval, which stays honest for few trials and for a rate of 0 or 1. */
export function intervalOf(hits: number, of: number): Interval {
  const square = Z_95 ** 2;
  const centre = (hits + square / 2) / (of + square);
  const reach = (Z_95 * Math.sqrt((hits * (of - hits)) / of + square / 4)) / (of + square);
  return { low: Math.max(0, rounded(centre - reach)), high: Math.min(1, rounded(centre + reach)), hits, of };
}

/** Nearest-rank, so it is always a value that was measured. */
export function percentileOf(values: readonly number[], percent: number): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent * values.length) / 100) - 1];
}

export function meanOf(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;
}

/** Cohen's kappa: how far two verdicts agree beyond chance. One that never varies has 0. */
export function kappaOf(pairs: ReadonlyArray<readonly [boolean, boolean]>): number | undefined {
  const share = (test: (pair: readonly [boolean, boolean]) => boolean): number =>
    pairs.filter(test).length / pairs.length;
  const [first, second] = [share(([a]) => a), share(([, b]) => b)];
  const chance = first * second + (1 - first) * (1 - second);
  if (pairs.length === 0) return undefined;
  return chance === 1 ? 0 : (share(([a, b]) => a === b) - chance) / (1 - chance);
}
