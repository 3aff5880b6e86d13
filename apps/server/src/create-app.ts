import type { Exa } from '@exaops/runtime';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { a2aRoutes } from './a2a/routes.ts';
import { requireCredential, sameSiteOnly, signInRoutes } from './access.ts';
import { type Admission, createAdmission } from './admission.ts';
import { completionRoutes } from './chat/completion-routes.ts';
import { commandRoutes } from './command-routes.ts';
import { consoleRoutes } from './console-routes.ts';
import { CONTENT_POLICY } from './content-policy.ts';
import type { Credentials } from './credentials.ts';
import { onError, refuse } from './errors.ts';
import { healthRoutes } from './health-routes.ts';
import { mcpRoutes } from './mcp/routes.ts';
import { metricsRoutes } from './metrics-routes.ts';
import { openApiDocument } from './openapi.ts';
import { operationRoutes } from './operation-routes.ts';
import { logRefusals } from './request-log.ts';
import type { Served } from './served.ts';

export function createApp(
  exa: Exa,
  credentials: Credentials,
  admission: Admission = createAdmission(exa, credentials),
  log: (line: string) => void = () => {},
): Hono<Served> {
  const { turns, cancelling } = admission;
  const app = new Hono<Served>();
  app.use(
    logRefusals(exa.executor.redactor, log),
    secureHeaders({
      contentSecurityPolicy: CONTENT_POLICY,
      // With no referrer at all, a browser sends its own form with the origin "null".
      referrerPolicy: 'same-origin',
      strictTransportSecurity: false,
    }),
    async (context, next) => {
      context.header('cache-control', 'no-store');
      context.set('turns', turns);
      await next();
    },
  );
  app.route('/', healthRoutes(exa, turns));
  app.use(sameSiteOnly(exa.settings));
  app.route('/', signInRoutes(exa, credentials));

  app.use(requireCredential(exa, credentials));
  app.get('/api/openapi.json', (context) => context.json(openApiDocument(exa.executor)));
  app.route('/v1', completionRoutes(exa));
  app.route('/', mcpRoutes(exa, cancelling));
  app.route('/', a2aRoutes());
  app.route('/', metricsRoutes(exa));
  app.route('/', operationRoutes(exa, admission));
  app.route('/api', commandRoutes(exa, admission));
  app.route('/', consoleRoutes(exa));

  app.notFound((context) =>
    refuse(context, {
      code: 'not_found',
      message: `There is no route ${context.req.method} ${context.req.path}.`,
      remedy: 'GET /api/openapi.json lists the routes.',
    }),
  );
  return app.onError((error, context) => onError(error, context));
}
