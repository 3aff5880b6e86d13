import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fault, PASSWORD } from './world.ts';

const gap = (scanner, extra = {}) => ({ scanner, reason: 'Prometheus is down.', remedy: 'Start it.', ...extra });

export const findings = (open) =>
  describe('the life of a finding', () => {
    it('opens, updates, resolves and recurs, and tells each change of state once', async () => {
      const world = open();
      const exa = world.start();
      world.add(fault('api'));
      await exa.cycle();
      world.add(fault('api', { cause: 'It has restarted 5 times.' }));
      await exa.cycle();
      world.add(fault('api', { severity: 'critical' }));
      await exa.cycle();
      world.faults.clear();
      await exa.cycle();
      expect(await exa.tracked('resolved')).toMatchObject([{ resolvedBy: 'itself', occurrence: 1 }]);
      expect([world.told(), await exa.inbox()]).toEqual([['opened', 'worsened'], []]);
      await exa.cycle(15);
      world.add(fault('api'));
      await world.start().cycle();

      expect(world.told()).toEqual(['opened', 'worsened', 'resolved', 'recurred']);
      const changes = (await exa.run('monitor_events')).events.flatMap(({ event }) =>
        event.type === 'finding' ? event.change : [],
      );
      expect(changes).toEqual(['opened', 'updated', 'resolved', 'recurred']);
      expect(await exa.incidents()).toMatchObject([{ status: 'open', recurrences: 1 }]);
    });

    it('makes a new incident of a fault that returns the next day', async () => {
      const world = open();
      const exa = world.start();
      for (const minutes of [1, 24 * 60]) {
        world.add(fault('api'));
        await exa.cycle(minutes);
        world.faults.clear();
        await exa.cycle();
        await exa.cycle(20);
      }
      expect([(await exa.incidents()).length, world.told()]).toEqual([2, ['opened', 'resolved', 'opened', 'resolved']]);
    });

    it.each([
      ['its scanner is blind', { degraded: [gap('crash')] }],
      ['all scanners see less', { degraded: [gap('all')] }],
      ['its scanner no longer runs', { scanners: ['disk'] }],
      ['nothing can be scanned', { isDown: true }],
      ['its workload is still settling', { settling: [fault('api').resource] }],
      [
        'it is folded into another cause',
        { faults: new Map([['n', fault('node', { affects: [fault('api').resource] })]]) },
      ],
    ])('resolves nothing while %s, even in a new process', async (_name, blindness) => {
      const world = open();
      world.add(fault('api'));
      await world.start().cycle();
      const seeing = { degraded: [], scanners: world.scanners, isDown: false, settling: [], faults: new Map() };
      Object.assign(world, seeing, blindness);
      const exa = world.start();
      await exa.cycle();
      await exa.cycle(60);
      expect([await exa.tracked('resolved'), world.told().includes('resolved')]).toEqual([[], false]);
      expect((await exa.tracked()).find(({ finding }) => finding.id === 'f-crash-api').unseen).toBeTruthy();
      Object.assign(world, seeing);
      await exa.cycle();
      expect(await exa.tracked()).toEqual([]);
    });

    it('resolves in spite of a gap that never hid the finding, but not in spite of an outage', async () => {
      const world = open();
      const exa = world.start();
      world.degraded = [gap('crash', { missing: 'cronjobs' }), gap('disk', { isOutage: true })];
      world.add(fault('api'), fault('db', { scanner: 'disk' }));
      await exa.cycle();
      world.faults.clear();
      world.degraded.push(gap('alerts'));
      await exa.cycle();
      expect((await exa.tracked('resolved')).map(({ finding }) => finding.id)).toEqual(['f-crash-api']);
    });

    it('reports lost sight as a fault until it returns, and what was never seen as advice', async () => {
      const world = open();
      world.degraded = [gap('alerts', { reason: 'There is no Prometheus.' })];
      await world.start().cycle();
      world.degraded.push(gap('disk'));
      await world.start().cycle();
      expect(world.sent).toEqual([]);
      await world.start().cycle(3);
      const exa = world.start();
      await exa.cycle();
      expect((await exa.tracked()).map(({ finding }) => `${finding.severity} ${finding.title}`)).toEqual([
        'warning Scanners have gone blind',
        'info Some scanners have never seen',
      ]);
      expect(world.sent).toMatchObject([{ text: expect.stringContaining('disk cannot see. Prometheus is down.') }]);
      expect(await exa.show('inbox_list')).toContain('Some scanners cannot see.');
      world.isDown = true;
      await exa.cycle();
      await exa.cycle(3);
      expect(world.told()).toEqual(['opened', 'worsened']);
      world.isDown = false;
      await exa.cycle();
      expect((await exa.tracked()).find(({ incident }) => incident)).toMatchObject({ occurrence: 1 });
      world.degraded = [];
      await exa.cycle();
      expect(await exa.tracked()).toEqual([]);
    });

    it('gathers related findings, never across namespaces, and leads with the worst', async () => {
      const world = open();
      const exa = world.start();
      const other = fault('api', { namespace: 'bank', id: 'f-bank' });
      world.add(fault('api', { scanner: 'alerts' }), fault('web'), other);
      await exa.cycle();
      world.add(fault('db', { severity: 'critical', affects: [fault('api').resource, other.resource] }));
      await exa.cycle();
      const incidents = (await exa.inbox()).map(({ lead, openFindings }) => `${lead.id} ${openFindings}`);
      expect([incidents[0], ...incidents.slice(1).sort()]).toEqual(['f-crash-db 2', 'f-bank 1', 'f-crash-web 1']);
    });

    it('takes standing posture as known, and a new critical exposure as an incident', async () => {
      const world = open();
      const exa = world.start();
      const posture = (name, severity) => fault(name, { scanner: 'rbac', category: 'security', severity });
      world.add(posture('cni', 'critical'), posture('old', 'warning'));
      await exa.cycle();
      world.add(posture('new', 'critical'));
      await exa.cycle();
      expect([(await exa.tracked()).length, world.sent.map(({ finding }) => finding.resource.name)]).toEqual([
        2,
        ['new'],
      ]);
    });

    it('leads a timeline with what changed and how far from normal, and stores no credential', async () => {
      const world = open();
      const background = async () => ({
        changes: [{ at: '2027-01-04T09:58:00Z', text: `Revision 2 set X=${PASSWORD}` }],
        normal: ['Memory is 3 times its normal.'],
        unknown: [],
      });
      const exa = world.start({ ports: { background } });
      world.add(fault('api', { cause: `It printed ${PASSWORD}.` }));
      await exa.cycle();
      expect(await exa.show('incidents_show', { id: 'f-crash-api' })).toMatch(
        /What changed.*09:58:00.*3 times its normal.*Timeline.*Opened/s,
      );
      const tables = ['events', 'monitor_findings', 'monitor_incidents', 'monitor_outbox'];
      const rows = await Promise.all(tables.map((table) => world.db.selectFrom(`exa_${table}`).selectAll().execute()));
      expect(JSON.stringify(rows)).not.toContain(PASSWORD);
    });

    it('looks for factors again when a fault grows worse, and keeps what it had', async () => {
      const world = open();
      let looks = 0;
      const background = async ({ resource, severity }) => ({
        ...{ changes: [], normal: [`Look ${++looks}.`], unknown: [] },
        factors: [{ resource, text: severity, prevention: `No ${severity}.` }],
      });
      const exa = world.start({ ports: { background } });
      for (const severity of ['warning', 'warning', 'critical', 'critical', 'warning']) {
        world.add(fault('api', { severity }));
        await exa.cycle();
      }
      const { incident } = await exa.run('incidents_show', { id: 'f-crash-api' });
      expect([looks, incident.background]).toMatchObject([
        2,
        { normal: ['Look 1.'], factors: [{ text: 'warning' }, { text: 'critical' }] },
      ]);
    });

    it('gives one notification for an hour of flapping, at any pace', () =>
      fc.assert(
        fc.asyncProperty(
          fc.array(fc.integer({ min: 2, max: 14 }), { minLength: 30, maxLength: 30 }),
          fc.boolean(),
          async (gaps, fixable) => {
            const world = open();
            const exa = world.start();
            for (let minute = 0, at = 0; minute < 60; minute += gaps[at++]) {
              if (!world.faults.delete('f-crash-api')) world.add(fault('api', { severity: 'critical', fixable }));
              await exa.cycle(gaps[at] / 2);
              await exa.cycle(gaps[at] / 2);
            }
            expect([world.told(), (await exa.incidents()).length]).toEqual([['opened'], 1]);
          },
        ),
        { numRuns: 5 },
      ));

    describe('noise', () => {
      async function afterFlapping() {
        const world = open();
        const exa = world.start();
        for (let flap = 0; flap < 4; flap++) {
          world.add(fault('api'));
          await exa.cycle();
          world.faults.clear();
          await exa.cycle();
        }
        await exa.cycle(61);
        world.sent.length = 0;
        return { world, exa: world.start() };
      }

      it('keeps a noisy warning quiet across a restart, until it lasts', async () => {
        const { world, exa } = await afterFlapping();
        world.add(fault('api'));
        await exa.cycle();
        expect([world.told(), await exa.inbox(), (await exa.tracked())[0].noise]).toEqual([[], [], 0.78]);
        await exa.cycle(15);
        expect([world.told(), (await exa.inbox()).length]).toEqual([['opened'], 1]);
      });

      it.each([
        ['never hides a critical finding', 'critical', 1],
        ['decays', 'warning', 24 * 60],
      ])('%s', async (_name, severity, minutes) => {
        const { world, exa } = await afterFlapping();
        world.add(fault('api', { severity }));
        await exa.cycle(minutes);
        expect([world.told(), (await exa.inbox()).length]).toEqual([['opened'], 1]);
      });
    });

    it('leaves a pushed finding to its sender', async () => {
      const world = open();
      const exa = world.start();
      world.add(fault('api'));
      await exa.cycle();
      const call = { tenant: exa.tenant, target: exa.target, command: exa.executor.command };
      const other = world.start({ destinations: [] });
      await other.monitor.receive({ firing: [fault('db', { scanner: 'pushed' })], cleared: ['f-crash-api'] }, call);
      await exa.cycle();
      expect([(await exa.tracked()).map(({ unseen }) => unseen), world.told()]).toEqual([
        [undefined, undefined],
        ['opened', 'opened'],
      ]);
      await other.monitor.receive({ firing: [], cleared: ['f-pushed-db'] }, call);
      expect((await exa.tracked()).length).toBe(1);
    });

    it('tells of a new fault in an incident that is old or was closed, and of an alert that fires anew', async () => {
      const world = open();
      const exa = world.start();
      const call = { tenant: exa.tenant, target: exa.target, command: exa.executor.command };
      const fire = (since) =>
        exa.monitor.receive(
          { firing: [fault('api', { scanner: 'pushed', severity: 'critical', since })], cleared: [] },
          call,
        );
      await fire('monday');
      await exa.cycle(120);
      await fire('monday');
      await fire('friday');
      await exa.cycle(120);
      world.add(fault('api'));
      await exa.cycle();
      await exa.run('inbox_resolve', { id: 'f-crash-api' });
      world.add(fault('api', { scanner: 'disk' }));
      await exa.cycle();
      expect(world.sent.map(({ finding }) => finding.scanner)).toEqual(['pushed', 'pushed', 'crash', 'disk']);
      expect(await exa.tracked('resolved')).toMatchObject([{ finding: { scanner: 'pushed' }, resolvedBy: 'person' }]);
    });

    it('never says resolved after a fault is back, however long the monitor was away', async () => {
      const world = open();
      const exa = world.start();
      world.add(fault('api'));
      await exa.cycle();
      world.faults.clear();
      await exa.cycle();
      world.add(fault('api'));
      await exa.cycle(5 * 60);
      expect([world.told().includes('resolved'), (await exa.incidents()).length]).toEqual([false, 1]);
    });

    it("enters an audited scanner's alert in the audit log once, and again when it is over", async () => {
      const world = open();
      const exa = world.start({ auditedScanners: ['disk'], destinations: [] });
      world.add(fault('api'), fault('db', { scanner: 'disk' }));
      await exa.cycle();
      await exa.cycle();
      world.faults.clear();
      await exa.cycle();
      await exa.cycle(20);
      const entries = await (await exa.executor.gate()).audit({ tenant: exa.tenant }, { event: 'alerted' });
      expect(entries.map(({ actor, source, summary }) => [actor, source, summary])).toEqual([
        ['the monitor', 'monitor', 'WARNING: deployment/db in shop: It crashes'],
        ['the monitor', 'monitor', 'RESOLVED: deployment/db in shop: It crashes'],
      ]);
    });

    it('keeps notices for a destination that the leader lacks', async () => {
      const world = open();
      await world.start().cycle();
      world.add(fault('api'));
      await world.start({ destinations: [] }).cycle();
      await world.start().cycle();
      expect(world.told()).toEqual(['opened']);
    });

    it('drops what is resolved and old, and keeps what is open', async () => {
      const world = open();
      const exa = world.start({ limits: { retentionDays: 2 } });
      world.add(fault('api'), fault('web'));
      await exa.cycle();
      world.faults.delete('f-crash-web');
      await exa.cycle();
      await exa.cycle(3 * 24 * 60);
      expect([(await exa.incidents()).map(({ lead }) => lead.id), await exa.tracked('resolved')]).toEqual([
        ['f-crash-api'],
        [],
      ]);
    });
  });
