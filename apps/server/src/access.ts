import { isIP } from 'node:net';
import { hostname as machineName } from 'node:os';
import { type ErrorDetails, ExaError, isLoopback, toExaError } from '@exaops/core';
import type { Actor, Exa, Settings } from '@exaops/runtime';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { isPageRequest } from './console-routes.ts';
import { type Credentials, hashOf, SESSION_SECONDS } from './credentials.ts';
import { refuse } from './errors.ts';
import { readBody } from './read-body.ts';
import { refusalPage, signInPage } from './sign-in-page.ts';

export interface Authenticated {
  Variables: { actor: Actor };
}

/** Browsers share cookies between the ports of a host, so two servers need two names. */
const cookieName = ({ req }: Context): string => `exa_session_${new URL(req.url).port}`;

const isOverTls = ({ req }: Context): boolean =>
  req.url.startsWith('https:') || /^https\b/i.test(req.header('x-forwarded-proto') ?? '');

/** A site can point a name of its own at any address. It cannot do that with an address itself. */
function ownNames(settings: Settings): (hostname: string) => boolean {
  const { EXA_LISTEN_HOST: listenHost, EXA_PUBLIC_HOST: publicHost = '', EXA_ALLOWED_HOSTS: others } = settings;
  const isExposed = !isLoopback(listenHost);
  const names = [publicHost, ...others, ...(isExposed ? [listenHost, machineName()] : [])].map((name) =>
    name.toLowerCase().replace(/:\d+$/, ''),
  );
  return (hostname) =>
    isLoopback(hostname) || names.includes(hostname) || (isExposed && isIP(hostname.replace(/^\[|\]$/g, '')) > 0);
}

function isFromAnotherSite(context: Context, publicHost: string | undefined): boolean {
  const { req } = context;
  const origin = req.header('origin');
  if (origin) {
    if (!URL.canParse(origin)) return true;
    const { host, protocol } = new URL(origin);
    const isOwn = host === new URL(req.url).host || host === publicHost?.toLowerCase();
    return !isOwn || (isOverTls(context) && protocol !== 'https:');
  }
  // An image or a script is fetched with no Origin, and with the cookie of a proxy. A followed link is welcome.
  const isLink = req.method === 'GET' && req.header('sec-fetch-dest') === 'document';
  return ['cross-site', 'same-site'].includes(req.header('sec-fetch-site') ?? '') && !isLink;
}

/** Refuses what another site makes a browser send: by its own name for this address, or from its own page. */
export function sameSiteOnly(settings: Settings): MiddlewareHandler {
  const isOwnName = ownNames(settings);
  return async (context, next) => {
    const isNamedRight = isOwnName(new URL(context.req.url).hostname);
    if (isNamedRight && !isFromAnotherSite(context, settings.EXA_PUBLIC_HOST)) return next();
    return refuse(context, {
      code: 'forbidden',
      message: isNamedRight
        ? 'The request comes from a page of another site.'
        : 'The Host header names another server.',
      remedy:
        "Use the address that the server printed. Set EXA_PUBLIC_HOST to a proxy's name, and EXA_ALLOWED_HOSTS to any other.",
    });
  };
}

const sessionOf = (context: Context): string => getCookie(context, cookieName(context)) ?? '';

/** A sign-out is kept in the database, so that every replica refuses a copy of the cookie. */
const signOutOf = (context: Context): string => `sign-out ${hashOf(sessionOf(context))}`;

async function holderOfCookie(exa: Exa, credentials: Credentials, context: Context): Promise<string | undefined> {
  const principal = credentials.holderOfSession(sessionOf(context));
  return principal && !(await (await exa.leases()).isTaken(signOutOf(context))) ? principal : undefined;
}

/** Only a page of this server, or a link to the form could lead anywhere. */
function pageAfterSignIn({ req }: Context): string {
  const { origin } = new URL(req.url);
  const next = URL.parse(req.query('next') ?? '/', origin);
  return next?.origin === origin && !next.pathname.startsWith('//') ? next.pathname + next.search : '/';
}

