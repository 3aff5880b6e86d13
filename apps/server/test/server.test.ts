import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startModelDouble } from '@exaops/lab/models';
import { createExa } from '@exaops/runtime';
import { validate } from '@readme/openapi-parser';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { createApp } from '../src/create-app.ts';
import { createCredentials } from '../src/credentials.ts';
import { startServer } from '../src/index.ts';
import { PROTOCOLS } from '../src/sockets/create-sockets.ts';
import { connect } from './socket-client.ts';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-server-'));
const STRANGER = '<b>eve</b>';
const STRANGERS_KEY = 'eve-key-0123456789';
let double, exa, server, key;

beforeAll(async () => {
  double = await startModelDouble({ format: 'openai', reply: () => ({ text: 'The tag does not exist.' }) });
  const EXA_API_KEYS = JSON.stringify({ [STRANGER]: STRANGERS_KEY });
  exa = await createExa({ env: { EXA_HOME, EXA_FROM, EXA_API_KEYS, EXA_LISTEN_PORT: '0', ...double.env } });
  server = await startServer(exa);
  key = readFileSync(server.keyPath, 'utf8').trim();
});
afterAll(async () => {
  await Promise.all([server.close(), double.stop()]);
  await exa.close();
  rmSync(EXA_HOME, { recursive: true });
});

const request = (path, { headers = {}, ...init } = {}) =>
  fetch(server.url + path, { redirect: 'manual', ...init, headers: { authorization: `Bearer ${key}`, ...headers } });

it('listens on loopback, with a key that only its owner can read', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(statSync(server.keyPath).mode & 0o777).toBe(0o600);
  expect(server.signIn.url).not.toContain(key);
});

const routesOf = (app) => app.routes.filter(({ method, path }) => method !== 'ALL' || !path.endsWith('*'));
const filledIn = (path) => path.replace(/:\w+(\{.*\})?/g, 'x');
const WRONG = [{}, { authorization: 'Bearer ' }, { cookie: 'exa_session_0=x' }, { 'x-forwarded-user': 'root' }];

it('answers nothing but health and sign-in without a credential', async () => {
  const wrong = [
    ...WRONG,
    { authorization: `Bearer ${key}x` },
    { authorization: key },
    { 'x-forwarded-access-token': key },
  ];
  const open = new Set();
  for (const route of routesOf(createApp(exa, createCredentials([])))) {
    const method = route.method === 'ALL' ? 'POST' : route.method;
    for (const headers of wrong) {
      // A key in a URL ends up in logs, so only sockets take one there.
      const url = `${server.url}${filledIn(route.path)}?token=${key}`;
      const response = await fetch(url, { method, headers, redirect: 'manual' });
      await response.arrayBuffer();
      if (response.status !== 401) open.add(`${method} ${route.path}`);
    }
  }
  expect([...open]).toEqual(['GET /healthz', 'GET /readyz', 'GET /sign-in']);
});

it.each(Object.entries(PROTOCOLS))('says nothing on %s without a credential', async (route, { unknownKey }) => {
  const path = filledIn(route);
  for (const options of [...WRONG.map((headers) => ({ headers })), { query: `?token=${key}x` }]) {
    const { socket, closed, frames } = await connect(server, { path, ...options });
    for (const type of ['message', 'subscribe_monitor'])
      socket.send(JSON.stringify({ type, text: 'hi', content: 'hi' }));
    expect([await closed, frames]).toEqual([unknownKey, []]);
  }
  await expect(connect(server, { path, query: `?token=${key}`, origin: 'http://127.0.0.1:1' })).rejects.toThrow('403');
  expect(double.requests).toEqual([]);
});

it('opens no socket on any other path', async () => {
  for (const path of ['/', '/healthz', '/api/scan', '/ws/chat'])
    await expect(connect(server, { path, query: `?token=${key}` })).rejects.toThrow('404');
});

it.each([
  'GET /api/info',
  'GET /api/threads',
  'GET /api/threads/x/history',
  'GET /analytics/budget',
  'GET /analytics/plans',
  'GET /metrics',
  'GET /plan-templates/x/versions',
  'GET /workflow-runs/awaiting-approval',
  'POST /plan-templates',
  'POST /fix-history/x/rollback',
  'POST /inbox/x/durable-run',
  'POST /monitor/pause',
])("has the route %s, which other agents' clients know", (route) => {
  const routes = routesOf(createApp(exa, createCredentials([])));
  expect(routes.map(({ method, path }) => `${method} ${filledIn(path)}`)).toContain(route);
});

