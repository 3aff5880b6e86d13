import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { MigrationSet } from './migrate.ts';

// A sequence is a double: an integer could overflow, and the driver gives a bigint as text.
interface Tables {
  /** Its row is the lock of the stream, which makes the order of the numbers the order of the commits. */
  exa_event_streams: { stream: string; sequence: number };
  exa_events: { stream: string; sequence: number; at: string; payload: string };
}

export const eventMigrations: MigrationSet = {
  owner: 'events',
  migrations: [
    {
      name: '001-events',
      async up({ schema }) {
        await schema
          .createTable('exa_event_streams')
          .addColumn('stream', 'text', (column) => column.primaryKey())
          .addColumn('sequence', 'double precision', (column) => column.notNull())
          .execute();
        await schema
          .createTable('exa_events')
          .addColumn('stream', 'text', (column) => column.notNull())
          .addColumn('sequence', 'double precision', (column) => column.notNull())
          .addColumn('at', 'text', (column) => column.notNull())
          .addColumn('payload', 'text', (column) => column.notNull())
          .addPrimaryKeyConstraint('exa_events_key', ['stream', 'sequence'])
          .execute();
      },
    },
  ],
  async expire(db, before) {
    await (db as Kysely<Tables>).deleteFrom('exa_events').where('at', '<', before).execute();
  },
};

export interface StoredEvent<Payload> {
  /** Counts from 1 within its stream, with no gap. */
  sequence: number;
  at: string;
  payload: Payload;
}

export interface Events<Payload> {
  /**
   * Runs `work` in a transaction that no other of this stream overlaps, in any process.
   * What it emits is stored with its writes or not at all. `emit` gives the event's number.
   */
  transact<Result>(
    stream: string,
    work: (transaction: Kysely<unknown>, emit: (payload: Payload) => number) => Promise<Result>,
  ): Promise<Result>;
  /** The number of the newest event, or 0. */
  head(stream: string): Promise<number>;
  /** Oldest first. */
  read(stream: string, after: number, limit?: number): Promise<StoredEvent<Payload>[]>;
  /** The events after `after`, in batches, until `signal` aborts. A slow reader holds up nobody else. */
  follow(stream: string, after: number, signal: AbortSignal): AsyncIterable<StoredEvent<Payload>[]>;
  prune(stream: string, before: string): Promise<void>;
}

export interface EventsOptions {
  /** How often a follower looks for the events of other processes. Default: 200 ms. */
  pollMs?: number;
  now?: () => number;
}

const BATCH = 500;

/** Ordered streams of JSON events, between the processes that share a database. Needs `eventMigrations`. */
export function createEvents<Payload>(
  connection: Kysely<unknown>,
  { pollMs = 200, now = Date.now }: EventsOptions = {},
): Events<Payload> {
  const db = connection as Kysely<Tables>;
  const followers = new Set<() => void>();

  async function read(stream: string, after: number, limit = BATCH): Promise<StoredEvent<Payload>[]> {
    const rows = await db
      .selectFrom('exa_events')
      .select(['sequence', 'at', 'payload'])
      .where('stream', '=', stream)
      .where('sequence', '>', after)
      .orderBy('sequence')
      .limit(limit)
      .execute();
    return rows.map((row) => ({ ...row, payload: JSON.parse(row.payload) }));
  }

  return {
    read,
    async transact(stream, work) {
      const rows: Tables['exa_events'][] = [];
      const result = await db.transaction().execute(async (transaction) => {
        let { sequence } = await transaction
          .insertInto('exa_event_streams')
          .values({ stream, sequence: 0 })
          .onConflict((conflict) => conflict.column('stream').doUpdateSet({ stream }))
          .returning('sequence')
          .executeTakeFirstOrThrow();
        const outcome = await work(transaction as unknown as Kysely<unknown>, (payload) => {
          sequence += 1;
          rows.push({ stream, sequence, at: new Date(now()).toISOString(), payload: JSON.stringify(payload) });
          return sequence;
        });
        for (let from = 0; from < rows.length; from += BATCH)
          await transaction
            .insertInto('exa_events')
            .values(rows.slice(from, from + BATCH))
            .execute();
        await transaction.updateTable('exa_event_streams').set({ sequence }).where('stream', '=', stream).execute();
        return outcome;
      });
      if (rows.length > 0) for (const wake of followers) wake();
      return result;
    },
    async head(stream) {
      const row = await db
        .selectFrom('exa_event_streams')
        .select('sequence')
        .where('stream', '=', stream)
        .executeTakeFirst();
      return row?.sequence ?? 0;
    },
    async *follow(stream, from, signal) {
      let woken = new AbortController();
      const wake = (): void => woken.abort();
      followers.add(wake);
      signal.addEventListener('abort', wake);
      try {
        for (let after = from; !signal.aborted; ) {
          woken = new AbortController();
          const events = await read(stream, after);
          after = events.at(-1)?.sequence ?? after;
          if (events.length > 0) yield events;
          else await sleep(pollMs, undefined, { signal: woken.signal }).catch(() => {});
        }
      } finally {
        followers.delete(wake);
        signal.removeEventListener('abort', wake);
      }
    },
    async prune(stream, before) {
      await db.deleteFrom('exa_events').where('stream', '=', stream).where('at', '<', before).execute();
    },
  };
}
