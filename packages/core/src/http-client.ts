import { setMaxListeners } from 'node:events';
import { isIP } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ConnectionOptions, checkServerIdentity, createSecureContext } from 'node:tls';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { ExaError } from './exa-error.ts';
import { once } from './once.ts';

export interface TlsOptions {
  ca?: string | undefined;
  cert?: string | undefined;
  key?: string | undefined;
  servername?: string | undefined;
  rejectUnauthorized?: boolean | undefined;
}

export interface HttpClientOptions {
  /** What to call the service in an error, such as "the cluster prod". */
  service: string;
  baseUrl: string;
  /** What to do when it cannot be reached, and when its certificate is not trusted. */
  remedies: { unreachable: string; untrusted: string };
  tls?: TlsOptions;
  /** Takes the place of HTTPS_PROXY and NO_PROXY. */
  proxyUrl?: string | undefined;
  /** The longest silence, in milliseconds. Default: 30 seconds. */
  timeoutMs?: number;
}

export interface HttpRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Already encoded. */
  path: string;
  query?: Record<string, string | number | boolean | undefined>;
  headers?: Record<string, string | string[] | undefined>;
  body?: string | undefined;
  /** Takes a successful reply a line at a time, and fails after `silenceMs` with none. Such a request is sent once. */
  stream?: { onLine(line: string): void; silenceMs: number };
  signal?: AbortSignal | undefined;
}

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

export interface HttpClient {
  /** Resolves with any reply, whatever its status, and rejects if none came. Only a GET is ever repeated. */
  request(request: HttpRequest): Promise<HttpReply>;
  close(): Promise<void>;
}

const ATTEMPTS = 4;
const DROPPED = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET']);
const PROBLEMS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ENOTFOUND: 'its host name does not resolve',
  EAI_AGAIN: 'its host name does not resolve',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
  UND_ERR_HEADERS_TIMEOUT: 'it did not answer in time',
  UND_ERR_BODY_TIMEOUT: 'its answer stalled',
  UND_ERR_PRX_CONN: 'the proxy hung up',
};

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);

/** An address may not be sent as a server name, so the certificate is only checked against it. */
function connectOptions({
  servername,
  ...tls
}: TlsOptions = {}): TlsOptions & Pick<ConnectionOptions, 'checkServerIdentity'> {
  if (!servername || !isIP(servername)) return { ...tls, servername };
  return { ...tls, checkServerIdentity: (_host, certificate) => checkServerIdentity(servername, certificate) };
}

export function createHttpClient(options: HttpClientOptions): HttpClient {
  const { service, baseUrl, remedies, proxyUrl, timeoutMs = 30_000 } = options;
  const tls = connectOptions(options.tls);
  const base = new URL(baseUrl);
  const isLocal = isLoopback(base.hostname);
  let opened: Dispatcher | undefined;

  const dispatcher = once(async (): Promise<Dispatcher> => {
    const { Agent, EnvHttpProxyAgent, Pool, ProxyAgent } = await import('./dispatchers.ts');
    // Or Node would read the certificates again for each connection.
    const secureContext = base.protocol === 'https:' ? createSecureContext(tls) : undefined;
    const connect = { ...tls, secureContext, timeout: Math.min(timeoutMs, 10_000) };
    const common = { headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
    // The request for a tunnel has its own client, which would wait five minutes for a silent proxy.
    const clientFactory = (origin: URL, given: object): Dispatcher => new Pool(origin, { ...given, ...common });
    const tunnel = { ...common, clientFactory, requestTls: connect };
    if (proxyUrl) opened = new ProxyAgent({ ...tunnel, uri: proxyUrl });
    else if (isLocal) opened = new Agent({ ...common, connect });
    else opened = new EnvHttpProxyAgent({ ...tunnel, connect });
    return opened;
  });

  async function send({
    method = 'GET',
    path,
    query = {},
    headers,
    body,
    stream,
    signal,
  }: HttpRequest): Promise<HttpReply> {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
    const reply = await (await dispatcher()).request({
      origin: base.origin,
      path: `${base.pathname.replace(/\/$/, '')}${path}${search.size > 0 ? `?${search}` : ''}`,
      method,
      // Compression pays over a network, and only costs on loopback.
      headers: { 'user-agent': 'exa', 'accept-encoding': isLocal || stream ? undefined : 'gzip', ...headers },
      body,
      signal,
      bodyTimeout: stream?.silenceMs,
      ...(tls.servername && { servername: tls.servername }),
    });
    if (stream && reply.statusCode === 200) {
      for await (const line of createInterface({ input: reply.body })) stream.onLine(line);
      return { status: reply.statusCode, headers: reply.headers, text: '' };
    }
    const bytes = Buffer.from(await reply.body.arrayBuffer());
    const plain = reply.headers['content-encoding'] === 'gzip' ? await promisify(gunzip)(bytes) : bytes;
    return { status: reply.statusCode, headers: reply.headers, text: plain.toString() };
  }

  function unreachable(cause: unknown): ExaError {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const [, refusal] = /^Proxy response \((\d+)\)/.exec(message) ?? [];
    const problem = refusal ? `the proxy answered ${refusal}` : (PROBLEMS[code] ?? message.split(/[;\n]/)[0]);
    const through = proxyUrl ? ` through the proxy ${new URL(proxyUrl).host}` : '';
    return new ExaError({
      code: 'unavailable',
      message: `Cannot reach ${service} at ${base.origin}${through}: ${problem}.`,
      remedy: /CERT|SIGNATURE|ISSUER/.test(code) ? remedies.untrusted : remedies.unreachable,
      cause,
    });
  }

  return {
    async request(request) {
      // One call's signal is shared by all its requests, and Node warns of a leak at the eleventh.
      // Not 0, which on Node 20 makes a later fetch with the same signal throw.
      if (request.signal) setMaxListeners(Number.POSITIVE_INFINITY, request.signal);
      for (let attempt = 1; ; attempt++) {
        const mayRepeat = (request.method ?? 'GET') === 'GET' && !request.stream && attempt < ATTEMPTS;
        let delayMs = 100 * attempt;
        try {
          const reply = await send(request);
          if (reply.status !== 429 || !mayRepeat) return reply;
          delayMs = Math.min(Number(reply.headers['retry-after'] ?? 1) || 0, 5) * 1000;
        } catch (error) {
          request.signal?.throwIfAborted();
          if (!mayRepeat || !DROPPED.has((error as NodeJS.ErrnoException).code ?? '')) throw unreachable(error);
        }
        await sleep(delayMs, undefined, { signal: request.signal });
      }
    },
    close: async () => opened?.destroy(),
  };
}
