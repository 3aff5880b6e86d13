import type { ExaError } from '@exaops/core';
import type { z } from 'zod';

/** Checks what a client sent, and names the first field that is wrong. */
export function parseRequest<Schema extends z.ZodType>(
  schema: Schema,
  sent: unknown,
  refusal: (message: string) => ExaError,
): z.output<Schema> {
  const parsed = schema.safeParse(sent);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw refusal(`${issue?.path.join('.') || 'The message'} is not valid. ${issue?.message}.`);
}
