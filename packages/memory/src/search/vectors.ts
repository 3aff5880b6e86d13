import { sql } from 'kysely';
import { MemoryError } from '../memory-error.ts';
import { unescapeName } from '../storage/encoding.ts';
import { groupBy, selectBy } from '../storage/select.ts';
import { oneOf, type Reach, shelvesIn } from '../storage/shelves.ts';
import { type Db, isSqlite } from '../storage/tables.ts';
import { inTransaction } from '../storage/writer.ts';
import { embedEach, isRefusal } from './embed-each.ts';
import type { Embedder } from './embedders.ts';
import { cosines, floatsOf, joined, storedForm } from './floats.ts';
import type { Ranked } from './lexical.ts';
import { addSketches, countSketches, type Embedded, modelName, shortlist } from './sketches.ts';
import { embeddedText } from './words.ts';

const BATCH = 32;
/** Most models take this much, or cut it. */
const EMBEDDED_CHARACTERS = 2000;
/** How many of the nearest sketches have their vectors compared. Among fewer memories the search is exact. */
const SHORTLIST = 400;
/** How long a failed embedder is left alone, so that each recall does not wait for it anew. */
const REST_MS = 30_000;

export interface Probe {
  model: string;
  vector: Float32Array;
}

/** The name under which the vectors of a memory's sentences are kept, end to end in one row. */
const sentenceModel = (model: string): string => `${model}/sentences`;

/** A memory has a vector for each model that has seen it, made after it is stored. Its text is never touched. */
export class Vectors {
  readonly #db: Db;
  readonly #embedder: Embedder | undefined;
  readonly #now: () => number;
  #hasExtension = false;
  #failure: { error: MemoryError; until: number } | undefined;

  constructor(db: Db, embedder: Embedder | undefined, now: () => number) {
    this.#db = db;
    this.#embedder = embedder;
    this.#now = now;
  }

