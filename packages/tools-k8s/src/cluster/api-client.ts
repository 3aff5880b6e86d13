import {
  clip,
  createHttpClient,
  type ErrorCode,
  ExaError,
  type HttpClient,
  type HttpClientOptions,
  type HttpReply,
  type HttpRequest,
  unlessAborted,
} from '@exaops/core';
import { redact } from '@exaops/safety';
import type { Connection, Credential } from '../access/connection.ts';

/** The API server answered, and said no. */
export class ApiError extends ExaError {
  readonly status: number;
  /** The server's own words. */
  readonly reason: string;
  /** False for the page of a proxy, or of another kind of server. */
  readonly isFromApiServer: boolean;

  constructor({ name, user }: Connection, { status, text }: HttpReply) {
    const reason = reasonOf(text) || `HTTP ${status}`;
    const answers: Record<number, [ErrorCode, string, string]> = {
      401: [
        'unauthorized',
        `rejected the credential of ${user}`,
        'Sign in to the cluster again: the token or certificate has probably expired.',
      ],
      403: ['forbidden', `refused: ${reason}`, 'Ask for that right, or pass -n with a namespace in which you have it.'],
      404: ['not_found', `answered: ${reason}`, 'Check the name, and that the kubeconfig points at an API server.'],
      410: ['unavailable', 'no longer has the list that was being read', 'Try again.'],
      429: ['rate_limited', 'is shedding load', 'Try again shortly, with -n to ask for less.'],
    };
    const [code, what, remedy]: [ErrorCode, string, string] =
      answers[status] ??
      (status < 500
        ? ['conflict', `refused: ${reason}`, 'Mend what it names, and try again.']
        : ['unavailable', `failed: ${reason}`, 'Try again. If it lasts, check the health of the control plane.']);
    super({ code, message: `The cluster ${name} ${what.replace(/\.$/, '')}.`, remedy });
    this.status = status;
    this.reason = reason;
    this.isFromApiServer = /"kind":\s*"Status"/.test(text);
  }
}

/** A whole object that the server quotes, in JSON or as Go prints it. It may be a Secret, and the cause comes after it. */
const ECHO = /Invalid value: (?:"(?:map\[|\{)|[\w.&*[\]]*\{).*[}\])]"?: /s;

interface Status {
  message?: string;
  details?: { causes?: Array<{ message?: string }> };
}

function reasonOf(body: string): string {
  try {
    const { message = '', details }: Status = JSON.parse(body);
    // Cause by cause first, since the whole message does not show where one ends.
    const brief = (details?.causes ?? []).reduce(
      (rest, { message: cause = '' }) => rest.replace(cause, () => cause.replace(ECHO, '')),
      String(message),
    );
    return clip(redact(brief.replace(ECHO, '').replace(/^ ?"" is invalid: patch: /, '')), 600);
  } catch {
    // A proxy in front of the server answers in plain text or HTML.
    return body.trimStart().startsWith('<') ? '' : clip(redact(body), 200);
  }
}

export interface ApiClient {
  /** Any reply, whatever its status. */
  reply(request: HttpRequest): Promise<HttpReply>;
  /** The body of a successful reply. Any other is an `ApiError`. */
  text(request: HttpRequest): Promise<string>;
  json<Body>(request: HttpRequest): Promise<Body>;
  /** The time by the API server's clock, so that a laptop's wrong clock ages nothing. */
  now(): number;
  close(): Promise<void>;
}

interface Session {
  credential: Credential;
  http: HttpClient;
}

type Wording = Pick<HttpClientOptions, 'service' | 'remedies'>;

const wordingOf = ({ name }: Connection): Wording => ({
  service: `the cluster ${name}`,
  remedies: {
    unreachable: 'Check the network or VPN and that the cluster is running, or pick another with --kube-context.',
    untrusted: "The kubeconfig's certificate authority does not match this server. Fetch the kubeconfig again.",
  },
});

export function createApiClient(connection: Connection, wording: Wording = wordingOf(connection)): ApiClient {
  const clients = new Map<string | undefined, HttpClient>();
  let current: Promise<Session> | undefined;
  let clockOffset = 0;
  const closing = new AbortController();

  async function signIn(): Promise<Session> {
    const credential = await connection.credential(closing.signal);
    const http =
      clients.get(credential.cert) ??
      createHttpClient({
        ...wording,
        baseUrl: connection.server,
        proxyUrl: connection.proxyUrl,
        tls: { ...connection.tls, cert: credential.cert, key: credential.key },
      });
    clients.set(credential.cert, http);
    return { credential, http };
  }

  /** Requests that find the same session spent share one renewal, so a plugin runs once. */
  function renew(spent: Promise<Session> | undefined): Promise<Session> {
    if (current && current !== spent) return current;
    const renewal = signIn();
    renewal.catch(() => {
      if (current === renewal) current = undefined;
    });
    current = renewal;
    return renewal;
  }

  function send({ credential, http }: Session, request: HttpRequest): Promise<HttpReply> {
    const headers = {
      accept: 'application/json',
      ...connection.headers,
      authorization: credential.authorization,
      ...request.headers,
    };
    return http.request({ ...request, headers });
  }

  async function replyTo(request: HttpRequest): Promise<HttpReply> {
    const opened = (session: Promise<Session>): Promise<Session> => unlessAborted(session, request.signal);
    let session = renew(undefined);
    const { expiresAt = Number.POSITIVE_INFINITY } = (await opened(session)).credential;
    if (expiresAt <= Date.now()) session = renew(session);
    let reply = await send(await opened(session), request);
    // A request that was not authenticated did nothing, so even a write may be sent again.
    if (reply.status === 401) reply = await send(await opened(renew(session)), request);

    // The header counts whole seconds, and a long body arrives well after it was set.
    const offset = Date.parse(String(reply.headers.date)) - Date.now();
    if (!request.stream) clockOffset = Math.abs(offset) > 5000 ? offset : 0;
    return reply;
  }

  async function text(request: HttpRequest): Promise<string> {
    const reply = await replyTo(request);
    if (reply.status >= 300) throw new ApiError(connection, reply);
    return reply.text;
  }

  return {
    reply: replyTo,
    text,
    async json(request) {
      const body = await text(request);
      try {
        return JSON.parse(body);
      } catch {
        throw notAnApiServer(connection);
      }
    },
    now: () => Date.now() + clockOffset,
    async close() {
      closing.abort();
      await Promise.all([...clients.values()].map((client) => client.close()));
    },
  };
}

export function notAnApiServer({ server }: Connection): ExaError {
  return new ExaError({
    code: 'unavailable',
    message: `${server} does not answer as a Kubernetes API server does.`,
    remedy: "Check the kubeconfig's server, and whether a proxy or a sign-in page is in the way.",
  });
}
