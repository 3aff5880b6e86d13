import type { Bucket, Status, StoredKind } from '../record.ts';
import type { Context } from '../storage/context.ts';
import { placeOf, reachOf } from '../storage/shelves.ts';
import { listThreads } from './erase.ts';

export interface Stats {
  counts: Array<{ kind: StoredKind; bucket: Bucket; status: Status; count: number }>;
  threads: number;
}

export async function stats(context: Context): Promise<Stats> {
  const rows = await context.db
    .selectFrom('exa_memories as memory')
    .innerJoin('exa_memory_shelves as shelf', 'shelf.id', 'memory.shelf')
    .select(({ fn }) => ['kind', 'bucket', 'status', fn.countAll().as('count')])
    .where(reachOf(context.scope))
    .groupBy(['kind', 'bucket', 'status'])
    .orderBy('kind')
    .orderBy('bucket')
    .orderBy('status')
    .execute();
  const counts = rows.map((row) => ({ ...row, bucket: placeOf(row.bucket).bucket, count: Number(row.count) }));
  return { counts, threads: (await listThreads(context)).length };
}
