import { clip, count, ExaError, parseJson } from '@exaops/core';
import type { Options } from 'csv-parse/sync';
import { z } from 'zod';
import { columnName, type DecimalMark, decimalMarkOf } from './cells.ts';

/** Rows of text, whichever format they came in. */
export interface Table {
  columns: string[];
  /** `place` is as a message names it, such as "Line 7". */
  rows: Array<{ place: string; cells: string[] }>;
  /** For a column whose own numbers do not tell. */
  mark: DecimalMark;
}

const MAX_COLUMNS = 500;
const DELIMITERS = [';', '\t', ',', '|'];
/** How far down the header may be, below titles and Excel's `sep=` line. */
const HEADER_WITHIN = 20;
const MEND = 'Correct it, and send the whole file again.';

export const refusal = (problem: string, remedy = MEND): ExaError =>
  new ExaError({ code: 'invalid_input', message: `${problem} Nothing was stored.`, remedy });

function requireWithin(rows: number, columns: number, maxRows: number): void {
  if (rows > maxRows)
    throw refusal(`There are more than ${count(maxRows, 'row')}.`, 'Send a sample of them, or raise EXA_DRIFT_KEEP.');
  if (columns > MAX_COLUMNS)
    throw refusal(`There are more than ${MAX_COLUMNS} columns.`, 'Send only the features that matter most.');
}

const isHeader = (cells: string[]): boolean => cells.some((cell) => columnName(cell) === 'prediction');

async function readCsv(text: string, maxRows: number): Promise<Table> {
  const { parse, CsvError } = await import('csv-parse/sync');
  // With one kind of line end, the parser's line numbers are an editor's.
  const source = Buffer.from(text.replace(/\r\n?/g, '\n'));
  const records = (options: Options): Array<{ record: string[]; info: { lines: number } }> =>
    parse(source, {
      info: true,
      trim: true,
      // The fence of a table that was copied from Markdown.
      comment: '```',
      comment_no_infix: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      ...options,
    }) as never;

  // Decimal commas mislead a guess from the data, so the delimiter is the one that sets the header's cells apart.
  const delimiter = DELIMITERS.find((each) =>
    records({ delimiter: each, to: HEADER_WITHIN, skip_records_with_error: true }).some(({ record }) =>
      isHeader(record),
    ),
  );
  if (!delimiter) {
    const first = JSON.stringify(clip(text.trimStart().split(/[\r\n]/, 1)[0] ?? '', 100));
    throw refusal(`No column is named prediction. The first line is ${first}.`, "Name the model's output prediction.");
  }

  let all: ReturnType<typeof records>;
  try {
    all = records({ delimiter, to: maxRows + HEADER_WITHIN + 1 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refusal(`A quote is not closed, or has text after it, at or before line ${error.lines}.`);
  }
  const [header, ...body] = all.slice(all.findIndex(({ record }) => isHeader(record)));
  const columns = header?.record.map(columnName) ?? [];
  requireWithin(body.length, columns.length, maxRows);
  const width = columns.findLastIndex(Boolean) + 1;
  const rows = body.map(({ record, info }) => {
    const cells = record.map((cell) => cell.trim());
    if (cells.length < width || cells.slice(columns.length).some(Boolean))
      throw refusal(
        `Line ${info.lines} has ${count(cells.length, 'cell')}, and the header has ${width}.`,
        `Give each row a cell for each column, and quote a cell that holds ${JSON.stringify(delimiter)}.`,
      );
    return { place: `Line ${info.lines}`, cells };
  });
  const mark = decimalMarkOf(rows.flatMap(({ cells }) => cells)) ?? (delimiter === ';' ? ',' : '.');
  return { columns, rows, mark };
}

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const flat = z.record(z.string(), scalar);
const rowSchema = z.object({ features: z.union([flat, scalar]).optional() }).catchall(scalar);

function fromObjects(objects: Array<{ place: string; value: unknown }>, maxRows: number): Table {
  const indexes = new Map<string, number>();
  const rows = objects.map(({ place, value }) => {
    const { data, error } = rowSchema.safeParse(value);
    if (!data) {
      const [field] = error.issues[0]?.path ?? [];
      throw refusal(
        field === undefined
          ? `${place} is not a JSON object.`
          : `${place} has a list or an object in ${String(field)}.`,
        'Give each row as an object of numbers and texts, such as {"prediction": 0.8, "age": 41}.',
      );
    }
    const { features, ...rest } = data;
    const fields = features && typeof features === 'object' ? { ...features, ...rest } : data;
    const cells: string[] = [];
    for (const [key, cell] of Object.entries(fields)) {
      const index = indexes.get(columnName(key)) ?? indexes.size;
      indexes.set(columnName(key), index);
      cells[index] = String(cell ?? '').trim();
    }
    requireWithin(objects.length, indexes.size, maxRows);
    return { place, cells };
  });
  return { columns: [...indexes.keys()], rows, mark: '.' };
}

/** Reads CSV, JSON Lines or a JSON list of objects. */
export async function readTable(data: string | unknown[], maxRows: number): Promise<Table> {
  if (typeof data !== 'string')
    return fromObjects(
      data.map((value, index) => ({ place: `Row ${index + 1}`, value })),
      maxRows,
    );
  const text = data.replace(/^\uFEFF/, '');
  if (!text.trim()) throw refusal('The file is empty.', 'Export it again.');
  if (text.startsWith('PK\u0003\u0004') || text.startsWith('PAR1'))
    throw refusal('This is a workbook, an archive or a Parquet file.', 'Save it as CSV UTF-8.');
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0)
    throw refusal(`Line ${text.slice(0, garbled).split(/\r\n?|\n/).length} is not UTF-8.`, 'Save it as CSV UTF-8.');

  if (/^\s*\[/.test(text)) return readTable(parseJson(text, { path: 'The file', remedy: MEND }) as unknown[], maxRows);
  if (!/^\s*\{/.test(text)) return readCsv(text, maxRows);
  const remedy = 'Give one JSON object on each line. Nothing was stored.';
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? { line, firstLine: index + 1 } : []));
  requireWithin(lines.length, 0, maxRows);
  return fromObjects(
    lines.map(({ line, firstLine }) => ({
      place: `Line ${firstLine}`,
      value: parseJson(line.trim(), { path: `Line ${firstLine}`, remedy, firstLine }),
    })),
    maxRows,
  );
}
