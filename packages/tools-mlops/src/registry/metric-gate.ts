import { didYouMean, ExaError, listOf } from '@exaops/core';

type Metrics = ReadonlyMap<string, number>;

const TESTS = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
} satisfies Record<string, (value: number, bound: number) => boolean>;

export interface Condition {
  metric: string;
  operator: keyof typeof TESTS;
  /** `live` is the same metric of the version that would be replaced. */
  bound: number | 'live';
}

const CONDITION = /^([^<>=!]+)([<>]=?)\s*(live|[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?)$/i;

/** Reads "rmse<5, r2>=live". */
export function parseGate(text: string): Condition[] {
  return text.split(/,|&&|\sand\s/i).map((part) => {
    const [, metric, operator, bound = ''] = CONDITION.exec(part.trim()) ?? [];
    if (metric && operator)
      return {
        metric: metric.trim(),
        operator: operator as Condition['operator'],
        bound: /live/i.test(bound) ? 'live' : Number(bound),
      };
    throw new ExaError({
      code: 'invalid_input',
      message: `${JSON.stringify(part.trim())} is not a condition.`,
      remedy: "Give a metric, one of < <= > >=, and a number or live, in quotes: 'rmse<5.5, r2>=live'",
    });
  });
}

/** JSON has no NaN or infinity, so those are text. */
export const jsonMetric = (value: number): number | string => (Number.isFinite(value) ? value : String(value));

export const shortNumber = (value: number | string | undefined): string =>
  typeof value === 'number' ? String(Number(value.toPrecision(6))) : (value ?? '-');

export interface Judgement {
  passes: boolean;
  /** With the exact figures, since the yes is bound to it. */
  reason: string;
}

export function judge({ metric, operator, bound }: Condition, metrics: Metrics, live: Metrics | undefined): Judgement {
  const value = metrics.get(metric);
  if (value === undefined) {
    const names = [...metrics.keys()];
    const others = names.length > 0 ? `It has ${listOf(names.slice(0, 12))}.` : 'It has no metrics.';
    return { passes: false, reason: `It has no metric ${metric}. ${didYouMean(metric, names, others)}` };
  }
  if (!Number.isFinite(value)) return { passes: false, reason: `Its ${metric} is ${value}, which passes no gate.` };
  const limit = bound === 'live' ? live?.get(metric) : bound;
  if (limit === undefined || !Number.isFinite(limit))
    return { passes: false, reason: `There is no live ${metric} to compare with.` };
  const passes = TESTS[operator](value, limit);
  const against = `${operator} ${bound === 'live' ? 'the live ' : ''}${limit}`;
  return { passes, reason: `Its ${metric} is ${value}, which is ${passes ? '' : 'not '}${against}.` };
}
