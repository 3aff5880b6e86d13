import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { MemoryRecord, Provenance, Status, StoredKind } from '../record.ts';
import { addWords } from '../search/lexical.ts';
import { removeSketches } from '../search/sketches.ts';
import { isSearchable, searchText } from '../search/words.ts';
import { type Context, type Mutation, timeOf } from './context.ts';
import { batches, escapeName } from './encoding.ts';
import { groupBy, type Stored, select } from './select.ts';
import { all, bucketName, equals, oneOf, type Place } from './shelves.ts';
import { type Db, isSqlite } from './tables.ts';

type Needed = 'kind' | 'fingerprint' | 'text' | 'data';

/** A memory before it is stored. One that has a `row` stays in that row's bucket, whoever changes it. */
export type Draft<Which extends StoredKind = StoredKind> = {
  [K in Which]: Pick<MemoryRecord<K>, Needed> &
    Place &
    Partial<Omit<MemoryRecord<K>, Needed | 'provenance'>> & {
      provenance?: Partial<Provenance>;
      row?: { bucket: string };
    };
}[Which];

export const newId = (): string => randomBytes(8).toString('hex');

/** Holds the tenant's lock, so that a look for a duplicate still stands at the write that follows it. */
export function inTransaction<Result>(db: Db, tenant: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    if (!isSqlite(db))
      await sql`select pg_advisory_xact_lock(hashtext('exa_memories'), hashtext(${escapeName(tenant)}))`.execute(
        transaction,
      );
    return work(transaction);
  });
}

/** Runs `work` in one transaction with its audit entries. */
export async function change<Result>(context: Context, work: (writer: Writer) => Promise<Result>): Promise<Result> {
  const mutations: Mutation[] = [];
  const result = await inTransaction(context.db, context.scope.tenant, async (db) => {
    const done = await work(new Writer({ ...context, db }, mutations));
    for (const batch of batches(mutations)) {
      const rows = batch.map((entry) => ({
        ...entry,
        tenant: escapeName(entry.tenant),
        actor: escapeName(entry.actor),
      }));
      await db.insertInto('exa_memory_audit').values(rows).execute();
    }
    return done;
  });
  for (const mutation of mutations) await context.onMutation(mutation);
  return result;
}

/** Every change to a memory goes through here, which keeps its indexes and the audit log in step. */
export class Writer {
  readonly context: Context;
  readonly db: Db;
  readonly #mutations: Mutation[];

  constructor(context: Context, mutations: Mutation[]) {
    this.context = context;
    this.db = context.db;
    this.#mutations = mutations;
  }

  audit(action: string, { kind, id }: { kind: string; id: string }): void {
    const { tenant, owner } = this.context.scope;
    // A passage changes only with its document, which has an entry.
    if (kind !== 'passage') this.#mutations.push({ at: timeOf(this.context), tenant, actor: owner, action, kind, id });
  }

  /** The memory that a draft would duplicate. */
  async find<Which extends StoredKind>(draft: Draft<Which>): Promise<Stored<Which> | undefined> {
    const { tenant, bucket, kind, target } = this.#shelfOf(draft as Draft);
    const shelf = sql<boolean>`shelf.tenant = ${tenant} and bucket = ${bucket} and kind = ${kind} and target = ${target}`;
    return (await select<Which>(this.db, all(shelf, equals('fingerprint', draft.fingerprint))))[0];
  }

  /** Stores a draft in place of the memory that it duplicates, if there is one. */
  async put<Which extends StoredKind>(draft: Draft<Which>, action?: string): Promise<Stored<Which>> {
    const old = (await this.find(draft)) as Stored | undefined;
    if (old) await this.#delete([old]);
    const id = old?.id ?? newId();
    await this.#insert([{ at: old?.at, ...(draft as Draft), id }]);
    this.audit(action ?? (old ? 'update' : 'create'), { kind: draft.kind, id });
    return (await this.find(draft)) as Stored<Which>;
  }

  setStatus<Which extends StoredKind>(memory: Stored<Which>, status: Status): Promise<Stored<Which>> {
    return this.put({ ...memory, status, updatedAt: undefined } as Draft<Which>, status);
  }

