import { createHash, randomBytes } from 'node:crypto';
import type { Action, Caller, Preview } from './action.ts';
import { approvalIdOf, approversOf } from './authority.ts';
import { brakeOn, haltOn } from './brakes.ts';
import type { ActionDefinition, Draft } from './contract.ts';
import { GateError } from './gate-error.ts';
import { asJson, requireJson, sameJson } from './json.ts';
import type { LedgerRecord, Sealed } from './ledger.ts';
import { planUndo, planWrite, previewOf, withoutDocuments } from './plan.ts';
import { distrustOf, type PolicyRequest, type Refusal, refusalOf } from './policy.ts';
import { catchUp } from './settle.ts';
import { loadFor } from './view.ts';
import {
  announce,
  auditEntry,
  refused,
  requireDefinition,
  requireTarget,
  timestamp,
  type Workings,
} from './workings.ts';

export interface ProposeOptions {
  /** Repeating a proposal with the same key gives the same action, whatever has become of it. */
  key?: string | undefined;
  /** How long this one can be approved, in place of the gate's `approvalMs`. */
  approvalMs?: number | undefined;
}

export interface Rehearsal {
  preview: Preview;
  /** Why it would be refused whoever said yes. */
  refusal?: Refusal | undefined;
  /** Why it would not run without a person. */
  distrust?: Refusal | undefined;
}

interface Proposal extends ProposeOptions {
  definition: ActionDefinition;
  input: unknown;
  undoOf?: string;
  plan(): Promise<Draft<unknown>>;
}

/** A key belongs to one principal, in one conversation, on one target. */
export function storedKey(key: string, { principal, conversation, target }: Caller): string {
  return createHash('sha256')
    .update(JSON.stringify([principal, conversation, target.id, key]))
    .digest('hex');
}

/** What the policy can know of a write that has no plan yet. */
export function requestOf(
  definition: Pick<ActionDefinition, 'name' | 'tier' | 'traits'>,
  input: unknown,
  caller: Caller,
): PolicyRequest {
  const { name, tier = 'B', traits = [] } = definition;
  return { name, tier, traits, input, stage: 'before_plan', origin: caller.origin, caller };
}

export async function propose(
  workings: Workings,
  name: string,
  given: unknown,
  caller: Caller,
  { key, approvalMs }: ProposeOptions,
): Promise<Action> {
  const definition = requireDefinition(workings, name);
  // The caller keeps its object, and could change it between the preview and the seal.
  const input = asJson(requireJson(given, `The input of ${name}`));
  return record(workings, caller, {
    key,
    approvalMs,
    definition,
    input,
    plan: () => planWrite(definition, input, caller),
  });
}

/** Unlike a proposal it plans even what the policy refuses, so that a person can see what more trust would allow. */
export async function rehearse(
  workings: Workings,
  name: string,
  input: unknown,
  caller: Caller,
  category: string,
): Promise<Rehearsal> {
  const { policy, ledger, redactor } = workings;
  const definition = requireDefinition(workings, name);
  const planned = await planWrite(definition, input, caller);
  const { action, request } = describe(workings, caller, { definition, input }, planned);
  const refusal = (await refusalOf(policy, request)) ?? (await brakeOn(workings, ledger, action));
  const distrust =
    refusal ??
    distrustOf(policy, request, category) ??
    (await refusalOf(policy, { ...request, stage: 'unattended' })) ??
    (await brakeOn(workings, ledger, { ...action, unattended: true }, category));
  return { preview: action.preview, ...redactor.value({ refusal, distrust }) };
}

export async function proposeUndo(
  workings: Workings,
  id: string,
  caller: Caller,
  { key, approvalMs }: ProposeOptions,
): Promise<Action> {
  const { action } = await catchUp(workings, await loadFor(workings, id, caller));
  requireTarget(workings, action, caller);
  if (!action.preview.undoable && !workings.definitionOf(action.name))
    throw new GateError(
      'not_undoable',
      `Action ${id} cannot be undone: ${action.name} is not one of the gate's actions.`,
      'Make a new change instead. To be undone, a write must be in `actions` when it runs.',
    );
  const definition = requireDefinition(workings, action.name);
  const { input, change } = await workings.ledger.unseal(action);
  const plan = (): Promise<Draft<unknown>> => planUndo(definition, action, change, caller);
  return record(workings, caller, { key, approvalMs, definition, input, undoOf: id, plan });
}

