import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Scroller } from './scroller.tsx';
import { useShown } from './show-more.tsx';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** Makes it sortable. */
  order?(row: Row): string | number;
  isNumber?: boolean;
  /** Left out at phone width. */
  isMinor?: boolean;
  className?: string;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: ReadonlyArray<Column<Row>>;
  keyOf(row: Row, index: number): string;
  /** Stands in for a table with no rows. */
  empty: ReactNode;
  pageSize?: number;
}

const collator = new Intl.Collator('en', { numeric: true });

const compare = (first: string | number, second: string | number): number =>
  typeof first === 'number' && typeof second === 'number' ? first - second : collator.compare(`${first}`, `${second}`);

export function Table<Row>({ label, rows, columns, keyOf, empty, pageSize }: Props<Row>): ReactNode {
  const [sort, setSort] = useState<{ title: string; sign: number }>();
  const { order } = columns.find(({ title }) => title === sort?.title) ?? {};
  const sorted = sort && order ? rows.toSorted((a, b) => sort.sign * compare(order(a), order(b))) : rows;
  const { shown, more } = useShown(sorted, pageSize);
  if (rows.length === 0) return empty;

  const look = ({ isNumber, isMinor }: Column<Row>): string =>
    clsx('px-3 first:pl-4 last:pr-4', isNumber ? 'text-right tabular-nums' : 'text-left', isMinor && 'max-md:hidden');

  function heading(column: Column<Row>): ReactNode {
    const { title } = column;
    const sign = sort?.title === title ? sort.sign : 0;
    const Arrow = sign > 0 ? ArrowUp : ArrowDown;
    const direction = sign > 0 ? 'ascending' : 'descending';
    return (
      <th key={title} aria-sort={sign ? direction : undefined} className={clsx(look(column), 'h-9 font-medium')}>
        {column.order ? (
          <button
            type="button"
            className="inline-flex h-6 items-center gap-1 hover:text-ink"
            onClick={() => setSort({ title, sign: -sign || (column.isNumber ? -1 : 1) })}
          >
            {title}
            {sign !== 0 && <Arrow aria-hidden className="size-3" />}
          </button>
        ) : (
          title
        )}
      </th>
    );
  }

  return (
    <>
      <Scroller label={label}>
        <table aria-label={label} className="w-full text-[0.8125rem]">
          <thead className="whitespace-nowrap text-muted text-xs">
            <tr>{columns.map(heading)}</tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <tr key={keyOf(row, index)} className="border-t hover:bg-sunken/50">
                {columns.map((column) => (
                  <td key={column.title} className={clsx(look(column), 'py-2', column.className)}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}
