import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Action, Caller } from './action.ts';
import { GateError } from './gate-error.ts';
import type { Sealed } from './ledger.ts';
import { isAdmin, type Policy, refusal } from './policy.ts';

// Who may answer an action, and from where.

/** What a yes is given to, beside the sealed values. None of it changes after the proposal. */
export function bindingOf(action: Action): unknown[] {
  const { id, name, tier, tenant, target, conversation, proposedBy, origin, approvers, expiresAt, undoOf } = action;
  return [
    id,
    name,
    tier,
    tenant,
    target,
    conversation,
    proposedBy,
    origin,
    approvers,
    expiresAt,
    undoOf,
    action.preview,
  ];
}

export function approvalIdOf(action: Action, { signingKey, ...exact }: Sealed): string {
  const signature = createHmac('sha256', signingKey).update(JSON.stringify([bindingOf(action), exact]));
  return `${action.id}.${signature.digest('hex').slice(0, 32)}`;
}

/** The action id in either kind of id. */
export function actionIdOf(id: string): string {
  return id.split('.', 1)[0] as string;
}

export function requireSignature(id: string, action: Action, sealed: Sealed): void {
  if (id === action.id) return;
  const [given, expected] = [Buffer.from(id), Buffer.from(approvalIdOf(action, sealed))];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new GateError('bad_signature', `That approval id was not issued for ${action.id}.`, 'Send it back unchanged.');
}

export function requirePerson({ origin }: Caller, verb: string): void {
  if (origin === 'model') throw new GateError('forbidden', `A model cannot ${verb}.`, 'Ask the user to.');
}

/** The short id also serves outside any conversation, as on a command line. A signed one never leaves its own. */
export function requireConversation(id: string, action: Action, { conversation }: Caller): void {
  if (conversation === action.conversation || (conversation === undefined && id === action.id)) return;
  throw new GateError(
    'wrong_conversation',
    `Action ${action.id} was not proposed in this conversation.`,
    'Answer it where it was proposed, or by its short id outside any conversation.',
  );
}

export function requireStanding(policy: Policy, { id, proposedBy }: Action, caller: Caller): void {
  if (caller.principal === proposedBy || isAdmin(policy, caller)) return;
  throw new GateError('forbidden', `Action ${id} is not yours to answer.`, `Ask ${proposedBy} or an admin.`);
}

export function approversOf({ admins = [], tenantOf }: Policy, { principal, tenant }: Caller): string[] {
  return [...new Set(admins)].filter((admin) => admin !== principal && (tenantOf?.(admin) ?? tenant) === tenant);
}

/** The rule holds if it did at the proposal, so a process that lacks it is no way round. */
export function requireSecondPerson(policy: Policy, action: Action, caller: Caller): void {
  if (caller.principal !== action.proposedBy || !(policy.twoPerson || action.approvers)) return;
  const { reason, remedy } = refusal(policy, 'two-person', `You proposed ${action.id}, so you cannot approve it.`);
  const others = approversOf(policy, caller);
  const way = others.length > 0 ? `Ask ${others.join(' or ')}.` : remedy;
  throw new GateError('needs_second_person', reason, `${way} (rule: two-person)`);
}
