import { clip } from '@exaops/core';
import { redact } from '@exaops/safety';
import type { Cluster } from '../../cluster/cluster.ts';
import { pathOf } from '../../cluster/discovery.ts';
import { hasReadiness, type RowHealth, rowHealthOf } from '../../graph/health.ts';
import type { KindInfo } from '../../kinds.ts';
import type { KubeObject } from '../../objects.ts';
import type { ListOptions } from '../../source.ts';

interface Table {
  kind?: string;
  metadata?: { continue?: string };
  columnDefinitions?: Array<{ name: string; priority?: number }> | null;
  rows?: Array<{ cells: unknown[]; object?: KubeObject | null }> | null;
}

export interface TableRow extends Pick<KubeObject, 'metadata'> {
  columns: Record<string, string>;
  health: RowHealth | undefined;
}

const AS_TABLE = { accept: 'application/json;as=Table;g=meta.k8s.io;v=v1,application/json' };
const PAGE_SIZE = 500;
const MAX_CELL = 200;

/** Every row has these anyway. */
const COMMON = /^(name|age|created ?at)$/i;

function cellOf(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value ?? undefined) : String(value ?? '');
  return text === undefined || /^<(none|unset)>$/.test(text) ? '' : text;
}

/**
 * More than `limit` rows if there are more, with the columns that kubectl would print.
 * Nothing if the server has none for this kind beyond name and age.
 */
export async function serverTable(
  { api }: Cluster,
  kind: KindInfo,
  { namespace, labelSelector, signal }: ListOptions,
  limit: number,
): Promise<TableRow[] | undefined> {
  const found: TableRow[] = [];
  // Otherwise a row brings only its object's metadata.
  const includeObject = hasReadiness(kind) ? 'Object' : undefined;
  let next: string | undefined;
  do {
    const query = { labelSelector, includeObject, limit: Math.min(PAGE_SIZE, limit + 1), continue: next };
    const page = await api.json<Table | null>({ path: pathOf(kind, namespace), query, headers: AS_TABLE, signal });
    const shown = [...(page?.columnDefinitions ?? []).entries()].filter(
      ([, { name, priority }]) => !COMMON.test(name) && (!priority || (kind.kind === 'Pod' && name === 'Node')),
    );
    if (page?.kind !== 'Table' || shown.length === 0) return undefined;
    for (const { cells, object } of page.rows ?? []) {
      if (!object?.metadata) return undefined;
      // As a record, so that a column named Password is known for what it is.
      const masked = redact(Object.fromEntries(shown.map(([at, { name }]) => [name, cellOf(cells[at])])));
      const columns = Object.fromEntries(Object.entries(masked).map(([name, cell]) => [name, clip(cell, MAX_CELL)]));
      found.push({ metadata: object.metadata, columns, health: rowHealthOf(object) });
    }
    next = page.metadata?.continue || undefined;
  } while (next && found.length <= limit);
  return found;
}
