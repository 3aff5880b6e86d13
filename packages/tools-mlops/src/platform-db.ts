import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from './mlops.ts';

const TABLES = [
  'drift_snapshots',
  'drift_baselines',
  'input_snapshots',
  'input_baselines',
  'drift_auto_retrain',
  'audit_events',
  'model_costs',
  'carbon_records',
  'project_budgets',
] as const;

type Table = (typeof TABLES)[number];

export interface SiteDb {
  has(table: Table): boolean;
  /** The rows of a query on one table. A site that never made the table has none. */
  rows<Row>(table: Table, sql: string, schema: z.ZodType<Row>, parameters?: Record<string, unknown>): Row[];
}

/** The site writes UTC with no zone, which `Date` would take for local time. This gives ISO. */
export const siteTimeSchema = z
  .string()
  .transform((text) => new Date(text.replace(' ', 'T').replace(/T[\d:.]+$/, '$&Z')))
  .pipe(z.date('expected a time'))
  .transform((date) => date.toISOString());

/** An ISO time as the site writes it, to compare with its columns. */
export const asPlatformTime = (iso: string): string => iso.slice(0, 19).replace('T', ' ');

const unreadable = (path: string, problem: string, cause?: unknown): ExaError =>
  new ExaError({
    code: 'invalid_setting',
    message: `Cannot read the site's database ${path}: ${problem}.`,
    remedy: "Set PLATFORM_DB to an ExaMLOps site's SQLite file, or unset it.",
    cause,
  });

/** Reads the database that PLATFORM_DB names, and never writes to it. Without the setting it gives nothing. */
export async function readSite<Result>(
  { settings: { PLATFORM_DB: path } }: Mlops,
  read: (site: SiteDb) => Result,
): Promise<Result | undefined> {
  if (!path) return undefined;
  const { default: Sqlite } = await import('better-sqlite3');
  let database: InstanceType<typeof Sqlite>;
  try {
    database = new Sqlite(path, { readonly: true, fileMustExist: true, timeout: 2000 });
  } catch (cause) {
    throw unreadable(path, 'it does not exist, or may not be opened', cause);
  }
  try {
    const names = database.prepare('select name from sqlite_master').pluck().all();
    const has = (table: Table): boolean => names.includes(table);
    if (!TABLES.some(has)) throw unreadable(path, 'it has none of the drift, cost or audit tables');
    return read({
      has,
      rows(table, sql, schema, parameters = {}) {
        if (!has(table)) return [];
        const { data, error } = z.array(schema).safeParse(database.prepare(sql).all(parameters));
        if (data) return data;
        const [{ path: where, message }] = error.issues as [z.core.$ZodIssue];
        throw unreadable(path, `${[table, ...where.slice(1)].join('.')} holds something unexpected (${message})`);
      },
    });
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? unreadable(path, error.message, error) : error;
  } finally {
    database.close();
  }
}
