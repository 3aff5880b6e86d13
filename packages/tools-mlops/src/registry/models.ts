import { didYouMean, ExaError, listOf } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { orAbsent } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { API, allPages, keyValues, timeSchema } from './wire.ts';

const modelSchema = z
  .object({
    name: z.string(),
    description: z.string().optional(),
    last_updated_timestamp: timeSchema,
    aliases: z.array(z.object({ alias: z.string(), version: z.string() })).default([]),
    // It holds the newest version of each stage, and is no list of all versions.
    latest_versions: z.array(z.object({ version: z.string() })).default([]),
    tags: keyValues(z.string().default('')),
  })
  .transform(({ name, description, last_updated_timestamp, aliases, latest_versions, tags }) => ({
    name,
    description: description || undefined,
    updatedAt: last_updated_timestamp,
    newest: latest_versions.map(({ version }) => version).sort((a, b) => Number(b) - Number(a))[0],
    aliases,
    tags,
  }));

export type RegisteredModel = z.output<typeof modelSchema>;

/** Every registered model, with its aliases. */
export function listModels({ mlflow }: Mlops, signal: Signal): Promise<RegisteredModel[]> {
  const request = { path: `${API}/registered-models/search`, query: { max_results: 1000 }, signal };
  return allPages(mlflow, request, 'registered_models', modelSchema);
}

/** By its exact name. A search filter would silently miss one with a quote in it. */
export async function getModel({ mlflow }: Mlops, name: string, signal: Signal): Promise<RegisteredModel | undefined> {
  const request = { path: `${API}/registered-models/get`, query: { name }, signal };
  return (await mlflow.json(request, z.object({ registered_model: modelSchema })).catch(orAbsent))?.registered_model;
}

export const folded = (name: string): string => name.normalize().toLowerCase();

/** The one of `names` that was meant: itself, or else the only one that differs from it in case or in how accents are encoded. */
export function meant(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const alike = new Set(names.filter((name) => folded(name) === folded(typed)));
  return alike.size === 1 ? [...alike][0] : undefined;
}

export function noSuchModel(name: string, names: readonly string[], where: string): ExaError {
  const otherwise =
    names.length > 0 && names.length <= 10 ? `There is ${listOf(names)}.` : 'List the models to see them.';
  const message = `There is no model ${JSON.stringify(name)} in ${where}.`;
  return new ExaError({ code: 'not_found', message, remedy: didYouMean(name, names, otherwise) });
}

async function lookUp(
  mlops: Mlops,
  name: string,
  signal: Signal,
): Promise<{ model: RegisteredModel | undefined; names: string[] }> {
  const exact = await getModel(mlops, name, signal);
  const models = exact ? [exact] : await listModels(mlops, signal);
  const names = models.map((model) => model.name);
  return { model: exact ?? models[names.indexOf(meant(name, names) ?? name)], names };
}

/** The model that was meant, if there is one. */
export async function findModel(mlops: Mlops, name: string, signal: Signal): Promise<RegisteredModel | undefined> {
  return (await lookUp(mlops, name, signal)).model;
}

const PATIENCE_MS = 3000;

/** For a look at the registry that only helps: `look` gives nothing if that is not set, is down, or is slow. */
export async function ifQuick<Value>(
  mlops: Mlops,
  signal: Signal,
  look: (signal: AbortSignal) => Promise<Value>,
): Promise<Value | undefined> {
  if (!mlops.mlflow.isConfigured) return undefined;
  const patience = AbortSignal.timeout(PATIENCE_MS);
  return look(signal ? AbortSignal.any([signal, patience]) : patience).catch((error) =>
    patience.aborted || ExaError.isInstance(error) ? undefined : Promise.reject(error),
  );
}

export const modelIfQuick = (mlops: Mlops, name: string, signal: Signal): Promise<RegisteredModel | undefined> =>
  ifQuick(mlops, signal, (limited) => findModel(mlops, name, limited));

export async function requireModel(mlops: Mlops, name: string, signal: Signal): Promise<RegisteredModel> {
  const { model, names } = await lookUp(mlops, name, signal);
  if (model) return model;
  throw noSuchModel(name, names, mlops.mlflow.target.label);
}

/** Finds a model by the name that a server gives it, which may be in another case. */
export function byName(models: readonly RegisteredModel[]): (name: string | undefined) => RegisteredModel | undefined {
  const exact = new Map(models.map((model) => [model.name, model]));
  const alike = new Map(models.map((model) => [folded(model.name), model]));
  return (name = '') => exact.get(name) ?? alike.get(folded(name));
}

/** The same for some names, with one look at the registry, if there is one. */
export async function modelsNamed(
  mlops: Mlops,
  [name, ...others]: readonly string[],
  signal: Signal,
): Promise<ReturnType<typeof byName>> {
  if (!name || !mlops.mlflow.isConfigured) return byName([]);
  return byName(
    others.length > 0 ? await listModels(mlops, signal) : [(await findModel(mlops, name, signal)) ?? []].flat(),
  );
}

export type Alias = RegisteredModel['aliases'][number];

export const versionAt = ({ aliases }: RegisteredModel, alias: string): string | undefined =>
  aliases.find((each) => each.alias === alias)?.version;

export const aliasesAt = ({ aliases }: RegisteredModel, version: string): string[] =>
  aliases.filter((each) => each.version === version).map(({ alias }) => alias);

/** The model's alias that was meant, if it has one. */
export function aliasNamed({ aliases }: RegisteredModel, typed: string): string | undefined {
  return meant(
    typed.replace(/^@/, ''),
    aliases.map(({ alias }) => alias),
  );
}

/** The first of `names` that the model has. */
export function firstAlias({ aliases }: RegisteredModel, names: readonly string[]): Alias | undefined {
  return names.flatMap((name) => aliases.filter(({ alias }) => alias === name))[0];
}

/** The alias that means "in production" for this model. */
export const liveAlias = ({ settings }: Mlops, model: RegisteredModel): Alias | undefined =>
  firstAlias(model, settings.EXA_LIVE_ALIASES);

/** `7`, `v7` and a data frame's `7.0` are the same version. */
export const versionNumber = (typed: string): string | undefined => /^v?0*(\d{1,9})([.,]0+)?$/i.exec(typed)?.[1];

/** The number of the version that `typed` stands for: `7`, `v7`, `latest` or an alias. */
export function versionNamed(model: RegisteredModel, typed: string): string {
  const aliases = model.aliases.map(({ alias }) => alias);
  const alias = aliasNamed(model, typed);
  const version =
    versionNumber(typed) ??
    (alias ? versionAt(model, alias) : typed.toLowerCase() === 'latest' ? model.newest : undefined);
  if (version) return version;
  throw new ExaError({
    code: 'not_found',
    message: `${model.name} has no alias ${JSON.stringify(typed)}.`,
    remedy: aliases.length > 0 ? `It has ${listOf(aliases)}.` : 'It has none. Give the number of a version.',
  });
}
