import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Prose as lines of at most `width` cells. Text without spaces, such as Chinese, breaks anywhere; a URL never does. */
export function fold(text: string, width: number): string[] {
  const room = Math.max(2, width);
  const lines = wrapAnsi(text.replaceAll('\t', ' '), room, { hard: !text.includes('://') }).split('\n');
  // wrap-ansi leaves an empty line after a word that is too long.
  return lines.filter((line, at) => at === 0 || stripVTControlCharacters(line) !== '');
}

/** The rows that a terminal of this width makes of one line. */
export function rowsOf(line: string, columns: number): string[] {
  if (line.length * 2 <= columns || stringWidth(line) <= columns) return [line];
  return wrapAnsi(line, columns, { hard: true, wordWrap: false, trim: false }).split('\n');
}

/** Lines after a lead, with all but the first indented to match. */
export function hang(lead: string, [first = '', ...rest]: readonly string[]): string[] {
  const indent = ' '.repeat(stringWidth(lead));
  return [lead + first, ...rest.map((line) => line && indent + line)];
}
