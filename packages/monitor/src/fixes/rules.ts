import { isDeepStrictEqual } from 'node:util';
import { type Finding, wasMade } from '@exaops/core';
import type { Action } from '@exaops/safety';
import type { Limits } from '../options.ts';
import type { Fix, Tracked } from '../records.ts';
import { MONITOR } from '../storage/desk.ts';
import { HOUR } from '../time.ts';

export const isSameFix = ({ fix: one }: Finding, { fix: other }: Finding): boolean =>
  one?.operation === other?.operation && isDeepStrictEqual(one?.input, other?.input);

export const isWithdrawn = ({ status, decidedBy }: Action): boolean =>
  status === 'denied' && decidedBy === MONITOR.principal;

/** Undoing the fix of such a finding would bring back the very change that broke things. */
export const blamesAChange = ({ evidence }: Finding): boolean => evidence.some(({ source }) => source === 'change');

/** Refusals that pass without anybody changing the policy. */
const PASSING = [
  'paused',
  'origin-paused',
  'trust-level',
  'trust-lowered',
  'unattended',
  'rate-limit',
  'finding-cleared',
  'finding-unseen',
];

/** Whether to propose a finding's fix now and for whom, or else how soon that is worth asking again. */
export type Decision = { needsPerson: string | undefined } | { askAgainMs: number };

/** `history` is the fixes of the finding's incident and the last day's of its resource, oldest first. */
export function decide(
  { finding, occurrence }: Tracked,
  history: readonly Fix[],
  limits: Limits,
  now: number,
): Decision {
  // A write under way may cure this too. Another fault's proposal, which may wait for a day, is no reason to wait.
  const isInTheWay = ({ isLive, action, finding: other }: Fix): boolean =>
    isLive &&
    action?.status !== 'verified' &&
    (action?.status !== 'pending' || other.id === finding.id || isSameFix(other, finding));
  if (history.some(isInTheWay)) return { askAgainMs: 0 };

  const same = history.filter((fix) => fix.mode !== 'adopted' && isSameFix(fix.finding, finding));
  const isNow = (fix: Fix): boolean => fix.finding.id === finding.id && fix.occurrence === occurrence;
  function isFinal(fix: Fix): boolean {
    const { action, undo, mode, needsPerson } = fix;
    if (!action) return false;
    if (undo || action.status === 'not_verified' || (action.status === 'denied' && !isWithdrawn(action))) return true;
    // What only may not run unattended is still put to a person.
    const isBarred =
      action.status === 'blocked' && !PASSING.includes(action.rule ?? '') && !(mode === 'unattended' && needsPerson);
    return isNow(fix) && (wasMade(action) || isBarred);
  }
  if (same.some(isFinal)) return { askAgainMs: HOUR };

  // A proposal that keeps coming to nothing, as for a fault that flaps, is made ever more rarely.
  const idle = same
    .slice(same.findLastIndex(({ action }) => action && wasMade(action)) + 1)
    .filter(({ action }) => action?.status !== 'expired');
  const last = idle.at(-1);
  const restMs = idle.length < 2 ? 0 : Math.min(HOUR, limits.intervalMs * 2 ** (idle.length - 2));
  const askAgainMs = last ? Date.parse(last.movedAt ?? last.startedAt) + restMs - now : 0;
  // Once a person is needed, no passing of time hands the same trouble back to the monitor.
  return askAgainMs > 0
    ? { askAgainMs }
    : { needsPerson: history.findLast((fix) => isNow(fix) && fix.needsPerson)?.needsPerson };
}
