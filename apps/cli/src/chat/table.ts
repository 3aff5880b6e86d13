import stringWidth from 'string-width';
import { rowsOf } from './wrap.ts';

interface Table {
  header: string[];
  rows: string[][];
  align: ('left' | 'center' | 'right' | null)[];
}

interface Layout {
  width: number;
  dim(text: string): string;
  fold(text: string, width: number): string[];
}

const GAP = '  ';
/** A column is not squeezed below its longest word, unless that is longer than this. */
const LONGEST_WORD = 30;

const widest = (texts: string[], separator: RegExp): number =>
  texts.flatMap((text) => text.split(separator)).reduce((most, part) => Math.max(most, stringWidth(part)), 1);

/** Takes from the widest columns until all fit. Gives nothing if that would break words. */
function widthsOf({ header, rows }: Table, width: number): number[] | undefined {
  const columns = header.map((title, at) => [title, ...rows.map((row) => row[at] ?? '')]);
  const room = width - GAP.length * (columns.length - 1);
  const wanted = columns.map((cells) => widest(cells, /\n/));
  const fits = (widths: number[]): boolean => widths.reduce((sum, each) => sum + each) <= room;
  if (fits(wanted)) return wanted;
  const least = columns.map((cells) => Math.min(widest(cells, /\s/), LONGEST_WORD));
  for (let cap = room; cap > 0; cap--) {
    const widths = wanted.map((each, at) => Math.max(Math.min(each, cap), least[at] ?? 1));
    if (fits(widths)) return widths;
  }
  return undefined;
}

/** Aligned columns whose cells wrap. With no room for those, each row is a record with a line for each cell. */
export function layOutTable(table: Table, { width, dim, fold }: Layout): string[] {
  const { header, rows, align } = table;
  const widths = widthsOf(table, width);
  if (!widths) {
    const record = (row: string[]): string[] => row.flatMap((cell, at) => fold(`${header[at]}: ${cell}`, width));
    return rows.length > 0 ? rows.flatMap((row) => ['', ...record(row)]).slice(1) : fold(header.join(', '), width);
  }

  const linesOf = (row: string[]): string[] => {
    const cells = widths.map((room, at) => fold(row[at] ?? '', room).flatMap((line) => rowsOf(line, room)));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      widths
        .map((room, at) => {
          const text = cells[at]?.[line] ?? '';
          const spare = Math.max(0, room - stringWidth(text));
          const before = align[at] === 'right' ? spare : align[at] === 'center' ? Math.floor(spare / 2) : 0;
          return ' '.repeat(before) + text + ' '.repeat(spare - before);
        })
        .join(GAP)
        .trimEnd(),
    );
  };
  const body = rows.map(linesOf);
  const isTall = body.some(({ length }) => length > 1);
  return [
    ...linesOf(header),
    dim(widths.map((room) => '─'.repeat(room)).join(GAP)),
    ...body.flatMap((lines, at) => (isTall && at > 0 ? ['', ...lines] : lines)),
  ];
}
