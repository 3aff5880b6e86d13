import { sql } from 'kysely';
import { groupBy } from '../storage/select.ts';
import { type Reach, shelvesIn } from '../storage/shelves.ts';
import type { Db } from '../storage/tables.ts';

/*
 * A sketch is a memory's key and one bit for each dimension of its vector. A shelf's sketches are packed in blocks,
 * so a search reads a thirtieth of the vectors' bytes, in few rows, and needs no cache that could go stale.
 */

const KEY_BYTES = 4;
const blockOf = (key: number): number => key >> 9;

/** A model's name ends in its number of dimensions. */
export const modelName = (embedder: string, dimensions: number): string => `${embedder}/${dimensions}`;
const entryBytes = (model: string): number => KEY_BYTES + 4 * Math.ceil(Number(model.split('/').at(-1)) / 32);

export interface Embedded {
  key: number;
  shelf: number;
  vector: Float32Array;
}

export async function addSketches(db: Db, model: string, embedded: readonly Embedded[]): Promise<void> {
  const width = entryBytes(model);
  for (const group of groupBy(embedded, ({ shelf, key }) => `${shelf} ${blockOf(key)}`).values()) {
    const added = Buffer.alloc(group.length * width);
    for (const [index, { key, vector }] of group.entries()) {
      added.writeInt32LE(key, index * width);
      for (let bit = 0; bit < vector.length; bit++)
        if ((vector[bit] as number) > 0) (added[index * width + KEY_BYTES + (bit >> 3)] as number) |= 1 << (bit & 7);
    }
    const place = { shelf: group[0].shelf, block: blockOf(group[0].key), model };
    const old = await db
      .selectFrom('exa_memory_sketches')
      .select('entries')
      .where((where) => where.and(place))
      .executeTakeFirst();
    await saveBlock(db, place, old ? Buffer.concat([old.entries, added]) : added);
  }
}

export async function removeSketches(db: Db, shelf: number, keys: readonly number[]): Promise<void> {
  const removed = new Set(keys);
  for (const block of new Set(keys.map(blockOf))) {
    const rows = await db
      .selectFrom('exa_memory_sketches')
      .select(['model', 'entries'])
      .where((where) => where.and({ shelf, block }))
      .execute();
    for (const { model, entries } of rows) {
      const width = entryBytes(model);
      const kept: Buffer[] = [];
      for (let at = 0; at < entries.length; at += width)
        if (!removed.has(entries.readInt32LE(at))) kept.push(entries.subarray(at, at + width));
      await saveBlock(db, { shelf, block, model }, Buffer.concat(kept));
    }
  }
}

function saveBlock(db: Db, place: { shelf: number; block: number; model: string }, entries: Buffer): Promise<unknown> {
  if (entries.length === 0)
    return db
      .deleteFrom('exa_memory_sketches')
      .where((where) => where.and(place))
      .execute();
  return db
    .insertInto('exa_memory_sketches')
    .values({ ...place, entries })
    .onConflict((conflict) => conflict.columns(['shelf', 'block', 'model']).doUpdateSet({ entries }))
    .execute();
}

const sketchesIn = (db: Db, model: string, reach: Reach) =>
  db.selectFrom('exa_memory_sketches').where('model', '=', model).where('shelf', 'in', shelvesIn(reach));

export async function countSketches(db: Db, model: string, reach: Reach): Promise<number> {
  const { bytes } = await sketchesIn(db, model, reach)
    .select(sql<number | string | null>`sum(length(entries))`.as('bytes'))
    .executeTakeFirstOrThrow();
  return Number(bytes) / entryBytes(model);
}

/**
 * The keys of the `count` sketches nearest to a vector. The query keeps its full precision, which finds far more of
 * the true neighbours than a Hamming distance between two sketches does.
 */
export async function shortlist(
  db: Db,
  model: string,
  reach: Reach,
  query: Float32Array,
  count: number,
): Promise<number[]> {
  const blocks = await sketchesIn(db, model, reach).select('entries').execute();
  const width = entryBytes(model);
  const table = sumsOfEachByte(query, width - KEY_BYTES);
  let best: Array<{ key: number; score: number }> = [];
  let floor = Number.NEGATIVE_INFINITY;
  const trim = (): void => {
    best = best.sort((a, b) => b.score - a.score).slice(0, count);
    floor = best[count - 1]?.score ?? floor;
  };
  for (const { entries } of blocks) {
    const words = new DataView(entries.buffer, entries.byteOffset, entries.length);
    for (let at = 0; at < entries.length; at += width) {
      const score = scoreOf(words, at + KEY_BYTES, table);
      if (score > floor) best.push({ key: words.getInt32(at, true), score });
    }
    if (best.length > 2 * count) trim();
  }
  trim();
  return best.map(({ key }) => key);
}

function scoreOf(words: DataView, start: number, table: Int32Array): number {
  let score = 0;
  for (let row = 0, at = start; row < table.length; row += 1024, at += 4) {
    const word = words.getInt32(at, true);
    score =
      (score +
        (table[row + (word & 255)] as number) +
        (table[row + 256 + ((word >>> 8) & 255)] as number) +
        (table[row + 512 + ((word >>> 16) & 255)] as number) +
        (table[row + 768 + (word >>> 24)] as number)) |
      0;
  }
  return score;
}

/** For each byte of a sketch and each value of it, the sum of the query's dimensions whose bits are set. */
function sumsOfEachByte(query: Float32Array, bytes: number): Int32Array {
  const table = new Int32Array(bytes * 256);
  const scale = 2 ** 20 / Math.hypot(...query);
  for (let byte = 0; byte < bytes; byte++) {
    for (let value = 1; value < 256; value++) {
      const top = 31 - Math.clz32(value);
      const rest = table[byte * 256 + (value ^ (1 << top))] as number;
      table[byte * 256 + value] = rest + Math.round((query[byte * 8 + top] ?? 0) * scale);
    }
  }
  return table;
}
