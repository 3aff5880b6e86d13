import { type Call, ExaError, toExaError } from '@exaops/core';
import { withdraw } from './change.ts';
import { isLive, pendingActionOf, type Run } from './record.ts';
import { editRun, loadRun } from './runs.ts';
import { note, timeOf, type Workings } from './workings.ts';

/** Ends a run and withdraws its proposal. A change that was already approved stands. Says whether it was live. */
export async function stopRun(workings: Workings, id: string, call: Call, why: string): Promise<boolean> {
  let wasLive = false;
  const run = await editRun(workings.db, id, (latest) => {
    wasLive = isLive(latest);
    if (!wasLive) return;
    Object.assign(latest, { status: 'cancelled', endedAt: timeOf(workings) });
    for (const phase of latest.phases)
      if (['pending', 'running', 'awaiting_approval'].includes(phase.status)) phase.status = 'cancelled';
    note(workings, latest, undefined, why);
  });
  // Also for one that was cancelled before, in case that call died here.
  await withdraw(workings, run, call);
  return wasLive;
}

export async function cancelRun(workings: Workings, before: Run, call: Call, reason: string | undefined): Promise<Run> {
  const { id } = before;
  const why = `${call.principal} cancelled the run${reason ? `: ${reason}` : '.'}`;
  const wasLive = await stopRun(workings, id, call, why);
  const run = await loadRun(workings.db, id);
  if (!wasLive)
    throw new ExaError({
      code: 'conflict',
      message: `The run ${id} has already ended: it is ${run.status}.`,
      remedy: 'There is nothing to cancel.',
    });
  if (run.runner === 'temporal') {
    const waking = workings.temporal?.().then((temporal) => temporal.signal(id, pendingActionOf(before)?.id ?? ''));
    await waking?.catch((error) =>
      call.report({ type: 'notice', message: `Its workflow ends when it next wakes. ${toExaError(error).message}` }),
    );
  }
  return run;
}
