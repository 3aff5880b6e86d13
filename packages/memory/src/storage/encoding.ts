/** PostgreSQL refuses NUL, and both drivers turn lone surrogates into U+FFFD, which would merge two names. */
export const escapeName = (name: string): string => JSON.stringify(name).slice(1, -1);
export const unescapeName = (text: string): string => JSON.parse(`"${text}"`);

const BATCH_ROWS = 500;

/** Both databases limit the parameters of one statement. */
export function* batches<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) yield rows.slice(start, start + BATCH_ROWS);
}