export function signInRoutes(exa: Exa, credentials: Credentials): Hono {
  function enter(context: Context, principal: string | undefined, problem: string): Response | Promise<Response> {
    if (!principal) return context.html(signInPage(problem), 401);
    setCookie(context, cookieName(context), credentials.openSession(principal), {
      httpOnly: true,
      sameSite: 'Lax',
      secure: isOverTls(context),
      maxAge: SESSION_SECONDS,
    });
    return context.redirect(pageAfterSignIn(context), 303);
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
    })
    .post('/sign-out', async (context) => {
      if (!(await holderOfCookie(exa, credentials, context)))
        return context.html(signInPage('You are not signed in.'), 401);
      await (await exa.leases()).reserve(signOutOf(context), SESSION_SECONDS * 1000);
      deleteCookie(context, cookieName(context), { secure: isOverTls(context) });
      return context.redirect('/sign-in', 303);
    });
}

const bearerOf = ({ req }: Context): string | undefined =>
  /^Bearer +(\S+)$/i.exec(req.header('authorization') ?? '')?.[1];

const FORWARDED = 'x-forwarded-access-token';

const forwardedOf = ({ settings }: Exa, { req }: Context): string | undefined =>
  settings.EXA_FORWARDED_TOKENS ? req.header(FORWARDED) : undefined;

/** A forwarded token goes before all else, or a proxy that adds a key would give that key's rights to everyone. */
async function identify(
  exa: Exa,
  credentials: Credentials,
  context: Context,
  key?: string,
): Promise<Actor | undefined> {
  const token = forwardedOf(exa, context);
  if (token)
    return exa.as({ token }).catch((error) => {
      const { code } = toExaError(error);
      if (code === 'unauthorized') return undefined;
      if (code === 'not_configured' || code === 'forbidden') throw error;
      // Its own words hold the cluster's address, and this caller is not known yet.
      const remedy = 'Try again. If it lasts, ask an admin to run the doctor command.';
      throw new ExaError({
        code: 'unavailable',
        message: 'The cluster did not say whose that token is.',
        remedy,
        cause: error,
      });
    });
  const principal = key ? credentials.holderOfKey(key) : await holderOfCookie(exa, credentials, context);
  return principal ? exa.as({ principal }) : undefined;
}

/**
 * Whose forwarded token the request has, or else whose key, in its header or as `token`, or else whose session.
 * While the cluster cannot say whose a token is, it is nobody's.
 */
export function authenticate(
  exa: Exa,
  credentials: Credentials,
  context: Context,
  token?: string,
): Promise<Actor | undefined> {
  return identify(exa, credentials, context, bearerOf(context) ?? token).catch(() => undefined);
}

const UNKNOWN_TOKEN = {
  code: 'unauthorized',
  message: 'The cluster does not know the forwarded token.',
  remedy: 'Sign in to the proxy again.',
} as const;

const UNHEEDED_TOKEN = {
  code: 'unauthorized',
  message: 'A proxy forwarded a token, and EXA_FORWARDED_TOKENS is off.',
  remedy: 'An admin can set it to true. Until then, enter a key at /sign-in.',
} as const;

/** A browser is shown a page. */
function turnAway(context: Context, error: ErrorDetails, status: 401 | 403): Response | Promise<Response> {
  const asJson = refuse(context, error, status);
  return isPageRequest(context) ? context.html(refusalPage(error), status) : asJson;
}

export function requireCredential(exa: Exa, credentials: Credentials): MiddlewareHandler<Authenticated> {
  return async (context, next) => {
    let actor: Actor | undefined;
    try {
      actor = await identify(exa, credentials, context, bearerOf(context));
    } catch (error) {
      if (!ExaError.isInstance(error) || error.code !== 'forbidden') throw error;
      return turnAway(context, error.toJSON(), 403);
    }
    if (actor) {
      context.set('actor', actor);
      return next();
    }
    context.header('www-authenticate', 'Bearer realm="exa"');
    if (forwardedOf(exa, context)) return turnAway(context, UNKNOWN_TOKEN, 401);
    if (context.req.header(FORWARDED) && !bearerOf(context)) return turnAway(context, UNHEEDED_TOKEN, 401);
    if (isPageRequest(context)) {
      const { pathname, search } = new URL(context.req.url);
      const page = pathname + search;
      return context.redirect(page === '/' ? '/sign-in' : `/sign-in?next=${encodeURIComponent(page)}`, 303);
    }
    const message = bearerOf(context) ? 'That key is not known.' : 'The request has no key.';
    const remedy = 'Send the header Authorization: Bearer KEY, with the key in server.key under EXA_HOME.';
    return refuse(context, { code: 'unauthorized', message, remedy }, 401);
  };
}
