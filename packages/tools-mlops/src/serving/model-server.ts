import { clip, ExaError } from '@exaops/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { versionNumber } from '../registry/models.ts';
import { hedged } from '../services/hedged.ts';
import { bearer, createService, type Service, type ServiceRequest } from '../services/service.ts';
import { ServiceError } from '../services/service-error.ts';
import type { Signal } from '../services/wire.ts';
import type { MlopsSettings } from '../settings.ts';
import { modelPath } from './model-path.ts';
import type { Listed, Served } from './served.ts';
import { readTritonIndex } from './triton.ts';

export interface ModelServer {
  service: Service;
  /** What it serves now. */
  list(signal: AbortSignal | undefined): Promise<Served[]>;
}

export const versionSchema = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((version) => (version ? (versionNumber(String(version)) ?? String(version)) : undefined));

/** Triton's and MLServer's states, and those of Ray Serve. Any other is taken for a fault. */
function stateOf(state: string, reason: string | null | undefined): Served['state'] {
  if (/^(ready|ok|loaded|running|healthy)$/i.test(state)) return 'ready';
  if (/^((re)?loading|deploying|updating|upscaling|downscaling|starting|pending)$/i.test(state)) return 'progressing';
  return /^(unloading|unavailable|)$/i.test(state) && /^(unloaded)?$/.test(reason ?? '') ? 'stopped' : 'failed';
}

const raySchema = z.array(
  z.object({ model_name: z.string(), alias: z.string().nullish(), model_version: versionSchema, status: z.string() }),
);
const rulesSchema = z.record(z.string(), z.record(z.string(), z.number()));
export const RULES_PATH = '/infer-pipeline/traffic-rules';

/** For `.catch`, on a path that not every server has. */
function orUnsupported(error: unknown): undefined {
  if (error instanceof ServiceError && [404, 405, 501].includes(error.status)) return undefined;
  throw error;
}

async function listRay(ray: Service, signal: Signal): Promise<Listed[]> {
  const [loaded, rules] = await Promise.all([
    ray.json({ path: '/models', signal }, raySchema),
    ray.json({ path: RULES_PATH, signal }, rulesSchema).catch(orUnsupported),
  ]);
  return loaded.map(({ model_name: name, alias, model_version: version, status }) => {
    const weights = rules?.[name] ?? {};
    const state = stateOf(status, undefined);
    return {
      protocol: 'ray',
      name,
      model: name,
      version,
      alias: alias ?? undefined,
      // Its router ignores a split of one entry.
      percent: Object.keys(weights).length > 1 ? (weights[alias ?? ''] ?? 0) : undefined,
      state,
      detail: state === 'ready' ? undefined : status,
    };
  });
}

const indexSchema = z.array(
  z.object({ name: z.string(), version: versionSchema, state: z.string().default(''), reason: z.string().nullish() }),
);

export const metadataSchema = z.object({
  versions: z.array(versionSchema).nullish(),
  inputs: z.array(z.object({ name: z.string(), datatype: z.string(), shape: z.array(z.number()) })).nullish(),
});

/** The server's reason, if it says that the model is not ready. */
async function whyNotReady(
  service: Service,
  name: string,
  version: string | undefined,
  signal: Signal,
): Promise<string | undefined> {
  const path = `${modelPath(name, version)}/ready`;
  // KServe's own server, which has no versions, says no with 503.
  const refusals = version ? [400, 404] : [400, 503];
  return service.send({ path, signal }).then(
    () => undefined,
    (error) =>
      error instanceof ServiceError && refusals.includes(error.status) ? error.reason : Promise.reject(error),
  );
}

/** KServe's own server has no index, and its list has the models that failed to load too. */
async function indexFromNames(service: Service, signal: Signal): Promise<z.infer<typeof indexSchema> | undefined> {
  const names = z.object({ models: z.array(z.string()) });
  const listed = await service.json({ path: '/v2/models', signal }, names).catch(orUnsupported);
  return (
    listed &&
    pLimit(6).map(listed.models, async (name) => {
      const reason = await whyNotReady(service, name, undefined, signal);
      return { name, version: undefined, state: reason === undefined ? 'READY' : 'FAILED', reason };
    })
  );
}

