import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { failingAt, setUp } from '../support.ts';

const outcomeOf = ({ status, rule }) => (rule ? `${status}: ${rule}` : status);
const trusted = { policy: { trustLevel: 4, unattendedCategories: ['crash'] }, definition: { tier: 'A' } };

export function trust(ledgers) {
  it("is the policy's until it is set, and then the lower of the two in each process", async () => {
    const { gate, connect, ana, ben } = setUp(ledgers(), trusted);
    expect(await gate.trust(ana)).toMatchObject({ level: 4, ceiling: 4, stored: undefined });
    await gate.setTrust(3, ben, { reason: 'a new release' });
    const stored = { level: 3, by: 'ben', at: '2027-01-01T00:00:00.000Z', reason: 'a new release' };
    expect(await connect().trust(ana)).toMatchObject({ level: 3, ceiling: 4, stored });
    expect(await connect({ policy: { trustLevel: 2 } }).trust(ana)).toMatchObject({ level: 2, ceiling: 2, stored });
    expect(await gate.audit(ben)).toMatchObject([
      { event: 'trust_set', actor: 'ben', summary: 'Set the trust level to 3', detail: 'a new release' },
    ]);
  });

  it('is set only by a person who is an admin, within the ceiling, and with its audit entry', async () => {
    const { gate, connect, ana, ben } = setUp(ledgers());
    await expect(gate.setTrust(1, ana)).rejects.toThrow('not an admin');
    await expect(gate.setTrust(1, { ...ben, origin: 'model' })).rejects.toThrow('A model cannot');
    await expect(gate.setTrust(3, ben)).rejects.toThrow('above the ceiling, 2');
    for (const level of [-1, 1.5, '1', Number.NaN])
      await expect(gate.setTrust(level, ben)).rejects.toThrow('There is no');
    await expect(connect({ wrap: failingAt('trust_set') }).setTrust(1, ben)).rejects.toThrow('disk full');
    expect((await gate.trust(ana)).stored).toBeUndefined();
  });

  it('is set from a level only while that one holds, and by one of two who try at once', async () => {
    const { gate, connect, ben } = setUp(ledgers(), trusted);
    await connect().setTrust(1, ben, { from: 4 });
    await expect(gate.setTrust(3, ben, { from: 4 })).rejects.toThrow('The trust level is 1 now, and not 4.');
    expect([(await gate.trust(ben)).level, (await gate.audit(ben)).length]).toEqual([1, 1]);
    const tries = await Promise.allSettled([0, 2].map((level) => connect().setTrust(level, ben, { from: 1 })));
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  it('refuses a proposal and a yes in another process, until it is raised again', async () => {
    const { world, gate, connect, propose, ana, ben } = setUp(ledgers());
    const { id } = await propose();
    await connect().setTrust(1, ben, { reason: 'quokka' });
    const refused = await propose('other');
    expect([outcomeOf(refused), world.plans]).toEqual(['blocked: trust-lowered', 1]);
    expect(refused.detail).toMatch(/^ben set the trust level to 1 at \S+, which allows no writes\. An admin can/);
    expect(outcomeOf(await gate.approve(id, ana))).toBe('blocked: trust-lowered');
    await connect().setTrust(2, ben);
    await gate.approve((await propose()).id, ana);
    expect(world.writes).toEqual(['new']);
  });

  it('never lifts a process above its own policy', async () => {
    const { gate, connect, ana, ben } = setUp(ledgers(), trusted);
    await gate.setTrust(4, ben);
    const action = await connect({ policy: { trustLevel: 1 } }).propose('set', { password: 'new' }, ana);
    expect(outcomeOf(action)).toBe('blocked: trust-level');
  });

  it.each([
    [3, 'crash', 'verifying'],
    [3, 'disk', 'pending: unattended'],
    [2, 'crash', 'pending: unattended'],
    [0, 'crash', 'pending: trust-lowered'],
  ])('at %i, leaves an unattended write for %s %s, as a rehearsal says', async (level, category, outcome) => {
    const { gate, propose, ana, ben } = setUp(ledgers(), trusted);
    const { id } = await propose();
    await gate.setTrust(level, ben);
    const { distrust } = await gate.rehearse('set', { password: 'new' }, ana, { category });
    const action = await gate.approveUnattended(id, ana, { category });
    expect([outcomeOf(action), distrust?.rule]).toEqual([outcome, action.rule]);
  });

  it('stops an unattended write that was claimed just before it was lowered', async () => {
    const { world, gate, connect, propose, ana, ben } = setUp(ledgers(), trusted);
    const { id } = await propose();
    world.during = () => connect().setTrust(2, ben);
    const action = await gate.approveUnattended(id, ana, { category: 'crash' });
    expect([outcomeOf(action), world.writes]).toEqual(['blocked: unattended', []]);
  });

  it("is the root tenant's for all, who neither set it nor read its reason", async () => {
    const rootTenant = randomUUID();
    const { gate, propose, ben } = setUp(ledgers(), { policy: { rootTenant } });
    await gate.setTrust(0, { ...ben, tenant: rootTenant }, { reason: 'quokka' });
    await expect(gate.setTrust(2, ben)).rejects.toThrow('not an admin of the tenant');
    expect(await gate.trust(ben)).toMatchObject({ level: 0, stored: { by: 'ben', reason: undefined } });
    expect(outcomeOf(await propose())).toBe('blocked: trust-lowered');
  });
}
