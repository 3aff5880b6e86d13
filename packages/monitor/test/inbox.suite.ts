import { describe, expect, it } from 'vitest';
import { fault } from './world.ts';

const id = 'f-crash-api';

export const inbox = (open) => {
  async function begin(options, ...others) {
    const world = open();
    const exa = world.start(options);
    world.add(fault('api'), ...others);
    await exa.cycle();
    return { world, exa };
  }

  describe('the inbox', () => {
    it('gives a claim to one of two who reach for it, and lets only them or an admin release it', async () => {
      const { world, exa } = await begin();
      const claims = await Promise.allSettled(
        ['ana', 'ben'].map((name) => world.start().run('inbox_claim', { id }, name)),
      );
      expect(claims.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      await expect(exa.run('inbox_release', { id }, 'cai')).rejects.toMatchObject({ code: 'conflict' });
      expect((await exa.run('inbox_release', { id })).incident.claimedBy).toBeUndefined();
      for (const word of ['release', 'restore', 'claim', 'claim']) await exa.run(`inbox_${word}`, { id }, 'cai');
      expect((await exa.show('incidents_show', { id })).match(/cai (released|put|claimed) it/g)).toEqual([
        'cai claimed it',
      ]);
      await exa.run('inbox_release', { id }, 'cai');
      await exa.run('inbox_acknowledge', { id, note: 'looking' }, 'cai');
      expect(await exa.show('incidents_show', { id })).toMatch(/seen by cai.*cai acknowledged it: looking/s);
    });

    it('brings a snoozed incident back in time', async () => {
      const { exa } = await begin();
      await exa.run('inbox_snooze', { id, for: '30m' });
      await exa.cycle(29);
      expect([await exa.inbox(), (await exa.inbox({ all: true })).length]).toEqual([[], 1]);
      await exa.cycle(1);
      expect((await exa.inbox()).map(({ snoozedUntil }) => snoozedUntil)).toEqual([undefined]);
    });

    it.each(['snooze', 'resolve'])(
      'undoes a %s when the fault gets worse, and resolves no finding by it',
      async (word) => {
        const { world, exa } = await begin();
        await exa.run(`inbox_${word}`, { id });
        await exa.cycle();
        expect([await exa.inbox(), (await exa.tracked()).length]).toEqual([[], 1]);
        world.add(fault('api', { severity: 'critical' }));
        await exa.cycle();
        expect([(await exa.inbox()).length, world.told()]).toEqual([1, ['opened', 'worsened']]);
      },
    );

    it('brings back a closed incident that turns critical again', async () => {
      const { world, exa } = await begin();
      for (const severity of ['critical', 'warning', 'critical']) {
        await exa.run('inbox_resolve', { id });
        world.add(fault('api', { severity }));
        await exa.cycle();
      }
      expect([(await exa.inbox()).length, world.told()]).toEqual([1, ['opened', 'worsened', 'worsened']]);
    });

    it('mutes a fault through its recurrences, with no fix, until the mute ends', async () => {
      const { world, exa } = await begin({ trustLevel: 4 });
      await exa.run('inbox_mute', { id, for: '1d' }, 'ana');
      world.faults.clear();
      await exa.cycle();
      await exa.cycle(120);
      world.sent.length = 0;
      world.add(fault('api', { fixable: true }), fault('api', { namespace: 'bank', id: 'f-bank' }));
      await exa.cycle();
      expect([world.writes, world.sent.map(({ finding }) => finding.id)]).toEqual([[], ['f-bank']]);
      await exa.cycle(24 * 60);
      expect([world.writes, (await exa.run('inbox_mutes')).mutes]).toEqual([['api'], []]);
    });

    it('keeps the muting of a whole scanner to admins, and names the nearest scanner', async () => {
      const { exa } = await begin();
      await expect(exa.run('inbox_mute', { scanner: 'crash' }, 'ana')).rejects.toMatchObject({ code: 'forbidden' });
      await expect(exa.run('inbox_mute', { scanner: 'crsh' })).rejects.toMatchObject({
        remedy: expect.stringContaining('crash'),
      });
      await expect(exa.run('inbox_mute', {})).rejects.toMatchObject({ code: 'invalid_input' });
      const { mutes } = await exa.run('inbox_mute', { scanner: 'crash' });
      expect(await exa.inbox()).toEqual([]);
      await expect(exa.run('inbox_unmute', { id: mutes[0].id }, 'ana')).rejects.toMatchObject({ code: 'forbidden' });
      await exa.run('inbox_unmute', { id: mutes[0].id });
      expect((await exa.inbox()).length).toBe(1);
    });

    it('shows a caller who is kept to a namespace nothing of any other, by any operation', async () => {
      const hidden = [
        fault('vault', { namespace: 'bank', fixable: true }),
        fault('vault', { id: 'f-node', resource: { kind: 'Node', name: 'vault' } }),
      ];
      const { world, exa } = await begin({}, ...hidden);
      world.add(fault('api', { affects: [hidden[0].resource] }), fault('gone'));
      await exa.cycle();
      world.faults.delete('f-crash-gone');
      world.degraded = [{ scanner: 'crash', reason: 'It failed on vault.', remedy: 'Mend vault.' }];
      await exa.cycle();
      await exa.cycle(5);
      await exa.run('inbox_mute', { id: 'f-node' });
      await exa.run('mend', { name: 'vault', namespace: 'bank' });
      const before = await exa.run('incidents_list');
      const inputs = [
        {},
        { namespace: 'bank' },
        { id: 'f-crash-vault' },
        ...before.incidents.filter(({ lead }) => lead.resource.namespace !== 'shop').map((each) => ({ id: each.id })),
      ];
      const seen = [];
      for (const { name } of exa.executor.operations)
        for (const input of inputs) seen.push(await exa.run(name, input, 'kim').catch((error) => error.toJSON()));
      const text = JSON.stringify(seen).replaceAll('incident f-crash-vault', '');
      expect([text.includes('api exits'), text.includes('vault'), await exa.run('incidents_list')]).toEqual([
        true,
        false,
        before,
      ]);
    });

    it('searches, filters and pages the inbox, and counts beyond the page', async () => {
      const { exa } = await begin(
        {},
        fault('db', { severity: 'critical', category: 'storage', fixable: true }),
        fault('vault', { namespace: 'bank', fixable: true }),
        fault('web'),
      );
      await exa.run('inbox_snooze', { id: 'f-crash-web' });
      const names = async (input) => (await exa.inbox(input)).map(({ lead }) => lead.resource.name).sort();
      const asked = [
        { search: ' BANK  exits ' },
        { search: 'f-crash-api' },
        { severity: 'critical' },
        { category: 'crashloop' },
        { aside: true },
        { offset: 1 },
      ];
      expect(await Promise.all(asked.map(names))).toEqual([
        ['vault'],
        ['api'],
        ['db'],
        ['api', 'vault'],
        ['web'],
        ['api', 'vault'],
      ]);
      expect(await exa.run('inbox_list', { limit: 1 })).toMatchObject({
        ...{
          total: 3,
          critical: 1,
          aside: 1,
          totalProposals: 2,
          namespaces: ['bank', 'shop'],
          categories: ['crashloop', 'storage'],
        },
        incidents: [{ fixStatus: 'pending' }],
        proposals: [{ fault: { resource: { name: 'db' } } }],
      });
      expect(await exa.run('inbox_list', {}, 'kim')).toMatchObject({
        total: 2,
        totalProposals: 1,
        namespaces: ['shop'],
      });
      expect(await exa.run('inbox_list', { proposals: false })).toMatchObject({
        proposals: [],
        incidents: [{ fixStatus: 'pending' }, {}, {}],
      });
      expect(await exa.show('inbox_list', { search: 'nothing' })).toContain('No incident matches.');
    });

    it('tells all timelines as one, newest first', async () => {
      const { world, exa } = await begin();
      world.add(fault('vault', { namespace: 'bank', alerts: ['VaultDown'] }));
      await exa.cycle(120);
      const names = async (input, principal) =>
        (await exa.run('incidents_timeline', input, principal)).entries.map(({ resource }) => resource.name);
      expect([
        await names({}),
        await names({ offset: 1 }),
        await names({ since: '1h' }),
        await names({ namespace: 'shop' }),
        await names({}, 'kim'),
      ]).toEqual([['vault', 'api'], ['api'], ['vault'], ['api'], ['api']]);
      expect(await exa.run('monitor_findings', { alerting: true })).toMatchObject({
        total: 1,
        tracked: [{ finding: { id: 'f-crash-vault' } }],
      });
    });

    it('tells a caller with a review that an empty list is no all-clear', async () => {
      const world = open();
      const exa = world.start();
      world.add(fault('vault', { namespace: 'bank' }));
      await exa.cycle();
      for (const name of ['inbox_list', 'incidents_list', 'monitor_findings', 'monitor_status']) {
        expect(await exa.show(name, {}, 'kim')).toContain('only what you may read');
        expect(await exa.show(name)).not.toContain('only what you may read');
      }
      for (const id of ['f-crash-vault', 'f-none'])
        await expect(exa.run('incidents_show', { id }, 'kim')).rejects.toThrow('may be outside your namespaces');
    });

    it('reads no more records for a page or a count when there are more that it does not show', async () => {
      const { world, exa } = await begin({}, fault('db', { fixable: true }));
      let records = 0;
      const connection = world.db.withPlugin({
        transformQuery: ({ node }) => node,
        async transformResult({ result }) {
          records += result.rows.filter((row) => row.record).length;
          return result;
        },
      });
      const reader = world.start({ connection });
      async function costOf(calls) {
        const costs = [];
        for (const call of calls) {
          records = 0;
          await reader.run(...call);
          costs.push(records);
        }
        return costs;
      }
      const ofLedger = [['inbox_list'], ['incidents_show', { id: 'f-crash-db' }], ['monitor_fixes']];
      const ofShelves = [
        ['inbox_list', { proposals: false }, 'kim'],
        ['monitor_status', {}, 'kim'],
        ['incidents_list', { limit: 1 }, 'kim'],
        ['incidents_timeline', { limit: 1 }, 'kim'],
        ['incidents_timeline', { limit: 1, namespace: 'shop' }],
        ['incidents_timeline', { limit: 1 }],
      ];
      const before = await costOf([...ofLedger, ...ofShelves]);
      for (const name of ['a', 'b', 'c']) {
        const { action } = await exa.run('mend', { name, namespace: 'bank' });
        await exa.run('actions_deny', { id: action.id });
      }
      const after = await costOf(ofLedger);
      await exa.run('mend', { name: 'd', namespace: 'bank' });
      world.add(...['a', 'b', 'c'].map((name) => fault(name, { namespace: 'bank' })));
      await exa.cycle();
      expect([...after, ...(await costOf(ofShelves))]).toEqual(before);
      expect(await exa.run('incidents_timeline', { limit: 1 }, 'kim')).toMatchObject({ total: 3, entries: [{}] });
    });

    it('never calls an inbox empty that no monitor keeps', async () => {
      const world = open();
      const exa = world.start();
      expect(await exa.show('inbox_list')).toBe('No monitor has looked at toy. Start one with: exa watch');
      await exa.cycle();
      expect(await exa.show('inbox_list')).toContain('No monitor of toy is running.');
    });
  });
};
