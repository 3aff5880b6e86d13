import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isServed } from '@exaops/agent';
import { createExa } from '@exaops/runtime';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { openStore } from '../../../packages/store/src/index.ts';
import { startServer } from '../src/index.ts';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-mcp-'));
const KEYS = { alice: 'alice-key-0123456789', bob: 'bob-key-0123456789', eve: 'eve-key-0123456789' };
const YES = { action: 'accept', content: { approve: true } };
const all = [];
let one, two, plain, strict;

async function start(settings) {
  const env = {
    EXA_HOME,
    EXA_FROM,
    EXA_API_KEYS: JSON.stringify(KEYS),
    EXA_ADMINS: 'alice,bob',
    OLLAMA_HOST: '127.0.0.1:2',
  };
  const exa = await createExa({ env, settings: { EXA_LISTEN_PORT: 0, EXA_EMBEDDER: 'none', ...settings } });
  all.push({ exa, ...(await startServer(exa)) });
  return all.at(-1);
}
beforeAll(async () => {
  const open = { EXA_MCP_ALLOW_WRITES: true, EXA_MCP_TOOLSETS: 'all' };
  [one, two, plain] = [await start(open), await start(open), await start({})];
  strict = await start({ ...open, EXA_TWO_PERSON: true });
});
afterAll(async () => {
  await Promise.all(all.map(({ close, exa }) => close().then(exa.close)));
  rmSync(EXA_HOME, { recursive: true });
});

