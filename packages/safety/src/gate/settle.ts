import { setTimeout as sleep } from 'node:timers/promises';
import { type Action, type ActionStatus, type Caller, UNDOABLE, UNSETTLED } from './action.ts';
import type { ActionDefinition, Check } from './contract.ts';
import { sameJson } from './json.ts';
import type { LedgerRecord, Sealed } from './ledger.ts';
import { observe } from './plan.ts';
import { soleCheck } from './sole-check.ts';
import { loadFor } from './view.ts';
import {
  GATE,
  messageOf,
  move,
  reaches,
  requireDefinition,
  requireTarget,
  type Step,
  type Workings,
} from './workings.ts';

export interface WaitOptions {
  /** The time between looks. Default: half a second. */
  intervalMs?: number;
  /** Is told each look that gave no verdict. */
  onProgress?(action: Action): void;
}

/** With no status, the look gave no verdict yet. */
interface Verdict {
  status?: ActionStatus | undefined;
  detail: string;
  pauseMs?: number | undefined;
}

/** What the clock alone decides: an approval that expired, or a process that died holding the action. */
export function lapseOf({ now, graceMs }: Workings, { action, deadline = 0 }: LedgerRecord): Step | undefined {
  if (action.status === 'pending' && Date.parse(action.expiresAt) <= now())
    return { set: { status: 'expired', detail: 'Nobody answered in time.' }, actor: GATE };
  if (action.status !== 'running' || deadline > now()) return undefined;
  const set: Partial<Action> = action.actedAt
    ? { status: 'outcome_unknown', detail: 'Its process stopped while the write was under way.' }
    : { status: 'failed', detail: 'Its process stopped before the write, so nothing ran.' };
  return { set, actor: GATE, forMs: deadline + graceMs - now() };
}

export async function catchUp(workings: Workings, record: LedgerRecord): Promise<LedgerRecord> {
  if (!lapseOf(workings, record)) return record;
  return move(workings, record.action, ['pending', 'running'], (latest) => lapseOf(workings, latest));
}

/** Takes one look at an action that awaits its verdict, and records the verdict if there is one. */
export async function settle(workings: Workings, record: LedgerRecord, caller: Caller): Promise<Action> {
  const current = await catchUp(workings, record);
  const { action, deadline = 0 } = current;
  const { status } = action;
  const definition = workings.definitionOf(action.name);
  const canSettle = status === 'verifying' || (status === 'outcome_unknown' && definition?.verify);
  if (!canSettle || !definition || !reaches(workings, action, caller)) return action;

  const sealed = await workings.ledger.unseal(action);
  const check = async (): Promise<{ action: Action; pauseMs?: number | undefined }> => {
    const { pauseMs, ...verdict } = await look(definition, action, sealed, caller, workings.now() >= deadline);
    return { action: await conclude(workings, action, verdict), pauseMs };
  };
  return sealed.traits?.includes('costly-check') ? soleCheck(workings, current, check) : (await check()).action;
}

async function conclude(workings: Workings, action: Action, verdict: Verdict): Promise<Action> {
  const { status, undoOf } = action;
  // What went wrong with the write matters until it is known to have worked.
  if (status === 'outcome_unknown' && verdict.status !== 'verified')
    verdict.detail = `${action.detail} ${verdict.detail}`;
  if (!verdict.status) return { ...action, detail: workings.redactor.text(verdict.detail) };

  // The first action is marked first, so that a crash in between is mended by the next look.
  if (verdict.status === 'verified' && undoOf) {
    const set = { status: 'undone', detail: `Undone by ${action.id}.` } as const;
    await move(workings, { ...action, id: undoOf }, UNDOABLE, { set, actor: action.decidedBy ?? GATE });
  }
  return (await move(workings, action, [status], { set: verdict, actor: GATE })).action;
}

async function look(
  definition: ActionDefinition,
  { status, result, actedAt }: Action,
  { change, state, traits }: Sealed,
  caller: Caller,
  isLate: boolean,
): Promise<Verdict> {
  if (!definition.verify)
    return { status: 'unverifiable', detail: 'The write was made, and has no check of its effect.' };
  try {
    const isUnseen =
      status === 'outcome_unknown' &&
      !traits?.includes('unobservable') &&
      definition.observe &&
      sameJson(await observe(definition, change, caller), state);
    if (!isUnseen) return verdictOf(await definition.verify(change, caller, { result, actedAt }), isLate);
    // A request that was sent may still land, so only time can show that it did not.
    return isLate
      ? { status: 'failed', detail: 'The write never took effect.' }
      : { detail: 'No sign of the write so far.' };
  } catch (error) {
    caller.signal?.throwIfAborted();
    return { status: isLate ? 'unverifiable' : undefined, detail: `Cannot check the result. ${messageOf(error)}` };
  }
}

function verdictOf(check: Check | boolean, isLate: boolean): Verdict {
  if (check === true) return { status: 'verified', detail: 'Its check passed.' };
  if (check === false) return { status: 'not_verified', detail: 'Its check failed.' };
  const { outcome, evidence, pauseMs } = check ?? {};
  if (outcome === 'waiting')
    return isLate ? { status: 'not_verified', detail: `Time ran out. ${evidence}` } : { detail: evidence, pauseMs };
  const status = outcome === 'met' ? 'verified' : outcome === 'failed' ? 'not_verified' : 'unverifiable';
  return { status, detail: evidence ?? 'Its check gave no answer.' };
}

export async function get(workings: Workings, id: string, caller: Caller): Promise<Action> {
  return settle(workings, await loadFor(workings, id, caller), caller);
}

/** Looks for as long as the action has one of `statuses`, and a further look could change that. */
export async function wait(
  workings: Workings,
  id: string,
  caller: Caller,
  { intervalMs = 500, onProgress }: WaitOptions,
  statuses = UNSETTLED,
): Promise<Action> {
  for (;;) {
    const action = await get(workings, id, caller);
    if (!statuses.includes(action.status)) return action;
    requireTarget(workings, action, caller);
    const { verify } = requireDefinition(workings, action.name);
    if (action.status === 'outcome_unknown' && !verify) return action;
    onProgress?.(action);
    await sleep(intervalMs, undefined, { signal: caller.signal });
  }
}
