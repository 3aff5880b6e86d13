import { type DataOf, formatValue, type Unit } from '@exaops/views/spec';

export type Series = DataOf<'time_series'>['series'][number];

export interface Thresholds {
  warning?: number | undefined;
  critical?: number | undefined;
}

const COLOURS = 8;

/** The name of a CSS variable. */
export const colourOf = (index: number): string => `--series-${(index % COLOURS) + 1}`;

/** Once the colours are used up, the lines are dashed. */
export const isDashed = (index: number): boolean => Math.floor(index / COLOURS) % 2 === 1;

export const valuesOf = (points: Series['points']): number[] => points.flatMap(([, value]) => value ?? []);

/** The latest value, or null for a series that stopped well before the axis ends: its last is not the present. */
export function currentOf({ points }: Series, from: number, to: number): number | null {
  const [at = 0, value = null] = points.findLast(([, each]) => each !== null) ?? [];
  const step = (points.at(-1)?.[0] ?? 0) - (points.at(-2)?.[0] ?? to);
  return to - at > Math.max(2 * step, (to - from) / 20) ? null : value;
}

/** What a line shows, in words. */
export function describe({ name, points }: Series, unit: Unit): string {
  const values = valuesOf(points);
  if (values.length === 0) return `${name}: no data.`;
  const [first, last, least, most] = [values[0], values.at(-1), Math.min(...values), Math.max(...values)].map((value) =>
    formatValue(value ?? null, unit),
  );
  const course = least === most ? `steady at ${last}` : `from ${first} to ${last}, lowest ${least}, highest ${most}`;
  return `${name}: ${course}${values.length < points.length ? ', with gaps' : ''}.`;
}
