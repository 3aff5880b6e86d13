import { randomBytes } from 'node:crypto';
import { type Expression, type SqlBool, sql } from 'kysely';
import { batches, escapeName } from '../storage/encoding.ts';
import { forEachReference, isPartId, mapFields, Part, type Stored } from './part.ts';
import { PartCache } from './part-cache.ts';
import type { Database } from './tables.ts';

const CONTENT_TABLES = [
  'exa_checkpoints',
  'exa_checkpoint_writes',
  'exa_checkpoint_parts',
  'exa_checkpoint_journal',
] as const;

interface Write {
  values: Stored[];
  insert(transaction: Database, threadKey: string): Promise<unknown>;
}

/** Each thread's row and parts: every change to a thread, and every look-up of its content, goes through here. */
export class Threads {
  readonly #db: Database;
  readonly #cache: PartCache;
  readonly #queues = new Map<string, Promise<unknown>>();
  /** The transaction that a thread's next write can still join. */
  readonly #open = new Map<string, { writes: Write[]; done: Promise<void> }>();

  constructor(db: Database, cacheBytes: number) {
    this.#db = db;
    this.#cache = new PartCache(cacheBytes);
  }

  /**
   * Runs `insert` in one transaction with the parts of `values` that the thread lacks. A commit waits for the disk, so
   * writes that arrive while the thread's last one is under way join its transaction, and stand or fall with it.
   */
  write(threadId: string, values: Stored[], insert: Write['insert']): Promise<void> {
    const open = this.#open.get(threadId);
    if (open) {
      open.writes.push({ values, insert });
      return open.done;
    }
    const writes = [{ values, insert }];
    const close = (): void => {
      if (this.#open.get(threadId)?.writes === writes) this.#open.delete(threadId);
    };
    const done = this.#inOrder(threadId, () => this.#commit(threadId, writes, close).finally(close));
    this.#open.set(threadId, { writes, done });
    return done;
  }

  /** `writes` may grow until `close` is called. */
  async #commit(threadId: string, writes: Write[], close: () => void): Promise<void> {
    const added = new Map<string, Part>();
    const threadKey = await this.#db.transaction().execute(async (transaction) => {
      const thread_key = await lockThread(transaction, threadId);
      for (const { insert } of writes) await insert(transaction, thread_key);
      close();
      const known = this.#cache.get(thread_key);
      const collect = (part: Part | string): void => {
        if (typeof part === 'string' || known.has(part.id) || added.has(part.id)) return;
        added.set(part.id, part);
        forEachReference(part.content, collect);
      };
      for (const { values } of writes) forEachReference(values, collect);
      for (const parts of batches([...added.values()])) {
        await transaction
          .insertInto('exa_checkpoint_parts')
          .values(parts.map(({ id, content }) => ({ thread_key, part_id: id, content: JSON.stringify(content) })))
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      return thread_key;
    });
    // Only now, since a transaction that failed stored nothing.
    this.#cache.add(threadKey, added.values());
  }

  /** Parses the JSON of some rows and attaches the parts that it names. Gives nothing if the thread is gone. */
  async resolve(threadKey: string, texts: string[]): Promise<Stored[] | undefined> {
    const known = this.#cache.get(threadKey);
    const values = texts.map((text): Stored => JSON.parse(text));
    const fetched = new Map<string, { content: Stored; size: number }>();
    for (let level = values; level.length > 0; ) {
      const missing = new Set<string>();
      forEachReference(level, (id) => {
        if (typeof id === 'string' && !known.has(id) && !fetched.has(id)) missing.add(id);
      });
      level = [];
      for (const ids of batches([...missing])) {
        const rows = await this.#db
          .selectFrom('exa_checkpoint_parts')
          .select(['part_id', 'content'])
          .where('thread_key', '=', threadKey)
          .where('part_id', 'in', ids)
          .execute();
        if (rows.length < ids.length) return this.#expectDeleted(threadKey);
        for (const row of rows) {
          const content: Stored = JSON.parse(row.content);
          fetched.set(row.part_id, { content, size: row.content.length });
          level.push(content);
        }
      }
    }

    const added = new Map<string, Part>();
    const attach = (stored: Stored): Stored => {
      if (typeof stored === 'string' && isPartId(stored)) {
        const row = fetched.get(stored);
        if (row && !added.has(stored)) added.set(stored, new Part(stored, attach(row.content), row.size));
        return (known.get(stored) ?? added.get(stored)) as Part;
      }
      if (typeof stored !== 'object' || stored === null || stored instanceof Part) return stored;
      return Array.isArray(stored) ? stored.map(attach) : mapFields(stored, attach);
    };
    const resolved = values.map(attach);
    this.#cache.add(threadKey, added.values());
    return resolved;
  }

  delete(threadId: string): Promise<void> {
    // A later write must not join a transaction that runs before this one.
    this.#open.delete(threadId);
    return this.#inOrder(threadId, async () => {
      const deleted = await this.#db
        .transaction()
        .execute((transaction) => deleteThreads(transaction, sql`thread_id = ${escapeName(threadId)}`));
      for (const { thread_key } of deleted) this.#cache.delete(thread_key);
    });
  }

  async #expectDeleted(threadKey: string): Promise<undefined> {
    const thread = await this.#db
      .selectFrom('exa_checkpoint_threads')
      .select('thread_id')
      .where('thread_key', '=', threadKey)
      .executeTakeFirst();
    if (!thread) return undefined;
    throw new Error(
      `Thread "${thread.thread_id}" is damaged: rows are missing from exa_checkpoint_parts. Restore them, or delete the thread.`,
    );
  }

  /** LangGraph does not wait for one write before it starts the next, and a pool would let the later one overtake. */
  #inOrder(threadId: string, change: () => Promise<void>): Promise<void> {
    const done = (this.#queues.get(threadId) ?? Promise.resolve()).then(change);
    const leave = (): void => {
      if (this.#queues.get(threadId) === settled) this.#queues.delete(threadId);
    };
    const settled = done.then(leave, leave);
    this.#queues.set(threadId, settled);
    return done;
  }
}

/** Creates or updates the thread's row, which keeps other writers and deleters out until the transaction ends. */
async function lockThread(transaction: Database, threadId: string): Promise<string> {
  const updated_at = new Date().toISOString();
  const { thread_key } = await transaction
    .insertInto('exa_checkpoint_threads')
    .values({ thread_id: escapeName(threadId), thread_key: randomBytes(9).toString('base64url'), updated_at })
    .onConflict((conflict) => conflict.column('thread_id').doUpdateSet({ updated_at }))
    .returning('thread_key')
    .executeTakeFirstOrThrow();
  return thread_key;
}

/** Deletes the threads whose row meets a condition, and gives those rows. */
export async function deleteThreads(
  transaction: Database,
  condition: Expression<SqlBool>,
): Promise<Array<{ thread_id: string; thread_key: string }>> {
  // The thread's row goes first: that waits for a write in progress, whose rows the next statements then see.
  const rows = await transaction
    .deleteFrom('exa_checkpoint_threads')
    .where(condition)
    .returning(['thread_id', 'thread_key'])
    .execute();
  const keys = rows.map(({ thread_key }) => thread_key);
  for (const batch of batches(keys))
    for (const table of CONTENT_TABLES) await transaction.deleteFrom(table).where('thread_key', 'in', batch).execute();
  return rows;
}
