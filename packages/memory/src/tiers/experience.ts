import { z } from 'zod';
import { MemoryError, parse } from '../memory-error.ts';
import {
  bucketSchema,
  DATA,
  KINDS,
  type Kind,
  type MemoryRecord,
  nameSchema,
  refsSchema,
  sourceSchema,
  statusSchema,
  textSchema,
} from '../record.ts';
import { type Found, search, searchSchema } from '../search/search.ts';
import { searchText, wordsOf } from '../search/words.ts';
import type { Context } from '../storage/context.ts';
import { type Stored, select, selectBy, shown } from '../storage/select.ts';
import { reachOf, writablePlace } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft } from '../storage/writer.ts';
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
    /** Who says so. What a model says waits for review, unless it is a preference. */
    source: sourceSchema,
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
const gist = (text = ''): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[.,;:!]+(?=\s|$)|["'`‘’“”]|(?<=^|\s)the(?=\s)/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export async function remember(context: Context, input: RememberInput): Promise<Remembered> {
  const { kind, source, tools, recalled, refs, thread, target, bucket, ...said } = parse(
    rememberSchema,
    input,
    'memory',
  );
  const { text, topic } = context.redact(said);
  const place = writablePlace(context.scope, bucket);
  const status = kind === 'procedure' || (source === 'model' && kind !== 'preference') ? 'pending' : 'active';

  return change(context, async (writer) => {
    const seen = await selectBy<Recalled>(writer.db, 'id', recalled, reachOf(context.scope, { kinds: RECALLED }));
    const echoed = source === 'model' && seen.find((memory) => shareOfWords(text, memory) === 1);
    if (echoed) return { outcome: 'echo', memory: shown(echoed) };

    const derivedFrom = seen.filter((memory) => shareOfWords(text, memory) > 0.5).map(({ id }) => id);
    const fingerprint = fingerprintOf(kind === 'preference' ? gist(topic) : gist(text));
    const data = kind === 'procedure' ? { tools } : {};
    const provenance = { source, thread, refs, derivedFrom };
    const draft = { kind, ...place, target, topic, fingerprint, status, text, data, provenance } as Draft<Written>;
    const old = await writer.find(draft);
    // A person's word confirms what waited for review, but a model's repeating it proves nothing.
    if (old && gist(old.text) === gist(text) && (old.status === 'active' || status === 'pending'))
      return { outcome: 'duplicate', memory: shown<Written>(old) };

    if (status === 'pending') {
      const reach = reachOf(context.scope, { bucket: place.bucket });
      if ((await select(writer.db, reach, { status, limit: 1, offset: MAX_PENDING - 1 })).length > 0)
        throw new MemoryError('conflict', `${MAX_PENDING} memories await review.`, 'Approve or reject some first.');
    }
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
  target: nameSchema.optional(),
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
  return { ...found, hits: found.hits.map(({ row: _row, ...hit }) => hit) };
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
  target: nameSchema.optional(),
});
export type ListOptions = z.input<typeof listSchema>;

export async function list({ db, scope }: Context, options: ListOptions = {}): Promise<MemoryRecord[]> {
  const { kind, bucket, target, ...selection } = parse(listSchema, options, 'filter');
  const reach = reachOf(scope, { kinds: kind ? [kind] : KINDS, bucket, target });
  return (await select<Kind>(db, reach, selection)).map(shown);
}

export const noSuchMemory = (id: string): MemoryError =>
  new MemoryError('not_found', `There is no memory ${id}.`, 'List the memories to see their ids.');

/** A rejected memory is kept, so that the same one is not proposed again. */
export function review(context: Context, id: string, verdict: 'approve' | 'reject'): Promise<MemoryRecord> {
  return change(context, async (writer) => {
    const status = parse(z.enum(['approve', 'reject']), verdict, 'verdict') === 'approve' ? 'active' : 'rejected';
    const reach = reachOf(context.scope, { kinds: KINDS });
    const [memory] = await select<Kind>(writer.db, reach, { id: parse(nameSchema, id, 'id') });
    if (!memory) throw noSuchMemory(id);
    writablePlace(context.scope, memory.bucket);
    if (memory.status !== 'pending' && memory.status !== 'deprecated') {
      const remedy = 'Only a pending or deprecated memory can be reviewed.';
      throw new MemoryError('conflict', `Memory ${id} is ${memory.status}.`, remedy);
    }
    return shown<Kind>(await writer.setStatus<Kind>(memory, status));
  });
}
