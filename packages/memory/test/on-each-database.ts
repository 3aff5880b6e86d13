import { databases } from '@exaops/lab';
import { openStore } from '@exaops/store';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe } from 'vitest';
import { memoryMigrations } from '../src/index.ts';
import { createCheckpointer } from '../src/langgraph/index.ts';

const TABLES = ['exa_checkpoint_threads', 'exa_checkpoints', 'exa_checkpoint_writes', 'exa_checkpoint_parts'];

/** One database for the enclosing suite. `lab.db` is a connection to it, and `connect` opens another. */
function useDatabase(database) {
  const stores = [];
  let server: Awaited<ReturnType<typeof database.start>>;
  const lab = {
    db: undefined,
    location: '',
    /** The location of another, empty database. */
    create: () => server.create(),
    async connect(location = lab.location) {
      const store = await openStore({ location, migrations: [memoryMigrations] });
      stores.push(store);
      return store.db;
    },
    /** A checkpointer that has cached nothing yet, as in a new process. */
    checkpointer: (options = {}) => createCheckpointer({ db: lab.db, ...options }),
    async clear() {
      for (const table of TABLES) await lab.db.deleteFrom(table).execute();
    },
    /** Every cell of every table, as one text. */
    async dump() {
      const tables = await Promise.all(TABLES.map((table) => sql`select * from ${sql.table(table)}`.execute(lab.db)));
      const cells = tables.flatMap(({ rows }) => rows.flatMap(Object.values));
      // Read as UTF-8, the random bytes of ids now and then spell a mark.
      return cells
        .map((cell) => (Buffer.isBuffer(cell) ? cell.toString('latin1').replace(/[«»]/g, '?') : cell))
        .join('');
    },
  };
  beforeAll(async () => {
    server = await database.start();
    lab.location = await server.create();
    lab.db = await lab.connect();
  });
  afterAll(async () => {
    for (const store of stores) await store.close();
    await server?.stop();
  });
  return lab;
}

/** Runs a suite on SQLite and on PostgreSQL. */
export function onEachDatabase(suite) {
  for (const database of databases())
    describe.skipIf(database.skip)(database.name, () => suite(useDatabase(database), database.name));
}
