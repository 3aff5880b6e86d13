import { expect, it, vi } from 'vitest';
import * as safety from '../src/index.ts';
import * as langgraph from '../src/langgraph/index.ts';
import * as mcp from '../src/mcp/index.ts';
import * as sql from '../src/sql/index.ts';

const { createGate, defineAction, describeAction } = safety;
const agreeable = () => createGate({ approve: () => true });

it('needs only a name and a function, and never calls an unchecked write verified', async () => {
  const act = vi.fn(({ amount }) => ({ result: { refunded: amount, apiToken: 'abc' } }));
  const approve = vi.fn(() => true);
  const action = await createGate({ approve }).run(defineAction({ name: 'refund', act }), {
    amount: 5,
    password: 'pw',
  });
  expect(action).toMatchObject({ status: 'unverifiable', tier: 'B', result: { refunded: 5, apiToken: '[REDACTED]' } });
  expect(act.mock.calls.map(([input]) => input)).toEqual([{ amount: 5, password: 'pw' }]);
  expect(describeAction(approve.mock.calls[0][0])).toMatchInlineSnapshot(`
    "refund {"amount":5,"password":"[REDACTED]"}
      amount: 5
      password: "[REDACTED]"
    Target: local. It cannot be undone."
  `);
});

it("hands the check what the write answered, and leaves an unobservable write's lost answer to it", async () => {
  const verify = vi.fn((_change, _caller, { result }) => ({ outcome: result ? 'met' : 'unknown', evidence: 'Asked.' }));
  const write = { name: 'send', plan: (change) => ({ change, traits: ['unobservable'] }), observe: () => 1, verify };
  const gate = agreeable();
  expect((await gate.run({ ...write, act: () => ({ result: { ticket: 7 } }) }, {})).status).toBe('verified');
  expect(verify.mock.calls[0][2]).toEqual({ result: { ticket: 7 }, actedAt: expect.any(String) });
  const lost = { ...write, act: () => Promise.reject(new Error('Dropped.')) };
  const other = createGate({ actions: [lost], approve: () => true });
  expect((await other.wait((await other.run(lost, {})).id)).status).toBe('unverifiable');
});

it("binds an action to its plan's own target, whatever the caller's", async () => {
  const target = { id: 'billing-eu', label: 'billing' };
  let address = 'billing-us';
  const write = {
    name: 'refund',
    plan: (change) => ({ change, target }),
    reaches: ({ id }) => id === address,
    act: vi.fn(),
  };
  const gate = createGate({ actions: [write] });
  const { id, target: bound } = await gate.propose('refund', 5);
  await expect(gate.approve(id)).rejects.toMatchObject({ code: 'wrong_target' });
  address = target.id;
  await gate.approve(id, { target: { id: 'another', label: 'another' } });
  expect([bound, write.act.mock.calls.length]).toEqual([target, 1]);
});

it.each([[false], ['yes'], [1], [undefined], [null], [{ approved: 'true' }]])('takes %j for a no', async (answer) => {
  const act = vi.fn();
  const { status } = await createGate({ approve: () => answer }).run({ name: 'write', act }, {});
  expect([status, act.mock.calls]).toEqual(['denied', []]);
});

it('leaves a write pending when there is nobody to ask', async () => {
  const gate = createGate({ actions: [{ name: 'write', act() {} }] });
  const { id, status } = await gate.run('write', 1);
  expect([status, (await gate.approve(id)).status]).toEqual(['pending', 'verifying']);
});

it.each([
  [true, 'verified'],
  [false, 'not_verified'],
  [undefined, 'unverifiable'],
  ['ok', 'unverifiable'],
])('reads a check that gives %j as %s', async (check, status) => {
  expect((await agreeable().run({ name: 'write', act() {}, verify: () => check }, 1)).status).toBe(status);
});

it('reports a function that throws as unknown, with its error, and does not wait for a check that it lacks', async () => {
  const gate = createGate({
    actions: [{ name: 'write', act: () => Promise.reject(new Error('reset')) }],
    approve: () => true,
  });
  const { id } = await gate.run('write', 1);
  expect(await gate.wait(id)).toMatchObject({ status: 'outcome_unknown', detail: expect.stringContaining('reset') });
});

it('binds the yes to what observe saw, with no plan', async () => {
  const limits = new Map();
  const set = { name: 'set', observe: (name) => limits.get(name), act: (name) => limits.set(name, 1) };
  const meddling = createGate({ approve: () => Boolean(limits.set('a', 7)) });
  expect([(await meddling.run(set, 'a')).status, limits.get('a')]).toEqual(['stale', 7]);
  expect([(await meddling.run(set, 'b')).status, limits.get('b')]).toEqual(['unverifiable', 1]);
});

it('writes the input that was shown, whatever becomes of the object, and makes two calls two writes', async () => {
  const [input, act, gate] = [{ amount: 5 }, vi.fn(), agreeable()];
  const runs = [gate.run({ name: 'refund', act }, input), gate.run({ name: 'refund', act }, input)];
  input.amount = 5000;
  await Promise.all(runs);
  expect(act.mock.calls.map(([{ amount }]) => amount)).toEqual([5, 5]);
});

