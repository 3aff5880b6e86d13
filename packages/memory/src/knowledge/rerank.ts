import { MemoryError } from '../memory-error.ts';
import { dot } from '../search/floats.ts';
import { DEPTH, type Found, type Match, type Rankings } from '../search/search.ts';
import type { Vectors } from '../search/vectors.ts';
import { proseOf } from '../search/words.ts';
import { groupBy, type Stored } from '../storage/select.ts';

type Passage = Stored<'passage'>;

/** A shorter sentence or row says too little alone, and is read with the next. */
const SHORTEST_SENTENCE = 90;
/** What a document's three nearest sentences count for. Together they count as much as its nearest passage. */
const SENTENCE_WEIGHTS = [0.6, 0.25, 0.15];
/** What the best match by words is worth, in standard deviations of the sentences' cosines. */
const WORDS_WEIGHT = 1.8;

export const pathOf = ({ target, topic }: Stored): string => `${target}/${topic}`;

/** A passage's sentences, rows and items, without their marks. */
export function sentencesOf(passage: string): string[] {
  const sentences: string[] = [];
  for (const block of passage.split(/\n\n|\n(?= *(?:\||[-*+] |\d+\. ))/)) {
    for (const piece of block.startsWith('|') ? [block] : block.split(/(?<=[.?!])\s+(?=[\p{Lu}`])|(?<=[。？！])/u)) {
      const isShort = (sentences.at(-1)?.length ?? SHORTEST_SENTENCE) < SHORTEST_SENTENCE;
      sentences.push(isShort ? `${sentences.pop()}\n${piece}` : piece);
    }
  }
  return sentences.map((sentence) => proseOf(sentence).trim()).filter(Boolean);
}

/**
 * Orders passages by their documents. A passage's vector gives its subject but blurs the one row that answers, and a
 * sentence's does the reverse, so a document is scored by both and by its words, wherever in it each is best.
 */
export async function rerank(
  vectors: Vectors,
  { rankings, ...found }: Found<Passage> & { rankings: Rankings },
  signal: AbortSignal | undefined,
): Promise<Found<Passage>> {
  // With a notice, cosines are missing or still being caught up on.
  if (!rankings.probe || found.notice) return found;
  const sentences = new Map(found.hits.slice(0, DEPTH).map(({ row, text }) => [row.key, sentencesOf(text)]));
  try {
    return {
      ...found,
      hits: rescore(found.hits, rankings, await vectors.compareSentences(rankings.probe, sentences, signal)),
    };
  } catch (error) {
    if (!(error instanceof MemoryError)) throw error;
    return { ...found, notice: `Passages are ranked without their sentences. ${error.message} ${error.remedy}` };
  }
}

function rescore(
  hits: Array<Passage & Match>,
  { near, worded }: Rankings,
  cosines: Map<number, number[]>,
): Array<Passage & Match> {
  const all = [...cosines.values()].flat();
  // Models spread their cosines differently, and databases their scores for words, so neither is taken as it is.
  const spread = deviationOf(all);
  if (!(spread > 0)) return hits;
  const words = new Map(worded.map(({ key, score }) => [key, score / (worded[0]?.score || 1)]));
  const scoreOf = (passages: Array<Passage & Match>): number => {
    const nearest = passages.flatMap(({ row }) => cosines.get(row.key) ?? []).sort((a, b) => b - a);
    const last = nearest.at(-1) ?? Math.min(...all);
    const bySentences = dot(
      SENTENCE_WEIGHTS,
      SENTENCE_WEIGHTS.map((_, place) => nearest[place] ?? last),
    );
    const byPassage = Math.max(...passages.map(({ similarity }) => similarity ?? near.at(-1)?.score ?? 0));
    const byWords = Math.max(...passages.map(({ row }) => words.get(row.key) ?? 0));
    return (byPassage + bySentences) / spread + WORDS_WEIGHT * byWords;
  };
  return [...groupBy(hits, pathOf).values()]
    .flatMap((passages) => {
      const alone = passages.map((passage) => ({ ...passage, score: scoreOf([passage]) }));
      // The best passage takes its document's score, and the others keep their distance from it.
      const lift = scoreOf(passages) - Math.max(...alone.map(({ score }) => score));
      return alone.map((passage) => ({ ...passage, score: passage.score + lift }));
    })
    .sort((a, b) => b.score - a.score);
}

function deviationOf(values: number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(values.length);
}
