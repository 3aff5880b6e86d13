import type { Exa } from '@exaops/runtime';
import { Hono } from 'hono';
import type { Authenticated } from './access.ts';

export function metricsRoutes(_exa: Exa): Hono<Authenticated> {
  return new Hono<Authenticated>();
}
