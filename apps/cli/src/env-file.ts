import { ExaError, loadPlumbing } from '@exaops/core/surface';
import { parse } from 'dotenv';
import type { Flags } from './program.ts';
import { createTerminal } from './terminal.ts';
import { dropTracingVariables } from './tracing-variables.ts';

const REMEDY = 'Give --env-file a file of NAME=VALUE lines.';

/** Gives the file's settings, and puts its other variables, such as a proxy's, into the environment. */
export async function loadEnvFile(path: string, settings: readonly string[]): Promise<Flags['envFile']> {
  const { readText } = await loadPlumbing();
  const text = await readText(path, REMEDY);
  const values = parse(text);
  const { onEvent } = createTerminal({ streams: false });

  // The parser passes over what it cannot read, and a setting that is lost may be the one that names the cluster.
  const within = new Set(Object.values(values).flatMap((value) => value.split('\n').map((line) => line.trim())));
  const lost = text.split(/\r\n?|\n/).findIndex((whole) => {
    const line = whole.trim();
    const isInQuotes = within.has(line) || within.has(line.replace(/["'`]\s*(#.*)?$/, ''));
    return line && !line.startsWith('#') && !isInQuotes && Object.keys(parse(line)).length === 0;
  });
  if (lost >= 0)
    throw new ExaError({
      code: 'invalid_setting',
      message: `Line ${lost + 1} of ${path} is not NAME=VALUE.`,
      remedy: REMEDY,
    });

  for (const [name, value] of Object.entries(values)) {
    const present = process.env[name]?.trim();
    if (!settings.includes(name)) process.env[name] ||= value;
    else if (present && value && present !== value)
      onEvent({ type: 'notice', message: `${name} is set in the environment, which wins over ${path}.` });
  }
  dropTracingVariables();
  return { path, values };
}
