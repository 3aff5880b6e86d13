import { actionSchema, count, presentAction, presentStanding, type Style } from '@exaops/core';
import { z } from 'zod';
import { inDollars } from './cost.ts';
import { presentPreference, rememberedSchema, searchSchema } from './memory/operations/common.ts';
import { trailSchema } from './turn/trail.ts';
import { stopSchema } from './usage/stop.ts';

export const answerSchema = z.object({
  session: z.string(),
  /** Its place among the session's turns, counted from 1. */
  position: z.int().optional(),
  skill: z.string(),
  answer: z.string(),
  /** True if the model said nothing, so that `answer` only says so. */
  isEmpty: z.boolean().optional(),
  /** True if the model is a script, which a test has set up. */
  isScripted: z.boolean().optional(),
  /** True if a recording stood in for the tools. */
  isReplayed: z.boolean().optional(),
  /** True if the model had to gather all its evidence itself. */
  isWithoutDossier: z.boolean().optional(),
  /** True if the model wrote out a fix's call in its text, and Exa proposed that fix. */
  hasWrittenFix: z.boolean().optional(),
  ...trailSchema.shape,
  /** The commands that ran, then those that could run next. */
  commands: z.array(z.string()),
  /** Those of them that the model itself offered. */
  offered: z.array(z.string()).optional(),
  /** Every write that this turn proposed or reported on. */
  actions: z.array(actionSchema),
  /** The first of them that awaits approval. */
  action: actionSchema.optional(),
  /** Absent if memory is off, or failed. */
  memory: searchSchema
    .partial()
    .extend({
      /** The ids of the memories that the model started with. */
      recalled: z.array(z.string()),
      /** How many preferences there was no room for. */
      omitted: z.int().optional(),
      /** The id by which this answer takes feedback. */
      turn: z.string().optional(),
    })
    .optional(),
  /** Each preference that the model asked to keep, and what became of it. */
  preferences: z.array(rememberedSchema),
  model: z.object({
    backend: z.string(),
    name: z.string(),
    calls: z.int(),
    inputTokens: z.number(),
    outputTokens: z.number(),
    cachedInputTokens: z.number(),
    /** An estimate. */
    dollars: z.number(),
    /** If not, `dollars` is what the dearest model would have cost. */
    isPriceKnown: z.boolean(),
  }),
  /** Present if a limit ended the turn. `answer` then says so too, with what was known. */
  stopped: stopSchema.optional(),
  /** Present if a limit made the model conclude with what it had. `answer` then says so, after the model's words. */
  hurried: stopSchema.optional(),
});

export type Answer = z.infer<typeof answerSchema>;

/** What a turn has used, in one line. */
export function describeSpending({
  name,
  calls,
  inputTokens,
  outputTokens,
  dollars,
  isPriceKnown,
}: Answer['model']): string {
  const price = isPriceKnown ? `about ${inDollars(dollars)}` : `at most ${inDollars(dollars)} (set EXA_MODEL_PRICE)`;
  const tokens = `${count(inputTokens, 'token')} in and ${outputTokens.toLocaleString('en')} out`;
  return `${name}: ${count(calls, 'call')}, ${tokens}${dollars > 0 ? `, ${price}` : ''}.`;
}

export function presentView({ id, title, version }: Answer['views'][number], style: Style): string {
  const show = style.command({ operation: 'views_show', input: { view: id } });
  return `${style.strong(title)} is a dashboard, at version ${version}. To see it: ${style.code(show)}`;
}

export function presentAnswer(
  { session, answer, commands, actions, memory, preferences, views, model }: Answer,
  style: Style,
): string {
  const pending = actions.filter(({ status }) => status === 'pending');
  const followUp = style.command({ operation: 'ask', input: { session } });
  return [
    answer,
    ...preferences.map((preference) => presentPreference(preference, style)),
    ...views.map((view) => presentView(view, style)),
    // The ledger has the last word, whatever the model has claimed.
    ...actions.map((action) =>
      action.status === 'pending'
        ? presentAction(action, style)
        : `${style.strong(action.preview.summary)}\n${presentStanding(action, style)}`,
    ),
    [
      ...(memory?.recalled.length
        ? [style.dim(`From memory, by ${memory.mode} recall: ${count(memory.recalled.length, 'record')}.`)]
        : []),
      ...(memory?.omitted
        ? [
            style.warn(
              `The model had no room for ${count(memory.omitted, 'preference')}. See them all: ${style.command({ operation: 'memory_list', input: { kind: 'preference', limit: 1000 } })}`,
            ),
          ]
        : []),
      ...(model.calls > 0 ? [style.dim(describeSpending(model))] : []),
      style.dim(`Session ${session}. ${pending.length > 0 ? 'Once it is answered' : 'To follow up'}: ${followUp}`) +
        (pending.length > 0 ? '' : style.dim(' "…"')),
      ...(commands.length > 0 ? [style.strong('Commands'), ...commands.map((line) => `  ${style.code(line)}`)] : []),
    ].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
