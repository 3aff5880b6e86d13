import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Call, count, defineControl, ExaError, type Operation } from '@exaops/core';
import { createGate } from '@exaops/safety';
import { z } from 'zod';
import { ROOT_TENANT } from '../access/principals.ts';
import { type Database, requireExisting } from './database.ts';

const access = { standing: 'operators' } as const;

/** What a new database holds, or gains from a server that has only been started. Nobody would miss it. */
const BOOKKEEPING = /^exa_(?:migrations|leases|audit_head|spending_lock|routing|event_streams)$/;

const rowsIn = (counts: Record<string, number>): number =>
  Object.entries(counts).reduce((sum, [table, rows]) => sum + (BOOKKEEPING.test(table) ? 0 : rows), 0);

interface Surroundings {
  home: string;
  now(): number;
}

const restoreSchema = z.object({ database: z.string(), rows: z.int(), replaced: z.string().optional() });

async function restore(
  database: Database,
  { home, now }: Surroundings,
  { file, replace }: { file: string; replace: boolean },
  { principal, signal }: Call,
): Promise<z.infer<typeof restoreSchema>> {
  const [{ backUp, copyStore, rowCountsOf, withBackup }, { createSqlLedger }, { store, leases, keys }] =
    await Promise.all([import('@exaops/store'), import('@exaops/safety/sql'), database.open()]);
  return withBackup(file, store.migrations, async (backup) => {
    const held = rowsIn(await rowCountsOf(store));
    if (held > 0 && !replace) {
      const remedy = 'Point EXA_DATABASE_URL at a new one, or add --replace, which saves those rows to a file first.';
      throw new ExaError({
        code: 'conflict',
        message: `${store.label} is not empty: it holds ${count(held, 'row')}.`,
        remedy,
      });
    }
    if ((await leases.held()).length > 0) {
      const remedy = 'Stop it first. One that was killed counts for 15 seconds more.';
      throw new ExaError({ code: 'conflict', message: `Another Exa is at work on ${store.label}.`, remedy });
    }
    await database.requireKey(backup, file);
    // On the copy, so that the database is never without the pause.
    const gate = createGate({
      ledger: createSqlLedger({ db: backup.db, ...keys }),
      policy: { admins: [principal] },
      now,
    });
    await gate.afterRestore({ principal, tenant: ROOT_TENANT }, `Restored from ${basename(file)}.`);
    const replaced = held > 0 ? join(home, `replaced-${now()}.db`) : undefined;
    if (replaced) await mkdir(home, { recursive: true, mode: 0o700 }).then(() => backUp(store, replaced, signal));
    await copyStore(backup, store, signal);
    return { database: store.label, rows: rowsIn(await rowCountsOf(backup)), replaced };
  });
}

/** `exa db backup` and `exa db restore`. They have no route, since they name files of this machine. */
export function backupOperations(database: Database, surroundings: Surroundings): Operation[] {
  return [
    defineControl({
      name: 'db_backup',
      description:
        'Write the whole database to one new file, while Exa goes on running. It works on SQLite and PostgreSQL.',
      input: z.object({ file: z.string().min(1).describe('The file to write.') }),
      output: z.object({ file: z.string(), database: z.string(), keyFile: z.string().optional() }),
      access,
      cli: { words: ['db', 'backup'], args: ['file'] },
      async run({ file }, { signal }) {
        requireExisting(database);
        const [{ backUp }, { store }] = await Promise.all([import('@exaops/store'), database.open()]);
        await database.requireKey();
        await backUp(store, file, signal);
        return { file, database: store.label, keyFile: database.keyFile };
      },
      present: ({ file, database: label, keyFile }) =>
        `Backed up ${label} to ${file}.\nThe secret key is not in it, and a restore needs it. Keep ${keyFile ?? 'EXA_SECRET_KEY'} too, in another place.`,
    }),
    defineControl({
      name: 'db_restore',
      description:
        "Fill an empty database from a backup, or from another's SQLite file. That also moves Exa to PostgreSQL.",
      input: z.object({
        file: z.string().min(1).describe('A backup, or an exa.db. It is only read.'),
        replace: z
          .boolean()
          .default(false)
          .describe('Replace what the database holds, after saving it in EXA_HOME. Stop every Exa that uses it first.'),
      }),
      output: restoreSchema,
      access,
      cli: { words: ['db', 'restore'], args: ['file'] },
      run: (input, call) => restore(database, surroundings, input, call),
      present: ({ database: label, rows, replaced }, style) =>
        [
          `Restored ${count(rows, 'row')} to ${label}.${replaced ? ` What it held before is in ${replaced}.` : ''}`,
          `Writes are paused, and what was pending has expired. To go on: ${style.code(style.command({ operation: 'actions_resume', input: {} }))}`,
        ].join('\n'),
    }),
  ];
}
