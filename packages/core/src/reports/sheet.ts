import { reportedIn } from '../finding.ts';
import { joinDegraded } from '../join-degraded.ts';
import { type Table, takeTables } from '../style.ts';
import type { Report } from './report.ts';

/** A result as rows, and what else must be said of it, such as a blind spot or that there are more. */
export interface Sheet {
  tables: Array<Table & { title?: string }>;
  note: string;
  /** Whether its rows were made from the data, since no table of the presenter's holds the result. */
  isImprovised?: boolean;
}

/** A list that so few fields precede is what the result is about. */
const LEADING_FIELDS = 3;
/** A text that is longer than this says more than that a list is empty. */
const MOST_LINES_OF_NOTHING = 12;
/** A table that follows a longer paragraph than this is an appendix, as an object's events are. */
const MOST_LINES_OF_LEAD = 6;

const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Each value with its path, as `preview.changes.0.path`. */
function leavesOf(value: unknown, path: string[] = []): Array<[string, string]> {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
  return value === undefined || value === null ? [] : [[path.join('.'), String(value)]];
}

/** One table that has every column of these records, in the order of their first use. */
export function tableOf(records: ReadonlyArray<Map<string, string>>): Table {
  const header = [...new Set(records.flatMap((record) => [...record.keys()]))];
  return { header, rows: records.map((record) => header.map((name) => record.get(name) ?? '')) };
}

/** A row for each field. */
export const fieldSheet = (output: unknown): Sheet => ({
  tables: [{ header: ['FIELD', 'VALUE'], rows: leavesOf(output) }],
  note: '',
  isImprovised: true,
});

/** The last `== cluster ==` of a fleet, or else the line above the table up to any explanation. A sentence is no title. */
function titleAfter(texts: string[]): string {
  const cluster = texts.flatMap((text) => text.match(/(?<=^== ).+(?= ==$)/gm) ?? []).at(-1);
  const [title = ''] = (texts.at(-1)?.replace(/\n$/, '').split('\n').at(-1) ?? '').trim().split(/: |:$/);
  return cluster ?? (title.endsWith('.') ? '' : title);
}

const isLong = (paragraph: string): boolean => paragraph.trim().split('\n').length > MOST_LINES_OF_LEAD;

/** The tables that `present` shows. With none, the list that the output leads with, or else its fields. */
export function sheetOf(output: unknown, present: () => string): Sheet {
  const { tables, texts } = takeTables(present);
  const note = texts.flatMap((text) => text.trim() || []).join('\n');
  if (tables.length > 0 && texts[0]?.split('\n\n').some(isLong)) return fieldSheet(output);
  if (tables.length === 1) return { tables, note };
  if (tables.length > 1)
    return { tables: tables.map((table, at) => ({ ...table, title: titleAfter(texts.slice(0, at + 1)) })), note };

  const fields = Object.entries(isRecord(output) ? output : {});
  const [name, list] = fields.slice(0, LEADING_FIELDS).find(([, value]) => Array.isArray(value)) ?? [];
  if (!Array.isArray(list) || !list.every(isRecord)) return fieldSheet(output);
  if (list.length === 0)
    return note.split('\n').length > MOST_LINES_OF_NOTHING ? fieldSheet(output) : { tables: [], note };
  const rest = leavesOf(Object.fromEntries(fields.filter(([field]) => field !== name)));
  return {
    tables: [tableOf(list.map((item) => new Map(leavesOf(item))))],
    note: rest.map((leaf) => leaf.join(': ')).join('\n'),
    isImprovised: true,
  };
}

export function reportSheet(report: Report): Sheet {
  const header = ['ID', 'SEVERITY', 'CATEGORY', 'SCANNER', 'NAMESPACE', 'KIND', 'NAME', 'TITLE', 'CAUSE', 'FIX'];
  const rows = reportedIn(report).map(({ id, severity, category, scanner, resource, title, cause, fix }) => {
    const { namespace = '', kind, name } = resource;
    return [id, severity, category, scanner, namespace, kind, name, title, cause, fix?.command ?? ''];
  });
  const gaps = joinDegraded(report.degraded).map(({ reason, remedy }) => `Not seen: ${reason} ${remedy}`);
  return { tables: [{ header, rows }], note: gaps.join('\n') };
}
