import { sql } from 'kysely';
import { z } from 'zod';
import { MemoryError, parse } from '../memory-error.ts';
import {
  type Bucket,
  bucketSchema,
  DATA,
  KINDS,
  type Kind,
  MAX_TEXT,
  type MemoryRecord,
  nameSchema,
  refsSchema,
  sourceSchema,
  statusSchema,
  timeSchema,
} from '../record.ts';
import type { Context } from '../storage/context.ts';
import { select, selectBy, shown } from '../storage/select.ts';
import { all, equals, reachOf, writablePlace } from '../storage/shelves.ts';
import { change, type Draft, newId } from '../storage/writer.ts';
import { namespaceTarget } from '../tiers/items.ts';

export interface MemoryExport {
  format: 'exa-memory';
  version: 1;
  /** Oldest first. */
  memories: MemoryRecord[];
}

/** The owner's bucket, and what they wrote to their project's and the shared one. */
export async function exportMemories({ db, scope }: Context, bucket?: Bucket): Promise<MemoryExport> {
  const own = sql<boolean>`(${reachOf(scope, { bucket: 'owner' })} or ${equals('author', scope.owner)})`;
  const memories = await select<Kind>(db, all(reachOf(scope, { kinds: KINDS, bucket }), bucket ? undefined : own));
  return { format: 'exa-memory', version: 1, memories: memories.reverse().map(shown) };
}

const recordSchema = z.strictObject({
  id: z.string().regex(/^[0-9a-f]{16}$/),
  kind: z.enum(KINDS),
  bucket: bucketSchema,
  project: nameSchema.optional(),
  target: z.string().max(1000),
  topic: z.string().max(1000),
  fingerprint: z.string().regex(/^[\w-]{1,22}$/),
  status: statusSchema,
  // Redaction can lengthen a text.
  text: z.string().max(4 * MAX_TEXT),
  data: z.unknown(),
  provenance: z.strictObject({
    author: nameSchema,
    source: sourceSchema,
    thread: nameSchema.optional(),
    refs: refsSchema,
    derivedFrom: z.array(nameSchema),
  }),
  at: timeSchema,
  updatedAt: timeSchema,
});
const exportSchema = z.object({
  format: z.literal('exa-memory'),
  version: z.literal(1),
  memories: z.array(recordSchema),
});

export interface Imported {
  imported: number;
  /** Those that were there already, and were left as they are. */
  duplicates: number;
}

/** Adds an export, all or nothing, as the caller's own: whatever author it names, it cannot write as another. */
export async function importMemories(context: Context, exported: unknown): Promise<Imported> {
  const { scope } = context;
  const drafts = parse(exportSchema, exported, 'export').memories.map((record) => {
    const data = parse(DATA[record.kind], record.data, `data of memory ${record.id}`);
    if (record.bucket === 'project' && record.project !== scope.project) {
      const message = `Memory ${record.id} belongs to the project ${record.project}.`;
      throw new MemoryError('forbidden', message, 'Import it in that project. Nothing was changed.');
    }
    const target = 'namespace' in data ? namespaceTarget(data.namespace) : record.target;
    const provenance = { ...record.provenance, author: scope.owner };
    return { ...record, ...writablePlace(scope, record.bucket), target, data, provenance } as MemoryRecord;
  });

  return change(context, async (writer) => {
    const identityOf = ({ bucket, kind, target, fingerprint }: MemoryRecord): string =>
      JSON.stringify([bucket, kind, target, fingerprint]);
    const fingerprints = drafts.map(({ fingerprint }) => fingerprint);
    const present = await selectBy<Kind>(writer.db, 'fingerprint', fingerprints, reachOf(scope, { kinds: KINDS }));
    const idOf = new Map(present.map((memory) => [identityOf(memory), memory.id]));
    const taken = new Set(
      (
        await selectBy(
          writer.db,
          'id',
          drafts.map(({ id }) => id),
        )
      ).map(({ id }) => id),
    );
    const renamed = new Map<string, string>();
    const fresh: MemoryRecord[] = [];
    for (const draft of drafts) {
      const same = idOf.get(identityOf(draft));
      const id = same ?? (taken.has(draft.id) ? newId() : draft.id);
      renamed.set(draft.id, id);
      taken.add(id);
      idOf.set(identityOf(draft), id);
      if (!same) fresh.push({ ...draft, id });
    }
    await writer.add(
      fresh.map((draft): Draft => {
        const derivedFrom = draft.provenance.derivedFrom.map((id) => renamed.get(id) ?? id);
        return { ...draft, provenance: { ...draft.provenance, derivedFrom } };
      }),
    );
    return { imported: fresh.length, duplicates: drafts.length - fresh.length };
  });
}
