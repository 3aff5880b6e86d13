import type { Operation, Style } from '@exaops/core';
import { formatData, formatReport, formatSheet, type Report, reportSheet, sheetOf } from '@exaops/core/reports';
import type { OutputFormat } from '@exaops/core/surface';
import { printableData } from './screen.ts';

/** An output in a format for another program, with what that format has no place for. */
export function render(
  { cli, present }: Operation,
  output: unknown,
  format: Exclude<OutputFormat, 'text' | 'json'>,
  style: Style,
): { text: string; note?: string } {
  if (format === 'yaml') return { text: formatData(output, format) };
  const shown = printableData(output);
  if (format !== 'csv' && (format !== 'md' || cli.reports)) return { text: formatReport(shown as Report, format) };
  const { markdown } = shown as { markdown?: unknown };
  if (format === 'md' && typeof markdown === 'string') return { text: markdown.trimEnd() };
  const sheet = cli.reports ? reportSheet(shown as Report) : sheetOf(shown, () => present(shown, style));
  return { text: formatSheet(sheet, format), note: sheet.note };
}
