import { count, degradedSchema, joinDegraded } from '@exaops/core';
import { z } from 'zod';
import { type Gap, gapSchema } from '../spec/data.ts';

const some = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const maybe = <Value extends z.ZodType>(value: Value) => value.optional().catch(undefined);

/** Each way in which a read says that it did not see everything. */
const admissionsSchema = z.object({
  degraded: some(degradedSchema),
  gaps: some(gapSchema),
  warnings: some(z.string()),
  onlyNamespace: maybe(z.string()),
  hasRules: maybe(z.boolean()),
  monitor: maybe(z.object({ isRunning: z.boolean(), blindScanners: z.number() })),
  results: some(
    z.object({
      context: z.string(),
      output: z.unknown().optional(),
      error: maybe(z.object({ message: z.string(), remedy: z.string() })),
    }),
  ),
});

/** The lists of an output that hold no rows. */
export const ADMISSIONS = ['degraded', 'gaps', 'warnings'];

export function gapsIn(output: unknown): Gap[] {
  const admitted = admissionsSchema.safeParse(output).data;
  if (!admitted) return [];
  const { degraded, gaps, warnings, onlyNamespace, hasRules, monitor, results } = admitted;
  const all: Array<Gap | false | '' | undefined> = [
    ...joinDegraded(degraded).map(({ reason, remedy }) => ({ reason, remedy })),
    ...gaps,
    ...warnings.map((reason) => ({ reason })),
    onlyNamespace && { reason: `Only namespace ${onlyNamespace} was read, since you may not read them all.` },
    hasRules === false && { reason: 'Prometheus has no alerting rules, so no alert can fire.' },
    monitor?.isRunning === false && {
      reason: 'The monitor is not running, so this may be out of date.',
      remedy: 'Run `exa server`.',
    },
    monitor &&
      monitor.blindScanners > 0 && { reason: `${count(monitor.blindScanners, 'scanner')} cannot see everything.` },
    ...results.flatMap(({ context, output: own, error }) =>
      (error ? [{ reason: error.message, remedy: error.remedy }] : gapsIn(own)).map((gap) => ({
        ...gap,
        reason: `${context}: ${gap.reason}`,
      })),
    ),
  ];
  return [...new Map(all.flatMap((gap) => (gap ? [[gap.reason, gap] as const] : []))).values()];
}
