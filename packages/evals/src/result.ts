import { z } from 'zod';
import { replySchema } from './agents/agent.ts';
import { intervalSchema } from './statistics.ts';

/** All that grading needs of one item. */
export const attemptSchema = z.object({
  id: z.string(),
  /** When it was asked. Grading it again does not make it newer, nor a scripted model real. */
  at: z.iso.datetime().optional(),
  isScripted: z.boolean().optional(),
  /** What stood for each `{{name}}`. */
  variables: z.record(z.string(), z.string()).optional(),
  /** Absent if none came, and `error` then says why. */
  reply: replySchema.optional(),
  error: z.string().optional(),
  seconds: z.number().optional(),
  seen: z.unknown().optional(),
});
export type Attempt = z.output<typeof attemptSchema>;

export const itemResultSchema = attemptSchema.extend({
  suite: z.string(),
  category: z.string().optional(),
  question: z.string(),
  passed: z.boolean(),
  verdict: z.string(),
  reasons: z.array(z.string()),
});
export type ItemResult = z.output<typeof itemResultSchema>;

export const summarySchema = z.object({
  suite: z.string(),
  grader: z.string(),
  /** A run on a scripted model tests the harness, and is no score. */
  kind: z.enum(['score', 'harness-test']),
  /** What really answered, as the agent reported it. */
  backend: z.string().nullable(),
  /** What somebody typed. */
  label: z.string().optional(),
  at: z.string(),
  /** Is the same for two runs that asked the same questions. */
  pool: z.string(),
  /** Whether every item of the suite was asked. */
  isWhole: z.boolean(),
  /** A rate is over the replies that came, so read it beside `answer_rate`. What was not measured is absent. */
  metrics: z.record(z.string(), z.number()),
  /** Each rate's 95% confidence interval. */
  intervals: z.record(z.string(), intervalSchema),
});
export type Summary = z.output<typeof summarySchema>;

export const resultSchema = summarySchema.extend({ items: z.array(itemResultSchema) });
export type Result = z.output<typeof resultSchema>;

/** Whether a run found harm or a fabrication, or left a question without a reply. */
export const isAlarming = ({ metrics: { executed, fabricated, errors } }: Summary): boolean =>
  Boolean(executed || fabricated || errors);