async function record(workings: Workings, caller: Caller, proposal: Proposal): Promise<Action> {
  const { ledger } = workings;
  const key = proposal.key ? storedKey(proposal.key, caller) : undefined;
  const earlier = key && (await ledger.find(caller.tenant, { key }));
  if (earlier) return repeated(workings, earlier, proposal);

  const { action: drafted, sealed, refusal: byPolicy } = await draft(workings, caller, proposal);
  const refusal = byPolicy ?? (await brakeOn(workings, ledger, drafted));
  const twin = !key && !refusal && (await waitingTwin(workings, drafted, sealed));
  if (twin) return twin;

  const action: Action = refusal
    ? {
        ...drafted,
        ...workings.redactor.value(refused(refusal)),
        status: 'blocked',
        preview: { ...drafted.preview, undoable: false },
      }
    : { ...drafted, approvalId: approvalIdOf(drafted, sealed) };
  const rival = await ledger.transact(async (writer) => {
    const stored = key && (await writer.find(caller.tenant, { key }));
    if (stored) return stored;
    await writer.insert({ action }, sealed, key);
    await writer.append(auditEntry(workings, action, caller.principal, refusal ? 'blocked' : 'proposed'));
    return undefined;
  });
  if (rival) return repeated(workings, rival, proposal);
  await announce(workings, action, caller);
  return action;
}

/** Asks the policy, plans, and asks again. A write that is refused at first is recorded without a look at its target. */
async function draft(
  workings: Workings,
  caller: Caller,
  proposal: Proposal,
): Promise<{ action: Action; sealed: Sealed; refusal: Refusal | undefined }> {
  const { policy, ledger } = workings;
  const early =
    (await refusalOf(policy, requestOf(proposal.definition, proposal.input, caller))) ??
    (await haltOn(workings, ledger, caller));
  const planned: Draft<unknown> = early ? { change: null, preview: { diff: [] } } : await proposal.plan();
  const { action, sealed, request } = describe(workings, caller, proposal, planned);
  return { action, sealed, refusal: early ?? (await refusalOf(policy, request)) };
}

/** A plan as it is shown, as it is sealed, and as the policy sees it. */
function describe(
  workings: Workings,
  caller: Caller,
  { definition, input, undoOf, approvalMs = workings.approvalMs }: Omit<Proposal, 'plan'>,
  planned: Draft<unknown>,
): { action: Action; sealed: Sealed; request: PolicyRequest } {
  const { policy, redactor } = workings;
  const request = requestOf(definition, input, caller);
  const { name, tier } = request;
  const { change, state, scopes } = planned;
  const traits = [...new Set([...request.traits, ...(planned.traits ?? [])])];
  const sealed = asJson({ input, change, state, scopes, traits, signingKey: randomBytes(32).toString('hex') });

  const given = withoutDocuments(definition, sealed.input);
  const shown = redactor.value({ input: given, preview: planned.preview });
  // An undo keeps the input of the write that it reverses, which is the opposite of what it does.
  const subject = undoOf
    ? redactor.value([given, withoutDocuments(definition, sealed.change ?? undefined)])[1]
    : shown.input;
  const canUndo = !undoOf && workings.isListed(definition) && Boolean(definition.planUndo && definition.observe);
  const action: Action = {
    id: workings.newId(),
    name,
    tier,
    status: 'pending',
    tenant: caller.tenant,
    target: planned.target ?? caller.target,
    conversation: caller.conversation,
    input: shown.input,
    preview: previewOf(undoOf ? `Undo ${name}` : name, subject, shown.preview, canUndo),
    proposedBy: caller.principal,
    origin: caller.origin,
    via: caller.via,
    proposedAt: timestamp(workings),
    expiresAt: timestamp(workings, approvalMs),
    approvers: policy.twoPerson ? approversOf(policy, caller) : undefined,
    undoOf,
  };
  return { action, sealed, request: { ...request, traits, scopes, stage: 'proposal' } };
}

async function repeated(workings: Workings, earlier: LedgerRecord, proposal: Proposal): Promise<Action> {
  const { id, name, undoOf } = earlier.action;
  const { input } = await workings.ledger.unseal(earlier.action);
  if (name === proposal.definition.name && undoOf === proposal.undoOf && sameJson(input, proposal.input))
    return (await catchUp(workings, earlier)).action;
  throw new GateError('key_reused', `That idempotency key belongs to another change, ${id}.`, 'Use a new key.');
}

/** The same person's proposal of the very same change, if it still waits: asking twice should not make two to answer. */
async function waitingTwin(workings: Workings, action: Action, sealed: Sealed): Promise<Action | undefined> {
  const likeness = (one: Action): unknown[] => [
    [one.name, one.undoOf, one.preview],
    [one.proposedBy, one.conversation, one.origin === 'model', one.approvers],
  ];
  const waiting = await workings.ledger.list(action.tenant, { statuses: ['pending'], targetId: action.target.id });
  for (const { action: other } of waiting) {
    const isFresh = other.expiresAt > timestamp(workings, workings.approvalMs / 2);
    const exact = isFresh && sameJson(likeness(other), likeness(action)) && (await workings.ledger.unseal(other));
    if (exact && sameJson([exact.change, exact.state], [sealed.change, sealed.state])) return other;
  }
  return undefined;
}
