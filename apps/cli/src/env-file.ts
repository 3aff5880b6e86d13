import { ExaError, loadPlumbing } from '@exaops/core/surface';
import { parse } from 'dotenv';
import type { Flags } from './program.ts';
import { createTerminal } from './terminal.ts';
import { dropTracingVariables } from './tracing-variables.ts';

const REMEDY = 'Give --env-file a file of NAME=VALUE lines.';

/** The parser passes over what it cannot read, and a setting that is lost may be the one that names the cluster. */
function requireClear(text: string, values: Record<string, string>, path: string): void {
  const quoted = new Set(Object.values(values).flatMap((value) => value.split('\n').map((line) => line.trim())));
  for (const [at, line] of text
    .split(/\r\n?|\n/)
    .map((whole) => whole.trim())
    .entries()) {
    if (!line || line.startsWith('#') || quoted.has(line) || quoted.has(line.replace(/["'`]\s*(#.*)?$/, ''))) continue;
    const refuse = (problem: string, remedy: string): ExaError =>
      new ExaError({ code: 'invalid_setting', message: `Line ${at + 1} of ${path} ${problem}.`, remedy });
    if (Object.keys(parse(line)).length === 0) throw refuse('is not NAME=VALUE', REMEDY);
    // A shell keeps such a #, where the parser would end a password at it.
    if (/^[^=]*=\s*[^\s"'`#]+#/.test(line))
      throw refuse('has a # inside a value', 'Put the value in quotes, or a space before a comment.');
  }
}

/** Gives the file's settings, and puts its other variables, such as a proxy's, into the environment. */
export async function loadEnvFile(path: string, settings: readonly string[]): Promise<Flags['envFile']> {
  const { readText } = await loadPlumbing();
  const text = await readText(path, REMEDY);
  const values = parse(text);
  const { onEvent } = createTerminal({ streams: false });
  requireClear(text, values, path);

  for (const [name, value] of Object.entries(values)) {
    const present = process.env[name]?.trim();
    if (!settings.includes(name)) process.env[name] ||= value;
    else if (present && value && present !== value)
      onEvent({ type: 'notice', message: `${name} is set in the environment, which wins over ${path}.` });
  }
  dropTracingVariables();
  return { path, values };
}
