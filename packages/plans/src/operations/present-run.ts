import { type Awaiting, clip, presentAction, type Style } from '@exaops/core';
import { z } from 'zod';
import { reportOf, reportSchema } from '../report/investigation.ts';
import { credit, isLive, type PhaseRecord, pendingActionOf, type Run, runSchema, statusWordOf } from '../run/record.ts';
import { wordsOf } from '../run/steps.ts';

const output = z.object({ run: runSchema, report: reportSchema });
type Output = z.infer<typeof output>;

export const withReport = (run: Run): Output => ({ run, report: reportOf(run) });

export function presentState(status: string, style: Style): string {
  const mark =
    status === 'complete'
      ? style.good
      : status === 'failed' || status === 'needs_escalation'
        ? style.bad
        : ['pending', 'skipped', 'cancelled'].includes(status)
          ? style.dim
          : style.warn;
  return mark(wordsOf(status));
}

function presentPhase({ id, status, facts, detail, action }: PhaseRecord, style: Style): string {
  const lines = [
    ...facts.map(
      ({ field, text, source }) =>
        `${wordsOf(field)}${source === 'model' ? ' (by a model)' : ''}: ${clip(text.replaceAll('\n', '; '), field === 'root_cause' ? 600 : 200)}`,
    ),
    ...(action && action.status !== 'pending'
      ? [`${action.preview.summary} (${action.id}): ${statusWordOf(action)}`]
      : []),
    ...(detail ? [detail] : []),
  ];
  return [
    `${style.strong(id)}: ${presentState(status, style)}`,
    ...lines.map((line) => style.paragraph('  ', line)),
  ].join('\n');
}

function present({ run, report }: Output, style: Style): string {
  const { id, plan, question, target, status, phases, draft } = run;
  const command = (label: string, operation: string, input: Record<string, unknown> = { id }): string =>
    `  ${label.padEnd(12)}${style.code(style.command({ operation, input }))}`;
  const pending = pendingActionOf(run);
  const { diagnosis, outcome } = report;
  return [
    `${style.strong(`${plan.name}: ${question}`)}\n  Run ${id} on ${target.label}: ${presentState(status, style)}`,
    phases.map((phase) => presentPhase(phase, style)).join('\n'),
    ...(pending ? [presentAction(pending, style)] : []),
    isLive(run)
      ? [
          pending
            ? `${pending.status === 'pending' ? 'Once it is answered, a' : 'It has been answered, and waits for a process. A'} server or worker takes the run on. So does the first of these:`
            : 'It has not ended.',
          command('Follow', 'plans_follow'),
          command('Cancel', 'plans_cancel'),
        ].join('\n')
      : [
          style.paragraph(
            `  ${'Cause'.padEnd(12)}`,
            diagnosis
              ? `${diagnosis.text}${credit(diagnosis)} (confidence ${Math.round(100 * report.confidence)}%)`
              : 'It was not established.',
          ),
          style.paragraph(`  ${'Outcome'.padEnd(12)}`, outcome),
          ...phases.flatMap(({ action }) =>
            action?.status === 'not_verified' && action.preview.undoable
              ? command('Undo', 'actions_undo', { id: action.id })
              : [],
          ),
          command('Postmortem', 'postmortem'),
          // The claim stays, or the monitor could make at once the change that was just called off.
          ...(status === 'cancelled' && run.incident && !run.isUnasked
            ? [
                `${command('Release', 'inbox_release', { id: run.incident })}\n  Until then the incident stays claimed, and nothing of it is fixed unasked.`,
              ]
            : []),
          ...(draft ? [command('New skill', 'skills_show', { name: draft })] : []),
        ].join('\n'),
  ].join('\n\n');
}

export const shownRun = { output, present };

/** For an operation that goes with a run to its end. */
export const followedRun = {
  ...shownRun,
  failed: ({ run }: Output): boolean => !isLive(run) && run.status !== 'complete',
  awaiting({ run }: Output): Awaiting {
    const pending = pendingActionOf(run);
    return {
      actions: pending?.status === 'pending' ? [pending] : [],
      next: { operation: 'plans_follow', input: { id: run.id, after: run.timeline.length } },
    };
  },
};
