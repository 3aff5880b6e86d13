import type { HttpReply } from '@exaops/core';
import { type ErrorDetails, ExaError, type OperationSpec } from '@exaops/core/surface';
import type { NamedServer } from '@exaops/runtime/client';

const PROBLEMS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was lost',
  ENOTFOUND: 'its host name does not resolve',
  EPROTO: 'it does not speak TLS',
};

const MAY_STAND = 'What was asked may have been done: look before you repeat it. ';

const nameOf = ({ url, setting }: NamedServer): string => `server at ${url} (${setting})`;

/** A TLS port hangs up on plain HTTP, or a proxy there answers 400. */
const tryHttps = ({ url }: NamedServer): string =>
  url.startsWith('http:') ? `If it serves TLS, use ${url.replace('http:', 'https:')}. ` : '';

export function noRoute(server: NamedServer, { cli }: OperationSpec): ExaError {
  return new ExaError({
    code: 'invalid_setting',
    message: `The ${nameOf(server)} does not offer "${cli.words.join(' ')}", and here it would not act on that server.`,
    remedy: "Run it on the server's computer, with EXA_URL unset or a --context that has none.",
  });
}

/** No reply came, or not all of it. */
export function unanswered(server: NamedServer, { effect, http }: OperationSpec, cause: unknown): ExaError {
  const { code = '', message = '' } = cause as NodeJS.ErrnoException;
  const isUntrusted = /CERT|SIGNATURE|ISSUER/.test(code);
  const wasSent = !/CONNREFUSED|NOTFOUND|EAI_AGAIN|UNREACH|EPROTO/.test(code);
  const hint = /^(ECONNRESET|EPIPE|UND_ERR_SOCKET|HPE_)/.test(code) && message !== 'aborted' ? tryHttps(server) : '';
  return new ExaError({
    code: 'unavailable',
    message: `No answer from the ${nameOf(server)}: ${PROBLEMS[code] ?? (message.split(/[;\n]/)[0] || code)}.`,
    remedy: isUntrusted
      ? "Check its name, or set NODE_EXTRA_CA_CERTS to its CA's certificate."
      : `${wasSent && effect !== 'read' && http?.method === 'POST' ? MAY_STAND : ''}${hint}Check that it runs. To work without it, unset EXA_URL or give --kubeconfig.`,
    cause,
  });
}

function refusalIn({ text }: HttpReply): Partial<ErrorDetails> {
  try {
    return JSON.parse(text).error ?? {};
  } catch {
    return {};
  }
}

/** A reply that is no stream of events. What another program wrote is not shown. */
export function refused(server: NamedServer, { cli }: OperationSpec, reply: HttpReply, keySource: string): ExaError {
  const { code, message, remedy } = refusalIn(reply);
  const said = (details: ErrorDetails): ExaError =>
    new ExaError({ ...details, message: `The ${nameOf(server)} ${details.message}` });
  if ([302, 303, 307].includes(reply.status))
    return said({
      code: 'unavailable',
      message: `answered with a redirect (${reply.status}), as a proxy does that wants a browser's sign-in.`,
      remedy:
        'Let /api/cli past the proxy: in the chart, add api/cli.* to oauthProxy.openPaths. Exa still wants its key there.',
    });
  if (!code || !message || !remedy) {
    const type = /^[\w/+.-]+/.exec(String(reply.headers['content-type'] ?? ''))?.[0] ?? 'no content type';
    return said({
      code: 'unavailable',
      message: `answered ${reply.status} with ${type}, which is not Exa's answer.`,
      remedy: `${reply.status === 400 ? tryHttps(server) : ''}Check the address, and any proxy in front of the server.`,
    });
  }
  if (reply.status === 401)
    return said({
      code,
      message: `does not know the key in ${keySource}.`,
      remedy: 'Set EXA_API_KEY to one of its keys.',
    });
  if (reply.status !== 404) return said({ code, message: `refused: ${message}`, remedy });
  const { origin, pathname } = new URL(server.url);
  return said({
    code,
    message: `has no route for "${cli.words.join(' ')}".`,
    remedy:
      pathname === '/'
        ? 'Use the same version of exa on both sides.'
        : `Leave ${pathname} out of EXA_URL, unless a proxy needs it: ${origin}`,
  });
}
