import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { failingAt, MINUTE, setUp } from '../support.ts';

export function lifeOfAnAction(ledgers) {
  it('writes nothing before a yes, then verifies, and names who did what', async () => {
    const { world, gate, connect, propose, ana, ben } = setUp(ledgers());
    const { id, status } = await propose();
    expect([status, world.writes]).toEqual(['pending', []]);

    expect((await connect().approve(id, ben)).status).toBe('verifying');
    expect(await gate.wait(id, ana)).toMatchObject({ status: 'verified', proposedBy: 'ana', decidedBy: 'ben' });
    expect(world.writes).toEqual(['new']);
    expect((await gate.audit(ana)).map(({ actor, event }) => `${actor} ${event}`)).toEqual([
      'ana proposed',
      'ben approved',
      'ben intent',
      'ben acted',
      'gate verified',
    ]);
    expect((await gate.verifyAudit()).intact).toBe(true);
  });

  it('gives the same action for the same key, and refuses the key for another change', async () => {
    const { gate, propose, ana } = setUp(ledgers());
    const [first, second] = await Promise.all([propose('new', { key: 'k' }), propose('new', { key: 'k' })]);
    expect(second.id).toBe(first.id);
    await gate.approve(first.id, ana);
    expect(await propose('new', { key: 'k' })).toMatchObject({ id: first.id, status: 'verifying' });
    expect((await gate.find('k', ana)).id).toBe(first.id);
    await expect(propose('other', { key: 'k' })).rejects.toMatchObject({ code: 'key_reused' });
  });

  it('keeps one pending action for a change that is asked twice, and tells apart those that preview alike', async () => {
    const { propose } = setUp(ledgers());
    const { id } = await propose();
    expect((await propose()).id).toBe(id);
    expect((await propose('other')).id).not.toBe(id);
    expect((await propose('new', { conversation: 'chat' })).id).not.toBe(id);
  });

  it('shows exact values only redacted, and refuses a redacted copy', async () => {
    const { world, gate, propose, ana } = setUp(ledgers());
    const action = await propose('short');
    await gate.approve(action.id, ana);
    expect(JSON.stringify([action, await gate.list(ana), await gate.audit(ana)])).not.toContain('short');
    expect(world.value).toBe('short');
    await expect(propose(action.input.password)).rejects.toMatchObject({ code: 'redacted_input' });
  });

  it('needs health within the grace window, whichever process looks', async () => {
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers());
    world.healthy = false;
    const { id } = await gate.approve((await propose()).id, ana);
    expect(await connect().get(id, ana)).toMatchObject({ status: 'verifying', detail: 'healthy is false' });
    clock.now += 11 * MINUTE;
    expect((await connect().recover(ana))[0].status).toBe('not_verified');
  });

  it('keeps a slow write alive past its lease, and starts its grace window when it ends', async () => {
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers(), { leaseMs: 30 });
    const [{ id }, seen] = [await propose(), []];
    world.healthy = false;
    world.after = async () => {
      clock.now += 20 * MINUTE;
      await vi.waitUntil(async () => (await ledgers()[1].find(ana.tenant, { id })).deadline > clock.now, 60_000);
      seen.push((await connect().get(id, ana)).status);
    };
    await gate.approve(id, ana);
    await sleep(30);
    expect([seen, (await gate.get(id, ana)).status]).toEqual([['running'], 'verifying']);
  });

  it('does not write if it cannot record its intent', async () => {
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers());
    const { id } = await propose();
    await expect(connect({ wrap: failingAt('intent') }).approve(id, ana)).rejects.toThrow('disk full');
    expect(await gate.get(id, ana)).not.toHaveProperty('actedAt');
    clock.now += MINUTE;
    expect([(await gate.get(id, ana)).status, world.writes]).toEqual(['failed', []]);
  });

  it('reports a write that it could not record, and settles it later by its postcondition', async () => {
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers());
    const answer = await connect({ wrap: failingAt('acted') }).approve((await propose()).id, ana);
    expect(answer.auditWarning).toContain('disk full');
    clock.now += MINUTE;
    expect((await gate.list(ana))[0].status).toBe('outcome_unknown');
    expect([(await gate.recover(ana))[0].status, world.writes]).toEqual(['verified', ['new']]);
  });

  it('does not call a write verified that never arrived, however healthy things look', async () => {
    const { world, clock, gate, propose, ana } = setUp(ledgers());
    world.after = async () => {
      world.value = 'old';
      throw new Error('timed out');
    };
    const { id } = await gate.approve((await propose()).id, ana);
    expect((await gate.get(id, ana)).status).toBe('outcome_unknown');
    clock.now += 11 * MINUTE;
    expect(await gate.get(id, ana)).toMatchObject({ status: 'failed', detail: expect.stringContaining('timed out') });
  });

  it('does not write after recovery has taken its action over', async () => {
    const { world, clock, gate, propose, ana } = setUp(ledgers());
    const { id } = await propose();
    world.during = async () => {
      clock.now += MINUTE;
      await gate.list(ana);
    };
    expect([(await gate.approve(id, ana)).status, world.writes]).toEqual(['failed', []]);
  });

  it('lists actions by their ids, and by what they undo', async () => {
    const { gate, propose, ana } = setUp(ledgers());
    const { id } = await gate.wait((await gate.approve((await propose()).id, ana)).id, ana);
    const undo = await gate.undo(id, ana);
    const listed = async (filter, caller = ana) => (await gate.list(caller, filter)).map((action) => action.id);
    const filters = [{ ids: [id] }, { undoOf: [id] }, { ids: [] }, { undoOf: [] }];
    expect(await Promise.all(filters.map((filter) => listed(filter)))).toEqual([[id], [undo.id], [], []]);
    expect(await listed({ ids: [id] }, { ...ana, tenant: 'another' })).toEqual([]);
  });

  it('undoes through the gate, but not over a later change', async () => {
    const { world, gate, propose, ana } = setUp(ledgers());
    const { id } = await gate.approve((await propose()).id, ana);
    world.value = 'later';
    await expect(gate.undo(id, ana)).rejects.toThrow('has changed again since');
    world.value = 'new';
    const undo = await gate.undo(id, ana, { key: 'back' });
    expect([undo.status, undo.preview.undoable, world.value]).toEqual(['pending', false, 'new']);
    await gate.approve(undo.id, ana);
    expect((await gate.wait(undo.id, ana)).status).toBe('verified');
    expect([(await gate.get(id, ana)).status, world.value]).toEqual(['undone', 'old']);
    expect((await gate.undo(id, ana, { key: 'back' })).id).toBe(undo.id);
    await expect(gate.undo(id, ana)).rejects.toThrow('it is undone');
  });

  it('holds a plan to its word that it cannot be undone', async () => {
    const { world, gate, propose, ana } = setUp(ledgers());
    world.plan = { preview: { undoable: false } };
    const { id, preview } = await gate.approve((await propose()).id, ana);
    expect(preview.undoable).toBe(false);
    await expect(gate.undo(id, ana)).rejects.toMatchObject({ code: 'not_undoable' });
  });

  it('gives all entries of an action the source of its proposal, and keeps an alert in the chain', async () => {
    const { gate, propose, ana, ben } = setUp(ledgers());
    const { id } = await propose('a', { ...ana, origin: 'model', via: 'mcp' });
    await gate.deny(id, { ...ben, origin: 'cli' });
    await gate.auditAlert({ summary: 'Over budget', detail: 'password=hunter2hunter2' }, { ...ana, origin: 'monitor' });
    const from = async (source) => (await gate.audit(ana, { source })).map(({ event }) => event);
    expect(await Promise.all(['mcp', 'cli', 'monitor'].map(from))).toEqual([['proposed', 'denied'], [], ['alerted']]);
    expect(JSON.stringify(await gate.audit(ana))).not.toContain('hunter2');
    expect((await gate.verifyAudit()).intact).toBe(true);
  });

  it('runs a costly check once for all who wait, and again if its process died', async () => {
    const met = { outcome: 'met', evidence: 'Asked.' };
    const verify = vi.fn(() => sleep(50, met)).mockImplementationOnce(() => new Promise(() => {}));
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers(), { definition: { verify } });
    world.plan = { traits: ['costly-check'] };
    const { id } = await gate.approve((await propose()).id, ana);
    void connect().get(id, ana);
    await vi.waitFor(() => expect(verify).toHaveBeenCalled());
    expect(await gate.get(id, ana)).toMatchObject({ status: 'verifying', detail: 'Its check is under way.' });
    clock.now += MINUTE;
    const all = await Promise.all([gate, connect(), connect()].map((each) => each.wait(id, ana, { intervalMs: 5 })));
    expect([all.map(({ status }) => status), verify.mock.calls.length]).toEqual([Array(3).fill('verified'), 2]);
  });

  it("pauses a costly check for everyone, and lets no stalled one end another's lease", async () => {
    let wake;
    const verify = vi
      .fn(() => true)
      .mockImplementationOnce(() => new Promise((resolve) => (wake = resolve)))
      .mockImplementationOnce(() => ({ outcome: 'waiting', evidence: 'Not yet.', pauseMs: MINUTE }));
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers(), { definition: { verify } });
    world.plan = { traits: ['costly-check'] };
    const { id } = await gate.approve((await propose()).id, ana);
    const stalled = connect().get(id, ana);
    await vi.waitFor(() => expect(verify).toHaveBeenCalled());
    clock.now += MINUTE / 2;
    await gate.get(id, ana);
    wake({ outcome: 'waiting', evidence: 'Late.' });
    await stalled;
    expect([(await connect().get(id, ana)).detail, verify.mock.calls.length]).toEqual(['Not yet.', 2]);
    clock.now += MINUTE;
    expect((await connect().get(id, ana)).status).toBe('verified');
  });

  it('filters and pages the audit log', async () => {
    const { clock, gate, propose, ana, ben } = setUp(ledgers());
    const { id } = await propose();
    clock.now += MINUTE;
    await gate.deny(id, ben);
    clock.now += MINUTE;
    await propose('new', { target: { id: 'two', label: '100% Two' } });
    const all = await gate.audit(ana);
    const at = async (filter) => (await gate.audit(ana, filter)).map((one) => all.findIndex(({ at }) => at === one.at));
    expect(await at({ since: all[1].at })).toEqual([1, 2]);
    expect(await at({ until: all[1].at })).toEqual([0]);
    expect(await at({ event: 'proposed' })).toEqual([0, 2]);
    expect(await at({ actor: 'ben', actionId: id })).toEqual([1]);
    expect([await at({ target: '%' }), await at({ target: 'two' })]).toEqual([[2], []]);
    expect(await at({ limit: 2 })).toEqual([1, 2]);
    expect(await at({ after: all[0].sequence, limit: 1 })).toEqual([1]);
  });
}
