import { compareWritesSortKeys, type WritesSortKey, writesSortKey } from '@langchain/langgraph-checkpoint';
import { escapeName, unescapeName } from '../storage/encoding.ts';
import { type Database, idFromBytes, idToBytes } from './tables.ts';

export interface Address {
  threadId: string;
  namespace: string;
  checkpointId: string;
}

export interface SavedWrite {
  taskId: string;
  channel: string;
  /** Stored JSON. */
  value: string;
  order: WritesSortKey;
}

export interface SavedCheckpoint extends Address {
  threadKey: string;
  parentId: string | undefined;
  /** Stored JSON. */
  checkpoint: string;
  /** Stored JSON. */
  metadata: string;
  /** In the order in which the graph applies them. */
  writes: SavedWrite[];
}

export interface Selection extends Partial<Address> {
  /** Only checkpoints with a smaller id. */
  before?: string;
  /** Only checkpoints with this id or a smaller one. */
  upTo?: string;
  /** The last checkpoint of the previous page. */
  after?: SavedCheckpoint;
  limit: number;
}

export const PAGE_SIZE = 100;

/** Reads checkpoints with their pending writes, newest first. It is one statement, so it sees one moment. */
export async function selectCheckpoints(db: Database, selection: Selection): Promise<SavedCheckpoint[]> {
  const { threadId, namespace, checkpointId, before, upTo, after, limit } = selection;
  let page = db
    .selectFrom('exa_checkpoints as saved')
    .selectAll('saved')
    .orderBy('checkpoint_id', 'desc')
    .orderBy('thread_key', 'desc')
    .orderBy('namespace', 'desc')
    .limit(limit);
  if (threadId !== undefined) {
    // With a join in its place, PostgreSQL would sort the whole thread to find the latest checkpoint.
    const key = db.selectFrom('exa_checkpoint_threads').select('thread_key');
    page = page.where('thread_key', '=', key.where('thread_id', '=', escapeName(threadId)));
  }
  if (namespace !== undefined) page = page.where('namespace', '=', escapeName(namespace));
  if (checkpointId) page = page.where('checkpoint_id', '=', idToBytes(checkpointId));
  if (before) page = page.where('checkpoint_id', '<', idToBytes(before));
  if (upTo) page = page.where('checkpoint_id', '<=', idToBytes(upTo));
  if (after) {
    page = page.where(({ eb, refTuple, tuple }) =>
      eb(
        refTuple('checkpoint_id', 'thread_key', 'namespace'),
        '<',
        tuple(idToBytes(after.checkpointId), after.threadKey, escapeName(after.namespace)),
      ),
    );
  }
  const rows = await db
    .selectFrom(page.as('page'))
    .innerJoin('exa_checkpoint_threads as thread', 'thread.thread_key', 'page.thread_key')
    .leftJoin('exa_checkpoint_writes as pending', (join) =>
      join
        .onRef('pending.thread_key', '=', 'page.thread_key')
        .onRef('pending.namespace', '=', 'page.namespace')
        .onRef('pending.checkpoint_id', '=', 'page.checkpoint_id'),
    )
    .selectAll('page')
    .select(['thread_id', 'task_id', 'position', 'task_path', 'channel', 'value'])
    .orderBy('page.checkpoint_id', 'desc')
    .orderBy('page.thread_key', 'desc')
    .orderBy('page.namespace', 'desc')
    .execute();

  const checkpoints = new Map<string, SavedCheckpoint>();
  for (const row of rows) {
    const key = [row.thread_key, row.namespace, row.checkpoint_id.toString('hex')].join();
    const saved = checkpoints.get(key) ?? {
      threadId: unescapeName(row.thread_id),
      threadKey: row.thread_key,
      namespace: unescapeName(row.namespace),
      checkpointId: idFromBytes(row.checkpoint_id),
      parentId: row.parent_id ? idFromBytes(row.parent_id) : undefined,
      checkpoint: row.checkpoint,
      metadata: row.metadata,
      writes: [],
    };
    checkpoints.set(key, saved);
    const { task_id, position, task_path, channel, value } = row;
    if (task_id === null || position === null || task_path === null || channel === null || value === null) continue;
    const taskId = idFromBytes(task_id);
    const order = writesSortKey(unescapeName(task_path), taskId, position);
    saved.writes.push({ taskId, channel: unescapeName(channel), value, order });
  }
  for (const { writes } of checkpoints.values()) writes.sort((a, b) => compareWritesSortKeys(a.order, b.order));
  return [...checkpoints.values()];
}

/** Every checkpoint of a selection, read a page at a time. */
export async function* scanCheckpoints(db: Database, selection: Selection): AsyncGenerator<SavedCheckpoint> {
  let after: SavedCheckpoint | undefined;
  do {
    const page = await selectCheckpoints(db, { ...selection, after });
    yield* page;
    after = page[selection.limit - 1];
  } while (after);
}
