import { clip, type ErrorCode, ExaError, type HttpReply } from '@exaops/core';
import { createRedactor } from '@exaops/safety';

interface Where {
  label: string;
  settings: { url: string; credential: string };
  /** Whether the request had no credential. */
  isAnonymous?: boolean;
  /** What to do about a 429. */
  whenLimited?: string | undefined;
}

const CODES: Record<number, ErrorCode> = {
  400: 'invalid_input',
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not_found',
  409: 'conflict',
  422: 'invalid_input',
  429: 'rate_limited',
};

/** Where MLflow, Prefect, FastAPI, RFC 9457 and the inference protocol each put their reason. */
const REASON_FIELDS = ['exception_detail', 'detail', 'message', 'error', 'exception_message', 'title'];

function bodyOf(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function reasonIn(text: string, body: Record<string, unknown> | undefined): string {
  if (!body) return /^\s*</.test(text) ? '' : text;
  const reason = REASON_FIELDS.map((field) => body[field]).find(Boolean) ?? '';
  if (!Array.isArray(reason)) return typeof reason === 'string' ? reason : JSON.stringify(reason);
  // The rest of a validation error echoes the request.
  return reason.map((each) => [each?.loc?.join?.('.'), each?.msg].filter(Boolean).join(': ')).join('; ');
}

function remedyFor(
  status: number,
  reason: string,
  isJson: boolean,
  { settings, isAnonymous, whenLimited }: Where,
): string {
  if (/Invalid Host header/i.test(reason)) return "Add this host name to the server's --allowed-hosts.";
  if (status === 401 || status === 403)
    return isAnonymous ? `It was given no credential: set ${settings.credential}.` : `Check ${settings.credential}.`;
  if (status < 400 || (status === 404 && (!isJson || reason === 'Not Found')))
    return `Check that ${settings.url} is the service's own URL.`;
  if (status === 429) return whenLimited ?? 'Wait, and try again.';
  return status < 500 ? 'Correct that, and try again.' : `See the service's own log. ${settings.url} points to it.`;
}

/** A service's answer of no, or of a fault of its own. */
export class ServiceError extends ExaError {
  readonly status: number;
  /** In the service's own words. It may be empty. */
  readonly reason: string;
  /** Absent if the answer was not JSON, as a proxy's or an unknown path's is. */
  readonly body: Record<string, unknown> | undefined;

  constructor({ status, text }: HttpReply, where: Where) {
    const body = bodyOf(text);
    const reason = clip(createRedactor().text(reasonIn(text, body).slice(0, 10_000)), 400).replace(/\.$/, '');
    super({
      code: (status === 404 && !body ? undefined : CODES[status]) ?? 'unavailable',
      message: `${where.label.replace(/^./, (first) => first.toUpperCase())} answered ${status}${reason && `: ${reason}`}.`,
      remedy: remedyFor(status, reason, Boolean(body), where),
    });
    this.status = status;
    this.reason = reason;
    this.body = body;
  }
}

/** For `.catch`: nothing if the service itself says that there is no such thing. */
export function orAbsent(error: unknown): undefined {
  if (error instanceof ServiceError && error.code === 'not_found') return undefined;
  throw error;
}
