import { type Call, ExaError, listOf, toExaError, unlessAborted } from '@exaops/core';
import { isChange, type Phase } from '../definition/plan.ts';
import type { Steps } from '../sequencing/drive.ts';
import type { Outcome } from '../sequencing/graph.ts';
import { type Change, followChange, knownChange, type Result } from './change.ts';
import { resolved } from './facts.ts';
import { type Gathered, gather, matches } from './gather.ts';
import { CLEARED, type Fact, isLive, type Run } from './record.ts';
import { editRun, loadRun } from './runs.ts';
import { callOf, lastStepOf, note, recordOf, type Workings } from './workings.ts';

type Step = Parameters<Steps['attempt']>[0];

const CANCEL_CHECK_MS = 500;
const MAX_THROWS = 5;
/** A look that waits for something stops at this share of its time, and so ends with an answer and not a time-out. */
const PATIENCE = 0.8;

/** Nothing for a value that the plan has no branch for. Of `true` and `false`, one may be left out. */
function chosenBy({ branch_on, branches }: Phase, facts: readonly Fact[]): string[] | undefined {
  const fact = facts.find(({ field }) => field === branch_on);
  const otherwise = branches.default ?? (matches(fact, true) || matches(fact, false) ? [] : undefined);
  return fact && (Object.entries(branches).find(([value]) => matches(fact, value))?.[1] ?? otherwise);
}

function shortfallOf(phase: Phase, { facts, missing, problems }: Gathered): Result | undefined {
  const { success_condition: condition, branch_on } = phase;
  const short = (detail: string): Result => ({ result: 'short', detail });
  if (missing.length > 0) return short([`It did not produce ${listOf(missing)}.`, ...problems].join(' '));
  const unmet = facts.find((fact) => Object.hasOwn(condition, fact.field) && !matches(fact, condition[fact.field]));
  if (unmet) return short(`${unmet.field} is not ${condition[unmet.field]}. ${unmet.text}`);
  // Every branch would be skipped, and the run would end as complete.
  const stray = branch_on && !chosenBy(phase, facts) && facts.find(({ field }) => field === branch_on);
  return stray ? short(`There is no branch for this ${branch_on}: ${stray.text}`) : undefined;
}

/** Gathers a phase's fields and chooses its change, within its time. Gives nothing if there is then a change to make. */
async function prepare(
  workings: Workings,
  run: Run,
  declared: Phase,
  { attempt, budgetMs }: Step,
  given: Call,
  deadline: AbortSignal,
): Promise<Result | undefined> {
  const call = { ...given, signal: AbortSignal.any([given.signal, deadline]) };
  const until = performance.now() + PATIENCE * budgetMs;
  const phase = { ...declared };
  let known: Change | 'cleared' | undefined;
  try {
    const { input: condition } = resolved({ operation: '', input: phase.success_condition }, run);
    phase.success_condition = condition as Phase['success_condition'];
    known = isChange(phase)
      ? await unlessAborted(knownChange(workings, run, phase, call, until), call.signal)
      : undefined;
  } catch (error) {
    given.signal.throwIfAborted();
    return { result: 'failed', detail: toExaError(error).message };
  }
  const wantsChange = isChange(phase) && !known;
  const gathered = await gather(workings, run, phase, call, { until, wantsChange });
  given.signal.throwIfAborted();
  const change =
    typeof known === 'object'
      ? known
      : wantsChange && gathered.change && ({ ...gathered.change, source: 'model' } as const);
  const missing = wantsChange && !change ? [...gathered.missing, 'change'] : gathered.missing;
  const shortfall = shortfallOf(phase, { ...gathered, missing });
  await editRun(workings.db, run.id, (latest) => {
    const record = recordOf(latest, phase.id);
    if (record.outcomes.length >= attempt || record.change?.attempt === attempt) return;
    Object.assign(record, { facts: gathered.facts, missing });
    if (change && !shortfall) Object.assign(record, { change: { ...change, attempt }, action: undefined });
  });
  if (shortfall || change) return shortfall;
  return {
    result: 'complete',
    detail: known === 'cleared' ? CLEARED : undefined,
  };
}

