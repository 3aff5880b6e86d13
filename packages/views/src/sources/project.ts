import { dump } from 'js-yaml';
import { z } from 'zod';
import { invalid } from '../refuse.ts';
import { type DataOf, widgetDataSchema } from '../spec/data.ts';
import type { DataKind } from '../spec/widget.ts';
import { textOf } from './cells.ts';
import { healthOfStatus } from './health.ts';
import { type Row, valueAt } from './paths.ts';
import { barList, statusList, table, timeline } from './project-lists.ts';
import { stat } from './project-stat.ts';
import { type Material, type Projection, truncation, whenEmpty } from './projection.ts';
import { pointsOf, requestSeries, seriesNamer, seriesOutputSchema } from './series.ts';

const MAX_LINES = 1000;

function timeSeries(material: Material): Projection {
  const { widget, operation } = material;
  const output = operation === 'serve_requests' ? requestSeries(material.output) : material.output;
  const { unit, range, series, total } = seriesOutputSchema.parse(output);
  const nameOf = seriesNamer(series, widget.title);
  return {
    data: {
      kind: 'time_series',
      unit: widget.unit ?? unit,
      from: (range?.start ?? 0) * 1000,
      to: (range?.end ?? 0) * 1000,
      series: series.map((each) => ({
        name: textOf(valueAt(each, widget.label)) || nameOf(each),
        points: pointsOf(each, range),
      })),
    },
    truncated: truncation(series.length, total),
    empty: whenEmpty({ ...material, output }, series.length),
  };
}

function topology({ output }: Material): Projection {
  const data = widgetDataSchema.parse({ ...output, kind: 'topology' }) as DataOf<'topology'>;
  const { needs, blastRadius } = data;
  return {
    data,
    truncated: truncation(needs.reached.length + blastRadius.reached.length, needs.total + blastRadius.total),
  };
}

function nodeMap(material: Material): Projection {
  const { of, rows, total } = material.output as { of: string; rows: Row[]; total: number };
  if (of !== 'nodes') throw invalid('A node_map draws only nodes.', 'Leave `of` out of its input, or use a table.');
  const nodes = rows.map((node) => ({ ...node, health: healthOfStatus(node.state) ?? 'unknown' }));
  return {
    data: widgetDataSchema.parse({ kind: 'node_map', nodes }),
    truncated: truncation(nodes.length, total),
    empty: whenEmpty(material, nodes.length, 'There are no nodes.'),
  };
}

const logSchema = z.object({
  lines: z.array(z.string()).optional(),
  matches: z.array(z.object({ pod: z.string(), line: z.string(), count: z.number() })).optional(),
  pod: z.string().optional(),
  container: z.string().optional(),
  source: z.string().optional(),
  omitted: z.string().optional(),
  isCut: z.boolean().optional(),
});

function logs(material: Material): Projection {
  const { lines, matches, pod, container, source, omitted, isCut } = logSchema.parse(material.output);
  const all =
    lines ??
    matches?.map((match) => `${match.pod}: ${match.line}${match.count > 1 ? ` (${match.count} times)` : ''}`) ??
    [];
  const kept = all.slice(-MAX_LINES);
  const heading = [pod ? `Container ${container} in pod ${pod}.` : source, omitted].filter(Boolean).join(' ');
  return {
    data: { kind: 'logs', source: heading || undefined, lines: kept },
    truncated: truncation(kept.length, omitted || isCut ? undefined : all.length),
    empty: whenEmpty(material, kept.length, 'The log has no such lines.'),
  };
}

function yaml(material: Material): Projection {
  const { widget, operation, output } = material;
  const found = valueAt(output, widget.value ?? (operation === 'k8s_describe' ? 'object' : ''));
  const lines = found === undefined ? [] : dump(found, { lineWidth: -1 }).trimEnd().split('\n');
  const kept = lines.slice(0, MAX_LINES);
  return {
    data: { kind: 'yaml', text: kept.join('\n') },
    truncated: truncation(kept.length, lines.length),
    empty: whenEmpty(material, kept.length, `It has no ${widget.value}.`),
  };
}

type Changes = DataOf<'diff'>['changes'];

const diffSchema = z.array(
  z.object({ path: z.string(), before: z.unknown().optional(), after: z.unknown().optional() }),
);
const pairsSchema = z.array(
  z.object({ name: z.string(), first: z.unknown().optional(), second: z.unknown().optional() }),
);

const CHANGES: Record<string, (output: Row) => Changes> = {
  why: ({ changes }) =>
    z
      .array(
        z.object({
          summary: z.string(),
          at: z.string(),
          resource: z.unknown(),
          diff: diffSchema,
          distance: z.number().optional(),
        }),
      )
      .parse(changes)
      // One with no distance was only made at about the same time.
      .filter(({ distance }) => distance !== undefined)
      .map(({ summary, at, resource, diff }) => ({ title: `${textOf(resource)}: ${summary}`, at, diff })),
  models_diff: (output) => [
    {
      title: `From version ${output.first} to ${output.second}`,
      diff: ['metrics', 'params', 'datasets'].flatMap((group) =>
        pairsSchema
          .parse(output[group])
          .filter(({ first, second }) => first !== second)
          .map(({ name, first, second }) => ({ path: `${group}.${name}`, before: first, after: second })),
      ),
    },
  ],
  k8s_compare: ({ results, baseline }) =>
    z
      .array(z.object({ context: z.string(), output: z.object({ diff: diffSchema, total: z.number() }).optional() }))
      .parse(results)
      .flatMap(({ context, output }) =>
        output?.total
          ? {
              title: `From ${baseline} to ${context}: ${output.diff.length} of ${output.total} differences`,
              diff: output.diff,
            }
          : [],
      ),
};

function diff(material: Material): Projection {
  const changes = CHANGES[material.operation]?.(material.output) ?? [];
  return { data: { kind: 'diff', changes }, empty: whenEmpty(material, changes.length, 'No change is known.') };
}

export const PROJECTORS: Record<DataKind, (material: Material) => Projection> = {
  stat,
  table,
  time_series: timeSeries,
  bar_list: barList,
  status_list: statusList,
  timeline,
  topology,
  node_map: nodeMap,
  logs,
  yaml,
  diff,
};
