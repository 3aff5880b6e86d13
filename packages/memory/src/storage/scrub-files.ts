import { setTimeout as sleep } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { MemoryError } from '../memory-error.ts';
import { isSqlite } from './tables.ts';

const READER_WAIT_MS = 5000;
const TABLES = `exa_memory_shelves, exa_memories, exa_memory_words, exa_memory_vectors, exa_memory_sketches,
  exa_checkpoint_threads, exa_checkpoints, exa_checkpoint_writes, exa_checkpoint_parts, exa_checkpoint_journal`;

/**
 * Rewrites the database's files without their deleted rows. SQLite's `secure_delete` is not enough: it misses the
 * copies that a row left behind when it moved between pages.
 */
export async function scrubFiles<Tables>(db: Kysely<Tables>, others: readonly string[] = []): Promise<void> {
  try {
    if (!isSqlite(db)) {
      await sql.raw(`vacuum full ${TABLES}`).execute(db);
      for (const table of others) await sql`vacuum full analyze ${sql.table(table)}`.execute(db);
      return;
    }
    // Until its segments are merged, the index only marks a row's words as deleted.
    await sql`insert into exa_memory_words (exa_memory_words) values ('optimize')`.execute(db);
    // If anyone has run `analyze`, this holds samples of each index.
    if ((await sql`select 1 from sqlite_schema where name = 'sqlite_stat4'`.execute(db)).rows.length > 0)
      await sql`delete from sqlite_stat4 where tbl like 'exa_memor%' or tbl like 'exa_checkpoint%'`.execute(db);
    await sql`vacuum`.execute(db);
    const deadline = Date.now() + READER_WAIT_MS;
    while ((await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)).rows[0]?.busy) {
      if (Date.now() > deadline) throw new Error('another connection is reading');
      await sleep(20);
    }
  } catch (cause) {
    throw new MemoryError(
      'unavailable',
      `It is deleted, but its text may still be in the files: ${(cause as Error).message}.`,
      'Erase anything again, even a thread that does not exist. Each erasure rewrites the files.',
      { cause },
    );
  }
}
