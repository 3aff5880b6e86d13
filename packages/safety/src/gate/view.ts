import type { Caller } from './action.ts';
import { GateError } from './gate-error.ts';
import type { LedgerRecord } from './ledger.ts';
import { isAdmin, type Policy } from './policy.ts';
import { load, unknownAction, type Workings } from './workings.ts';

// Which actions exist for a caller.

export interface Breadth {
  /** Takes in the other tenants, for an admin or an auditor of the policy's `rootTenant`. */
  everyTenant?: boolean | undefined;
}

const oversees = (policy: Policy, caller: Caller): boolean =>
  isAdmin(policy, caller) || Boolean(policy.auditors?.includes(caller.principal));

/** What to ask the ledger for. Whatever is undefined is not narrowed. */
export function viewOf(
  policy: Policy,
  caller: Caller,
  { everyTenant }: Breadth = {},
): { tenant: string | undefined; proposedBy: string | undefined } {
  const { principal, tenant } = caller;
  if (!oversees(policy, caller)) return { tenant, proposedBy: policy.privateActions ? principal : undefined };
  return { tenant: everyTenant && tenant === policy.rootTenant ? undefined : tenant, proposedBy: undefined };
}

export async function loadFor({ ledger, policy }: Workings, id: string, caller: Caller): Promise<LedgerRecord> {
  const record = await load(ledger, id, caller.tenant);
  const { proposedBy } = record.action;
  if ((viewOf(policy, caller).proposedBy ?? proposedBy) === proposedBy) return record;
  // An auditor tells others of its own proposals, so they are no secret.
  if (!policy.auditors?.includes(proposedBy)) throw unknownAction(id);
  throw new GateError('forbidden', `Action ${id} is not yours: ${proposedBy} proposed it.`, 'Ask an admin.');
}
