import { unlessAborted } from '@exaops/core';
import type { Exa } from '@exaops/runtime';
import { Hono } from 'hono';
import type { Turns } from './chat/turns.ts';

const DATABASE_MS = 2000;

/** They need no credential, so they say nothing but whether. A cluster or model that is down is for Exa to explain. */
export function healthRoutes({ executor, owner }: Exa, turns: Turns): Hono {
  let reading: Promise<unknown> | undefined;

  /** Callers share one read, so that nobody can queue work on the database from here. */
  function hasDatabase(): Promise<boolean> {
    reading ??= executor
      .gate()
      .then((gate) => gate.paused(owner))
      .finally(() => {
        reading = undefined;
      });
    return unlessAborted(reading, AbortSignal.timeout(DATABASE_MS)).then(
      () => true,
      () => false,
    );
  }

  return new Hono()
    .get('/healthz', (context) => context.json({ status: 'ok' }))
    .get('/readyz', async (context) => {
      const status = turns.isDraining ? 'stopping' : (await hasDatabase()) ? 'ok' : 'no database';
      return context.json({ status }, status === 'ok' ? 200 : 503);
    });
}
