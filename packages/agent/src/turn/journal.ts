import { clip, toExaError } from '@exaops/core';
import { z } from 'zod';
import { type Answer, answerSchema } from '../answer.ts';
import { troubleWith } from '../memory/create-memories.ts';
import type { Turn } from './turn.ts';

export const TITLE_CHARACTERS = 80;

export const pastTurnSchema = answerSchema.omit({ session: true, actions: true, action: true }).extend({
  position: z.int(),
  at: z.string(),
  /** Absent if the turn only went on after a proposal. */
  question: z.string().optional(),
  /** Absent if it ended in an error. */
  skill: z.string().optional(),
  /** The writes that it proposed or reported on. The ledger says how each stands. */
  actionIds: z.array(z.string()),
  /** Why it ended without an answer: `cancelled`, or a failure. `answer` is then what had been said. */
  error: z.object({ code: z.string(), message: z.string(), remedy: z.string() }).optional(),
  feedback: z.enum(['good', 'bad']).optional(),
});

export type PastTurn = z.output<typeof pastTurnSchema>;
export type JournalEntry = Omit<PastTurn, 'position' | 'feedback'>;

/** A thread is saved when its turn ends, and an erasure must find it before that, with memory off too. */
export async function beginThread({ memories, call, session }: Turn, question: string): Promise<void> {
  await (await memories?.journalOf(call))?.begin(session, clip(question, TITLE_CHARACTERS));
}

/** How a turn ended: with the fields that only an answer has, or with an error. */
type Ending = Pick<Answer, 'skill' | 'commands'> | { cause: unknown };

const CANCELLED = { code: 'cancelled', message: 'Stopped before the answer was whole.', remedy: 'Ask again.' };

/** What a turn has to show so far. */
export function soFar({ record, trail, tab, breaker, recording, hasDossier }: Turn) {
  const { texts, isEmpty, hasWrittenFix, memory, preferences } = record;
  const marks = { isEmpty, hasWrittenFix, isReplayed: recording && true, isWithoutDossier: !hasDossier || undefined };
  return {
    answer: texts.join('\n\n'),
    ...marks,
    ...trail.shown,
    offered: record.offered.length > 0 ? record.offered : undefined,
    memory,
    preferences,
    model: tab.spent,
    stopped: breaker.stop,
    hurried: breaker.stop ? undefined : breaker.hurry,
  };
}

/** Adds a turn to its thread's journal, and gives its position. A request that did nothing is left out. */
export async function keepTurn(turn: Turn, question: string | undefined, ending: Ending): Promise<number | undefined> {
  const { memories, call, session, record, executor, tab } = turn;
  if (!memories || !(question || record.hasDecided || tab.spent.calls > 0)) return undefined;
  const entry: JournalEntry = {
    at: new Date().toISOString(),
    question,
    ...soFar(turn),
    actionIds: [...record.actionIds],
    ...('cause' in ending
      ? { commands: [], error: call.signal.aborted ? CANCELLED : toExaError(ending.cause).toJSON() }
      : ending),
  };
  try {
    return await (await memories.journalOf(call)).append(session, executor.redactor.value(entry));
  } catch (error) {
    return void call.report({
      type: 'notice',
      message: troubleWith("This turn is not in the session's history.", error),
    });
  }
}
