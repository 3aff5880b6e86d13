import { type Expression, type SqlBool, sql } from 'kysely';
import { MemoryError } from '../memory-error.ts';
import type { Bucket, Scope, StoredKind } from '../record.ts';
import { escapeName, unescapeName } from './encoding.ts';

/** No caller's tenant is empty. This one holds the folders that every tenant may read. */
export const EVERYONE: Scope = { tenant: '', owner: '' };

export interface Place {
  bucket: Bucket;
  project?: string | undefined;
}

/** A condition on `shelf`, the alias of `exa_memory_shelves`. */
export type Reach = Expression<SqlBool>;

export interface ShelfFilter {
  kinds?: readonly StoredKind[] | undefined;
  bucket?: Bucket | undefined;
  /** Leaves out what is true only of other targets. */
  target?: string | string[] | undefined;
}

export function bucketName({ owner }: Pick<Scope, 'owner'>, { bucket, project = '' }: Place): string {
  return bucket === 'shared' ? bucket : `${bucket}:${escapeName(bucket === 'owner' ? owner : project)}`;
}

export function placeOf(name: string): Place {
  if (name.startsWith('project:')) return { bucket: 'project', project: unescapeName(name.slice('project:'.length)) };
  return { bucket: name === 'shared' ? name : 'owner' };
}

/** The one place that decides what a caller can see. Every name is compared whole. */
export function reachOf(scope: Scope, { kinds, bucket, target }: ShelfFilter = {}): Reach {
  const names = (['owner', 'project', 'shared'] as const)
    .filter((one) => (bucket ?? one) === one && (one !== 'project' || scope.project !== undefined))
    .map((one) => bucketName(scope, { bucket: one, project: scope.project }));
  return all(
    sql`shelf.tenant = ${escapeName(scope.tenant)}`,
    oneOf('shelf.bucket', names),
    scope.sharesOnlyDocuments
      ? sql`(shelf.bucket = ${bucketName(scope, { bucket: 'owner' })} or ${oneOf('shelf.kind', ['document', 'passage'])})`
      : undefined,
    kinds && oneOf('shelf.kind', kinds),
    target === undefined ? undefined : oneOf('shelf.target', ['', target].flat().map(escapeName)),
  );
}

export const all = (...conditions: Array<Reach | undefined>): Reach =>
  sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;

export const oneOf = (column: string, values: readonly unknown[]): Reach =>
  values.length > 0 ? sql`${sql.ref(column)} in (${sql.join(values)})` : sql`false`;

export const equals = (column: string, name: string): Reach => sql`${sql.ref(column)} = ${escapeName(name)}`;

/** Unlike `like`, it has no wildcards and minds case. */
export function startsWith(column: string, prefix: string): Reach {
  const escaped = escapeName(prefix);
  return sql`substr(${sql.ref(column)}, 1, ${sql.lit([...escaped].length)}) = ${escaped}`;
}

export const shelvesIn = (reach: Reach): Expression<number> =>
  sql`(select id from exa_memory_shelves as shelf where ${reach})`;

/** Where a caller's write goes, if it may. */
export function writablePlace(scope: Scope, bucket: Bucket = 'owner'): Place {
  if (bucket !== 'owner' && !scope.curates?.includes(bucket)) {
    throw new MemoryError(
      'forbidden',
      `${scope.owner} may not change the ${bucket} memory.`,
      'Use your own memory, or ask someone who curates that one.',
    );
  }
  if (bucket !== 'project') return { bucket };
  if (scope.project === undefined) throw new MemoryError('invalid_input', 'No project is chosen.', 'Choose one.');
  return { bucket, project: scope.project };
}
