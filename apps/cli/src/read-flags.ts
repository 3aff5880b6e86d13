import { ExaError } from '@exaops/core/surface';
import type { Command } from 'commander';
import type { Flags, Manifest } from './program.ts';

export const clash = (first: string, second: string): ExaError =>
  new ExaError({ code: 'invalid_input', message: `${first} does not go with ${second}.`, remedy: 'Leave one out.' });

interface Reading {
  /** The options that are an operation's input. */
  fields: readonly string[];
  /** What `-o` may be. */
  formats: readonly string[];
}

/** The flags of a parsed command, wherever they were typed. The file of `--env-file` is read here, once: it may be a pipe. */
export async function readFlags(
  command: Command,
  { settings }: Manifest,
  { fields, formats }: Reading,
): Promise<Flags> {
  const own = Object.entries(command.opts()).filter(([name]) => !fields.includes(name));
  const typed = { ...Object.fromEntries(own), ...command.parent?.optsWithGlobals() };
  const { json, output = json ? 'json' : 'table', envFile } = typed;
  if (!formats.includes(output)) {
    const message = `-o cannot be ${JSON.stringify(output)} here.`;
    throw new ExaError({ code: 'invalid_input', message, remedy: `Use one of ${formats.join(', ')}.` });
  }
  if (json && output !== 'json') throw clash('--json', `-o ${output}`);
  return {
    ...typed,
    json: output === 'json',
    output: output === 'table' ? undefined : output,
    envFile: envFile === undefined ? undefined : await (await import('./env-file.ts')).loadEnvFile(envFile, settings),
  };
}
