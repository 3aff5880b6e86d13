import { dump } from 'js-yaml';
import { formatSheet } from './format-sheet.ts';
import { fieldSheet } from './sheet.ts';

/** Data that has no presenter at hand. */
export function formatData(data: unknown, format: 'yaml' | 'csv'): string {
  if (format !== 'yaml') return formatSheet(fieldSheet(data), format);
  // By way of JSON, so that the two formats hold the same.
  return dump(JSON.parse(JSON.stringify(data)), { lineWidth: -1 }).slice(0, -1);
}
