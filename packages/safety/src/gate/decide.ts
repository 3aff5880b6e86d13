import type { Action, Caller } from './action.ts';
import {
  actionIdOf,
  requireConversation,
  requirePerson,
  requireSecondPerson,
  requireSignature,
  requireStanding,
} from './authority.ts';
import { brakeOn } from './brakes.ts';
import { GateError } from './gate-error.ts';
import type { LedgerReader, Sealed } from './ledger.ts';
import { perform } from './perform.ts';
import { distrustOf, type PolicyRequest, refusalOf } from './policy.ts';
import { requestOf } from './propose.ts';
import { catchUp, lapseOf } from './settle.ts';
import { trustRefusal } from './trust.ts';
import { loadFor } from './view.ts';
import { move, refused, requireDefinition, requireTarget, type Step, timestamp, type Workings } from './workings.ts';

interface Pending {
  action: Action;
  sealed: Sealed;
}

export async function deny(workings: Workings, id: string, caller: Caller, reason?: string): Promise<Action> {
  const { action } = await answerable(workings, id, caller);
  return decide(workings, action, caller, async () => ({ set: { status: 'denied', detail: reason } }));
}

export async function approve(workings: Workings, id: string, caller: Caller): Promise<Action> {
  const pending = await answerable(workings, id, caller);
  requireSecondPerson(workings.policy, pending.action, caller);
  return admit(workings, pending, caller);
}

export async function approveUnattended(
  workings: Workings,
  id: string,
  caller: Caller,
  category: string,
): Promise<Action> {
  const pending = await answerable(workings, id, caller);
  if (pending.action.proposedBy !== caller.principal)
    throw new GateError('forbidden', `Only its proposer can run ${id} unattended.`, 'Have a person approve it.');
  const { policy, ledger } = workings;
  const distrust =
    distrustOf(policy, sealedRequest(workings, pending, caller), category) ??
    (await trustRefusal(policy, ledger, caller.tenant, category));
  if (distrust) return { ...pending.action, ...refused(distrust) };
  // From plain JavaScript the category may be missing, and that must not pass for a person's yes.
  return admit(workings, pending, caller, String(category));
}

/** Loads an action that this caller may answer. One that it may not is left as it was. */
async function answerable(workings: Workings, id: string, caller: Caller): Promise<Pending> {
  requirePerson(caller, 'answer a proposal');
  const { action } = await catchUp(workings, await loadFor(workings, actionIdOf(id), caller));
  if (action.status !== 'pending') throw notPending(action);
  const sealed = await workings.ledger.unseal(action);
  requireSignature(id, action, sealed);
  requireConversation(id, action, caller);
  requireStanding(workings.policy, action, caller);
  return { action, sealed };
}

/** The policy judges what was sealed at the proposal, and nothing that the answer brings. */
function sealedRequest(workings: Workings, { action, sealed }: Pending, caller: Caller): PolicyRequest {
  const request = requestOf(requireDefinition(workings, action.name), sealed.input, caller);
  const traits = [...new Set([...request.traits, ...sealed.traits])];
  return { ...request, traits, scopes: sealed.scopes, actionId: action.id, origin: action.origin, stage: 'approval' };
}

/** Asks the policy, claims the action, and makes the write. With a `category`, no person has said yes. */
async function admit(
  workings: Workings,
  { action, sealed }: Pending,
  caller: Caller,
  category?: string,
): Promise<Action> {
  const how = category === undefined ? {} : { unattended: true, detail: `Unattended, for ${category}.` };
  requireTarget(workings, action, caller);
  const definition = requireDefinition(workings, action.name);
  const request = sealedRequest(workings, { action, sealed }, caller);
  const byPolicy = await refusalOf(workings.policy, how.unattended ? { ...request, stage: 'unattended' } : request);
  const decided = await decide(workings, action, caller, async (ledger) => {
    const refusal = byPolicy ?? (await brakeOn(workings, ledger, { ...action, ...how }, category));
    return refusal
      ? { set: { status: 'blocked', ...refused(refusal) } }
      : { set: { status: 'running', ...how }, event: 'approved', forMs: workings.leaseMs };
  });
  return decided.status === 'running' ? perform(workings, definition, decided, sealed, caller, category) : decided;
}

/** The atomic claim: of all who answer a pending action in time, one succeeds. */
async function decide(
  workings: Workings,
  pending: Action,
  { principal }: Caller,
  answer: (ledger: LedgerReader) => Promise<Step>,
): Promise<Action> {
  const { action, moved } = await move(workings, pending, ['pending'], async (record, ledger) => {
    const lapse = lapseOf(workings, record);
    if (lapse) return lapse;
    const step = await answer(ledger);
    return { ...step, actor: principal, set: { ...step.set, decidedBy: principal, decidedAt: timestamp(workings) } };
  });
  if (moved && action.status !== 'expired') return action;
  throw notPending(action);
}

function notPending({ id, status, decidedBy, detail }: Action): GateError {
  const reason = status === 'denied' && detail ? ` ${detail}` : '';
  return new GateError(
    'not_pending',
    `Action ${id} is no longer pending: it is ${status}${decidedBy ? `, and ${decidedBy} answered it` : ''}.${reason}`,
    'If the change is still wanted, propose it again.',
  );
}
