import { count, type Finding, placeOf, wasMade } from '@exaops/core';
import type { Action, Gate, Pause } from '@exaops/safety';
import { type Desk, MONITOR } from '../storage/desk.ts';
import { DAY, timeOf } from '../time.ts';
import { isWithdrawn } from './rules.ts';

// What keeps the monitor from asking the gate to run a fix unattended. The gate then has its own say.

/** The pause of all changes, or else that of the monitor's. */
export const pauseOf = async ({ own }: Desk, gate: Gate): Promise<Pause | undefined> =>
  (await gate.paused(own)) ?? gate.paused(own, MONITOR);

export async function isStopped(desk: Desk, gate: Gate): Promise<boolean> {
  return (await desk.trustNow()) < 2 || Boolean(await pauseOf(desk, gate));
}

export type Brake = { needsPerson: string } | { waits: string };

/** Counted from the ledger, which no crash can leave behind what was really done. */
export async function brakeFor(desk: Desk, gate: Gate, finding: Finding): Promise<Brake | undefined> {
  const { call, limits } = desk;
  const now = desk.now();
  const since = timeOf(now - DAY);
  const subject = placeOf(finding.resource);
  const sent = (await gate.list(desk.own, { decidedAfter: since, everyTenant: true })).filter(
    (action) => action.actedAt && gate.reaches(action, call),
  );
  const isOfIt = async (action: string | undefined): Promise<boolean> =>
    Boolean(action && (await desk.fixes.count({ action, subject })));
  const { incident } = (await desk.findings.get(finding.id)) ?? {};
  const earlier = incident ? await desk.fixes.list({ parent: incident, subject, status: 'ended' }) : [];
  // A no to one fix is no yes to another, which may well be the same change under another name.
  const { action: denied } = earlier.find(({ action }) => action?.status === 'denied' && !isWithdrawn(action)) ?? {};
  if (denied) return { needsPerson: `${denied.decidedBy} denied an earlier fix of it, ${denied.id}.` };
  const here: Action[] = [];
  for (const action of sent) {
    if (wasMade(action) && (await isOfIt(action.undoOf)))
      return { needsPerson: `An earlier fix of it, ${action.undoOf}, was undone.` };
    if (action.status !== 'stale' && (await isOfIt(action.id))) here.push(action);
  }
  const within = (milliseconds: number, actions: Action[]): number =>
    actions.filter(({ actedAt = '' }) => now - Date.parse(actedAt) < milliseconds).length;

  if (here.some(({ status }) => status === 'not_verified' || status === 'failed'))
    return { needsPerson: 'An earlier fix of it did not work.' };
  if (here.length >= limits.attemptsPerResource)
    return { needsPerson: `It has been fixed ${count(here.length, 'time')} in a day.` };
  if (within(limits.cooldownMs, here) > 0)
    return { waits: 'It was fixed only just now, so this waits for the cooldown.' };
  const unattended = sent.filter((action) => action.unattended && !action.undoOf);
  return within(limits.intervalMs, unattended) >= limits.fixesPerCycle
    ? { waits: 'It waits for the next cycle.' }
    : undefined;
}
