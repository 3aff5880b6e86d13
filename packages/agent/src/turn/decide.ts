import { ExaError } from '@exaops/core';
import type { Turn } from './turn.ts';

export interface Decision {
  /** The action's id, short or signed. */
  id: string;
  isYes: boolean;
}

/** Gives the gate a person's answer from within the conversation, and waits for the verdict of a yes. */
export async function decide(
  { executor, call, threadId, session }: Turn,
  awaiting: readonly string[],
  { id, isYes }: Decision,
): Promise<void> {
  if (!awaiting.includes(id.replace(/\..*/, ''))) {
    throw new ExaError({
      code: 'conflict',
      message: `Session ${session} is not waiting for an answer to ${id.replace(/\..*/, '')}.`,
      remedy: `See what became of it: ${call.command({ operation: 'actions_list', input: {} })}`,
    });
  }
  const { principal, tenant, origin, signal, report: onEvent } = call;
  await executor.run(
    { operation: isYes ? 'actions_approve' : 'actions_deny', input: { id } },
    { principal, tenant, origin, signal, onEvent, conversation: threadId },
  );
}
