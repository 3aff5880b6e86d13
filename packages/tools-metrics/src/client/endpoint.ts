import {
  createHttpClient,
  ExaError,
  type HttpClient,
  type HttpReply,
  type HttpRequest,
  isLoopback,
  once,
  readCertificates,
  readText,
} from '@exaops/core';
import { metricsSettings, TOKEN } from '../metrics-settings.ts';

/** A way to a Prometheus. It is sent only GETs, with paths such as /api/v1/query. */
export interface Endpoint {
  /** What to call it in a sentence, after "Prometheus at". */
  label: string;
  request(request: HttpRequest): Promise<HttpReply>;
}

export interface UrlOptions {
  /** Prometheus, or anything that speaks its HTTP API. */
  url?: string | undefined;
  /** A bearer token for `url`. */
  token?: string | undefined;
  /** Holds the token if `token` is not given. It is read at each request, since a service account's is rotated. */
  tokenFile?: string | undefined;
  /** Someone else's token, in place of those two, and whether they may read the whole cluster. */
  caller?: { token: string; readsAll: boolean } | undefined;
  /** The CAs to trust for `url`, as PEM. */
  caFile?: string | undefined;
}

/** How long Prometheus may work on one query. */
export const QUERY_TIMEOUT_SECONDS = 30;

const wrongSetting = (message: string, remedy: string): ExaError =>
  new ExaError({ code: 'invalid_setting', message, remedy });

async function readToken(tokenFile: string): Promise<string> {
  const remedy = 'Set EXA_PROMETHEUS_TOKEN_FILE to a file that holds the token alone.';
  const token = (await readText(tokenFile, remedy)).trim();
  if (!TOKEN.test(token)) throw wrongSetting(`${tokenFile} holds no token.`, remedy);
  return token;
}

/** A Prometheus that answers anyone would show a caller every namespace, and has no use for their token. */
async function tokenToLend(
  client: HttpClient,
  baseUrl: string,
  { token, readsAll }: NonNullable<UrlOptions['caller']>,
): Promise<string | undefined> {
  const { status } = await client.request({ path: '/api/v1/query', query: { query: '1' } });
  const { protocol, hostname } = new URL(baseUrl);
  const checksTokens = status === 401 || status === 403;
  if (checksTokens && (protocol === 'https:' || isLoopback(hostname))) return token;
  if (status === 200 && readsAll) return undefined;
  if (!checksTokens && status !== 200)
    throw new ExaError({ code: 'unavailable', message: `Prometheus answered ${status}.`, remedy: 'Try again.' });
  throw new ExaError({
    code: 'forbidden',
    message: checksTokens
      ? 'Prometheus is reached over plain HTTP, so your token is not sent to it.'
      : 'Prometheus checks no token, so it cannot keep you to what you may read.',
    remedy: 'Ask an admin to set PROMETHEUS_URL to an https address that checks the tokens of the cluster.',
  });
}

/** The endpoint at a URL that the user gave. */
export async function openUrl(options: UrlOptions & { url: string }): Promise<Endpoint & { close(): Promise<void> }> {
  const { url, token, tokenFile, caFile, caller } = options;
  const [issue] =
    metricsSettings.safeParse({ PROMETHEUS_URL: url, EXA_PROMETHEUS_TOKEN: token || undefined }).error?.issues ?? [];
  if (issue) throw wrongSetting(`${String(issue.path[0])} is not valid.`, `${issue.message}.`);

  const baseUrl = url.trim().replace(/(\/api\/v1)?\/*$/, '');
  const client = createHttpClient({
    service: 'Prometheus',
    baseUrl,
    tls: { ca: caFile ? await readCertificates(caFile, 'EXA_PROMETHEUS_CA_FILE') : undefined },
    // Longer than the server's own limit, whose error says more than a silence.
    timeoutMs: (QUERY_TIMEOUT_SECONDS + 5) * 1000,
    remedies: {
      unreachable: 'Check the address in PROMETHEUS_URL, and that Prometheus is running.',
      untrusted: caFile
        ? 'Check that EXA_PROMETHEUS_CA_FILE holds the CA that signed its certificate, and that the certificate is in date and names this host.'
        : 'Set EXA_PROMETHEUS_CA_FILE to the CA that signed its certificate. In a pod on OpenShift that is service-ca.crt, beside the token.',
    },
  });
  const lent = caller && once(() => tokenToLend(client, baseUrl, caller));
  return {
    label: baseUrl,
    async request(request) {
      const bearer = lent ? await lent() : token?.trim() || (tokenFile && (await readToken(tokenFile)));
      return client.request({ ...request, headers: { authorization: bearer ? `Bearer ${bearer}` : undefined } });
    },
    close: client.close,
  };
}
