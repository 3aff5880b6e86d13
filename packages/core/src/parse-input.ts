import type { z } from 'zod';
import type { Origin } from './call.ts';
import { ExaError } from './exa-error.ts';
import type { Operation } from './operation.ts';
import { didYouMean, listOf } from './suggest.ts';
import { flagOf } from './surface/command-line.ts';
import type { FieldSpec, OperationSpec } from './surface/operation-spec.ts';

/** A command line and a query hold only text, and small models quote their numbers, or leave a version unquoted. */
function typed(value: unknown, field: FieldSpec | undefined): unknown {
  if (typeof value === 'number' && field?.type === 'string') return String(value);
  if (typeof value !== 'string') return value;
  if ((field?.type === 'integer' || field?.type === 'number') && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  if (field?.type === 'boolean' && (value === 'true' || value === 'false')) return value === 'true';
  return value;
}

/** Checks an operation's input, and words what is wrong with it for whoever sent it. */
export function parseInput(
  operation: Operation,
  spec: OperationSpec,
  input: unknown,
  origin: Origin,
): Record<string, unknown> {
  const { properties } = spec.input;
  const fields = Object.keys(properties);
  const refuse = (message: string, remedy: string): ExaError =>
    new ExaError({ code: 'invalid_input', message, remedy });
  const accepted = fields.length > 0 ? `It takes ${listOf(fields)}.` : 'It takes no input.';
  if (input === null || typeof input !== 'object' || Array.isArray(input)) {
    throw refuse(`The input of ${spec.name} must be a JSON object.`, accepted);
  }

  const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== null);
  const [unknown] = given.find(([field]) => !fields.includes(field)) ?? [];
  // A loose object is another program's document, which may gain fields.
  const isLoose = operation.input.def.catchall?._zod.def.type === 'unknown';
  if (unknown !== undefined && !isLoose)
    throw refuse(`${spec.name} has no field ${JSON.stringify(unknown)}.`, didYouMean(unknown, fields, accepted));

  const values = Object.fromEntries(given.map(([field, value]) => [field, typed(value, properties[field])]));
  const parsed = operation.input.safeParse(values);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  if (issue.path.length === 0)
    throw origin === 'cli'
      ? refuse(`That is not valid: ${issue.message}.`, `See exa ${spec.cli.words.join(' ')} --help.`)
      : refuse(`The input of ${spec.name} is not valid: ${issue.message}.`, accepted);
  const field = String(issue.path[0]);
  const label = origin !== 'cli' ? field : spec.cli.args?.includes(field) ? `<${field}>` : flagOf(field);
  const isNotWhole = issue.code === 'invalid_type' && properties[field]?.type === 'integer';
  const reason = isNotWhole
    ? 'expected a whole number, with no unit'
    : issue.message.replace(/^(Invalid input|Invalid option|Too small|Too big): /, '');
  const problem = field in values ? `is not valid: ${reason}` : 'is missing';
  throw refuse(`${label} ${problem}.`, `${label}: ${properties[field]?.description ?? accepted}`);
}
