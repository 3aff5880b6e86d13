import { type ErrorCode, type ErrorDetails, toExaError } from '@exaops/core';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Refusal } from './refusal.ts';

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
  // For the log.
  context.error ??= new Error(error.message);
  return context.json({ error }, status);
}

/** `shown` is for a protocol whose errors have their own shape. */
export function onError(error: unknown, context: Context, shown: object = toExaError(error).toJSON()): Response {
  if (error instanceof Refusal) return context.json({ error: shown }, error.status, error.headers);
  return context.json({ error: shown }, STATUSES[toExaError(error).code]);
}
