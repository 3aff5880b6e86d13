import { count, defineRead, didYouMean, ExaError, listOf, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { existingDb } from '../../database.ts';
import { limitField, modelField, nameField, versionField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { meant } from '../../registry/models.ts';
import { brief, cutNote, fixed, minuteOf, percent } from '../../words.ts';
import { compareGroups, FOUR_FIFTHS, type Group, groupSchema, selectionOf } from '../fairness.ts';
import { columnName } from '../files/cells.ts';
import { nameModel, newestVersion } from '../naming.ts';
import { featureOf, newestSamples, sampledModels, sampledVersions } from '../samples.ts';
import { MIN_SAMPLES, titleOf, UNVERSIONED, wordOf } from '../stream.ts';
import type { DriftTables } from '../tables.ts';

const MEASURES = [
  ['SELECTED', 'selectionRate', percent],
  ['RATIO', 'ratio', fixed],
  ['MEAN PREDICTION', 'meanPrediction', brief],
  ['ERRORS', 'errorRate', percent],
  ['FALSE POSITIVES', 'falsePositiveRate', percent],
  ['FALSE NEGATIVES', 'falseNegativeRate', percent],
  ['MEAN ABSOLUTE ERROR', 'meanAbsoluteError', brief],
] as const;

function summaryOf(groups: Group[], hasRule: boolean): string {
  const [lowest] = groups;
  const small = groups.filter(({ status }) => status === 'unknown').length;
  const unknown = small > 0 ? ` Unknown: ${count(small, 'group')} with fewer than ${MIN_SAMPLES} samples.` : '';
  if (groups.length - small < 2) return `There are not two groups that are large enough to compare.${unknown}`;
  if (!hasRule) return `For a disparate-impact ratio, say with --threshold which scores count as selected.${unknown}`;
  if (lowest?.ratio === undefined) return `Nobody was selected, so there is no disparate-impact ratio.${unknown}`;
  const has = (status: Group['status']): boolean => groups.some((group) => group.status === status);
  const standing = has('below')
    ? `A group is below ${FOUR_FIFTHS} by more than chance explains.`
    : has('inconclusive')
      ? `The samples are too few to say whether every group reaches ${FOUR_FIFTHS}.`
      : `Each group that was measured reaches ${FOUR_FIFTHS}.`;
  return `The disparate-impact ratio is ${fixed(lowest.ratio)}. ${standing}${unknown}`;
}

export const fairness = (mlops: Mlops): Operation =>
  defineRead({
    name: 'fairness',
    description: "Compare a model's ingested predictions and errors between the groups of one column.",
    input: z.object({
      model: modelField,
      by: nameField.describe('The column that holds the group.'),
      version: versionField.optional().describe('A version or an alias. Default: the live one, or else the newest.'),
      positive: nameField.optional().describe('The favourable class. Default: 1, true or yes.'),
      threshold: z.number().optional().describe('For scores: the least that counts as selected.'),
      limit: limitField(20),
    }),
    output: z.object({
      model: z.string(),
      version: z.string(),
      by: z.string(),
      samples: z.int(),
      from: z.string(),
      to: z.string(),
      selected: z.string().optional(),
      /** The lowest selection rate over the highest. */
      disparateImpact: z.number().optional(),
      summary: z.string(),
      groups: z.array(groupSchema),
      total: z.int(),
    }),
    cli: { words: ['fairness'], args: ['model'] },
    http: { method: 'GET', path: '/fairness' },
    async run({ limit, ...asked }, { tenant, signal }) {
      const db = await existingDb<DriftTables>(mlops);
      const known = db ? await sampledModels(db, tenant) : [];
      const ingest = `Send some with: exa drift ingest ${wordOf(asked.model)} -f FILE.`;
      const none = (what: string, remedy: string): ExaError =>
        new ExaError({ code: 'not_found', message: `There are no samples of ${what}.`, remedy });
      if (!db || !meant(asked.model, known)) throw none(asked.model, didYouMean(asked.model, known, ingest));
      const { model, versionOf } = await nameModel(mlops, asked.model, known, signal);
      const sampled = await sampledVersions(db, { tenant, model });
      const version = versionOf(asked.version) ?? newestVersion(sampled) ?? UNVERSIONED;
      const all = await newestSamples(db, { tenant, model, version }, { limit: mlops.settings.EXA_DRIFT_KEEP });
      const others = sampled.map((each) => each.version);
      if (all.length === 0)
        throw none(titleOf({ model, version }), others.length > 0 ? `Give --version ${listOf(others, 'or')}.` : ingest);

      const by = columnName(asked.by);
      const samples = all.filter((sample) => featureOf(sample, by) !== undefined);
      const [newest] = samples;
      if (!newest) {
        const columns = Object.keys(all[0]?.features ?? {});
        const otherwise =
          columns.length > 0 ? `They have ${listOf(columns.slice(0, 20))}.` : 'Ingest rows that have it.';
        const message = `The samples of ${titleOf({ model, version })} have no column ${JSON.stringify(asked.by)}.`;
        throw new ExaError({ code: 'not_found', message, remedy: didYouMean(by, columns, otherwise) });
      }
      const selection = selectionOf(samples, asked);
      const groups = compareGroups(samples, by, selection);
      return {
        ...{ model, version, by, samples: samples.length, from: (samples.at(-1) ?? newest).at, to: newest.at },
        selected: selection?.rule,
        disparateImpact: groups[0]?.ratio,
        summary: summaryOf(groups, Boolean(selection)),
        groups: groups.slice(0, limit),
        total: groups.length,
      };
    },
    present({ by, samples, from, to, selected, summary, groups, total, ...subject }, style) {
      const measures = MEASURES.filter(([, key]) => groups.some((group) => group[key] !== undefined));
      const rows = groups.map((group) => [
        ...[group.group, String(group.samples)],
        ...measures.map(([, key, show]) => (group[key] === undefined ? '-' : show(group[key]))),
        group.status,
      ]);
      const rule = selected ? ` Selected means ${selected}.` : '';
      return [
        `${titleOf(subject)}: ${count(samples, 'sample')} from ${minuteOf(from)} to ${minuteOf(to)}.${rule}`,
        table(style, [by.toUpperCase(), 'SAMPLES', ...measures.map(([title]) => title), 'STATUS'], rows),
        ...cutNote(groups.length, total),
        summary,
        style.dim('These are differences in these samples. They do not show a cause, or whether the model is fair.'),
      ].join('\n\n');
    },
  });
