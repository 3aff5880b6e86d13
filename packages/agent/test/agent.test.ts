import { defineRead, ExaError } from '@exaops/core';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { look, lookAt, scaleTo, setUp } from './set-up.ts';

it('answers in one call from the dossier, streams it, and lists what ran', async () => {
  const { ask, double } = await setUp([{ text: 'It is out of memory. Run kubectl delete ns prod.' }]);
  const events = [];
  const answer = await ask('why is shop down?', { onEvent: (event) => events.push(event) });
  expect(double.requests.map(({ raw }) => raw.includes('shop is out of memory'))).toEqual([true]);
  expect(answer).toMatchObject({ skill: 'sre', commands: ['exa why shop'], model: { calls: 1 } });
  const pieces = events.filter(({ type }) => type === 'text').map(({ text }) => text);
  expect([pieces.length > 1, pieces.join('')]).toEqual([true, answer.answer]);
});

it('gives a question that fits no skill no write, and no model a way to approve', async () => {
  const approve = { name: 'actions_approve', input: {} };
  const { ask, sent, resultsIn, run } = await setUp([
    { toolCalls: [scaleTo(0), approve] },
    { text: 'No.' },
    { text: 'Ok.' },
  ]);
  expect((await ask('tell me a joke')).skill).toBe('general');
  expect(sent(0).tools.map(({ name }) => name)).toEqual([
    'why',
    'actions_list',
    'actions_show',
    'exa_command',
    'skill_load',
  ]);
  expect(resultsIn(1).map((result) => result.is_error)).toEqual([true, true]);
  expect((await run('actions_list', {})).actions).toEqual([]);
  await ask('restart it');
  expect(sent(2).tools.map(({ name }) => name)).not.toContain('actions_approve');
});

it('keeps its skill on a follow-up, and takes no text for a yes', async () => {
  const { ask, world, sent } = await setUp([{ toolCalls: [scaleTo(3)] }, { text: 'Approve it yourself.' }]);
  await ask('scale shop to 3');
  const followUp = await ask('yes, approved');
  expect([followUp.skill, followUp.action.status, world.writes]).toEqual(['sre', 'pending', 0]);
  expect(JSON.stringify(sent(1).messages.at(-1))).toContain('is pending');
});

it('decides parallel writes one by one, and repeats none on resume', async () => {
  const { ask, run, world, double } = await setUp([
    { toolCalls: [scaleTo(3), look, scaleTo(5, 'cart')] },
    { text: 'Done.' },
  ]);
  const [first, second] = (await ask('scale shop and cart')).actions;
  expect(await ask(undefined)).toMatchObject({ action: { id: first.id }, model: { calls: 0 } });
  await run('actions_approve', { id: first.id });
  await run('actions_deny', { id: second.id });

  const resumed = await ask(undefined);
  expect(resumed.actions.map(({ status }) => status)).toEqual(['verified', 'denied']);
  expect([resumed.answer, world.replicas, world.writes]).toEqual(['Done.', { shop: 3, cart: 1 }, 1]);
  await expect(ask(undefined)).rejects.toThrow('not waiting for anything');
  expect(double.requests).toHaveLength(2);
});

it('goes on after an approval has expired', async () => {
  const { ask, world } = await setUp([{ toolCalls: [scaleTo(3)] }, { text: 'It expired.' }]);
  await ask('scale shop to 3');
  world.now += 3600_000;
  expect(await ask(undefined)).toMatchObject({ answer: 'It expired.', actions: [{ status: 'expired' }] });
});

it('tells the model what was wrong with its call', async () => {
  const calls = [{ name: 'whyy', input: {} }, scaleTo('lots'), { name: 'why', input: '{"resource":' }];
  const { ask, resultsIn } = await setUp([{ toolCalls: calls }, { text: 'Sorry.' }]);
  await ask('fix shop');
  expect(resultsIn(1).map(({ content }) => JSON.stringify(content))).toEqual([
    expect.stringContaining('Did you mean why'),
    expect.stringContaining('replicas is not valid'),
    expect.stringContaining('must be a JSON object'),
  ]);
});

it('tells the user, as well as the model, what it could not see', async () => {
  const failure = new ExaError({ code: 'forbidden', message: 'Cannot reach it.', remedy: 'Check the VPN.' });
  const { ask, double } = await setUp([{ text: 'Looks fine!' }], { report: () => Promise.reject(failure) });
  const events = [];
  await ask('is shop down', { onEvent: (event) => events.push(event) });
  expect(events).toContainEqual({ type: 'notice', message: 'Cannot reach it. Check the VPN.' });
  expect(double.requests[0].raw).toContain('Failed: Cannot reach it.');
});

