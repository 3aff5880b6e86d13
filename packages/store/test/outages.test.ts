import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { labHas, startPostgres } from '@exaops/lab';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../src/index.ts';

const NOTES = {
  owner: 'notes',
  migrations: [{ name: '001', up: (db) => sql`create table exa_notes (note text)`.execute(db) }],
};

async function open(location) {
  const { db, close } = await openStore({ location, migrations: [NOTES], patienceMs: 1500 });
  onTestFinished(close);
  const add = (note, on = db) => sql`insert into exa_notes values (${note})`.execute(on);
  const addAll = (...notes) =>
    db.transaction().execute((transaction) => Promise.all(notes.map((note) => add(note, transaction))));
  const notes = async () =>
    (await sql`select note from exa_notes order by note`.execute(db)).rows.map(({ note }) => note);
  return { db, add, addAll, notes };
}

const refusal = (code, words) => ({
  name: 'StoreError',
  code,
  message: expect.stringContaining(words),
  remedy: expect.any(String),
});

describe('SQLite', () => {
  function newFile() {
    const folder = mkdtempSync(join(tmpdir(), 'exa-outage-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return join(folder, 'exa.db');
  }

  it('says that the disk is full, keeps no half of a transaction, and goes on when there is room', async () => {
    const { db, add, notes } = await open(newFile());
    await add('before');
    // SQLite then fails as it does on a full disk.
    await sql`pragma max_page_count = 20`.execute(db);
    const writing = db.transaction().execute(async (transaction) => {
      await add('half', transaction);
      await add('x'.repeat(1e6), transaction);
    });
    await expect(writing).rejects.toMatchObject(refusal('database_full', 'disk is full'));
    await sql`pragma max_page_count = 20000`.execute(db);
    await add('later');
    expect(await notes()).toEqual(['before', 'later']);
  });

  it('says that another program holds the lock, and goes on when it is gone', async () => {
    const file = newFile();
    const [mine, theirs] = [await open(file), await open(file)];
    await theirs.db
      .transaction()
      .execute(() =>
        expect(mine.addAll('blocked')).rejects.toMatchObject(
          refusal('database_unavailable', 'locked by another program'),
        ),
      );
    await mine.addAll('later');
    expect(await theirs.notes()).toEqual(['later']);
  });

  it('writes nothing to a file that is gone, and goes on when it is back', async () => {
    const file = newFile();
    const { add, addAll, notes } = await open(file);
    await add('before');
    renameSync(file, `${file}.moved`);
    for (const write of [add, addAll])
      await expect(write('lost')).rejects.toMatchObject(refusal('database_unavailable', 'deleted, moved'));
    renameSync(`${file}.moved`, file);
    expect(await notes()).toEqual(['before']);
  });
});

describe.skipIf(!labHas('postgres'))('PostgreSQL', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  it('names an outage, even within a transaction, and goes on after it', async () => {
    const { db, add, notes } = await open(await postgres.createDatabase());
    await add('before');
    const down = refusal('database_unavailable', 'is not available');
    const cut = db.transaction().execute(async (transaction) => {
      await add('half', transaction);
      await postgres.restart(() => expect(add('lost')).rejects.toMatchObject(down));
    });
    await expect(cut).rejects.toMatchObject(down);
    await add('later');
    expect(await notes()).toEqual(['before', 'later']);
  });

  it('gives up on a statement that hangs, and leaves no transaction open', async () => {
    const location = await postgres.createDatabase();
    const [mine, theirs] = [await open(location), await open(location)];
    await theirs.db.transaction().execute(async (transaction) => {
      await sql`lock table exa_notes`.execute(transaction);
      await expect(mine.addAll('blocked')).rejects.toMatchObject(refusal('database_unavailable', 'has not answered'));
    });
    await mine.add('later');
    expect(await theirs.notes()).toEqual(['later']);
  });

  it('words a full disk, and leaves the error of a wrong statement as it is', async () => {
    const { db } = await open(await postgres.createDatabase());
    await expect(sql`do $$ begin raise disk_full; end $$`.execute(db)).rejects.toMatchObject(
      refusal('database_full', 'is full'),
    );
    await expect(sql`select nothing`.execute(db)).rejects.toMatchObject({ code: '42703' });
  });
});
