import { mkdtempSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createExa } from '@exaops/runtime';
import fc from 'fast-check';
import { Hono } from 'hono';
import { afterAll, expect, it } from 'vitest';
import { requireCredential, sameSiteOnly, signInRoutes } from '../src/access.ts';
import { createCredentials } from '../src/credentials.ts';

const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-access-'));
const KEY = 'ana-key-0123456789';
const exa = await createExa({ env: { EXA_HOME, KUBECONFIG: join(EXA_HOME, 'none') } });
afterAll(() => exa.close().then(() => rmSync(EXA_HOME, { recursive: true })));

/** Nothing listens: requests are handed to it in process. */
function appWith(settings = {}, key = KEY) {
  const credentials = createCredentials([['ana', key]]);
  return new Hono()
    .use(sameSiteOnly({ ...exa.settings, ...settings }))
    .route('/', signInRoutes(exa, credentials))
    .use(requireCredential(exa, credentials))
    .all('/me', (context) => context.text(context.get('actor').principal));
}

async function signIn(app, base = 'http://localhost', headers = {}) {
  const reply = await app.request(`${base}/sign-in`, { method: 'POST', body: `key=${KEY}`, headers });
  return reply.headers.get('set-cookie');
}

it('marks its cookie Secure under TLS, its own or that of a proxy, and keeps the key out of it', async () => {
  const cookies = [
    await signIn(appWith()),
    await signIn(appWith(), 'https://localhost'),
    await signIn(appWith(), 'http://localhost', { 'x-forwarded-proto': 'https,http' }),
  ];
  expect(cookies.map((cookie) => cookie.includes('Secure'))).toEqual([false, true, true]);
  for (const cookie of cookies)
    expect([/HttpOnly.*SameSite=Lax/.test(cookie), cookie.includes(KEY)]).toEqual([true, false]);
});

it('holds a session wherever its key is known, until that is replaced or it signs out', async () => {
  const app = appWith();
  const headers = { cookie: (await signIn(app)).split(';')[0] };
  const statusAt = async (each) => (await each.request('/me', { headers })).status;
  expect([await statusAt(appWith()), await statusAt(appWith({}, `${KEY}-new`))]).toEqual([200, 401]);
  const out = await app.request('/sign-out', { method: 'POST', headers });
  expect([out.status, out.headers.get('set-cookie')]).toEqual([303, expect.stringContaining('Max-Age=0')]);
  expect(await statusAt(app)).toBe(401);
});

it('lets links and sessions expire, and takes neither for the other or for a key', () => {
  let now = 0;
  const credentials = createCredentials([['ana', KEY]], () => now);
  const [code, session] = [credentials.issueCode('ana'), credentials.openSession('ana')];
  const { holderOfSession, holderOfKey, redeemCode } = credentials;
  expect([holderOfSession(code), redeemCode(session), holderOfKey(session)]).toEqual([undefined, undefined, undefined]);
  now = 16 * 60_000;
  expect([redeemCode(code), holderOfSession(session)]).toEqual([undefined, 'ana']);
  now = 13 * 3600_000;
  expect(holderOfSession(session)).toBeUndefined();
});

it('takes no session that was altered', () => {
  const credentials = createCredentials([
    ['ana', KEY],
    ['anb', `${KEY}b`],
  ]);
  const session = credentials.openSession('ana');
  fc.assert(
    fc.property(fc.nat(session.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, dropped, put) => {
      const altered = session.slice(0, at) + put + session.slice(at + dropped);
      return credentials.holderOfSession(altered) === (altered === session ? 'ana' : undefined);
    }),
  );
});

const EXPOSED = { EXA_LISTEN_HOST: '0.0.0.0', EXA_PUBLIC_HOST: 'exa.example', EXA_ALLOWED_HOSTS: ['exa.ops.svc'] };

it.each([
  ['http://rebound.example', {}, 403],
  ['http://exa.example', {}, 200],
  ['http://exa.ops.svc:18004', {}, 200],
  [`http://${hostname()}:18004`, {}, 200],
  ['http://192.0.2.7:18004', {}, 200],
  ['http://[2001:db8::7]:18004', {}, 200],
  ['http://exa.example', { origin: 'https://other.example' }, 403],
  ['http://exa.example', { origin: 'null' }, 403],
  ['https://exa.example', { origin: 'http://exa.example' }, 403],
  ['http://localhost:18004', { origin: 'https://exa.example' }, 200],
  ['http://localhost:18004', { origin: 'https://exa.example:8443' }, 403],
  ['http://exa.example', { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' }, 403],
  ['http://exa.example', { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'iframe' }, 403],
  ['http://exa.example', { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' }, 200],
  ['http://exa.example', { 'sec-fetch-site': 'same-origin', 'sec-fetch-dest': 'empty' }, 200],
])('beyond loopback, answers %s with %j by %d', async (base, headers, status) => {
  const reply = await appWith(EXPOSED).request(`${base}/me`, {
    headers: { authorization: `Bearer ${KEY}`, ...headers },
  });
  expect(reply.status).toBe(status);
});

it("masks the server's own key, as it does the others", async () => {
  const { key } = await exa.serverKey();
  expect(exa.executor.redactor.text(`seen ${key} here`)).not.toContain(key);
});
