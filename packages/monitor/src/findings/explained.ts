import { type Finding, SEVERITIES } from '@exaops/core';
import type { Action } from '@exaops/safety';
import type { Tracked } from '../records.ts';
import { MINUTE, timeOf } from '../time.ts';

// A remedy wipes out the traces of what it mends: once a rollback has begun, no revision is left to blame.

/** As long as a write has to show its effect. */
const FIXING_MS = 10 * MINUTE;

/** What to keep of a finding that is now seen as `next`. `write` is the latest that was made for it. */
export function explainedAfter(
  { finding, explained }: Tracked,
  next: Finding,
  write: Action | undefined,
  at: string,
): Tracked['explained'] {
  const fixingUntil = write?.actedAt && timeOf(Date.parse(write.actedAt) + FIXING_MS);
  if (fixingUntil && fixingUntil > at)
    return explained?.fixingUntil === fixingUntil ? explained : { finding, fixingUntil };
  // A fix that is made outside Exa shows only as a loss of evidence.
  const surest = explained?.finding ?? finding;
  const isWorse = SEVERITIES.indexOf(next.severity) < SEVERITIES.indexOf(surest.severity);
  return next.confidence < surest.confidence && !isWorse ? { finding: surest } : undefined;
}

/** An open finding as its incident tells it: while it is being fixed, with the cause that was acted on. */
export function asTold(tracked: Tracked, at: string): Tracked {
  const { finding, explained } = tracked;
  if (!explained?.fixingUntil || explained.fixingUntil <= at) return { ...tracked, explained: undefined };
  const { cause, evidence, confidence } = explained.finding;
  return { ...tracked, finding: { ...finding, cause, evidence, confidence } };
}
