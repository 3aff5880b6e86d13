import { sql } from 'kysely';
import { batches, escapeName, unescapeName } from '../storage/encoding.ts';
import type { Db } from '../storage/tables.ts';
import type { Database } from './tables.ts';
import { deleteThreads } from './threads.ts';

/** Once a thread has twice `keep` checkpoints, deletes all but the newest `keep`. */
export async function pruneCheckpoints(transaction: Database, threadKey: string, keep: number): Promise<void> {
  if (keep === Number.POSITIVE_INFINITY) return;
  const all = transaction.selectFrom('exa_checkpoints').where('thread_key', '=', threadKey);
  const newest = (offset: number) =>
    all
      .where('namespace', '=', '')
      .select('checkpoint_id')
      .orderBy('checkpoint_id', 'desc')
      .limit(1)
      .offset(Math.floor(offset) - 1)
      .executeTakeFirst();
  if (!(await newest(2 * keep))) return;
  // A delta channel's value is the sum of its history.
  const deltas = all.select('namespace').where('metadata', 'like', '%"counters_since_delta_snapshot"%');
  if (await deltas.limit(1).executeTakeFirst()) return;

  const oldestKept = (await newest(keep))?.checkpoint_id as Buffer;
  // A subgraph that keeps its state between runs has no task id, and so no colon, in its namespace.
  const endedRuns = await all
    .select('namespace')
    .where('namespace', 'like', '%:%')
    .except(all.select('namespace').where('checkpoint_id', '>=', oldestKept))
    .execute();
  for (const namespace of ['', ...endedRuns.map((run) => run.namespace)]) {
    for (const table of ['exa_checkpoints', 'exa_checkpoint_writes'] as const) {
      await transaction
        .deleteFrom(table)
        .where('thread_key', '=', threadKey)
        .where('namespace', '=', namespace)
        .where('checkpoint_id', '<', oldestKept)
        .execute();
    }
  }
}

/** Empty for a thread whose id did not come from `threadIdOf`. */
function tenantOf(threadId: string): string {
  try {
    const parts: unknown = JSON.parse(unescapeName(threadId));
    return Array.isArray(parts) && parts.length === 3 ? escapeName(String(parts[0])) : '';
  } catch {
    return '';
  }
}

export async function expireThreads(db: Database, idleMs: number): Promise<void> {
  const since = new Date(Math.max(0, Date.now() - idleMs)).toISOString();
  await db.transaction().execute(async (transaction) => {
    const entry = { at: new Date().toISOString(), actor: 'retention', action: 'expire', kind: 'thread' };
    for (const batch of batches(await deleteThreads(transaction, sql`updated_at < ${since}`))) {
      const rows = batch.map(({ thread_id, thread_key }) => ({
        ...entry,
        tenant: tenantOf(thread_id),
        id: thread_key,
      }));
      await (transaction as unknown as Db).insertInto('exa_memory_audit').values(rows).execute();
    }
  });
}
