import { count, defineControl, ExaError, type Operation } from '@exaops/core';
import { GateError } from '@exaops/safety';
import type { Store } from '@exaops/store';
import { z } from 'zod';
import type { Database } from './database.ts';

const access = { standing: 'operators' } as const;

/** What a new database holds, or gains from a server that has only been started. Nobody would miss it. */
const BOOKKEEPING = /^exa_(?:migrations|leases|audit_head|spending_lock|routing|event_streams)$/;

const rowsIn = (counts: Record<string, number>): number =>
  Object.entries(counts).reduce((sum, [table, rows]) => sum + (BOOKKEEPING.test(table) ? 0 : rows), 0);

/** A backup that the key in force cannot open would give a database in which nothing can be approved or undone. */
async function checkKey(backup: Store, file: string, database: Database): Promise<void> {
  const { createSqlLedger } = await import('@exaops/safety/sql');
  const { keys } = await database.open();
  await createSqlLedger({ db: backup.db, ...keys })
    .transact(async () => {})
    .catch((cause) => {
      if (!(cause instanceof GateError) || cause.code !== 'wrong_key') throw cause;
      const remedy = `Put that key in ${database.keyFile ?? 'EXA_SECRET_KEY'}. A generated one is in the .key file beside its database.`;
      throw new ExaError({
        code: 'invalid_setting',
        message: `${file} was written under another secret key. Nothing was changed.`,
        remedy,
      });
    });
}

/** `exa db backup` and `exa db restore`. They have no route, since they name files of this machine. */
export function backupOperations(database: Database): Operation[] {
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
        if (!database.exists())
          throw new ExaError({
            code: 'not_found',
            message: 'There is no database to back up.',
            remedy: 'Check EXA_HOME and EXA_DATABASE_URL.',
          });
        const [{ backUp }, { store }] = await Promise.all([import('@exaops/store'), database.open()]);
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
          .describe('Discard what the database holds. Stop every Exa that uses it first.'),
      }),
      output: z.object({ database: z.string(), rows: z.int() }),
      access,
      cli: { words: ['db', 'restore'], args: ['file'] },
      async run({ file, replace }, { signal, command }) {
        const [{ copyStore, rowCountsOf, withBackup }, { store }] = await Promise.all([
          import('@exaops/store'),
          database.open(),
        ]);
        return withBackup(file, store.migrations, async (backup) => {
          const held = rowsIn(await rowCountsOf(store));
          if (held > 0 && !replace) {
            const remedy = `Point EXA_DATABASE_URL at a new one. Or save this one with \`${command({ operation: 'db_backup', input: { file: 'FILE' } })}\`, and add --replace.`;
            throw new ExaError({
              code: 'conflict',
              message: `${store.label} is not empty: it holds ${count(held, 'row')}.`,
              remedy,
            });
          }
          await checkKey(backup, file, database);
          await copyStore(backup, store, signal);
          return { database: store.label, rows: rowsIn(await rowCountsOf(backup)) };
        });
      },
      present: ({ database: label, rows }) => `Restored ${count(rows, 'row')} to ${label}.`,
    }),
  ];
}
