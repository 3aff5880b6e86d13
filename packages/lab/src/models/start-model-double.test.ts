import { expect, onTestFinished, test, vi } from 'vitest';
import { startModelDouble } from './index.ts';

const user = { role: 'user', content: 'Hello' };
const claudeTool = { name: 'look', input_schema: { type: 'object' } };
const toolUse = { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'look', input: {} }] };
const toolCall = { id: 'a', type: 'function', function: { name: 'look', arguments: '{}' } };
const forged = { role: 'assistant', content: [{ type: 'thinking', thinking: 'Hm.', signature: 'forged' }] };

const VALID = {
  anthropic: ['/v1/messages', { model: 'claude-opus-4-8', max_tokens: 1, tools: [claudeTool] }],
  openai: ['/v1/chat/completions', { model: 'gpt-5.5' }],
  ollama: ['/api/chat', { model: 'llama3.1:8b' }],
};

test.each([
  ['anthropic', { messages: [user, toolUse, user] }, 'without `tool_result`'],
  ['anthropic', { messages: [{ role: 'user', content: [{ type: 'text', text: '' }] }] }, 'non-whitespace'],
  ['anthropic', { tools: [{ ...claudeTool, name: 'k8s.look' }] }, 'should match pattern'],
  ['anthropic', { messages: [user, forged, user] }, 'Invalid `signature`'],
  ['openai', { messages: [user, { role: 'assistant', tool_calls: [toolCall] }, user] }, 'did not have response'],
  ['openai', { messages: [user, { role: 'tool', tool_call_id: 'a', content: '' }] }, 'must respond to'],
  ['openai', { tools: [] }, 'empty array'],
  ['openai', { temperature: 0 }, 'temperature'],
  ['ollama', { keep_alive: '-1' }, 'missing unit'],
  ['ollama', { messages: [user, { role: 'assistant', tool_calls: [toolCall] }] }, 'into an object'],
])('%s rejects %j, and keeps its reply for a valid request', async (format, change, words) => {
  const { url, env, requests, stop } = await startModelDouble({ format, reply: [{ text: 'Hi' }] });
  onTestFinished(stop);
  const [path, fields] = VALID[format];
  const key = env.ANTHROPIC_API_KEY ?? env.OPENAI_API_KEY;
  const send = (overrides) =>
    fetch(url + path, {
      method: 'POST',
      headers: { 'anthropic-version': '2023-06-01', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ stream: true, messages: [user], ...fields, ...overrides }),
    });

  const rejected = await send(change);
  expect([rejected.status, await rejected.text()]).toEqual([400, expect.stringContaining(words)]);
  expect(await (await send({})).text()).toContain('"Hi"');
  expect(requests).toHaveLength(2);
});

test('paces a reply, and notes a client that leaves before its end, but not a cut of its own', async () => {
  const reply = [{ text: 'One piece, and then more.', pauseMs: 2000 }, { text: 'Cut', cut: 'socket' }, { text: 'Hi' }];
  const { url, requests, stop } = await startModelDouble({ format: 'ollama', reply });
  onTestFinished(stop);
  const body = JSON.stringify({ model: 'llama3.1:8b', messages: [user] });
  const send = () => fetch(`${url}/api/chat`, { method: 'POST', body });

  const reader = (await send()).body.getReader();
  expect(JSON.parse(Buffer.from((await reader.read()).value)).message.content).toBe('One pie');
  await reader.cancel();
  await expect(send().then((cut) => cut.text())).rejects.toThrow();
  await (await send()).text();
  await vi.waitFor(() => expect(requests.map((each) => each.wasAbandoned)).toEqual([true, undefined, undefined]));
});
