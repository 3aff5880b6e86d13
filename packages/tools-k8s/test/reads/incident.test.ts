import { deployment, labHas, rolloutOf, startCluster, startOutage, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openExa } from '../open-exa.ts';
import { dumpOf } from '../scanners/scan-cases.ts';
import { confine } from './support.ts';

const namespace = 'demo';
const factorsOf = ({ factors }) => factors.map(({ factor }) => factor).filter((factor) => factor !== 'hour');

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('an incident', () => {
  let cluster;
  let prometheus;
  let exa;
  beforeAll(async () => {
    const series = ['shop', 'cart'].map((name) => ({
      metric: 'down',
      labels: { namespace, deployment: name },
      value: 1,
      hours: 1,
    }));
    const rules = [{ alert: 'Down', expr: 'down == 1', labels: { severity: 'critical' } }];
    [cluster, prometheus] = await Promise.all([startCluster(), startPrometheus({ series, rules })]);
    await startOutage(cluster);
    await cluster.apply(deployment({ namespace, name: 'front', replicas: 1, env: { SHOP_URL: 'http://shop:80' } }));
    await rolloutOf(cluster, namespace, 'front');
    exa = await openExa({ kubeconfig: cluster.kubeconfig, prometheus: { url: prometheus.url } });
  });
  afterAll(() => Promise.all([cluster?.stop(), prometheus?.stop()]));

  const risk = (input) => exa.run('k8s_risk', { namespace, ...input });

  it("puts an object's changes, warnings, restarts and alerts in one order, without its neighbours'", async () => {
    const { entries } = await exa.run('k8s_timeline', { resource: 'cart', namespace });
    expect(new Set(entries.map(({ type }) => type))).toEqual(new Set(['rollout', 'warning', 'restart', 'alert']));
    expect(new Set(entries.map(({ resource }) => resource.name))).toEqual(new Set(['cart']));
    const times = entries.map(({ at }) => Date.parse(at));
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(await exa.text('k8s_timeline', { resource: 'cart', namespace })).toMatch(
      /Revision 2 changed.*restarted after OOMKilled/s,
    );
  });

  it("folds the warnings of a workload's pods, and keeps changes when it must leave something out", async () => {
    const { entries } = await exa.run('k8s_timeline', { resource: 'shop', namespace });
    expect(entries.filter(({ summary }) => summary.startsWith('Failed:'))).toMatchObject([
      { summary: expect.stringContaining('1.5.0') },
    ]);
    expect(await exa.text('k8s_timeline', { namespace, limit: 2 })).toMatch(
      /rollout.*\d+ more left out: raise --limit/s,
    );
  });

  it('shows what an object needs and what would feel its loss', async () => {
    expect(await exa.text('k8s_graph', { resource: 'search', namespace })).toContain(
      'reads configmap/search-config (does not exist)',
    );
    expect(await exa.text('k8s_graph', { resource: 'shop', namespace })).toMatch(
      /failed\n {2}service\/shop selects deployment\/shop.*\n {4}deployment\/front calls service\/shop \(1 of 1 pod is ready\)/,
    );
    expect(await exa.text('k8s_graph', { resource: 'shop', namespace, limit: 1 })).toContain('1 more left out');
  });

  it('says how each object of a graph fares, and how those that it reached are joined', async () => {
    const shop = await exa.run('k8s_graph', { resource: 'shop', namespace });
    expect(shop).toMatchObject({ health: 'critical', status: '0 of 2 pods are ready' });
    expect(shop.blastRadius.reached.map(({ health }) => health)).toEqual(['critical', 'ok']);
    expect(shop.needs.reached.find(({ resource }) => resource.kind === 'Node').health).toBe('ok');
    expect(shop.links.filter(({ to }) => to.kind !== 'Node')).toEqual([]);

    await cluster.kubectl(['expose', '-n', namespace, 'deployment/payments', '--name=pay', '--port=80']);
    await cluster.apply(deployment({ namespace, name: 'till', replicas: 0, env: { A: 'pay:80', B: 'payments:80' } }));
    const { health, links, blastRadius } = await exa.run('k8s_graph', { resource: 'deployment/payments', namespace });
    const till = blastRadius.reached.find(({ resource }) => resource.name === 'till');
    expect([health, till.health]).toEqual(['warning', undefined]);
    expect(links).toMatchObject([{ from: till.resource, relation: 'calls' }]);
    expect([till.via.name, links[0].to.name].sort()).toEqual(['pay', 'payments']);
  });

  it('scores the last rollout against the revision before it', async () => {
    const result = await risk({ resource: 'shop' });
    expect(result).toMatchObject({ revision: 2, dependents: 2, degraded: [] });
    expect(factorsOf(result)).toEqual(['downtime', 'image']);
    const { needs } = await exa.run('k8s_graph', { resource: 'deployment/front', namespace, risk: true });
    expect(needs.reached.filter((each) => each.risk)).toMatchObject([
      { resource: { name: 'shop' }, risk: { score: result.score, level: result.level } },
    ]);
    expect((await exa.failure('k8s_risk', { resource: 'web', namespace })).remedy).toContain('--image');
  });

  it('scores a proposal, and changes nothing', async () => {
    const result = await risk({
      resource: 'web',
      image: 'example.org/web:1',
      replicas: 1,
      resources: 'limits.memory=64Mi',
    });
    expect(factorsOf(result)).toEqual(['image', 'replicas', 'less memory', 'resources']);
    expect((await cluster.get('/apis/apps/v1/namespaces/demo/deployments/web')).metadata.generation).toBe(1);
  });

  it('sees no change in the manifest that made a workload', async () => {
    const manifestWith = (more) =>
      JSON.stringify(
        deployment({ namespace, name: 'front', replicas: 1, env: { SHOP_URL: 'http://shop:80', ...more } }),
      );
    expect(await exa.run('k8s_risk', { manifest: manifestWith() })).toMatchObject({ score: 0, diff: [] });
    const text = await exa.text('k8s_risk', { manifest: manifestWith({ DB_PASSWORD: 'Tr0ub4dor-horse' }) });
    expect(text).toMatch(/\+10 {2}variables or mounts change.*DB_PASSWORD/s);
    expect(text).not.toContain('Tr0ub4dor');
  });

  it.each([
    [{}, /No workload is named/],
    [{ manifest: 'deploy.yaml' }, /holds no workload/],
    [
      { manifest: 'kind: Deployment\nmetadata: {name: web}\nspec: {template: {spec: {containers: 3}}}' },
      /containers is wrong/,
    ],
    [{ resource: 'svc/web', replicas: 1 }, /has no rollouts/],
    [{ resource: 'web', resources: 'memory=lots' }, /limits.memory=1Gi/],
    [{ resource: 'web', image: 'a', container: 'ap' }, /no container ap/],
  ])('refuses to score %j', async (input, message) => {
    expect(await exa.failure('k8s_risk', { namespace, ...input })).toMatchObject({
      code: 'invalid_input',
      message: expect.stringMatching(message),
    });
  });

  it("adds a rollout's risk to a fault as one line, and is never a finding", async () => {
    const { findings } = await exa.run('scan', { namespace });
    const { evidence } = findings.find(({ resource }) => resource.name === 'payments');
    expect(
      evidence.filter(({ observation }) => /^Revision 2 went out .* risk of at least \d+ of 100/.test(observation)),
    ).toHaveLength(1);
    expect(findings.filter(({ scanner }) => scanner === 'audit_deployment')).toEqual([]);
  });

  it('answers from a dump, and for a user with rights in one namespace, with what they cannot see', async () => {
    for (const options of [{ from: await dumpOf(cluster) }, { kubeconfig: await confine(cluster, namespace) }]) {
      const other = await openExa(options);
      const shop = { resource: 'shop', namespace };
      expect((await other.run('k8s_risk', shop)).score).toBe((await risk(shop)).score);
      expect((await other.run('k8s_graph', shop)).blastRadius.total).toBe(2);
      expect(await other.text('k8s_timeline', { namespace })).toMatch(/Revision 2.*Not seen.*\(alerts\)/s);
    }
  });

  it('remembers a revision that was rolled back, after its events have gone', async () => {
    await cluster.kubectl(['rollout', 'undo', '-n', namespace, 'deployment/cart']);
    await rolloutOf(cluster, namespace, 'cart');
    await cluster.kubectl(['delete', '--raw', '/api/v1/namespaces/demo/events']);
    const again = await risk({ resource: 'cart', resources: 'limits.memory=128Mi,requests.memory=128Mi' });
    expect(factorsOf(again)).toEqual(expect.arrayContaining(['failed before', 'history']));
  });
});
