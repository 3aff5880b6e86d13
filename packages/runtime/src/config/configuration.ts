import { type Call, didYouMean, ExaError } from '@exaops/core';
import { REDACTED } from '@exaops/safety';
import { z } from 'zod';
import { serverUrlOf } from '../client/find-server.ts';
import { type Layers, layerOf, readLayers, type SettingSources, settingNameOf } from '../client/setting-layers.ts';
import { misspeltVariables, NAMES, problemOf } from '../read-settings.ts';
import { credentialsOf, type SettingName, settingsSchema } from '../settings-schema.ts';

export const settingRow = z.object({
  name: z.string(),
  /** Absent if it has none, or one that is not valid: that may be a credential in the wrong place. */
  value: z.string().optional(),
  source: z.string(),
  problem: z.string().optional(),
});
export type SettingRow = z.output<typeof settingRow>;

/** The layers as far as they can be read, so that a file with a fault can still be seen and mended. */
export function readLeniently(sources: SettingSources, call?: Call): Promise<Layers> {
  const note = (message: string): void => call?.report({ type: 'notice', message });
  const { env = process.env, envFile } = sources;
  for (const [typed, meant] of misspeltVariables({ ...env, ...envFile?.values }))
    note(
      `${typed}${envFile && typed in envFile.values ? ` in ${envFile.path}` : ''} is not a setting. Did you mean ${meant}?`,
    );
  return readLayers(sources, NAMES, ({ message, remedy }) => note(`${message} ${remedy}`));
}

export function knownName(typed: string): SettingName {
  const name = [settingNameOf(typed), `EXA_${settingNameOf(typed)}`].find((each) =>
    NAMES.includes(each as SettingName),
  );
  if (name) return name as SettingName;
  // What follows an = is a value, and may be a credential.
  const [word = ''] = /^[\w-]{0,64}/.exec(typed) ?? [];
  const remedy = typed.includes('=')
    ? 'Give the name and the value as two words.'
    : didYouMean(
        settingNameOf(word),
        NAMES,
        didYouMean(`EXA_${settingNameOf(word)}`, NAMES, 'See them with `config --all`.'),
      );
  throw new ExaError({
    code: 'invalid_input',
    message: `There is no setting ${JSON.stringify(word + (typed.includes('=') ? '=…' : ''))}.`,
    remedy,
  });
}

/** What is wrong with a value, in words that do not quote it. */
export function problemWith(name: SettingName, value: unknown): string | undefined {
  const { error } = settingsSchema.shape[name].safeParse(value);
  if (error) return problemOf(error);
  try {
    if (name === 'EXA_URL' && value !== undefined) serverUrlOf(String(value).trim(), name);
    return undefined;
  } catch (fault) {
    return (fault as ExaError).remedy;
  }
}

const DEFAULTS = settingsSchema.parse({});

function shown(name: SettingName, given: unknown): string | undefined {
  const value: unknown = settingsSchema.shape[name].parse(given);
  if (value === undefined) return undefined;
  if (credentialsOf({ ...DEFAULTS, [name]: value }).some(Boolean)) return REDACTED;
  // The redactor finds a password only in a URL that is well formed.
  if (name === 'EXA_DATABASE_URL' && /^(?!postgres(ql)?:\/\/).*(@|password)/is.test(String(value))) return REDACTED;
  // Whoever knows such an address can post to it.
  if (name === 'EXA_WEBHOOKS' && String(value)) return REDACTED;
  // A server's arguments, variables and headers hold credentials of any shape.
  if (name === 'EXA_MCP_SERVERS') return Object.keys(value as object).join(',');
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return value.join(',');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** A setting as commands would see it. */
export function rowOf({ layers }: Layers, name: SettingName): SettingRow {
  const layer = layerOf(layers, name);
  const given = layer?.values[name];
  const problem = problemWith(name, given);
  return { name, value: problem ? undefined : shown(name, given), source: layer?.source ?? 'default', problem };
}

export function requireValid(name: SettingName, text: string): void {
  const problem = text.trim() ? problemWith(name, text) : 'It is empty, and `config unset` removes a setting.';
  if (!problem) return;
  throw new ExaError({
    code: 'invalid_input',
    message: `That is not a value for ${name}, so nothing was written. ${problem}`,
    remedy: `${settingsSchema.shape[name].description}.`,
  });
}
