import { ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Mlops } from '../mlops.ts';
import { orAbsent } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import { type RegisteredModel, versionNamed } from './models.ts';
import { API, allPages, keyValues, timeSchema } from './wire.ts';

const versionSchema = z
  .object({
    name: z.string(),
    version: z.string(),
    creation_timestamp: timeSchema,
    source: z.string().default(''),
    run_id: z.string().optional(),
    status: z.string().default('READY'),
    description: z.string().optional(),
    tags: keyValues(z.string().default('')),
  })
  .transform(({ creation_timestamp, run_id, ...rest }) => ({
    ...rest,
    createdAt: creation_timestamp,
    runId: run_id || undefined,
  }));

/** It has no aliases, since a search gives none: the model has them. */
export type ModelVersion = z.output<typeof versionSchema>;

export async function getVersion(
  { mlflow }: Mlops,
  name: string,
  version: string,
  signal: Signal,
): Promise<ModelVersion | undefined> {
  const request = { path: `${API}/model-versions/get`, query: { name, version }, signal };
  return (await mlflow.json(request, z.object({ model_version: versionSchema })).catch(orAbsent))?.model_version;
}

export async function requireVersion(
  mlops: Mlops,
  model: RegisteredModel,
  typed: string,
  signal: Signal,
): Promise<ModelVersion> {
  const number = versionNamed(model, typed);
  const version = await getVersion(mlops, model.name, number, signal);
  if (version) return version;
  const remedy = model.newest ? `Its newest is ${model.newest}.` : 'It has no versions yet.';
  throw new ExaError({ code: 'not_found', message: `${model.name} has no version ${number}.`, remedy });
}

/** Newest first. A filter has no escapes, so it must hold no quote. */
export function searchVersions({ mlflow }: Mlops, filter: string, signal: Signal): Promise<ModelVersion[]> {
  const query = { filter, max_results: 1000, order_by: 'version_number DESC' };
  return allPages(mlflow, { path: `${API}/model-versions/search`, query, signal }, 'model_versions', versionSchema);
}

/** Every version of every model, or nothing if there are more than `most`. */
export async function fewVersions(
  { mlflow }: Mlops,
  most: number,
  signal: Signal,
): Promise<ModelVersion[] | undefined> {
  const query = { max_results: most, order_by: 'version_number DESC' };
  const schema = z.object({
    model_versions: z.array(versionSchema).default([]),
    next_page_token: z.string().optional(),
  });
  const page = await mlflow.json({ path: `${API}/model-versions/search`, query, signal }, schema);
  return page.next_page_token ? undefined : page.model_versions;
}

/** Newest first. */
export async function listVersions(mlops: Mlops, name: string, signal: Signal): Promise<ModelVersion[]> {
  // Whatever could be syntax is a wildcard, and the exact name is tested here.
  const filter = /^[\w .-]+$/.test(name) ? `name = '${name}'` : `name LIKE '${name.replace(/[^\w.-]+/g, '%')}'`;
  return (await searchVersions(mlops, filter, signal)).filter((each) => each.name === name);
}
