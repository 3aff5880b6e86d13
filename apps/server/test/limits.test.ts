import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextRound, setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { queryObjects } from 'node:v8';
import { createAuthority } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { createExa, settingsSchema } from '@exaops/runtime';
import fc from 'fast-check';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { createTurns } from '../src/chat/turns.ts';
import { startServer } from '../src/index.ts';
import { connect, eventually } from './socket-client.ts';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
const KEYS = { dana: 'dana-key-0123456789', lee: 'lee-key-0123456789' };
const root = mkdtempSync(join(tmpdir(), 'exa-limits-'));
afterAll(() => rmSync(root, { recursive: true }));

/** A server whose model holds back its answer to a question with "slow" in it, until `release`. */
async function serve(settings = {}, options = {}) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const double = await startModelDouble({
    format: 'openai',
    async reply({ body }) {
      const question = body.messages.at(-1).content.split('\n').at(-1);
      if (question.includes('slow')) await released;
      return { text: `Heard: ${question}` };
    },
  });
  const EXA_HOME = mkdtempSync(join(root, 'home-'));
  const env = { ...double.env, EXA_HOME, EXA_FROM, EXA_LISTEN_PORT: '0', EXA_API_KEYS: JSON.stringify(KEYS) };
  const exa = await createExa({ env: { ...env, ...settings } });
  let server, closing;
  const close = () => (closing ??= server?.close());
  onTestFinished(async () => {
    release();
    await close();
    await Promise.all([exa.close(), double.stop()]);
  });
  server = await startServer(exa, options);
  const post = (path, body, { as = 'dana', headers, signal } = {}) =>
    fetch(server.url + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${KEYS[as]}`, ...headers },
      signal,
    });
  return {
    server,
    exa,
    double,
    release,
    close,
    post,
    chat: (user, content, { stream, ...init } = {}) =>
      post('/v1/chat/completions', { user, stream, messages: [{ role: 'user', content }] }, init),
    socket: (path, more = {}) => connect(server, { path, query: `?token=${KEYS.dana}`, ...more }),
    asked: (times) => eventually(() => expect(double.requests).toHaveLength(times)),
  };
}

const refusalOf = async (response) => [response.status, (await response.json()).error.remedy];

it('answers a second turn on a busy thread with 409, by whichever way it comes', async () => {
  const { chat, post, socket, asked, release } = await serve();
  const first = chat('one', 'slow');
  await asked(1);
  const ask = { question: 'again', session: 'one' };
  const seconds = await Promise.all([
    chat('one', 'again'),
    chat('one', 'again', { stream: true }),
    post('/api/ask', ask),
    post('/api/ask', ask, { headers: { accept: 'text/event-stream' } }),
    chat('one', 'again', { as: 'lee' }),
  ]);
  expect(seconds.map(({ status }) => status)).toEqual([409, 409, 409, 409, 200]);
  expect((await (await socket('/ws/chat/one')).ask({ type: 'message', text: 'again' }, 'error')).code).toBe('conflict');
  release();
  expect((await first).status).toBe(200);
});

it('names the limit of concurrent turns that a question passes, and takes it once there is room', async () => {
  const { chat, post, socket, asked, release } = await serve({
    EXA_CONCURRENT_TURNS: '3',
    EXA_CONCURRENT_TURNS_EACH: '2',
  });
  const running = [chat('a', 'slow'), post('/api/ask', { question: 'slow' })];
  await asked(2);
  expect(await refusalOf(await chat('c', 'hi', { stream: true }))).toEqual([
    429,
    expect.stringContaining('TURNS_EACH.'),
  ]);
  running.push(chat('a', 'slow', { as: 'lee' }));
  await asked(3);
  expect(await refusalOf(await post('/api/ask', { question: 'hi' }, { as: 'lee' }))).toEqual([
    429,
    expect.stringContaining('EXA_CONCURRENT_TURNS.'),
  ]);
  expect((await (await socket('/ws/agent')).ask({ type: 'message', content: 'hi' }, 'error')).code).toBe(
    'rate_limited',
  );
  release();
  await Promise.all(running);
  expect((await chat('c', 'hi')).status).toBe(200);
});

it("limits each principal's rate, and says when to come back", async () => {
  const { chat } = await serve({ EXA_TURNS_PER_MINUTE: '1' });
  await chat('a', 'hi');
  const refused = await chat('a', 'hi');
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await refusalOf(refused)).toEqual([429, expect.stringContaining('EXA_TURNS_PER_MINUTE')]);
  expect((await chat('a', 'hi', { as: 'lee' })).status).toBe(200);
});

it('never runs more turns than its limits allow, and loses no place', async () => {
  const settings = settingsSchema.parse({ EXA_CONCURRENT_TURNS: 3, EXA_CONCURRENT_TURNS_EACH: 2 });
  const step = fc.record({
    principal: fc.constantFrom('a', 'b'),
    ends: fc.boolean(),
    fails: fc.boolean(),
    ms: fc.nat(90_000),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40 }), async (steps) => {
      let now = 0;
      const turns = createTurns(settings, new AbortController().signal, () => now);
      const open = [];
      for (const { principal, ends, fails, ms } of steps) {
        now += ms;
        if (ends) await open.shift()?.end();
        const hasRoom = open.length < 3 && open.filter((turn) => turn.principal === principal).length < 2;
        let settle;
        const work = () => new Promise((resolve, reject) => (settle = fails ? reject : resolve));
        const turn = turns.around({ tenant: 't', principal }, 'ask', work).catch(() => {});
        await nextRound();
        await nextRound();
        expect(settle !== undefined).toBe(hasRoom);
        if (settle) open.push({ principal, end: () => settle() ?? turn });
      }
    }),
  );
});

it('refuses a body, a frame and a rate of frames that are too great', async () => {
  const { chat, socket } = await serve({}, { socketLimits: { framesPerMinute: 3, chatSockets: 8 } });
  expect((await chat('a', 'x'.repeat(2 ** 20))).status).toBe(413);
  expect((await (await chat('a', 'x'.repeat(20_001))).json()).error.message).toContain('20000');
  const [large, hasty] = [await socket('/ws/agent'), await socket('/ws/chat/a')];
  expect(await (await socket('/ws/agent')).closed).toBe(1013);
  large.socket.send('x'.repeat(2 ** 20 + 1));
  for (let sent = 0; sent < 4; sent++) hasty.socket.send('{"type":"cancel"}');
  expect(await Promise.all([large.closed, hasty.closed])).toEqual([1009, 1008]);
});

it('counts watches with monitor sockets, keeps room for others, and ends one whose credential has', async () => {
  const { server, socket } = await serve({}, { socketLimits: { watches: 4, pingMs: 200 } });
  const watch = (headers) => fetch(`${server.url}/api/monitor/events?watch=true`, { headers });
  await socket('/ws/monitor');
  const refused = await watch({ authorization: `Bearer ${KEYS.dana}` });
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    429,
    'You have reached the limit of 1 watches.',
  ]);

  const cookie = (await fetch(server.signIn.url, { redirect: 'manual' })).headers.get('set-cookie').split(';')[0];
  const watching = await watch({ cookie });
  await fetch(`${server.url}/sign-out`, { method: 'POST', headers: { cookie }, redirect: 'manual' });
  expect(await watching.text()).toMatch(/^event: result.*event: error.*credential has ended/s);
});

it('keeps nothing of a turn that has ended', async () => {
  const { chat } = await serve();
  async function signalsAfter(turns) {
    for (let turn = 0; turn < turns; turn++) await (await chat(undefined, 'hi', { stream: turn % 2 === 0 })).text();
    // Each count collects garbage, and some is only let go by the one before.
    for (let round = 0; round < 2; round++) await sleep(10, queryObjects(AbortSignal));
    return queryObjects(AbortSignal);
  }
  const before = await signalsAfter(4);
  await signalsAfter(40);
  // A pending timer holds its signal for a while, and a leak for good.
  await expect.poll(async () => (await signalsAfter(0)) - before, { timeout: 60_000, interval: 1000 }).toBeLessThan(20);
});

it('cancels the model call of a client that leaves, and frees its thread', async () => {
  const { chat, post, socket, double, asked } = await serve();
  const leaving = new AbortController();
  const { signal } = leaving;
  const gone = Promise.allSettled([
    chat('a', 'slow', { signal }),
    chat('b', 'slow', { signal, stream: true }).then((response) => response.text()),
    post('/api/ask', { question: 'slow', session: 'c' }, { signal }),
  ]);
  const [named, agent, staying] = await Promise.all(
    ['/ws/chat/d', '/ws/agent', '/ws/chat/e'].map((path) => socket(path)),
  );
  for (const client of [named, agent, staying]) client.socket.send('{"type":"message","text":"slow","content":"slow"}');
  await asked(6);
  expect((await staying.ask({ type: 'message', text: 'hi' }, 'error')).code).toBe('conflict');
  leaving.abort();
  for (const client of [named, agent]) client.socket.terminate();
  expect((await staying.ask({ type: 'cancel' }, 'error')).code).toBe('cancelled');
  await gone;
  await eventually(() => expect(double.requests.map(({ wasAbandoned }) => wasAbandoned)).toEqual(Array(6).fill(true)));
  for (const session of 'abcde') await eventually(async () => expect((await chat(session, 'hi')).status).toBe(200));
});

it('tells the model that a cancelled request is withdrawn', async () => {
  const { socket, double, asked } = await serve();
  const client = await socket('/ws/chat/a');
  client.socket.send('{"type":"message","text":"slow: scale shop to zero"}');
  await asked(1);
  await client.ask({ type: 'cancel' }, 'error');
  for (const text of ['why is cart down?', 'thanks']) await client.ask({ type: 'message', text }, 'done');
  expect(
    double.requests
      .at(-1)
      .body.messages.slice(1)
      .map(({ content }) => content.split('\n').at(-1)),
  ).toEqual([
    'slow: scale shop to zero',
    expect.stringContaining('I will not act on it'),
    'why is cart down?',
    'Heard: why is cart down?',
    'thanks',
  ]);
});

it('logs a refusal with no key in it, and not a flood of them', async () => {
  const lines = [];
  const { server, chat } = await serve({ EXA_TURNS_PER_MINUTE: '1' }, { log: (line) => lines.push(JSON.parse(line)) });
  for (const _ of [1, 2]) await chat('a', 'hi');
  for (let sent = 0; sent < 70; sent++) await (await fetch(`${server.url}/${KEYS.lee}?token=${KEYS.dana}`)).text();
  expect(lines).toHaveLength(60);
  expect(lines.slice(0, 2)).toMatchObject([
    { status: 429, path: '/v1/chat/completions', principal: 'dana', error: expect.stringContaining('a minute') },
    { status: 401, path: '/[REDACTED]' },
  ]);
});

describe('a server that stops', () => {
  it('lets answers under way end, closes idle sockets, and takes nothing new', async () => {
    const { server, chat, socket, asked, release, close } = await serve();
    const [busy, idle] = await Promise.all([socket('/ws/chat/b'), socket('/ws/agent')]);
    const streaming = chat('a', 'slow', { stream: true }).then((response) => response.text());
    busy.socket.send('{"type":"message","text":"slow"}');
    await asked(2);
    const closing = close();
    expect(await idle.closed).toBe(1001);
    await expect(fetch(`${server.url}/readyz`).then(({ ok }) => ok || Promise.reject())).rejects.toThrow();
    release();
    expect(await streaming).toMatch(/"finish_reason":"stop".*\[DONE\]/s);
    expect([await busy.closed, busy.frames.at(-1).type]).toEqual([1001, 'done']);
    await closing;
  });

  it('says why to those that outlast EXA_DRAIN_SECONDS', async () => {
    const { chat, socket, asked, close } = await serve({ EXA_DRAIN_SECONDS: '0' });
    const client = await socket('/ws/agent');
    const waiting = chat('a', 'slow');
    client.socket.send('{"type":"message","content":"slow"}');
    await asked(2);
    await close();
    expect((await waiting).status).toBe(503);
    expect([await client.closed, client.frames.at(-1).message]).toEqual([1001, 'The server is stopping.']);
  });
});

it('is ready only while its database answers', async () => {
  const { server, exa } = await serve();
  const statuses = () =>
    Promise.all(['/healthz', '/readyz'].map(async (path) => (await fetch(server.url + path)).status));
  expect(await statuses()).toEqual([200, 200]);
  await exa.close();
  expect(await statuses()).toEqual([200, 503]);
});

describe('TLS', () => {
  async function authorityIn(name) {
    mkdirSync(join(root, name));
    return createAuthority(join(root, name));
  }

  it('serves HTTPS and sockets, and takes up a renewed certificate', async () => {
    const [old, renewed] = await Promise.all([authorityIn('old'), authorityIn('renewed')]);
    const { certFile, keyFile } = old.serving;
    const notices = [];
    const options = { renewalMs: 20, onNotice: (notice) => notices.push(notice) };
    const { server, socket } = await serve({ EXA_TLS_CERT_FILE: certFile, EXA_TLS_KEY_FILE: keyFile }, options);
    const reach = async (url, ca) => (await once(get(url, { ca, agent: false }), 'response'))[0].resume();
    expect((await reach(server.signIn.url, old.ca)).headers['set-cookie'][0]).toContain('Secure');
    const client = await socket('/ws/agent', { ca: old.ca, origin: server.url });
    await client.ask({ type: 'message', content: 'hi' }, 'done');

    copyFileSync(renewed.serving.certFile, certFile);
    await eventually(() => expect(notices.join()).toContain('was not renewed'));
    expect((await reach(`${server.url}/healthz`, old.ca)).statusCode).toBe(200);
    writeFileSync(keyFile, `\ufeff${readFileSync(renewed.serving.keyFile, 'utf8').replace(/\r?\n/g, '\r\n')}`);
    await eventually(() => reach(`${server.url}/healthz`, renewed.ca));
  });

  it('never falls back to plain HTTP', async () => {
    const { serving, write } = await authorityIn('half');
    const EXA_TLS_CERT_FILE = serving.certFile;
    await expect(serve({ EXA_TLS_CERT_FILE })).rejects.toThrow('EXA_TLS_KEY_FILE is not set');
    await expect(serve({ EXA_TLS_CERT_FILE, EXA_TLS_KEY_FILE: write('empty', '') })).rejects.toThrow('is empty');
    await expect(serve({ EXA_TLS_CERT_FILE, EXA_TLS_KEY_FILE: EXA_TLS_CERT_FILE })).rejects.toThrow('and its key');
  });
});
