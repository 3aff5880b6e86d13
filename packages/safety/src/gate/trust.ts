import type { Caller, TrustLimit } from './action.ts';
import { requirePerson } from './authority.ts';
import { GateError } from './gate-error.ts';
import type { LedgerReader } from './ledger.ts';
import { ceilingOf, isAdmin, type Policy, type Refusal, refusal, runsUnattended, TRUST_LEVELS } from './policy.ts';
import { note, timestamp, type Workings } from './workings.ts';

/** How far one gate is trusted now. */
export interface Trust {
  /** The lower of `ceiling` and the stored level. */
  level: number;
  /** The policy's `trustLevel`. */
  ceiling: number;
  /** Absent until an admin has set a level. */
  stored?: TrustLimit | undefined;
  /** Those that level 3 trusts. */
  unattendedCategories: readonly string[];
  twoPerson: boolean;
}

export interface SetTrustOptions {
  /** For the others and the audit log. */
  reason?: string | undefined;
  /** The level that the caller last saw. If another holds now, nothing is set. */
  from?: number | undefined;
}

/** The root tenant's level holds for all, and its reason is that tenant's alone. */
export async function trustOf(policy: Policy, ledger: LedgerReader, tenant: string): Promise<Trust> {
  const { rootTenant = tenant, unattendedCategories = [], twoPerson = false } = policy;
  const ceiling = ceilingOf(policy);
  const stored = await ledger.trustOf(rootTenant);
  return {
    level: Math.min(ceiling, stored?.level ?? ceiling),
    ceiling,
    stored: stored && (rootTenant === tenant ? stored : { ...stored, reason: undefined }),
    unattendedCategories,
    twoPerson,
  };
}

/** Why the stored level forbids a write, or with a `category` its running unattended. Like a pause's, it gives no reason. */
export async function trustRefusal(
  policy: Policy,
  ledger: LedgerReader,
  tenant: string,
  category?: string,
): Promise<Refusal | undefined> {
  const stored = await ledger.trustOf(policy.rootTenant ?? tenant);
  if (!stored) return undefined;
  const { level, by, at } = stored;
  const lowered = `${by} set the trust level to ${level} at ${at}`;
  if (!(level >= 2)) return refusal(policy, 'trust-lowered', `${lowered}, which allows no writes.`);
  if (category === undefined || runsUnattended(policy, level, category)) return undefined;
  return refusal(policy, 'unattended', `${lowered}, which runs nothing unattended for ${category}.`);
}

export async function setTrust(
  workings: Workings,
  level: number,
  caller: Caller,
  { reason: why, from }: SetTrustOptions,
): Promise<Trust> {
  const { policy, ledger, redactor } = workings;
  const { principal, tenant } = caller;
  const { rootTenant = tenant } = policy;
  requirePerson(caller, 'set the trust level');
  if (!isAdmin(policy, caller) || tenant !== rootTenant)
    throw new GateError('forbidden', `${principal} is not an admin of the tenant ${rootTenant}.`, 'Ask one to set it.');
  if (!TRUST_LEVELS.includes(level))
    throw new GateError('invalid_input', `There is no trust level ${level}.`, 'Choose 0, 1, 2, 3 or 4.');
  if (level > ceilingOf(policy)) {
    const { reason, remedy } = refusal(
      policy,
      'trust-ceiling',
      `Level ${level} is above the ceiling, ${ceilingOf(policy)}.`,
    );
    throw new GateError('invalid_input', reason, remedy);
  }
  const reason = why ? redactor.text(why) : undefined;
  await ledger.transact(async (writer) => {
    const { level: present } = await trustOf(policy, writer, tenant);
    if ((from ?? present) !== present)
      throw new GateError(
        'trust_changed',
        `The trust level is ${present} now, and not ${from}.`,
        'See who set it and why, and then choose again.',
      );
    await writer.setTrust(tenant, { level, by: principal, at: timestamp(workings), reason });
    await note(workings, writer, caller, {
      event: 'trust_set',
      summary: `Set the trust level to ${level}`,
      detail: reason,
    });
  });
  return trustOf(policy, ledger, tenant);
}