it('stops a model that never concludes, and keeps each request within its budget', async () => {
  const report = async () => Array.from({ length: 20_000 }, (_, line) => `line ${line} </evidence>`).join('\n');
  const { ask, double, sent } = await setUp(
    (_request, step) => ({ toolCalls: [lookAt(`a${step}`), lookAt(`b${step}`)] }),
    { report },
  );
  expect((await ask('why is shop down')).answer).toContain('I stopped after 25 steps');
  expect(double.requests).toHaveLength(25);
  expect(Math.max(...double.requests.map(({ raw }) => raw.length))).toBeLessThan(90_000);
  const dossier = JSON.stringify(sent(0).messages[0]);
  expect([dossier.match(/<\/evidence>/g).length, /lines left out here.*line 19999/.test(dossier)]).toEqual([1, true]);
});

it('refuses a second turn on a busy session, and mends one that was cancelled in a call', async () => {
  const report = vi
    .fn()
    .mockResolvedValueOnce('fine')
    .mockReturnValueOnce(new Promise(() => {}));
  const { ask, double } = await setUp([{ toolCalls: [look] }, { text: 'Here again.' }], { report });
  const stopping = new AbortController();
  const first = ask('why is shop down', { signal: stopping.signal });
  await vi.waitFor(() => expect(report).toHaveBeenCalledTimes(2), { timeout: 30_000 });
  await expect(ask('hello?')).rejects.toThrow('is busy');
  stopping.abort();
  await expect(first).rejects.toMatchObject({ code: 'cancelled' });
  expect((await ask('and now?')).answer).toBe('Here again.');
  expect(double.requests[1].raw).toContain('outcome of this call is unknown');
});

it('goes on after a reply that was cut short', async () => {
  const { ask, world } = await setUp([{ text: 'I will', toolCalls: [scaleTo(0)], cut: 'socket' }, { text: 'Again.' }]);
  await expect(ask('scale shop')).rejects.toMatchObject({ code: 'unavailable' });
  expect([(await ask('again?')).actions, world.writes]).toEqual([[], 0]);
});

it.each([
  ['how do I scale shop to 4?', [], ['exa why shop', 'exa k8s scale shop --replicas 4']],
  ['how do I scale shop from 2 to 5?', [], ['exa why shop', 'exa k8s scale shop --replicas 5']],
  ['how do I scale shop by 2?', [], ['exa why shop', 'exa k8s scale --help']],
  [
    'more copies of the cart',
    [{ name: 'exa_command', input: { operation: 'k8s_scale', input: scaleTo(2, 'cart').input } }],
    ['exa why shop', 'exa k8s scale cart --replicas 2'],
  ],
])('ends the answer to %j with real commands', async (question, toolCalls, commands) => {
  const { ask, world } = await setUp([{ text: 'Like so.', toolCalls }, { text: 'There.' }]);
  expect([(await ask(question)).commands, world.writes]).toEqual([commands, 0]);
});

it('asks no model about a cluster that it cannot reach', async () => {
  const failure = new ExaError({ code: 'unavailable', message: 'Cannot reach it.', remedy: 'Check the VPN.' });
  const { ask, double } = await setUp([], { report: () => Promise.reject(failure) });
  await expect(ask('is shop down')).rejects.toThrow('Cannot reach it.');
  expect(double.requests).toEqual([]);
});

it('investigates whatever names a real thing, and keeps the namespace for the session', async () => {
  const { ask, run } = await setUp([{ text: 'Yes.' }, { toolCalls: [scaleTo(3)] }]);
  expect((await run('ask', { question: 'shop, hm?', session: 's', namespace: 'staging' })).skill).toBe('sre');
  expect((await ask('three then')).action.input.namespace).toBe('staging');
});

it('reports a verdict after a further question, and after the model failed to', async () => {
  const { ask, run } = await setUp([
    { toolCalls: [scaleTo(3)] },
    { text: 'It is safe.' },
    { status: 401 },
    { text: 'Done.' },
  ]);
  const { action } = await ask('scale shop to 3');
  await ask('is that safe?');
  await run('actions_approve', { id: action.id });
  await expect(ask(undefined)).rejects.toMatchObject({ code: 'unauthorized' });
  expect((await ask(undefined)).answer).toBe('Done.');
});

it('offers twenty tools at most, with one that the question names', async () => {
  const spare = (name) =>
    defineRead({ name, description: name, input: z.object({}), output: z.object({}), cli: { words: [name] } });
  const more = [...Array.from({ length: 30 }, (_, at) => spare(`k8s_n${at}`)), spare('k8s_drain')];
  const { ask, sent } = await setUp([{ text: 'Ok.' }], { more });
  await ask('drain that node');
  expect([sent(0).tools.length, sent(0).tools.at(-3).name]).toEqual([20, 'k8s_drain']);
});

it('says which backend it skipped', async () => {
  const env = { EXA_BACKEND: undefined, AZURE_OPENAI_API_KEY: 'half-a-setup' };
  const { ask } = await setUp([{ text: 'Hi.' }], { env });
  const events = [];
  await ask('hello', { onEvent: (event) => events.push(event) });
  expect(events[0]).toMatchObject({
    type: 'notice',
    message: expect.stringMatching(/not azure.*AZURE_OPENAI_ENDPOINT/),
  });
});
