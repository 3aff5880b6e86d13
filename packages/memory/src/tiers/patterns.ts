import { type Context, DAY_MS, timeOf } from '../storage/context.ts';
import { groupBy, type Stored, select } from '../storage/select.ts';
import { all, equals, type Reach } from '../storage/shelves.ts';

export const PATTERN_DAYS = 30;
const ENOUGH = 3;
const HOUR_MS = DAY_MS / 24;

export interface Pattern {
  signature: string;
  target: string;
  /** The text of its latest incident. */
  text: string;
  occurrences: number;
  /** `HH:MM` in UTC, if three in four began within an hour after it, on three days or more. */
  timeOfDay?: string;
}

/** The faults that occurred three times or more in 30 days, commonest first, each with its incidents. */
export async function findPatterns(
  context: Context,
  reach: Reach,
): Promise<Array<[Pattern, Array<Stored<'incident'>>]>> {
  const since = timeOf(context, -PATTERN_DAYS * DAY_MS);
  const incidents = await select<'incident'>(context.db, all(reach, equals('kind', 'incident')), { since });
  const found: Array<[Pattern, Array<Stored<'incident'>>]> = [];
  for (const same of groupBy(incidents, ({ row, topic }) => `${row.shelf} ${topic}`).values()) {
    // A fault that flaps is one occurrence for as long as it does.
    const starts = same
      .map(({ at }) => Date.parse(at))
      .filter((time, index, times) => time - (times[index + 1] ?? Number.NEGATIVE_INFINITY) > context.holdMs);
    if (starts.length < ENOUGH) continue;
    const [{ topic: signature, target, text }] = same;
    const timeOfDay = usualTime(starts);
    found.push([{ signature, target, text, occurrences: starts.length, ...(timeOfDay && { timeOfDay }) }, same]);
  }
  return found.sort(([a], [b]) => b.occurrences - a.occurrences);
}

function usualTime(starts: number[]): string | undefined {
  const minutes = new Set(starts.map((start) => (start % DAY_MS) - (start % 60_000)));
  const [best] = Array.from(minutes, (from) => ({
    from,
    within: starts.filter((start) => (start - from) % DAY_MS <= HOUR_MS),
  })).sort((a, b) => b.within.length - a.within.length);
  if (!best || best.within.length < 0.75 * starts.length) return undefined;
  const days = new Set(best.within.map((start) => Math.floor((start - best.from) / DAY_MS)));
  return days.size >= ENOUGH ? new Date(best.from).toISOString().slice(11, 16) : undefined;
}
