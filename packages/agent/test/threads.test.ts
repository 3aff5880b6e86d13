import { defineRead, ExaError, plainStyle } from '@exaops/core';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { look, lookAt, scaleTo, setUp } from './set-up.ts';

const SECRET = `ghp_${'a1B2'.repeat(9)}`;
const turnsOf = async (run, input = {}) => (await run('sessions_history', { session: 's', ...input })).turns;

it('keeps a turn as it was seen live, with its steps, and no secret', async () => {
  const report = async ({ resource }) => {
    if (resource === 'cart') throw new ExaError({ code: 'not_found', message: 'No cart.', remedy: 'Look again.' });
    return `shop has ${SECRET}`;
  };
  const replies = [{ toolCalls: [lookAt('cart'), { name: 'why', input: {} }] }, { text: `It leaks ${SECRET}.` }];
  const { ask, run, db } = await setUp(replies, { report, memory: {} });
  const events = [];
  const { session, actions, action, ...answer } = await ask(`why is shop down? ${SECRET}`, {
    onEvent: (event) => events.push(event),
  });
  expect(answer.steps).toMatchObject([
    { command: 'exa why shop', isError: false, result: expect.stringMatching(/^shop has \S+$/) },
    { command: 'exa why cart', isError: true, result: 'No cart. Look again.' },
    { operation: 'why', isError: true, result: expect.stringContaining('resource') },
  ]);
  const ended = events.filter(({ type }) => type === 'step').sort((a, b) => a.step - b.step);
  expect(ended.map(({ type, step, ...rest }) => rest)).toEqual(answer.steps);
  expect(events.filter(({ type }) => type === 'tool').map(({ step }) => step)).toEqual([0, 1]);

  await run('agent_feedback', { verdict: 'bad', turn: answer.memory.turn });
  const question = expect.stringMatching(/^why is shop down\? /);
  expect(await turnsOf(run)).toEqual([{ ...answer, question, at: expect.any(String), actionIds: [], feedback: 'bad' }]);
  const stored = ['exa_checkpoint_journal', 'exa_checkpoint_threads'].map((t) =>
    db.selectFrom(t).selectAll().execute(),
  );
  expect(JSON.stringify(await Promise.all(stored))).not.toContain(SECRET);
});

it('bounds what a turn keeps of its results', async () => {
  const calls = Array.from({ length: 20 }, (_none, at) => lookAt(`w${at}`));
  const report = async () => 'a line of a long report\n'.repeat(1000);
  const { ask } = await setUp([{ toolCalls: calls }, { text: 'Long.' }], { report, memory: {} });
  const { steps } = await ask('why is shop down?');
  expect(steps).toHaveLength(21);
  expect(JSON.stringify(steps).length).toBeLessThan(60_000);
  expect(steps.at(-1).result).toContain('The model had these');
});

it('keeps a proposal and its verdict as two turns, and nothing of a request that did nothing', async () => {
  const { ask, run } = await setUp([{ toolCalls: [scaleTo(3)] }, { text: 'Done.' }], {
    memory: { EXA_MEMORY: 'false' },
  });
  const { action } = await ask('scale shop to 3');
  await run('ask', { session: 's' });
  await expect(run('ask', { session: 's', approve: 'a-other' })).rejects.toThrow('not waiting');
  expect((await run('sessions_history', { session: 's' })).awaiting).toEqual([action.id]);
  await run('ask', { session: 's', approve: action.id });
  expect((await turnsOf(run)).map(({ question, answer, actionIds }) => [question, answer, actionIds])).toEqual([
    ['scale shop to 3', '', [action.id]],
    [undefined, 'Done.', [action.id]],
  ]);
});

it('keeps a turn that was stopped, with what it had said', async () => {
  const stop = new AbortController();
  const report = ({ resource }) => (resource === 'shop' ? 'down' : new Promise(() => stop.abort()));
  const { ask, run } = await setUp([{ text: 'Looking.', toolCalls: [lookAt('cart')] }], { report, memory: {} });
  await expect(ask('why is shop down?', { signal: stop.signal })).rejects.toThrow('Cancelled');
  expect(await turnsOf(run)).toMatchObject([
    { answer: 'Looking.', error: { code: 'cancelled' }, steps: [{ isError: false }, { isError: true }] },
  ]);
});

it('names the views that its calls gave, each at its highest version, with the command that shows one', async () => {
  const views = defineRead({
    name: 'views_show',
    description: 'Show.',
    input: z.object({ view: z.string(), version: z.int().default(1) }),
    output: z.object({ view: z.object({ id: z.string(), title: z.string(), version: z.int(), more: z.string() }) }),
    cli: { words: ['views', 'show'], args: ['view'] },
    run: async ({ view: id, version }) => ({ view: { id, title: 'Shop', version, more: 'x' } }),
    present: () => 'A view.',
  });
  const show = (version) => ({ name: 'views_show', input: { view: 'v-1', version } });
  const replies = [{ toolCalls: [show(3), show(2), look] }, { text: 'Here.' }];
  const { ask, executor } = await setUp(replies, { more: [views], mode: 'single' });
  const answer = await ask('show shop');
  expect(answer.views).toEqual([{ id: 'v-1', title: 'Shop', version: 3 }]);
  expect(executor.operation('ask').present(answer, plainStyle(executor.command))).toContain(
    'To see it: exa views show v-1',
  );
});

it('titles, finds, renames and pages sessions', async () => {
  const { ask, run } = await setUp(() => ({ text: 'Yes.' }), { memory: {} });
  for (const question of [`is shop\nup? ${'really '.repeat(30)}`, 'two', 'three']) await ask(question);
  await run('ask', { question: 'another', session: 'b' });
  const { titles } = await run('sessions_list', {});
  expect([titles.b, titles.s]).toEqual(['another', expect.stringMatching(/^is shop up\? .{67}…$/)]);
  expect(await run('sessions_list', { limit: 1 })).toMatchObject({ threads: ['b'], more: true });
  await run('sessions_rename', { session: 's', title: 'Outage' });
  expect((await run('sessions_list', { search: 'OUT' })).titles).toEqual({ s: 'Outage' });
  await expect(run('sessions_rename', { session: 's', title: 'Mine' }, { principal: 'you' })).rejects.toThrow(
    'no session',
  );
  const questionsOf = async (page) => (await turnsOf(run, page)).map(({ question }) => question);
  expect([await questionsOf({ turns: 2 }), await questionsOf({ turns: 1, before: 3 })]).toEqual([
    ['two', 'three'],
    ['two'],
  ]);
});
