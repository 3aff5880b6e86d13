import { ExaError, nearest } from '@exaops/core';
import type { ZodError } from 'zod';
import { layerOf, readLayers, type SettingSources } from './client/setting-layers.ts';
import { FLAGS, type SettingName, type Settings, settingsSchema } from './settings-schema.ts';

export type { SettingSources, SettingValues } from './client/setting-layers.ts';

export const NAMES = Object.keys(settingsSchema.shape) as SettingName[];
const isName = (name: string): name is SettingName => Object.hasOwn(settingsSchema.shape, name);

export const problemOf = ({ issues: [issue] }: ZodError): string =>
  `${issue?.message.replace(/^Invalid option: e/, 'E')}.`;

/** Each setting from the first that gives it: a flag, the environment, the env file, the context, `config.yaml`, its default. */
export async function readSettings(sources: SettingSources): Promise<Settings> {
  const { layers } = await readLayers(sources, NAMES);
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(NAMES.map((name) => [name, layerOf(layers, name)?.values[name]])),
  );
  if (parsed.success) return parsed.data;

  // The value is never quoted: it may be a credential.
  const [issue] = parsed.error.issues;
  const name = issue?.path[0] as SettingName;
  const layer = layerOf(layers, name);
  const flag = layer === layers[0] && (FLAGS as Partial<Record<SettingName, string>>)[name];
  throw new ExaError({
    code: 'invalid_setting',
    message: `${flag || name}${layer?.where ?? ''} is not valid. ${problemOf(parsed.error)}`,
    remedy: `Correct it. ${settingsSchema.shape[name].description}.`,
  });
}

/** Variables that look like slips for a setting, each with the one that was probably meant. */
export function misspeltVariables(env: Record<string, string | undefined>): Array<[typed: string, meant: string]> {
  return Object.keys(env)
    .filter((name) => name.startsWith('EXA_') && !isName(name))
    .flatMap((name) => nearest(name, NAMES, 1).map((meant): [string, string] => [name, meant]));
}
