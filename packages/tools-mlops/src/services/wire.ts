import { z } from 'zod';

export type Signal = AbortSignal | undefined;

/** A field that a service may leave out or send as null. */
export function maybe<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const maybeText = maybe(z.string());
export const valuesSchema = maybe(z.record(z.string(), z.unknown())).transform((values) => values ?? {});
