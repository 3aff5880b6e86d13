import { ExaError, listOf } from '@exaops/core';
import { type KServeModel, readKServe } from '../kserve/read-kserve.ts';
import type { Mlops } from '../mlops.ts';
import { errorOf, type Gaps, noting } from '../partial.ts';
import { meant, noSuchModel } from '../registry/models.ts';
import { placesOf, type Served } from './served.ts';

export interface Where {
  /** Only the InferenceServices of this namespace, and no other server. */
  namespace?: string | undefined;
  signal?: AbortSignal | undefined;
}

export const canServe = ({ servers, kubernetes }: Mlops): boolean => servers.length > 0 || kubernetes.isConfigured;

export interface Serving {
  served: Served[];
  kserve: KServeModel[];
}

/** All that is served, by the servers of the settings and by KServe. A source that fails goes in `gaps`. */
export async function readServing(mlops: Mlops, where: Where, gaps: Gaps): Promise<Serving> {
  const [kserve = [], ...lists] = await Promise.all([
    readKServe(mlops, where, gaps).catch(noting(gaps)),
    ...(where.namespace ? [] : mlops.servers).map((server) => server.list(where.signal).catch(noting(gaps))),
  ]);
  return { served: [...lists.flatMap((list) => list ?? []), ...kserve.flatMap(({ served }) => served)], kserve };
}

export const findServed = async (mlops: Mlops, where: Where, gaps: Gaps): Promise<Served[]> =>
  (await readServing(mlops, where, gaps)).served;

const noneServed = (namespace: string | undefined): ExaError =>
  new ExaError(
    namespace
      ? {
          code: 'not_found',
          message: `No InferenceService is in the namespace ${namespace}.`,
          remedy: 'Check its name, or leave it out.',
        }
      : {
          code: 'not_configured',
          message: 'No model is served.',
          remedy: 'Set EXA_MODEL_SERVERS or RAY_SERVE_URL, or use a cluster that has KServe.',
        },
  );

export function describeNone({ namespace, gaps }: Pick<Where, 'namespace'> & { gaps: Gaps }): string {
  const { message, remedy } = noneServed(namespace);
  return gaps.length > 0 ? 'No served model could be seen.' : `${message} ${remedy}`;
}

/** A warning and no refusal, since the yes may come through a process that has it. */
export const lackOfAdminToken = ({ settings }: Mlops): string[] =>
  settings.RAY_SERVE_ADMIN_TOKEN
    ? []
    : ['RAY_SERVE_ADMIN_TOKEN is not set here, and the app refuses a change without it.'];

export interface Wanted extends Where {
  model?: string | undefined;
  /** A server's URL or host, or the name of an InferenceService. */
  server?: string | undefined;
}

/** Whether a server's URL, or an InferenceService's name, is the one that was typed. */
export const isServer = (name: string, server: string): boolean =>
  name === server.replace(/^inferenceservices?\/|\/+$/g, '') || URL.parse(name)?.host === server;

/** What is served of one model. It is never empty: if a source failed, that is the error. */
export async function requireServed(mlops: Mlops, { model, server, ...where }: Wanted): Promise<[Served, ...Served[]]> {
  const gaps: Gaps = [];
  const all = await findServed(mlops, where, gaps);
  const here = all.filter((each) => !server || isServer(each.resource.name, server));
  const names = here.flatMap((each) => [each.model ?? [], each.name].flat());
  const name = model && meant(model, names);
  const [first, ...others] = here.filter((each) => !model || (name && (each.model === name || each.name === name)));
  if (first) return [first, ...others];
  const [gap] = gaps;
  if (gap) throw errorOf(gap);
  if (all.length === 0) throw noneServed(where.namespace);
  if (here.length > 0) throw noSuchModel(model ?? '', [...new Set(names)], server ?? 'any model server');
  const remedy = `The servers are ${listOf(placesOf(all).slice(0, 10))}.`;
  throw new ExaError({ code: 'not_found', message: `There is no server ${JSON.stringify(server)}.`, remedy });
}

/** A write goes to one place, so several are for the user to choose from. */
export function onePlace(served: readonly [Served, ...Served[]]): Served {
  const places = placesOf(served);
  if (places.length === 1) return served[0];
  throw new ExaError({
    code: 'invalid_input',
    message: `That is served by ${listOf(places.slice(0, 10))}.`,
    remedy: 'Name one with --server, and its namespace with -n.',
  });
}
