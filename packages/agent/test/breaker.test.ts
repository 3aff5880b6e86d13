import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { look, lookAt, scaleTo, setUp } from './set-up.ts';

const never = () => new Promise(() => {});
const textOf = (events) => events.map(({ type, text }) => (type === 'text' ? text : '')).join('');
const ONE_SECOND = { EXA_TURN_SECONDS: 1 };

it('counts a repeated call that was trimmed from the prompt, and answers with what is known (R22)', async () => {
  const report = vi.fn(async ({ resource }) => `${resource} is out of memory\n${'a long line\n'.repeat(2000)}`);
  const again = (step) => ({
    ...scaleTo('lots', 'cart'),
    ...(step % 2 && { input: { replicas: 'lots', resource: 'cart' } }),
  });
  const reply = ({ raw }, step) =>
    raw.includes('and now?')
      ? { text: 'Here again.' }
      : { toolCalls: step % 7 === 0 ? [lookAt('queue')] : [lookAt(`other-${step}`)] };
  const { ask, sent } = await setUp(reply, { report, format: 'ollama' });
  const events = [];
  const { answer, stopped, model } = await ask('why is shop down?', { onEvent: (event) => events.push(event) });

  expect(JSON.stringify(sent(21))).not.toContain('queue is out of memory');
  expect(JSON.stringify(sent(15).messages.at(-1))).toContain('Do not repeat it');
  expect([stopped, model.calls]).toMatchObject([{ limit: 'repeats', setting: 'EXA_TURN_REPEATS', value: 3 }, 23]);
  expect(report.mock.calls.filter(([{ resource }]) => resource === 'queue')).toHaveLength(3);
  expect(answer).toMatch(/^I stopped .*EXA_TURN_REPEATS is 3.*\$ exa why other-20\n {4}other-20 is out of memory/s);
  expect(textOf(events)).toBe(answer);

  expect(await ask('and now?')).toMatchObject({ answer: 'Here again.', stopped: undefined });

  const bad = await setUp((_request, step) => ({ toolCalls: [again(step)] }));
  expect(await bad.ask('scale shop')).toMatchObject({ stopped: { limit: 'repeats' }, model: { calls: 5 } });
});

it.each([
  ['repeats', {}, 5],
  ['steps', { EXA_TURN_STEPS: 3 }, 3],
])(
  'lets a model that has reached its %s conclude, from its results and none of its calls',
  async (limit, limits, calls) => {
    const reply = ({ body }) => (body.tools?.length ? { toolCalls: [lookAt('cart')] } : { text: 'It is the memory.' });
    const { ask, sent } = await setUp(reply, {
      limits,
      format: 'ollama',
      report: async ({ resource }) => `${resource} is out of memory`,
    });
    for (const question of ['why is shop down?', 'and why is shop slow?']) {
      const { answer, stopped, hurried, model } = await ask(question);
      expect([stopped, hurried, model.calls]).toMatchObject([undefined, { limit }, calls]);
      expect(answer).toMatch(
        /^It is the memory\.\n\nI stopped .*EXA_TURN_.* against the evidence.*cart is out of memory/s,
      );
      const { messages } = sent(-1);
      expect(messages.filter(({ role, tool_calls }) => role === 'tool' || tool_calls?.length)).toEqual([]);
      expect(messages.at(-1).content.match(/cart is out of memory/g)).toHaveLength(1);
      expect(messages.at(-1).content).toMatch(
        /shop is out of memory.*No more tools can be called.*why is shop \w+\?$/s,
      );
    }
  },
);

it.each([
  ['steps', { EXA_TURN_STEPS: 2 }, 2],
  ['dollars', { EXA_TURN_DOLLARS: 0.1 }, 3],
])(
  'stops at its %s, and keeps the evidence out of what the model is taken to have said',
  async (limit, limits, calls) => {
    const usage = { inputTokens: 4000, outputTokens: 400 };
    const reply = (_request, step) => (step < calls ? { toolCalls: [lookAt(`p${step}`)], usage } : { text: 'Next.' });
    const { ask, sent } = await setUp(reply, { limits });
    const [[setting, value]] = Object.entries(limits);
    const { answer, stopped, model } = await ask('why is shop down?');
    expect([stopped, model]).toMatchObject([
      { limit, setting, value },
      { calls, dollars: expect.closeTo(0.035 * calls) },
    ]);
    expect(answer).toContain('shop is out of memory');
    expect((await ask('go on')).answer).toBe('Next.');
    expect(sent(-1).messages.at(-2)).toEqual({ role: 'assistant', content: [{ type: 'text', text: stopped.message }] });
  },
);

it('ends a reply that hangs, and hangs up on the model', async () => {
  const { ask, double } = await setUp([{ text: 'Hi.' }, { text: 'Well, the', cut: 'silence' }, { text: 'Back.' }], {
    limits: ONE_SECOND,
  });
  await ask('hello');
  const { answer, stopped } = await ask('why is shop down?');
  expect(stopped).toMatchObject({ limit: 'time', setting: 'EXA_TURN_SECONDS' });
  expect(answer).toMatch(/^Well, the\n\nI stopped after 1 second.*shop is out of memory/s);
  await vi.waitFor(() => expect(double.requests[1].wasAbandoned).toBe(true));
  expect((await ask('and now?')).answer).toBe('Back.');
});

