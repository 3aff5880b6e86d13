import { ExaError, plainStyle, presentStanding } from '@exaops/core';
import type { Actor, Settings } from '@exaops/runtime';
import type { CompletionRequest } from './completion-request.ts';
import { pendingIn } from './pending.ts';

/** kube-q puts its chosen context and namespace before a message. */
const WORD = /^(?:\[context: [^\]]*\] )*(approve|deny)$/i;

/**
 * kube-q's /approve and /deny send just that word. The sender of a word may as well be another model,
 * so it counts only from a principal that the operator has listed.
 */
export async function withDecisionByWord(
  { question, ...rest }: CompletionRequest['input'],
  actor: Actor,
  { EXA_APPROVE_BY_WORD: listed }: Settings,
): Promise<object> {
  const word = WORD.exec(question ?? '')?.[1]?.toLowerCase();
  const [action, another] = word ? await pendingIn(rest.session, actor) : [];
  if (!word || !action) return { ...rest, question };
  if (listed.includes(actor.principal) && !another) return { ...rest, [word]: action.id };
  const standing = presentStanding(action, plainStyle(actor.executor.command));
  throw new ExaError({
    code: 'conflict',
    message: `A word cannot answer ${another ? 'one of several proposals' : 'a proposal'}. ${standing}\n`,
    remedy: `Run that, or send the field \`action\`${another ? '' : `, or add ${actor.principal} to EXA_APPROVE_BY_WORD`}.`,
  });
}
