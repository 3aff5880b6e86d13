import { type ErrorDetails, ExaError } from '@exaops/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** An error of the server's own, whose code alone would not give its status. */
export class Refusal extends ExaError {
  readonly status: ContentfulStatusCode;
  readonly headers: Record<string, string>;

  constructor(status: ContentfulStatusCode, details: ErrorDetails, headers: Record<string, string> = {}) {
    super(details);
    this.status = status;
    this.headers = headers;
  }
}
