import { count } from '@exaops/core';
import { describeFinding } from '../investigation/casebook.ts';
import { withinBudget } from './budget.ts';
import type { TurnRecord } from './turn.ts';

const MOST_FAULTS = 10;
const MOST_READS = 6;
const EXCERPT_TOKENS = 250;

/** Indented, so that a client which renders Markdown shows a cluster's text as it is. */
const quoted = (text: string): string => text.trim().replace(/^/gm, '    ');

/** What a turn has found, for one that ends without the model's answer. */
export function whatIsKnown({ faults, seen }: Pick<TurnRecord, 'faults' | 'seen'>): string {
  const found = [...new Map(faults.map((finding) => [finding.id, finding])).values()];
  const reads = [...new Map(seen.map(({ heading, text }) => [heading, text]))];
  const section = (title: string, items: string[], total: number, noun: string): string[] =>
    total === 0
      ? []
      : [title, ...items.map(quoted), ...(total > items.length ? [`And ${count(total - items.length, noun)}.`] : [])];
  const excerpts = reads
    .slice(-MOST_READS)
    .map(([heading, text]) => `${heading}\n${withinBudget(text, EXCERPT_TOKENS, 'Run the command')}`);
  return (
    [
      ...section('What I have found:', found.slice(0, MOST_FAULTS).map(describeFinding), found.length, 'more fault'),
      ...section('What I have seen:', excerpts, reads.length, 'earlier result'),
    ].join('\n\n') || 'I have gathered no evidence in this turn, which does not mean that all is well.'
  );
}
