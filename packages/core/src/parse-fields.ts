import { z } from 'zod';
import { ExaError } from './exa-error.ts';
import { didYouMean } from './suggest.ts';

interface Place {
  /** The file, as an error names it. */
  path: string;
  /** Where in the file the value stands. */
  at?: readonly PropertyKey[];
}

/** Checks what a file holds, and names the first field that is wrong. A misspelt field comes before what it causes. */
export function parseFields<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  { path, at = [] }: Place,
): z.output<Schema> {
  const { data, error } = schema.safeParse(value, { reportInput: true });
  if (!error) return data;
  const names = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const fields = `Its fields are ${names.join(', ')}.`;
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? (error.issues[0] as z.core.$ZodIssue);
  const field = z.core.toDotPath([...at, ...issue.path]) || 'it';
  const refuse = (problem: string, remedy: string): ExaError =>
    new ExaError({ code: 'invalid_file', message: `${path}: ${field} ${problem}.`, remedy });
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    throw refuse(`has no field ${JSON.stringify(key)}`, didYouMean(key, names, fields));
  }
  const isMissing = issue.input === undefined && issue.code !== 'custom';
  throw refuse(isMissing ? 'is missing' : `is not valid: ${issue.message.replace(/^[A-Z][a-z ]+: /, '')}`, fields);
}
