import { createHash } from 'node:crypto';
import { type Generated, type Kysely, SqliteIntrospector } from 'kysely';
import type { Status, StoredKind } from '../record.ts';

export interface MemoryRow {
  key: Generated<number>;
  id: string;
  shelf: number;
  fingerprint: string;
  topic: string;
  status: Status;
  author: string;
  thread: string | null;
  /** A JSON list of ids. */
  derived_from: string | null;
  /** JSON, which can hold any string. */
  body: string;
  at: string;
  updated_at: string;
}

export interface ShelfRow {
  id: Generated<number>;
  tenant: string;
  bucket: string;
  kind: StoredKind;
  target: string;
  /** How many of its memories can be recalled. */
  size: number;
}

export interface Tables {
  /** Every filter of a search chooses whole shelves, so it applies before any ranking. */
  exa_memory_shelves: ShelfRow;
  exa_memories: MemoryRow;
  exa_memory_words: { rowid: number; words: string };
  exa_memory_vectors: { key: number; model: string; vector: Buffer | number[] };
  exa_memory_sketches: { shelf: number; model: string; block: number; entries: Buffer };
  exa_memory_audit: {
    sequence: Generated<number>;
    at: string;
    tenant: string;
    actor: string;
    action: string;
    kind: string;
    id: string;
  };
}

export type Db = Kysely<Tables>;

export const isSqlite = ({ introspection }: { introspection: unknown }): boolean =>
  introspection instanceof SqliteIntrospector;

export const fingerprintOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
