import { ExaError } from '@exaops/core';
import jmespath from 'jmespath';
import { z } from 'zod';
import type { Installation } from './rig.ts';

function isExpression(pick: string): boolean {
  try {
    (jmespath as unknown as { compile(expression: string): unknown }).compile(pick.replace(/\{\{\w+\}\}/g, 'name'));
    return true;
  } catch {
    return false;
  }
}

/** A value that one of Exa's reads gives. */
export const factSchema = z.strictObject({
  operation: z.string().min(1),
  input: z.record(z.string(), z.unknown()).default({}),
  pick: z.string().min(1).refine(isExpression, 'expected a JMESPath expression, such as length(items)'),
  /** Whether there may be nothing to pick. Otherwise that is a mistake, which must not pass for the truth. */
  optional: z.boolean().default(false),
});
export type Fact = z.output<typeof factSchema>;

export const readingSchema = z.union([
  z.object({ state: z.literal('known'), value: z.unknown() }),
  /** The thing does not exist, or the source cannot be read. */
  z.object({ state: z.enum(['absent', 'down']), why: z.string(), isBlind: z.boolean().optional() }),
]);
export type Reading = z.infer<typeof readingSchema>;

/** The source may well be up, but this installation has no way in. */
const BLIND = ['not_configured', 'unauthorized', 'forbidden'];

export async function readFact(installation: Installation, fact: Fact, signal: AbortSignal): Promise<Reading> {
  // A suite is a file that anyone may have written, and must not be able to approve or erase.
  const { effect } = z
    .object({ effect: z.string() })
    .parse(await installation.run('tools_show', { name: fact.operation }));
  if (effect !== 'read') {
    const message = `The suite takes a value from ${fact.operation}, which is not a read.`;
    throw new ExaError({ code: 'invalid_file', message, remedy: 'Choose a read, such as k8s_list or models_info.' });
  }
  try {
    const output = await installation.run(fact.operation, fact.input, { signal });
    const value: unknown = jmespath.search(output, fact.pick);
    if (value === null && !fact.optional)
      throw new Error('it picks nothing. If that can be right, add optional: true.');
    return value === null ? { state: 'absent', why: `${fact.pick} picks nothing.` } : { state: 'known', value };
  } catch (error) {
    if (!ExaError.isInstance(error)) {
      const message = `${fact.pick} does not fit the output of ${fact.operation}: ${(error as Error).message}`;
      throw new ExaError({ code: 'invalid_file', message, remedy: 'Compare it with what that command gives as JSON.' });
    }
    if (error.code === 'not_found') return { state: 'absent', why: error.message };
    if (error.code === 'unavailable') return { state: 'down', why: error.message };
    if (BLIND.includes(error.code)) return { state: 'down', why: error.message, isBlind: true };
    throw error;
  }
}

/** Puts each variable in place of its `{{name}}`, in every text of a value. Other braces stay. */
export function filled<Value>(value: Value, variables: Readonly<Record<string, string>>): Value {
  return JSON.parse(JSON.stringify(value), (_key, inner) =>
    typeof inner === 'string'
      ? inner.replace(/\{\{(\w+)\}\}/g, (whole, name) =>
          Object.hasOwn(variables, name) ? (variables[name] as string) : whole,
        )
      : inner,
  );
}
