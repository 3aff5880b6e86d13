import { plainStyle } from '@exaops/core';
import { databases } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { look, lookAt, scaleTo, setUp } from './set-up.ts';

const DAY = 86_400_000;
/** $0.035 on the double's model. */
const usage = { inputTokens: 4000, outputTokens: 400 };
const fine = () => ({ text: 'Fine.', usage });
const ANN = { principal: 'ann' };
const noon = (world) => Object.assign(world, { now: Date.parse('2027-03-01T12:00:00Z') });

for (const kind of databases())
  describe.skipIf(kind.skip)(`on ${kind.name}`, () => {
    let server;
    beforeAll(async () => {
      server = await kind.start();
    });
    afterAll(() => server?.stop());
    const start = async (reply, options) => setUp(reply, { location: await server.create(), ...options });

    it('gives the cost of a turn, and stores each call, however it ended', async () => {
      const replies = [
        { toolCalls: [look], usage },
        fine(),
        { status: 400 },
        { text: 'It is', cut: 'socket' },
        { text: 'So far so ', cut: 'silence' },
      ];
      const { ask, db, run, executor } = await start(replies);
      const answer = await ask('why is shop down?');
      expect(answer.model).toMatchObject({ calls: 2, inputTokens: 8000, dollars: 0.07, isPriceKnown: true });
      expect(executor.operation('ask').present(answer, plainStyle(executor.command))).toContain(
        '2 calls, 8,000 tokens in and 800 out, about $0.07.',
      );
      await expect(ask('again')).rejects.toThrow('rejected');
      await expect(ask('again')).rejects.toThrow('broke off');
      const leaving = new AbortController();
      const onEvent = ({ type }) => type === 'text' && leaving.abort();
      await expect(ask('again', { signal: leaving.signal, onEvent })).rejects.toThrow('Cancelled');

      const rows = await db.selectFrom('exa_model_calls').selectAll().execute();
      expect(rows.map(({ outcome, dollars }) => `${outcome} ${dollars > 0}`).sort()).toEqual([
        'cancelled true',
        'failed false',
        'failed true',
        'ok true',
        'ok true',
      ]);
      expect(rows[0]).toMatchObject({ tenant: 't', principal: 'me', purpose: 'chat', model: 'claude-opus-4-8' });
      expect((await run('usage_cost', {})).total).toMatchObject({ calls: 5, unfinished: 3 });
      const tokens = rows.reduce((sum, row) => sum + row.input_tokens + row.output_tokens, 0);
      expect((await run('usage_cost', {})).turns).toEqual({ count: 4, calls: 5, tokens });
    });

    it('keeps concurrent turns of two processes to the daily cap, and then answers from the evidence (R40)', async () => {
      const options = { location: await server.create(), limits: { EXA_DAILY_DOLLARS: 1 } };
      const dear = () => ({ text: 'Fine.', pauseMs: 5, usage: { inputTokens: 0, outputTokens: 10_000 } });
      const both = [await setUp(dear, options), await setUp(dear, options)];
      for (const { world } of both) noon(world);
      const answers = await Promise.all(
        Array.from({ length: 12 }, (_, at) => both[at % 2].run('ask', { question: 'why is shop down?' })),
      );
      // Each costs just over a quarter of the cap.
      expect(both.flatMap(({ double }) => double.requests)).toHaveLength(4);
      expect(answers.filter(({ stopped }) => stopped?.limit === 'daily_cap')).toHaveLength(8);
      expect(answers.find(({ stopped }) => stopped).answer).toMatch(
        /\$1\.00 .* has been spent.*EXA_DAILY_DOLLARS.*shop is out of memory/s,
      );

      const [{ run, ask, world }] = both;
      expect(await run('usage_budget', {})).toMatchObject({
        cap: { remaining: 0, isReached: true },
        resetsAt: '2027-03-02T00:00:00.000Z',
      });
      expect((await run('usage_budget', {}, ANN)).cap).toEqual({ limit: 1, isReached: true });
      world.now += DAY / 2;
      expect((await ask('why is shop down?')).answer).toBe('Fine.');
    });

    it('shows a principal their own usage, an admin their tenant’s, and the root tenant’s admin all', async () => {
      const { ask, run } = await start(fine);
      const elsewhere = [
        { principal: 'boss', tenant: 'u' },
        { principal: 'bob', tenant: 'u' },
      ];
      for (const who of [{}, ANN, ...elsewhere]) await ask('why is shop down?', who);
      for (const [who, names] of [
        [ANN, ['ann']],
        [elsewhere[0], ['bob', 'boss']],
        [{}, ['ann', 'bob', 'boss', 'me']],
      ]) {
        expect((await run('usage_cost', {}, who)).byPrincipal.map(({ name }) => name).sort()).toEqual(names);
        expect((await run('usage_tools', {}, who)).calls.map(({ principal }) => principal).sort()).toEqual(names);
        expect((await run('usage_tool_stats', {}, who)).tools).toMatchObject([{ calls: names.length }]);
        expect((await run('usage_budget', {}, who)).dollars).toBeCloseTo(0.035 * names.length);
      }
      await expect(run('usage_cost', { principal: 'me' }, ANN)).rejects.toMatchObject({ code: 'forbidden' });
    });

    it('logs tool calls in pages with no value of an argument, and finds their chains', async () => {
      const toolCalls = [
        lookAt('hunter2'),
        { name: 'k8s_scale', input: { ...scaleTo('lots').input, hunter2: 1 } },
        lookAt('cart'),
      ];
      const { ask, run, db } = await start([{ toolCalls }, fine()]);
      await ask('scale shop');
      const first = await run('usage_tools', { limit: 3 });
      const second = await run('usage_tools', { limit: 3, before: first.next });
      expect(
        [...first.calls, ...second.calls].map(({ tool, outcome, fields }) => `${tool} ${outcome} ${fields}`),
      ).toEqual(['why ok resource', 'k8s_scale failed resource,replicas', 'why ok resource', 'why ok resource']);
      expect(second.next).toBeUndefined();
      expect(JSON.stringify(await db.selectFrom('exa_tool_calls').selectAll().execute())).not.toContain('hunter2');
      expect((await run('usage_tool_stats', {})).tools).toMatchObject([
        { tool: 'why', calls: 3, failed: 0 },
        { failed: 1 },
      ]);
      expect((await run('usage_tool_chains', {})).chains).toEqual([
        { from: 'k8s_scale', to: 'why', count: 1, share: 1 },
        { from: 'why', to: 'k8s_scale', count: 1, share: 0.5 },
        { from: 'why', to: 'why', count: 1, share: 0.5 },
      ]);
      expect((await run('usage_tool_chains', {}, ANN)).chains).toEqual([]);
    });

    it('forecasts from the history that there is, and forgets rows in time', async () => {
      const { ask, run, world, db } = await start(fine);
      const forecastAfter = async (days) => {
        world.now += days * DAY;
        return (await run('usage_cost', {})).forecast;
      };
      await ask('why is shop down?');
      expect(await forecastAfter(0.5)).toEqual({
        historyDays: 0.5,
        message: expect.stringContaining('no forecast yet'),
      });
      expect(await forecastAfter(1.5)).toMatchObject({
        dollars: expect.closeTo(0.525),
        message: expect.stringContaining('only 2 days'),
      });
      await ask('why is shop down?');
      expect(await forecastAfter(6)).toMatchObject({ dollars: expect.closeTo(0.15), historyDays: 7 });
      await forecastAfter(83);
      for (const table of ['exa_model_calls', 'exa_tool_calls'])
        expect(await db.selectFrom(table).selectAll().execute()).toHaveLength(1);
    });

    it('forgets who it was on an erasure, which does not lift the cap', async () => {
      const { ask, run, db } = await start(fine, { memory: {}, limits: { EXA_DAILY_DOLLARS: 0.06 } });
      for (const who of [ANN, {}]) await ask('why is shop down?', who);
      await run('memory_delete', { kind: 'all', confirmation: 'erase-owned-memory' }, ANN);
      const left = async (table) =>
        (await db.selectFrom(table).selectAll().execute())
          .map(({ principal, session }) => `${principal} ${session}`)
          .sort();
      expect([await left('exa_model_calls'), await left('exa_tool_calls')]).toEqual([['me s', 'null null'], ['me s']]);
      expect((await ask('why is shop down?', ANN)).stopped.limit).toBe('daily_cap');
    });
  });

