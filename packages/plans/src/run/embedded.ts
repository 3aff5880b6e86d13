import type { Lease } from '@exaops/store';
import type { Kysely } from 'kysely';
import { graphOf } from '../definition/graph-of.ts';
import { drive } from '../sequencing/drive.ts';
import { pendingActionOf, type Run } from './record.ts';
import { stepsOf } from './steps.ts';
import { callOf, type Workings } from './workings.ts';

const PUT_DOWN = Symbol('put down');

export async function awaitsYes(workings: Workings, run: Run, signal: AbortSignal): Promise<boolean> {
  const action = pendingActionOf(run);
  if (!action) return false;
  return (await (await workings.executor.gate()).get(action.id, callOf(workings, run, signal))).status === 'pending';
}

/** The right to drive a run, unless it waits for a yes or another process has it. */
export async function leaseOf(workings: Workings, run: Run, signal: AbortSignal): Promise<Lease | undefined> {
  if (await awaitsYes(workings, run, signal)) return undefined;
  const { createLeases } = await import('@exaops/store');
  const leases = createLeases(workings.db as Kysely<unknown>, {
    durationMs: workings.options.leaseMs ?? 9000,
    now: workings.now,
  });
  return leases.acquire(`plan run ${run.id}`);
}

/** Drives a run to its end or to its next approval, and gives up the lease. While it waits, nothing runs. */
export async function advance(workings: Workings, run: Run, lease: Lease, signal: AbortSignal): Promise<void> {
  const ending = new AbortController();
  try {
    const steps = stepsOf(workings, AbortSignal.any([signal, lease.lost, ending.signal]));
    await drive(run.id, graphOf(run), { ...steps, awaitAnswer: () => Promise.reject(PUT_DOWN) });
  } catch (error) {
    if (error !== PUT_DOWN) throw error;
  } finally {
    ending.abort();
    await lease.release();
  }
}
