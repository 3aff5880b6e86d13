import { type Degraded, degradedSchema, type Style } from '@exaops/core';
import { z } from 'zod';
import { presentDegraded } from './present-findings.ts';

export function limitField(usual: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(5000).default(usual).describe('The most rows.');
}

/** In the output of a capped read: how many rows there were before the cap, and what could not be seen. */
export const extent = { total: z.int(), degraded: z.array(degradedSchema) };

export function leftOut(shown: number, total: number, style: Style, remedy = 'raise --limit'): string {
  return total > shown ? style.dim(`\n${(total - shown).toLocaleString('en')} more left out: ${remedy}.`) : '';
}

/** A text of these blocks, which ends with what could not be seen. */
export function report(
  blocks: ReadonlyArray<string | false | undefined>,
  degraded: readonly Degraded[],
  style: Style,
): string {
  return [...blocks.filter(Boolean), ...presentDegraded(degraded, style)].join('\n\n');
}

/** "No X." may only be said of what was seen. */
export function nothing(sentence: string, degraded: readonly Degraded[]): string {
  return `${sentence}${degraded.length > 0 ? ', in what could be seen' : ''}.`;
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}
