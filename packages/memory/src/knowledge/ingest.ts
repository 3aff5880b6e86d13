import { resolve } from 'node:path';
import { z } from 'zod';
import { MemoryError, parse } from '../memory-error.ts';
import { bucketSchema } from '../record.ts';
import { lexicalOnly, type SearchMode, searchSchema } from '../search/search.ts';
import type { Context } from '../storage/context.ts';
import { select } from '../storage/select.ts';
import { all, equals, type Reach, reachOf, writablePlace } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft } from '../storage/writer.ts';
import { cutIntoPassages } from './passages.ts';
import { listFolder, readDocument, type Skipped } from './read-folder.ts';

/** Raise it when passages are cut differently, so that every document is cut again. */
const CUTTING = 1;

const ingestSchema = searchSchema.pick({ signal: true }).extend({
  /** The first segment of its documents' paths. */
  name: z.string().regex(/^\w[\w.-]{0,63}$/, 'use up to 64 letters, digits, dots and dashes'),
  folder: z.string().min(1),
  bucket: bucketSchema.optional(),
});
export type IngestInput = z.input<typeof ingestSchema>;

/** The counts are of documents. */
export interface Ingested extends SearchMode {
  added: number;
  changed: number;
  unchanged: number;
  removed: number;
  skipped: Skipped[];
}

/** Makes the stored copy of a folder equal to the folder. */
export async function copyFolder(
  context: Context,
  input: IngestInput,
  reserved: string[] = [],
): Promise<Omit<Ingested, keyof SearchMode>> {
  const { name, folder, bucket, signal } = parse(ingestSchema, input, 'folder');
  const { db, scope } = context;
  const place = writablePlace(scope, bucket);
  const named = await select<'document'>(db, all(reachOf(scope, { kinds: ['document'] }), equals('target', name)));
  const known = new Map(named.filter((one) => one.bucket === place.bucket).map((one) => [one.topic, one]));
  if (reserved.includes(name) || (known.size === 0 && named.length > 0))
    throw new MemoryError('conflict', `Another folder is named ${name}.`, 'Choose another name.');
  const shelves = (...kinds: Array<'document' | 'passage'>): Reach =>
    all(reachOf(scope, { kinds, bucket: place.bucket }), equals('target', name));

  const { root, paths, skipped } = await listFolder(folder);
  const from = fingerprintOf(resolve(folder));
  if (named.some(({ data }) => data.folder !== from))
    throw new MemoryError(
      'conflict',
      `Another folder is named ${name}.`,
      'Choose another name, or remove that one first.',
    );
  const result = { added: 0, changed: 0, unchanged: 0, removed: 0, skipped };
  for (const path of paths) {
    signal?.throwIfAborted();
    const old = known.get(path);
    const read = await readDocument(root, path)
      .then((raw) => {
        const text = context.redact(raw);
        const hash = fingerprintOf(CUTTING, text);
        return old?.data.hash === hash ? 'unchanged' : { text, hash, ...cutIntoPassages(text, path) };
      })
      .catch((error: NodeJS.ErrnoException) => {
        skipped.push({ path, reason: error.code ? `it cannot be read (${error.code})` : error.message });
      });
    if (!read) continue;
    known.delete(path);
    result[read === 'unchanged' ? read : old ? 'changed' : 'added']++;
    if (read === 'unchanged') continue;

    const { text, hash, title, passages } = read;
    const common = { ...place, target: name, topic: path };
    const drafts = new Map<string, Draft<'passage'>>();
    for (const { text: passage, ...data } of passages.toReversed()) {
      const fingerprint = fingerprintOf(path, data.heading, passage);
      drafts.set(fingerprint, { ...common, kind: 'passage', fingerprint, text: passage, data });
    }
    await change(context, async (writer) => {
      const stored = await select<'passage'>(writer.db, shelves('passage'), { topic: path });
      // A passage belongs to whoever ingested its document, so that erasing them takes both.
      const stays = stored.filter(
        ({ fingerprint, provenance }) => drafts.has(fingerprint) && provenance.author === scope.owner,
      );
      const staying = new Set(stays);
      await writer.remove(stored.filter((passage) => !staying.has(passage)));
      for (const passage of stays) {
        const { data } = drafts.get(passage.fingerprint) as Draft<'passage'>;
        if (data.line !== passage.data.line) await writer.amend<'passage'>(passage, data);
        drafts.delete(passage.fingerprint);
      }
      await writer.add([...drafts.values()]);
      await writer.put({
        ...common,
        kind: 'document',
        fingerprint: fingerprintOf(path),
        text,
        data: { hash, title, folder: from },
      });
    });
  }
  for (const topic of known.keys()) {
    await change(context, async (writer) =>
      writer.remove(await select(writer.db, shelves('document', 'passage'), { topic })),
    );
    result.removed++;
  }
  return result;
}

/** Copies a folder, and embeds the passages that changed. */
export async function ingest(context: Context, input: IngestInput, reserved: string[]): Promise<Ingested> {
  const result = await copyFolder(context, input, reserved);
  const { scope, vectors } = context;
  const { name, bucket = 'owner', signal } = input;
  try {
    const passages = all(reachOf(scope, { kinds: ['passage'], bucket }), equals('target', name));
    await vectors.catchUp(await vectors.probe(name, signal), passages, { signal });
    return { ...result, mode: 'hybrid' };
  } catch (error) {
    return { ...result, ...lexicalOnly(error) };
  }
}
