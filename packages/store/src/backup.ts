import { existsSync } from 'node:fs';
import { link, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { copyStore } from './copy-store.ts';
import type { MigrationSet } from './migrate.ts';
import { openStore, type Store } from './open-store.ts';
import { loadDriver } from './sqlite.ts';
import { StoreError } from './store-error.ts';

async function inScratchFile<Result>(folder: string, work: (file: string) => Promise<Result>): Promise<Result> {
  const scratch = await mkdtemp(join(folder, '.exa-backup-'));
  return work(join(scratch, 'draft.db')).finally(() => rm(scratch, { recursive: true, force: true }));
}

/** Writes the database as of one moment to a new SQLite file, which only its owner can read. It appears whole or not at all. */
export async function backUp(store: Store, file: string, signal?: AbortSignal): Promise<void> {
  try {
    if (existsSync(file)) throw new Error('it exists already');
    if (!existsSync(dirname(file))) throw new Error('its folder does not exist');
    await inScratchFile(dirname(file), async (draft) => {
      if (store.dialect === 'sqlite') await sql`vacuum into ${draft}`.execute(store.db);
      else {
        const copy = await openStore({ location: draft, migrations: store.migrations });
        // With no log beside it, it can be read from a folder that cannot be written.
        await copyStore(store, copy, signal)
          .then(() => sql`pragma journal_mode = delete`.execute(copy.db))
          .finally(copy.close);
      }
      const written = await open(draft, 'r+');
      await written
        .chmod(0o600)
        .then(() => written.sync())
        .finally(() => written.close());
      await link(draft, file);
    });
  } catch (cause) {
    if (signal?.aborted || (cause instanceof StoreError && cause.code !== 'database_full')) throw cause;
    const why = cause instanceof StoreError ? 'its disk is full' : (cause as Error).message;
    throw new StoreError(
      'backup_failed',
      `Cannot write ${file}: ${why}.`,
      'Name a new file, in a folder with free space that you can write to.',
      { cause },
    );
  }
}

/** Opens a copy of a backup or of a SQLite database, brought up to date. The file itself is only read. */
export function withBackup<Result>(
  file: string,
  migrations: readonly MigrationSet[],
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  return inScratchFile(tmpdir(), async (draft) => {
    const Sqlite = await loadDriver();
    try {
      if (!existsSync(file)) throw new Error('there is no such file');
      const original = new Sqlite(file, { readonly: true });
      try {
        if (!original.prepare("select 1 from sqlite_schema where name = 'exa_migrations'").get())
          throw new Error('it is some other database');
        original.prepare('vacuum into ?').run(draft);
      } finally {
        original.close();
      }
    } catch (cause) {
      throw new StoreError(
        'backup_failed',
        `Cannot read the backup ${file}: ${(cause as Error).message}.`,
        `Name a whole backup or SQLite database, and check that ${tmpdir()} has room for a copy.`,
        { cause },
      );
    }
    const store = await openStore({ location: draft, migrations, isComplete: true });
    return work(store).finally(store.close);
  });
}
