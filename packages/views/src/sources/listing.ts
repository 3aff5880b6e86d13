import { listOf, type ResourceRef } from '@exaops/core';
import { invalid } from '../refuse.ts';
import type { Health } from '../spec/data.ts';
import { type Unit, unitSchema, type Widget } from '../spec/widget.ts';
import { isTimePath, resourceIn, textOf, unitOfPath } from './cells.ts';
import { ADMISSIONS } from './gaps.ts';
import { healthOfStatus, healthOfValue } from './health.ts';
import { type Mapping, mappingsOf } from './mappings.ts';
import { columnsIn, isRow, type Row, valueAt } from './paths.ts';
import { seriesNamer } from './series.ts';

const MAX_INFERRED_COLUMNS = 8;

/** The rows of an output, and what a widget takes from each. */
export interface Listing {
  mapping: Mapping;
  rows: Row[];
  /** How many there are in all. Absent if the read only says that there are more. */
  total: number | undefined;
  unit: Unit;
  labelOf(row: Row): string;
  about(row: Row): { health: Health | undefined; resource: ResourceRef | undefined };
}

const listsIn = (output: Row): string[] =>
  Object.keys(output).filter((key) => Array.isArray(output[key]) && !ADMISSIONS.includes(key));

/** For a read that has no mapping: a row's first plain fields, and the usual names for the rest. */
function inferred(path: string, rows: readonly Row[]): Mapping {
  const isPlain = (value: unknown): boolean => typeof value !== 'object' || Boolean(resourceIn(value));
  const fields = [...new Set(rows.slice(0, 50).flatMap((row) => Object.keys(row).filter((key) => isPlain(row[key]))))];
  const first = (...names: string[]): string | undefined => names.find((name) => fields.includes(name));
  const usual = {
    status: first('severity', 'status', 'state', 'verdict', 'outlook'),
    detail: first('summary', 'message', 'reason', 'detail'),
    resource: first('resource', 'workload'),
    at: fields.find(isTimePath),
    value: first('value'),
  };
  return {
    rows: path,
    columns: ['labels.*', ...fields.slice(0, MAX_INFERRED_COLUMNS)].join(),
    label: first('title', 'name', 'resource', 'workload', 'model') ?? (rows[0]?.labels ? 'labels' : fields[0]) ?? '',
    ...Object.fromEntries(Object.entries(usual).filter(([, field]) => field)),
  };
}

function rowsAt(output: Row, path: string): Row[] {
  const found = valueAt(output, path) ?? [];
  if (Array.isArray(found)) return found.map((row) => (isRow(row) ? row : { value: row }));
  if (isRow(found)) return [found];
  throw invalid(`${path} is no list.`, `Set rows to ${listOf(listsIn(output), 'or') || 'nothing'}.`);
}

/** A count beside several lists is the main one's. */
function totalOf(output: Row, path: string, main: string | undefined, shown: number): number | undefined {
  const [holderPath, name] = [path.replace(/\.?[^.]*$/, ''), path.split('.').at(-1)];
  const holder = valueAt(output, holderPath);
  if (!isRow(holder) || name !== (holderPath ? listsIn(holder)[0] : main)) return shown;
  if (holder.more === true || holder.hasMore === true) return undefined;
  return [holder.totalRows, holder.total].find((total) => typeof total === 'number') ?? shown;
}

export function listingOf(widget: Widget, operation: string, output: Row): Listing {
  const known = mappingsOf(operation, output);
  const main = known[0]?.rows ?? listsIn(output)[0];
  const path = widget.rows ?? main ?? '';
  const mapped = known.find((mapping) => mapping.rows === path);
  const rows = (mapped?.select?.(output, widget.about) as Row[] | undefined) ?? rowsAt(output, path);
  const usual = mapped ?? inferred(path, rows);
  const { columns = usual.columns, label = usual.label, value } = widget;
  const mapping = { ...usual, columns, label, ...(value && (widget.kind === 'timeline' ? { at: value } : { value })) };
  const kind = mapping.kind ?? (path === main ? output.kind : undefined);
  const isSeries = label === 'labels';
  const nameOfSeries = seriesNamer(isSeries ? rows : [], widget.title);
  return {
    mapping,
    rows,
    total: rows.length === usual.most ? undefined : totalOf(output, path, main, rows.length),
    unit: widget.unit ?? unitSchema.safeParse(output.unit).data ?? unitOfPath(mapping.value ?? ''),
    labelOf: (row) =>
      isSeries
        ? nameOfSeries(row)
        : columnsIn(label)
            .flatMap((part) => textOf(valueAt(row, part.path)) || [])
            .join(' ') || '(unnamed)',
    about: (row) => ({
      health:
        (mapping.value ? healthOfValue(valueAt(row, mapping.value), widget) : undefined) ??
        healthOfStatus(row.health) ??
        // A resolved incident keeps the severity that it had.
        healthOfStatus(row.status === 'resolved' ? row.status : valueAt(row, mapping.status)),
      resource: resourceIn(
        kind
          ? { kind, namespace: row.namespace ?? resourceIn(output.resource)?.namespace, name: row.name }
          : valueAt(row, mapping.resource),
      ),
    }),
  };
}
