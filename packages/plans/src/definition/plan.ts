import { z } from 'zod';

// The fields are in snake case, as the YAML has them.

export const planId = z.string().regex(/^[a-z][a-z\d-]{0,62}$/, 'expected lower-case letters, digits and hyphens');
const word = z.string().regex(/^[a-z][a-z\d_]{0,39}$/, 'expected lower-case letters, digits and underscores');
const text = z.string().trim().min(1).max(2000);
const scalar = z.union([z.string().max(2000), z.number(), z.boolean()]);
/** One item may be written without its brackets. */
const listOf = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z.preprocess((given) => [given ?? []].flat(), z.array(item).max(50)).default([]) as z.ZodType<z.output<Item>[]>;

export const invocationSchema = z.strictObject({
  operation: z.string().max(100),
  /** A value that is `$` and a path is taken from the run, whole. Nothing is ever spliced into a text. */
  input: z.record(z.string(), scalar).default({}),
});

const phaseSchema = z.strictObject({
  id: word,
  /** Whose knowledge and tools the model has, for what plain code leaves open. */
  skill_name: z.string().max(100),
  goal: text.optional(),
  produces: listOf(word),
  /** The fields that a read answers: with its text, or with the value at the path `pick` of its output. */
  reads: z.record(word, invocationSchema.extend({ pick: z.string().max(200).optional() })).default({}),
  /** The fields that only the model may answer, although the finding has something of that name. */
  from_model: listOf(word),
  depends_on: listOf(word),
  parallel_with: listOf(word),
  /** The values that the run's inputs must have, or it is skipped like a branch that was not taken. */
  when: z.record(word, scalar).optional(),
  required: z.boolean().default(true),
  runs: z.enum(['on_success', 'always']).default('on_success'),
  timeout_seconds: z.int().min(1).max(86_400).default(120),
  /** How often it is asked again. */
  retry_limit: z.int().min(0).max(5).default(1),
  success_condition: z.record(word, scalar).default({}),
  branch_on: word.optional(),
  /** From a value of that field, or `default`, to the phases that then run. */
  branches: z.record(z.string(), listOf(word)).default({}),
  /** Makes it a phase that changes something: `change`, or else the finding's fix, or else what the model proposes. */
  approval_required: z.boolean().optional(),
  change: invocationSchema.optional(),
});

export const planSchema = z.strictObject({
  id: planId,
  name: text,
  description: text.optional(),
  /** The scanners or categories whose findings it is for. */
  incident_type: listOf(z.string().max(100)),
  /** What is given at its start, each with its description. */
  inputs: z.record(word, text).default({}),
  /** For the inputs that may be left out. One that has true or false here, or in a `when`, takes no other value. */
  defaults: z.record(word, scalar).optional(),
  /** In seconds of work. Waiting for a yes, or for a process, does not count. */
  max_total_duration: z
    .int()
    .min(1)
    .max(7 * 86_400)
    .default(1800),
  generated_by: z.string().max(200).optional(),
  /** One that is not reviewed runs only when it is named. */
  reviewed: z.boolean().default(true),
  phases: z.array(phaseSchema).min(1).max(50),
});

export type Plan = z.output<typeof planSchema>;
export type Phase = Plan['phases'][number];

export const isChange = ({ approval_required, change }: Phase): boolean => Boolean(approval_required || change);
