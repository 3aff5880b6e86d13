import { ExaError, listOf } from '@exaops/core';
import { mean, probit } from 'simple-statistics';
import { z } from 'zod';
import { folded } from '../registry/models.ts';
import { readValue, type Value } from './files/cells.ts';
import { featureOf, type StoredSample } from './samples.ts';
import { MIN_SAMPLES } from './stream.ts';

export const FOUR_FIFTHS = 0.8;

export const groupSchema = z.object({
  group: z.string(),
  samples: z.int(),
  /** How its ratio stands to four fifths, beyond what chance explains. `measured` has no ratio to judge. */
  status: z.enum(['below', 'inconclusive', 'above', 'highest', 'measured', 'unknown']),
  selectionRate: z.number().optional(),
  ratio: z.number().optional(),
  meanPrediction: z.number().optional(),
  labelled: z.int(),
  errorRate: z.number().optional(),
  falsePositiveRate: z.number().optional(),
  falseNegativeRate: z.number().optional(),
  meanAbsoluteError: z.number().optional(),
});
export type Group = z.infer<typeof groupSchema>;

interface Selection {
  /** What counts as selected, in words. */
  rule: string;
  picks(prediction: Value): boolean;
  deserves(label: Value): boolean;
}

const nameOf = (value: Value): string => folded(String(value));
const isYes = (value: Value): boolean => ['1', 'true', 'yes'].includes(nameOf(value));
const isBinary = (value: Value): boolean => isYes(value) || ['0', 'false', 'no'].includes(nameOf(value));

/** Nothing, for numbers with no threshold: nobody is selected by them. */
export function selectionOf(
  samples: StoredSample[],
  { positive, threshold }: { positive?: string | undefined; threshold?: number | undefined },
): Selection | undefined {
  const predictions = samples.map(({ prediction }) => prediction);
  const areNumbers = predictions.every((each) => typeof each === 'number');
  const isPositive = (value: Value): boolean => nameOf(value) === nameOf(readValue(positive ?? ''));
  const labels = samples.flatMap(({ label }) => label ?? []);
  const refuse = (message: string, remedy: string): ExaError =>
    new ExaError({ code: 'invalid_input', message, remedy });

  if (threshold !== undefined && areNumbers) {
    const picks = (value: Value): boolean => Number(value) >= threshold;
    const deserves = positive ? isPositive : labels.every(isBinary) ? isYes : picks;
    if (deserves === picks && labels.some((label) => typeof label === 'string'))
      throw refuse('The labels are classes.', 'Name the favourable one with --positive.');
    return { rule: `a prediction of ${threshold} or more`, picks, deserves };
  }
  if (threshold === undefined) {
    if (positive && predictions.some(isPositive)) {
      // Predictions of true and false may come with labels of 1 and 0.
      const picks = isBinary(positive)
        ? (value: Value) => isBinary(value) && isYes(value) === isYes(positive)
        : isPositive;
      return { rule: `the prediction ${positive}`, picks, deserves: picks };
    }
    if (!positive && predictions.every(isBinary))
      return { rule: 'a prediction of 1, true or yes', picks: isYes, deserves: isYes };
    if (!positive && areNumbers) return undefined;
  }
  const classes = [...new Set(predictions.map(String))];
  throw refuse(
    `The predictions are ${listOf(classes.length > 8 ? [...classes.slice(0, 8), 'more'] : classes)}.`,
    'Name the favourable class with --positive, or for scores give --threshold.',
  );
}

type Rate = Record<'rate' | 'variance', number>;

/** Katz's 95% interval for the ratio of two rates, made wider for each further pair that could have been picked. */
function intervalOf(group: Group, best: Group, groups: number): [low: number, high: number] {
  const [own, other] = [group, best].map(({ selectionRate = 0, samples }) => {
    const [selected, size] = [selectionRate * samples + 0.5, samples + 0.5];
    return { rate: selected / size, variance: 1 / selected - 1 / size };
  }) as [Rate, Rate];
  const pairs = (groups * (groups - 1)) / 2;
  const reach = Math.exp(probit(1 - 0.025 / pairs) * Math.sqrt(own.variance + other.variance));
  return [own.rate / other.rate / reach, (own.rate / other.rate) * reach];
}

function meanOf(rows: StoredSample[], measure: (row: StoredSample) => number | boolean): number | undefined {
  const value = rows.length >= MIN_SAMPLES ? mean(rows.map((row) => Number(measure(row)))) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

function measure(group: string, rows: StoredSample[], selection: Selection | undefined): Group {
  const labelled = rows.filter(({ label }) => label !== null);
  const status = rows.length < MIN_SAMPLES ? 'unknown' : 'measured';
  const common = { group, samples: rows.length, labelled: labelled.length, status } as const;
  if (!selection)
    return {
      ...common,
      meanPrediction: meanOf(rows, ({ prediction }) => Number(prediction)),
      meanAbsoluteError: meanOf(labelled, ({ prediction, label }) => Math.abs(Number(prediction) - Number(label))),
    };
  const { picks, deserves } = selection;
  const isWrong = ({ prediction, label }: StoredSample): boolean => picks(prediction) !== deserves(label);
  const [negatives = [], positives = []] = [false, true].map((truth) =>
    labelled.filter(({ label }) => deserves(label) === truth),
  );
  return {
    ...common,
    selectionRate: meanOf(rows, ({ prediction }) => picks(prediction)),
    errorRate: meanOf(labelled, isWrong),
    falsePositiveRate: meanOf(negatives, isWrong),
    falseNegativeRate: meanOf(positives, isWrong),
  };
}

/** The groups of a column, with the lowest ratio first and those that are too small last. */
export function compareGroups(samples: StoredSample[], column: string, selection: Selection | undefined): Group[] {
  const members = new Map<string, { name: string; rows: StoredSample[] }>();
  for (const sample of samples) {
    const name = String(featureOf(sample, column) ?? '(empty)');
    const group = members.get(folded(name)) ?? { name, rows: [] };
    members.set(folded(name), group);
    group.rows.push(sample);
  }
  const groups = [...members.values()].map(({ name, rows }) => measure(name, rows, selection));
  const rated = groups.filter(({ selectionRate }) => selectionRate !== undefined);
  const [best] = rated.toSorted((a, b) => (b.selectionRate ?? 0) - (a.selectionRate ?? 0));

  function compared(group: Group): Group {
    if (!best?.selectionRate || rated.length < 2 || group.selectionRate === undefined) return group;
    if (group === best) return { ...group, ratio: 1, status: 'highest' };
    const [low, high] = intervalOf(group, best, rated.length);
    const status = high < FOUR_FIFTHS ? 'below' : low >= FOUR_FIFTHS ? 'above' : 'inconclusive';
    return { ...group, ratio: group.selectionRate / best.selectionRate, status };
  }
  return groups
    .map(compared)
    .sort((a, b) => (a.ratio ?? 2) - (b.ratio ?? 2) || b.samples - a.samples || a.group.localeCompare(b.group));
}