async function work(workings: Workings, run: Run, phase: Phase, step: Step, call: Call): Promise<Result> {
  const isChosen = recordOf(run, phase.id).change?.attempt === step.attempt;
  // Node 20 collects an `AbortSignal.timeout` that only an `AbortSignal.any` holds, and it then never fires.
  const deadline = new AbortController();
  const limit = step.budgetMs < 1000 * phase.timeout_seconds ? "the plan's time" : `its ${phase.timeout_seconds} s`;
  const late = new ExaError({ code: 'unavailable', message: `It ran out of ${limit}.`, remedy: 'Allow it more.' });
  const timer = setTimeout(() => deadline.abort(late), step.budgetMs);
  const preparing = isChosen ? Promise.resolve(undefined) : prepare(workings, run, phase, step, call, deadline.signal);
  const result = await preparing.finally(() => clearTimeout(timer));
  if (result) return result;
  return { ...(await followChange(workings, await loadRun(workings.db, run.id), phase.id, call)), isOfChange: true };
}

/** A fault in Exa itself would come back at every try, and keep the run alive for good. */
async function afterThrow({ db }: Workings, { run: id, phase }: Step, error: unknown): Promise<Result> {
  const run = await editRun(db, id, (latest) => {
    const record = recordOf(latest, phase);
    record.throws = (record.throws ?? 0) + 1;
  });
  if ((recordOf(run, phase).throws ?? 0) < MAX_THROWS) throw error;
  return { result: 'stuck', detail: toExaError(error).message, isOfChange: true };
}

/** One attempt at a phase. It rejects only if it could not be made, and may then be made again by any process. */
export async function attemptPhase(workings: Workings, step: Step, signal: AbortSignal): Promise<Outcome> {
  const { db } = workings;
  const startedAt = performance.now();
  const run = await editRun(db, step.run, (latest) => {
    const record = recordOf(latest, step.phase);
    if (isLive(latest) && record.status === 'pending') record.status = 'running';
  });
  const stored = recordOf(run, step.phase).outcomes[step.attempt - 1];
  if (stored || !isLive(run)) return stored ?? { result: 'cancelled', tookMs: 0 };

  const phase = run.plan.phases.find(({ id }) => id === step.phase) as Phase;
  const cancelled = new AbortController();
  const watching = setInterval(
    () =>
      loadRun(db, run.id).then(
        (latest) => isLive(latest) || cancelled.abort(),
        () => {},
      ),
    CANCEL_CHECK_MS,
  );
  const { result, action, detail, isOfChange } = await work(
    workings,
    run,
    phase,
    step,
    callOf(workings, run, AbortSignal.any([signal, cancelled.signal])),
  )
    .catch((error): Result | Promise<Result> => {
      if (cancelled.signal.aborted) return { result: 'cancelled' };
      if (signal.aborted) throw error;
      return afterThrow(workings, step, error);
    })
    .finally(() => clearInterval(watching));
  const tookMs = Math.ceil(performance.now() - startedAt);
  if (result === 'awaiting' || result === 'cancelled') return { result, action, tookMs };

  const saved = await editRun(db, run.id, (latest) => {
    const record = recordOf(latest, phase.id);
    // Of two processes that made the same attempt the first counts, and a change that one chose must be seen through.
    if (record.outcomes.length >= step.attempt || (record.change?.attempt === step.attempt && !isOfChange)) return;
    record.outcomes.push({ result, tookMs, chosen: result === 'complete' ? chosenBy(phase, record.facts) : undefined });
    record.detail = detail && workings.executor.redactor.text(detail);
    if ((result === 'short' || result === 'failed') && step.attempt <= phase.retry_limit)
      note(workings, latest, phase.id, `${detail} It is asked again.`, {
        step: isOfChange ? lastStepOf(record) : undefined,
      });
  });
  return recordOf(saved, phase.id).outcomes[step.attempt - 1] ?? attemptPhase(workings, step, signal);
}
