import { didYouMean, listOf, type Operation } from '@exaops/core';
import { z } from 'zod';
import { invalid } from '../refuse.ts';

export type Row = Record<string, unknown>;

export const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `a.b[0].c` and `a.b.0.c` are the same path. */
const stepsOf = (path: string): string[] => path.split(/[.[\]]+/).filter(Boolean);

function follow(value: unknown, steps: readonly string[]): unknown {
  if (steps.length === 0) return value;
  if (typeof value !== 'object' || value === null) return undefined;
  // A label's name may hold dots of its own.
  const last = steps.findIndex((_step, at) => Object.hasOwn(value, steps.slice(0, at + 1).join('.')));
  return last < 0 ? undefined : follow((value as Row)[steps.slice(0, last + 1).join('.')], steps.slice(last + 1));
}

export const valueAt = (value: unknown, path: string | undefined): unknown =>
  path === undefined ? undefined : follow(value, stepsOf(path));

export interface Column {
  title: string | undefined;
  path: string;
}

/** Reads `name, Used=memory.used, labels.*`. */
export const columnsIn = (text: string): Column[] =>
  text.split(',').flatMap((column) => {
    const [path, title] = column
      .split('=')
      .map((part) => part.trim())
      .reverse();
    return path ? { title, path } : [];
  });

type Schema = z.core.JSONSchema.JSONSchema;

const alternativesOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesOf) ?? [schema];

const isOpen = ({ type, properties, enum: values }: Schema): boolean =>
  !properties && !values && (type === undefined || type === 'object');

/** Throws unless the declared output has this path. Beyond a map or a free-form value, any path may exist. */
export function requirePath({ name, output }: Pick<Operation, 'name' | 'output'>, path: string): void {
  let schemas = alternativesOf(z.toJSONSchema(output, { unrepresentable: 'any' }));
  for (const step of stepsOf(path)) {
    if (step === '*' || schemas.some(isOpen)) return;
    const next = schemas.flatMap(({ properties = {}, items }) =>
      /^\d+$/.test(step) ? (items ?? []) : Object.hasOwn(properties, step) ? (properties[step] ?? []) : [],
    );
    if (next.length === 0) {
      const fields = [...new Set(schemas.flatMap(({ properties = {} }) => Object.keys(properties)))];
      const isList = schemas.some(({ items }) => items);
      const known =
        fields.length > 0
          ? `The fields there are ${listOf(fields)}.`
          : isList
            ? 'That is a list: name it in rows.'
            : 'End the path before it.';
      throw invalid(
        `The output of ${name} has no field ${JSON.stringify(step)} there.`,
        `${didYouMean(step, fields, '')} ${known}`.trim(),
      );
    }
    schemas = (next as Schema[]).flatMap(alternativesOf);
  }
}
