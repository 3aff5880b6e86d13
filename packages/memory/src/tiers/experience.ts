import { z } from 'zod';
import { MemoryError, parse } from '../memory-error.ts';
import {
  type Bucket,
  bucketSchema,
  DATA,
  KINDS,
  type Kind,
  type MemoryRecord,
  nameSchema,
  refsSchema,
  sourceSchema,
  statusSchema,
  targetsSchema,
  textSchema,
} from '../record.ts';
import { type Found, MIN_SIMILARITY, search, searchSchema } from '../search/search.ts';
import { searchText, wordsOf } from '../search/words.ts';
import type { Context } from '../storage/context.ts';
import { type Stored, select, selectBy, shown } from '../storage/select.ts';
import { all, equals, reachOf, writablePlace } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft, type Writer } from '../storage/writer.ts';
import { promoteLessons } from './lessons.ts';

const WRITTEN = ['procedure', 'episode', 'preference', 'fact'] as const;
const RECALLED = [...WRITTEN, 'lesson', 'baseline'] as const;
type Written = (typeof WRITTEN)[number];
export type Recalled = (typeof RECALLED)[number];

/** Nobody reads a longer queue. */
const MAX_PENDING = 200;

const rememberSchema = z
  .strictObject({
    kind: z.enum(WRITTEN),
    text: textSchema,
    /** A preference replaces the last one on its topic. For a procedure, its task. */
    topic: nameSchema.optional(),
    /** Who says so. What a model says waits for review, unless it is a first preference on its topic. */
    source: sourceSchema,
    /** Keeps what would wait for review out of the queue until `submit`. */
    isDraft: z.boolean().default(false),
    /** The tools that a procedure relies on. */
    tools: DATA.procedure.shape.tools.default([]),
    /** The ids of the memories that the model has been shown in this turn. */
    recalled: z.array(z.string()).default([]),
    refs: refsSchema.default([]),
    thread: nameSchema.optional(),
    target: nameSchema.optional(),
    bucket: bucketSchema.optional(),
  })
  .refine(({ kind, topic }) => kind !== 'preference' || topic, {
    path: ['topic'],
    error: 'a preference needs a topic',
  });
export type RememberInput = z.input<typeof rememberSchema>;

export interface Remembered {
  /** Nothing is stored for a `duplicate`, or for an `echo` of a recalled memory. `memory` is then the earlier one. */
  outcome: 'created' | 'replaced' | 'duplicate' | 'echo';
  memory: MemoryRecord<Recalled>;
}