it('shows every argument whole, on lines that the argument cannot forge', async () => {
  const input = { padding: 'x'.repeat(400), 'to\nTarget: staging': 'all\u202e' };
  const lines = describeAction(await createGate().run({ name: 'wipe', act() {} }, input)).split('\n');
  expect([lines.length, lines[2]]).toEqual([4, '  to\ufffdTarget: staging: "all\ufffd"']);
});

it.each([[new Date(0)], [new Map()], [Number.NaN], [1n]])('refuses %s, which JSON would change', async (value) => {
  await expect(agreeable().run({ name: 'write', act() {} }, { value })).rejects.toMatchObject({
    code: 'invalid_input',
  });
});

it.each([
  ['The state that write observes', { observe: () => new Set([1]) }],
  ['The change that write plans', { plan: () => ({ change: { ids: new Set([1, 2]) } }) }],
  ['The state that write plans', { plan: () => ({ change: 1, state: new Map() }) }],
])('refuses with "%s is not plain JSON"', async (what, parts) => {
  const act = vi.fn();
  await expect(agreeable().run({ name: 'write', act, ...parts }, 1)).rejects.toThrow(`${what} is not plain JSON`);
  expect(act).not.toHaveBeenCalled();
});

it('runs nothing if the state is no longer JSON at the yes', async () => {
  const write = { name: 'write', plan: () => ({ change: 1, state: {} }), observe: () => new Set([1]), act: vi.fn() };
  expect([(await agreeable().run(write, 1)).status, write.act.mock.calls]).toEqual(['failed', []]);
});

it.each([
  [{ policy: { twoperson: true } }, 'There is no options.policy.twoperson'],
  [{ policy: { admins: 'joanna' } }, 'options.policy.admins must be an array'],
  [{ policy: { trustLevel: Number.NaN } }, 'trustLevel must be 0, 1'],
  [{ policy: { rateLimits: [{ max: 1 }] } }, 'rateLimits[0].windowMs must be'],
  [{ twoPerson: true }, 'There is no options.twoPerson'],
  [{ approvalMs: '5m' }, 'approvalMs must be'],
])('refuses the options %j', (options, message) => expect(() => createGate(options)).toThrow(message));

it.each([
  [false, 'gave false'],
  [true, 'gave true'],
  ['', 'gave ""'],
  ['frozen', 'frozen'],
  [{ reason: 'It is Sunday.' }, 'It is Sunday.'],
])('takes %j from the check of a policy for a refusal', async (result, reason) => {
  const gate = createGate({ approve: () => true, policy: { check: () => result } });
  const action = await gate.run({ name: 'write', act() {} }, 1);
  expect(action).toMatchObject({ status: 'blocked', rule: 'check', detail: expect.stringContaining(reason) });
});

it('previews what an undo writes, and promises one only for a write that the gate keeps', async () => {
  let limit = 1;
  const set = defineAction({
    name: 'set',
    observe: () => limit,
    act(to) {
      limit = to;
    },
    planUndo: (to) => ({ change: 1, state: to }),
  });
  const gate = createGate({ actions: [set], approve: () => true });
  const { preview } = await gate.undo((await gate.run(set, 50)).id);
  expect(preview).toMatchObject({ summary: 'Undo set 1', diff: [{ after: 1 }] });

  const forgetful = agreeable();
  const action = await forgetful.run(set, 60);
  expect(describeAction(action)).toContain('It cannot be undone');
  await expect(forgetful.undo(action.id)).rejects.toMatchObject({ code: 'not_undoable' });
});

it('asks about every write, though an answer says not to ask again', async () => {
  const approve = vi.fn().mockReturnValueOnce({ approved: true, always: true });
  const [gate, write] = [createGate({ approve }), { name: 'write', act: vi.fn() }];
  await gate.run(write, 1);
  expect([(await gate.run(write, 1)).status, write.act.mock.calls.length]).toEqual(['denied', 1]);
});

it('records a write whose result cannot be kept', async () => {
  const action = await agreeable().run({ name: 'write', act: () => ({ result: 1n }), verify: () => true }, 1);
  expect([action.status, action.result]).toEqual(['verified', undefined]);
});

it('refuses definitions that could not keep their promises', () => {
  const write = { name: 'write', act() {} };
  expect(() => defineAction({ ...write, planUndo() {} })).toThrow('needs observe');
  expect(() => createGate({ actions: [write, write] })).toThrow('share a name');
});

it('exports only its public names', () => {
  expect([safety, sql, langgraph, mcp].map((entry) => Object.keys(entry).sort().join(' '))).toEqual([
    'ACTION_STATUSES AUDIT_EVENTS GATE GateError REDACTED UNDOABLE UNSETTLED actionIdOf createGate createMemoryLedger createRedactor credentialsIn defineAction describeAction holdsRedaction isOpen redact',
    'createSqlLedger safetyMigrations',
    'guardTools',
    'guardTransport',
  ]);
});
