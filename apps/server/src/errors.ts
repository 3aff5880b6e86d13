import { type ErrorCode, type ErrorDetails, toExaError } from '@exaops/core';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { BadShape } from './chat/completion-request.ts';
import { Stopping, TooBusy } from './chat/turns.ts';
import { BodyTooLarge } from './read-body.ts';

/** A 401 is kept for the server's own key: a cluster that rejects Exa's credential is no fault of the client. */
const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  invalid_input: 400,
  forbidden: 403,
  not_found: 404,
  cancelled: 408,
  conflict: 409,
  rate_limited: 429,
  internal: 500,
  invalid_file: 500,
  invalid_setting: 500,
  unauthorized: 502,
  unavailable: 502,
  not_configured: 503,
};

export function refuse(context: Context, error: ErrorDetails, status = STATUSES[error.code]): Response {
  return context.json({ error }, status);
}

function statusOf(error: unknown): ContentfulStatusCode {
  if (error instanceof BodyTooLarge) return 413;
  if (error instanceof BadShape) return 422;
  return error instanceof Stopping ? 503 : STATUSES[toExaError(error).code];
}

/** `shown` is for a protocol whose errors have their own shape. */
export function onError(error: unknown, context: Context, shown: object = toExaError(error).toJSON()): Response {
  // The rest of the body is not read, so the connection cannot carry another request.
  if (error instanceof BodyTooLarge) context.header('connection', 'close');
  if (error instanceof TooBusy) context.header('retry-after', String(error.retrySeconds));
  return context.json({ error: shown }, statusOf(error));
}
