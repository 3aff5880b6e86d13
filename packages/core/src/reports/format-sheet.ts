import { stringify } from 'csv-stringify/sync';
import type { Table } from '../style.ts';
import { plain } from './markdown.ts';
import { type Sheet, tableOf } from './sheet.ts';

const NUMBER = /^[-+]?\d[\d,.]*(e[-+]?\d+)?%?$/i;

/** Each pattern captures the number of a cell in that unit. */
const UNITS = { USD: /^\$(\d[\d,.]*)$/, ms: /^(\d[\d,.]*) ms$/ };

/** A file has one header, so several tables share theirs, and a first column tells them apart. One with no title goes by what it lists. */
function joined(tables: Sheet['tables']): Table {
  return tableOf(
    tables.flatMap(({ title, header, rows }) => {
      const [listed = '', ...others] = header;
      const names = title || others.includes('NAME') ? header : ['NAME', ...others];
      return rows.map(
        (row) =>
          new Map([
            ['TABLE', title || listed.toLowerCase()],
            ...names.map((name, at) => [name, row[at] ?? ''] as const),
          ]),
      );
    }),
  );
}

/** Only with decimals is it surely one number: `80,443` may be two ports. */
const ungrouped = (cell: string): string => (/^\d{1,3}(,\d{3})+\.\d+$/.test(cell) ? cell.replaceAll(',', '') : cell);

/** A spreadsheet adds up plain numbers only, so the unit of a whole column moves to its name. */
function withPlainNumbers({ header, rows }: Table): Table {
  const units = header.map((_name, at) => {
    const cells = rows.map((row) => row[at] ?? '').filter((cell) => cell !== '' && cell !== '-');
    return Object.entries(UNITS).find(([, pattern]) => cells.length > 0 && cells.every((cell) => pattern.test(cell)));
  });
  return {
    header: header.map((name, at) => (units[at] ? `${name} (${units[at][0]})` : name)),
    rows: rows.map((row) =>
      row.map((cell, at) => units[at]?.[1].exec(cell)?.[1]?.replaceAll(',', '') ?? ungrouped(cell)),
    ),
  };
}

function csvOf(tables: Sheet['tables']): string {
  const [only] = tables;
  if (!only) return '';
  const { header, rows } = withPlainNumbers(tables.length > 1 ? joined(tables) : only);
  // A spreadsheet would run a cell that begins with =, +, - or @. A lone dash is how a table says "none".
  const string = (cell: string) => ({ value: cell === '-' ? '' : cell, escape_formulas: !NUMBER.test(cell) });
  // Some spreadsheets split at a semicolon or a tab, which would start a new cell.
  const options = { cast: { string }, quoted_match: /[;\t]/ };
  return stringify([header, ...rows.map((row) => header.map((_name, at) => row[at] ?? ''))], options).slice(0, -1);
}

function markdownTable({ title, header, rows }: Sheet['tables'][number]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = [line(header.map(plain)), line(header.map(() => '---')), ...rows.map((row) => line(row.map(plain)))];
  return [...(title ? [plain(title), ''] : []), ...lines].join('\n');
}

export function formatSheet({ tables }: Sheet, format: 'csv' | 'md'): string {
  return format === 'csv' ? csvOf(tables) : tables.map(markdownTable).join('\n\n');
}
