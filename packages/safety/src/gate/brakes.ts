import type { Action, Caller, Pause } from './action.ts';
import { requirePerson } from './authority.ts';
import { GateError } from './gate-error.ts';
import type { LedgerReader } from './ledger.ts';
import { isAdmin, type Policy, type Refusal, refusal } from './policy.ts';
import { trustRefusal } from './trust.ts';
import { note, timestamp, type Workings } from './workings.ts';

// The rules that depend on the ledger. They are asked inside the transaction that they guard.

export interface PauseOptions {
  /** Only the writes that are proposed through this origin. Such a pause is set and lifted apart from that of all. */
  origin?: string | undefined;
}

const writesOf = (origin: string | undefined): string => (origin ? `the writes of ${origin}` : 'all writes');

/** The root tenant's pause holds for all, and its reason is that tenant's alone. */
export async function pauseOn(
  { rootTenant }: Policy,
  ledger: LedgerReader,
  tenant: string,
  origin?: string,
): Promise<Pause | undefined> {
  const above =
    rootTenant === undefined || rootTenant === tenant ? undefined : await ledger.pauseOf(rootTenant, origin);
  return above ? { by: above.by, at: above.at } : ledger.pauseOf(tenant, origin);
}

/** It leaves out the pause's reason, since a refusal is stored with its action and quoted wherever that goes. */
async function pauseRefusal(
  { policy }: Workings,
  ledger: LedgerReader,
  { tenant, origin }: Pick<Action, 'tenant' | 'origin'>,
): Promise<Refusal | undefined> {
  const whole = await pauseOn(policy, ledger, tenant);
  const pause = whole ?? (origin ? await pauseOn(policy, ledger, tenant, origin) : undefined);
  if (!pause) return undefined;
  const what = writesOf(whole ? undefined : origin);
  return refusal(policy, whole ? 'paused' : 'origin-paused', `${pause.by} paused ${what} at ${pause.at}.`);
}

async function rateRefusal(workings: Workings, ledger: LedgerReader, action: Action): Promise<Refusal | undefined> {
  for (const { max, windowMs, perPrincipal, unattendedOnly } of workings.policy.rateLimits ?? []) {
    if (unattendedOnly && !action.unattended) continue;
    const filter = { targetId: action.target.id, decidedAfter: timestamp(workings, -windowMs) };
    const counted = (await ledger.list(action.tenant, filter)).filter(
      ({ action: { status, proposedBy, unattended } }) =>
        status !== 'denied' &&
        status !== 'blocked' &&
        (!perPrincipal || proposedBy === action.proposedBy) &&
        (!unattendedOnly || unattended),
    );
    if (counted.length < max) continue;
    const what = `${unattendedOnly ? 'unattended ' : ''}writes${perPrincipal ? ` by ${action.proposedBy}` : ''}`;
    const window = windowMs % 60_000 === 0 ? `${windowMs / 60_000} min` : `${windowMs / 1000} s`;
    return refusal(workings.policy, 'rate-limit', `The limit on ${what}, ${max} in ${window}, has been reached.`);
  }
  return undefined;
}

/** What an admin has switched off, which stops a write up to its very start. `category` is that of an unattended one. */
export async function haltOn(
  workings: Workings,
  ledger: LedgerReader,
  action: Pick<Action, 'tenant' | 'origin'>,
  category?: string,
): Promise<Refusal | undefined> {
  return (
    (await pauseRefusal(workings, ledger, action)) ?? trustRefusal(workings.policy, ledger, action.tenant, category)
  );
}

export async function brakeOn(
  workings: Workings,
  ledger: LedgerReader,
  action: Action,
  category?: string,
): Promise<Refusal | undefined> {
  return (await haltOn(workings, ledger, action, category)) ?? rateRefusal(workings, ledger, action);
}

/** Anyone may pull the switch. An admin takes over another's pause, so that only an admin can lift it. */
export async function pause(
  workings: Workings,
  caller: Caller,
  why: string | undefined,
  { origin }: PauseOptions,
): Promise<Pause> {
  requirePerson(caller, 'pause writes');
  const reason = why && workings.redactor.text(why);
  return workings.ledger.transact(async (writer) => {
    const standing = await writer.pauseOf(caller.tenant, origin);
    if (standing && !isAdmin(workings.policy, caller)) return standing;
    const paused = { by: caller.principal, at: timestamp(workings), reason };
    await writer.setPause(caller.tenant, paused, origin);
    await note(workings, writer, caller, { event: 'paused', summary: `Pause ${writesOf(origin)}`, detail: reason });
    return paused;
  });
}

export async function resume(workings: Workings, caller: Caller, { origin }: PauseOptions): Promise<boolean> {
  requirePerson(caller, 'resume writes');
  return workings.ledger.transact(async (writer) => {
    const standing = await writer.pauseOf(caller.tenant, origin);
    if (!standing) {
      const above = await pauseOn(workings.policy, writer, caller.tenant, origin);
      if (!above) return false;
      throw new GateError('forbidden', `${above.by} paused the writes of every tenant.`, `Ask ${above.by} to resume.`);
    }
    if (standing.by !== caller.principal && !isAdmin(workings.policy, caller))
      throw new GateError('forbidden', `${standing.by} paused writes.`, `Ask ${standing.by} or an admin to resume.`);
    await writer.setPause(caller.tenant, undefined, origin);
    await note(workings, writer, caller, {
      event: 'resumed',
      summary: `Resume ${origin ? writesOf(origin) : 'writes'}`,
    });
    return true;
  });
}
