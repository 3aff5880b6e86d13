import { type Kysely, sql } from 'kysely';
import { beginThread, type Listed, listThreads, type Owner, threadIdOf } from '../governance/erase.ts';
import type { Database } from '../langgraph/tables.ts';
import { escapeName } from '../storage/encoding.ts';

/**
 * What an owner's threads looked like to them: a title, and an entry of JSON for each turn. A checkpoint holds what the
 * model needs and is loaded whole, while these are read a page at a time. They are erased and expire with their thread.
 * Nothing here is redacted for you.
 */
export interface Journal<Entry> {
  /** Lists a thread before its first checkpoint. One that has begun keeps its title. */
  begin(name: string, title: string): Promise<void>;
  /** The latest first. */
  threads(): Promise<Listed[]>;
  thread(name: string): Promise<Listed | undefined>;
  /** Says whether there is such a thread. */
  rename(name: string, title: string): Promise<boolean>;
  /** Gives the entry's position, counted from 1, or nothing if the thread is gone. Hold the thread's lease. */
  append(name: string, entry: Entry): Promise<number | undefined>;
  /** The last `limit` entries before a position, or of all, oldest first. */
  read(
    name: string,
    page: { limit: number; before?: number | undefined },
  ): Promise<Array<Entry & { position: number }>>;
}

export function journalOf<Entry, Tables = unknown>(connection: Kysely<Tables>, scope: Owner): Journal<Entry> {
  const db = connection as unknown as Database;
  const named = (name: string) => sql<boolean>`thread_id = ${escapeName(threadIdOf(scope, name))}`;
  const rowOf = (name: string) => db.selectFrom('exa_checkpoint_threads as thread').where(named(name));
  return {
    begin: (name, title) => beginThread({ db, scope }, name, title),
    threads: () => listThreads({ db, scope }),
    thread: async (name) => (await listThreads({ db, scope }, named(name)))[0],
    async rename(name, title) {
      const change = db.updateTable('exa_checkpoint_threads').set({ title: escapeName(title) });
      return (await change.where(named(name)).executeTakeFirst()).numUpdatedRows > 0;
    },
    async append(name, entry) {
      const next = sql`(select coalesce(max(position), 0) + 1 from exa_checkpoint_journal where thread_key = thread.thread_key)`;
      const added = await db
        .insertInto('exa_checkpoint_journal')
        .columns(['thread_key', 'position', 'entry'])
        .expression(rowOf(name).select(['thread_key', next.as('position'), sql.val(JSON.stringify(entry)).as('entry')]))
        .returning('position')
        .executeTakeFirst();
      return added?.position;
    },
    async read(name, { limit, before = 2 ** 31 - 1 }) {
      const rows = await db
        .selectFrom('exa_checkpoint_journal')
        .select(['position', 'entry'])
        .where('thread_key', '=', rowOf(name).select('thread_key'))
        .where('position', '<', before)
        .orderBy('position', 'desc')
        .limit(limit)
        .execute();
      return rows.reverse().map(({ position, entry }) => ({ ...JSON.parse(entry), position }));
    },
  };
}
