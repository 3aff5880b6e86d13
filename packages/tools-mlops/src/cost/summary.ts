import { type Call, ExaError, groupBy } from '@exaops/core';
import { allowingCache } from '@exaops/tools-k8s/internal';
import { durationField, secondsOf } from '@exaops/tools-metrics';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { type Gaps, gapsSchema } from '../partial.ts';
import { folded, noSuchModel } from '../registry/models.ts';
import { measure } from './measure.ts';
import { belongsTo, estimateNote, SCOPES, type Scope, totalsOf, totalsSchema, type Usage } from './usage.ts';

export const sinceField = durationField
  .refine((text) => secondsOf(text) <= 3650 * 86_400, 'expected ten years at most')
  .default('30d')
  .describe('How far back to count.');

export const summarySchema = z.object({
  since: z.string(),
  by: z.enum(SCOPES),
  /** The formula and its rates. */
  estimate: z.string(),
  sources: z.array(z.string()),
  total: totalsSchema,
  /** Dearest first. The one with no name is all that belongs to none. */
  rows: z.array(totalsSchema.extend({ name: z.string().optional() })),
  totalRows: z.int(),
  gaps: gapsSchema,
});
export type CostSummary = z.infer<typeof summarySchema>;

interface Question {
  since: string;
  by: Scope;
  model?: string | undefined;
}

/** A model that nothing is known of is an error, since a cost of 0 would be a claim. */
export async function usageFor(
  mlops: Mlops,
  { since, by, model }: Question,
  signal: AbortSignal,
): Promise<{ usages: Usage[]; gaps: Gaps }> {
  const measured = await measure(mlops, mlops.now() - 1000 * secondsOf(since), allowingCache(signal));
  const gaps = [...new Set([...measured.gapsBy(by), ...(model ? measured.gapsBy('model') : [])])];
  const usages = model ? measured.usages.filter(belongsTo('model', model)) : measured.usages;
  if (!model || usages.length > 0) return { usages, gaps };
  const names = [...new Set(measured.usages.flatMap((each) => each.model ?? []))];
  const { message, remedy } = noSuchModel(model, names, `what ran in the last ${since}`);
  const advice = `${names.length > 0 ? remedy : ''} A pod's model is its label exaops/model.`.trim();
  throw new ExaError({
    code: 'not_found',
    message: [message, ...gaps.map(({ reason }) => reason)].join(' '),
    remedy: advice,
  });
}

/** By default, the last 30 days by model. Rejects with `not_configured` unless `canMeasure`. */
export async function costSummary(
  mlops: Mlops,
  { signal }: Pick<Call, 'signal'>,
  options: Partial<Question> & { limit?: number; of?: 'cost' | 'carbon' } = {},
): Promise<CostSummary> {
  const { since = '30d', by = 'model', model, limit = 20, of = 'cost' } = options;
  const { usages, gaps } = await usageFor(mlops, { since, by, model }, signal);
  const key = of === 'cost' ? 'usd' : 'co2eGrams';
  const rows = [...groupBy(usages, (usage) => folded(usage[by] ?? '')).values()]
    .map((group) => ({ name: group[0]?.[by], ...totalsOf(group, mlops.settings) }))
    .sort((a, b) => b[key] - a[key]);
  return {
    ...{ since, by, gaps, rows: rows.slice(0, limit), totalRows: rows.length },
    estimate: estimateNote(mlops.settings, of),
    sources: [...new Set(usages.map(({ source }) => source))].sort(),
    total: totalsOf(usages, mlops.settings),
  };
}
