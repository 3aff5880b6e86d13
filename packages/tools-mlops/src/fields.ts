import { z } from 'zod';

/** MLflow takes any text as a name. A model may send one that looks like a number as a number. */
export const nameField = z
  .string()
  .min(1)
  .max(256)
  // As a pattern it would reach JSON Schema, whose readers in Python do not know \p.
  .refine((name) => !/\p{Cc}/u.test(name), 'expected a name on one line');

export const modelField = nameField.describe('The name of the model.');

export const versionField = nameField.describe('A version such as 7, or an alias.');

export function limitField(usual: number, most = 1000): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(most).default(usual).describe(`The most to list, up to ${most}.`);
}
