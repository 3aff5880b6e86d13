import { type Operation, plainStyle, type Style } from '@exaops/core';
import {
  formatData,
  formatDocument,
  formatReport,
  formatSheet,
  type Report,
  reportSheet,
  sheetOf,
} from '@exaops/core/reports';
import type { OutputFormat } from '@exaops/core/surface';
import { marksFor, printableData } from './screen.ts';

/** A block of text in a ticket scrolls sideways where prose would wrap. */
const PAGE = { hasColour: false, width: 100 };

/** An output in a format for another program, with what that format has no place for. */
export async function render(
  { cli, present, junit }: Operation,
  output: unknown,
  format: Exclude<OutputFormat, 'text' | 'json'>,
  command: Style['command'],
): Promise<{ text: string; note?: string }> {
  if (format === 'yaml') return { text: formatData(output, format) };
  const shown = printableData(output);
  if (format === 'junit' && junit) return { text: junit(shown) };
  if (format !== 'csv' && (format !== 'md' || cli.reports)) return { text: formatReport(shown as Report, format) };
  const { markdown } = shown as { markdown?: unknown };
  if (format === 'md' && typeof markdown === 'string') return { text: markdown.trimEnd() };
  const sheet = cli.reports ? reportSheet(shown as Report) : sheetOf(shown, () => present(shown, plainStyle(command)));
  if (format === 'md' && sheet.isImprovised) {
    const style = { ...(await marksFor(PAGE)), command };
    return { text: formatDocument(() => present(shown, style)) };
  }
  return { text: formatSheet(sheet, format), note: sheet.note };
}
