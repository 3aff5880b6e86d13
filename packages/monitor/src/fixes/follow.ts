import { durationOf, toExaError } from '@exaops/core';
import { type Gate, UNSETTLED } from '@exaops/safety';
import { muteOn } from '../incidents/mutes.ts';
import type { Fix, Tracked } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { DAY, timeOf } from '../time.ts';
import { afterFailure } from './after-failure.ts';
import { brakeFor, isStopped } from './brakes.ts';
import { type Proposed, record, type Step, unlessAnswered } from './record.ts';
import { isSameFix } from './rules.ts';

/** A scanner that reads metrics needs a round or two to see that a fix has worked. */
const CYCLES_TO_CLEAR = 3;

/** Why a fix is no longer the one for its finding, if it is not. */
export function obsolescenceOf(fix: Fix, tracked: Tracked | undefined): string | undefined {
  if (tracked?.status !== 'open' || tracked.occurrence !== fix.occurrence) return 'Its finding has cleared.';
  return isSameFix(tracked.finding, fix.finding)
    ? undefined
    : 'Its finding has changed, and this is no longer the fix.';
}

/** The key makes this safe to repeat after a crash. */
async function propose(desk: Desk, gate: Gate, fix: Fix): Promise<Step> {
  const earlier = await gate.find(fix.id, desk.call);
  if (earlier) return { set: { action: earlier } };
  const problem = obsolescenceOf(fix, await desk.findings.get(fix.finding.id));
  if (problem || !fix.finding.fix) return { set: { isLive: false, problem } };
  try {
    // A yes is checked against a fresh look, so a proposal can stand until the morning.
    const terms = { idempotencyKey: fix.id, approvalMs: DAY };
    const { action } = (await desk.executor.run(fix.finding.fix, { ...desk.call, ...terms })) as Proposed;
    return { set: { action } };
  } catch (error) {
    desk.call.signal.throwIfAborted();
    const stored = await gate.find(fix.id, desk.call);
    const { message } = toExaError(error);
    return stored
      ? { set: { action: stored } }
      : { set: { isLive: false, problem: message }, line: `The fix could not be proposed. ${message}` };
  }
}

async function whilePending(desk: Desk, gate: Gate, fix: Proposed): Promise<Step | undefined> {
  const { call } = desk;
  const tracked = await desk.findings.get(fix.finding.id);
  const isMuted = muteOn(fix.finding, await desk.mutes.list(), timeOf(desk.now()));
  const handler = await desk.options.ports.handlerOf?.(fix.finding, call);
  const reason =
    obsolescenceOf(fix, tracked) ?? (isMuted ? 'Its finding was muted.' : handler && `${handler} is dealing with it.`);
  if (reason) {
    const action = await gate.deny(fix.action.id, call, reason).catch(unlessAnswered);
    return action && { set: { action } };
  }
  const trustLevel = await desk.trustNow();
  const { trustLevel: before = trustLevel } = fix;
  if (!fix.needsPerson && trustLevel > Math.max(2, before)) return { set: { mode: 'unattended', trustLevel } };
  // The lower level goes on record, so that a later rise is seen as one.
  if (before > Math.max(2, trustLevel))
    return fix.mode === 'unattended' && trustLevel <= 2
      ? {
          set: { mode: 'asked', trustLevel },
          line: `${fix.action.id} no longer runs unasked, since the trust level is now ${trustLevel}.`,
        }
      : { set: { trustLevel } };
  if (fix.mode !== 'unattended' || tracked?.unseen || tracked?.finding.staleSince || (await isStopped(desk, gate)))
    return undefined;

  const { claimedBy } = (await desk.incidents.get(fix.incident)) ?? {};
  if (claimedBy)
    return { set: { mode: 'asked' }, line: `${fix.action.id} awaits a yes, since ${claimedBy} has claimed this.` };
  const brake = await brakeFor(desk, gate, fix.finding);
  if (brake && 'waits' in brake) return undefined;
  if (brake)
    return {
      set: { mode: 'asked', ...brake },
      escalation: { kind: 'brake', text: `${brake.needsPerson} The next fix awaits a yes.` },
    };

  const action = await gate
    .approveUnattended(fix.action.id, call, { category: fix.finding.category })
    .catch(unlessAnswered);
  if (action?.status !== 'pending') return action && { set: { action } };
  return { set: { mode: 'asked' }, line: `${action.id} awaits a yes. ${action.detail}` };
}

async function whileVerified(desk: Desk, fix: Proposed): Promise<Step | undefined> {
  const tracked = await desk.findings.get(fix.finding.id);
  if (tracked?.status !== 'open' || tracked.occurrence !== fix.occurrence) return { set: { isLive: false } };
  const waitedMs = CYCLES_TO_CLEAR * desk.limits.intervalMs;
  if (desk.now() - Date.parse(fix.movedAt ?? '') < waitedMs) return undefined;
  const isThere = !tracked.unseen && !tracked.finding.staleSince;
  const text = `${fix.action.id} was verified, and the fault is still there ${durationOf(waitedMs)} later.`;
  return { set: { isLive: false }, escalation: isThere ? { kind: fix.action.id, text } : undefined };
}

/** For an action that has ended with nothing changed. Whoever said yes, or trusted the monitor to, believes otherwise. */
function afterNothing({ action, mode }: Proposed): Step {
  const { status, rule = '', preview, detail = '', actedAt, unattended, decidedBy } = action;
  const isBarred = status === 'blocked' && mode === 'unattended' && ['protected-scope', 'rate-limit'].includes(rule);
  if (mode === 'adopted' || (status !== 'failed' && !isBarred)) return { set: { isLive: false } };
  const yes = status === 'failed' && !unattended ? `, although ${decidedBy} approved it` : '';
  const text = `${preview.summary} did not run${yes}. ${detail} It is proposed again${isBarred || actedAt ? ', for a person to approve' : ''}.`;
  // A write that was sent and refused would be refused again. One that a crash cut off was never tried.
  return {
    set: { isLive: false, ...((isBarred || actedAt) && { needsPerson: detail }) },
    escalation: { kind: rule || status, text },
  };
}

async function nextStep(desk: Desk, gate: Gate, given: Fix): Promise<Step | undefined> {
  if (!given.action) return propose(desk, gate, given);
  const fix = given as Proposed;
  const action = await gate.get(fix.action.id, { ...desk.call, tenant: fix.action.tenant });
  const { status } = action;
  if (status !== fix.action.status) return { set: { action } };
  // Its run withdraws it, verifies it and escalates.
  if (fix.run) return status === 'pending' || UNSETTLED.includes(status) ? undefined : { set: { isLive: false } };
  if (status === 'pending') return whilePending(desk, gate, fix);
  if (UNSETTLED.includes(status)) return undefined;
  if (status === 'verified') return whileVerified(desk, fix);
  if (fix.undo || status === 'not_verified' || status === 'unverifiable') return afterFailure(desk, gate, fix);
  return afterNothing(fix);
}

/** Takes a fix as far as it can go now. Each step is stored before the next is chosen. */
export async function follow(desk: Desk, gate: Gate, given: Fix): Promise<Fix> {
  let fix = given;
  while (fix.isLive) {
    const step = await nextStep(desk, gate, fix);
    if (!step) break;
    fix = await record(desk, fix, step);
  }
  return fix;
}
