import stringWidth from 'string-width';
import { rowsOf } from './wrap.ts';

/** A terminal that knows these shows a frame all at once, and the others ignore them. */
const [BEGIN_FRAME, END_FRAME] = ['\x1b[?2026h', '\x1b[?2026l'];
const [ERASE_RIGHT, ERASE_BELOW] = ['\x1b[K', '\x1b[J'];

export interface Output {
  columns: number;
  rows: number;
  write(text: string): unknown;
}

export const columnsOf = ({ columns }: Output): number => columns || 80;

/** Adds `settled` lines for good, and shows `live` ones below them until the next frame. */
export type Draw = (settled: readonly string[], live: readonly string[]) => void;

/**
 * Draws at the foot of the ordinary screen. The cursor cannot go back to a row that has scrolled off, so only the last
 * screenful of the live lines is shown. Rows are overwritten and never blanked first, which is what would flicker.
 */
export function createCanvas(output: Output): Draw {
  let shown: string[] = [];

  return (settled, live) => {
    const columns = columnsOf(output);
    const room = Math.max(1, (output.rows || 24) - 2);
    const rows = live
      .slice(-room)
      .flatMap((line) => rowsOf(line, columns))
      .slice(-room);
    const next = [...settled, ...rows];
    // A window that was narrowed has wrapped the rows again.
    const before = shown.flatMap((row) => rowsOf(row, columns));
    let same = 0;
    while (same < before.length && before[same] === next[same]) same++;
    shown = rows;
    if (same === before.length && same === next.length) return;

    // In a full row the cursor rests on the last character, which an erasure would take.
    const ended = (line: string): string =>
      `${line}${stringWidth(rowsOf(line, columns).at(-1) ?? '') < columns ? ERASE_RIGHT : ''}\n`;
    const up = before.length > same ? `\r\x1b[${before.length - same}A` : '';
    output.write(`${BEGIN_FRAME}${up}${next.slice(same).map(ended).join('')}${ERASE_BELOW}${END_FRAME}`);
  };
}