  /** Changes data that no index holds, so that the memory keeps its vector. */
  async amend<Which extends StoredKind>(memory: Stored<Which>, data: Stored<Which>['data']): Promise<void> {
    const { source, refs } = memory.provenance;
    const body = JSON.stringify({ text: memory.text, data, source, refs });
    const updated_at = timeOf(this.context);
    await this.db.updateTable('exa_memories').set({ body, updated_at }).where('key', '=', memory.row.key).execute();
    this.audit('update', memory);
  }

  /** Stores drafts that duplicate nothing. */
  async add(drafts: readonly Draft[]): Promise<void> {
    const named = drafts.map((draft) => ({ ...draft, id: draft.id ?? newId() }));
    await this.#insert(named);
    for (const draft of named) this.audit('create', draft);
  }

  async remove(memories: readonly Stored[], action = 'delete'): Promise<void> {
    await this.#delete(memories);
    for (const memory of memories) this.audit(action, memory);
  }

  #shelfOf(draft: Draft): { tenant: string; bucket: string; kind: StoredKind; target: string } {
    const { scope } = this.context;
    const bucket = draft.row?.bucket ?? bucketName(scope, draft);
    return { tenant: escapeName(scope.tenant), bucket, kind: draft.kind, target: escapeName(draft.target ?? '') };
  }

  async #insert(drafts: ReadonlyArray<Draft & { id: string }>): Promise<void> {
    const now = timeOf(this.context);
    const { redact } = this.context;
    const redacted = drafts.map((draft) => Object.assign({ ...draft }, redact({ text: draft.text, data: draft.data })));
    for (const group of groupBy(redacted, (draft) => JSON.stringify(this.#shelfOf(draft))).values()) {
      const size = group.filter(isSearchable).length;
      const { id: shelf } = await this.db
        .insertInto('exa_memory_shelves')
        .values({ ...this.#shelfOf(group[0]), size })
        .onConflict((conflict) =>
          conflict
            .columns(['tenant', 'bucket', 'kind', 'target'])
            .doUpdateSet({ size: sql`exa_memory_shelves.size + ${size}` }),
        )
        .returning('id')
        .executeTakeFirstOrThrow();
      for (const batch of batches(group)) {
        const rows = batch.map(({ id, fingerprint, topic = '', status = 'active', text, data, ...rest }) => {
          const {
            author = this.context.scope.owner,
            source = 'system',
            thread,
            refs = [],
            derivedFrom = [],
          } = rest.provenance ?? {};
          return {
            id,
            shelf,
            fingerprint,
            topic: escapeName(topic),
            status,
            author: escapeName(author),
            thread: thread === undefined ? null : escapeName(thread),
            derived_from: derivedFrom.length > 0 ? JSON.stringify(derivedFrom) : null,
            body: JSON.stringify({ text, data, source, refs }),
            at: rest.at ?? now,
            updated_at: rest.updatedAt ?? now,
          };
        });
        const added = await this.db.insertInto('exa_memories').values(rows).returning(['id', 'key']).execute();
        const keys = new Map(added.map(({ id, key }) => [id, key]));
        await addWords(
          this.db,
          batch.filter(isSearchable).map((draft) => ({ key: keys.get(draft.id) as number, text: searchText(draft) })),
        );
      }
    }
  }

  async #delete(memories: readonly Stored[]): Promise<void> {
    for (const [shelf, group] of groupBy(memories, ({ row }) => row.shelf)) {
      const searchable = group.filter(isSearchable).map(({ row }) => row.key);
      for (const keys of batches(searchable)) {
        await this.db.deleteFrom('exa_memory_words').where('rowid', 'in', keys).execute();
        await this.db.deleteFrom('exa_memory_vectors').where('key', 'in', keys).execute();
      }
      await removeSketches(this.db, shelf, searchable);
      for (const keys of batches(group.map(({ row }) => row.key)))
        await this.db.deleteFrom('exa_memories').where(oneOf('key', keys)).execute();
      await this.db
        .updateTable('exa_memory_shelves')
        .set({ size: sql`size - ${searchable.length}` })
        .where('id', '=', shelf)
        .execute();
      // A shelf's target is its writer's text too.
      await this.db
        .deleteFrom('exa_memory_shelves')
        .where('id', '=', shelf)
        .where(sql<boolean>`not exists (select 1 from exa_memories where shelf = ${shelf})`)
        .execute();
    }
  }
}