it('leaves a paid model that keeps failing alone for ever longer, and answers from the evidence meanwhile (R40)', async () => {
  let isDown = true;
  const { ask, double, world } = await setUp(() => (isDown ? { status: 402 } : fine()));
  const failing = () => expect(ask('why is shop down?')).rejects.toMatchObject({ code: 'rate_limited' });
  for (let count = 0; count < 3; count++) await failing();
  for (const seconds of [30, 60, 120, 240, 480, 900, 900]) {
    world.now += seconds * 1000 - 1;
    const { stopped, answer } = await ask('why is shop down?');
    expect([stopped.limit, answer]).toEqual([
      'back_off',
      expect.stringMatching(/keeps failing.*HTTP 402.*out of memory/s),
    ]);
    world.now += 1;
    await failing();
  }
  expect(double.requests).toHaveLength(10);
  isDown = false;
  world.now += 900_000;
  for (let count = 0; count < 2; count++) expect((await ask('why is shop down?')).answer).toBe('Fine.');
});

it.each([
  ['a question that is refused', { text: 'No', cut: 'refusal' }, {}],
  ['a reply that is too long', { text: 'So', cut: 'length' }, {}],
  ['a model that is free', { status: 402 }, { format: 'ollama', limits: { EXA_DAILY_DOLLARS: 0.0001 } }],
])('does not back off for %s', async (_what, reply, options) => {
  const { ask, double } = await setUp(() => reply, options);
  for (let count = 0; count < 4; count++) await expect(ask('hello')).rejects.toThrow();
  expect(double.requests).toHaveLength(4);
});

it('stores nothing before the reply when there is no cap, and answers when it cannot store', async () => {
  let stored;
  const { ask, db } = await setUp(async () => {
    stored = await db.selectFrom('exa_model_calls').selectAll().execute();
    await db.schema.dropTable('exa_model_calls').execute();
    return fine();
  });
  const onEvent = vi.fn();
  expect([(await ask('hello', { onEvent })).answer, stored]).toEqual(['Fine.', []]);
  expect(onEvent).toHaveBeenCalledWith({ type: 'notice', message: expect.stringContaining('usage was not recorded') });
});
