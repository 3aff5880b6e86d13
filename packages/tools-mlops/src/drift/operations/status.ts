import { type Call, defineRead, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { limitField, modelField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../../partial.ts';
import { noSuchModel } from '../../registry/models.ts';
import { brief, cutNote, fixed, marked } from '../../words.ts';
import { type Assessment, assess, assessmentSchema } from '../assess.ts';
import { MIN_PSI } from '../distribution.ts';
import { STATUSES, unknown, verdictSchema, worstFirst, Z_CRITICAL, Z_WARNING } from '../judge.ts';
import { nameModel } from '../naming.ts';
import { titleOf, UNVERSIONED, wordOf } from '../stream.ts';

const THRESHOLDS = `z is |live mean - baseline mean| / baseline std: warning from ${Z_WARNING}, critical from ${Z_CRITICAL}. PSI compares the whole distribution: warning from ${MIN_PSI}, if chance cannot explain it.`;

const start = (model: string): string =>
  `Send samples with: exa drift ingest ${wordOf(model)} -f FILE. Then set a baseline with: exa drift baseline ${wordOf(model)}.`;
const NOTHING = `Drift is unknown: no model has samples or a baseline. ${start('MODEL')}`;

const subjectSchema = assessmentSchema.omit({ predictions: true, inputs: true });
const optionalModel = modelField.optional().describe('Only this model. Default: all that have samples or a baseline.');

/** Retired versions are listed only for a model that is asked about, and such a model is always listed. */
async function listed(mlops: Mlops, typed: string | undefined, call: Call, gaps: Gaps): Promise<Assessment[]> {
  const found = await assess(mlops, { call, model: typed }, gaps);
  if (!typed) return found.filter(({ standing }) => standing !== 'retired');
  if (found.length > 0) return found;
  const { model, record, versionOf } = await nameModel(mlops, typed, [], call.signal);
  const others = record || gaps.length > 0 ? [] : (await assess(mlops, { call }, [])).map((each) => each.model);
  if (others.length > 0) throw noSuchModel(typed, [...new Set(others)], 'the drift records');
  const predictions = unknown({ reason: 'No samples or baseline were found.', remedy: start(model) });
  return [{ model, version: versionOf(undefined) ?? UNVERSIONED, source: 'samples', standing: 'current', predictions }];
}

export const driftStatus = (mlops: Mlops): Operation =>
  defineRead({
    name: 'drift_status',
    description: "Show whether each model version's predictions have drifted from their baseline.",
    input: z.object({ model: optionalModel, limit: limitField(30) }),
    output: z.object({
      versions: z.array(
        subjectSchema.extend({
          ...verdictSchema.shape.columns.element.omit({ name: true }).shape,
          ...verdictSchema.pick({ remedy: true, samples: true }).shape,
          inputs: z.enum(STATUSES).optional(),
        }),
      ),
      total: z.int(),
      gaps: gapsSchema,
    }),
    cli: { words: ['drift', 'status'], args: ['model'] },
    http: { method: 'GET', path: '/drift/status' },
    async run({ model, limit }, call) {
      const gaps: Gaps = [];
      const all = await listed(mlops, model, call, gaps);
      const versions = all.slice(0, limit).map(({ predictions: { columns, ...verdict }, inputs, ...subject }) => ({
        ...subject,
        ...columns[0],
        ...verdict,
        inputs: inputs?.status,
      }));
      return { versions, total: all.length, gaps };
    },
    present({ versions, total, gaps }, style) {
      if (total === 0) return withGaps(gaps.length > 0 ? 'Drift is unknown.' : NOTHING, gaps, style);
      const rows = versions.map((each) => [
        each.model,
        each.standing === 'current' ? each.version : `${each.version} (${each.standing})`,
        marked(style, each.status),
        ...[fixed(each.z), fixed(each.psi), String(each.samples)],
        each.inputs ? marked(style, each.inputs) : '-',
        each.source,
      ]);
      const reasons = versions
        .filter(({ status, psi, standing }) => standing !== 'retired' && (status !== 'ok' || psi === undefined))
        .map((each) => style.paragraph(`${titleOf(each)}: `, `${each.reason} ${each.remedy ?? ''}`.trim()));
      const header = ['MODEL', 'VERSION', 'PREDICTIONS', 'Z', 'PSI', 'SAMPLES', 'INPUTS', 'SOURCE'];
      const notes = [...cutNote(versions.length, total), ...reasons, style.dim(style.paragraph('', THRESHOLDS))];
      return withGaps(`${table(style, header, rows)}\n\n${notes.join('\n')}`, gaps, style);
    },
  });

export const driftInput = (mlops: Mlops): Operation =>
  defineRead({
    name: 'drift_input',
    description: "Show which of a model's input features have drifted, most moved first.",
    input: z.object({ model: optionalModel, limit: limitField(10, 500) }),
    output: z.object({
      versions: z.array(
        subjectSchema.extend({
          ...verdictSchema.omit({ columns: true }).shape,
          features: verdictSchema.shape.columns,
          totalFeatures: z.int(),
        }),
      ),
      total: z.int(),
      gaps: gapsSchema,
    }),
    cli: { words: ['drift', 'input'], args: ['model'] },
    http: { method: 'GET', path: '/drift/input' },
    async run({ model, limit }, call) {
      const gaps: Gaps = [];
      const none = unknown({
        reason: 'It has no features.',
        remedy: 'Ingest its inputs as columns beside prediction.',
      });
      const versions = (await listed(mlops, model, call, gaps))
        .map(({ predictions, inputs, ...subject }) => {
          const { columns, ...verdict } = inputs ?? (subject.baselineAt ? none : predictions);
          return { ...subject, ...verdict, features: columns.slice(0, limit), totalFeatures: columns.length };
        })
        .sort(worstFirst);
      return { versions: versions.slice(0, limit), total: versions.length, gaps };
    },
    present({ versions, total, gaps }, style) {
      if (total === 0) return withGaps(gaps.length > 0 ? 'Drift is unknown.' : NOTHING, gaps, style);
      const mean = (value: number | undefined): string => (value === undefined ? '-' : brief(value));
      const blocks = versions.map(({ features, totalFeatures, status, reason, remedy = '', ...subject }) => {
        const title = `${style.strong(titleOf(subject))}${subject.standing === 'current' ? '' : ` (${subject.standing})`}`;
        const rows = features.map((each) => [
          ...[each.name, marked(style, each.status), fixed(each.z), fixed(each.psi)],
          ...[mean(each.baselineMean), mean(each.liveMean)],
        ]);
        return [
          style.paragraph('', `${title}: ${marked(style, status)}. ${reason} ${remedy}`.trim()),
          ...(rows.length > 0
            ? [table(style, ['FEATURE', 'STATUS', 'Z', 'PSI', 'BASELINE MEAN', 'LIVE MEAN'], rows)]
            : []),
          ...cutNote(features.length, totalFeatures),
        ].join('\n');
      });
      const text = [...blocks, ...cutNote(versions.length, total), style.dim(style.paragraph('', THRESHOLDS))];
      return withGaps(text.join('\n\n'), gaps, style);
    },
  });
