import { listOf } from '@exaops/core';
import { invalid } from '../refuse.ts';
import type { DataOf, WidgetData } from '../spec/data.ts';
import { formatValue } from '../spec/format-value.ts';
import { cellOf, isTimePath, numberOf, textOf, titleOfPath, unitOfPath } from './cells.ts';
import { healthOfValue, worstOfRows } from './health.ts';
import { type Listing, listingOf } from './listing.ts';
import { columnsIn, type Row, valueAt } from './paths.ts';
import { countedShort, type Material, type Projection, truncation, whenEmpty } from './projection.ts';

const MAX_ROWS = 500;
const MAX_BARS = 30;
const MAX_COLUMNS = 16;

/** `draw` is given the rows that fit. */
const ofRows =
  (draw: (rows: Row[], listing: Listing, material: Material) => WidgetData) =>
  (material: Material): Projection => {
    const listing = listingOf(material.widget, material.operation, material.output);
    const rows = listing.rows.slice(0, MAX_ROWS);
    return {
      data: draw(rows, listing, material),
      truncated: truncation(rows.length, listing.total),
      empty: whenEmpty(material, rows.length, listing.mapping.empty),
    };
  };

export const table = ofRows((rows, { mapping, unit, about }, { widget }) => {
  const columns = columnsIn(mapping.columns)
    .flatMap(({ title, path }) => {
      if (!path.endsWith('.*')) return { title: title ?? titleOfPath(path), path };
      const map = path.slice(0, -2);
      const keys = new Set(rows.flatMap((row) => Object.keys(Object(valueAt(row, map)))));
      return [...keys].map((key) => ({ title: key === '__name__' ? 'Metric' : key, path: `${map}.${key}` }));
    })
    .map((column) => ({ ...column, cells: rows.map((row) => cellOf(valueAt(row, column.path))) }))
    // Of the usual columns, one that is empty or only repeats the source's namespace is a waste of room.
    .filter(
      ({ path, cells }) =>
        widget.columns || (cells.some((cell) => cell !== null) && !(path === 'namespace' && widget.input?.namespace)),
    )
    .slice(0, MAX_COLUMNS);
  return {
    kind: 'table',
    columns: columns.map(({ title, path, cells }) => {
      if (cells.some((cell) => typeof cell === 'number'))
        return { title, unit: path === mapping.value ? unit : unitOfPath(path) };
      return { title, unit: isTimePath(path) ? 'time' : undefined };
    }),
    rows: rows.map((row, at) => ({ cells: columns.map(({ cells }) => cells[at] ?? null), ...about(row) })),
  };
});

export const statusList = ofRows((rows, { mapping, unit, labelOf, about }, { widget }) => ({
  kind: 'status_list',
  items: rows.map((row) => {
    const judged = about(row);
    const measured = widget.value || !mapping.status ? mapping.value : undefined;
    const status = measured ? formatValue(cellOf(valueAt(row, measured)), unit) : textOf(valueAt(row, mapping.status));
    return {
      label: labelOf(row),
      // A finding's severity is its health, which leaves room for its title.
      status: (status === judged.health ? row.title !== labelOf(row) && textOf(row.title) : status) || undefined,
      detail: textOf(valueAt(row, mapping.detail)) || undefined,
      ...judged,
    };
  }),
}));

export function timeline(material: Material): Projection {
  const { rows, total, mapping, labelOf, about } = listingOf(material.widget, material.operation, material.output);
  const dated = rows.flatMap((row) => {
    const time = Date.parse(textOf(valueAt(row, mapping.at)));
    return Number.isNaN(time) ? [] : { row, time };
  });
  if (rows.length > 0 && dated.length === 0)
    throw invalid(`These rows of ${material.operation} have no time.`, 'Set value to the path of one, or use a table.');
  const entries = dated
    .sort((a, b) => b.time - a.time)
    .slice(0, MAX_ROWS)
    .map(({ row, time }) => ({
      at: new Date(time).toISOString(),
      type: textOf(valueAt(row, mapping.status)) || undefined,
      text: [labelOf(row), textOf(valueAt(row, mapping.detail))].filter(Boolean).join(': '),
      times: numberOf(row.times ?? row.count) ?? undefined,
      ...about(row),
    }));
  return {
    data: { kind: 'timeline', entries },
    truncated: truncation(entries.length, total),
    empty: whenEmpty(material, entries.length, mapping.empty),
  };
}

type Bars = DataOf<'bar_list'>['bars'];

function counted({ rows, labelOf, about }: Listing, { widget }: Material): Bars {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(labelOf(row), [...(groups.get(labelOf(row)) ?? []), row]);
  return [...groups].map(([label, members]) => ({
    label,
    value: members.length,
    health: healthOfValue(members.length, widget) ?? worstOfRows(members.map((row) => about(row).health)),
  }));
}

function measured({ rows, mapping, labelOf, about }: Listing, { widget }: Material): Bars {
  const values = rows.map((row) => valueAt(row, mapping.value));
  if (
    widget.value &&
    values.some((value) => value !== undefined) &&
    values.every((value) => numberOf(value) === null)
  ) {
    const numbers = Object.keys(rows[0] ?? {}).filter((key) => typeof rows[0]?.[key] === 'number');
    throw invalid(
      `${widget.value} is no number.`,
      `Set value to ${listOf([...numbers, 'nothing, which counts the rows of each label'], 'or')}.`,
    );
  }
  return rows.map((row, at) => ({ label: labelOf(row), value: numberOf(values[at]), ...about(row) }));
}

export function barList(material: Material): Projection {
  const listing = listingOf(material.widget, material.operation, material.output);
  const { mapping, rows, total, unit } = listing;
  const all = (mapping.value ? measured : counted)(listing, material);
  const bars = all.sort((a, b) => (b.value ?? -Infinity) - (a.value ?? -Infinity) || 0).slice(0, MAX_BARS);
  const full = unit === 'ratio' ? 1 : unit === 'percent' ? 100 : 0;
  const isCountShort = !mapping.value && total !== rows.length;
  return {
    data: { kind: 'bar_list', unit, max: Math.max(full, bars[0]?.value ?? 0) || 1, bars },
    gaps: isCountShort ? [countedShort(rows.length)] : [],
    truncated: truncation(bars.length, mapping.value ? total : all.length),
    empty: whenEmpty(material, bars.length, mapping.empty),
  };
}
