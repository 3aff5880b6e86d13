import { clip, defineRead, ExaError, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { modelField, versionField } from '../fields.ts';
import type { Mlops } from '../mlops.ts';
import { gapsSchema, withGaps } from '../partial.ts';
import { jsonMetric, shortNumber } from './metric-gate.ts';
import { liveAlias, requireModel } from './models.ts';
import { type Training, trainingOf } from './runs.ts';
import { requireVersion } from './versions.ts';

const value = z.union([z.number(), z.string()]).optional();
const rowsSchema = z.array(z.object({ name: z.string(), first: value, second: value, delta: z.number().optional() }));

function paired<Value>(
  first: ReadonlyMap<string, Value>,
  second: ReadonlyMap<string, Value>,
): Array<{ name: string; first: Value | undefined; second: Value | undefined }> {
  return [...new Set([...first.keys(), ...second.keys()])]
    .sort()
    .map((name) => ({ name, first: first.get(name), second: second.get(name) }));
}

const datasetsOf = ({ run }: Training): Map<string, string> =>
  new Map(run?.datasets.map(({ name, context, digest }) => [context ? `${name} (${context})` : name, digest]));

export const diff = (mlops: Mlops): Operation =>
  defineRead({
    name: 'models_diff',
    description: 'Compare the metrics, parameters and data of two versions of a model.',
    isBacked: mlops.mlflow.isConfigured,
    input: z.object({
      model: modelField,
      first: versionField.optional().describe('A version or an alias. Default: the live one.'),
      second: versionField.default('latest').describe('Another. Default: the newest.'),
    }),
    output: z.object({
      model: z.string(),
      first: z.string(),
      second: z.string(),
      metrics: rowsSchema,
      /** Only those that differ. */
      params: rowsSchema,
      datasets: rowsSchema,
      gaps: gapsSchema,
    }),
    cli: { words: ['models', 'diff'], args: ['model', 'first', 'second'] },
    http: { method: 'GET', path: '/models/diff' },
    async run(input, { signal }) {
      const model = await requireModel(mlops, input.model, signal);
      const base = input.first ?? liveAlias(mlops, model)?.version;
      if (!base)
        throw new ExaError({
          code: 'invalid_input',
          message: `${model.name} has no live alias.`,
          remedy: 'Name two versions.',
        });
      const read = async (typed: string): Promise<Training & { version: string }> => {
        const version = await requireVersion(mlops, model, typed, signal);
        return { ...(await trainingOf(mlops, version, signal)), version: version.version };
      };
      const [first, second] = await Promise.all([read(base), read(input.second)]);
      const differs = (row: { first: unknown; second: unknown }): boolean => row.first !== row.second;
      return {
        model: model.name,
        first: first.version,
        second: second.version,
        metrics: paired(first.metrics, second.metrics).map(({ name, first: a, second: b }) => ({
          name,
          first: a === undefined ? a : jsonMetric(a),
          second: b === undefined ? b : jsonMetric(b),
          delta: [Number(b) - Number(a)].find(Number.isFinite),
        })),
        params: paired(first.params, second.params).filter(differs),
        datasets: paired(datasetsOf(first), datasetsOf(second)).filter(differs),
        gaps: [first, second]
          .filter(({ run }) => !run)
          .map(({ version }) => ({
            reason: `v${version} has no run to read.`,
            remedy: 'Register versions from their runs.',
          })),
      };
    },
    present({ model, first, second, metrics, params, datasets, gaps }, style) {
      const section = (title: string, rows: z.infer<typeof rowsSchema>, otherwise: string): string => {
        const cells = rows.map((row) => [
          row.name,
          clip(shortNumber(row.first), 60),
          clip(shortNumber(row.second), 60),
          row.delta === undefined ? '' : `${row.delta > 0 ? '+' : ''}${shortNumber(row.delta)}`,
        ]);
        const header = [title, `v${first}`, `v${second}`, title === 'METRIC' ? 'CHANGE' : ''];
        return rows.length > 0 ? table(style, header, cells) : otherwise;
      };
      const sections = [
        style.strong(`${model}: v${first} against v${second}`),
        section('METRIC', metrics, 'Neither has metrics.'),
        section('PARAMETER', params, 'No recorded parameter differs.'),
        section('DATASET', datasets, 'No recorded dataset differs.'),
      ];
      return withGaps(sections.join('\n\n'), gaps, style);
    },
  });
