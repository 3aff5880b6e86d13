import { stripVTControlCharacters } from 'node:util';
import textTable from 'text-table';
import type { Invocation } from './surface/operation-spec.ts';

/** How a presenter marks up text. A terminal adds colour and wrapping; a model gets neither. */
export interface Style {
  strong(text: string): string;
  dim(text: string): string;
  good(text: string): string;
  warn(text: string): string;
  bad(text: string): string;
  /** Text to type. */
  code(text: string): string;
  /** Prose after `lead`, with its further lines indented to match. */
  paragraph(lead: string, text: string): string;
  command(invocation: Invocation): string;
}

export function plainStyle(command: Style['command']): Style {
  const same = (text: string): string => text;
  return {
    strong: same,
    dim: same,
    good: same,
    warn: same,
    bad: same,
    code: same,
    paragraph: (lead, text) => lead + text.replaceAll('\n', `\n${' '.repeat(stripVTControlCharacters(lead).length)}`),
    command,
  };
}

export interface Table {
  header: readonly string[];
  rows: readonly (readonly string[])[];
}

const TABLE_MARK = '\0';
let taken: Table[] | undefined;

/** Runs a presenter for its tables, and gives the texts before, between and after them. Meanwhile `clip` and `figure` change nothing. */
export function takeTables(present: () => string): { tables: Table[]; texts: string[] } {
  const tables: Table[] = [];
  taken = tables;
  try {
    // A presenter may lay out a table that it does not show, or show them in another order.
    const parts = present().split(TABLE_MARK);
    return {
      tables: parts.flatMap((part, at) => (at % 2 === 1 && tables[Number(part)]) || []),
      texts: parts.filter((_part, at) => at % 2 === 0),
    };
  } finally {
    taken = undefined;
  }
}

/** Aligned columns. A cell is always one line, so that its text cannot pass for another row. */
export function table(style: Style, header: Table['header'], rows: Table['rows']): string {
  if (taken) return `${TABLE_MARK}${taken.push({ header, rows }) - 1}${TABLE_MARK}`;
  const lines = [header.map(style.dim), ...rows.map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')))];
  return textTable(lines, { stringLength: (cell) => stripVTControlCharacters(cell).length });
}

/** A number for a table's cell: "29,981" for a person, and "29981" in a sheet. */
export const figure = (amount: number, shown = amount.toLocaleString('en')): string => (taken ? String(amount) : shown);

/** "1 pod", "2 pods". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** One line of at most `length` characters. Redact first: a cut can make a credential unrecognisable. */
export function clip(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > length && !taken ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

/** "45s", "12m", "5h", "3d": ages as kubectl writes them. */
export function durationOf(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  if (seconds < 120) return `${seconds}s`;
  if (seconds < 120 * 60) return `${Math.floor(seconds / 60)}m`;
  return seconds < 48 * 3600 ? `${Math.floor(seconds / 3600)}h` : `${Math.floor(seconds / 86_400)}d`;
}

/** An ISO time in UTC as `2027-01-02 10:58:53`. */
export const momentOf = (time: string): string => time.slice(0, 19).replace('T', ' ');