  /** Embeds a query, which also discovers the dimensions. Throws `unavailable` if there is no way to. */
  async probe(query: string, signal?: AbortSignal, isAwaited = false): Promise<Probe> {
    const [vector] = (await this.#embed([query], signal, undefined, isAwaited)) as [Float32Array];
    return { model: modelName((this.#embedder as Embedder).id, vector.length), vector };
  }

  async sizeOf(reach: Reach): Promise<number> {
    const { size } = await this.#db
      .selectFrom('exa_memory_shelves as shelf')
      .select(sql<number | string | null>`sum(size)`.as('size'))
      .where(reach)
      .executeTakeFirstOrThrow();
    return Number(size);
  }

  /** Embeds up to `most` memories that lack a vector, newest first. Each batch is kept, so it can be cut short. */
  async catchUp(
    { model, vector }: Probe,
    reach: Reach,
    { most = Number.POSITIVE_INFINITY, signal }: { most?: number; signal?: AbortSignal | undefined },
  ): Promise<{ embedded: number; waiting: number }> {
    const db = this.#db;
    const waiting = (await this.sizeOf(reach)) - (await countSketches(db, model, reach));
    let embedded = 0;
    for (let before = 2 ** 31 - 1; embedded < Math.min(waiting, most); ) {
      const { rows } = await sql<{ key: number; tenant: string }>`select key, tenant
        from exa_memory_words cross join exa_memories as memory cross join exa_memory_shelves as shelf
        where exa_memory_words.rowid < ${sql.lit(before)} and memory.key = exa_memory_words.rowid
          and shelf.id = memory.shelf and ${reach}
          and not exists (select 1 from exa_memory_vectors as made where made.key = memory.key and model = ${model})
        order by exa_memory_words.rowid desc limit ${Math.min(BATCH, waiting - embedded)}`.execute(db);
      if (rows.length === 0) return { embedded, waiting: 0 };
      before = rows.at(-1)?.key as number;
      for (const [tenant, group] of groupBy(rows, (row) => unescapeName(row.tenant))) {
        const memories = await selectBy(
          db,
          'key',
          group.map(({ key }) => key),
        );
        if (memories.length === 0) continue;
        const vectors = await this.#embed(memories.map(embeddedText), signal, vector.length);
        const made = memories.map(({ row }, index) => ({ ...row, vector: vectors[index] as Float32Array }));
        await inTransaction(db, tenant, async (transaction) =>
          addSketches(transaction, model, await this.#save(transaction, model, made)),
        );
      }
      embedded += rows.length;
    }
    return { embedded, waiting: Math.max(0, waiting - embedded) };
  }

  /** The nearest memories, with their cosine similarity. */
  async rank({ model, vector }: Probe, reach: Reach, limit: number): Promise<Ranked[]> {
    const keys = await shortlist(this.#db, model, reach, vector, Math.max(SHORTLIST, limit));
    if (keys.length === 0) return [];
    const query = storedForm(this.#db, vector);
    const [distance, listed] = isSqlite(this.#db)
      ? [sql`vec_distance_cosine(vector, ${query})`, sql`in (select value from json_each(${JSON.stringify(keys)}))`]
      : [sql`(vector::vector <=> ${query}::real[]::vector)`, sql`= any(${keys})`];
    const { rows } = await sql<Ranked>`select key, 1 - ${distance} as score from exa_memory_vectors
      where model = ${model} and key ${listed} order by score desc, key desc limit ${limit}`.execute(this.#db);
    return rows;
  }

  /** The cosine of each sentence of some memories, by key. Sentences are embedded when they are first asked about. */
  async compareSentences(
    probe: Probe,
    sentences: Map<number, string[]>,
    signal?: AbortSignal,
  ): Promise<Map<number, number[]>> {
    const model = sentenceModel(probe.model);
    const dimensions = probe.vector.length;
    const rows = await this.#db
      .selectFrom('exa_memories as memory')
      .innerJoin('exa_memory_shelves as shelf', 'shelf.id', 'memory.shelf')
      .leftJoin('exa_memory_vectors as made', (join) =>
        join.onRef('made.key', '=', 'memory.key').on('model', '=', model),
      )
      .select(['memory.key', 'shelf', 'tenant', 'vector'])
      .where(oneOf('memory.key', [...sentences.keys()]))
      .execute();
    const texts = rows.flatMap(({ key, vector }) => (vector ? [] : (sentences.get(key) as string[])));
    const fresh: Float32Array[] = [];
    while (texts.length > 0) fresh.push(...(await this.#embed(texts.splice(0, BATCH), signal, dimensions)));
    const all = rows.map(({ vector: stored, ...row }) => {
      const vector = stored ? floatsOf(stored) : joined(fresh.splice(0, sentences.get(row.key)?.length));
      return { ...row, vector, isNew: !stored && vector.length > 0 };
    });
    const added = all.filter(({ isNew }) => isNew);
    for (const [tenant, made] of groupBy(added, (row) => unescapeName(row.tenant)))
      await inTransaction(this.#db, tenant, (transaction) => this.#save(transaction, model, made));
    return new Map(all.map(({ key, vector }) => [key, cosines(probe.vector, vector)]));
  }

  /** Drops the vectors of every other model. */
  async keepOnly({ model }: Probe): Promise<void> {
    const tenants = await this.#db.selectFrom('exa_memory_shelves').select('tenant').distinct().execute();
    for (const { tenant } of tenants) {
      const shelves = shelvesIn(sql`tenant = ${tenant}`);
      await inTransaction(this.#db, unescapeName(tenant), async (db) => {
        await db.deleteFrom('exa_memory_sketches').where('model', '!=', model).where('shelf', 'in', shelves).execute();
        const keys = db.selectFrom('exa_memories').select('key').where('shelf', 'in', shelves);
        const kept = [model, sentenceModel(model)];
        await db.deleteFrom('exa_memory_vectors').where('model', 'not in', kept).where('key', 'in', keys).execute();
      });
    }
  }

  /** Gives those that were stored. While they were made, one may have been erased, or embedded by another process. */
  async #save(transaction: Db, model: string, made: Embedded[]): Promise<Embedded[]> {
    const keys = made.map(({ key }) => key);
    const left = await transaction.selectFrom('exa_memories').select('key').where('key', 'in', keys).execute();
    const kept = made.filter(({ key }) => left.some((row) => row.key === key));
    if (kept.length === 0) return [];
    const added = await transaction
      .insertInto('exa_memory_vectors')
      .values(kept.map(({ key, vector }) => ({ key, model, vector: storedForm(this.#db, vector) })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .execute();
    return kept.filter(({ key }) => added.some((row) => row.key === key));
  }

  async #embed(
    texts: string[],
    signal: AbortSignal | undefined,
    dimensions?: number,
    isAwaited = false,
  ): Promise<Float32Array[]> {
    const embedder = this.#embedder;
    if (!embedder) throw new MemoryError('unavailable', 'No embedder is set.', 'Set one to recall by meaning too.');
    if (this.#failure && this.#now() < this.#failure.until) throw this.#failure.error;
    try {
      await this.#requireExtension();
      const cut = texts.map((text) => text.slice(0, EMBEDDED_CHARACTERS));
      // A query has no dimensions yet, and no stand-in would do for it.
      const given = await (dimensions ? embedEach(embedder, cut, signal) : embedder.embed(cut, signal, { isAwaited }));
      const vectors = given.map((vector) => Float32Array.from(vector));
      const isSound = (vector: Float32Array): boolean =>
        vector.length === (dimensions ?? vector.length) && vector.every(Number.isFinite) && vector.some(Boolean);
      if (vectors.length !== texts.length || !vectors.every(isSound))
        throw new Error('it did not give one usable vector for each text');
      return vectors;
    } catch (cause) {
      signal?.throwIfAborted();
      const message = `The embedder ${embedder.id} failed: ${(cause as Error).message}.`;
      const error =
        cause instanceof MemoryError
          ? cause
          : new MemoryError('unavailable', message, 'Check that it is reachable and has that model.', { cause });
      if (!isRefusal(cause)) this.#failure = { error, until: this.#now() + REST_MS };
      throw error;
    }
  }

  async #requireExtension(): Promise<void> {
    if (this.#hasExtension) return;
    const works = (statement: string): Promise<boolean> =>
      sql
        .raw(statement)
        .execute(this.#db)
        .then(
          () => true,
          () => false,
        );
    if (isSqlite(this.#db)) {
      if (!(await works('select vec_version()')))
        throw new MemoryError('unavailable', 'sqlite-vec is not loaded.', 'Load it on this SQLite connection.');
    } else {
      // This fails for a user who may not, and for the second of two processes. Only the outcome matters.
      await works('create extension if not exists vector');
      if (!(await works(`select '[1]'::vector`))) {
        const remedy = 'Install pgvector, and run `create extension vector` as an administrator.';
        throw new MemoryError('unavailable', 'PostgreSQL has no vector extension.', remedy);
      }
    }
    this.#hasExtension = true;
  }
}
