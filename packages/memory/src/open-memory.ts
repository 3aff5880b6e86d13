import { type Kysely, sql } from 'kysely';
import { z } from 'zod';
import { type CommonFolders, commonFolders } from './knowledge/common-folders.ts';
import { MemoryError, parse } from './memory-error.ts';
import { type Scope, scopeSchema } from './record.ts';
import { type ScopedMemory, scopedMemory } from './scoped-memory.ts';
import type { Embedder } from './search/embedders.ts';
import { lexicalOnly, modeWith, type SearchMode } from './search/search.ts';
import { countSketches } from './search/sketches.ts';
import { Vectors } from './search/vectors.ts';
import type { Engine, Mutation } from './storage/context.ts';
import { unescapeName } from './storage/encoding.ts';
import { all, equals } from './storage/shelves.ts';
import type { Db } from './storage/tables.ts';
import { type Consolidated, consolidate, nothingConsolidated } from './tiers/consolidate.ts';

export interface MemoryOptions<Tables = unknown> {
  /** A connection to SQLite or PostgreSQL on which `memoryMigrations` have run. The caller closes it. */
  db: Kysely<Tables>;
  /** Without one, recall matches words only, and says so. */
  embedder?: Embedder | undefined;
  /** Folders of documents that every tenant may read, by name. They are copied on first use, and embedded as any memory is. */
  folders?: Record<string, string>;
  /** How long a verified fix must go without a recurrence before it teaches anything. Default: 30. */
  holdMinutes?: number;
  /** How long turns, events, drafts and fixes with no verdict are kept. Default: 90. */
  keepDays?: number;
  /** Whether an erasure also rewrites the database's files, while other writers wait. Default: true. */
  scrub?: boolean;
  /** Tables of your own from which you delete before an erasure, for it to rewrite too. On SQLite all are. */
  alsoScrub?: readonly string[];
  /** The most memories that a recall embeds before it answers. Default: 128. */
  catchUp?: number;
  /** Masks credentials in whatever is stored or sent to the embedder. */
  redact?<Value>(value: Value): Value;
  /** Hears of each audit entry once it is committed. */
  onMutation?(mutation: Mutation): unknown;
  now?(): number;
}

export interface MemoryStatus extends SearchMode {
  /** The embedder's id and its dimensions, if it answers. */
  model?: string;
}

/** The whole database. Hand callers only the result of `for`. */
export interface Memory {
  for(scope: Scope): ScopedMemory;
  /** Copies `folders`, as a first search does, or with `again` their changes since. Gives the files that were left out. */
  readFolders: CommonFolders['read'];
  /** Tries the embedder, and says how recall works now. */
  status(options?: { signal?: AbortSignal }): Promise<MemoryStatus>;
  /** Embeds whatever lacks a vector, and then drops the vectors of other models. */
  reindex(options?: { signal?: AbortSignal }): Promise<SearchMode & { embedded: number }>;
  /** Consolidates every tenant, and reindexes. Run it on a schedule. */
  consolidate(options?: {
    signal?: AbortSignal;
  }): Promise<Consolidated & SearchMode & { embedded: number; tenants: string[] }>;
  /** Newest first. */
  audit(filter: { tenant: string; actor?: string | undefined; limit?: number | undefined }): Promise<Mutation[]>;
}

const limitsSchema = z.object({
  catchUp: z.int().min(0).default(128),
  holdMinutes: z.number().min(0).max(525_600).default(30),
  keepDays: z.number().positive().or(z.literal(Number.POSITIVE_INFINITY)).default(90),
});

export async function openMemory<Tables>(options: MemoryOptions<Tables>): Promise<Memory> {
  const {
    embedder,
    folders = {},
    scrub = true,
    alsoScrub = [],
    redact = (value) => value,
    onMutation = () => {},
    now = Date.now,
  } = options;
  const { holdMinutes, keepDays, catchUp } = parse(limitsSchema, options, 'option');
  const db = options.db as unknown as Db;
  await sql`select 1 from exa_memories limit 0`.execute(db).catch((cause: Error) => {
    const remedy = 'Run `memoryMigrations` on this database first.';
    throw new MemoryError('unavailable', `The memory's tables cannot be read: ${cause.message}.`, remedy, { cause });
  });
  const vectors = new Vectors(db, embedder, now);
  const engine: Engine = {
    db,
    vectors,
    holdMs: holdMinutes * 60_000,
    keepDays,
    catchUp,
    scrub,
    alsoScrub,
    now,
    redact,
    onMutation,
  };
  const common = commonFolders(engine, folders);
  const everything = sql<boolean>`not ${common.foreign}`;

  const memory: Memory = {
    for: (scope) => scopedMemory({ ...engine, scope: parse(scopeSchema, scope, 'scope') }, common),
    readFolders: common.read,

    async status({ signal } = {}) {
      try {
        const { model } = await vectors.probe('status', signal);
        return {
          ...modeWith((await vectors.sizeOf(everything)) - (await countSketches(db, model, everything))),
          model,
        };
      } catch (error) {
        return lexicalOnly(error);
      }
    },

    async reindex({ signal } = {}) {
      try {
        const probe = await vectors.probe('status', signal);
        const { embedded } = await vectors.catchUp(probe, everything, { signal });
        await vectors.keepOnly(probe);
        return { mode: 'hybrid', embedded };
      } catch (error) {
        return { ...lexicalOnly(error), embedded: 0 };
      }
    },

    async consolidate({ signal } = {}) {
      const rows = await db.selectFrom('exa_memory_shelves').select('tenant').distinct().execute();
      // Everyone's documents have a tenant with no name.
      const tenants = rows.flatMap(({ tenant }) => unescapeName(tenant) || []);
      const done = nothingConsolidated();
      for (const tenant of tenants) {
        signal?.throwIfAborted();
        await consolidate({ ...engine, scope: { tenant, owner: 'consolidation' } }, equals('tenant', tenant), done);
      }
      return { ...done, tenants, ...(await memory.reindex({ signal })) };
    },

    async audit({ tenant, actor, limit = 100 }) {
      const rows = await db
        .selectFrom('exa_memory_audit')
        .select(['at', 'actor', 'action', 'kind', 'id'])
        .where(all(equals('tenant', tenant), actor === undefined ? undefined : equals('actor', actor)))
        .orderBy('sequence', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => ({ ...row, tenant, actor: unescapeName(row.actor) }));
    },
  };
  return memory;
}
