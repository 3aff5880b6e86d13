import { isDeepStrictEqual } from 'node:util';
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
import { gist, rivalFingerprint } from '../tiers/experience.ts';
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
  fingerprint: z.string().regex(/^[\w-]{1,22}(~[\w-]{22})?$/),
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
  /** Those that differ from the memory in their place, which stays. `pending` is the id under which one awaits review. */
  conflicts: Array<{ id: string; kind: Kind; topic: string; pending?: string }>;
}

const contentOf = ({ text, data, status }: MemoryRecord): unknown => [
  gist(text),
  JSON.parse(JSON.stringify(data)),
  status,
];

/** Adds an export, all or nothing. In a common bucket each memory keeps its author, with whom it is erased. */
export async function importMemories(context: Context, exported: unknown): Promise<Imported> {
  const { scope } = context;
  const drafts = parse(exportSchema, exported, 'export').memories.map((record) => {
    const data = parse(DATA[record.kind], record.data, `data of memory ${record.id}`);
    if (record.bucket === 'project' && record.project !== scope.project) {
      const message = `Memory ${record.id} belongs to the project ${record.project}.`;
      throw new MemoryError('forbidden', message, 'Import it in that project. Nothing was changed.');
    }
    const target = 'namespace' in data ? namespaceTarget(data.namespace) : record.target;
    const provenance = { ...record.provenance, ...(record.bucket === 'owner' && { author: scope.owner }) };
    return { ...record, ...writablePlace(scope, record.bucket), target, data, provenance } as MemoryRecord;
  });

  return change(context, async (writer) => {
    const identityOf = ({ bucket, kind, target, fingerprint }: MemoryRecord): string =>
      JSON.stringify([bucket, kind, target, fingerprint]);
    const rivalOf = (draft: MemoryRecord): MemoryRecord => ({
      ...draft,
      fingerprint: rivalFingerprint(draft.fingerprint, draft.text),
      status: 'pending',
    });
    const fingerprints = drafts.flatMap((draft) => [draft.fingerprint, rivalOf(draft).fingerprint]);
    const present = await selectBy<Kind>(writer.db, 'fingerprint', fingerprints, reachOf(scope, { kinds: KINDS }));
    const known = new Map<string, MemoryRecord>(present.map((memory) => [identityOf(memory), memory]));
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
    const done: Imported = { imported: 0, duplicates: 0, conflicts: [] };
    const add = (draft: MemoryRecord): MemoryRecord => {
      const added = { ...draft, id: taken.has(draft.id) ? newId() : draft.id };
      taken.add(added.id);
      known.set(identityOf(added), added);
      fresh.push(added);
      return added;
    };
    for (const draft of drafts) {
      const { id, kind, topic, status } = draft;
      const same = known.get(identityOf(draft));
      renamed.set(id, (same ?? add(draft)).id);
      if (!same) done.imported++;
      else if (isDeepStrictEqual(contentOf(same), contentOf(context.redact(draft)))) done.duplicates++;
      else if (status === 'active' && (kind === 'preference' || kind === 'baseline')) {
        const rival = known.get(identityOf(rivalOf(draft))) ?? add(rivalOf(draft));
        renamed.set(id, rival.id);
        done.conflicts.push({ id, kind, topic, ...(rival.status === 'pending' && { pending: rival.id }) });
      } else done.conflicts.push({ id, kind, topic });
    }
    await writer.add(
      fresh.map((draft): Draft => {
        const derivedFrom = draft.provenance.derivedFrom.map((id) => renamed.get(id) ?? id);
        return { ...draft, provenance: { ...draft.provenance, derivedFrom } };
      }),
    );
    return done;
  });
}
