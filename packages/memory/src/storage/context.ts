import type { Scope } from '../record.ts';
import type { Vectors } from '../search/vectors.ts';
import type { Db } from './tables.ts';

/** One change to one memory or thread. It never holds text, so it can outlive an erasure. */
export interface Mutation {
  at: string;
  tenant: string;
  actor: string;
  /** `create`, `update`, `delete`, `expire`, or the status that it was given. */
  action: string;
  kind: string;
  id: string;
}

/** What `openMemory` was given, with its defaults. */
export interface Engine {
  db: Db;
  vectors: Vectors;
  holdMs: number;
  keepDays: number;
  catchUp: number;
  scrub: boolean;
  alsoScrub: readonly string[];
  now(): number;
  redact<Value>(value: Value): Value;
  onMutation(mutation: Mutation): unknown;
}

export interface Context extends Engine {
  scope: Scope;
}

export const DAY_MS = 86_400_000;

export const timeOf = ({ now }: Engine, offsetMs = 0): string => new Date(Math.max(0, now() + offsetMs)).toISOString();
