import { durationOf } from '@exaops/core';
import type { Check } from '@exaops/safety';
import { hasEnded, titleOf, type WireRun } from './runs.ts';

/** A flow that is going to fail on its input mostly does so at once. */
const STEADY_SECONDS = 10;

/** Training can take hours, so it counts as done once it has completed or is well under way. */
export function checkStarted(run: WireRun): Check {
  const { state_type: type, state_name: name = 'new', estimated_run_time: seconds = 0 } = run;
  const title = `Run ${titleOf(run)}`;
  if (type === 'COMPLETED') return { outcome: 'met', evidence: `${title} has completed.` };
  if (type === 'RUNNING' && seconds >= STEADY_SECONDS)
    return {
      outcome: 'met',
      evidence: `${title} has been running for ${durationOf(seconds * 1000)}, and has not ended yet.`,
    };
  if (!hasEnded(type)) return { outcome: 'waiting', evidence: `${title} is ${name}.` };
  return { outcome: 'failed', evidence: `${title} ended as ${name}. ${run.state?.message ?? ''}`.trim() };
}
