import { unescape as percentDecoded } from 'node:querystring';
import {
  createHttpClient,
  ExaError,
  type HttpClient,
  type HttpReply,
  type HttpRequest,
  once,
  readCertificates,
} from '@exaops/core';
import type { Target } from '@exaops/safety';
import type { z } from 'zod';
import { ServiceError } from './service-error.ts';

export interface ServiceOptions {
  /** What to call it in a sentence, such as "MLflow" or "the control plane". */
  name: string;
  url: string | undefined;
  /** The names of the settings to point to when something is wrong. */
  settings: { url: string; credential: string; ca: string };
  caFile?: string | undefined;
  /** Holds a certificate and its key. */
  clientCertificateFile?: string | undefined;
  authorization?: string | undefined;
  session?: Session;
}

/** Headers that have to be fetched, and that run out. */
interface Session {
  /** Whether it is opened only once a request has been refused for the lack of it. */
  isOnDemand?: boolean;
  /** What to do when too many were opened. */
  whenLimited?: string;
  open(send: Service['send']): Promise<Headers>;
  isRefusal(reply: HttpReply): boolean;
}

type Headers = Record<string, string | undefined>;

export interface ServiceRequest extends Pick<HttpRequest, 'method' | 'path' | 'query' | 'signal'> {
  /** Sent as JSON. */
  body?: unknown;
  headers?: Headers;
}

/** One HTTP service. Nothing connects until the first call, and without a URL each call rejects with `not_configured`. */
export interface Service {
  readonly name: string;
  readonly isConfigured: boolean;
  /** With no credential in it. Empty if there is none. */
  readonly url: string;
  /** What a write to it is bound to. Its label is the name and the URL. */
  readonly target: Target;
  /** A reply of 2xx. Any other status is a `ServiceError`, with the service's own reason. Only a GET is ever repeated. */
  send(request: ServiceRequest): Promise<HttpReply>;
  json<Reply>(request: ServiceRequest, schema: z.ZodType<Reply>): Promise<Reply>;
  close(): Promise<void>;
}

export const bearer = (token: string | undefined): string | undefined => token && `Bearer ${token}`;
export const basic = (pair: string): string => `Basic ${Buffer.from(pair).toString('base64')}`;

/** A name as one part of a path. Servers and proxies would resolve a part of dots alone. */
export function segment(name: string): string {
  if (!/^\.{0,2}$/.test(name)) return encodeURIComponent(name.toWellFormed());
  throw new ExaError({ code: 'invalid_input', message: `"${name}" is not a name.`, remedy: 'Give the whole name.' });
}

export function createService(options: ServiceOptions): Service {
  const { name, url, settings, caFile, clientCertificateFile, authorization, session } = options;
  const parsed = url && /^https?:\/\//i.test(url) ? URL.parse(url) : null;
  const baseUrl = parsed ? parsed.origin + parsed.pathname.replace(/\/+$/, '') : '';
  const label = baseUrl ? `${name} at ${baseUrl}` : name;
  const isAnonymous = !(authorization || parsed?.username || (session && !session.isOnDemand));
  const where = { label, settings, isAnonymous, whenLimited: session?.whenLimited };
  let opened: HttpClient | undefined;
  let current: Promise<Headers> | undefined;

  const connect = once(async () => {
    const remedy = `Set ${settings.url} to the http:// or https:// URL of ${name}.`;
    if (!url) throw new ExaError({ code: 'not_configured', message: `${settings.url} is not set.`, remedy });
    // The value is not quoted: a database's URL holds its password.
    if (!parsed)
      throw new ExaError({ code: 'invalid_setting', message: `${settings.url} is not a server's URL.`, remedy });
    const isSecure = parsed.protocol === 'https:';
    const ca = isSecure && caFile ? await readCertificates(caFile, settings.ca) : undefined;
    const own =
      isSecure && clientCertificateFile
        ? await readCertificates(clientCertificateFile, 'MLFLOW_TRACKING_CLIENT_CERT_PATH')
        : undefined;
    opened = createHttpClient({
      service: name,
      baseUrl,
      tls: { ca, cert: own, key: own },
      remedies: {
        unreachable: `Check ${settings.url}, and that ${name} is running.`,
        untrusted: `Set ${settings.ca} to the CA that signed its certificate, and check that the certificate names this host.`,
      },
    });
    return opened;
  });

  async function exchange({ body, headers, ...request }: ServiceRequest, own: Headers = {}): Promise<HttpReply> {
    const client = await connect();
    const { username = '', password = '' } = parsed ?? {};
    const inUrl = username ? basic(percentDecoded(`${username}:${password}`)) : undefined;
    const type = body === undefined ? undefined : 'application/json';
    return client.request({
      ...request,
      body: JSON.stringify(body),
      headers: { 'content-type': type, authorization: authorization ?? inUrl, ...own, ...headers },
    });
  }

  function accepted(reply: HttpReply): HttpReply {
    if (reply.status >= 200 && reply.status < 300) return reply;
    throw new ServiceError(reply, where);
  }

  function openSession({ open }: Session): Promise<Headers> {
    const opening = open(async (request) => accepted(await exchange(request)));
    opening.catch(() => {
      current = undefined;
    });
    return opening;
  }

  async function send(request: ServiceRequest): Promise<HttpReply> {
    await connect();
    if (session && !session.isOnDemand) current ??= openSession(session);
    const used = current;
    const reply = await exchange(request, await used);
    if (!session?.isRefusal(reply)) return accepted(reply);
    // Requests that were refused together share one new session.
    if (!current || current === used) current = openSession(session);
    // A refusal proves that nothing was done, so even a write may be sent again.
    return accepted(await exchange(request, await current));
  }

  return {
    name,
    isConfigured: Boolean(url),
    url: baseUrl,
    target: { id: label, label },
    send,
    json: async (request, schema) => readJson(await send(request), schema, where),
    close: async () => opened?.close(),
  };
}

/** Triton and Python write NaN and the infinities bare, which JSON forbids. They are read as the null that others send. */
function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const tokens = /("[^"\\]*(?:\\.[^"\\]*)*"?)|-?(?:NaN|Infinity)/g;
    return JSON.parse(text.replace(tokens, (_token, quoted?: string) => quoted ?? 'null'));
  }
}

/** A sign-in page or another program at the address answers 200 too. */
export function readJson<Reply>(
  { text }: HttpReply,
  schema: z.ZodType<Reply>,
  { label, settings }: { label: string; settings: { url: string } },
): Reply {
  try {
    return schema.parse(parseLeniently(text));
  } catch (cause) {
    const field = (cause as Partial<z.ZodError>).issues?.[0]?.path.join('.');
    throw new ExaError({
      code: 'unavailable',
      message: `The answer of ${label} is not ${field === undefined ? 'JSON' : `as expected${field && ` at ${field}`}`}.`,
      remedy: `Check that ${settings.url} points to the service itself, and not to a sign-in page.`,
      cause,
    });
  }
}
