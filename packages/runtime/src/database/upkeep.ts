import { count, defineControl, figure, type Operation, type Style, table } from '@exaops/core';
import { z } from 'zod';
import type { Settings } from '../settings-schema.ts';
import { type Database, requireExisting } from './database.ts';

const DAY_MS = 86_400_000;

/** The owners of what is looked back on for longer: changes, and the scores of evals. */
const LONG_KEPT = ['safety', 'evals'];

const access = { standing: 'operators' } as const;
const tablesSchema = z.array(z.object({ table: z.string(), rows: z.int() }));

const presentTables = (tables: z.infer<typeof tablesSchema>, style: Style): string =>
  table(
    style,
    ['TABLE', 'ROWS'],
    tables.map(({ table: name, rows }) => [name, figure(rows)]),
  );

/** `exa db status` and `exa db prune`. */
export function upkeepOperations(database: Database, settings: Settings, now: () => number): Operation[] {
  async function countRows(): Promise<Record<string, number>> {
    requireExisting(database);
    const [{ rowCountsOf }, { store }] = await Promise.all([import('@exaops/store'), database.open()]);
    return rowCountsOf(store);
  }
  // Sessions, runs and fixes name their actions, and the brakes and the daily cap count the last day.
  const days = Math.max(1, settings.EXA_RETENTION_DAYS);
  const longDays = Math.max(2 * days, settings.EXA_HISTORY_DAYS);

  return [
    defineControl({
      name: 'db_status',
      description: 'Show where the database is, and how many rows each table has.',
      input: z.object({}),
      output: z.object({ database: z.string(), tables: tablesSchema }),
      access,
      cli: { words: ['db', 'status'] },
      http: { method: 'GET', path: '/db' },
      run: async () => ({
        tables: Object.entries(await countRows()).map(([name, rows]) => ({ table: name, rows })),
        database: (await database.open()).store.label,
      }),
      present: ({ database: label, tables }, style) => `${style.strong(label)}\n${presentTables(tables, style)}`,
    }),
    defineControl({
      name: 'db_prune',
      description: 'Delete the records that are past their retention. A server does so every hour.',
      input: z.object({}),
      output: z.object({ days: z.number(), deleted: tablesSchema }),
      access,
      cli: { words: ['db', 'prune'] },
      http: { method: 'POST', path: '/db/prune' },
      async run(_input, { signal }) {
        const before = await countRows();
        const { store } = await database.open();
        for (const { owner, expire } of store.migrations) {
          signal.throwIfAborted();
          await expire?.(
            store.db,
            new Date(now() - (LONG_KEPT.includes(owner) ? longDays : days) * DAY_MS).toISOString(),
          );
        }
        const fewer = Object.entries(await countRows()).map(([name, rows]) => ({
          table: name,
          rows: (before[name] ?? 0) - rows,
        }));
        return { days, deleted: fewer.filter(({ rows }) => rows > 0) };
      },
      present: ({ deleted }, style) =>
        deleted.length > 0
          ? `Deleted:\n${presentTables(deleted, style)}`
          : `Nothing is past its retention of ${count(days, 'day')}.`,
    }),
  ];
}
