import { stringify } from 'csv-stringify/sync';
import type { Table } from '../style.ts';
import { plain } from './markdown.ts';
import { type Sheet, tableOf } from './sheet.ts';

const NUMBER = /^[-+]?\d[\d,.]*(e[-+]?\d+)?%?$/i;

/** A file has one header, so several tables share theirs, and a first column tells them apart. */
function joined(tables: Sheet['tables']): Table {
  return tableOf(
    tables.flatMap(({ title, header, rows }, at) =>
      rows.map(
        (row) =>
          new Map([['TABLE', title || String(at + 1)], ...header.map((name, to) => [name, row[to] ?? ''] as const)]),
      ),
    ),
  );
}

function csvOf(tables: Sheet['tables']): string {
  const [only] = tables;
  if (!only) return '';
  const { header, rows } = tables.length > 1 ? joined(tables) : only;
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
