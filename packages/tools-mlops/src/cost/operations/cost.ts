import { defineRead, groupBy, listOf, type Operation, type Style, table } from '@exaops/core';
import { z } from 'zod';
import { compareVersions } from '../../drift/stream.ts';
import { limitField, modelField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../../partial.ts';
import { cutNote, minuteOf } from '../../words.ts';
import { canMeasure } from '../measure.ts';
import { costSummary, sinceField, summarySchema, usageFor } from '../summary.ts';
import { amount, estimateNote, SCOPES, type Totals, totalsOf, totalsSchema, type Usage } from '../usage.ts';

type Column = [title: string, show: (totals: Totals) => number];

const HOURS: Column[] = [
  ['GPU HOURS', ({ gpuHours }) => gpuHours],
  ['CPU HOURS', ({ cpuHours }) => cpuHours],
];
const COLUMNS: Record<'cost' | 'carbon', Column[]> = {
  cost: [...HOURS, ['USD', ({ usd }) => usd]],
  carbon: [...HOURS, ['KWH', ({ kwh }) => kwh], ['KG CO2E', ({ co2eGrams }) => co2eGrams / 1000]],
};

function totalsTable(
  style: Style,
  of: keyof typeof COLUMNS,
  titles: string[],
  rows: Array<[names: string[], totals: Totals]>,
): string {
  const cells = rows.map(([names, totals]) => [...names, ...COLUMNS[of].map(([, show]) => amount(show(totals)))]);
  return table(style, [...titles, ...COLUMNS[of].map(([title]) => title)], cells);
}

const totalName = (gaps: Gaps): string => (gaps.length > 0 ? 'Total, at least' : 'Total');

const summaryOperation =
  (of: keyof typeof COLUMNS, description: string) =>
  (mlops: Mlops): Operation =>
    defineRead({
      name: `finops_${of}`,
      description,
      input: z.object({
        model: modelField.optional().describe('Only this model.'),
        by: z.enum(SCOPES).default('model').describe('What to total by.'),
        since: sinceField,
        limit: limitField(20),
      }),
      output: summarySchema,
      cli: { words: ['finops', of] },
      http: { method: 'GET', path: `/finops/${of}` },
      isBacked: canMeasure(mlops),
      run: (input, call) => costSummary(mlops, call, { ...input, of }),
      present({ since, by, rows, totalRows, total, sources, estimate, gaps }, style) {
        if (totalRows === 0) return withGaps(`No use was seen in the last ${since}.`, gaps, style);
        const named = rows.map((row): [string[], Totals] => [[row.name ?? `(no ${by})`], row]);
        const text = [
          `Estimated ${of} of the last ${since}, from ${listOf(sources)}`,
          totalsTable(style, of, [by.toUpperCase()], [...named, [[totalName(gaps)], total]]),
          ...cutNote(rows.length, totalRows),
          style.dim(style.paragraph('', estimate)),
        ];
        return withGaps(text.join('\n\n'), gaps, style);
      },
    });

export const finopsCost = summaryOperation(
  'cost',
  'Estimate GPU hours, CPU hours and cost by model, project or namespace.',
);
export const finopsCarbon = summaryOperation('carbon', 'Estimate energy and carbon by model, project or namespace.');

const lastOf = (usages: Usage[]): string | undefined =>
  usages
    .flatMap(({ at }) => at ?? [])
    .sort()
    .at(-1);

export const modelsCost = (mlops: Mlops): Operation =>
  defineRead({
    name: 'models_cost',
    description: "Estimate a model's cost for each version and each run.",
    input: z.object({ model: modelField, since: sinceField, limit: limitField(20) }),
    output: summarySchema.pick({ since: true, estimate: true, total: true }).extend({
      model: z.string(),
      versions: z.array(totalsSchema.extend({ version: z.string().optional() })),
      /** Newest first. Pods that belong to no run, such as those that serve, are one row for each version. */
      runs: z.array(
        totalsSchema
          .extend({ run: z.string(), version: z.string(), at: z.string() })
          .partial({ run: true, version: true, at: true }),
      ),
      totalRuns: z.int(),
      gaps: gapsSchema,
    }),
    cli: { words: ['models', 'cost'], args: ['model'] },
    http: { method: 'GET', path: '/finops/model-cost' },
    isBacked: canMeasure(mlops),
    async run({ model, since, limit }, { signal }) {
      const { usages, gaps } = await usageFor(mlops, { model, since, by: 'model' }, signal);
      const { settings } = mlops;
      const versions = [...groupBy(usages, ({ version = '' }) => version)]
        .sort(([a], [b]) => compareVersions(b, a))
        .map(([version, group]) => ({ version: version || undefined, ...totalsOf(group, settings) }));
      const runs = [...groupBy(usages, ({ run, version }) => JSON.stringify([run, version])).values()]
        .map((group) => ({
          run: group[0]?.run,
          version: group[0]?.version,
          at: lastOf(group),
          ...totalsOf(group, settings),
        }))
        .sort((a, b) => (b.at ?? '').localeCompare(a.at ?? ''));
      return {
        ...{ model: usages[0]?.model ?? model, since, gaps, total: totalsOf(usages, settings) },
        ...{ versions: versions.slice(0, limit), runs: runs.slice(0, limit), totalRuns: runs.length },
        estimate: estimateNote(settings, 'cost'),
      };
    },
    present({ model, since, versions, runs, totalRuns, total, estimate, gaps }, style) {
      const byVersion = versions.map((row): [string[], Totals] => [[row.version ?? 'unknown'], row]);
      const byRun = runs.map(({ run = '(no run)', version = '-', at, ...row }): [string[], Totals] => [
        [run, version, minuteOf(at)],
        row,
      ]);
      const text = [
        `Estimated cost of ${model} in the last ${since}`,
        totalsTable(style, 'cost', ['VERSION'], [...byVersion, [[totalName(gaps)], total]]),
        totalsTable(style, 'cost', ['RUN', 'VERSION', 'UNTIL'], byRun),
        ...cutNote(runs.length, totalRuns),
        style.dim(style.paragraph('', estimate)),
      ];
      return withGaps(text.join('\n\n'), gaps, style);
    },
  });
