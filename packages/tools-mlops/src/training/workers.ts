import { z } from 'zod';
import { maybeText } from '../services/wire.ts';

const polled = { id: z.string(), name: z.string(), is_paused: z.boolean().default(false), status: maybeText };
export const poolSchema = z.object({ ...polled, type: z.string() });
export const queueSchema = z.object({ ...polled, work_pool_id: maybeText });

export type Pool = z.infer<typeof poolSchema>;
export type Queue = z.infer<typeof queueSchema>;

/** Whether anything would run a deployment. `held` is on purpose: its pool or queue is paused. */
export const workerSchema = z.object({
  state: z.enum(['ready', 'none', 'held', 'unknown']),
  reason: z.string().optional(),
  remedy: z.string().optional(),
});

export type Worker = z.infer<typeof workerSchema>;

export interface Placement {
  status: string | undefined;
  paused: boolean;
  pool: Pool | undefined;
  queue: Queue | undefined;
  /** Whether a worker polls any queue of that pool. */
  isPoolPolled: boolean;
}

function servedWorker({ status, paused }: Placement): Worker {
  const remedy = 'Start the program that serves its flow, or deploy it to a work pool.';
  if (status !== 'READY') return { state: 'none', reason: 'It has no work pool, and no process serves it.', remedy };
  // For a minute after `serve` has stopped, its deployment reads as both ready and paused.
  const reason = 'It has no work pool and is paused, as it is once the process that serves it has stopped.';
  return paused ? { state: 'unknown', reason, remedy } : { state: 'ready' };
}

export function workerOf(placement: Placement): Worker {
  const { status, pool, queue, isPoolPolled } = placement;
  if (!pool) return servedWorker(placement);
  const [ofPool, ofQueue] = [`work pool ${pool.name}`, `queue ${queue?.name} of work pool ${pool.name}`];
  if (pool.is_paused || queue?.is_paused)
    return { state: 'held', reason: `The ${pool.is_paused ? ofPool : ofQueue} is paused.`, remedy: 'Resume it.' };
  // Prefect Cloud runs these itself.
  if (/:(push|managed)$/.test(pool.type)) return { state: 'ready' };
  if (pool.status === 'NOT_READY') {
    // Any other name would mean something to a shell.
    const remedy = `Start one with: prefect worker start --pool ${/^[\w.-]+$/.test(pool.name) ? pool.name : 'NAME'}`;
    return { state: 'none', reason: `The ${ofPool} has no worker online.`, remedy };
  }
  if (status === 'READY' || queue?.status === 'READY') return { state: 'ready' };
  // A deployment and its queue are marked ready in the background, which can lag behind a worker that is there.
  return {
    state: isPoolPolled ? 'none' : 'unknown',
    reason: `No worker has lately been seen to poll the ${ofQueue}.`,
    remedy: "Check the --work-queue options of the pool's workers.",
  };
}
