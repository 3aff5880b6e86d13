import type { z } from 'zod';

export type MemoryErrorCode = 'invalid_input' | 'forbidden' | 'not_found' | 'conflict' | 'unavailable';

/** A call was refused or could not be finished. `remedy` says what to do about it. */
export class MemoryError extends Error {
  override readonly name = 'MemoryError';
  readonly code: MemoryErrorCode;
  readonly remedy: string;

  constructor(code: MemoryErrorCode, message: string, remedy: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.remedy = remedy;
  }
}

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown, what: string): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  const issue = error?.issues[0];
  if (!issue) return data as z.output<Schema>;
  const place = issue.path.length > 0 ? ` at ${issue.path.join('.')}` : '';
  throw new MemoryError(
    'invalid_input',
    `The ${what} is not valid${place}: ${issue.message}.`,
    'Correct it and try again. Nothing was changed.',
  );
}
