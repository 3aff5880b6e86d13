import { type Expression, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Database } from '../langgraph/tables.ts';
import { deleteThreads } from '../langgraph/threads.ts';
import { parse } from '../memory-error.ts';
import { type Bucket, bucketSchema, KINDS, type Kind, nameSchema, type Scope } from '../record.ts';
import type { Context, Mutation } from '../storage/context.ts';
import { escapeName, unescapeName } from '../storage/encoding.ts';
import { scrubFiles } from '../storage/scrub-files.ts';
import { groupBy, type Stored, select, selectBy, selectDerived } from '../storage/select.ts';
import { all, bucketName, equals, type Reach, reachOf, startsWith, writablePlace } from '../storage/shelves.ts';
import { isSqlite } from '../storage/tables.ts';
import { change, newId } from '../storage/writer.ts';
import { noSuchMemory } from '../tiers/experience.ts';

export interface Erased {
  memories: number;
  threads: number;
  /** Where the text may still be. Absent if it is in none of the database's files. */
  notice?: string;
}

export type Owner = Pick<Scope, 'tenant' | 'owner'>;

export interface Listed {
  name: string;
  title?: string;
  updatedAt: string;
}

interface OwnThreads {
  db: Context['db'] | Database;
  scope: Owner;
}

/** The `thread_id` of an owner's conversation. Only such threads are listed and erased. */
export const threadIdOf = ({ tenant, owner }: Owner, name: string): string => JSON.stringify([tenant, owner, name]);
/** The prefix ends at the opening quote of a thread's name, so the tenant and the owner are matched whole. */
const threadsOf = (scope: Owner): Reach => startsWith('thread_id', threadIdOf(scope, '').slice(0, -2));

export async function beginThread({ db, scope }: OwnThreads, name: string, title?: string): Promise<void> {
  await (db as unknown as Database)
    .insertInto('exa_checkpoint_threads')
    .values({
      thread_id: escapeName(threadIdOf(scope, name)),
      thread_key: newId(),
      title: title ? escapeName(title) : null,
      updated_at: new Date().toISOString(),
    })
    .onConflict((conflict) => conflict.column('thread_id').doNothing())
    .execute();
}

export async function listThreads(
  { db, scope }: OwnThreads,
  which: Expression<SqlBool> = threadsOf(scope),
): Promise<Listed[]> {
  const rows = await (db as unknown as Database)
    .selectFrom('exa_checkpoint_threads')
    .select(['thread_id', 'title', 'updated_at'])
    .where(which)
    .orderBy('updated_at', 'desc')
    .execute();
  return rows.map((row) => ({
    name: JSON.parse(unescapeName(row.thread_id))[2],
    ...(row.title && { title: unescapeName(row.title) }),
    updatedAt: row.updated_at,
  }));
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

/** What an erasure starts from. */
interface Choice {
  reach: Reach;
  threads?: Expression<SqlBool>;
}

export const forget = async (context: Context, input: ForgetInput): Promise<Erased> =>
  erase(context, await choose(context, input));
export const eraseOwner = (context: Context): Promise<Erased> => erase(context, ownerOf(context));

async function choose(context: Context, input: ForgetInput): Promise<Choice> {
  const chosen = parse(forgetSchema, input, 'choice of what to forget');
  const { db, scope } = context;
  if ('thread' in chosen) {
    const arose = all(equals('tenant', scope.tenant), equals('author', scope.owner), equals('thread', chosen.thread));
    return { reach: arose, threads: equals('thread_id', threadIdOf(scope, chosen.thread)) };
  }
  if ('kind' in chosen) {
    const { kind, topic, bucket } = chosen;
    const shelves = reachOf(scope, { kinds: [kind], bucket: writablePlace(scope, bucket).bucket });
    return { reach: all(shelves, topic === undefined ? undefined : equals('topic', topic)) };
  }
  const one = all(reachOf(scope, { kinds: KINDS }), equals('memory.id', chosen.id));
  const [memory] = await select<Kind>(db, one);
  if (!memory) throw noSuchMemory(chosen.id);
  if (memory.provenance.author !== scope.owner) writablePlace(scope, memory.bucket);
  return { reach: one };
}

/** Everything in an owner's bucket, all that they wrote to any other, and their threads. */
function ownerOf({ scope }: Context): Choice {
  const written = all(equals('tenant', scope.tenant), equals('author', scope.owner));
  return { reach: sql`(${reachOf(scope, { bucket: 'owner' })} or ${written})`, threads: threadsOf(scope) };
}

export interface ErasurePreview {
  /** `others` is someone else's own bucket, into which a memory was derived. */
  counts: Array<{ kind: string; bucket: Bucket | 'others'; count: number }>;
  threads: number;
}

export async function previewErasure(context: Context, input?: ForgetInput): Promise<ErasurePreview> {
  const { reach, threads } = input ? await choose(context, input) : ownerOf(context);
  const mine = bucketName(context.scope, { bucket: 'owner' });
  const places = (await doomed(context, reach)).memories
    .filter(({ kind }) => kind !== 'passage')
    .map(({ kind, bucket, row }) => ({
      kind,
      bucket: bucket === 'owner' && row.bucket !== mine ? ('others' as const) : bucket,
    }));
  const groups = groupBy(places, ({ kind, bucket }) => `${kind} ${bucket}`);
  return {
    counts: Array.from(groups.values(), (same) => ({ ...same[0], count: same.length })),
    threads: threads ? (await listThreads(context, threads)).length : 0,
  };
}

export async function erase(context: Context, { reach, threads }: Choice): Promise<Erased> {
  // The listeners wait, so that one which throws cannot keep the files from being rewritten.
  const mutations: Mutation[] = [];
  const erased = await change({ ...context, onMutation: (one) => mutations.push(one) }, async (writer) => {
    const { memories, turns } = await doomed(writer.context, reach);
    await writer.remove(memories);
    // Only a turn's answer can quote what it was shown. Its question and its calls are its owner's.
    for (const turn of turns) await writer.amend<'turn'>(turn, { ...turn.data, result: '' });
    const deleted = threads ? await deleteThreads(writer.db as unknown as Database, threads) : [];
    for (const { thread_key: id } of deleted) writer.audit('delete', { kind: 'thread', id });
    return { memories: memories.length, threads: deleted.length };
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

/** The memories that go with those in a reach, and the turns whose answers may quote them. */
async function doomed(
  { db, scope }: Context,
  reach: Reach,
): Promise<{ memories: Stored[]; turns: Array<Stored<'turn'>> }> {
  const chosen = await select(db, reach);
  const tenant = equals('tenant', scope.tenant);
  // A lesson that is forgotten by itself would be learned again from the fixes behind it.
  const lessons = chosen.every(({ kind }) => kind === 'lesson') ? chosen : [];
  const sources = await selectBy(
    db,
    'id',
    lessons.flatMap(({ provenance }) => provenance.derivedFrom),
    tenant,
  );
  const buckets = new Set(lessons.map(({ row }) => row.bucket));
  const fixes = sources.filter(({ kind, row }) => kind === 'fix' && buckets.has(row.bucket));
  const roots = [...chosen, ...fixes];
  const derived = await selectDerived(
    db,
    scope.tenant,
    roots.map(({ id }) => id),
  );
  return {
    memories: [...roots, ...derived.filter(({ kind }) => kind !== 'turn')],
    turns: derived.flatMap((one) => (one.kind === 'turn' && one.data.result ? one : [])),
  };
}
