import { z } from 'zod';
import type { DataOf } from '../spec/data.ts';
import { unitSchema } from '../spec/widget.ts';
import { numberOf } from './cells.ts';
import type { Row } from './paths.ts';

/** The reads that give series. */
export const METRIC_READS = ['metrics_query', 'metrics_recipe'];

export const seriesOutputSchema = z.object({
  unit: unitSchema,
  range: z.object({ start: z.number(), end: z.number(), step: z.number() }).optional(),
  series: z.array(
    z.object({
      labels: z.record(z.string(), z.string()),
      value: z.unknown(),
      points: z.array(z.tuple([z.number(), z.unknown()])).default([]),
    }),
  ),
  total: z.number(),
});

type SeriesOutput = z.output<typeof seriesOutputSchema>;
type Points = DataOf<'time_series'>['series'][number]['points'];

const pointsSchema = z.array(z.tuple([z.number(), z.number()]));
const requestsSchema = seriesOutputSchema.pick({ range: true }).extend({
  variants: z.array(z.object({ name: z.string(), succeeded: pointsSchema, failed: pointsSchema })).default([]),
});

/** The output of `serve_requests` as that of a query. */
export function requestSeries(output: Row): Row {
  const { range, variants } = requestsSchema.parse(output);
  const series = variants
    .flatMap(({ name, succeeded, failed }) => [
      { labels: { name: `${name} answered` }, value: null, points: succeeded },
      { labels: { name: `${name} failed` }, value: null, points: failed },
    ])
    .filter(({ points }) => points.length > 0);
  return {
    unit: 'per second',
    range,
    series,
    total: series.length,
    whyEmpty: 'Prometheus has no request metrics of it.',
  };
}

/** Names a series by the labels that tell it from the others, and a lone one by its own. */
export function seriesNamer(all: readonly Row[], otherwise: string): (series: Row) => string {
  const labelsOf = (series: Row | undefined): Row => Object(series?.labels);
  const first = labelsOf(all[0]);
  const names = [...new Set(all.flatMap((series) => Object.keys(labelsOf(series))))];
  const telling = names.filter((name) =>
    all.length > 1 ? all.some((series) => labelsOf(series)[name] !== first[name]) : name !== '__name__',
  );
  return (series) => telling.flatMap((name) => labelsOf(series)[name] ?? []).join(' / ') || otherwise;
}

/** Prometheus leaves out the steps that it has no sample for, and a line drawn across them would invent values. */
export function pointsOf({ points }: SeriesOutput['series'][number], range: SeriesOutput['range']): Points {
  const { step = Infinity, end = 0 } = range ?? {};
  return points.flatMap(([time, value], at): Points => {
    const isBroken = (points[at + 1]?.[0] ?? end) - time > step * 1.5;
    const point: Points[number] = [time * 1000, numberOf(value)];
    return isBroken ? [point, [(time + step) * 1000, null]] : [point];
  });
}
