import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { installedPrefix } from '../programs.ts';
import { startDaemon } from '../system/daemon.ts';
import { freePort } from '../system/free-port.ts';
import { temporaryFolder } from '../system/temporary-folder.ts';
import { waitFor } from '../system/wait-for.ts';

export interface OauthProxyOptions {
  /** Its flags. The lab replaces those for its address, its upstream and its issuer. */
  args: string[];
  env: Record<string, string>;
  upstream: string;
  /** What the issuer gives to whoever signs in. */
  accessToken: string;
}

export interface OauthProxy {
  url: string;
  /** Goes through the authorization code flow, and gives the Cookie header. */
  signIn(): Promise<string>;
  stop(): Promise<void>;
}

const encoded = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');

/** As much of an OpenID provider as a code flow needs. */
async function startIssuer(audience: string | undefined, accessToken: string): Promise<{ url: string; stop(): void }> {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const claims = {
    iss: url,
    aud: audience,
    sub: 'user',
    email: 'user@example.com',
    exp: Math.floor(Date.now() / 1000) + 3600,
  };
  const signed = `${encoded({ alg: 'RS256' })}.${encoded(claims)}`;
  const idToken = `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  const replies: Record<string, object> = {
    '/.well-known/openid-configuration': {
      issuer: url,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
    },
    '/keys': { keys: [publicKey.export({ format: 'jwk' })] },
    '/token': { token_type: 'Bearer', access_token: accessToken, id_token: idToken, expires_in: 3600 },
  };
  server.on('request', (request, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(replies[request.url ?? ''] ?? {})),
  );
  return { url, stop: () => server.close().closeAllConnections() };
}

const cookiesOf = ({ headers }: Response): string =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');

/** The real oauth2-proxy on loopback, with a double of its issuer. */
export async function startOauthProxy({ args, env, upstream, accessToken }: OauthProxyOptions): Promise<OauthProxy> {
  const [folder, issuer, port] = await Promise.all([
    temporaryFolder('oauth'),
    startIssuer(env.OAUTH2_PROXY_CLIENT_ID, accessToken),
    freePort(),
  ]);
  const own = [`--http-address=127.0.0.1:${port}`, `--upstream=${upstream}/`, `--oidc-issuer-url=${issuer.url}`];
  const kept = args.filter((flag) => !own.some((each) => each.split('=')[0] === flag.split('=')[0]));
  const daemon = startDaemon(join(installedPrefix('shipping'), 'bin', 'oauth2-proxy'), [...kept, ...own], {
    folder: folder.path,
    env,
  });
  const url = `http://127.0.0.1:${port}`;
  async function stop(): Promise<void> {
    issuer.stop();
    await daemon.stop();
    await folder.release();
  }
  await waitFor('oauth2-proxy to answer', () => fetch(`${url}/ping`), { signal: daemon.ended }).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    url,
    stop,
    async signIn() {
      const start = await fetch(`${url}/oauth2/start`, { redirect: 'manual' });
      const state = new URL(start.headers.get('location') ?? '').searchParams.get('state') ?? '';
      const query = new URLSearchParams({ code: 'granted', state });
      return cookiesOf(
        await fetch(`${url}/oauth2/callback?${query}`, { redirect: 'manual', headers: { cookie: cookiesOf(start) } }),
      );
    },
  };
}
