import { type RawBuilder, sql } from 'kysely';
import { MAX_TEXT } from '../record.ts';
import { type Reach, shelvesIn } from '../storage/shelves.ts';
import { type Db, isSqlite } from '../storage/tables.ts';
import { wordsOf } from './words.ts';

const MAX_WORDS = 32;

export interface Ranked {
  key: number;
  score: number;
}

export async function addWords(db: Db, texts: ReadonlyArray<{ key: number; text: string }>): Promise<void> {
  if (texts.length === 0) return;
  const rows = texts.map(({ key, text }) => {
    const words = wordsOf(text).join(' ');
    return { rowid: key, words: isSqlite(db) ? words : sql<string>`to_tsvector('english', ${words})` };
  });
  await db.insertInto('exa_memory_words').values(rows).execute();
}

interface LexicalQuery {
  query: string;
  reach: Reach;
  /** How many memories are within reach. */
  size: number;
  /** About how many matches to score. The commonest words are left out to stay below it. */
  budget: number;
  limit: number;
}

/** The best matches for any of a query's words, with rare words counting for most. */
export async function rankByWords(db: Db, { query, reach, size, budget, limit }: LexicalQuery): Promise<Ranked[]> {
  const words = [...new Set(wordsOf(query.slice(0, MAX_TEXT)))].slice(0, MAX_WORDS);
  if (words.length === 0) return [];
  const sqlite = isSqlite(db);
  const matches = (some: string[], operator = 'OR'): RawBuilder<unknown> => {
    const quoted = some.map((word) => `"${word}"`).join(` ${operator} `);
    const match = sqlite
      ? sql`exa_memory_words match ${quoted}`
      : sql`words @@ websearch_to_tsquery('english', ${quoted})`;
    // A cross join makes SQLite start from the index of words.
    return sql`from exa_memory_words cross join exa_memories as memory
      where ${match} and memory.key = exa_memory_words.rowid and memory.shelf in ${shelvesIn(reach)}`;
  };

  const cap = size <= budget ? size + 1 : Math.ceil(budget / 2);
  const counts = words.map((word) => sql`(select count(*) from (select 1 ${matches([word])} limit ${cap}) as hits)`);
  const { rows } = await sql<{ hits: number }>`${sql.join(
    counts.map((count) => sql`select ${count} as hits`),
    sql` union all `,
  )}`.execute(db);
  const present = words
    .map((word, index) => ({ word, hits: Number(rows[index]?.hits) }))
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => a.hits - b.hits);
  if (present.length === 0) return [];
  let spent = 0;
  const rare = present.filter(({ hits }) => {
    spent += hits;
    return hits < cap && Math.min(spent, size) <= budget;
  });

  // Where every word is common, only having them all says anything.
  const used = rare.length > 0 ? rare : present;
  // PostgreSQL's rank does not know how rare a word is.
  const weighted = used.map(({ word, hits }) => {
    const rarity = Math.log(1 + (size - hits + 0.5) / (hits + 0.5));
    return sql`${rarity}::real * ts_rank(words, plainto_tsquery('english', ${word}), 1)`;
  });
  const score = sqlite ? sql`-bm25(exa_memory_words)` : sql.join(weighted, sql` + `);
  const found = matches(
    used.map(({ word }) => word),
    rare.length > 0 ? 'OR' : 'AND',
  );
  const ranked = sql<Ranked>`select * from (select key, ${score} as score ${found} limit ${budget}) as found
    order by score desc, key desc limit ${limit}`;
  return (await ranked.execute(db)).rows;
}
