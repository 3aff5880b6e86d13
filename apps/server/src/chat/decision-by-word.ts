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
): Promise<{ input: object; opening?: string }> {
  const word = WORD.exec(question ?? '')?.[1]?.toLowerCase();
  const [action, another] = word ? await pendingIn(rest.session, actor) : [];
  if (!word || !action) return { input: { ...rest, question } };
  if (listed.includes(actor.principal) && !another) return { input: { ...rest, [word]: action.id } };
  const opening = another
    ? 'A word cannot answer one of several proposals. Run the command of each.'
    : 'A word cannot answer a proposal. Run its command, or ask an admin to list you in `EXA_APPROVE_BY_WORD`.';
  // With no question, a session shows its proposals again, and no model is called.
  return { input: rest, opening };
}
