import { expect, test } from 'vitest';
import { ollamaUrl } from './ollama-url.ts';
import { ask, connect, failureOf, modelFor, select, serve, startDouble } from './test-support.ts';

const LONG_PROMPT = { messages: [{ role: 'user', text: 'pod shop is down '.repeat(1000) }] };

async function serving({ version = '0.12.6', lines = [] }) {
  const routes = {
    '/api/version': JSON.stringify({ version }),
    '/api/tags': JSON.stringify({ models: [{ name: 'llama3.1:8b' }] }),
    '/api/chat': lines.join('\n'),
  };
  return { OLLAMA_HOST: await serve((request, response) => response.end(routes[request.url])) };
}

test.each([
  ['gpu', 'http://gpu:11434'],
  ['gpu:80', 'http://gpu'],
  [':1234', 'http://127.0.0.1:1234'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  ['::', 'http://[::1]:11434'],
  ['::1', 'http://[::1]:11434'],
  ['[::1]', 'http://[::1]:11434'],
  ['[fd00::2]:1234', 'http://[fd00::2]:1234'],
  ['http://gpu', 'http://gpu'],
  ['https://gpu/ollama/', 'https://gpu/ollama'],
  ['gpu/ollama', 'http://gpu:11434/ollama'],
  [' "gpu:1234" ', 'http://gpu:1234'],
  ['ollama.com', 'https://ollama.com'],
])('OLLAMA_HOST=%s means %s', (host, expected) => {
  expect(ollamaUrl(host)).toBe(expected);
});

test.each(['gpu:99999', 'ftp://gpu', 'http://me:secret@gpu', 'two words'])('OLLAMA_HOST=%s is refused', (host) => {
  expect(() => ollamaUrl(host)).toThrow('OLLAMA_HOST is not an address.');
});

test.each([
  [['qwen3:8b', 'phi4:latest'], 'It has qwen3:8b and phi4:latest.'],
  [[], 'It has no models.'],
])('with only %j pulled, says what to pull and what is there', async (models, words) => {
  const { env } = await startDouble({ format: 'ollama', reply: [], models });
  const { model, skipped } = await select(env);
  expect(model).toBeUndefined();
  expect(skipped[0].reason).toContain(words);
  expect(skipped[0].remedy).toContain('`ollama pull llama3.1:8b`');
});

test('a name with no tag means latest', async () => {
  const { model } = await connect({ format: 'ollama', reply: [], models: ['phi4:latest'] }, { EXA_MODEL: 'phi4' });
  expect(model.name).toBe('phi4');
});

test('leaves the context and the thinking to the server when told to', async () => {
  const variables = { EXA_OLLAMA_NUM_CTX: '0', EXA_OLLAMA_REASONING: 'default', EXA_OLLAMA_KEEP_ALIVE: '-1' };
  const { double, model } = await connect({ format: 'ollama', reply: [{ text: 'Hello' }] }, variables);
  await ask(model);
  const { options, think, keep_alive } = double.requests[0].body;
  expect({ options, think, keep_alive }).toEqual({ options: { temperature: 0 }, think: undefined, keep_alive: -1 });
});

test('a long prompt is answered if it fits, and is an error if it does not (R37)', async () => {
  const { double, model } = await connect(
    { format: 'ollama', reply: () => ({ text: 'Hello' }) },
    { EXA_OLLAMA_NUM_CTX: '5000' },
  );
  expect((await ask(model, LONG_PROMPT)).message.text).toBe('Hello');
  const error = await failureOf(ask(await modelFor({ ...double.env, EXA_OLLAMA_NUM_CTX: '2048' }), LONG_PROMPT));
  expect(error.message).toContain('exceeds the available context size');
  expect(error.remedy).toContain('EXA_OLLAMA_NUM_CTX');
});

test('notices from the count when part of the prompt was dropped all the same (R37)', async () => {
  const lines = ['{"message":{"content":"Hello"},"done":true,"prompt_eval_count":1026}'];
  const model = await modelFor({ ...(await serving({ lines })), EXA_OLLAMA_NUM_CTX: '2048' });
  expect((await failureOf(ask(model, LONG_PROMPT))).message).toContain('read 1026 tokens of at least 4003');
});

test.each([
  ['0.9.6', false],
  ['0.12.5', false],
  ['0.12.10', true],
  ['0.0.0', true],
])('version %s is usable: %s', async (version, isUsable) => {
  const { skipped } = await select(await serving({ version }));
  expect(skipped.map(({ remedy }) => remedy)).toEqual(isUsable ? [] : [expect.stringContaining('0.12.6 or later')]);
});

test('a damaged line fails the reply instead of leaving a gap in it', async () => {
  const lines = ['{"message":{"content":"Do "}}', '{"message":{"content":"not ', '{"done":true}'];
  const error = await failureOf(ask(await modelFor(await serving({ lines }))));
  expect(error.message).toContain('broke off its reply');
});

test('a Unicode line separator in the text does not end a line', async () => {
  const lines = [JSON.stringify({ message: { content: 'a\u2028b' }, done: true })];
  expect((await ask(await modelFor(await serving({ lines })))).message.text).toBe('a\u2028b');
});
