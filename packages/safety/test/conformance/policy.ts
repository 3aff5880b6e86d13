import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { MINUTE, setUp } from '../support.ts';

const protectedScopes = ['production', 'prod-*', '*-prod', 'a.b'];
const outcomeOf = ({ status, rule }) => (rule ? `${status}: ${rule}` : status);

export function policy(ledgers) {
  it.each([
    ['trust-level', { trustLevel: 1 }, {}, {}],
    ['tier-c', {}, { tier: 'C' }, { origin: 'model' }],
    ['disabled-trait', { disabledTraits: ['node'] }, { traits: ['node'] }, {}],
    ['admins-only', {}, { traits: ['admin'] }, {}],
    ['weekend', { check: () => ({ rule: 'weekend', reason: 'It is Sunday.', remedy: 'Wait.' }) }, {}, {}],
    ['broken-policy', { check: () => Promise.reject(null) }, {}, {}],
  ])(
    'refuses by %s with no look at the target, and a yes does not override it',
    async (rule, policy, definition, caller) => {
      const { world, gate, propose, ben } = setUp(ledgers(), { policy, definition });
      const action = await propose('new', caller);
      expect([outcomeOf(action), action.approvalId, world.plans]).toEqual([`blocked: ${rule}`, undefined, 0]);
      expect(action.detail).toMatch(new RegExp(`\\. \\w.*\\. \\(rule: ${rule}\\)$`));
      await expect(gate.approve(action.id, ben)).rejects.toThrow('it is blocked');
    },
  );

  it.each([
    [['production'], 'blocked: protected-scope'],
    [['demo', 'prod-eu'], 'blocked: protected-scope'],
    [['shop-prod'], 'blocked: protected-scope'],
    [undefined, 'blocked: protected-scope'],
    [['production2', 'preprod-eu', 'axb'], 'pending'],
    [[], 'pending'],
  ])('judges a deletion in %j by what its plan touches', async (scopes, outcome) => {
    const { world, propose } = setUp(ledgers(), { policy: { protectedScopes } });
    world.plan = { scopes, traits: ['deletion'] };
    expect(outcomeOf(await propose())).toBe(outcome);
    world.plan = { scopes };
    expect((await propose('no deletion')).status).toBe('pending');
  });

  it('is asked again at the yes, about the sealed scopes and traits', async () => {
    const { world, connect, propose, ben } = setUp(ledgers());
    world.plan = { scopes: ['prod-eu'], traits: ['deletion'] };
    const { id } = await propose();
    world.plan = {};
    const strict = connect({ policy: { protectedScopes, remedies: { 'protected-scope': 'Use Git.' } } });
    expect((await strict.approve(id, ben)).detail).toBe(
      'prod-eu is protected: this deletion is not allowed there. Use Git. (rule: protected-scope)',
    );
    expect(world.writes).toEqual([]);
  });

  it.each([
    [2, 'A', 'crash', {}, 'pending: unattended'],
    [3, 'A', 'crash', {}, 'verifying'],
    [3, 'A', 'memory', {}, 'pending: unattended'],
    [4, 'A', 'memory', {}, 'verifying'],
    [4, 'B', 'crash', {}, 'pending: unattended'],
    [4, 'A', 'crash', { origin: 'model' }, 'pending: unattended'],
    [4, 'A', 'crash', { traits: ['attended'] }, 'pending: unattended'],
    [4, 'A', 'crash', { scopes: ['prod-eu'] }, 'blocked: protected-scope'],
    [4, 'A', 'crash', { scopes: null }, 'blocked: protected-scope'],
  ])('at trust %i, leaves tier %s for %s with %j %s', async (trustLevel, tier, category, more, outcome) => {
    const policy = { trustLevel, protectedScopes, unattendedCategories: ['crash'] };
    const { world, gate, propose, ana } = setUp(ledgers(), { policy, definition: { tier } });
    const { origin, traits, scopes = ['demo'] } = more;
    world.plan = { scopes, traits };
    const { id, status } = await propose('new', { origin });
    const action = await gate.approveUnattended(id, ana, { category });
    expect([status, outcomeOf(action)]).toEqual(['pending', outcome]);
    expect([world.writes.length, action.unattended]).toEqual(outcome === 'verifying' ? [1, true] : [0, undefined]);
  });

  it('lets only its proposer run an action unattended', async () => {
    const { gate, propose, ben } = setUp(ledgers(), { policy: { trustLevel: 4 }, definition: { tier: 'A' } });
    await expect(gate.approveUnattended((await propose()).id, ben, { category: 'crash' })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });

  it('lets no more writes through than its rate limit, however many are approved at once', async () => {
    const policy = { rateLimits: [{ max: 3, windowMs: 10 * MINUTE, perPrincipal: true }] };
    const { world, clock, gate, connect, propose, ana } = setUp(ledgers(), {
      policy,
      definition: { observe: undefined },
    });
    await gate.deny((await propose('denied')).id, ana);
    const proposed = await Promise.all([...'abcdefgh'].map((value) => propose(value)));
    const answers = await Promise.all(proposed.map(({ id }, n) => (n % 2 ? gate : connect()).approve(id, ana)));
    expect(answers.map(outcomeOf).sort()).toEqual([
      ...Array(5).fill('blocked: rate-limit'),
      ...Array(3).fill('verifying'),
    ]);
    expect([world.writes.length, outcomeOf(await propose())]).toEqual([3, 'blocked: rate-limit']);
    expect((await propose('new', { principal: 'cai' })).status).toBe('pending');
    clock.now += 10 * MINUTE;
    expect((await propose()).status).toBe('pending');
  });

  it('limits unattended writes apart, and takes back their leave with the kill switch', async () => {
    const policy = { trustLevel: 4, rateLimits: [{ max: 1, windowMs: MINUTE, unattendedOnly: true }] };
    const { clock, gate, propose, ana } = setUp(ledgers(), { policy, definition: { tier: 'A' } });
    const unattended = async ({ id }) => outcomeOf(await gate.approveUnattended(id, ana, { category: 'crash' }));
    await gate.approve((await propose('a')).id, ana);
    expect([await unattended(await propose('b')), await unattended(await propose('c'))]).toEqual([
      'verifying',
      'blocked: rate-limit',
    ]);
    expect((await gate.approve((await propose('d')).id, ana)).status).toBe('verifying');
    clock.now += MINUTE;
    const waiting = await propose('e');
    await gate.pause(ana);
    expect(await unattended(waiting)).toBe('blocked: paused');
  });

  it('stops proposals and answers in every process while paused, and audits the switch', async () => {
    const { world, gate, connect, propose, ana, ben, cai } = setUp(ledgers());
    const { id } = await propose();
    await connect().pause(cai, 'change freeze');
    expect(await gate.paused(ana)).toMatchObject({ by: 'cai', reason: 'change freeze' });
    expect([outcomeOf(await propose('other')), world.plans]).toEqual(['blocked: paused', 1]);
    expect(outcomeOf(await gate.approve(id, ben))).toBe('blocked: paused');
    await expect(gate.resume(ana)).rejects.toMatchObject({ code: 'forbidden' });
    await gate.pause(ben);
    await expect(gate.resume(cai)).rejects.toMatchObject({ code: 'forbidden' });
    await expect(gate.resume({ ...ben, origin: 'model' })).rejects.toMatchObject({ code: 'forbidden' });
    expect([await gate.resume(ben), await gate.resume(ben), (await propose()).status]).toEqual([
      true,
      false,
      'pending',
    ]);
    const switched = (await gate.audit(ana)).filter(({ actionId }) => !actionId);
    expect(switched.map(({ actor, event }) => `${actor} ${event}`)).toEqual([
      'cai paused',
      'ben paused',
      'ben resumed',
    ]);
  });

  it("pauses one origin's writes apart from all the others", async () => {
    const { gate, connect, propose, ana, ben } = setUp(ledgers());
    const robot = { ...ana, origin: 'robot' };
    const waiting = await propose('a', robot);
    await connect().pause(ben, 'by hand', { origin: 'robot' });
    await gate.pause(ben);
    await gate.resume(ben);
    expect([await gate.paused(ana), (await gate.paused(ana, { origin: 'robot' })).reason]).toEqual([
      undefined,
      'by hand',
    ]);
    expect([await gate.approve(waiting.id, ben), await propose('b', robot), await propose('c')].map(outcomeOf)).toEqual(
      ['blocked: origin-paused', 'blocked: origin-paused', 'pending'],
    );
    await gate.resume(ben, { origin: 'robot' });
    expect((await propose('d', robot)).status).toBe('pending');
  });

  it.each([
    [1, 'trust-level', 'trust-level'],
    [2, undefined, 'unattended'],
    [4, undefined, undefined],
  ])('rehearses a write at trust %i, and records nothing', async (trustLevel, refusal, distrust) => {
    const { world, gate, propose, ana } = setUp(ledgers(), { policy: { trustLevel }, definition: { tier: 'A' } });
    await propose();
    const before = await gate.audit(ana);
    const rehearsal = await gate.rehearse('set', { password: 'other' }, ana, { category: 'crash' });
    expect([rehearsal.refusal?.rule, rehearsal.distrust?.rule]).toEqual([refusal, distrust]);
    expect([rehearsal.preview.diff.length, await gate.audit(ana), world.writes]).toEqual([1, before, []]);
  });

  it('keeps a private action to its proposer, the admins and the auditors', async () => {
    const { gate, propose, ana, ben, cai } = setUp(ledgers(), { policy: { privateActions: true, auditors: ['eye'] } });
    const eye = { ...ana, principal: 'eye' };
    const { id } = await propose();
    await gate.deny(id, ben);
    await gate.pause(cai);
    const seen = async (caller) => [
      (await gate.list(caller)).length,
      (await gate.audit(caller)).map(({ event }) => event),
    ];
    expect(await Promise.all([ana, cai, ben, eye].map(seen))).toEqual([
      [1, ['proposed', 'denied']],
      [0, ['paused']],
      [1, ['proposed', 'denied', 'paused']],
      [1, ['proposed', 'denied', 'paused']],
    ]);
    for (const verb of ['get', 'wait', 'undo', 'approve', 'deny'])
      await expect(gate[verb](id, cai)).rejects.toMatchObject({ code: 'unknown_action' });
  });

  it("lets the root tenant's admins alone look into another, which its pause also stops", async () => {
    const rootTenant = randomUUID();
    const { gate, propose, ana, ben } = setUp(ledgers(), { policy: { rootTenant } });
    const { id } = await propose();
    const finds = async (caller) => (await gate.audit(caller, { everyTenant: true, actionId: id })).length > 0;
    const lookers = [
      { ...ben, tenant: rootTenant },
      { ...ana, tenant: rootTenant },
      { ...ben, tenant: 'other' },
    ];
    expect(await Promise.all(lookers.map(finds))).toEqual([true, false, false]);
    await gate.pause(lookers[0]);
    await expect(gate.resume(ben)).rejects.toThrow('every tenant');
    expect(outcomeOf(await gate.approve(id, ana))).toBe('blocked: paused');
  });

  it('stops a write that was approved just before the pause', async () => {
    const { world, gate, propose, ana, ben } = setUp(ledgers());
    const { id } = await propose();
    world.during = () => gate.pause(ben);
    expect([outcomeOf(await gate.approve(id, ana)), world.writes]).toEqual(['blocked: paused', []]);
  });
}
