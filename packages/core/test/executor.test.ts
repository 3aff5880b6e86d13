import { createGate, createRedactor } from '@exaops/safety';
import { createSqlLedger, safetyMigrations } from '@exaops/safety/sql';
import { openStore } from '@exaops/store';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import {
  actionOperations,
  auditOperations,
  createExecutor,
  defineRead,
  defineWrite,
  doctorOperation,
  ExaError,
} from '../src/index.ts';

const KEY = 'Walrus8Lantern';

function setUp(run = async (input) => input, more = []) {
  const world = { value: 'old', gates: 0 };
  const echo = defineRead({
    name: 'echo',
    description: 'Echo.',
    input: z
      .object({
        word: z.string().describe('What to say.'),
        maxCount: z.int().min(1).default(1).describe('How often.'),
        loud: z.boolean().optional(),
      })
      .refine(({ loud, maxCount }) => !loud || maxCount < 5, 'too much noise'),
    output: z.looseObject({ word: z.string() }),
    cli: { words: ['echo'], args: ['word'] },
    present: ({ word }) => word,
    run,
  });
  const planOf = (from, to) => ({
    change: { from, to },
    state: from,
    preview: { summary: `Set ${to}`, diff: [], impact: [], warnings: [] },
  });
  const contract = {
    plan: async ({ to }) => planOf(world.value, to),
    planUndo: async ({ from, to }) => planOf(to, from),
    observe: async () => world.value,
    verify: async () => ({ outcome: 'met', evidence: 'It is set.' }),
    async act({ to }) {
      world.value = to;
      return { outcome: 'done' };
    },
  };
  const write = (name, how) =>
    defineWrite({ name, description: name, input: z.object({ to: z.string() }), cli: { words: [name] }, ...how });
  const executor = createExecutor({
    operations: [
      echo,
      write('set', { contract: { ...contract, tier: 'B' } }),
      write('grant', { contract: { ...contract, tier: 'C' } }),
      write('grant_indirectly', { propose: (input, _call, { write }) => write({ operation: 'grant', input }) }),
      ...actionOperations,
      ...auditOperations,
      ...more,
    ],
    redactor: createRedactor({ known: [KEY] }),
    target: async () => ({ id: 'one', label: 'cluster one' }),
    async openGate(actions) {
      world.gates++;
      const store = await openStore({ location: ':memory:', migrations: [safetyMigrations] });
      onTestFinished(() => store.close());
      const ledger = createSqlLedger({ db: store.db, secretKey: 'a key' });
      return createGate({ actions, ledger, policy: { admins: ['ben'] } });
    },
  });
  const call = (operation, input, options) =>
    executor.run({ operation, input }, { principal: 'ana', tenant: 'acme', ...options });
  return { world, call };
}

describe('a read', () => {
  it('is given its caller, its target and its defaults, and opens no gate', async () => {
    const { call, world } = setUp(async (input, { principal, tenant, target }) => ({
      ...input,
      principal,
      tenant,
      target,
    }));
    expect(await call('echo', { word: 'hi' })).toMatchObject({
      maxCount: 1,
      principal: 'ana',
      tenant: 'acme',
      target: { id: 'one' },
    });
    expect(world.gates).toBe(0);
  });

  it('takes numbers and booleans as text, and null as absent', async () => {
    const { call } = setUp();
    expect(await call('echo', { word: '7', maxCount: '3', loud: 'false' })).toEqual({
      word: '7',
      maxCount: 3,
      loud: false,
    });
    expect(await call('echo', { word: 'hi', maxCount: null })).toEqual({ word: 'hi', maxCount: 1 });
  });

  it.each([
    ['model', {}, 'word is missing.', 'word: What to say.'],
    ['cli', {}, '<word> is missing.', '<word>: What to say.'],
    [
      'cli',
      { word: 'a', maxCount: 'x' },
      '--max-count is not valid: expected a whole number, with no unit.',
      '--max-count: How often.',
    ],
    ['http', { word: 'a', maxcount: 2 }, 'echo has no field "maxcount".', 'Did you mean maxCount?'],
    ['http', ['a'], 'The input of echo must be a JSON object.', 'It takes word, maxCount and loud.'],
    [
      'http',
      { word: 'a', loud: true, maxCount: 9 },
      'The input of echo is not valid: too much noise.',
      'It takes word, maxCount and loud.',
    ],
  ])('tells a %s caller what is wrong with %j', async (origin, input, message, remedy) => {
    await expect(setUp().call('echo', input, { origin })).rejects.toMatchObject({
      code: 'invalid_input',
      message,
      remedy,
    });
  });

  it('is suggested for a mistyped name', async () => {
    await expect(setUp().call('ecko')).rejects.toMatchObject({ code: 'not_found', remedy: 'Did you mean echo?' });
  });

  it('fails if its output is not as declared', async () => {
    await expect(setUp(async () => ({})).call('echo', { word: 'a' })).rejects.toMatchObject({ code: 'internal' });
  });

  it('is reported as cancelled once its signal aborts', async () => {
    const { call } = setUp(async (_input, { signal }) => signal.throwIfAborted());
    await expect(call('echo', { word: 'a' }, { signal: AbortSignal.abort() })).rejects.toMatchObject({
      code: 'cancelled',
    });
  });
});

