import { z } from 'zod';
import { MemoryError } from '../memory-error.ts';
import type { StoredKind } from '../record.ts';
import type { Engine } from '../storage/context.ts';
import { type Stored, selectBy } from '../storage/select.ts';
import type { Reach } from '../storage/shelves.ts';
import { type Ranked, rankByWords } from './lexical.ts';
import type { Probe } from './vectors.ts';

/** How far down each ranking a result can still count. */
export const DEPTH = 30;
/** The constant of reciprocal rank fusion. The smaller, the more a first place counts. */
const FUSION = 10;
/** The nearest memory may still be far. With MiniLM, unrelated texts score below this. */
export const MIN_SIMILARITY = 0.3;

export const searchSchema = z.strictObject({
  /** Default: 5. */
  limit: z.int().min(1).max(100).default(5),
  /** Uses one ranking alone. */
  only: z.enum(['lexical', 'vector']).optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

export interface SearchMode {
  /** `partial` means that some memories have no vector yet, and can be found only by their words. */
  mode: 'hybrid' | 'partial' | 'lexical' | 'vector';
  /** Why it is less than was asked for, and the remedy. Show it with the results. */
  notice?: string;
}

export interface Match {
  /** Orders the hits of one search. */
  score: number;
  /** The cosine, if it was among the nearest. */
  similarity: number | undefined;
  matchedWords: boolean;
}

export type Found<Hit> = SearchMode & { hits: Array<Hit & Match> };

export function modeWith(waiting: number): SearchMode {
  const notice = `Memories that are not embedded yet: ${waiting}. Each recall embeds some, and consolidation all.`;
  return waiting > 0 ? { mode: 'partial', notice } : { mode: 'hybrid' };
}

export function lexicalOnly(error: unknown): SearchMode {
  if (!(error instanceof MemoryError)) throw error;
  return { mode: 'lexical', notice: `Recall matches words only. ${error.message} ${error.remedy}` };
}

type SearchOptions = z.output<typeof searchSchema> & { depth?: number };

/** What the hits were fused from. Each ranking has its best first. */
export interface Rankings {
  probe: Probe | undefined;
  near: Ranked[];
  worded: Ranked[];
}

/** Fuses the ranks of the memories within reach by words and by meaning. */
export async function search<Which extends StoredKind>(
  ...input: Parameters<typeof searchWithRankings>
): Promise<Found<Stored<Which>>> {
  const { rankings: _rankings, ...found } = await searchWithRankings<Which>(...input);
  return found;
}

export async function searchWithRankings<Which extends StoredKind>(
  { db, vectors, redact, catchUp }: Engine,
  reach: Reach,
  question: string,
  { limit, only, signal, depth = Math.max(DEPTH, limit) }: SearchOptions,
): Promise<Found<Stored<Which>> & { rankings: Rankings }> {
  const query = redact(question).trim();
  let how: SearchMode = { mode: only ?? 'hybrid' };
  let near: Ranked[] = [];
  let probe: Probe | undefined;
  try {
    if (only !== 'lexical' && query) {
      probe = await vectors.probe(query, signal, true);
      const { waiting } = await vectors.catchUp(probe, reach, { most: catchUp, signal });
      near = await vectors.rank(probe, reach, depth);
      if (waiting > 0) {
        how = modeWith(waiting);
        // The nearest of the few that have a vector would otherwise rank with the best match by words.
        near = near.filter(({ score }) => score >= MIN_SIMILARITY);
      }
    }
  } catch (error) {
    how = lexicalOnly(error);
  }
  const budget = how.mode === 'hybrid' ? 2000 : 50_000;
  const worded =
    how.mode === 'vector'
      ? []
      : await rankByWords(db, { query, reach, size: await vectors.sizeOf(reach), budget, limit: depth });

  const matches = new Map<number, Match>();
  for (const [rank, { key, score }] of near.entries())
    matches.set(key, { score: 1 / (FUSION + rank), similarity: score, matchedWords: false });
  for (const [rank, { key }] of worded.entries()) {
    const { score = 0, similarity } = matches.get(key) ?? {};
    matches.set(key, { score: score + 1 / (FUSION + rank), similarity, matchedWords: true });
  }
  const best = [...matches].sort(([, a], [, b]) => b.score - a.score).slice(0, limit);
  const found = await selectBy<Which>(
    db,
    'key',
    best.map(([key]) => key),
    reach,
  );
  const byKey = new Map(found.map((memory) => [memory.row.key, memory]));
  return {
    ...how,
    rankings: { probe, near, worded },
    hits: best.flatMap(([key, match]) => (byKey.has(key) ? { ...(byKey.get(key) as Stored<Which>), ...match } : [])),
  };
}
