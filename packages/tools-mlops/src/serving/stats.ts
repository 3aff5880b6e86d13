import { defineRead, durationField, listOf, type Operation, secondsOf, table } from '@exaops/core';
import { z } from 'zod';
import { limitField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../partial.ts';
import { folded } from '../registry/models.ts';
import { cutNote, percent } from '../words.ts';
import { findServed } from './find-served.ts';
import type { MetricFamily } from './metric-families.ts';
import { familiesIn, inMilliseconds, trafficBy } from './requests.ts';
import type { Served } from './served.ts';

/** An increase needs several scrapes. */
const SHORTEST_WINDOW = 120;
const MOST_NAMED = 10;

const statsSchema = z.object({
  /** As its server calls it. */
  model: z.string(),
  namespace: z.string().optional(),
  server: z.string(),
  requests: z.int(),
  failed: z.int(),
  /** Absent with no requests. */
  errorRate: z.number().optional(),
  meanSeconds: z.number().optional(),
});
type Stats = z.infer<typeof statsSchema>;

async function statsOf(mlops: Mlops, family: MetricFamily, window: string, signal: AbortSignal): Promise<Stats[]> {
  const { server, modelLabel, namespaceLabel, variant } = family;
  const by = [modelLabel, ...(namespaceLabel ? [namespaceLabel] : [])];
  return [...(await trafficBy(mlops, family, { by, window, signal }))].map(([key, { succeeded, failed, seconds }]) => {
    const [name = '', namespace] = JSON.parse(key) as string[];
    const all = succeeded + failed;
    return {
      model: variant.holds === 'revision' ? name.replace(/-predictor$/, '') : name,
      namespace,
      server,
      requests: Math.round(all),
      failed: Math.round(failed),
      errorRate: all > 0 ? failed / all : undefined,
      meanSeconds: seconds,
    };
  });
}

/** A model that nobody counts must not read as one with no errors. */
function uncounted(served: readonly Served[], all: readonly Stats[]): Gaps {
  const isCounted = ({ name, resource }: Served): boolean =>
    all.some(
      ({ model, namespace }) => folded(model) === folded(name) && (!namespace || namespace === resource.namespace),
    );
  const names = [
    ...new Set(served.filter((each) => each.state === 'ready' && !isCounted(each)).map(({ name }) => name)),
  ];
  if (names.length === 0) return [];
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return [
    {
      reason: `Prometheus has no request metrics of ${listOf(shown)}.`,
      remedy: 'Have it scrape the model server. Most servers count a model only from its first request.',
    },
  ];
}

export const stats = (mlops: Mlops): Operation =>
  defineRead({
    name: 'serve_stats',
    description: 'Show the requests, errors and mean latency of every served model.',
    input: z.object({
      since: durationField
        .refine((text) => secondsOf(text) >= SHORTEST_WINDOW, 'expected 2m or more')
        .default('1h')
        .describe('How far back, such as 15m or 7d.'),
      limit: limitField(30),
    }),
    output: z.object({ since: z.string(), models: z.array(statsSchema), total: z.int(), gaps: gapsSchema }),
    cli: { words: ['serve', 'stats'] },
    http: { method: 'GET', path: '/serve/stats' },
    async run({ since, limit }, { signal }) {
      const gaps: Gaps = [];
      const families = await familiesIn(mlops, signal);
      const [served, ...counted] = await Promise.all([
        findServed(mlops, { signal }, gaps),
        ...families.map((family) => statsOf(mlops, family, `${secondsOf(since)}s`, signal)),
      ]);
      const all = counted.flat().sort((a, b) => b.failed - a.failed || b.requests - a.requests);
      return { since, models: all.slice(0, limit), total: all.length, gaps: [...gaps, ...uncounted(served, all)] };
    },
    present({ since, models, total, gaps }, style) {
      if (total === 0)
        return withGaps(`Prometheus has no request metrics of any model in the last ${since}.`, gaps, style);
      const rows = models.map(({ model, namespace, server, requests, failed, errorRate, meanSeconds }) => [
        namespace ? `${model} in ${namespace}` : model,
        server,
        String(requests),
        String(failed),
        errorRate === undefined ? '-' : percent(errorRate),
        meanSeconds === undefined ? '-' : inMilliseconds(meanSeconds),
      ]);
      const header = ['MODEL', 'SERVER', 'REQUESTS', 'FAILED', 'ERROR RATE', 'MEAN TIME'];
      const lines = [`In the last ${since}:`, table(style, header, rows), ...cutNote(rows.length, total)];
      return withGaps(lines.join('\n'), gaps, style);
    },
  });
