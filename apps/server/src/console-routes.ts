import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CLUSTER_USER, type Exa } from '@exaops/runtime';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import type { Served } from './served.ts';

/** Whether a browser is opening a page. The console then says if it has none at that path. */
export const isPageRequest = ({ req }: Context): boolean =>
  req.method === 'GET' &&
  !/^\/(api|assets|v1|ws)\//.test(req.path) &&
  /\btext\/html\b/.test(req.header('accept') ?? '');

/** The console's files, and what it needs to know of whoever opened it. It goes after every other route. */
export function consoleRoutes(exa: Exa): Hono<Served> {
  const root = join(dirname(createRequire(import.meta.url).resolve('@exaops/console/package.json')), 'dist');
  const page = serveStatic({ path: join(root, 'index.html') });
  const asset = serveStatic({
    root,
    // A file's name holds the hash of its content.
    onFound: (_path, context) => context.header('cache-control', 'private, max-age=31536000, immutable'),
  });

  return new Hono<Served>()
    .get('/api/console', async (context) => {
      const { principal, tenant, isAdmin, executor } = context.var.actor;
      return context.json({
        principal,
        tenant,
        isAdmin,
        canSignOut: !principal.startsWith(CLUSTER_USER),
        target: (await executor.target()).label,
        hasMonitor: exa.monitor.canWatch,
        closed: await executor.closedTo({ principal, tenant }),
        unbacked: executor.operations.filter(({ isBacked = true }) => !isBacked).map(({ name }) => name),
      });
    })
    .get('/assets/*', compress(), asset)
    .get('/', page)
    .get('*', (context, next) => (isPageRequest(context) ? page(context, next) : next()));
}
