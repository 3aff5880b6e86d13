import { once } from '@exaops/core';
import type { Exa } from '@exaops/runtime';
import { Hono } from 'hono';
import { refuse } from '../errors.ts';
import type { Served } from '../served.ts';

export function mcpRoutes(exa: Exa, stopping: AbortSignal): Hono<Served> {
  const handler = once(async () => (await import('./http.ts')).createHttpHandler(exa, stopping));
  return new Hono<Served>()
    .post('/mcp', async (context) => (await handler())(context))
    .on(['GET', 'DELETE'], '/mcp', (context) => {
      context.header('allow', 'POST');
      const message = 'This MCP endpoint keeps no session, so it has no stream to open or to end.';
      return refuse(context, { code: 'invalid_input', message, remedy: 'Use the streamable HTTP transport.' }, 405);
    });
}
