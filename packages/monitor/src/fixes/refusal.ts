import { doubtsIn, toExaError } from '@exaops/core';
import type { Refusal } from '@exaops/safety';
import type { Fix } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { STATE } from '../storage/shelves.ts';
import { obsolescenceOf } from './follow.ts';
import { isSameFix } from './rules.ts';

const cleared = (reason: string): Refusal => ({ rule: 'finding-cleared', reason, remedy: 'Nothing was changed.' });
const unseen = (reason: string): Refusal => ({
  rule: 'finding-unseen',
  reason: `Exa cannot tell whether the fault is still there. ${reason}`,
  remedy: 'It is proposed again once it can be seen.',
});

/** A proposal can be answered in the instant before the monitor has stored its id. */
async function fixOf(desk: Desk, actionId: string): Promise<Fix | undefined> {
  const gate = await desk.executor.gate();
  for (const fix of await desk.fixes.list({ status: 'live' })) {
    const action = fix.action ?? (await gate.find(fix.id, desk.call));
    if (action?.id === actionId) return fix;
  }
  return undefined;
}

/** Why a yes to one of the monitor's proposals comes too late. It is asked in whichever process takes the yes. */
export async function refusalOfYes(desk: Desk, actionId: string): Promise<Refusal | undefined> {
  const { trustLevel = 2 } = (await desk.states.get(STATE)) ?? {};
  if (trustLevel < 2)
    return {
      rule: 'trust-level',
      reason: `The monitor now runs at trust level ${trustLevel}.`,
      remedy: 'Make the change yourself, or raise EXA_TRUST_LEVEL where the monitor runs.',
    };
  if (await desk.options.ports.planner?.awaits(actionId)) return undefined;
  const fix = await fixOf(desk, actionId);
  if (!fix) {
    const { undoOf } = await (await desk.executor.gate()).get(actionId, desk.call);
    return undoOf ? undefined : cleared('The monitor of this target is not waiting for this fix.');
  }
  const tracked = await desk.findings.get(fix.finding.id);
  const obsolete = obsolescenceOf(fix, tracked);
  if (obsolete || !tracked) return cleared(obsolete ?? '');

  // The records are only as fresh as the monitor, which may not even be running.
  try {
    const sight = await desk.options.ports.look(fix.finding.resource.namespace, desk.call);
    const finding = sight.findings.find(({ id }) => id === fix.finding.id);
    if (finding?.staleSince) return unseen('It is out of sight.');
    if (finding)
      return isSameFix(finding, fix.finding)
        ? undefined
        : cleared('Its finding has changed, and this is no longer the fix.');
    const doubt = doubtsIn(sight)(tracked);
    return doubt ? unseen(doubt.reason) : cleared('Its finding has cleared.');
  } catch (error) {
    return unseen(toExaError(error).message);
  }
}
