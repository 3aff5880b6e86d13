import type { Exa } from '@exaops/runtime';
import { Hono } from 'hono';
import type { Authenticated } from '../access.ts';

export function mcpRoutes(_exa: Exa, _stopping: AbortSignal): Hono<Authenticated> {
  return new Hono<Authenticated>();
}
