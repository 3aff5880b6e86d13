import { setTimeout as sleep } from 'node:timers/promises';
import { type ActionStep, type Call, ExaError, toExaError, wasMade } from '@exaops/core';
import { type Action, GateError } from '@exaops/safety';
import type { Phase } from '../definition/plan.ts';
import type { Outcome } from '../sequencing/graph.ts';
import { LOOK_AGAIN_MS, recheck, resolved, type Standing } from './facts.ts';
import { CANCELLED, CLEARED, isLive, type PhaseRecord, type Run } from './record.ts';
import { editRun } from './runs.ts';
import { callOf, note, recordOf, type Workings } from './workings.ts';

export type Change = Omit<NonNullable<PhaseRecord['change']>, 'attempt'>;
export type Result = Pick<Outcome, 'result' | 'action'> & { detail?: string | undefined; isOfChange?: boolean };

const DAY_MS = 86_400_000;

/** The change that plain code knows for a phase. `cleared` if the fault has gone before anything was done about it. */
export async function knownChange(
  workings: Workings,
  run: Run,
  phase: Phase,
  call: Call,
  until: number,
): Promise<Change | 'cleared' | undefined> {
  const isFirst = !run.phases.some(({ action }) => wasMade(action));
  const { finding, doubt, isSettling }: Standing =
    run.finding && (isFirst || !phase.change)
      ? await recheck(workings, run, run.finding, call)
      : { ...(run.finding && { finding: run.finding }) };
  if (isSettling && performance.now() + LOOK_AGAIN_MS < until) {
    await sleep(LOOK_AGAIN_MS, undefined, { signal: call.signal });
    return knownChange(workings, run, phase, call, until);
  }
  if (isFirst && finding && finding.id !== run.finding?.id)
    throw new ExaError({
      code: 'conflict',
      message: `The fault is now another: ${finding.title}. ${finding.cause}`,
      remedy: 'Run the plan for that one.',
    });
  if (doubt)
    throw new ExaError({
      code: 'unavailable',
      message: `Exa cannot tell whether the fault is still there. ${doubt}`,
      remedy: 'Run the plan again later.',
    });
  if (run.finding && !finding) return 'cleared';
  if (phase.change) return { ...resolved(phase.change, run), source: 'plan' };
  return finding?.fix && { operation: finding.fix.operation, input: finding.fix.input, source: 'scanner' };
}

/** Safe to repeat: the key gives the same action. */
async function propose(
  { executor, options }: Workings,
  run: Run,
  { id, change }: PhaseRecord,
  call: Call,
): Promise<Action> {
  const { operation = '', input, attempt, source } = change ?? {};
  if (executor.operation(operation).effect !== 'write')
    throw new ExaError({ code: 'invalid_input', message: `${operation} is not a change.`, remedy: 'Choose a write.' });
  // The gate keeps tier C from a model by this origin.
  const origin = source === 'model' ? 'model' : run.isUnasked ? 'monitor' : 'plan';
  const terms = {
    origin,
    idempotencyKey: `${run.id} ${id} ${attempt}`,
    approvalMs: options.approvalMs ?? DAY_MS,
  } as const;
  return ((await executor.run({ operation, input }, { ...call, ...terms })) as { action: Action }).action;
}

function resultOf({ id, status, detail = '', decidedBy, rule }: Action): Result {
  if (rule === 'finding-cleared' || (status === 'denied' && detail === CLEARED))
    return { result: 'complete', detail: CLEARED };
  if (status === 'verified') return { result: 'complete' };
  if (status === 'pending') return { result: 'awaiting', action: id };
  if (status === 'denied') return { result: 'denied', detail: `${decidedBy} denied ${id}. ${detail}`.trim() };
  // Only what is known to have written nothing is proposed again.
  const isHarmless = status === 'stale' || status === 'failed' || rule === 'finding-unseen';
  return { result: isHarmless ? 'failed' : 'stuck', detail: `${id} is ${status.replace('_', ' ')}. ${detail}`.trim() };
}

function store(workings: Workings, id: string, { id: phase, change }: PhaseRecord, action: Action): Promise<Run> {
  return editRun(workings.db, id, (run) => {
    const record = recordOf(run, phase);
    // A process that was overtaken must not put back an attempt that has ended.
    if (record.outcomes.length >= (change?.attempt ?? 0) && isLive(run)) return;
    const before = record.action?.id === action.id ? record.action : undefined;
    if (before?.status === action.status) return;
    const tell = (event: ActionStep['event'], text: string, at?: string): void =>
      note(workings, run, phase, text, { at, step: { action: action.id, event } });
    if (!before) tell('proposed', `Proposed ${action.id}: ${action.preview.summary}.`, action.proposedAt);
    if (action.decidedBy && !before?.decidedBy && action.status !== 'denied')
      tell('approved', `${action.decidedBy} approved ${action.id}.`, action.decidedAt);
    if (action.status === 'verified') tell('verified', `${action.id} is verified. ${action.detail}`);
    record.action = action;
    if (isLive(run)) run.status = record.status = action.status === 'pending' ? 'awaiting_approval' : 'running';
  });
}

/** Denies what a cancelled run has proposed. Safe to repeat. */
export async function withdraw(workings: Workings, run: Run, call: Call): Promise<void> {
  const gate = await workings.executor.gate();
  for (const record of run.phases) {
    // A process may have died between proposing and storing, and only the key finds that proposal.
    const isUnstored = record.change && !record.action && record.outcomes.length < record.change.attempt;
    const action = isUnstored
      ? await propose(workings, run, record, callOf(workings, run, call.signal)).catch(() => undefined)
      : record.action;
    if (action?.status !== 'pending') continue;
    const answered = await gate.deny(action.id, call, CANCELLED).catch((error) => {
      if (!(error instanceof GateError) || error.code !== 'not_pending') throw error;
      return gate.get(action.id, call);
    });
    await store(workings, run.id, record, answered);
  }
}

/** Proposes a phase's stored change and follows it: to its verdict, or to where it needs a yes. */
export async function followChange(workings: Workings, run: Run, phase: string, call: Call): Promise<Result> {
  const gate = await workings.executor.gate();
  const record = recordOf(run, phase);
  let action: Action;
  try {
    action = record.action ? await gate.get(record.action.id, call) : await propose(workings, run, record, call);
  } catch (error) {
    const { code, message } = toExaError(error);
    // Neither a database that is away nor a process that is stopping says anything about the change.
    if (record.action || code === 'internal' || call.signal.aborted) throw error;
    return { result: 'failed', detail: `The change could not be proposed. ${message}` };
  }
  const latest = await store(workings, run.id, record, action);
  if (!isLive(latest)) {
    await withdraw(workings, latest, call);
    return { result: 'cancelled' };
  }
  if (action.status === 'pending') return resultOf(action);
  action = await gate.wait(action.id, call);
  await store(workings, run.id, record, action);
  return resultOf(action);
}
