import { durationOf } from '@exaops/core';
import type { Check } from '@exaops/safety';
import { hasEnded, type Run, titleOf } from './runs.ts';

/** A flow that is going to fail on its input mostly does so at once. */
const STEADY_SECONDS = 10;

/** Training can take hours, so a retrain has worked once its run has completed or is well under way. */
export function checkStarted(run: Run): Check {
  const { type, state, seconds, message = '' } = run;
  const title = `Run ${titleOf(run)}`;
  if (type === 'COMPLETED') return { outcome: 'met', evidence: `${title} has completed.` };
  if (hasEnded(type)) return { outcome: 'failed', evidence: `${title} ended as ${state}. ${message}`.trim() };
  if (type !== 'RUNNING' || (seconds ?? STEADY_SECONDS) < STEADY_SECONDS)
    return { outcome: 'waiting', evidence: `${title} is ${state}.` };
  const standing = seconds === undefined ? 'is running' : `has been running for ${durationOf(seconds * 1000)}`;
  return {
    outcome: 'met',
    evidence: `${title} ${standing}. Follow it with: exa retrain-status ${run.id} --wait`,
  };
}