it('has a valid OpenAPI document, which names no route that is not there', async () => {
  const document = await (await request('/api/openapi.json')).json();
  expect(await validate(structuredClone(document), { resolve: { external: false } })).toMatchObject({ valid: true });
  // Python's validators, and so some model services, refuse a pattern with a Unicode class.
  expect(JSON.stringify(document).match(/\\[pP]\{\w+\}/g)).toBeNull();
  const served = routesOf(createApp(exa, createCredentials([]))).map(({ path }) => filledIn(path));
  expect(Object.keys(document.paths).filter((path) => !served.includes(path.replace(/\{\w+\}/g, 'x')))).toEqual([]);
});

it('serves and describes every operation but those on its own files and the background work that it does anyway', async () => {
  const { paths } = await (await request('/api/openapi.json')).json();
  const described = Object.values(paths).flatMap((path) =>
    Object.values(path).flatMap(({ operationId }) => operationId ?? []),
  );
  expect([...described, 'audit_rotate_key', 'db_backup', 'db_restore', 'watch', 'worker'].sort()).toEqual(
    exa.executor.operations.map(({ name }) => name).sort(),
  );
  expect(await (await request('/api/scan?namespace=demo')).json()).toEqual(
    await exa.run('scan', { namespace: 'demo' }),
  );
});

it.each([
  ['/api/why', {}, 400, 'resource is missing'],
  ['/api/why?resource=shpo', {}, 404, 'no workload shpo'],
  ['/api/scan?namespce=demo', {}, 400, 'no field'],
  ['/api/nothing', {}, 404, 'no route'],
  ['/api/k8s/restart', { method: 'POST', body: '{"resource":' }, 400, 'not a JSON object'],
  ['/api/k8s/restart', { method: 'POST', body: '{"resource":"shop"}' }, 409, 'saved dump'],
  ['/api/ask', { method: 'POST', body: ' '.repeat(2 ** 20 + 1) }, 413, 'over 1 MiB'],
  ['/api/scan', { headers: { origin: 'http://127.0.0.1:1' } }, 403, 'another site'],
])('refuses %s clearly (%#)', async (path, init, status, message) => {
  const response = await request(path, init);
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(message)]);
});

it.each([[[]], [['{"resource":', '"shop"}']]])('takes a POST with no Content-Length (%#)', async (chunks) => {
  const path = chunks.length > 0 ? '/api/k8s/restart' : '/api/actions/a-1/approve';
  const sending = httpRequest(server.url + path, { method: 'POST', headers: { authorization: `Bearer ${key}` } });
  for (const chunk of chunks) sending.write(chunk);
  sending.flushHeaders();
  const [reply] = await once(sending.end(), 'response');
  expect(reply.resume().statusCode).toBe(chunks.length > 0 ? 409 : 404);
});

it('refuses a name that is not its own', async () => {
  const app = createApp(exa, createCredentials([['me', key]]));
  const headers = { authorization: `Bearer ${key}` };
  expect((await app.request('http://rebound.example/api/scan', { headers })).status).toBe(403);
  expect((await app.request('http://localhost/api/scan', { headers })).status).toBe(200);
});