describe('redaction', () => {
  it('covers the output', async () => {
    const { call } = setUp(async () => ({ word: `key ${KEY}`, env: [{ name: 'DB_PASSWORD', value: 'plain' }] }));
    expect(await call('echo', { word: 'a' })).toEqual({
      word: 'key [REDACTED]',
      env: [{ name: 'DB_PASSWORD', value: '[REDACTED]' }],
    });
  });

  it('covers events, in their order, even when a credential is split between them', async () => {
    const { call } = setUp(async (input, { report }) => {
      for (const text of `it is ${KEY}.`) report({ type: 'text', text });
      report({ type: 'notice', message: `using ${KEY}` });
      report({ type: 'text', text: 'bye' });
      return input;
    });
    const events = [];
    await call('echo', { word: 'a' }, { onEvent: (event) => events.push(event) });
    expect(events.map(({ text, message }) => text ?? `<${message}>`).join('')).toBe(
      'it is [REDACTED].<using [REDACTED]>bye',
    );
  });

  it.each([
    ['unavailable', new ExaError({ code: 'unavailable', message: `Refused ${KEY}.`, remedy: `Replace ${KEY}.` })],
    ['internal', new TypeError(`bad ${KEY}`)],
    ['internal', KEY],
  ])('covers an error that becomes %s', async (code, thrown) => {
    const error = await setUp(() => Promise.reject(thrown))
      .call('echo', { word: 'a' })
      .catch((caught) => caught);
    expect(error).toMatchObject({ code, message: expect.stringContaining('[REDACTED]') });
    expect(JSON.stringify(error) + error.stack).not.toContain(KEY);
  });
});

