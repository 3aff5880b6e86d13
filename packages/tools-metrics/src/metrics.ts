import { setMaxListeners } from 'node:events';
import { ExaError, type HttpRequest, once, unlessAborted } from '@exaops/core';
import pLimit from 'p-limit';
import { z } from 'zod';
import { type Endpoint, openUrl, QUERY_TIMEOUT_SECONDS, type UrlOptions } from './client/endpoint.ts';
import { createMemory } from './client/memory.ts';
import { type Answer, OverloadError, type Route, readReply } from './client/read-reply.ts';
import { type QueryResult, queryDataSchema, resultOf } from './client/series.ts';
import type { ObjectiveStore } from './slo/store.ts';
import { HOUR, MINUTE } from './units.ts';

export interface MetricsOptions extends UrlOptions {
  /** Finds a Prometheus when there is no `url`. It is asked again five minutes after it found none, and when it stops answering. */
  locate?: ((signal: AbortSignal) => Promise<Endpoint | undefined>) | undefined;
  /** Where the objectives that are measured on it are kept. */
  objectives?: ObjectiveStore | undefined;
  /** The time in milliseconds. Default: `Date.now`. */
  now?: (() => number) | undefined;
}

export interface QueryOptions {
  signal?: AbortSignal | undefined;
  /** How many seconds before the present to evaluate it, or to end its range. */
  ago?: number | undefined;
  /** Makes it a range query, over `seconds` and with a point every `step` seconds. */
  range?: { seconds: number; step: number } | undefined;
  /** Keeps the result this many seconds. Such a query runs on when its caller gives up, so that the next one has it. */
  keep?: number | undefined;
}

/** One Prometheus. Nothing connects until the first call. */
export interface Metrics {
  /** Whether the user named it, rather than left it to be found. */
  readonly isConfigured: boolean;
  readonly objectives: ObjectiveStore | undefined;
  /** Which Prometheus this is. Rejects with `not_configured` if there is none. */
  label(signal?: AbortSignal): Promise<string>;
  query(promql: string, options?: QueryOptions): Promise<QueryResult>;
  /** The metrics that had samples in about the last hour, sorted. */
  names(signal?: AbortSignal): Promise<Answer<ReadonlySet<string>>>;
  /** Any other read of the HTTP API. */
  get<Data>(request: Pick<HttpRequest, 'path' | 'query' | 'signal'>, schema: z.ZodType<Data>): Promise<Answer<Data>>;
  /** The time in seconds. */
  now(): number;
  /** Ends whatever still runs. */
  close(): Promise<void>;
}

export const stringListSchema = z
  .array(z.string())
  .nullable()
  .transform((list) => list ?? []);

/** A bad or heavy query does not suggest it, and neither does the lack of a path that not every server has. */
function mayHaveMoved(error: unknown, { path }: HttpRequest): boolean {
  if (!ExaError.isInstance(error) || error instanceof OverloadError) return false;
  return error.code === 'unavailable' || (error.code === 'not_found' && /\/(query|label)/.test(path));
}

export function createMetrics(options: MetricsOptions = {}): Metrics {
  const { url, token, tokenFile, locate, now: clock = Date.now } = options;
  const access: Route['access'] = !url ? 'located' : token || tokenFile || options.caller ? 'token' : 'anonymous';
  const now = (): number => clock() / 1000;
  const memory = createMemory(now);
  const lifetime = new AbortController();
  setMaxListeners(Number.POSITIVE_INFINITY, lifetime.signal);
  // Two lanes, so that queries over days of history never hold up a look at the present.
  const lanes = { quick: pLimit(4), slow: pLimit(2) };

  let opened: Awaited<ReturnType<typeof openUrl>> | undefined;
  const direct =
    url &&
    once(async () => {
      opened = await openUrl({ ...options, url });
      return opened;
    });

  async function endpoint(signal: AbortSignal | undefined): Promise<Endpoint> {
    lifetime.signal.throwIfAborted();
    if (direct) return direct();
    const find = async (): Promise<Endpoint | undefined> => locate?.(lifetime.signal);
    const found = await unlessAborted(
      memory.keep('endpoint', find, (result) => (result ? Infinity : 5 * MINUTE)),
      signal,
    );
    if (found) return found;
    throw new ExaError({
      code: 'not_configured',
      message: `No Prometheus is set${locate ? ', and none was found in the cluster' : ''}.`,
      remedy: 'Set PROMETHEUS_URL, and EXA_PROMETHEUS_TOKEN if it asks for one.',
    });
  }

  const get = async <Data>(
    request: HttpRequest,
    schema: z.ZodType<Data>,
    lane = lanes.quick,
  ): Promise<Answer<Data>> => {
    const target = await endpoint(request.signal);
    const send = async (): Promise<Answer<Data>> => {
      request.signal?.throwIfAborted();
      lifetime.signal.throwIfAborted();
      try {
        return readReply(await target.request({ ...request, method: 'GET' }), schema, { label: target.label, access });
      } catch (error) {
        if (mayHaveMoved(error, request)) memory.forget('endpoint');
        throw error;
      }
    };
    return unlessAborted(lane(send), request.signal);
  };

  async function query(promql: string, { signal, ago = 0, range, keep = 0 }: QueryOptions): Promise<QueryResult> {
    const end = now() - ago;
    const at = (time: number): string => time.toFixed(3);
    // With no time, the present is the server's, whatever this machine's clock says.
    const when = range
      ? { start: at(end - range.seconds), end: at(end), step: range.step }
      : { time: ago > 0 || options.now ? at(end) : undefined };
    const request = {
      path: range ? '/api/v1/query_range' : '/api/v1/query',
      query: { query: promql, ...when, timeout: `${QUERY_TIMEOUT_SECONDS}s` },
      signal,
    };
    return resultOf(await get(request, queryDataSchema, keep >= HOUR ? lanes.slow : lanes.quick));
  }

  async function names(): Promise<Answer<ReadonlySet<string>>> {
    const request = { path: '/api/v1/label/__name__/values', query: { start: Math.floor(now() - HOUR) } };
    const { data, warnings } = await get({ ...request, signal: lifetime.signal }, stringListSchema);
    return { data: new Set(data.sort()), warnings };
  }

  return {
    isConfigured: Boolean(url),
    objectives: options.objectives,
    label: async (signal) => (await endpoint(signal)).label,
    query(promql, { signal, ...rest } = {}) {
      const { keep } = rest;
      if (!keep) return query(promql, { ...rest, signal });
      const kept = memory.keep(
        JSON.stringify([promql, rest]),
        () => query(promql, { ...rest, signal: lifetime.signal }),
        ({ warnings }) => (warnings.length > 0 ? Math.min(keep, 5 * MINUTE) : keep),
      );
      return unlessAborted(kept, signal);
    },
    names: (signal) =>
      unlessAborted(
        memory.keep('names', names, () => MINUTE),
        signal,
      ),
    get: (request, schema) => get(request, schema),
    now,
    async close() {
      const remedy = 'Create another with createMetrics.';
      lifetime.abort(new ExaError({ code: 'cancelled', message: 'The connection to Prometheus is closed.', remedy }));
      await opened?.close();
    },
  };
}
