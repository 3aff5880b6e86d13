import { join } from 'node:path';
import { injectFault, labHas, startCluster, waitFor } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

describe.skipIf(!labHas('kubernetes'))(
  'a monitor that starts plans, on a real control plane',
  { timeout: 120_000 },
  () => {
    let cluster;
    let homes = 0;

    /** Each call of what it gives opens one more process on the same new database. */
    function installation(common = {}) {
      const EXA_HOME = join(cluster.dir, `home-${homes++}`);
      return async (settings = {}) => {
        const usual = { EXA_HOME, KUBECONFIG: cluster.kubeconfig, EXA_STEADY_SECONDS: 1, EXA_START_PLANS: true };
        const exa = await createExa({ env: {}, settings: { ...usual, ...common, ...settings } });
        const stopping = new AbortController();
        let watching;
        let stopped;
        function stop() {
          stopping.abort();
          stopped ??= Promise.resolve(watching).then(exa.close);
          return stopped;
        }
        onTestFinished(stop);
        return {
          ...{ run: exa.run, plans: exa.plans, monitor: exa.monitor, stop },
          watch() {
            watching = exa.monitor.run({ signal: stopping.signal });
          },
          async cycles(count) {
            for (let cycle = 0; cycle < count; cycle++) await exa.monitor.once();
          },
          runs: async () => (await exa.run('plans_runs')).runs,
          actions: async () => (await exa.run('actions_list')).actions,
          incident: async () => (await exa.run('incidents_list')).incidents[0],
        };
      };
    }
    const timelineOf = async (exa) =>
      JSON.stringify(await exa.run('incidents_show', { id: (await exa.incident()).id }));

    beforeAll(async () => {
      cluster = await startCluster();
      await injectFault(cluster, { fault: 'bad-image', namespace: 'shop', name: 'app' });
      const exa = await createExa({
        env: {},
        settings: { EXA_HOME: join(cluster.dir, 'look'), KUBECONFIG: cluster.kubeconfig },
      });
      await waitFor('the fault', async () =>
        (await exa.run('scan')).findings.some(({ fix }) => fix?.operation === 'k8s_rollback'),
      );
      await exa.close();
    }, 180_000);
    afterAll(() => cluster?.stop());

    it('starts none by default, nor later for an incident that was open before', async () => {
      const open = installation();
      await (await open({ EXA_START_PLANS: undefined })).cycles(1);
      const exa = await open();
      await exa.cycles(1);
      expect([await exa.runs(), await exa.actions()]).toMatchObject([[], [{ status: 'pending' }]]);
    });

    it('proposes its own fix where the plan that fits is unreviewed', async () => {
      const exa = await installation()();
      const { source } = await exa.run('plans_show', { id: 'image-pull-error' });
      await exa.run('plans_save', { source: `${source}reviewed: false\n` });
      await exa.cycles(1);
      expect([await exa.runs(), await exa.actions()]).toMatchObject([[], [{ status: 'pending' }]]);
      expect(await timelineOf(exa)).toContain('No plan was started. No reviewed plan is for findings of image_pull.');
    });

    it('waits below level 2 and during a pause, which also stops a yes', async () => {
      const open = installation();
      await (await open({ EXA_TRUST_LEVEL: 1 })).cycles(1);
      const exa = await open();
      await exa.run('monitor_pause');
      await exa.cycles(1);
      expect([await exa.runs(), await exa.actions()]).toEqual([[], []]);
      await exa.run('monitor_resume');
      await exa.cycles(1);
      const [{ id }] = await exa.actions();
      await exa.run('monitor_pause');
      const { action } = await exa.run('actions_approve', { id });
      expect([action.rule, action.actedAt, await exa.runs()]).toMatchObject(['origin-paused', undefined, [{}]]);
    });

    it('asks even at level 4, and after a no neither proposes the fix nor starts the plan again', async () => {
      const exa = await installation({ EXA_TRUST_LEVEL: 4 })();
      await exa.cycles(1);
      const [{ id }] = await exa.actions();
      expect(await exa.run('monitor_simulate', { id: (await exa.incident()).id })).toMatchObject({ outcome: 'asked' });
      await exa.run('actions_deny', { id });
      await exa.cycles(3);
      expect([await exa.runs(), await exa.actions()]).toMatchObject([
        [{ status: 'denied' }],
        [{ id, status: 'denied' }],
      ]);
      expect((await exa.incident()).plan).toMatchObject({ isOver: true });
    });

    it('takes up the run of a leader that died before recording it, and two that race start one', async () => {
      const open = installation();
      const [first, second] = [await open({ EXA_TRUST_LEVEL: 1 }), await open()];
      await first.cycles(1);
      const { id } = await first.incident();
      const target = await (await first.plans.workings()).executor.target();
      const { own } = await first.monitor.deskFor({
        target,
        signal: new AbortController().signal,
        report() {},
        command: String,
      });
      const starts = await Promise.allSettled([first, second].map(({ plans }) => plans.unasked.start(id, own)));
      expect(starts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      await second.cycles(2);
      const runs = await second.runs();
      expect([runs, await second.actions()]).toMatchObject([
        [{ status: 'awaiting_approval' }],
        [{ status: 'pending' }],
      ]);
      expect((await second.incident()).plan).toEqual({ run: runs[0].id, isOver: false });
    });

    // Last, since it mends the fault.
    it('makes one run and one write with two replicas and a restart', async () => {
      const open = installation();
      const replicas = [await open()];
      await replicas[0].runs();
      replicas.push(await open());
      for (const replica of replicas) replica.watch();
      const { action } = await waitFor('the proposal', async () => (await replicas[0].run('monitor_fixes')).fixes[0]);
      await Promise.all(replicas.map((replica) => replica.stop()));

      const exa = await open();
      exa.watch();
      await exa.run('inbox_claim', { id: (await exa.incident()).id });
      await exa.run('actions_approve', { id: action.id });
      await waitFor(
        'the end',
        async () => (await exa.runs())[0].status === 'complete' && (await exa.incident()).fixedBy,
      );
      expect([await exa.runs(), await exa.actions(), (await exa.run('monitor_fixes')).fixes]).toMatchObject([
        [{ plan: 'image-pull-error', startedBy: 'the monitor' }],
        [{ id: action.id, name: 'k8s_rollback', status: 'verified' }],
        [{ run: expect.stringMatching(/^r-/) }],
      ]);
      const { markdown } = await exa.run('postmortem');
      expect(markdown.match(new RegExp(`Proposed ${action.id}`, 'g'))).toHaveLength(1);
    });
  },
);
