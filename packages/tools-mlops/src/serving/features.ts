import { didYouMean, ExaError, listOf } from '@exaops/core';
import { z } from 'zod';

/** One input of a model. `shape` leaves out the dimension of the rows, and is empty for a plain column. */
export interface Column {
  name: string;
  /** As the inference protocol names it, such as FP64. */
  datatype: string;
  shape: number[];
  isOptional?: boolean;
  /** It has no dimension for rows, as in Triton with no batching. */
  isSingle?: boolean;
  /** How many dimensions its whole tensor has, if the server tells. */
  rank?: number;
}

export type Row = unknown[] | Record<string, unknown>;

const MAX_ROWS = 1000;
const MAX_SAMPLE = 1_000_000;

/** A model often sends the list itself, and not its text. */
export const featuresField = z.preprocess(
  (value) => (typeof value === 'object' ? JSON.stringify(value) : value),
  z.string().max(5_000_000),
);

export const FEATURES_HELP = "The input: '1.5,2' in order, 'a=1.5,b=2' by name, or JSON of one row or a list of rows.";

const refuse = (message: string, remedy = FEATURES_HELP): ExaError =>
  new ExaError({ code: 'invalid_input', message, remedy });

const scalarOf = (text: string): unknown =>
  text !== '' && Number.isFinite(Number(text)) ? Number(text) : /^(true|false)$/.test(text) ? text === 'true' : text;

function jsonOf(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    throw refuse('The features are not valid JSON.');
  }
}

export function parseRows(typed: string): Row[] {
  const text = typed.replace(/^\uFEFF/, '').trim();
  if (/^(\[\s*\]|\{\s*\})?$/.test(text)) throw refuse('There are no features.');
  if (!/^[[{]/.test(text)) {
    if (text.includes('\n')) throw refuse('The features have several lines, and are not JSON.');
    const cells = text.split(text.includes(',') ? ',' : /\s+/).map((cell) => cell.trim());
    const pairs = cells.flatMap((cell) => (cell.includes('=') ? [cell.split(/\s*=\s*(.*)/s)] : []));
    if (cells.includes('') || (pairs.length > 0 && pairs.length < cells.length))
      throw refuse('A feature is empty, or lacks its name.');
    return [
      pairs.length > 0
        ? Object.fromEntries(pairs.map(([name, value = '']) => [name, scalarOf(value)]))
        : cells.map(scalarOf),
    ];
  }
  const value = jsonOf(text);
  const rows: Row[] = Array.isArray(value) && value.every((row) => row && typeof row === 'object') ? value : [value];
  if (rows.length > MAX_ROWS) throw refuse(`There are ${rows.length} rows.`, `Send at most ${MAX_ROWS}.`);
  if (rows.some((row) => Array.isArray(row) !== Array.isArray(rows[0])))
    throw refuse('Some rows have names, and some have none.');
  return rows;
}

/** A row that fits the signature, for a smoke test. */
export function sampleRow(columns: readonly Column[]): Row {
  const sizeOf = ({ shape }: Column): number => shape.reduce((size, each) => size * Math.max(1, each), 1);
  if (columns.length === 0) throw refuse('No signature of the model is known.', 'Give an input with --features.');
  if (columns.some((column) => sizeOf(column) > MAX_SAMPLE))
    throw refuse("The model's signature does not tell what to send.", 'Give an input with --features.');
  const filled = (datatype: string, [length, ...rest]: number[]): unknown =>
    length === undefined
      ? ({ BYTES: 'test', BOOL: false }[datatype] ?? 1)
      : Array.from({ length: Math.max(1, length) }, () => filled(datatype, rest));
  return Object.fromEntries(columns.map(({ name, datatype, shape }) => [name, filled(datatype, shape)]));
}

/** A server answers a wrong input with a bare 500, so it is checked here, and named by the signature if there is one. */
export function fitted(row: Row, columns: readonly Column[]): Row {
  if (columns.length === 0) return row;
  const names = columns.map(({ name }) => name);
  const takes = `The model takes ${listOf(names.length > 30 ? [...names.slice(0, 30), 'more'] : names)}.`;
  if (Array.isArray(row)) {
    const needed = columns.filter(({ isOptional }) => !isOptional);
    const [tensor, another] = needed.length > 0 ? needed : columns;
    if (tensor && !another && tensor.shape.length > 0) return fitted({ [tensor.name]: row }, columns);
    const order = row.length === needed.length ? needed : columns;
    if (row.length !== order.length) throw refuse(`There are ${row.length} features, and not ${order.length}.`, takes);
    return fitted(Object.fromEntries(order.map(({ name }, at) => [name, row[at]])), columns);
  }
  const known = new Set(names);
  const unknown = Object.keys(row).find((name) => !known.has(name));
  if (unknown !== undefined)
    throw refuse(`The model has no feature ${JSON.stringify(unknown)}.`, didYouMean(unknown, names, takes));
  const given = columns.filter(({ name, isOptional }) => !isOptional || Object.hasOwn(row, name));
  return Object.fromEntries(given.map((column) => [column.name, fittedValue(row[column.name], column, takes)]));
}

function fittedValue(value: unknown, { name, datatype, shape }: Column, takes: string): unknown {
  if (value === undefined) throw refuse(`The feature ${name} is missing.`, takes);
  // A postcode looks like a number on a command line.
  if (datatype === 'BYTES') return typeof value === 'number' ? String(value) : value;
  const leaves = [value].flat(8);
  const isRight = (leaf: unknown): boolean =>
    datatype === 'BOOL'
      ? typeof leaf === 'boolean'
      : /INT/.test(datatype)
        ? Number.isInteger(leaf)
        : leaf === null || typeof leaf === 'number';
  if (!leaves.every(isRight)) throw refuse(`The feature ${name} is not of type ${datatype}.`, 'Correct its value.');
  const size = shape.reduce((product, each) => product * each, 1);
  if (shape.every((each) => each > 0) && leaves.length !== size)
    throw refuse(`${name} has ${leaves.length} values, and the model takes ${size}.`, 'Correct its length.');
  return value;
}
