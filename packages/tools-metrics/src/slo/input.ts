import { z } from 'zod';
import { LABEL_NAME, METRIC_NAME } from '../promql/selector.ts';
import { namespaceField } from '../reads/fields.ts';
import type { Targets } from './targets.ts';

const DEFAULT_LATENCY_TARGET = 0.99;
const DEFAULT_WINDOW_DAYS = 30;

const nameField = z
  .string()
  .min(1)
  .max(256)
  // As a pattern it would reach JSON Schema, whose readers in Python do not know \p.
  .refine((name) => !/\p{Cc}/u.test(name), 'expected a name on one line');

const numberIn = (given: number | string): number => Number(String(given).replace(/%$/, ''));
const shareOf = (percentage: number): number => Number((percentage / 100).toFixed(10));

/** 99.9, 99.9% and 0.999 are the same. */
const shareField = z
  .union([z.number(), z.string()])
  .transform((given) =>
    numberIn(given) >= 1 || String(given).endsWith('%') ? shareOf(numberIn(given)) : numberIn(given),
  )
  .refine((share) => share >= 0.5 && share < 1, 'expected a percentage from 50 to below 100, such as 99.9');

/** Always a percentage, since 0.1 would make sense as a share too. */
const smallShareField = z
  .union([z.number(), z.string()])
  .transform((given) => shareOf(numberIn(given)))
  .refine((share) => share > 0 && share <= 0.5, 'expected a percentage above 0 and up to 50, such as 0.1');

const secondsField = z
  .string()
  .regex(/^(?=.*[1-9])\d{1,6}(\.\d{1,12})?m?s$/, 'expected a time with its unit, such as 250ms or 2.5s')
  .transform((text) => Number(text.replace(/ms$/, 'e-3').replace(/s$/, '')));

const metricField = z.string().regex(METRIC_NAME, 'expected the name of a metric');

const PAIR = /\s*([a-zA-Z_]\w*)=(?:"([^"]*)"|([^"~,][^",]*?))\s*(?:,|$)/gy;

const labelsField = z
  .string()
  .min(1)
  .max(1000)
  .refine((text) => text.replace(PAIR, '') === '', 'expected NAME=VALUE, with commas between several')
  .transform((text) =>
    Object.fromEntries([...text.matchAll(PAIR)].map(([, name = '', quoted, bare = '']) => [name, quoted ?? bare])),
  );

export const namingSchema = z.object({
  resource: nameField
    .optional()
    .describe('A Service, workload, Ingress or Route as KIND/NAME, or the name of a model.'),
  namespace: namespaceField.optional().describe("The object's namespace. Default: the context's."),
  model: nameField.optional().describe('A model, even if its name looks like KIND/NAME.'),
});
export type Naming = z.output<typeof namingSchema>;

export const changeSchema = namingSchema
  .extend({
    availability: shareField.optional().describe('The percentage of requests that must succeed, such as 99.9.'),
    errorRate: smallShareField.optional().describe('The percentage of requests that may fail, such as 0.1.'),
    latency: secondsField.optional().describe('A bound of the histogram of request times, such as 250ms.'),
    latencyTarget: shareField.optional().describe('The percentage of requests that must be that fast. Default: 99.'),
    windowDays: z.int().min(1).max(90).optional().describe('The days over which the budget is counted. Default: 30.'),
    metric: metricField
      .optional()
      .describe('The counter of requests, or for availability a gauge of 1 or 0. Default: a usual one.'),
    latencyMetric: metricField.optional().describe('The histogram of request times. Default: a usual one.'),
    labels: labelsField.optional().describe("What selects the object's series, such as job=shop,handler=/pay."),
    errorLabel: z
      .string()
      .regex(LABEL_NAME, 'expected the name of a label')
      .optional()
      .describe('The label that tells a failed request. Default: a usual one.'),
    errorPattern: nameField.optional().describe('A regular expression for its values that are failures. Default: 5xx.'),
    servedAs: nameField.optional().describe('The name under which a model is served, if that is another.'),
  })
  .refine(
    ({ availability, errorRate, latency }) => availability || errorRate || latency,
    'it needs availability, errorRate or latency',
  )
  .refine(
    ({ latency, latencyTarget, latencyMetric }) => latency || !(latencyTarget || latencyMetric),
    'latencyTarget and latencyMetric need latency',
  );
export type Change = z.output<typeof changeSchema>;

/** The earlier targets after a change. What it does not give stays as it was. */
export function changedTargets(earlier: Targets | undefined, change: Change): Targets {
  const target = change.latencyTarget ?? earlier?.latency?.target ?? DEFAULT_LATENCY_TARGET;
  return {
    ...earlier,
    availability: change.availability ?? earlier?.availability,
    errorRate: change.errorRate ?? earlier?.errorRate,
    latency: change.latency ? { seconds: change.latency, target } : earlier?.latency,
    windowDays: change.windowDays ?? earlier?.windowDays ?? DEFAULT_WINDOW_DAYS,
    servedAs: change.servedAs ?? earlier?.servedAs,
  };
}
