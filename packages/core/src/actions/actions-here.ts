import type { Action, ActionStatus, Caller, Gate } from '@exaops/safety';

/** Among the tenant's newest actions, those on the targets that this program is set up for. */
export async function actionsHere(gate: Gate, caller: Caller, statuses?: ActionStatus[]): Promise<Action[]> {
  return (await gate.list(caller, { statuses, limit: 1000 })).filter((action) => gate.reaches(action, caller));
}
