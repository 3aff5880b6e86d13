import type { Redactor } from '@exaops/safety';
import type { MiddlewareHandler } from 'hono';
import type { Served } from './served.ts';

/** Anyone can cause a refusal, and must not be able to fill a disk with them. */
const LINES_A_MINUTE = 60;
const REFUSALS = [401, 403, 413, 429];

/** Tells of each request that was refused or failed. A query is left out, since a key or a question may be in it. */
export function logRefusals(redactor: Redactor, log: (line: string) => void): MiddlewareHandler<Served> {
  let [lines, minuteEndsAt] = [0, 0];
  return async (context, next) => {
    await next();
    const { status } = context.res;
    if (status < 500 && !REFUSALS.includes(status)) return;
    if (performance.now() >= minuteEndsAt) [lines, minuteEndsAt] = [0, performance.now() + 60_000];
    if (++lines > LINES_A_MINUTE) return;
    const path = redactor.text(context.req.path).slice(0, 200);
    const error = context.error && redactor.text(context.error.message);
    const principal = (context.var as Partial<Served['Variables']>).actor?.principal;
    log(JSON.stringify({ at: new Date().toISOString(), status, method: context.req.method, path, principal, error }));
  };
}
