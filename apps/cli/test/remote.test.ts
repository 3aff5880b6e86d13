import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { EXAMPLE, installation } from './exa.ts';

const KEY = 'alice-key-0123456789';
// It reaches this computer's own ports, but is no loopback address to Exa.
const ELSEWHERE = '0.0.0.0';
let double, exa, dump, server, remote;

beforeAll(async () => {
  double = await startModelDouble({ format: 'ollama', reply: () => ({ text: 'The tag does not exist.' }) });
  exa = installation({ ...double.env, EXA_EMBEDDER: 'none' });
  dump = join(exa.state, 'dump');
  cpSync(EXAMPLE, dump, { recursive: true });
  const pods = join(dump, 'demo', 'pods.yaml');
  const hostile = '"\\e]0;owned\\a\\e[2J\\u202e not found"';
  writeFileSync(pods, readFileSync(pods, 'utf8').replace('configmap "search-config" not found', hostile));
  server = await exa.serve(`--from ${dump}`, { EXA_API_KEYS: `{"alice":"${KEY}"}`, EXA_PUBLIC_HOST: ELSEWHERE });
  remote = { EXA_URL: server.url };
});
afterAll(async () => {
  server?.stop();
  await double?.stop();
});

/** Some other program, which notes what it is sent. */
async function stranger(answer = (response) => response.end()) {
  const keys = [];
  const http = createServer((request, response) => {
    keys.push(request.headers.authorization);
    answer(response);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void http.close().closeAllConnections();
  onTestFinished(stop);
  const { port } = http.address();
  return { http, keys, port, stop, url: `http://127.0.0.1:${port}` };
}

function configured(config) {
  const client = installation(double.env);
  mkdirSync(client.state);
  writeFileSync(join(client.state, 'config.yaml'), config);
  return client;
}

describe('a server prints what a process does', () => {
  it.each([
    ['scan', 0],
    ['scan --json', 0],
    ['scan -o junit --fail-on critical', 4],
    ['scan --fail-on grave', 2],
    ['scan --watch', 1],
    ['why shop -n demo', 0],
    ['why shpo -n demo --json', 1],
    ['k8s scale deployment/shop', 2],
    ['actions approve', 1],
    ['skills show ../info', 2],
    ['agent memory delete all', 2],
  ])('exa %s', async (line, status) => {
    const [here, there] = await Promise.all([exa.run(line, { EXA_FROM: dump }), exa.run(line, remote)]);
    expect([there.status, there.stdout, there.stderr]).toEqual([status, here.stdout, here.stderr]);
    expect(here.status).toBe(status);
  });

  it.skipIf(process.platform !== 'linux')("in a terminal, without the cluster's escape sequences", async () => {
    const [here, there] = await Promise.all(
      [{ EXA_FROM: dump }, remote].map((env) => exa.inTerminal('scan', env).done),
    );
    // Progress is drawn only if the work is slow.
    const result = ({ stdout }) => stdout.split('\r\x1b[K').at(-1);
    expect(result(there)).toBe(result(here));
    for (const part of ['\x1b[31m', 'owned']) expect(there.stdout).toContain(part);
    for (const part of ['\x1b]', '\x1b[2J', '\u202e']) expect(there.stdout).not.toContain(part);
  });
});

it('loads no schema, operation or general HTTP client', async () => {
  const { stderr } = await exa.run('scan', { ...remote, NODE_DEBUG: 'esm,module' });
  const loaded = ['/zod/', '/tools-k8s/', '/undici/', '/eventsource-parser/'].filter((name) => stderr.includes(name));
  expect(loaded).toEqual(['/eventsource-parser/']);
});

it('streams an answer, and routes line by line', async () => {
  const client = configured(`contexts: {prod: {EXA_URL: "${server.url}", EXA_API_KEY: ${KEY}}}`);
  const { stdout } = await client.run('ask why is shop down -n demo --context prod');
  expect(stdout.match(/The tag does not exist\./g)).toHaveLength(1);
  expect(stdout).toContain('exa why deployment/shop -n demo --context prod\n');

  const { child, seen, done } = exa.start('route - --json', remote);
  child.stdin.write('why is my pod crashing\n');
  await vi.waitFor(() => expect(seen.stdout).toContain('"sre"'), { timeout: 30_000 });
  child.stdin.end('audit the rbac roles\n');
  expect((await done).stdout.trim().split('\n')).toHaveLength(2);
});

it("exports, erases and imports the memory of the key's holder, with files on this side", async () => {
  const client = installation({ ...remote, EXA_API_KEY: KEY });
  const file = join(exa.state, 'export.json');
  const facts = async () => (await client.run('agent memory list fact --json')).json().memories.map(({ text }) => text);
  await fetch(`${server.url}/api/memory/facts`, {
    method: 'POST',
    headers: { authorization: `Bearer ${KEY}` },
    body: '{"text":"Billing runs at night."}',
  });
  expect((await client.run(`agent memory export --out ${file}`)).stdout).toMatch(/^Wrote \d record/);
  expect([(await client.run('agent memory delete fact --yes')).status, await facts()]).toEqual([0, []]);
  await client.run(`agent memory import -f ${file}`);
  expect(await facts()).toEqual(['Billing runs at night.']);

  writeFileSync(file, 'x'.repeat(20 * 2 ** 20));
  expect((await client.run(`agent memory import -f ${file}`)).stderr).toMatch(/EXA_URL.*over 1 MiB/);
});

it('takes a flag, then the environment, then the context, then the file', async () => {
  const client = configured(
    `context: prod\nEXA_COMMAND: file\ncontexts:
      prod: {EXA_URL: "${server.url}/", EXA_API_KEY: ${KEY}}
      my own: {EXA_FROM: ${EXAMPLE}, EXA_COMMAND: own}`,
  );
  const runs = await Promise.all([
    client.run('scan'),
    client.run('scan', { EXA_CONTEXT: 'my own', EXA_COMMAND: 'env' }),
    client.run('--context prod scan', { EXA_CONTEXT: 'my own' }),
    client.run('scan --context "my own"'),
    client.run(`scan --from ${EXAMPLE}`),
  ]);
  expect(
    runs.map(({ stdout }) => [stdout.includes('owned'), ...(/(\w+) fix \S+ -n demo(.*)/.exec(stdout) ?? []).slice(1)]),
  ).toEqual([
    [true, 'file', ''],
    [false, 'env', ''],
    [true, 'file', ' --context prod'],
    [false, 'own', " --context 'my own'"],
    [false, 'file', ''],
  ]);
});

it.each([
  ['scan --context prd', 'contexts: {prod: {}, test: }', /no context "prd".*\nUse prod or test/],
  ['scan', 'context: prod', /no context "prod".*\nIt names none/],
  ["scan --context ''", '', /--context is empty/],
  ['scan', 'contexts: {prod: {EXA_ULR: x}}', /context prod of .* cannot set "EXA_ULR".\nDid you mean EXA_URL/],
  ['scan', 'contexts: [prod]', /"contexts" in .* does not hold/],
  ['scan', 'EXA_URL: localhost:18004', /EXA_URL in .*config.yaml is not valid/],
  ['scan', 'EXA_URL: URL', /there is no key for it.*\n.*EXA_API_KEY.*server\.key/],
  ['audit rotate-key', 'EXA_URL: URL', /does not offer "audit rotate-key"/],
])('refuses exa %s with %j', async (line, config, message) => {
  const { status, stderr } = await configured(config.replace(/URL$/, server.url)).run(line);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

it('names the address and the setting when no Exa answers, and never runs here', async () => {
  const html = { 'content-type': 'text/html' };
  const [gateway, portal, gone] = await Promise.all([
    stranger((response) => response.writeHead(502, html).end('<h1>Bad Gateway</h1>')),
    stranger((response) => response.writeHead(200, html).end('<h1>Sign in</h1>')),
    stranger(),
  ]);
  gone.stop();
  for (const [EXA_URL, problem, EXA_API_KEY = KEY] of [
    [gone.url, 'the connection was refused'],
    [gateway.url, 'answered 502 with text/html'],
    [portal.url, 'answered 200 with text/html'],
    [`${server.url}/api`, 'has no route for "k8s restart"'],
    [server.url, 'does not know the key in EXA_API_KEY', `${KEY}x`],
  ]) {
    const { status, json } = await exa.run('k8s restart shop --yes --json', { EXA_URL, EXA_API_KEY, EXA_FROM: dump });
    expect([status, json().error.message]).toEqual([1, expect.stringContaining(`${EXA_URL} (EXA_URL)`)]);
    expect(json().error.message).toContain(problem);
  }
  expect([gateway.keys.length, portal.keys.length]).toEqual([1, 1]);
});

it('says how to mend an address with a path, or with http for a TLS port', async () => {
  const tls = createTlsServer().listen(0, '127.0.0.1');
  onTestFinished(() => void tls.close());
  await once(tls, 'listening');
  const place = `127.0.0.1:${tls.address().port}`;
  const errorAt = async (EXA_URL) => (await exa.run('scan', { EXA_URL, EXA_API_KEY: KEY })).stderr;
  expect(await errorAt(`http://${place}`)).toContain(`use https://${place}.`);
  expect(await errorAt(`${server.url}/v1`)).toContain('Leave /v1 out of EXA_URL');
});

it('sends a key only to the server that it is meant for, and unencrypted only if allowed', async () => {
  const other = await stranger();
  const far = { EXA_URL: `http://${ELSEWHERE}:${other.port}` };
  const client = configured(`EXA_URL: ${server.url}\nEXA_API_KEY: ${KEY}`);
  const refusals = await Promise.all([
    exa.run('scan', { ...far, EXA_API_KEY: KEY }),
    exa.run('scan', { ...far, EXA_ALLOW_HTTP: 'true' }),
    client.run('scan', { EXA_URL: other.url }),
  ]);
  expect(refusals.map(({ stderr }) => /unencrypted|no key/.exec(stderr)?.[0])).toEqual([
    'unencrypted',
    'no key',
    'no key',
  ]);
  expect(other.keys).toEqual([]);
  await exa.run('scan', { ...far, EXA_ALLOW_HTTP: 'true', EXA_API_KEY: KEY });
  expect(other.keys).toEqual([`Bearer ${KEY}`]);
});

it('goes through the proxy that the environment names, but not on loopback', async () => {
  const proxy = await stranger();
  const { port } = new URL(server.url);
  const tunnels = [];
  proxy.http.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(connect(port, '127.0.0.1'))
      .pipe(socket);
  });
  const env = { HTTP_PROXY: proxy.url, EXA_API_KEY: KEY, EXA_ALLOW_HTTP: 'true' };
  for (const EXA_URL of [server.url, `http://${ELSEWHERE}:${port}`])
    expect((await exa.run('scan --fail-on critical', { ...env, EXA_URL })).status).toBe(4);
  expect(tunnels).toEqual([`${ELSEWHERE}:${port}`]);
});
