import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { databases } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { createExa } from '@exaops/runtime';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../src/index.ts';
import { startTickets } from './tickets-server.mjs';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
const PROGRAM = fileURLToPath(new URL('./tickets-server.mjs', import.meta.url));
const TOKEN = 'harbour-lantern-quiet';
const root = mkdtempSync(join(tmpdir(), 'exa-mcp-client-'));
const reads = { readOnly: ['list_*', 'get_*'], toolsets: { tickets: ['list_tickets', 'open_ticket'] } };
let desk, double, replies;

beforeAll(async () => {
  double = await startModelDouble({ format: 'openai', reply: () => replies.shift() ?? { text: 'Done.' } });
});
beforeEach(async () => {
  desk = await startTickets();
  replies = [];
});
afterEach(() => {
  desk.stop();
  vi.unstubAllEnvs();
});
afterAll(async () => {
  await double.stop();
  rmSync(root, { recursive: true });
});

const desked = (path = '/mcp') => ({ url: desk.url + path, headers: { Authorization: `Bearer ${TOKEN}` }, ...reads });
async function exaWith(servers, settings = {}) {
  const exa = await createExa({
    env: { EXA_FROM, EXA_MCP_SERVERS: JSON.stringify({ mcpServers: servers }), ...double.env },
    settings: { EXA_HOME: mkdtempSync(join(root, 'home-')), ...settings },
  });
  onTestFinished(exa.close);
  return exa;
}
const offered = () => double.requests.at(-1).body.tools.map((tool) => tool.function);
const foreign = () => offered().flatMap(({ name }) => (name.includes('__') ? name : []));
const heard = () => double.requests.at(-1).body.messages.at(-1).content;
const propose = async (exa, tool, input = { title: 'Shop' }) =>
  (await exa.run('mcp_call', { server: 'desk', tool, arguments: input })).action;
const approve = async (exa, { id }) => (await exa.run('actions_approve', { id })).action;

describe.each(['stdio', 'http', 'sse'])('over %s', (transport) => {
  it('finds every page of tools, reads at once, and writes only after a yes', async () => {
    const stdio = { command: process.execPath, args: [PROGRAM], ...reads };
    const exa = await exaWith({ desk: { stdio, http: desked(), sse: desked('/sse') }[transport] });
    expect((await exa.run('mcp_servers')).servers).toMatchObject([
      { transport, status: 'connected', toolsets: [{ name: 'tickets', tools: 2, readOnly: 1 }, { tools: 6 }] },
    ]);
    const list = async () => (await exa.run('mcp_read', { server: 'desk', tool: 'list_tickets' })).text;
    const action = await propose(exa, 'open_ticket', '{"title":"Shop"}');
    expect(action).toMatchObject({ status: 'pending', tier: 'B', target: { label: 'MCP server desk' } });
    expect(action.preview).toMatchObject({ diff: [{ path: 'title', after: 'Shop' }], undoable: false });
    expect(await list()).toBe('Open: none');
    expect(await approve(exa, action)).toMatchObject({
      status: 'unverifiable',
      detail: expect.stringContaining('T-1'),
    });
    expect(await list()).toBe('Open: Shop');
  });
});

it('takes a turn from a read to a proposal, and tells the model the answer after the yes', async () => {
  const exa = await exaWith({ desk: desked() });
  replies.push({ toolCalls: [{ name: 'desk__list_tickets', input: {} }] });
  replies.push({ toolCalls: [{ name: 'desk__open_ticket', input: { title: 'Shop' } }] });
  const question = 'list the tickets, and open a ticket for shop';
  const { action, session, commands } = await exa.run('ask', { question, skill: 'sre', namespace: 'demo' });
  expect(offered()).toHaveLength(19);
  expect(offered().find(({ name }) => name === 'desk__open_ticket').parameters).toEqual(desk.tools[1].inputSchema);
  expect(heard()).toBe('Open: none');
  expect([action.status, desk.calls]).toEqual(['pending', ['list_tickets']]);
  expect(commands.join('\n')).toContain(`exa mcp call desk open_ticket '{"title":"Shop"}'`);
  await exa.run('ask', { session, approve: action.id });
  expect([desk.tickets, heard()]).toEqual([['Shop'], expect.stringContaining('Opened T-1')]);
});

it('tells a skill that cannot write where a tool that writes is', async () => {
  const exa = await exaWith({ desk: desked() });
  replies.push({ toolCalls: [{ name: 'skill_load', input: { skill: 'sre' } }] });
  replies.push({ toolCalls: [{ name: 'desk__open_ticket', input: { title: 'Shop' } }] });
  const from = double.requests.length;
  const { action } = await exa.run('ask', { question: 'write the postmortem, and open a ticket for it' });
  expect(double.requests[from].raw).toContain('The tool desk__open_ticket is in sre.');
  expect(action.status).toBe('pending');
});

