import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { injectFault, labHas, startAlertmanager, startCluster, startPrometheus } from '@exaops/lab';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFailed, vi } from 'vitest';
import { installation } from './exa.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

describe.skipIf(!labHas('kubernetes'))('the monitor, on a real control plane', () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  const endings = [];
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterEach(async () => {
    for (const end of endings.splice(0).reverse()) await end();
  });
  afterAll(() => cluster?.stop());

  const deploymentOf = (namespace, name) => cluster.get(`/apis/apps/v1/namespaces/${namespace}/deployments/${name}`);
  /** The healthy revision is generation 1 and the broken one 2, so each generation past that is a write. */
  const writesTo = async (namespace, name = 'shop') => (await deploymentOf(namespace, name)).metadata.generation - 2;

  async function breakShop(namespace, name = 'shop') {
    await injectFault(cluster, { fault: 'bad-image', namespace, name });
    // The next test's monitor would fix it.
    endings.push(() => cluster.kubectl(['delete', 'deployment,service', name, '-n', namespace, '--ignore-not-found']));
  }

  /** An installation with a webhook receiver. Its server keeps its state from one start to the next. */
  async function install(settings = {}) {
    const hook = { heard: [], onNotice: (_notice) => true };
    const receiver = createServer(async (request, response) => {
      const notice = await json(request);
      hook.heard.push(notice);
      if (hook.onNotice(notice)) response.end();
    });
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    endings.push(() => receiver.close().closeAllConnections());
    const exa = installation({
      KUBECONFIG: cluster.kubeconfig,
      EXA_WEBHOOKS: `http://127.0.0.1:${receiver.address().port}`,
      EXA_WEBHOOK_SECRET: `whsec_${'a'.repeat(44)}`,
      ...settings,
    });
    const site = {
      ...exa,
      hook,
      server: undefined,
      key: () => readFileSync(join(exa.state, 'server.key'), 'utf8').trim(),
      async serve(env) {
        const server = await exa.serve('', env);
        endings.push(() => Promise.all([server.stop(), server.done]));
        site.server = server;
      },
      async restart(signal = 'SIGTERM', env = {}) {
        site.server.child.kill(signal);
        await site.server.done;
        await site.serve(env);
      },
      async api(path, body) {
        const request = {
          headers: { authorization: `Bearer ${site.key()}` },
          ...(body && { method: 'POST', body: JSON.stringify(body) }),
        };
        return (await fetch(site.server.url + path, request)).json();
      },
      /** What was told of a namespace, each notice once. */
      told: (namespace) => [
        ...new Map(
          hook.heard
            .filter(({ data }) => data.finding.resource.namespace === namespace)
            .map(({ type, data }) => [data.id, type.replace('incident.', '')]),
        ).values(),
      ],
      statuses: async (namespace) =>
        (await site.api(`/fix-history?namespace=${namespace}`)).fixes.map(({ action }) => action.status).reverse(),
      proposal: (namespace) =>
        eventually(async () => {
          const { proposals } = await site.api(`/api/inbox?namespace=${namespace}`);
          expect(proposals).toHaveLength(1);
          return proposals[0];
        }),
    };
    await site.serve();
    onTestFailed(async () => console.error((await site.run('monitor events')).stdout, site.server.seen.stderr));
    return site;
  }

  it('proposes the rollback of a bad rollout, and at a yes verifies and resolves it', async () => {
    const site = await install();
    await breakShop('asked');
    const { action, incident } = await site.proposal('asked');
    const remote = { EXA_URL: site.server.url };
    const inbox = await site.run('inbox', remote);
    expect([inbox.stdout, await writesTo('asked')]).toEqual([
      expect.stringContaining(`exa actions approve ${action.id}`),
      0,
    ]);
    expect((await site.run(`monitor simulate ${incident}`, remote)).stdout).toMatch(
      /Affects.*Risk +\w+, \d+ of 100.*Takes +About.*wait for a yes/s,
    );
    expect((await site.run(`incidents show ${incident}`)).stdout).toMatch(/What changed.*1\.5\.0.*Timeline.*Proposed/s);

    // In a process of its own, beside the server.
    expect((await site.run(`actions approve ${action.id} --json`)).json().action.status).toBe('verified');
    await eventually(() => expect(site.told('asked')).toEqual(['opened', 'resolved']));
    expect([(await site.api(`/api/incidents/${incident}`)).incident, await writesTo('asked')]).toMatchObject([
      { status: 'resolved', resolvedBy: 'fix', fixedBy: action.id },
      1,
    ]);

    const { action: undo } = await site.api(`/fix-history/${action.id}/rollback`, {});
    expect(undo).toMatchObject({ status: 'pending', undoOf: action.id });
    const { actedAt } = (await site.api(`/api/actions/${undo.id}/approve`, { wait: false })).action;
    await eventually(async () => {
      const { background, recurrences } = (await site.api(`/api/incidents/${incident}`)).incident;
      expect([recurrences, background.changes[0].text]).toEqual([1, expect.stringContaining('Revision 4')]);
      // The cluster's times are in whole seconds.
      expect(Date.parse(background.changes[0].at)).toBeGreaterThan(Date.parse(actedAt) - 1000);
    });
    expect((await site.run(`inbox ack ${incident}`)).stdout).toContain('seen by');
  });

  it('at trust 4 fixes unasked, except in a protected namespace, and writes nothing at 0 or while paused', async () => {
    const site = await install({ EXA_TRUST_LEVEL: '4' });
    await Promise.all([breakShop('trusted'), breakShop('production')]);
    await eventually(async () => {
      expect([site.told('trusted'), site.told('production')]).toEqual([
        ['opened', 'resolved'],
        ['opened', 'escalated'],
      ]);
      expect([await site.statuses('trusted'), await site.statuses('production')]).toEqual([
        ['verified'],
        ['blocked', 'pending'],
      ]);
    });
    expect([await writesTo('trusted'), await writesTo('production')]).toEqual([1, 0]);

    await site.api('/monitor/pause', { reason: 'by hand' });
    await site.restart();
    await breakShop('paused');
    await eventually(() => expect(site.told('paused')).toEqual(['opened']));
    site.server.child.kill('SIGTERM');
    await site.server.done;
    // Unlike a server, one cycle has an end, by which whatever was due has run.
    const cycle = (env) => site.run('watch --once', env);
    expect(await cycle()).toMatchObject({ status: 1, stdout: expect.stringContaining('Fixes are paused') });
    await site.run('monitor resume');
    await cycle({ EXA_TRUST_LEVEL: '0' });
    expect([await writesTo('paused'), (await site.run('monitor fixes -n paused')).stdout]).toEqual([0, 'No fixes.\n']);
    await cycle();
    expect([await writesTo('paused'), site.told('paused')]).toEqual([1, ['opened', 'resolved']]);
  });

  it('follows a trust level that another process sets, with no restart', async () => {
    const site = await install({ EXA_TRUST_LEVEL: '4' });
    expect((await site.run('trust set 1 --reason freeze')).stdout).toContain('Level 1: no change is allowed.');
    await breakShop('lowered');
    await eventually(() => expect(site.told('lowered')).toEqual(['opened']));
    expect([(await site.api('/api/monitor')).trustLevel, await site.statuses('lowered')]).toEqual([1, []]);
    await site.api('/api/trust', { level: 2 });
    await site.proposal('lowered');
    expect([await site.statuses('lowered'), await writesTo('lowered')]).toEqual([['pending'], 0]);
    await site.run('trust set 4');
    await eventually(async () => expect(await site.statuses('lowered')).toEqual(['verified']));
  });

  it('loses no finding, approval or notification to a kill, and repeats no write', async () => {
    const site = await install({ EXA_STEADY_SECONDS: '3' });
    // The first kill comes while a notice is on its way, so that its delivery is never recorded.
    site.hook.onNotice = () => !site.server.child.kill('SIGKILL');
    await breakShop('killed');
    await site.server.done;
    site.hook.onNotice = () => true;
    await site.serve();
    const { action } = await site.proposal('killed');
    await eventually(() => expect(site.hook.heard.length).toBeGreaterThan(1));
    expect(site.hook.heard[1]).toEqual(site.hook.heard[0]);

    // The second while the proposal waits, and the third between the write and its verdict.
    await site.restart('SIGKILL');
    expect((await site.api(`/api/actions/${action.id}/approve`, { wait: false })).action.status).toBe('verifying');
    await site.restart('SIGKILL');
    await eventually(() => expect(site.told('killed')).toEqual(['opened', 'resolved']));
    expect([
      await site.statuses('killed'),
      await writesTo('killed'),
      (await site.api('/api/incidents?namespace=killed')).total,
    ]).toEqual([['verified'], 1, 1]);
  });

  it.skipIf(!labHas('prometheus'))(
    'resolves nothing when Prometheus or the API server is lost, even across a restart',
    async () => {
      const prometheus = await startPrometheus({
        series: [{ metric: 'queue_depth', labels: { namespace: 'blind', service: 'queue' }, value: 900, hours: 1 }],
        rules: [{ alert: 'QueueIsDeep', expr: 'queue_depth > 100', labels: { severity: 'warning' } }],
      });
      endings.push(prometheus.stop);
      await breakShop('blind');
      const site = await install({ PROMETHEUS_URL: prometheus.url, EXA_SCAN_SECONDS: '1' });
      const standing = async () =>
        (await site.api('/api/monitor/findings?namespace=blind')).tracked
          .map(({ finding }) => `${finding.scanner}${finding.staleSince ? ' stale' : ''}`)
          .sort();
      const blindness = async () =>
        (await site.api('/api/inbox')).incidents.find(({ lead }) => lead.scanner === 'monitor')?.lead.severity;
      await eventually(async () => expect(await standing()).toEqual(['alerts', 'image_pull']));
      const { action } = await site.proposal('blind');

      await prometheus.stop();
      await eventually(async () =>
        expect([await standing(), await blindness()]).toEqual([['alerts stale', 'image_pull'], 'warning']),
      );
      await cluster.restartApiServer(async () => {
        await site.restart();
        await eventually(async () =>
          expect([await standing(), await blindness()]).toEqual([['alerts stale', 'image_pull stale'], 'critical']),
        );
        expect((await site.api(`/api/actions/${action.id}/approve`, {})).action).toMatchObject({
          status: 'blocked',
          rule: 'finding-unseen',
        });
      });
      await eventually(async () => expect(await standing()).toEqual(['alerts stale', 'image_pull']));
      expect([
        (await site.api('/api/monitor/findings?status=resolved')).tracked.filter(({ incident }) => incident),
        site.told('blind'),
      ]).toEqual([[], ['opened', 'opened']]);
    },
  );

  it.skipIf(!labHas('alertmanager'))(
    "makes an incident of a real Alertmanager's alert, and lets only it resolve that",
    async () => {
      const site = await install({ EXA_SCAN_SECONDS: '1' });
      const alertmanager = await startAlertmanager({
        webhook: `${site.server.url}/api/monitor/alertmanager`,
        key: site.key(),
      });
      endings.push(alertmanager.stop);
      const alert = {
        labels: { alertname: 'CheckoutIsSlow', namespace: 'alerted', deployment: 'checkout', severity: 'critical' },
        annotations: { description: 'The 99th percentile is 4 s.' },
      };
      await alertmanager.fire(alert);
      await eventually(() => expect(site.told('alerted')).toEqual(['opened']));
      const { lastScan } = await site.api('/api/monitor');
      await eventually(async () => expect((await site.api('/api/monitor')).lastScan).not.toBe(lastScan));
      const incidents = async () => (await site.api('/api/incidents?namespace=alerted')).incidents;
      expect(await incidents()).toMatchObject([
        {
          status: 'open',
          lead: {
            title: 'Alert CheckoutIsSlow',
            cause: 'The 99th percentile is 4 s.',
            resource: { kind: 'Deployment', name: 'checkout' },
          },
        },
      ]);
      await alertmanager.resolve(alert);
      await eventually(async () => expect(await incidents()).toMatchObject([{ status: 'resolved' }]));
    },
  );

  it('does not exit 0 for a yes whose server stops before the verdict', async () => {
    const site = await install({ EXA_STEADY_SECONDS: '60' });
    await breakShop('stopped');
    const { action } = await site.proposal('stopped');
    const approving = site.run(`actions approve ${action.id}`, { EXA_URL: site.server.url });
    await eventually(async () => expect(await site.statuses('stopped')).toEqual(['verifying']));
    site.server.child.kill('SIGTERM');
    expect(await approving).toMatchObject({ status: 1, stdout: expect.stringContaining('is verifying') });
  });

  it('prints what happens as `exa watch`, and takes the lead from a server that stops', async () => {
    const site = await install();
    await eventually(async () => expect((await site.api('/api/monitor')).isRunning).toBe(true));
    const watch = site.start('watch');
    endings.push(() => watch.child.kill('SIGKILL'));
    await eventually(() => expect(watch.seen.stderr).toContain('stands by'));
    site.server.child.kill('SIGTERM');
    await breakShop('watched');
    await eventually(() => expect(watch.seen.stdout).toMatch(/deployment\/shop in watched +Opened.*Proposed a-/s));
    // A notification is sent from the outbox, a moment after the line is printed.
    await eventually(() => expect(site.told('watched')).not.toEqual([]));
    watch.child.kill('SIGINT');
    expect([(await watch.done).stderr, site.told('watched')]).toEqual([
      expect.stringContaining('now leads'),
      ['opened'],
    ]);
  });
});
