import type { Redactor } from '../redact/create-redactor.ts';
import type { Action, ActionStatus, Caller } from './action.ts';
import type { ActionDefinition } from './contract.ts';
import { GateError } from './gate-error.ts';
import type { Ledger, LedgerReader, LedgerRecord, LedgerWriter, NewAuditEntry } from './ledger.ts';
import type { Policy, Refusal } from './policy.ts';

/** What the steps of the gate share. */
export interface Workings {
  definitionOf(name: string): ActionDefinition | undefined;
  /** Whether the gate will still have this definition after the call, as an undo needs. */
  isListed(definition: ActionDefinition): boolean;
  ledger: Ledger;
  policy: Policy;
  redactor: Redactor;
  approvalMs: number;
  graceMs: number;
  leaseMs: number;
  now(): number;
  newId(): string;
  onStatus(action: Action, proposer?: Caller): unknown;
}

/** The actor of what follows from time or from evidence, and from nobody's decision. */
export const GATE = 'gate';

export interface Step {
  set: Partial<Action>;
  /** How long the action may stay as this step leaves it. */
  forMs?: number;
  /** Who took the step. Without an actor it is not audited. */
  actor?: string;
  /** Default: the new status. */
  event?: string;
}

type Choice = (record: LedgerRecord, ledger: LedgerReader) => Step | undefined | Promise<Step | undefined>;

/**
 * The only way in which an action changes: if it has one of the statuses `from`, takes the step and audits it,
 * atomically. Gives the action as it then stands, and whether this call moved it.
 */
export async function move(
  workings: Workings,
  { tenant, id }: Pick<Action, 'tenant' | 'id'>,
  from: readonly ActionStatus[],
  choice: Step | Choice,
): Promise<LedgerRecord & { moved: boolean }> {
  let before: ActionStatus | undefined;
  const outcome = await workings.ledger.transact(async (writer) => {
    const record = await load(writer, id, tenant);
    before = record.action.status;
    const isOpen = from.includes(record.action.status);
    const step = isOpen && (typeof choice === 'function' ? await choice(record, writer) : choice);
    if (!step) return { ...record, moved: false };

    const action = { ...record.action, ...step.set, approvalId: undefined };
    if (step.set.detail) action.detail = workings.redactor.text(step.set.detail);
    const next = { action, deadline: step.forMs === undefined ? undefined : workings.now() + step.forMs };
    await writer.update(next);
    if (step.actor !== undefined)
      await writer.append(auditEntry(workings, action, step.actor, step.event ?? action.status));
    return { ...next, moved: true };
  });
  if (outcome.action.status !== before) await announce(workings, outcome.action);
  return outcome;
}

/** The step is already stored, so a listener that fails cannot be allowed to report it as failed. */
export async function announce({ onStatus, redactor }: Workings, action: Action, proposer?: Caller): Promise<void> {
  try {
    await onStatus(structuredClone(action), proposer);
  } catch (error) {
    process.emitWarning(redactor.text(`onStatus failed for ${action.id}: ${messageOf(error)}`));
  }
}

export function refused({ rule, reason, remedy }: Refusal): Pick<Action, 'rule' | 'detail'> {
  return { rule, detail: `${reason} ${remedy} (rule: ${rule})` };
}

export function auditEntry(workings: Workings, action: Action, actor: string, event: string): NewAuditEntry {
  const { tenant, id, target, preview, detail, origin, via } = action;
  return {
    at: timestamp(workings),
    tenant,
    actor,
    event,
    source: via ?? origin,
    actionId: id,
    target: target.label,
    summary: preview.summary,
    detail: event === 'proposed' && origin ? `Through ${origin}${via ? `, by ${via}` : ''}.` : detail,
  };
}

/** Records an event of the gate itself. */
export function note(
  workings: Workings,
  writer: LedgerWriter,
  { tenant, principal, origin, via }: Caller,
  entry: { event: string; summary: string; detail?: string | undefined },
): Promise<void> {
  return writer.append({ at: timestamp(workings), tenant, actor: principal, source: via ?? origin, ...entry });
}

export function timestamp({ now }: Workings, offset = 0): string {
  return new Date(now() + offset).toISOString();
}

export const unknownAction = (id: string): GateError =>
  new GateError('unknown_action', `There is no action ${id}.`, 'List the actions to find its id.');

export async function load(ledger: LedgerReader, id: string, tenant: string): Promise<LedgerRecord> {
  const record = await ledger.find(tenant, { id });
  if (!record) throw unknownAction(id);
  return record;
}

export function requireDefinition({ definitionOf }: Workings, name: string): ActionDefinition {
  const definition = definitionOf(name);
  if (definition) return definition;
  throw new GateError(
    'unknown_contract',
    `This gate has no write named ${name}.`,
    'Add it to the actions of the gate.',
  );
}

/** Whether a write of this action would go to the target that it was proposed for. */
export function reaches({ definitionOf }: Workings, { name, target }: Action, caller: Caller): boolean {
  return target.id === caller.target.id || definitionOf(name)?.reaches?.(target) === true;
}

export function requireTarget(workings: Workings, action: Action, caller: Caller): void {
  if (reaches(workings, action, caller)) return;
  const { id, name, target } = action;
  const here = caller.target.label === target.label ? 'another one of the same name' : caller.target.label;
  const problem = workings.definitionOf(name)?.reaches
    ? 'which is not the one that is set up here'
    : `and this is ${here}`;
  throw new GateError(
    'wrong_target',
    `Action ${id} was proposed for ${target.label}, ${problem}.`,
    `Nothing was changed. Switch to ${target.label} and try again.`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