/** What the index says, corrected by what the model's own routes say. */
async function confirmed(service: Service, listed: Listed, signal: Signal): Promise<Listed> {
  const { name, version, state } = listed;
  if (state !== 'ready') return listed;
  // MLServer's index lists its disk, and calls every version ready if any is.
  if (version)
    return (await whyNotReady(service, name, version, signal)) === undefined ? listed : { ...listed, state: 'stopped' };
  const metadata = await service.json({ path: modelPath(name), signal }, metadataSchema).catch(orUnsupported);
  const [only, another] = metadata?.versions ?? [];
  return { ...listed, version: another ? undefined : only };
}

async function listInference(service: Service, signal: Signal): Promise<Listed[] | undefined> {
  // Triton loads a model on one of its HTTP threads, and the connections that are open there wait until it ends.
  const read = <Reply>(request: ServiceRequest, schema: z.ZodType<Reply>): Promise<Reply | undefined> =>
    hedged((each) => service.json({ ...request, signal: each }, schema), signal).catch(orUnsupported);
  const own = await read({ method: 'POST', path: '/v2/repository/index', body: {} }, indexSchema);
  const all = (own ?? (await indexFromNames(service, signal)))?.map(
    ({ name, version, state, reason }): Listed => ({
      protocol: 'v2',
      name,
      model: name,
      version,
      state: stateOf(state, reason),
      detail: reason ? clip(reason, 400) : undefined,
    }),
  );
  if (!all) return undefined;
  const server = own && (await read({ path: '/v2' }, z.object({ name: z.string().optional() })));
  return server?.name === 'triton'
    ? readTritonIndex(all)
    : pLimit(6).map(all, (listed) => confirmed(service, listed, signal));
}

async function listDeclared(
  service: Service,
  model: string | undefined,
  alias: string | undefined,
  signal: Signal,
): Promise<Listed[]> {
  const listed = await listInference(service, signal);
  if (listed) return listed.map((each) => (each.name === model ? { ...each, alias } : each));
  if (!model)
    throw new ExaError({
      code: 'invalid_setting',
      message: `Cannot list the models of ${service.target.label}.`,
      remedy: "For MLflow's scoring server, write MODEL@ALIAS=URL in EXA_MODEL_SERVERS.",
    });
  await service.send({ path: '/ping', signal });
  // It resolved its alias once, at its start, and never says to what.
  return [{ protocol: 'mlflow', name: model, model, alias, state: 'ready' }];
}

export const MODEL_SERVER = {
  name: 'the model server',
  settings: { url: 'EXA_MODEL_SERVERS', credential: 'EXA_MODEL_SERVER_TOKEN', ca: 'EXA_ML_CA_FILE' },
};

export function connectModelServers(settings: MlopsSettings, ray: Service): ModelServer[] {
  const serverOf = (service: Service, list: (signal: Signal) => Promise<Listed[]>): ModelServer => ({
    service,
    list: async (signal) =>
      (await list(signal)).map((each) => ({
        ...each,
        resource: { kind: 'ModelServer', name: service.url },
        url: service.url,
      })),
  });
  const declared = [...new Set(settings.EXA_MODEL_SERVERS)].map((entry) => {
    const [, model, alias, url = entry] = /^(?!https?:)(.+?)(?:@([\w-]+))?=(https?:.*)$/.exec(entry) ?? [];
    const service = createService({
      ...MODEL_SERVER,
      url: url.replace(/\/(v2|invocations)\/?$/, ''),
      caFile: settings.EXA_ML_CA_FILE,
      authorization: bearer(settings.EXA_MODEL_SERVER_TOKEN),
    });
    return serverOf(service, (signal) => listDeclared(service, model, alias, signal));
  });
  return [...(ray.isConfigured ? [serverOf(ray, (signal) => listRay(ray, signal))] : []), ...declared];
}
