import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SendMessageRequest, TaskState } from '@a2a-js/sdk';
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from '@a2a-js/sdk/client';
import { startModelDouble } from '@exaops/lab/models';
import { createExa } from '@exaops/runtime';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startServer } from '../src/index.ts';

const EXA_FROM = fileURLToPath(new URL('../../../examples/outage', import.meta.url));
const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-a2a-'));
const KEYS = { alice: 'alice-key-0123456789', eve: 'eve-key-0123456789', busy: 'busy-key-0123456789' };
const replies = [];
let double, exa, server, alice;

function connect(name) {
  const fetchImpl = (url, init) =>
    fetch(url, { ...init, headers: { ...init?.headers, authorization: `Bearer ${KEYS[name]}` } });
  const parts = {
    transports: [new JsonRpcTransportFactory({ fetchImpl })],
    cardResolver: new DefaultAgentCardResolver({ fetchImpl }),
  };
  return new ClientFactory(parts).createFromUrl(server.url);
}

beforeAll(async () => {
  double = await startModelDouble({ format: 'openai', reply: () => replies.shift() ?? { text: 'The tag is wrong.' } });
  const settings = { EXA_API_KEYS: KEYS, EXA_ADMINS: 'alice', EXA_LISTEN_PORT: 0, EXA_TURNS_PER_MINUTE: 10 };
  exa = await createExa({ env: { EXA_HOME, EXA_FROM, ...double.env }, settings });
  server = await startServer(exa);
  alice = await connect('alice');
});
afterAll(async () => {
  await Promise.all([server.close(), double.stop()]);
  await exa.close();
  rmSync(EXA_HOME, { recursive: true });
});

const send = (client, text, fields = {}) =>
  client.sendMessage(
    SendMessageRequest.fromJSON({
      message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...fields },
    }),
  );
function propose(task) {
  replies.push({ toolCalls: [{ name: 'record_procedure', input: { task, steps: `Look at the ${task}.` } }] });
  return send(alice, 'why is shop down? keep the steps');
}

it('has a card of the skills in use', async () => {
  const { skills, capabilities } = await alice.getAgentCard();
  expect(skills.map(({ id }) => id)).toEqual((await exa.run('skills_list')).skills.map(({ name }) => name));
  expect(capabilities.streaming).toBe(false);
});

it("holds a conversation under its contextId, which is not another principal's", async () => {
  const { contextId, parts } = await send(alice, 'why is shop down on this rainy day?');
  expect(parts[0].content.value).toMatch(/^The tag is wrong/);
  await send(alice, 'and since when?', { contextId });
  expect(double.requests.at(-1).raw).toContain('rainy day');
  await send(await connect('eve'), 'and since when?', { contextId });
  expect(double.requests.at(-1).raw).not.toContain('rainy day');
});

it('holds a proposal as input-required through any words, until a person approves it', async () => {
  const { id, status, metadata } = await propose('gauge');
  const [action] = metadata.actions;
  expect(status.state).toBe(TaskState.TASK_STATE_INPUT_REQUIRED);
  for (const words of ['yes', `approve ${action.id}`])
    expect(await send(alice, words, { taskId: id })).toMatchObject({ id, status: { state: status.state } });
  const eve = await connect('eve');
  await expect(eve.getTask({ id })).rejects.toThrow('no such task');
  await expect(eve.cancelTask({ id })).rejects.toThrow('no such task');
  await exa.run('actions_approve', { id: action.id });
  expect((await alice.getTask({ id })).status.state).toBe(TaskState.TASK_STATE_COMPLETED);
  await expect(alice.cancelTask({ id })).rejects.toThrow('Nothing of that task is pending');
});

it('denies the proposal of a task that is cancelled', async () => {
  const { id, metadata } = await propose('dial');
  expect((await alice.cancelTask({ id })).status.state).toBe(TaskState.TASK_STATE_CANCELED);
  expect((await exa.run('actions_show', { id: metadata.actions[0].id })).action.status).toBe('denied');
});

it("refuses what it does not offer, and keeps to the server's limit on questions", async () => {
  const busy = await connect('busy');
  await expect(send(busy, '', { parts: [{ data: { a: 1 } }] })).rejects.toThrow('text parts alone');
  await expect(busy.listTasks({})).rejects.toThrow('SendMessage, GetTask and CancelTask');
  for (let at = 0; at < 10; at++) await expect(send(busy, ' ')).rejects.toThrow('question is not valid');
  await expect(send(busy, 'hello')).rejects.toThrow('limit of 10 questions');
});
