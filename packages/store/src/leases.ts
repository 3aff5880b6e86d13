import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { MigrationSet } from './migrate.ts';

interface Tables {
  exa_leases: { name: string; holder: string; expires_at: string };
}

/** The holder of a name that is reserved. */
export const NOBODY = '';

export const leaseMigrations: MigrationSet = {
  owner: 'store',
  migrations: [
    {
      name: '001-leases',
      up: (db) =>
        db.schema
          .createTable('exa_leases')
          .addColumn('name', 'text', (column) => column.primaryKey())
          .addColumn('holder', 'text', (column) => column.notNull())
          .addColumn('expires_at', 'text', (column) => column.notNull())
          .execute(),
    },
  ],
  /** A holder that died has left its row. */
  async expire(db, before) {
    await (db as Kysely<Tables>).deleteFrom('exa_leases').where('expires_at', '<', before).execute();
  },
};

export interface Lease {
  /** Aborts if the lease could not be renewed in time, and another process may hold it. */
  readonly lost: AbortSignal;
  release(): Promise<void>;
}

export interface Leases {
  /** Takes the lease and renews it until it is released. Gives nothing while someone else holds it. */
  acquire(name: string): Promise<Lease | undefined>;
  /** Marks a name as taken for so long, whatever becomes of this process. */
  reserve(name: string, ms: number): Promise<void>;
  isTaken(name: string): Promise<boolean>;
  /** The names that some process holds now. */
  held(): Promise<string[]>;
}

export interface LeaseOptions {
  /** How long a lease outlives a holder that died. Default: 15 seconds. */
  durationMs?: number;
  now?: () => number;
}

/** Mutual exclusion between the processes that share a database. Needs `leaseMigrations`. */
export function createLeases(
  connection: Kysely<unknown>,
  { durationMs = 15_000, now = Date.now }: LeaseOptions = {},
): Leases {
  const db = connection as Kysely<Tables>;
  const renewalMs = durationMs / 3;
  const timestamp = (offset = 0): string => new Date(now() + offset).toISOString();

  return {
    async reserve(name, ms) {
      const row = { holder: NOBODY, expires_at: timestamp(ms) };
      await db
        .insertInto('exa_leases')
        .values({ name, ...row })
        .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
        .execute();
    },
    async isTaken(name) {
      const taken = db
        .selectFrom('exa_leases')
        .select('name')
        .where('name', '=', name)
        .where('expires_at', '>', timestamp());
      return (await taken.executeTakeFirst()) !== undefined;
    },
    async held() {
      const live = db
        .selectFrom('exa_leases')
        .select('name')
        .where('holder', '!=', NOBODY)
        .where('expires_at', '>', timestamp());
      return (await live.execute()).map(({ name }) => name);
    },
    async acquire(name) {
      const holder = randomUUID();
      let expires_at = timestamp(durationMs);
      const taken = await db
        .insertInto('exa_leases')
        .values({ name, holder, expires_at })
        .onConflict((conflict) =>
          conflict.column('name').doUpdateSet({ holder, expires_at }).where('exa_leases.expires_at', '<=', timestamp()),
        )
        .returning('name')
        .executeTakeFirst();
      if (!taken) return undefined;

      const lost = new AbortController();
      const giveUp = (): void => {
        clearInterval(timer);
        lost.abort(new Error(`The lease on ${name} was lost.`));
      };
      let released = false;
      let unconfirmed = false;
      const renew = async (): Promise<void> => {
        // Decided before the query, which may hang, and with a margin, since the next chance comes after the expiry.
        if (unconfirmed && expires_at <= timestamp(renewalMs / 2)) return giveUp();
        unconfirmed = true;
        const next = timestamp(durationMs);
        const renewed = await db
          .updateTable('exa_leases')
          .set({ expires_at: next })
          .where('name', '=', name)
          .where('holder', '=', holder)
          .returning('name')
          .executeTakeFirst()
          // A database that is briefly away costs nothing while the last renewal still stands.
          .catch(() => 'unreachable' as const);
        if (typeof renewed === 'object') {
          expires_at = next;
          unconfirmed = false;
        } else if (!released && (!renewed || expires_at <= timestamp())) giveUp();
      };
      const timer = setInterval(renew, renewalMs).unref();

      return {
        lost: lost.signal,
        async release() {
          released = true;
          clearInterval(timer);
          await db.deleteFrom('exa_leases').where('name', '=', name).where('holder', '=', holder).execute();
        },
      };
    },
  };
}
