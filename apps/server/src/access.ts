import { isLoopback } from '@exaops/core';
import type { Actor, Exa, Settings } from '@exaops/runtime';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { type Credentials, SESSION_SECONDS } from './credentials.ts';
import { refuse } from './errors.ts';
import { signInPage } from './pages.ts';
import { readBody } from './read-body.ts';

export interface Authenticated {
  Variables: { actor: Actor };
}

/** Browsers share cookies between the ports of a host, so two servers need two names. */
const cookieName = ({ req }: Context): string => `exa_session_${new URL(req.url).port}`;

/** Refuses what another site makes a browser send: by its own name for this address, or from its own page. */
export function sameSiteOnly({
  EXA_LISTEN_HOST: listenHost,
  EXA_PUBLIC_HOST: publicHost,
}: Settings): MiddlewareHandler {
  return async (context, next) => {
    const { host, hostname } = new URL(context.req.url);
    const origin = context.req.header('origin');
    const isOwnName = !isLoopback(listenHost) || isLoopback(hostname) || hostname === publicHost;
    if (isOwnName && (!origin || (URL.canParse(origin) && new URL(origin).host === host))) return next();
    return refuse(context, {
      code: 'forbidden',
      message: isOwnName ? 'The request comes from a page of another site.' : 'The Host header names another server.',
      remedy: 'Use the address that the server printed. Behind a proxy, set EXA_PUBLIC_HOST to its name.',
    });
  };
}

export function signInRoutes(credentials: Credentials): Hono {
  function enter(context: Context, principal: string | undefined, problem: string): Response | Promise<Response> {
    if (!principal) return context.html(signInPage(problem), 401);
    setCookie(context, cookieName(context), credentials.openSession(principal), {
      httpOnly: true,
      sameSite: 'Lax',
      secure: context.req.header('x-forwarded-proto') === 'https',
      maxAge: SESSION_SECONDS,
    });
    return context.redirect('/', 303);
  }

  return new Hono()
    .get('/sign-in', (context) => {
      const code = context.req.query('code');
      // A link checker's HEAD must not spend the code.
      if (!code || context.req.method === 'HEAD') return context.html(signInPage());
      return enter(context, credentials.redeemCode(code), 'That link has been used, or has expired.');
    })
    .post('/sign-in', async (context) => {
      const key = new URLSearchParams(await readBody(context)).get('key') ?? '';
      return enter(context, credentials.holderOfKey(key.trim()), 'That key is not known.');
    });
}

const bearerOf = ({ req }: Context): string | undefined =>
  /^Bearer +(\S+)$/i.exec(req.header('authorization') ?? '')?.[1];

/** Whose key the request has, in its header or as `token`, or with no key whose session. */
export async function authenticate(
  exa: Exa,
  credentials: Credentials,
  context: Context,
  token?: string,
): Promise<Actor | undefined> {
  const key = bearerOf(context) ?? token;
  const principal = key
    ? credentials.holderOfKey(key)
    : credentials.holderOfSession(getCookie(context, cookieName(context)) ?? '');
  return principal ? exa.as({ principal, tenant: exa.owner.tenant }) : undefined;
}

export function requireCredential(exa: Exa, credentials: Credentials): MiddlewareHandler<Authenticated> {
  return async (context, next) => {
    const actor = await authenticate(exa, credentials, context);
    if (actor) {
      context.set('actor', actor);
      return next();
    }
    if (context.req.path === '/' && context.req.header('accept')?.includes('text/html'))
      return context.redirect('/sign-in', 303);
    context.header('www-authenticate', 'Bearer');
    const message = bearerOf(context) ? 'That key is not known.' : 'The request has no key.';
    const remedy = 'Send the header Authorization: Bearer KEY, with the key in server.key under EXA_HOME.';
    return refuse(context, { code: 'unauthorized', message, remedy }, 401);
  };
}