/** Nearness of meaning is no test of a duplicate: "port 5432" and "port 5433" are as near as any two texts. */
export const gist = (text = ''): string =>
  text
    .normalize('NFKC')
    // The case of a unit matters: 500m is not 500M.
    .replace(/(?<![\d\p{L}])\p{L}[\d\p{L}]*/gu, (word) => word.toLowerCase())
    .replace(/[.,;:!]+(?=\s|$)|["'`‘’“”]|(?<=^|\s)the(?=\s)/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A memory that is to take another's place waits beside it, under that one's fingerprint with this ending. */
export const rivalFingerprint = (fingerprint: string, text: string): string =>
  `${fingerprint}~${fingerprintOf(gist(text))}`;

export const negationsIn = (text: string): number =>
  text.match(/\b(?:no|not|never|cannot|without|avoid)\b|n['’]t\b/gi)?.length ?? 0;

export async function hasRoom({ db, context }: Writer, bucket: Bucket): Promise<boolean> {
  const last = await select(db, reachOf(context.scope, { bucket }), {
    status: 'pending',
    limit: 1,
    offset: MAX_PENDING - 1,
  });
  return last.length === 0;
}

async function requireRoom(writer: Writer, bucket: Bucket): Promise<void> {
  if (!(await hasRoom(writer, bucket)))
    throw new MemoryError('conflict', `${MAX_PENDING} memories await review.`, 'Approve or reject some first.');
}

export async function remember(context: Context, input: RememberInput): Promise<Remembered> {
  const { kind, source, isDraft, tools, recalled, refs, thread, target, bucket, ...said } = parse(
    rememberSchema,
    input,
    'memory',
  );
  const { text, topic } = context.redact(said);
  const place = writablePlace(context.scope, bucket);
  const own = fingerprintOf(kind === 'preference' ? gist(topic) : gist(text));

  return change(context, async (writer) => {
    const isModels = source === 'model';
    const seen = await selectBy<Recalled>(writer.db, 'id', recalled, reachOf(context.scope, { kinds: RECALLED }));
    const onTopic = all(reachOf(context.scope, { kinds: ['preference'], target }), equals('fingerprint', own));
    // The team's too, since one's own would stand before it.
    const standing = isModels && kind === 'preference' ? await select(writer.db, onTopic, { status: 'active' }) : [];
    const isRival =
      standing.some((one) => gist(one.text) !== gist(text)) &&
      !standing.some((one) => one.bucket === place.bucket && gist(one.text) === gist(text));
    const others = seen.filter(({ id }) => !standing.some((one) => one.id === id));
    const quoted = isModels ? others.filter((memory) => shareOfWords(text, memory) === 1) : [];
    // The same words without a "never" are the opposite, and no echo.
    const echoed = quoted.find((memory) => negationsIn(memory.text) === negationsIn(text));
    if (echoed) return { outcome: 'echo', memory: shown(echoed) };

    const waits = kind === 'procedure' || (isModels && (kind !== 'preference' || isRival || quoted.length > 0));
    const status = waits ? (isDraft ? 'draft' : 'pending') : 'active';
    const derivedFrom = others.filter((memory) => shareOfWords(text, memory) > 0.5).map(({ id }) => id);
    const fingerprint = waits && kind === 'preference' ? rivalFingerprint(own, text) : own;
    const data = kind === 'procedure' ? { tools } : {};
    const provenance = { source, thread, refs, derivedFrom };
    const draft = { kind, ...place, target, topic, fingerprint, status, text, data, provenance } as Draft<Written>;
    const old = await writer.find(draft);
    // A person's word confirms what waited for review, but a model's repeating it proves nothing.
    if (old && gist(old.text) === gist(text) && (old.status === 'active' || (waits && old.status !== 'draft')))
      return { outcome: 'duplicate', memory: shown<Written>(old) };

    if (status === 'pending') await requireRoom(writer, place.bucket);
    return { outcome: old ? 'replaced' : 'created', memory: shown<Written>(await writer.put<Written>(draft)) };
  });
}

/** How much of a text is in a memory. Three words or fewer could be there by chance. */
function shareOfWords(text: string, memory: Stored): number {
  const known = new Set(wordsOf(searchText(memory)));
  const words = wordsOf(text);
  return words.length <= 3 ? 0 : words.filter((word) => known.has(word)).length / words.length;
}

const recallSchema = searchSchema.extend({
  kinds: z.array(z.enum(RECALLED)).default([...RECALLED]),
  /** Leaves out what is true only of other targets. */
  target: targetsSchema.optional(),
});
export type RecallOptions = z.input<typeof recallSchema>;

export async function recall(
  context: Context,
  query: string,
  options: RecallOptions = {},
): Promise<Found<MemoryRecord<Recalled>>> {
  const { kinds, target, ...rest } = parse(recallSchema, options, 'recall');
  await promoteLessons(context);
  const reach = reachOf(context.scope, { kinds, target });
  const found = await search<Recalled>(context, reach, parse(z.string(), query, 'query'), rest);
  // The nearest memory may still be far.
  const near = found.hits.filter(
    ({ matchedWords, similarity = 0 }) => rest.only || matchedWords || similarity >= MIN_SIMILARITY,
  );
  return { ...found, hits: near.map(({ row: _row, ...hit }) => hit) };
}

export const pageSchema = z.strictObject({
  /** Default: 100. */
  limit: z.int().min(1).max(10_000).default(100),
  offset: z.int().min(0).default(0),
});
const listSchema = pageSchema.extend({
  kind: z.enum(KINDS).optional(),
  id: nameSchema.optional(),
  status: statusSchema.optional(),
  topic: nameSchema.optional(),
  bucket: bucketSchema.optional(),
  target: targetsSchema.optional(),
});
export type ListOptions = z.input<typeof listSchema>;

export async function list({ db, scope }: Context, options: ListOptions = {}): Promise<MemoryRecord[]> {
  const { kind, bucket, target, ...selection } = parse(listSchema, options, 'filter');
  const reach = reachOf(scope, { kinds: kind ? [kind] : KINDS, bucket, target });
  return (await select<Kind>(db, reach, selection)).map(shown);
}

export const noSuchMemory = (id: string): MemoryError =>
  new MemoryError('not_found', `There is no memory ${id}.`, 'List the memories to see their ids.');

async function writable({ db, context }: Writer, id: string): Promise<Stored<Kind>> {
  const [memory] = await select<Kind>(db, reachOf(context.scope, { kinds: KINDS }), {
    id: parse(nameSchema, id, 'id'),
  });
  if (!memory) throw noSuchMemory(id);
  writablePlace(context.scope, memory.bucket);
  return memory;
}

export function submit(context: Context, id: string): Promise<MemoryRecord> {
  return change(context, async (writer) => {
    const memory = await writable(writer, id);
    if (memory.status !== 'draft')
      throw new MemoryError('conflict', `Memory ${id} is ${memory.status}.`, 'Only a draft can be queued for review.');
    await requireRoom(writer, memory.bucket);
    return shown<Kind>(await writer.setStatus<Kind>(memory, 'pending'));
  });
}

/** A rejected memory is kept, so that the same one is not proposed again. */
export function review(context: Context, id: string, verdict: 'approve' | 'reject'): Promise<MemoryRecord> {
  return change(context, async (writer) => {
    const status = parse(z.enum(['approve', 'reject']), verdict, 'verdict') === 'approve' ? 'active' : 'rejected';
    const memory = await writable(writer, id);
    if (memory.status !== 'pending' && memory.status !== 'deprecated') {
      const remedy = 'Only a pending or deprecated memory can be reviewed.';
      throw new MemoryError('conflict', `Memory ${id} is ${memory.status}.`, remedy);
    }
    const [fingerprint = '', rival] = memory.fingerprint.split('~');
    if (!rival || status === 'rejected') return shown<Kind>(await writer.setStatus<Kind>(memory, status));
    await writer.remove([memory]);
    return shown<Kind>(await writer.setStatus<Kind>({ ...memory, fingerprint }, status));
  });
}