async function connect(server, { as = 'alice', answer, route = (url) => url } = {}) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: answer ? { elicitation: {} } : {} });
  if (answer) client.setRequestHandler(ElicitRequestSchema, ({ params }, extra) => answer(params, extra));
  const requestInit = { headers: { authorization: `Bearer ${KEYS[as]}` } };
  const options = { requestInit, fetch: (url, init) => fetch(route(String(url), init), init) };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`), options));
  onTestFinished(() => client.close());
  return client;
}
const post = (body, as = 'alice') =>
  fetch(`${one.url}/mcp`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${KEYS[as]}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
let written = 0;
/** The one write that needs no cluster. */
const write = (client, options) =>
  client.callTool(
    { name: 'record_procedure', arguments: { task: `task ${++written}`, steps: `Look at gauge ${written}.` } },
    undefined,
    options,
  );
const actionOf = ({ structuredContent }) => structuredContent.action;
const statusOf = async (id) => (await one.exa.run('actions_show', { id })).action.status;

it('reads, with text and data, and words an error with its remedy', async () => {
  const client = await connect(plain);
  const scan = await client.callTool({ name: 'scan', arguments: { namespace: 'demo' } });
  expect(scan).toMatchObject({ isError: false, content: [{ text: expect.stringContaining('1.5.0') }] });
  expect(scan.structuredContent.findings).toEqual((await plain.exa.run('scan', { namespace: 'demo' })).findings);
  expect(await client.callTool({ name: 'scan', arguments: { namespac: 'demo' } })).toMatchObject({
    isError: true,
    content: [{ text: 'scan has no field "namespac". Did you mean namespace?' }],
  });
});

it('by default lists under forty tools, all reads, and exactly those that its capabilities name', async () => {
  const client = await connect(plain, { answer: () => YES });
  const { tools } = await client.listTools();
  const { toolsets } = await plain.exa.run('mcp_capabilities');
  const served = toolsets.flatMap((toolset) => toolset.tools).filter((tool) => tool.served);
  expect(tools.map(({ name }) => name).sort()).toEqual(served.map(({ name }) => name).sort());
  const withEveryService = plain.exa.executor.operations.map((operation) => ({ ...operation, isBacked: true }));
  expect(withEveryService.filter((operation) => isServed(operation, plain.exa.settings)).length).toBeLessThan(40);
  expect(tools.filter(({ name }) => plain.exa.executor.operation(name).effect === 'write')).toEqual([]);
  expect((await client.callTool({ name: 'fix', arguments: { finding: 'x' } })).structuredContent.error.code).toBe(
    'forbidden',
  );
});

it("with everything on, neither lists nor runs what is a person's alone", async () => {
  const client = await connect(one, { answer: () => YES });
  const { tools } = await client.listTools();
  const closed = one.exa.executor.operations.filter(
    ({ audience, isBacked }) => audience !== 'anyone' || isBacked === false,
  );
  expect(closed.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['actions_approve', 'ask', 'k8s_apply_access', 'mcp_call']),
  );
  for (const { name } of closed) {
    expect(tools.map((tool) => tool.name)).not.toContain(name);
    expect((await client.callTool({ name })).structuredContent.error.message).toBe(`${name} is not offered over MCP.`);
  }
  for (const { name, annotations } of tools)
    expect(annotations.readOnlyHint).toBe(one.exa.executor.operation(name).effect !== 'write');
});

it('takes a yes that reaches another replica than the one that asked, and audits the way that it came', async () => {
  const route = (url, { body = '' }) => (String(body).includes('"approve":true') ? url.replace(one.url, two.url) : url);
  const action = actionOf(await write(await connect(one, { answer: () => YES, route })));
  expect(action).toMatchObject({ status: 'verified', origin: 'model', proposedBy: 'alice', decidedBy: 'alice' });
  const entries = await (await one.exa.executor.gate()).audit(one.exa.owner, { actionId: action.id });
  expect(entries[0]).toMatchObject({ event: 'proposed', actor: 'alice', detail: expect.stringContaining('mcp') });
});

it.each([
  ['declines', () => ({ action: 'decline' })],
  ['dismisses the question', () => ({ action: 'cancel' })],
  ['sends the form as it stood', () => ({ action: 'accept', content: { approve: false } })],
  ['fails to ask', () => Promise.reject(new Error('No screen'))],
])('changes nothing when the client %s', async (_what, answer) => {
  const result = await write(await connect(one, { answer }));
  expect([result.isError, actionOf(result).status]).toEqual([true, 'denied']);
});

it('leaves a write pending, with its command, when the client cannot ask', async () => {
  const result = await write(await connect(one));
  expect(actionOf(result)).toMatchObject({ status: 'pending' });
  expect(result.content[0].text).toContain(`exa actions approve ${actionOf(result).id}`);
});

it('does not call a write failed when only its record failed', async () => {
  const { db, close } = await openStore({ location: join(EXA_HOME, 'exa.db'), migrations: [] });
  const run = (sql) => db.executeQuery({ sql, parameters: [], query: { kind: 'RawNode' } });
  await run(
    "create trigger full before insert on exa_audit when new.event = 'acted' begin select raise(fail, 'disk full'); end",
  );
  onTestFinished(() => run('drop trigger full').then(close));
  const result = await write(await connect(one, { answer: () => YES }));
  expect([result.isError, actionOf(result).auditWarning]).toEqual([false, expect.stringContaining('disk full')]);
});

it('asks nobody under the two-person rule', async () => {
  const answer = vi.fn(() => YES);
  expect([actionOf(await write(await connect(strict, { answer }))).status, answer.mock.calls]).toEqual(['pending', []]);
});

it("passes over another principal's answer, and withdraws the question once a person answers elsewhere", async () => {
  const asked = {};
  const answer = (_params, extra) => new Promise(() => Object.assign(asked, extra));
  const progress = [];
  const result = write(await connect(one, { answer }), { onprogress: ({ message }) => progress.push(message) });
  const [, id] = await vi.waitFor(() => asked.requestId.split(/[:.]/), 10_000);
  await post({ jsonrpc: '2.0', id: asked.requestId, result: YES }, 'eve');
  expect(await statusOf(id)).toBe('pending');
  await two.exa.run('actions_approve', { id });
  expect([actionOf(await result).status, asked.signal.aborted, progress[0]]).toEqual([
    'verified',
    true,
    'Waiting for a yes.',
  ]);
});

it('ends the stream of a call that is cancelled, and leaves its proposal pending', async () => {
  const cancelling = new AbortController();
  const streams = [];
  let id;
  const client = await connect(one, {
    answer(_params, { requestId }) {
      [, id] = requestId.split(/[:.]/);
      cancelling.abort();
      return new Promise(() => {});
    },
  });
  const real = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementationOnce(async (...args) => {
    const response = await real(...args);
    streams.push(response.clone().text());
    return response;
  });
  onTestFinished(() => spy.mockRestore());
  await expect(write(client, { signal: cancelling.signal })).rejects.toThrow(/abort/i);
  expect([await streams[0], await statusOf(id)]).toEqual([expect.not.stringContaining('"result"'), 'pending']);
});

it('refuses a body that is too large or is not JSON, and a stream that it does not have', async () => {
  expect((await post(' '.repeat(2 ** 20 + 1))).status).toBe(413);
  expect((await (await post('{')).json()).error.code).toBe(-32700);
  expect((await fetch(`${one.url}/mcp`, { headers: { authorization: `Bearer ${KEYS.bob}` } })).status).toBe(405);
});
