import { describe, expect, it } from 'vitest';
import { fault } from './world.ts';

const broken = (name = 'api', extra = {}) => fault(name, { fixable: true, ...extra });

export const fixes = (open) => {
  async function begin(options, ...faults) {
    const world = Object.assign(open(), options.world);
    const exa = world.start(options);
    world.add(...(faults.length > 0 ? faults : [broken()]));
    await exa.cycle();
    const approve = async (by = exa) => (await by.run('actions_approve', { id: (await exa.pending())[0].id })).action;
    return { world, exa, approve };
  }

  describe("an incident's cause", () => {
    const BLAME = 'Revision 2 changed the image.';
    const blamed = (extra = {}) => broken('api', { cause: BLAME, confidence: 0.9, ...extra });
    const midway = (extra = {}) => fault('api', { title: 'It rolls out', cause: 'A pod is not ready.', ...extra });
    const causeOf = async (exa) => (await exa.incidents())[0].lead.cause;

    it.each(['the monitor', 'a person'])('stays through a fix by %s, and after it', async (by) => {
      const isOwn = by === 'the monitor';
      const { world, exa, approve } = await begin({ world: { cures: false } }, blamed(isOwn ? {} : { fix: undefined }));
      if (!isOwn) await exa.run('mend', { name: 'api', namespace: 'shop' });
      await approve();
      world.add(midway({ confidence: 0.9 }));
      await exa.cycle();
      expect((await exa.incidents())[0].lead).toMatchObject({ title: 'It rolls out', cause: BLAME });
      expect((await exa.run('monitor_findings', {}, 'kim')).tracked[0].explained).toBeUndefined();
      world.faults.clear();
      await exa.cycle();
      expect([await causeOf(exa), (await exa.tracked('resolved'))[0].finding.cause]).toEqual([BLAME, BLAME]);
    });

    it('is the present one again once a fix has had its time', async () => {
      const { world, exa, approve } = await begin({ world: { cures: false } }, blamed());
      await approve();
      world.add(midway());
      await exa.cycle();
      await exa.cycle(10);
      expect(await causeOf(exa)).toBe('A pod is not ready.');
    });

    it('is the surest one after a fix outside Exa, and not that of a symptom that cleared last', async () => {
      const symptom = fault('api', { scanner: 'alerts', cause: 'An alert fires.', confidence: 0.5 });
      const { world, exa } = await begin({ trustLevel: 0 }, blamed(), symptom);
      world.add(midway());
      await exa.cycle();
      expect(await causeOf(exa)).toBe('A pod is not ready.');
      for (const id of ['f-crash-api', symptom.id]) {
        world.faults.delete(id);
        await exa.cycle();
      }
      expect(await exa.incidents()).toMatchObject([{ status: 'resolved', lead: { cause: BLAME } }]);
    });
  });

  describe('fixes', () => {
    it.each([
      [0, [], false],
      [1, [], true],
      [2, ['pending'], true],
      [3, ['pending'], true],
    ])('writes nothing at trust %i', async (trustLevel, statuses, isSuggested) => {
      const { world, exa } = await begin({ trustLevel, policy: { unattendedCategories: ['oom'] } });
      await exa.cycle();
      expect([world.writes, await exa.statuses(), world.told()]).toEqual([[], statuses, ['opened']]);
      expect(world.sent[0].commands.includes('exa fix')).toBe(isSuggested);
    });

    it.each([
      [3, ['crashloop']],
      [4, []],
    ])('fixes unasked at trust %i, and says so once', async (trustLevel, unattendedCategories) => {
      const { world, exa } = await begin({ trustLevel, policy: { unattendedCategories } });
      await exa.cycle();
      expect([world.writes, await exa.statuses(), world.told()]).toEqual([
        ['api'],
        ['verified'],
        ['opened', 'resolved'],
      ]);
      expect(world.sent[1].text).toMatch(/^Mend api: run unattended, and verified/);
      expect(await exa.tracked('resolved')).toMatchObject([{ resolvedBy: 'fix', noise: 0 }]);
    });

    it('runs what is waiting once it is trusted to', async () => {
      const { world, exa } = await begin({});
      await world.start({ trustLevel: 4 }).cycle();
      expect([world.writes, await exa.statuses()]).toEqual([['api'], ['verified']]);
    });

    it('follows the stored level, which another process sets, with no restart', async () => {
      const world = open();
      const [exa, other] = [world.start({ trustLevel: 4 }), world.start({ trustLevel: 4 })];
      const story = [];
      for (const level of [0, 1, 2, 4]) {
        await other.run('trust_set', { level });
        world.add(broken(`at-${level}`));
        await exa.cycle();
        const { commands } = world.sent.findLast(({ type }) => type === 'opened');
        const { trustLevel } = await exa.run('monitor_status');
        story.push([trustLevel, commands.includes('exa fix'), (await exa.statuses()).length, world.writes.length]);
      }
      expect(story).toEqual([
        [0, false, 0, 0],
        [1, true, 0, 0],
        [2, true, 3, 0],
        [4, true, 4, 3],
      ]);
    });

    it('puts a fix that waits its turn to a person once the level is lowered, and runs it once that is raised', async () => {
      const { world, exa } = await begin({ trustLevel: 4, limits: { fixesPerCycle: 1 } }, broken('a'), broken('b'));
      await exa.run('trust_set', { level: 2 });
      await exa.cycle(2);
      expect([world.writes.length, await exa.pending()]).toMatchObject([1, [{ status: 'pending' }]]);
      await exa.run('trust_set', { level: 4 });
      await exa.cycle();
      expect(await exa.statuses()).toEqual(['verified', 'verified']);
    });

    it('asks for a fix that was about to run unasked as the level was lowered', async () => {
      const world = open();
      // Only the fresh look before a yes is of one namespace.
      async function look(namespace) {
        if (namespace) await exa.run('trust_set', { level: 2 });
        return { findings: [broken()], degraded: [], settling: [], checked: { scanners: world.scanners } };
      }
      const exa = world.start({ trustLevel: 4, ports: { look } });
      await exa.cycle();
      await exa.cycle();
      expect([world.writes, await exa.statuses()]).toEqual([[], ['blocked', 'pending']]);
    });

    it("runs a proposal at an admin's yes, and at nobody else's", async () => {
      const { world, exa, approve } = await begin({});
      await expect(exa.run('actions_approve', { id: (await exa.pending())[0].id }, 'ana')).rejects.toMatchObject({
        code: 'forbidden',
      });
      expect((await approve(world.start())).status).toBe('verified');
      await exa.cycle();
      expect([world.writes, world.sent[1].text]).toEqual([['api'], expect.stringContaining('approved by admin')]);
    });

    it.each([
      ['the finding has cleared, unknown to the monitor', ({ world }) => world.faults.clear(), 'finding-cleared'],
      [
        'its fix has changed',
        ({ world }) => world.add(broken('api', { fix: { ...broken().fix, input: { name: 'x', namespace: 'shop' } } })),
        'finding-cleared',
      ],
      ['the cluster is out of sight', ({ world }) => Object.assign(world, { isDown: true }), 'finding-unseen'],
      ['fixes were paused', ({ exa }) => exa.run('monitor_pause'), 'origin-paused'],
      ['the monitor is now trusted less', ({ world }) => world.start({ trustLevel: 1 }).cycle(), 'trust-level'],
      ['an admin has lowered the level', ({ exa }) => exa.run('trust_set', { level: 1 }), 'trust-lowered'],
    ])('refuses a yes once %s', async (_name, happen, rule) => {
      const story = await begin({});
      await happen(story);
      expect([await story.approve(), story.world.writes]).toMatchObject([{ status: 'blocked', rule }, []]);
    });

    it('withdraws a proposal whose finding has cleared, and says why to a late yes', async () => {
      const { world, exa } = await begin({});
      const [{ id }] = await exa.pending();
      world.faults.clear();
      await exa.cycle();
      await expect(exa.run('actions_approve', { id })).rejects.toThrow('Its finding has cleared.');
    });

    it('renews a proposal that expired, and not one that was denied', async () => {
      const { world, exa } = await begin({});
      await exa.cycle(24 * 60);
      await exa.run('actions_deny');
      await world.start({ trustLevel: 4 }).cycle(3 * 24 * 60);
      expect([await exa.statuses(), world.told()]).toEqual([['expired', 'denied'], ['opened']]);
    });

    it('is blocked in a protected namespace, escalates, and then asks', async () => {
      const { world, exa, approve } = await begin({ trustLevel: 4 }, broken('api', { namespace: 'prod' }));
      await exa.cycle(10);
      expect([world.writes, await exa.statuses(), world.told()]).toEqual([
        [],
        ['blocked', 'pending'],
        ['opened', 'escalated'],
      ]);
      expect((await approve()).status).toBe('verified');
    });

    it('stays paused across a restart, while people can still write, and goes on when resumed', async () => {
      const world = open();
      await world.start().run('monitor_pause', { reason: 'by hand' });
      const exa = world.start({ trustLevel: 4 });
      world.add(broken());
      await exa.cycle();
      expect([world.writes, await exa.statuses(), world.told()]).toEqual([[], [], ['opened']]);
      expect((await exa.run('mend', { name: 'other', namespace: 'shop' })).action.status).toBe('pending');
      await exa.run('monitor_resume');
      await exa.cycle();
      expect(world.writes).toEqual(['api']);
    });

    it('runs three fixes a cycle, the worst first, whichever process runs it', async () => {
      const faults = [...'abcd'].map((name) => broken(name));
      const { world } = await begin({ trustLevel: 4 }, ...faults, broken('z', { severity: 'critical' }));
      await world.start({ trustLevel: 4 }).cycle(0.9);
      expect(world.writes).toEqual(['z', 'a', 'b']);
      await world.start({ trustLevel: 4 }).cycle(0.2);
      expect(world.writes).toEqual(['z', 'a', 'b', 'c', 'd']);
    });

    it('waits out the cooldown, and after two fixes of a resource needs a person', async () => {
      const { world, exa } = await begin({ trustLevel: 4 });
      world.add(broken());
      await exa.cycle(4);
      expect(world.writes.length).toBe(1);
      await exa.cycle(1);
      expect(world.writes.length).toBe(2);
      world.add(broken());
      await exa.cycle(10);
      expect(await exa.statuses()).toEqual(['verified', 'verified', 'pending']);
      expect(world.sent.at(-1)).toMatchObject({
        type: 'escalated',
        text: expect.stringContaining('fixed 2 times in a day'),
      });
    });

    it.each([
      ['undoes it', false, ['api', 'undo api'], /was taken back by a-/],
      ['leaves it if the undo would restore a faulty revision', true, ['api'], /restore the faulty revision/],
    ])(
      'escalates an unattended fix that fails, %s, and does not try it again',
      async (_name, blamed, writes, words) => {
        const { world, exa } = await begin(
          { trustLevel: 4, world: { cures: false, verdict: 'failed' } },
          broken('api', { blamed }),
        );
        await exa.cycle(10);
        await exa.cycle(3 * 24 * 60);
        expect([world.writes, world.told(), await exa.pending()]).toEqual([writes, ['opened', 'escalated'], []]);
        expect((await exa.inbox())[0].escalation).toMatch(words);
      },
    );

    it('undoes nothing that a person approved, or that could not be checked', async () => {
      const asked = await begin({ world: { cures: false, verdict: 'failed' } });
      await asked.approve();
      const unseen = await begin({ trustLevel: 4, world: { cures: false, verdict: 'unknown' } });
      for (const { world, exa } of [asked, unseen]) {
        await exa.cycle();
        expect([world.writes, world.told()]).toEqual([['api'], ['opened', 'escalated']]);
      }
    });

    it('escalates a verified fix that leaves the fault', async () => {
      const { world, exa } = await begin({ trustLevel: 4, world: { cures: false } });
      await exa.cycle(3);
      await exa.cycle(60);
      expect([world.writes, world.sent.at(-1).text]).toEqual([['api'], expect.stringContaining('still there')]);
    });

    it('tells of an unattended fix even while the incident goes on', async () => {
      const { world } = await begin({ trustLevel: 4 }, broken(), fault('api', { scanner: 'disk' }));
      expect(world.told()).toEqual(['opened', 'fixed']);
      expect([world.sent[1].finding.scanner, world.sent[1].text]).toEqual([
        'crash',
        expect.stringContaining('Still open'),
      ]);
    });

    it('rolls a fix back from the history, and does not then fix it again unasked', async () => {
      const { world, exa } = await begin({ trustLevel: 4 });
      await exa.cycle(25 * 60);
      const [{ action }] = (await exa.run('monitor_fixes')).fixes;
      await exa.run('actions_approve', { id: (await exa.run('monitor_rollback', { id: action.id })).action.id });
      world.add(broken());
      await exa.cycle(10);
      expect([world.writes, (await exa.inbox())[0].escalation]).toEqual([
        ['api', 'undo api'],
        expect.stringContaining('was undone'),
      ]);
      expect(await exa.show('incidents_show', { id: 'f-crash-api' })).toContain(
        `Came back after admin undid ${action.id}`,
      );
      expect((await exa.run('monitor_fixes', { status: 'undone', search: 'MEND' })).total).toBe(1);
      await expect(exa.run('monitor_rollback', { id: 'a-000' })).rejects.toMatchObject({ code: 'not_found' });
    });

    it("credits a person's own change, and withdraws its proposal", async () => {
      const { world, exa } = await begin({});
      await exa.run('actions_approve', { id: (await exa.run('mend', { name: 'api', namespace: 'shop' })).action.id });
      await exa.cycle();
      expect([await exa.statuses(), world.told()]).toEqual([
        ['denied', 'verified'],
        ['opened', 'resolved'],
      ]);
      expect(await exa.incidents()).toMatchObject([{ resolvedBy: 'fix' }]);
    });

    it('proposes one fix once, and the fixes of two faults of a resource side by side', async () => {
      const other = { ...broken().fix, input: { name: 'api-disk', namespace: 'shop' } };
      const { exa } = await begin(
        {},
        broken(),
        broken('api', { scanner: 'alerts' }),
        fault('api', { scanner: 'disk', fix: other }),
      );
      await exa.cycle();
      expect((await exa.pending()).map(({ input }) => input.name).sort()).toEqual(['api', 'api-disk']);
    });

    it('hands a write that the target refuses to a person, for good, and says so once', async () => {
      const { world, exa } = await begin({ trustLevel: 4, world: { refuses: true } });
      for (const minutes of [1, 10, 25 * 60, 25 * 60]) await exa.cycle(minutes);
      expect([await exa.statuses(), world.told()]).toEqual([
        ['failed', 'expired', 'expired', 'pending'],
        ['opened', 'escalated'],
      ]);
    });

    it('hands a fix to a person once the hourly limit is reached', async () => {
      const policy = { rateLimits: [{ max: 1, windowMs: 3_600_000, unattendedOnly: true }] };
      const { world, exa } = await begin({ trustLevel: 4, policy }, broken('a'), broken('b'));
      await exa.cycle();
      expect([await exa.statuses(), world.told().includes('escalated')]).toEqual([
        ['verified', 'blocked', 'pending'],
        true,
      ]);
    });

    it('lets no page of unanswered proposals keep out what is trusted or critical', async () => {
      const page = Array.from({ length: 27 }, (_, n) => broken(`n${n}`));
      const { world, exa } = await begin({ trustLevel: 3, policy: { unattendedCategories: ['oom'] } }, ...page);
      world.add(broken('trusted', { category: 'oom' }), broken('grave', { severity: 'critical' }));
      await exa.cycle();
      const waiting = (await exa.pending()).map(({ input }) => input.name);
      expect([world.writes, waiting.length, waiting.includes('grave')]).toEqual([['trusted'], 26, true]);
    });

    it('runs no other fix unasked after a person has said no to one', async () => {
      const { world, exa } = await begin({});
      await exa.run('actions_deny');
      world.add(broken('api', { fix: { ...broken().fix, input: { name: 'api-memory', namespace: 'shop' } } }));
      await world.start({ trustLevel: 4 }).cycle();
      expect([world.writes, await exa.statuses()]).toEqual([[], ['denied', 'pending']]);
    });

    it('takes its proposal back for as long as something else deals with the fault', async () => {
      const ports = { handlerOf: async () => undefined };
      const { world, exa } = await begin({ ports });
      await world.start({ ports: { handlerOf: async () => 'r-1' } }).cycle();
      expect(await exa.statuses()).toEqual(['denied']);
      await exa.cycle();
      expect(await exa.statuses()).toEqual(['denied', 'pending']);
    });

    it('leaves a claimed incident to whoever has it', async () => {
      const { world, exa } = await begin({ trustLevel: 4 }, fault('api'));
      await exa.run('inbox_claim', { id: 'f-crash-api' }, 'ana');
      world.add(broken());
      await exa.cycle();
      expect([world.writes, await exa.statuses()]).toEqual([[], ['pending']]);
    });

    it.each([
      [1, 'shop', 'refused'],
      [2, 'shop', 'asked'],
      [4, 'prod', 'asked'],
      [4, 'shop', 'unattended'],
    ])('simulates a fix at trust %i in %s, and records nothing', async (trustLevel, namespace, outcome) => {
      const world = open();
      const forecast = async () => ({
        risk: { score: 10, level: 'low', factors: [] },
        duration: { seconds: 40, basis: 'Two pods.' },
      });
      const exa = world.start({ trustLevel, ports: { forecast } });
      world.add(broken('api', { namespace }));
      expect(await exa.run('monitor_simulate', { id: 'f-crash-api' })).toMatchObject({
        outcome,
        preview: { summary: 'Mend api' },
      });
      expect(await exa.show('monitor_simulate', { id: 'f-crash-api' })).toMatch(/low, 10 of 100.*About 40s/s);
      expect(await exa.statuses()).toEqual([]);
    });
  });
};
