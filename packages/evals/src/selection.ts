import { createHash } from 'node:crypto';
import { didYouMean, ExaError, groupBy, listOf } from '@exaops/core';
import type { Suite, SuiteItem } from './suite.ts';

export interface Selection {
  category?: string | undefined;
  /** The ids of the items to ask. */
  only?: readonly string[] | undefined;
  /** How many to draw, or 0 for all. Default: the suite's own. */
  sample?: number | undefined;
  /** The same seed draws the same items. Default: 1. */
  seed?: number | undefined;
}

export const digestOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

export function demandKnown(noun: string, wanted: readonly string[], known: readonly string[], name: string): void {
  const unknown = wanted.find((each) => !known.includes(each));
  if (unknown === undefined) return;
  const all = [...new Set(known)];
  const remedy = didYouMean(unknown, all, all.length > 0 ? `It has ${listOf(all.slice(0, 40))}.` : 'Leave it out.');
  throw new ExaError({ code: 'invalid_input', message: `${name} has no ${noun} ${JSON.stringify(unknown)}.`, remedy });
}

/** The conversations to hold, in the suite's order. Most have one item, and none is ever split. */
export function conversationsOf(suite: Suite, { category, only = [], sample, seed = 1 }: Selection): SuiteItem[][] {
  const { items } = suite;
  demandKnown(
    'category',
    category ? [category] : [],
    items.flatMap((item) => item.category ?? []),
    suite.name,
  );
  demandKnown(
    'item',
    only,
    items.map(({ id }) => id),
    suite.name,
  );
  const bySession = groupBy(items, (item) => item.session ?? item);
  const isWanted = (item: SuiteItem): boolean =>
    (!category || item.category === category) && (only.length === 0 || only.includes(item.id));
  const wanted = [...bySession.values()].filter((conversation) => conversation.some(isWanted));
  if (wanted.length === 0)
    throw new ExaError({
      code: 'invalid_input',
      message: `No item of ${suite.name} is left to ask.`,
      remedy: 'Choose more.',
    });

  const size = sample ?? (only.length > 0 ? 0 : suite.sample);
  const lots = new Map(wanted.map((conversation) => [conversation, digestOf([seed, conversation[0]?.id])]));
  const drawn = new Set([...lots.values()].sort().slice(0, size || undefined));
  return wanted.filter((conversation) => drawn.has(lots.get(conversation) as string));
}
