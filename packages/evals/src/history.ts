import { randomBytes } from 'node:crypto';
import { groupBy } from '@exaops/core';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import { type Summary, summarySchema } from './result.ts';
import { rounded } from './statistics.ts';
import type { EvalsDb } from './tables.ts';

export const recordedSchema = summarySchema.extend({ id: z.string() });
export type Recorded = z.output<typeof recordedSchema>;

export interface History {
  /** Gives the run's id. */
  record(run: Summary): Promise<string>;
  /** Newest first. */
  list(filter?: { suite?: string | undefined }): Promise<Recorded[]>;
}

/** Keeps the figures of runs, in a database that has `evalsMigrations`. */
export function createHistory(database: Kysely<unknown>): History {
  const db = database as unknown as EvalsDb;
  return {
    async record(run) {
      const id = `e-${randomBytes(5).toString('hex')}`;
      const summary = JSON.stringify(summarySchema.parse(run));
      await db.insertInto('exa_eval_runs').values({ id, suite: run.suite, at: run.at, summary }).execute();
      return id;
    },
    async list({ suite } = {}) {
      const all = db.selectFrom('exa_eval_runs').select(['id', 'summary']).orderBy('at', 'desc');
      const rows = await (suite ? all.where('suite', '=', suite) : all).execute();
      return rows.map(({ id, summary }) => ({ id, ...summarySchema.parse(JSON.parse(summary)) }));
    },
  };
}

export const trendSchema = z.object({
  suite: z.string(),
  backend: z.string().nullable(),
  label: z.string().optional(),
  /** Oldest first. */
  values: z.array(z.number()),
  /** Of the last run against the one before. */
  change: z.number(),
  /** A rate has moved only once the two intervals are apart. Another figure has none, and so no verdict. */
  verdict: z.enum(['up', 'down', 'within noise']).optional(),
});
export type Trend = z.output<typeof trendSchema>;

/** One for each series of scores with a reply to every question. Another backend, label or set of questions is another measurement. */
export function trendsOf(newestFirst: readonly Summary[], metric: string): Trend[] {
  const scores = newestFirst.filter(
    ({ kind, metrics }) => kind === 'score' && !metrics.errors && Object.hasOwn(metrics, metric),
  );
  const series = groupBy(scores, ({ suite, backend, label, pool }) => JSON.stringify([suite, backend, label, pool]));
  return [...series.values()].flatMap((runs) => {
    const [last, before] = runs;
    if (!last || !before) return [];
    const values = runs.map(({ metrics }) => metrics[metric] as number).reverse();
    const [now, then] = [last.intervals[metric], before.intervals[metric]];
    const verdict = now && then && (now.low > then.high ? 'up' : now.high < then.low ? 'down' : 'within noise');
    const change = rounded((values.at(-1) as number) - (values.at(-2) as number));
    return { suite: last.suite, backend: last.backend, label: last.label, values, change, verdict };
  });
}
