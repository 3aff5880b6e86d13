import { takeTables } from '../style.ts';
import { formatSheet } from './format-sheet.ts';
import { fenced } from './markdown.ts';

/** All that a presenter shows, as Markdown: its tables as tables, and its text as it is laid out. */
export function formatDocument(present: () => string): string {
  const { tables, texts } = takeTables(present);
  return texts
    .flatMap((text, at) => [
      text.trim() && fenced(text),
      formatSheet({ tables: tables.slice(at, at + 1), note: '' }, 'md'),
    ])
    .filter(Boolean)
    .join('\n\n');
}
