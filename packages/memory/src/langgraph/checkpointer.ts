import { isDeepStrictEqual } from 'node:util';
import type { RunnableConfig } from '@langchain/core/runnables';
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointTuple,
  copyCheckpoint,
  type DeltaChannelHistory,
  getCheckpointId,
  maxChannelVersion,
  type PendingWrite,
  TASKS,
  WRITES_IDX_MAP,
} from '@langchain/langgraph-checkpoint';
import type { Kysely } from 'kysely';
import { batches, escapeName } from '../storage/encoding.ts';
import { scrubFiles } from '../storage/scrub-files.ts';
import { isSqlite } from '../storage/tables.ts';
import { decode, encode, encodeChannel, encodeInPlace } from './codec.ts';
import { readDeltaHistory } from './delta-history.ts';
import { Lineage } from './lineage.ts';
import { mapFields, type StoredRecord } from './part.ts';
import { expireThreads, pruneCheckpoints } from './retention.ts';
import {
  type Address,
  PAGE_SIZE,
  type SavedCheckpoint,
  scanCheckpoints,
  selectCheckpoints,
} from './select-checkpoints.ts';
import { type Database, idToBytes } from './tables.ts';
import { Threads } from './threads.ts';

export interface CheckpointerOptions<Tables = unknown> {
  /** A connection to SQLite or PostgreSQL on which `memoryMigrations` have run. The caller closes it. */
  db: Kysely<Tables>;
  /** Roughly how much memory to spend on the content of recent threads. Default: 64 MiB. */
  cacheBytes?: number;
  /**
   * Whether `deleteThread` also rewrites a SQLite file, so that the thread's text cannot be recovered from it.
   * That takes time in proportion to the whole file, and other writers wait. Default: true.
   */
  scrub?: boolean;
  /** How far back a thread's history goes at least. Its messages are not affected. Default: 100 checkpoints. */
  keepCheckpoints?: number;
  /** A thread that nobody has written to for this long is deleted. Default: 90. */
  keepIdleDays?: number;
}

type Settings = Required<Omit<CheckpointerOptions, 'db'>>;

const HOUR_MS = 3_600_000;

/** A LangGraph checkpointer that stores each message of a thread once. Several processes may share its database. */
export function createCheckpointer<Tables>({
  db,
  cacheBytes = 64 * 2 ** 20,
  scrub = true,
  keepCheckpoints = 100,
  keepIdleDays = 90,
}: CheckpointerOptions<Tables>): BaseCheckpointSaver {
  if (!(cacheBytes >= 0)) throw new RangeError(`cacheBytes must be zero or more, not ${cacheBytes}.`);
  if (!(keepCheckpoints >= 2 && keepIdleDays > 0))
    throw new RangeError('keepCheckpoints must be 2 or more, and keepIdleDays above zero. Infinity keeps everything.');
  return new Checkpointer(db as unknown as Database, { cacheBytes, scrub, keepCheckpoints, keepIdleDays });
}

class Checkpointer extends BaseCheckpointSaver {
  readonly #db: Database;
  readonly #threads: Threads;
  readonly #settings: Settings;
  readonly #lineage = new Lineage();
  #expiredAt = 0;

  constructor(db: Database, settings: Settings) {
    super();
    this.#settings = settings;
    this.#db = db;
    this.#threads = new Threads(db, settings.cacheBytes);
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const saved = await this.#find(config);
    return saved && this.#toTuple(saved);
  }