it('trades its link for a cookie, once', async () => {
  await fetch(server.signIn.url, { method: 'HEAD' });
  const signedIn = await fetch(server.signIn.url, { redirect: 'manual' });
  const cookie = signedIn.headers.get('set-cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const page = await fetch(server.url, { headers: { cookie: cookie.split(';')[0] } });
  expect(await page.text()).toContain('<div id="root">');
  expect((await fetch(server.signIn.url, { redirect: 'manual' })).status).toBe(401);
});

it('takes a key in its form, and tells the console whose it is', async () => {
  const body = new URLSearchParams({ key: ` ${STRANGERS_KEY}\n` });
  const { headers } = await fetch(`${server.url}/sign-in`, { method: 'POST', body, redirect: 'manual' });
  const cookie = headers.get('set-cookie').split(';')[0];
  const session = await (await fetch(`${server.url}/api/console`, { headers: { cookie } })).json();
  expect(session).toMatchObject({ principal: expect.stringContaining('<b>eve'), isAdmin: false, hasMonitor: false });
  expect(session.closed).toContain('trust_set');
  expect(session.closed).not.toContain('scan');
  expect(session.unbacked).toContain('models_list');
});

it('comes back to the page that was asked for after a sign-in, and never to another site', async () => {
  const page = '/resource?resource=deployment%2Fshop&namespace=demo';
  const asked = await fetch(server.url + page, { headers: { accept: 'text/html' }, redirect: 'manual' });
  const landing = async (form) => {
    const reply = await fetch(server.url + form, { method: 'POST', body: `key=${key}`, redirect: 'manual' });
    return reply.headers.get('location');
  };
  expect(await landing(asked.headers.get('location'))).toBe(page);
  for (const next of ['https://a.example/', '//a.example', '/\\a.example', '/.//a.example', 'javascript:1', 'http://['])
    expect(await landing(`/sign-in?next=${encodeURIComponent(next)}`)).toBe('/');
});

it('serves the console at any page, its files compressed and for good, and nothing beside them', async () => {
  const page = await request('/incidents/review', { headers: { accept: 'text/html' } });
  expect(page.headers.get('cache-control')).toBe('no-store');
  expect(page.headers.get('content-security-policy')).toMatch(/default-src 'none'; script-src 'self';/);
  expect(page.headers.get('content-security-policy')).not.toContain('unsafe');
  const [script] = /\/assets\/[\w-]+\.js/.exec(await page.text());
  const { headers } = await request(script, { headers: { 'accept-encoding': 'gzip' } });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
  for (const path of ['/assets/gone.js', '/assets/..%2F..%2Fpackage.json', '/api/nothing'])
    expect((await request(path, { headers: { accept: 'text/html' } })).status).toBe(404);
  expect((await request('/incidents/review')).status).toBe(404);
});

it("streams an answer, and keeps one principal's session from another", async () => {
  const ask = (question, headers) =>
    request('/api/ask', { method: 'POST', headers, body: JSON.stringify({ question, session: 'shared' }) });
  const events = await (await ask('why is shop down? ref 8812', { accept: 'text/event-stream' })).text();
  expect(events).toMatch(/event: tool\n.*event: text\n.*event: result\ndata: \{"session":"shared"/s);
  await ask('and now?', { authorization: `Bearer ${STRANGERS_KEY}` });
  await ask('and now?', {});
  expect(double.requests.map(({ raw }) => raw.includes('ref 8812'))).toEqual([true, false, true]);
});

it('says when its port is taken', async () => {
  const second = await createExa({ env: { EXA_HOME, EXA_LISTEN_PORT: new URL(server.url).port } });
  await expect(startServer(second)).rejects.toThrow('the port is in use');
  await second.close();
});

it("keeps each key's memory apart, and erases only on a confirmation", async () => {
  const call = async (path, body, token = STRANGERS_KEY) => {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await request(`/api${path}`, { ...init, headers: { authorization: `Bearer ${token}` } });
    return { status: response.status, ...(await response.json()) };
  };
  expect(await call('/info')).toMatchObject({ backend: 'openai', ok: true, memory: { mode: 'lexical' } });
  await call('/memory/facts', { text: 'Billing runs at night.' });
  expect((await call('/memory/list/fact', undefined, key)).memories).toEqual([]);
  const refused = [
    await call('/memory/facts', { text: 'Planted.', owner: exa.owner.principal }),
    await call('/memory/facts', { text: 'Planted.', bucket: 'shared' }),
    await call('/docs/ingest', { folder: EXA_FROM, bucket: 'owner' }),
    await call('/memory/delete', { kind: 'all' }),
    await call('/memory/delete', { kind: 'all', confirmation: true }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 403, 403, 400, 400]);
  expect(await call('/memory/delete', { kind: 'fact', confirmation: 'erase-owned-memory' })).toMatchObject({
    memories: 1,
  });
});

it('consolidates on its schedule', async () => {
  const env = {
    EXA_HOME: join(EXA_HOME, 'scheduled'),
    EXA_FROM,
    EXA_LISTEN_PORT: '0',
    EXA_CONSOLIDATE_MINUTES: '0.002',
  };
  const other = await createExa({ env });
  const running = await startServer(other);
  const fault = (await other.run('scan')).findings[0];
  // A dump's own findings are never recorded, so the database is given them directly.
  const live = await createExa({ env: { ...env, EXA_FROM: undefined, KUBECONFIG: join(EXA_HOME, 'none') } });
  for (const days of [3, 2, 1]) {
    const at = new Date(Date.now() - days * 86_400_000);
    await live.incidents.noteFindings('default', [{ ...fault, since: at.toISOString() }], at);
  }
  await vi.waitFor(async () => expect((await other.run('memory_review_list')).memories[0].text).toContain('3 times'), {
    timeout: 60_000,
  });
  await running.close();
  await Promise.all([other.close(), live.close()]);
});
