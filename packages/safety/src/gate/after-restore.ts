import type { Caller } from './action.ts';
import { pause } from './brakes.ts';
import { GateError } from './gate-error.ts';
import { isAdmin } from './policy.ts';
import type { Workings } from './workings.ts';
import { move } from './workings.ts';

const EXPIRED = 'It was pending in a backup, and may have been answered since.';

/** A ledger from a backup lacks what happened later: a yes that has run, a no, or a pause. */
export async function afterRestore(workings: Workings, caller: Caller, reason: string): Promise<void> {
  if (!isAdmin(workings.policy, caller))
    throw new GateError('forbidden', 'Only an admin may take a restored ledger into use.', 'Ask an admin.');
  for (const { action } of await workings.ledger.list(undefined, { statuses: ['pending'] }))
    await move(workings, action, ['pending'], { set: { status: 'expired', detail: EXPIRED }, actor: caller.principal });
  await pause(workings, caller, reason, {});
}
