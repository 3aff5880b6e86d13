import type { MemoryRecord, Status, StoredKind } from '../record.ts';
import { batches, unescapeName } from './encoding.ts';
import { all, equals, oneOf, placeOf, type Reach } from './shelves.ts';
import type { Db } from './tables.ts';

/** A memory with its place in the tables. */
export type Stored<Which extends StoredKind = StoredKind> = MemoryRecord<Which> & { row: Row };

export interface Row {
  key: number;
  shelf: number;
  bucket: string;
}

export interface Selection {
  id?: string | undefined;
  topic?: string | undefined;
  status?: Status | undefined;
  since?: string | undefined;
  limit?: number | undefined;
  offset?: number | undefined;
}

/** The memories within a reach, newest first. The reach may also name columns of `memory`. */
export async function select<Which extends StoredKind = StoredKind>(
  db: Db,
  reach: Reach,
  { id, topic, status, since, limit, offset = 0 }: Selection = {},
): Promise<Array<Stored<Which>>> {
  let query = db
    .selectFrom('exa_memories as memory')
    .innerJoin('exa_memory_shelves as shelf', 'shelf.id', 'memory.shelf')
    .selectAll('memory')
    .select(['bucket', 'kind', 'target'])
    .where(reach)
    .orderBy('at', 'desc')
    .orderBy('key', 'desc');
  if (id !== undefined) query = query.where(equals('memory.id', id));
  if (topic !== undefined) query = query.where(equals('topic', topic));
  if (status) query = query.where('status', '=', status);
  if (since) query = query.where('at', '>=', since);
  if (limit !== undefined) query = query.limit(limit).offset(offset);
  return (await query.execute()).map((row) => {
    const { text, data, source, refs } = JSON.parse(row.body);
    return {
      id: row.id,
      kind: row.kind,
      ...placeOf(row.bucket),
      target: unescapeName(row.target),
      topic: unescapeName(row.topic),
      fingerprint: row.fingerprint,
      status: row.status,
      text,
      data,
      provenance: {
        author: unescapeName(row.author),
        source,
        ...(row.thread !== null && { thread: unescapeName(row.thread) }),
        refs,
        derivedFrom: JSON.parse(row.derived_from ?? '[]'),
      },
      at: row.at,
      updatedAt: row.updated_at,
      row: { key: row.key, shelf: row.shelf, bucket: row.bucket },
    } as Stored<Which>;
  });
}

/** The same, for any number of values of one column. */
export async function selectBy<Which extends StoredKind = StoredKind>(
  db: Db,
  column: 'key' | 'id' | 'fingerprint' | 'topic',
  values: readonly unknown[],
  reach?: Reach,
): Promise<Array<Stored<Which>>> {
  const found: Array<Stored<Which>> = [];
  for (const batch of batches(values))
    found.push(...(await select<Which>(db, all(oneOf(`memory.${column}`, batch), reach))));
  return found;
}

/** All in a tenant that was made from these memories, at any remove. Only their own bodies are read. */
export async function selectDerived(
  db: Db,
  tenant: string,
  sources: readonly string[],
  reach?: Reach,
): Promise<Stored[]> {
  if (sources.length === 0) return [];
  const rows = await db
    .selectFrom('exa_memories as memory')
    .innerJoin('exa_memory_shelves as shelf', 'shelf.id', 'memory.shelf')
    .select(['memory.id', 'derived_from'])
    .where(all(equals('tenant', tenant), reach))
    .where('derived_from', 'is not', null)
    .execute();
  const links = groupBy(
    rows.flatMap(({ id, derived_from }) =>
      (JSON.parse(derived_from ?? '[]') as string[]).map((source) => ({ source, id })),
    ),
    ({ source }) => source,
  );
  const found = new Set(sources);
  const given = found.size;
  // A set's iterator also visits what is added meanwhile.
  for (const source of found) for (const { id } of links.get(source) ?? []) found.add(id);
  return selectBy(db, 'id', [...found].slice(given));
}

export function shown<Which extends StoredKind>({ row: _row, ...record }: Stored<Which>): MemoryRecord<Which> {
  return record as unknown as MemoryRecord<Which>;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