it('ends a tool that hangs, and keeps the read and the proposal beside it', async () => {
  const report = ({ resource }) => (resource === 'stuck' ? never() : `${resource} is fine`);
  const calls = [scaleTo(2), lookAt('stuck'), lookAt('cart'), scaleTo(9, 'cart')];
  const { ask, run, world, double } = await setUp([{ toolCalls: calls }, { text: 'Done.' }], {
    report,
    limits: { EXA_TURN_SECONDS: 2 },
  });
  const { answer, stopped, actions, action } = await ask('scale shop');
  expect([stopped.limit, answer, actions.length]).toEqual(['time', expect.stringContaining('cart is fine'), 1]);
  expect((await run('ask', { session: 's', approve: action.id })).answer).toBe('Done.');
  expect(double.requests[1].raw).toMatch(/outcome is unknown.*cart is fine.*Not run/);
  expect(world.replicas).toEqual({ shop: 2, cart: 1 });
});

it('says that it knows nothing when the first look hangs', async () => {
  const { ask, double } = await setUp([], { report: never, limits: ONE_SECOND });
  expect((await ask('why is shop down?')).answer).toContain('does not mean that all is well');
  expect(double.requests).toEqual([]);
});

it('lets an approved write and its verdict outlast the time limit', async () => {
  const verify = () => sleep(2200, { outcome: 'met', evidence: 'Ready.' });
  const { ask, run } = await setUp([{ toolCalls: [scaleTo(2)] }, { text: 'Done.' }], {
    verify,
    limits: { EXA_TURN_SECONDS: 2 },
  });
  const { action } = await ask('scale shop');
  const ended = await run('ask', { session: 's', approve: action.id });
  expect(ended).toMatchObject({ answer: 'Done.', stopped: undefined, actions: [{ status: 'verified' }] });
});

it('runs four reads at a time, a write alone in its place, and keeps the order of the reply', async () => {
  const waiting = new Map();
  const report = ({ resource }) =>
    resource === 'shop'
      ? 'fine'
      : new Promise((resolve) => waiting.set(resource, () => resolve(`${resource} is fine`)));
  const toolCalls = [...[...'abcde'].map(lookAt), scaleTo(2), lookAt('f')];
  const { ask, run, resultsIn } = await setUp([{ toolCalls }, { text: 'Ok.' }], { report });
  const begun = (names) => vi.waitFor(() => expect([...waiting.keys()].join('')).toBe(names), { timeout: 20_000 });
  const proposals = async () => (await run('actions_list', {})).actions.length;
  const answering = ask('scale shop');

  await begun('abcd');
  waiting.get('d')();
  await begun('abcde');
  for (const name of 'ecb') waiting.get(name)();
  expect([await proposals(), waiting.size]).toEqual([0, 5]);
  waiting.get('a')();
  await begun('abcdef');
  expect(await proposals()).toBe(1);
  waiting.get('f')();

  const whys = [...'abcde'].map((name) => `exa why ${name}`);
  expect((await answering).commands).toEqual(['exa why shop', ...whys, 'exa k8s scale shop --replicas 2', 'exa why f']);
  await ask('and?');
  expect(JSON.stringify(resultsIn(1)).match(/\b\w(?= is fine)/g)).toEqual([...'abcdef']);
});

it('runs twenty calls of a reply at most', async () => {
  const toolCalls = Array.from({ length: 22 }, (_, at) => lookAt(`p${at}`));
  const { ask, resultsIn } = await setUp([{ toolCalls }, { text: 'Ok.' }]);
  await ask('why is shop down?');
  expect(resultsIn(1).flatMap(({ is_error }, at) => (is_error ? at : []))).toEqual([20, 21]);
});

it('passes a call that is written as text through validation and the gate, and never shows it (R36)', async () => {
  const written = ({ name, input }) => JSON.stringify({ name, parameters: input });
  const replies = [
    written(look),
    `\`\`\`json\n${written(scaleTo('lots'))}\n\`\`\``,
    `I will scale it.\n<tool_call>${written(scaleTo(3))}</tool_call>`,
  ];
  const { ask, sent, world } = await setUp(
    replies.map((text) => ({ text })),
    { format: 'ollama' },
  );
  const events = [];
  const { answer, action } = await ask('scale shop to 3', { onEvent: (event) => events.push(event) });
  expect([answer.trim(), textOf(events).trim()]).toEqual(['I will scale it.', 'I will scale it.']);
  expect(sent(1).messages.slice(-2)).toMatchObject([
    { content: '', tool_calls: [{ function: { name: 'why' } }] },
    { role: 'tool' },
  ]);
  expect(sent(2).messages.at(-1).content).toContain('replicas is not valid');
  expect([action.status, world.writes]).toEqual(['pending', 0]);
});

it('shows the model the errors and the end of a long attachment, and tells the user', async () => {
  const lines = Array.from({ length: 9000 }, (_, at) => (at % 3 ? `served request ${at}` : `WARN slow request ${at}`));
  lines[4000] = 'FATAL the disk is full';
  const { run, double } = await setUp(() => ({ text: 'Ok.' }));
  for (const [attachment, seen] of [
    [lines.join('\n'), /request 1\\n.*lines left out.*the disk is full.*request 8999/],
    [`begin${'x'.repeat(100_000)}end`, /beginx.*left out.*xend/],
  ]) {
    const events = [];
    await run('ask', { question: 'what is this?', attachment }, { onEvent: (event) => events.push(event) });
    expect([double.requests.at(-1).raw.length < 50_000, seen.test(double.requests.at(-1).raw)]).toEqual([true, true]);
    expect(events).toContainEqual({ type: 'notice', message: expect.stringContaining('Filter it first') });
  }
});

it('asks a model that says nothing once more, with no tools', async () => {
  const { ask, sent } = await setUp([{ text: '' }, { text: 'It is the memory.' }, { text: '' }, { text: '' }]);
  expect(await ask('why is shop down?')).toMatchObject({ answer: 'It is the memory.', model: { calls: 2 } });
  expect([sent(0).tools.length > 0, sent(1).tools ?? []]).toEqual([true, []]);
  expect(await ask('and now?')).toMatchObject({ isEmpty: true, model: { calls: 2 } });
});