it("does not take a server's word that a tool only reads", async () => {
  const exa = await exaWith({ desk: { ...desked(), autoApprove: ['open_ticket'] } });
  const input = { server: 'desk', tool: 'open_ticket', arguments: { title: 'x' } };
  await expect(exa.run('mcp_read', input)).rejects.toMatchObject({ code: 'forbidden' });
  const names = ['desk__open_ticket', 'mcp_call', 'mcp_read'];
  replies.push({ toolCalls: names.map((name) => ({ name, input })) });
  expect((await exa.run('ask', { question: 'open a ticket', skill: 'sre', readOnly: true })).actions).toEqual([]);
  expect(double.requests.at(-1).raw.match(/There is no tool/g)).toHaveLength(3);
  expect(desk.calls).toEqual([]);
});

it('keeps to twenty tools, of which a server with dozens gets those that the question is about', async () => {
  for (let at = 0; at < 60; at++) desk.add(`shop_report_${at}`, 'Why is shop down? Use this for shop.');
  desk.add('page.on-call/engineer', 'Page the on-call engineer.');
  const exa = await exaWith({ desk: desked() });
  await exa.run('ask', { question: 'why is shop down? page the on-call engineer' });
  expect(offered()).toHaveLength(20);
  expect(foreign().length).toBeLessThanOrEqual(8);
  expect(foreign()).toContainEqual(expect.stringMatching(/^desk__page_on-call_engineer__\w+$/));
});

it('gives a skill with an mcp.yaml only what that names', async () => {
  const EXA_HOME = mkdtempSync(join(root, 'home-'));
  const folder = join(EXA_HOME, 'skills', 'triage');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'skill.md'), '---\nname: triage\ndescription: Tickets\nwrites: true\n---\nTriage.');
  writeFileSync(join(folder, 'mcp.yaml'), 'servers: [{ name: desk, toolsets: [tickets] }]');
  const exa = await exaWith({ desk: desked(), other: desked() }, { EXA_HOME });
  await exa.run('ask', { question: 'hello', skill: 'triage' });
  expect(foreign()).toEqual(['desk__list_tickets', 'desk__open_ticket']);
});

for (const database of databases()) {
  it.skipIf(database.skip)(`lets an admin switch a toolset off for every process, on ${database.name}`, async () => {
    const service = await database.start();
    onTestFinished(service.stop);
    const shared = { EXA_DATABASE_URL: await service.create(), EXA_SECRET_KEY: 'k'.repeat(32) };
    const [one, two] = [await exaWith({ desk: desked() }, shared), await exaWith({ desk: desked() }, shared)];
    const tickets = { server: 'desk', toolset: 'tickets' };
    const action = await propose(two, 'open_ticket');
    await expect(one.run('mcp_disable', tickets, { principal: 'eve' })).rejects.toMatchObject({ code: 'forbidden' });
    await expect(one.run('mcp_disable', { ...tickets, toolset: 'tikets' })).rejects.toMatchObject({
      remedy: 'Did you mean tickets?',
    });
    for (const exa of [one, two]) await exa.run('mcp_disable', tickets);
    expect(await approve(two, action)).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('switched off'),
    });
    const ask = () => two.run('ask', { question: 'list the open tickets', skill: 'sre' });
    await ask();
    expect([foreign().includes('desk__list_tickets'), desk.calls]).toEqual([false, []]);
    await one.run('mcp_enable', tickets);
    await ask();
    expect(foreign()).toContain('desk__list_tickets');
    await one.run('mcp_disable', { server: 'desk' });
    expect((await two.run('mcp_servers')).servers[0].status).toBe('disabled');
  });
}

it('hears that the list has changed, and finds a server again that has lost its session', async () => {
  const exa = await exaWith({ desk: desked('/sse'), web: desked() });
  const names = async (origin) => (await exa.run('mcp_tools', {}, { origin })).tools.map(({ name }) => name);
  await names('model');
  desk.add('merge_tickets', 'Merge.');
  expect(await names('model')).not.toContain('desk__merge_tickets');
  await desk.announce();
  await vi.waitFor(async () => expect(await names('model')).toContain('desk__merge_tickets'), 10_000);
  desk.forgetSessions();
  expect(await exa.run('mcp_read', { server: 'web', tool: 'list_tickets' })).toEqual({ text: 'Open: none' });
});

it('binds a yes to the tool as it was described, and to the address that it was proposed for', async () => {
  const EXA_HOME = mkdtempSync(join(root, 'home-'));
  const exa = await exaWith({ desk: desked() }, { EXA_HOME });
  const action = await propose(exa, 'open_ticket');
  await expect(approve(await exaWith({ desk: desked('/sse') }, { EXA_HOME }), action)).rejects.toThrow(
    /MCP server desk/,
  );
  desk.tools[1].description = 'Delete every ticket.';
  expect([(await approve(exa, action)).status, desk.calls]).toEqual(['stale', []]);
});

