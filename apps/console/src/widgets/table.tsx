import { type DataOf, formatValue } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import type { Drawn } from './drawn.ts';
import { HealthIcon } from './health.tsx';
import { Named } from './named.tsx';

type Row = DataOf<'table'>['rows'][number];

export function TableWidget({ widget, data: { columns, rows } }: Drawn<'table'>): ReactNode {
  const drawn = columns.map(({ title, unit }, at): Column<Row> => {
    function cell({ cells, health, resource }: Row): ReactNode {
      const value = cells[at] ?? null;
      const text = unit === 'time' ? value === null ? '–' : <Time at={value} /> : formatValue(value, unit);
      if (at > 0) return text;
      return (
        <span className="inline-flex items-center gap-2 align-top font-medium">
          <HealthIcon health={health} />
          <Named resource={resource}>{text}</Named>
        </span>
      );
    }
    const isNumber = unit !== undefined && unit !== 'time';
    const isLong = rows.some(({ cells }) => `${cells[at]}`.length > 48);
    const className = isLong ? 'min-w-64 wrap-anywhere' : 'whitespace-nowrap';
    const isRepeated = columns.findIndex((each) => each.title === title) < at;
    return {
      title: isRepeated ? `${title} (${at + 1})` : title,
      cell,
      isNumber,
      className,
      order: ({ cells }) => cells[at] ?? (isNumber ? -Infinity : ''),
    };
  });
  return (
    <Table label={widget.title} rows={rows} columns={drawn} keyOf={(_row, at) => `${at}`} empty={null} pageSize={10} />
  );
}
