import { ExaError } from '@exaops/core';
import { type Action, actionIdOf } from '@exaops/safety';
import type { Turn } from './turn.ts';

export interface Decision {
  /** The action's id, short or signed. */
  id: string;
  isYes: boolean;
}

/** Gives the gate a person's answer from within the conversation, and waits for the verdict of a yes. */
export async function decide(
  { executor, call, threadId, session, record }: Turn,
  awaiting: readonly string[],
  { id, isYes }: Decision,
): Promise<void> {
  const shortId = actionIdOf(id);
  if (!awaiting.includes(shortId)) {
    throw new ExaError({
      code: 'conflict',
      message: `Session ${session} is not waiting for an answer to ${shortId}.`,
      remedy: `See what became of it: ${call.command({ operation: 'actions_list', input: {} })}`,
    });
  }
  record.actionIds.add(shortId);
  const { principal, tenant, origin, signal, report: onEvent } = call;
  await executor.run(
    { operation: isYes ? 'actions_approve' : 'actions_deny', input: { id } },
    { principal, tenant, origin, signal, onEvent, conversation: threadId },
  );
  record.hasDecided = true;
}

/** The turn's actions as the ledger has them, with no look at the target, which a cancelled call cannot take. */
export async function lastKnown({ executor, call, record }: Turn): Promise<Action[]> {
  return (await (await executor.gate()).list(call, { limit: 1000 })).filter(({ id }) => record.actionIds.has(id));
}
