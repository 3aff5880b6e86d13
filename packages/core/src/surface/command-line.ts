import { join } from 'shlex';
import type { OperationSpec } from './operation-spec.ts';

/** `toRevision` is `--to-revision`. */
export function flagOf(field: string): string {
  return `--${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

const wordOf = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** The words that run an operation with this input, quoted for a POSIX shell. Defaults and piped text are left out. */
export function commandLine(
  spec: OperationSpec,
  input: Record<string, unknown>,
  globalFlags: readonly string[] = [],
): string {
  const { words, args = [], short = {}, pipe } = spec.cli;
  const positional = args.flatMap((field) =>
    input[field] === undefined || input[field] === null ? [] : [wordOf(input[field])],
  );
  const flags = Object.entries(spec.input.properties).flatMap(([field, { type, default: usual }]) => {
    // An input may be as a model sent it: null for a field left out, and a boolean or a number in quotes.
    const value = input[field] ?? usual;
    const text = wordOf(value);
    if (field === pipe?.into) return [];
    if (args.includes(field) || value === undefined || (usual !== undefined && text === String(usual))) return [];
    if (type === 'boolean') return [text === 'true' ? flagOf(field) : flagOf(field).replace('--', '--no-')];
    if (text.startsWith('-')) return [`${flagOf(field)}=${text}`];
    return [short[field] ? `-${short[field]}` : flagOf(field), text];
  });
  const looksLikeFlag = positional.some((word) => word.startsWith('-'));
  return join(
    looksLikeFlag
      ? [...words, ...flags, ...globalFlags, '--', ...positional]
      : [...words, ...positional, ...flags, ...globalFlags],
  );
}