  async *list(config: RunnableConfig, options: CheckpointListOptions = {}): AsyncGenerator<CheckpointTuple> {
    const { before, limit = Number.POSITIVE_INFINITY, filter = {} } = options;
    const conditions = Object.entries(filter);
    let remaining = limit;
    if (remaining <= 0) return;
    for await (const saved of scanCheckpoints(this.#db, {
      threadId: config.configurable?.thread_id?.toString(),
      namespace: config.configurable?.checkpoint_ns,
      checkpointId: getCheckpointId(config),
      before: before && getCheckpointId(before),
      limit: conditions.length > 0 ? PAGE_SIZE : Math.min(limit, PAGE_SIZE),
    })) {
      if (conditions.length > 0) {
        const [metadata] = (await this.#read<[Record<string, unknown>]>(saved, [saved.metadata])) ?? [];
        if (!conditions.every(([key, value]) => isDeepStrictEqual(metadata?.[key], value))) continue;
      }
      const tuple = await this.#toTuple(saved);
      if (!tuple) continue;
      yield tuple;
      if (--remaining <= 0) return;
    }
  }

  async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    const { threadId, namespace, checkpointId: parentId } = addressOf(config);
    const { id, channel_values, ...header } = copyCheckpoint(checkpoint);
    // A version that is not new stands for the parent's value, and a first checkpoint has no parent. Everywhere else
    // each value is kept: an unchanged one costs a reference, and one changed in place has no new version.
    if (!parentId && metadata.source !== 'fork')
      for (const channel in header.channel_versions) if (!(channel in newVersions)) delete channel_values[channel];
    const body = {
      ...(encodeInPlace(header) as StoredRecord),
      channel_values: mapFields(channel_values, encodeChannel),
    };
    const storedMetadata = encodeInPlace(metadata);
    const content = {
      parent_id: parentId ? idToBytes(parentId) : null,
      checkpoint: JSON.stringify(body),
      metadata: JSON.stringify(storedMetadata),
    };
    // Its pending writes may arrive before it is stored.
    let threadKey = this.#lineage.keyOf(threadId, parentId);
    if (threadKey) this.#lineage.note(threadId, id, threadKey);
    await this.#threads.write(threadId, [body, storedMetadata], async (transaction, thread_key) => {
      this.#lineage.require(threadId, parentId, thread_key);
      threadKey = thread_key;
      await transaction
        .insertInto('exa_checkpoints')
        .values({ thread_key, namespace: escapeName(namespace), checkpoint_id: idToBytes(id), ...content })
        .onConflict((conflict) => conflict.columns(['thread_key', 'namespace', 'checkpoint_id']).doUpdateSet(content))
        .execute();
      if (namespace === '') await pruneCheckpoints(transaction, thread_key, this.#settings.keepCheckpoints);
    });
    if (threadKey) this.#lineage.note(threadId, id, threadKey);
    if (Date.now() - this.#expiredAt > HOUR_MS) {
      this.#expiredAt = Date.now();
      await expireThreads(this.#db, this.#settings.keepIdleDays * 24 * HOUR_MS);
    }
    return configOf({ threadId, namespace, checkpointId: id });
  }

  async putWrites(config: RunnableConfig, writes: PendingWrite[], taskId: string, taskPath = ''): Promise<void> {
    const { threadId, namespace, checkpointId } = addressOf(config);
    if (!checkpointId) throw new Error('Pending writes belong to a checkpoint: set configurable.checkpoint_id.');
    const task = {
      namespace: escapeName(namespace),
      checkpoint_id: idToBytes(checkpointId),
      task_id: idToBytes(taskId),
      task_path: escapeName(taskPath),
    };
    // Errors, interrupts and resumes each have one negative position, where the latest wins. Elsewhere the first does.
    const byPosition = new Map(
      writes.map(([channel, value], index) => {
        const position = Object.hasOwn(WRITES_IDX_MAP, channel) ? (WRITES_IDX_MAP[channel] as number) : index;
        return [position, { position, channel: escapeName(channel), value: encode(value) }];
      }),
    );
    const rows = [...byPosition.values()];
    const values = rows.map(({ value }) => value);
    await this.#threads.write(threadId, values, async (transaction, thread_key) => {
      this.#lineage.require(threadId, checkpointId, thread_key);
      for (const batch of batches(rows)) {
        await transaction
          .insertInto('exa_checkpoint_writes')
          .values(batch.map((row) => ({ thread_key, ...task, ...row, value: JSON.stringify(row.value) })))
          .onConflict((conflict) =>
            conflict
              .columns(['thread_key', 'namespace', 'checkpoint_id', 'task_id', 'position'])
              .doUpdateSet(({ ref }) => ({ value: ref('excluded.value'), task_path: task.task_path }))
              .where('exa_checkpoint_writes.position', '<', 0),
          )
          .execute();
      }
    });
  }

  async deleteThread(threadId: string): Promise<void> {
    await this.#threads.delete(String(threadId));
    if (this.#settings.scrub && isSqlite(this.#db)) await scrubFiles(this.#db);
  }

  override async getDeltaChannelHistory(options: {
    config: RunnableConfig;
    channels: string[];
  }): Promise<Record<string, DeltaChannelHistory>> {
    return readDeltaHistory(this.#db, this.#threads, await this.#find(options.config), options.channels);
  }

  async #find(config: RunnableConfig): Promise<SavedCheckpoint | undefined> {
    if (config.configurable?.thread_id == null) return undefined;
    const [saved] = await selectCheckpoints(this.#db, { ...addressOf(config), limit: 1 });
    return saved;
  }

  async #read<Values extends unknown[]>({ threadKey }: SavedCheckpoint, texts: string[]): Promise<Values | undefined> {
    const stored = await this.#threads.resolve(threadKey, texts);
    return stored && ((await decode(stored)) as Values);
  }

  async #toTuple(saved: SavedCheckpoint): Promise<CheckpointTuple | undefined> {
    const texts = [saved.checkpoint, saved.metadata, ...saved.writes.map(({ value }) => value)];
    const decoded = await this.#read<[Omit<Checkpoint, 'id'>, CheckpointMetadata, ...unknown[]]>(saved, texts);
    if (!decoded) return undefined;
    this.#lineage.note(saved.threadId, saved.checkpointId, saved.threadKey);
    const [body, metadata, ...values] = decoded;
    const checkpoint = { ...body, id: saved.checkpointId };
    const parentConfig = saved.parentId ? configOf({ ...saved, checkpointId: saved.parentId }) : undefined;
    if (checkpoint.v < 4 && parentConfig) await this.#adoptSends(checkpoint, parentConfig);
    return {
      config: configOf(saved),
      checkpoint,
      metadata,
      pendingWrites: saved.writes.map(({ taskId, channel }, index) => [taskId, channel, values[index]]),
      ...(parentConfig && { parentConfig }),
    };
  }

  /** Before format 4, a checkpoint's `Send`s were kept only as writes of its parent. */
  async #adoptSends({ channel_values, channel_versions }: Checkpoint, parentConfig: RunnableConfig): Promise<void> {
    const parent = await this.#find(parentConfig);
    const sends = parent?.writes.filter(({ channel }) => channel === TASKS).map(({ value }) => value) ?? [];
    const versions = Object.values(channel_versions);
    channel_values[TASKS] = (parent && (await this.#read(parent, sends))) ?? [];
    channel_versions[TASKS] = versions.length > 0 ? maxChannelVersion(...versions) : this.getNextVersion(undefined);
  }
}

function addressOf(config: RunnableConfig): Address {
  const { thread_id, checkpoint_ns } = config.configurable ?? {};
  if (thread_id == null)
    throw new Error("A checkpoint belongs to a thread: pass { configurable: { thread_id: '…' } } to the graph.");
  return { threadId: String(thread_id), namespace: checkpoint_ns ?? '', checkpointId: getCheckpointId(config) };
}

function configOf({ threadId, namespace, checkpointId }: Address): RunnableConfig {
  return { configurable: { thread_id: threadId, checkpoint_ns: namespace, checkpoint_id: checkpointId } };
}
