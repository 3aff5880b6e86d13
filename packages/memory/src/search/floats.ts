import { isSqlite } from '../storage/tables.ts';

export const storedForm = (db: { introspection: unknown }, vector: Float32Array): Buffer | number[] =>
  isSqlite(db) ? Buffer.from(vector.buffer) : [...vector];

/** A stored vector. SQLite's bytes are copied, since they need not be aligned. */
export const floatsOf = (stored: Buffer | number[]): Float32Array =>
  Array.isArray(stored) ? Float32Array.from(stored) : new Float32Array(new Uint8Array(stored).buffer);

export const joined = (vectors: Float32Array[]): Float32Array =>
  Float32Array.from(vectors.flatMap((vector) => [...vector]));

/** The cosine of a query with each of the vectors that were joined. */
export function cosines(query: Float32Array, vectors: Float32Array): number[] {
  const length = Math.sqrt(dot(query, query));
  return Array.from({ length: vectors.length / query.length }, (_, index) => {
    const vector = vectors.subarray(index * query.length, (index + 1) * query.length);
    return dot(query, vector) / length / Math.sqrt(dot(vector, vector));
  });
}

export const dot = (a: Float32Array | number[], b: ArrayLike<number>): number =>
  (a as number[]).reduce((sum, value, at) => sum + value * (b[at] as number), 0);
