import { type Expression, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Database } from '../langgraph/tables.ts';
import { deleteThreads } from '../langgraph/threads.ts';
import { parse } from '../memory-error.ts';
import { bucketSchema, KINDS, type Kind, nameSchema, type Scope } from '../record.ts';
import type { Context, Mutation } from '../storage/context.ts';
import { escapeName, unescapeName } from '../storage/encoding.ts';
import { scrubFiles } from '../storage/scrub-files.ts';
import { type Stored, select, selectBy, selectDerived } from '../storage/select.ts';
import { all, equals, type Reach, reachOf, startsWith, writablePlace } from '../storage/shelves.ts';
import { isSqlite } from '../storage/tables.ts';
import { change, newId, type Writer } from '../storage/writer.ts';
import { noSuchMemory } from '../tiers/experience.ts';

export interface Erased {
  memories: number;
  threads: number;
  /** Where the text may still be. Absent if it is in none of the database's files. */
  notice?: string;
}

/** The `thread_id` of an owner's conversation. Only such threads are listed and erased. */
export const threadIdOf = ({ tenant, owner }: Scope, name: string): string => JSON.stringify([tenant, owner, name]);
/** The prefix ends at the opening quote of a thread's name, so the tenant and the owner are matched whole. */
const threadsOf = (scope: Scope): Reach => startsWith('thread_id', threadIdOf(scope, '').slice(0, -2));

export async function beginThread({ db, scope }: Context, name: string): Promise<void> {
  await (db as unknown as Database)
    .insertInto('exa_checkpoint_threads')
    .values({
      thread_id: escapeName(threadIdOf(scope, name)),
      thread_key: newId(),
      updated_at: new Date().toISOString(),
    })
    .onConflict((conflict) => conflict.column('thread_id').doNothing())
    .execute();
}

export async function listThreads({ db, scope }: Context): Promise<Array<{ name: string; updatedAt: string }>> {
  const rows = await (db as unknown as Database)
    .selectFrom('exa_checkpoint_threads')
    .select(['thread_id', 'updated_at'])
    .where(threadsOf(scope))
    .orderBy('updated_at', 'desc')
    .execute();
  return rows.map((row) => ({ name: JSON.parse(unescapeName(row.thread_id))[2], updatedAt: row.updated_at }));
}

const forgetSchema = z.union(
  [
    z.strictObject({ id: nameSchema }),
    z.strictObject({ kind: z.enum(KINDS), topic: nameSchema.optional(), bucket: bucketSchema.optional() }),
    z.strictObject({ thread: nameSchema }),
  ],
  { error: `name an id, a thread, or one of the kinds ${KINDS.join(', ')}` },
);
export type ForgetInput = z.input<typeof forgetSchema>;

export async function forget(context: Context, input: ForgetInput): Promise<Erased> {
  const chosen = parse(forgetSchema, input, 'choice of what to forget');
  const { db, scope } = context;
  if ('thread' in chosen) {
    const arose = all(equals('tenant', scope.tenant), equals('author', scope.owner), equals('thread', chosen.thread));
    return eraseMemories(context, arose, equals('thread_id', threadIdOf(scope, chosen.thread)));
  }
  if ('kind' in chosen) {
    const { kind, topic, bucket } = chosen;
    const shelves = reachOf(scope, { kinds: [kind], bucket: writablePlace(scope, bucket).bucket });
    return eraseMemories(context, all(shelves, topic === undefined ? undefined : equals('topic', topic)));
  }
  const one = all(reachOf(scope, { kinds: KINDS }), equals('memory.id', chosen.id));
  const [memory] = await select<Kind>(db, one);
  if (!memory) throw noSuchMemory(chosen.id);
  if (memory.provenance.author !== scope.owner) writablePlace(scope, memory.bucket);
  return eraseMemories(context, one);
}

/** Everything in an owner's bucket, all that they wrote to any other, and their threads. */
export function eraseOwner(context: Context): Promise<Erased> {
  const { scope } = context;
  const written = all(equals('tenant', scope.tenant), equals('author', scope.owner));
  return eraseMemories(context, sql`(${reachOf(scope, { bucket: 'owner' })} or ${written})`, threadsOf(scope));
}

export async function eraseMemories(context: Context, reach: Reach, threads?: Expression<SqlBool>): Promise<Erased> {
  // The listeners wait, so that one which throws cannot keep the files from being rewritten.
  const mutations: Mutation[] = [];
  const erased = await change({ ...context, onMutation: (one) => mutations.push(one) }, async (writer) => {
    const chosen = await withFixes(writer, await select(writer.db, reach));
    const derived = await selectDerived(
      writer.db,
      context.scope.tenant,
      chosen.map(({ id }) => id),
    );
    const memories = [...chosen, ...derived.filter(({ kind }) => kind !== 'turn')];
    await writer.remove(memories);
    // Only a turn's answer can quote what it was shown. Its question and its calls are its owner's.
    for (const turn of derived)
      if (turn.kind === 'turn' && turn.data.result) await writer.amend<'turn'>(turn, { ...turn.data, result: '' });
    const keys = threads ? await deleteThreads(writer.db as unknown as Database, threads) : [];
    for (const id of keys) writer.audit('delete', { kind: 'thread', id });
    return { memories: memories.length, threads: keys.length };
  });
  try {
    if (context.scrub) await scrubFiles(context.db, context.alsoScrub);
  } finally {
    for (const mutation of mutations) await context.onMutation(mutation);
  }
  if (!context.scrub) return { ...erased, notice: "The text stays in the database's files until they are vacuumed." };
  if (isSqlite(context.db)) return erased;
  return {
    ...erased,
    notice: "The text stays in PostgreSQL's write-ahead log until that is recycled, and in its backups.",
  };
}

/** A lesson that is forgotten by itself would be learned again from the fixes behind it. */
async function withFixes({ db, context }: Writer, chosen: Stored[]): Promise<Stored[]> {
  const tenant = equals('tenant', context.scope.tenant);
  const lessons = chosen.every(({ kind }) => kind === 'lesson') ? chosen : [];
  const sources = await selectBy(
    db,
    'id',
    lessons.flatMap(({ provenance }) => provenance.derivedFrom),
    tenant,
  );
  const buckets = new Set(lessons.map(({ row }) => row.bucket));
  const fixes = sources.filter(({ kind, row }) => kind === 'fix' && buckets.has(row.bucket));
  return [...chosen, ...fixes];
}
