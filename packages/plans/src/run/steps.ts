import { toExaError, wasMade } from '@exaops/core';
import type { Steps } from '../sequencing/drive.ts';
import type { Ending } from '../sequencing/graph.ts';
import { attemptPhase } from './attempt.ts';
import { stopRun } from './cancel.ts';
import { credit, factOf, isLive, type Run } from './record.ts';
import { editRun, loadRun } from './runs.ts';
import { callOf, lastStepOf, note, recordOf, timeOf, type Workings } from './workings.ts';

const REASONS: Record<NonNullable<Ending['reason']>, string> = {
  not_chosen: "Another branch was taken, or the run's inputs rule it out.",
  blocked: 'A phase before it did not succeed.',
  remediation_stopped: 'Nothing is changed once a required phase has fallen short.',
  out_of_time: 'The plan has used up its time.',
};

export const wordsOf = (status: string): string => status.replaceAll('_', ' ');

/** Whether it changed something, each change was verified, and a scan agrees that the fault is gone. */
export function hasHeld(run: Run): boolean {
  const made = run.phases.flatMap(({ action }) => (action && wasMade(action) ? action : []));
  return (
    run.finding !== undefined &&
    made.length > 0 &&
    made.every(({ status }) => status === 'verified') &&
    factOf(run, 'recovered')?.value === true
  );
}

export function stepsOf(workings: Workings, signal: AbortSignal): Steps {
  const { db, options } = workings;
  return {
    attempt: (step) => attemptPhase(workings, step, signal),
    async conclude({ run: id, phase, ending: { status, reason } }) {
      await editRun(db, id, (run) => {
        const record = recordOf(run, phase);
        if (!isLive(run) || record.status === status) return;
        record.status = status;
        if (reason)
          record.detail = [reason === 'out_of_time' && record.detail, REASONS[reason]].filter(Boolean).join(' ');
        const cause = status === 'complete' && record.facts.find(({ field }) => field === 'root_cause');
        note(
          workings,
          run,
          phase,
          `${wordsOf(status).replace(/^./, (first) => first.toUpperCase())}. ${cause ? cause.text + credit(cause) : (record.detail ?? '')}`.trim(),
          { step: status === 'complete' || record.action?.status === 'verified' ? undefined : lastStepOf(record) },
        );
      });
    },
    async finish({ run: id, verdict }) {
      const before = await loadRun(db, id);
      const call = callOf(workings, before, signal);
      if (verdict === 'cancelled') return void (await stopRun(workings, id, call, 'Its workflow was cancelled.'));
      const isLesson = isLive(before) && before.isNovel && verdict === 'complete' && hasHeld(before);
      // The run is worth more than its lesson.
      const draft = isLesson
        ? await options.ports.draft?.(before, call).catch((error) => {
            signal.throwIfAborted();
            return toExaError(error);
          })
        : undefined;
      const stopper = before.phases.find(({ status }) => status === verdict);
      // The monitor may have opened it only after the run began.
      const incident =
        before.incident ?? (before.finding && (await options.ports.incident?.(before.finding.id, call))?.id);
      if (isLive(before) && incident && (verdict === 'needs_escalation' || verdict === 'failed')) {
        const text = `The run ${id} of ${before.plan.id} stopped at ${stopper?.id}. ${stopper?.detail ?? ''}`.trim();
        await options.ports.escalate?.({ incident, key: id, text }, call);
      }
      await editRun(db, id, (run) => {
        if (!isLive(run)) return;
        Object.assign(run, {
          status: verdict,
          incident,
          endedAt: timeOf(workings),
          draft: typeof draft === 'string' ? draft : undefined,
        });
        if (draft)
          note(
            workings,
            run,
            undefined,
            run.draft
              ? `Drafted the skill ${draft}, which awaits review.`
              : `No skill was drafted. ${(draft as Error).message}`,
          );
        note(workings, run, undefined, `The run has ended: ${wordsOf(verdict)}.`);
      });
    },
  };
}