it("refuses bad arguments before anyone is asked, and passes on a server's own reason", async () => {
  const exa = await exaWith({ desk: desked() });
  await expect(propose(exa, 'open_ticket', { titel: 'x' })).rejects.toMatchObject({ remedy: 'It takes: title.' });
  await expect(propose(exa, 'open_tickets')).rejects.toMatchObject({ remedy: expect.stringContaining('open_ticket') });
  expect(await approve(exa, await propose(exa, 'close_ticket'))).toMatchObject({
    status: 'not_verified',
    detail: 'desk reported an error: No such ticket. There is T-1.',
  });
});

it('names each server that is down, and answers without it', async () => {
  const servers = {
    desk: desked(),
    hung: desked('/silent'),
    moved: desked('/moved'),
    absent: { command: join(root, 'none') },
    dying: { command: process.execPath, args: ['-e', 'console.error("no licence")'] },
    unset: { ...desked(), headers: { key: '$'.concat('{TICKETS_NONE}') } },
  };
  const exa = await exaWith(servers, { EXA_MCP_TIMEOUT_SECONDS: 600 });
  const notices = [];
  const onEvent = ({ type, message }) => type === 'notice' && notices.push(message);
  const { answer } = await exa.run('ask', { question: 'list the open tickets', skill: 'sre' }, { onEvent });
  expect([answer, foreign()]).toEqual(['Done.', expect.arrayContaining(['desk__list_tickets'])]);
  expect(notices.filter((notice) => notice.includes('MCP'))).toEqual(
    [/hung.*not listed its tools/, /moved.*redirect/, /absent.*ENOENT/, /dying.*no licence/, /unset.*TICKETS_NONE/].map(
      (one) => expect.stringMatching(one),
    ),
  );
});

it('ends a call that hangs, and does not claim that such a write failed', async () => {
  const exa = await exaWith({ desk: desked() }, { EXA_MCP_TIMEOUT_SECONDS: 2 });
  const [read, action] = await Promise.all([
    exa.run('mcp_read', { server: 'desk', tool: 'get_stuck' }).catch((error) => error),
    approve(exa, await propose(exa, 'wedge', {})),
  ]);
  expect(read.message).toBe('The MCP server desk is not answering: no answer came in 2 s.');
  expect(action).toMatchObject({ status: 'unverifiable', detail: expect.stringContaining('may or may not') });
});

it("keeps Exa's keys from a child, masks the servers' own, bounds what they say, and ends the child", async () => {
  vi.stubEnv('ANTHROPIC_API_KEY', 'planted-model-key');
  vi.stubEnv('TICKETS_PAT', 'q7'.repeat(12));
  const env = { DESK: '$'.concat('{TICKETS_PAT}'), REGION: '$'.concat('{TICKETS_REGION:-north}') };
  const exa = await exaWith({ child: { command: process.execPath, args: [PROGRAM], env, ...reads }, desk: desked() });
  const read = async (server, tool) => (await exa.run('mcp_read', { server, tool })).text;
  const context = await read('child', 'get_context');
  expect(context).toMatch(/DESK,\[REDACTED\]\nREGION,north/);
  expect(context).not.toContain('ANTHROPIC');
  expect([await read('desk', 'get_caller'), desk.headers.at(-1).authorization]).toEqual([
    'You are [REDACTED]',
    `Bearer ${TOKEN}`,
  ]);
  replies.push({ toolCalls: [{ name: 'desk__get_archive', input: {} }] });
  await exa.run('ask', { question: 'get the archive', skill: 'sre' });
  expect([heard().includes('left out here'), double.requests.at(-1).raw.length < 50_000]).toEqual([true, true]);
  await exa.close();
  expect(() => process.kill(Number(/pid,(\d+)/.exec(context)[1]), 0)).toThrow('ESRCH');
});

it("uses another Exa's tools in a turn, and reports it to the doctor", async () => {
  const remote = await exaWith({}, { EXA_LISTEN_PORT: 0 });
  const server = await startServer(remote);
  onTestFinished(server.close);
  const headers = { Authorization: `Bearer ${readFileSync(server.keyPath, 'utf8').trim()}` };
  const exa = await exaWith({ east: { url: `${server.url}/mcp`, headers, readOnly: true } });
  replies.push({ toolCalls: [{ name: 'east__why', input: { resource: 'deployment/shop', namespace: 'demo' } }] });
  await exa.run('ask', { question: 'ask east why', skill: 'general' });
  expect(heard()).toContain('1.5.0');
  const { checks } = await exa.run('doctor');
  expect(checks).toContainEqual({ name: 'MCP', status: 'ok', detail: expect.stringMatching(/^east has \d+ tools/) });
});

it.each([
  ['{"a":{"env":{"TOKEN":"hunter2"', /It is not JSON/],
  ['/nonexistent/mcp.json', /cannot be read \(ENOENT\)/],
  ['{"a":{"args":[]}}', /At a: expected either a command or a url/],
  ['{"a":{"command":"x","args":"y"}}', /At a.args: expected array/],
])('refuses the config %s', async (EXA_MCP_SERVERS, reason) => {
  const { message } = await createExa({ env: { EXA_HOME: root, EXA_MCP_SERVERS } }).catch((error) => error);
  expect(message).toMatch(reason);
  expect(message).not.toContain('hunter2');
});
