import { didYouMean, ExaError, type Executor, type Invocation, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Confinement } from '../investigation/confinement.ts';
import { unquoted } from '../investigation/report.ts';

export const invocationSchema = z.object({
  operation: z.string(),
  input: z.preprocess(unquoted, z.record(z.string(), z.unknown())).default({}),
});

/** One line, where a tool's whole schema would take many. Only the fields that must be given are explained. */
export function signatureOf(executor: Executor, { name, description }: Operation): string {
  const { properties, required = [] } = executor.spec(name).input;
  const fields = Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`));
  const notes = required.map((field) => ` ${field}: ${properties[field]?.description}`);
  return `${name}(${fields.join(', ')}): ${description}${notes.join('')}`;
}

/** A call that a model has named for later, as its operation would take it, or else what is wrong with it. */
export function checkInvocation(
  { operation, input: given }: Invocation,
  effect: 'read' | 'write',
  { tools, changes, admit }: Confinement,
  executor: Executor,
): Invocation | string {
  const names = (effect === 'read' ? tools : changes).map(({ name }) => name);
  if (!names.includes(operation)) {
    const remedy = didYouMean(operation, names, `Choose from ${listOf(names)}.`);
    return `There is no ${effect} ${JSON.stringify(operation)} here. ${remedy}`;
  }
  try {
    const { input, refusal } = admit({ operation, input: given }, effect);
    return refusal ?? { operation, input: executor.parse({ operation, input }) };
  } catch (error) {
    if (!ExaError.isInstance(error)) throw error;
    return `${operation}: ${error.message} ${error.remedy}`;
  }
}
