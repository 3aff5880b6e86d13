import { setTimeout as sleep } from 'node:timers/promises';
import { toExaError } from '@exaops/core';
import { graphOf } from '../definition/graph-of.ts';
import type { Steps } from '../sequencing/drive.ts';
import { advance, awaitsYes, leaseOf } from './embedded.ts';
import { LIVE, pendingActionOf, type Run } from './record.ts';
import { withdrawIfCleared } from './refusal.ts';
import { listRuns } from './runs.ts';
import { stepsOf } from './steps.ts';
import type { Workings } from './workings.ts';

const SWEEP_MS = 1000;
/** For one process. More processes add to it, and a run that has had its yes does not queue. */
const RUNS_AT_ONCE = 8;

/** Mends what a crash can leave between the database and Temporal: a run that was not started, an answer not signalled. */
async function nudge(workings: Workings, run: Run, started: Set<string>, signal: AbortSignal): Promise<void> {
  const temporal = await workings.temporal?.();
  const action = pendingActionOf(run);
  const isAnswered = action && !started.has(action.id) && !(await awaitsYes(workings, run, signal));
  // Again before a signal, which a Temporal that has lost the workflow would drop.
  if (isAnswered || !started.has(run.id))
    await temporal?.start({ id: run.id, target: run.target.id, graph: graphOf(run) });
  started.add(run.id);
  if (!isAnswered) return;
  await temporal?.signal(run.id, action.id);
  started.add(action.id);
}

/** Takes this target's runs further, whichever process began them, until the signal. */
export async function work(
  workings: Workings,
  signal: AbortSignal,
  onNotice: (message: string) => void,
): Promise<void> {
  const { id: target } = await workings.executor.target();
  const busy = new Map<string, Promise<unknown>>();
  const told = new Map<string, string>();
  const started = new Set<string>();
  function tell(what: string, error: unknown): void {
    const { message, remedy } = toExaError(error);
    if (!signal.aborted && told.get(what) !== message)
      onNotice(
        workings.executor.redactor.text(`${what} could not go on, and will be tried again. ${message} ${remedy}`),
      );
    told.set(what, message);
  }
  const reporting = (what: string, task: Promise<unknown>): Promise<unknown> =>
    task.then(
      () => told.delete(what),
      (error) => tell(what, error),
    );
  const onFailure = (run: string, error: unknown): void => tell(`The run ${run}`, error);

  async function take(run: Run): Promise<void> {
    if (run.runner === 'temporal') return nudge(workings, run, started, signal);
    if (busy.has(run.id) || (busy.size >= RUNS_AT_ONCE && !pendingActionOf(run))) return;
    // Awaited, so that a run which waits for a yes, or is another process's, takes no place here.
    const lease = await leaseOf(workings, run, signal);
    if (!lease) return;
    busy.set(
      run.id,
      reporting(`The run ${run.id}`, advance(workings, run, lease, signal)).finally(() => busy.delete(run.id)),
    );
  }
  async function requireTemporal(): Promise<void> {
    try {
      await (await workings.temporal?.())?.hasWorker(target);
    } catch (error) {
      // It may come back without its workflows. The steps are stored, so a new one goes on from the same place.
      started.clear();
      throw error;
    }
  }
  async function sweep(runner: Run['runner']): Promise<void> {
    const runs = (await listRuns(workings.db, { target, statuses: LIVE })).filter((run) => run.runner === runner);
    if (runner === 'temporal' && runs.length === 0) started.clear();
    // A worker waits for a Temporal that has gone in silence, so this call is what tells of it.
    else if (runner === 'temporal') await requireTemporal();
    for (const run of runs.reverse()) if (!signal.aborted) await take(run).catch((error) => onFailure(run.id, error));
  }
  async function dropObsolete(): Promise<void> {
    for (const run of await listRuns(workings.db, { target, statuses: ['awaiting_approval'] }))
      await withdrawIfCleared(workings, run, signal);
  }
  async function repeat(what: string, task: () => Promise<unknown>, everyMs = SWEEP_MS): Promise<void> {
    while (!signal.aborted) {
      await reporting(what, task());
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  }

  const { temporal } = workings;
  const stepsFor = (ending: AbortSignal): Steps => stepsOf(workings, ending);
  await Promise.all([
    repeat('Plans', () => sweep('embedded')),
    repeat('Waiting plans', dropObsolete, 5 * SWEEP_MS),
    // By itself, so that a Temporal that is away holds up no embedded run.
    temporal && repeat('Plans on Temporal', () => sweep('temporal')),
    temporal &&
      repeat('The Temporal worker', async () => (await temporal()).work({ target, signal, onFailure, stepsFor })),
  ]);
  await Promise.all(busy.values());
}
