import { defineRead, durationField, ExaError, figure, type Operation, secondsOf, table } from '@exaops/core';
import { selector } from '@exaops/tools-metrics';
import { z } from 'zod';
import { modelField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { noting } from '../partial.ts';
import { type Query, wholeQuery } from '../whole-query.ts';
import { type Counted, countedAs } from './counted-as.ts';
import { findServed } from './find-served.ts';
import type { Counter } from './metric-families.ts';
import { isOf } from './served.ts';

const POINTS = 120;
/** A rate needs several scrapes. */
const SHORTEST_WINDOW = 120;

/** Seconds since 1970, and requests a second. */
const pointsSchema = z.array(z.tuple([z.number(), z.number()]));
type Points = z.infer<typeof pointsSchema>;

const output = z.object({
  model: z.string(),
  server: z.string(),
  range: z.object({ start: z.number(), end: z.number(), step: z.number() }),
  /** A variant is a version, an alias or a revision, whichever the server counts by. */
  variants: z.array(z.object({ name: z.string(), succeeded: pointsSchema, failed: pointsSchema })),
});

/** A server may know a model by another name than the registry does. */
async function findCounted(mlops: Mlops, query: Query, model: string, signal: AbortSignal): Promise<Counted> {
  const own = await countedAs(query, model);
  if (own) return own;
  const served = (await findServed(mlops, { signal }, []).catch(noting([]))) ?? [];
  for (const name of new Set(served.flatMap((each) => (isOf(each, model) ? each.name : [])))) {
    const counted = await countedAs(query, name);
    if (counted) return counted;
  }
  const message = `Prometheus has no current request metrics of ${model}.`;
  throw new ExaError({ code: 'not_found', message, remedy: 'Have it scrape the model server.' });
}

const meanOf = (points: Points): number => points.reduce((sum, [, rate]) => sum + rate, 0) / (points.length || 1);

export const requestRates = (mlops: Mlops): Operation =>
  defineRead({
    name: 'serve_requests',
    description: 'Show how many requests a second each served version of a model answers and fails.',
    input: z.object({
      model: modelField,
      since: durationField.default('6h').describe('How far back, such as 1h or 7d.'),
    }),
    output,
    cli: { words: ['serve', 'requests'], args: ['model'] },
    http: { method: 'GET', path: '/serve/requests' },
    async run({ model, since }, { signal }) {
      const query = wholeQuery(mlops, signal);
      const { family, labels } = await findCounted(mlops, query, model, signal);
      const { label, holds } = family.variant;
      const seconds = secondsOf(since);
      const step = Math.ceil(seconds / POINTS);
      async function ratesOf({ metric, labels: own = {} }: Counter): Promise<Map<string, Points>> {
        const rate = `rate(${selector(metric, labels, own)}[${Math.max(step, SHORTEST_WINDOW)}s])`;
        const all = await query(`sum by (${label}) (${rate})`, { range: { seconds, step } });
        return new Map(all.map((series) => [series.labels[label] ?? '', series.points]));
      }
      const end = mlops.metrics.now();
      const [succeeded, failed] = await Promise.all([ratesOf(family.succeeded), ratesOf(family.failed)]);
      const variants = [...new Set([...succeeded.keys(), ...failed.keys()])].sort().map((key) => ({
        name: holds === 'version' && /^\d+$/.test(key) ? `v${key}` : key || 'default',
        succeeded: succeeded.get(key) ?? [],
        failed: failed.get(key) ?? [],
      }));
      return { model, server: family.server, range: { start: end - seconds, end, step }, variants };
    },
    present({ model, server, variants }, style) {
      const rows = variants.map(({ name, succeeded, failed }) => [
        name,
        figure(meanOf(succeeded)),
        figure(meanOf(failed)),
      ]);
      if (rows.length === 0) return `${server} counted no requests to ${model} in that time.`;
      const heading = `Requests a second to ${model}, on average while ${server} counted them.`;
      return `${heading}\n${table(style, ['SERVING', 'ANSWERED', 'FAILED'], rows)}`;
    },
  });