describe('a write', () => {
  it('is only proposed, runs on a yes, is audited, and is undone on another', async () => {
    const { call, world } = setUp();
    const { action } = await call('set', { to: 'new' }, { origin: 'model' });
    expect([action.status, action.origin, world.value]).toEqual(['pending', 'model', 'old']);

    const approved = await call('actions_approve', { id: action.id }, { principal: 'ben' });
    expect([approved.action.status, world.value]).toEqual(['verified', 'new']);
    expect((await call('audit', { actor: 'ben' })).entries[0]).toMatchObject({
      event: 'approved',
      actionId: action.id,
    });
    await expect(call('actions_approve', { id: action.id })).rejects.toMatchObject({ code: 'conflict' });

    const undo = (await call('actions_undo')).action;
    expect([undo.undoOf, world.value]).toEqual([action.id, 'new']);
    await call('actions_approve', { id: undo.id });
    expect([world.value, world.gates, (await call('audit_verify')).intact]).toEqual(['old', 1, true]);
  });

  it('does not pass over a change that cannot be undone, to undo an older one', async () => {
    const contract = { tier: 'B', act: async () => {} };
    const ring = defineWrite({
      name: 'ring',
      description: 'Ring.',
      input: z.object({}),
      cli: { words: ['ring'] },
      contract,
    });
    const { call } = setUp(undefined, [ring]);
    const make = async (...asked) => (await call('actions_approve', { id: (await call(...asked)).action.id })).action;
    const rung = (await call('ring', {})).action;
    const { id } = await make('set', { to: 'a' });
    await vi.waitFor(async () =>
      expect(Date.now()).toBeGreaterThan(Date.parse((await call('actions_show', { id })).action.actedAt)),
    );
    await call('actions_approve', { id: rung.id });
    await expect(call('actions_undo')).rejects.toMatchObject({
      message: expect.stringContaining('The last change cannot be undone: ring'),
      remedy: expect.stringContaining(`exa actions undo ${id}`),
    });
  });

  it('shows a document only as its size, even when it is blocked, and gives the write all of it', async () => {
    const written = [];
    const load = defineWrite({
      name: 'load',
      description: 'Load.',
      input: z.object({ text: z.string() }),
      cli: { words: ['load'], file: 'text' },
      contract: {
        tier: 'B',
        traits: ['admin'],
        plan: async ({ text }) => ({ change: text, state: null }),
        act: async (text) => void written.push(text),
      },
    });
    const { call } = setUp(undefined, [load]);
    const ben = { principal: 'ben' };
    const blocked = await call('load', { text: 'planted' });
    const { action } = await call('load', { text: 'planted' }, ben);
    const shown = [blocked, await call('actions_approve', { id: action.id }, ben)];
    shown.push(await call('actions_list', {}, ben), await call('audit', {}, ben));
    expect([blocked.action.status, action.input, written]).toEqual([
      'blocked',
      { text: '[REDACTED: 7 bytes]' },
      ['planted'],
    ]);
    expect(JSON.stringify(shown)).not.toContain('planted');
  });

  it('is not approved by a yes that names no action', async () => {
    const { call, world } = setUp();
    await call('set', { to: 'new' });
    expect([(await call('actions_approve')).action.status, world.value]).toEqual(['pending', 'old']);
    await call('set', { to: 'other' });
    await expect(call('actions_approve')).rejects.toMatchObject({ message: '2 actions are pending.' });
  });

  it('gives the same action for the same key, whatever has become of it', async () => {
    const { call } = setUp();
    const propose = async () => (await call('set', { to: 'new' }, { idempotencyKey: 'k' })).action;
    const { id } = await propose();
    await call('actions_deny');
    expect(await propose()).toMatchObject({ id, status: 'denied' });
  });

  it('is hidden from another tenant, and a mistyped id is suggested to its own', async () => {
    const { call } = setUp();
    const { id } = (await call('set', { to: 'new' })).action;
    await expect(call('actions_approve', { id }, { tenant: 'other' })).rejects.toMatchObject({ code: 'not_found' });
    await expect(call('actions_show', { id: id.slice(0, -1) })).rejects.toMatchObject({
      remedy: `Did you mean ${id}?`,
    });
  });

  it.each([
    ['actions_approve', {}],
    ['actions_deny', {}],
    ['grant', { to: 'root' }],
    ['grant_indirectly', { to: 'root' }],
  ])('keeps %s from a model, and not from a person', async (operation, input) => {
    const { call } = setUp();
    await call('set', { to: 'new' });
    await expect(call(operation, input, { origin: 'model' })).rejects.toMatchObject({ code: 'forbidden' });
    expect(await call(operation, input, { origin: 'cli' })).toHaveProperty('action');
  });
});

it('reports an examination that throws as a failed check, beside the others', async () => {
  const error = new ExaError({ code: 'unavailable', message: 'It is down.', remedy: 'Start it.' });
  const fine = { name: 'Database', status: 'ok', detail: 'SQLite' };
  const doctor = doctorOperation([
    { name: 'Model', run: () => Promise.reject(error) },
    { name: 'Database', run: async () => [fine] },
  ]);
  const output = await setUp(undefined, [doctor]).call('doctor');
  expect(output.checks).toEqual([
    { name: 'Model', status: 'failed', detail: 'It is down.', remedy: 'Start it.' },
    fine,
  ]);
  expect(doctor.failed(output)).toBe(true);
});

it.each([
  [
    'is turned away',
    () => Promise.reject(new ExaError({ code: 'unauthorized', message: 'Gone.', remedy: 'Sign in.' })),
  ],
  ['may no longer read everything', async () => async () => true],
])('ends a watch whose caller %s', async (_what, later) => {
  let authorize = async () => undefined;
  const counting = defineRead({
    ...{ name: 'count', description: 'Count.', input: z.object({}), output: z.int(), cli: { words: ['count'] } },
    run: async () => 1,
    async *watch() {
      yield* [1, 2, 3];
    },
    present: String,
  });
  const executor = createExecutor({
    operations: [counting],
    target: async () => ({ id: 'one', label: 'one' }),
    authorize: () => authorize(),
  });
  const seen = [];
  async function follow() {
    for await (const output of executor.watch({ operation: 'count' }, { principal: 'ana', tenant: 'acme' }))
      if (seen.push(output) === 2) authorize = later;
  }
  await expect(follow()).rejects.toThrow(/Gone|rights have changed/);
  expect(seen).toEqual([1, 2]);
});
