import { labHas, objects, startCluster, startPrometheus } from '@exaops/lab';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { durationFor } from '../src/incident/fix-duration.ts';
import { backgroundOf, followScan, forecastFix } from '../src/index.ts';
import { noteRequests, openExa } from './open-exa.ts';
import { broken, crashing } from './scanners/builders.ts';

const { ago, namespace, node, object, revision, workload } = objects;
const Mi = 2 ** 20;

/** A Deployment whose pods each took 20 seconds to become ready. */
function slowToStart(name, replicas) {
  const app = workload('shop', name, { replicas });
  for (const { metadata, status } of app.pods)
    status.conditions.at(-1).lastTransitionTime = new Date(Date.parse(metadata.creationTimestamp) + 20_000).toJSON();
  return app;
}

function seriesOf(name, hours, memory) {
  const labels = { namespace: 'shop', pod: name };
  const owner = { owner_kind: 'Deployment', owner_name: name, owner_is_controller: 'true' };
  return [
    { metric: 'kube_pod_owner', labels: { ...labels, ...owner }, value: 1 },
    { metric: 'container_memory_working_set_bytes', labels: { ...labels, container: 'app' }, value: memory },
    { metric: 'container_cpu_usage_seconds_total', labels: { ...labels, container: 'app' }, rate: 0.1 },
    { metric: 'kube_pod_container_status_restarts_total', labels: { ...labels, container: 'app' }, rate: 0 },
  ].map((series) => ({ ...series, hours }));
}

it.each([
  ['Deployment', {}, 2 * 20 + 10],
  ['Deployment', { strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }, minReadySeconds: 30 }, 8 * 50],
  ['Deployment', { strategy: { type: 'Recreate' } }, 20 + 10],
  ['StatefulSet', {}, 8 * 20 + 10],
])('times eight pods of a %s with %j', (kind, spec, seconds) => {
  const { deployment, pods } = slowToStart('web', 8);
  const changed = { ...deployment, kind, spec: { ...deployment.spec, ...spec } };
  expect(durationFor(changed, { pods, starting: 8, steadyMs: 10_000 }).seconds).toBe(seconds);
});

it('never expects more pods to take less time', () => {
  const { deployment, pods } = slowToStart('web', 8);
  const amount = fc.oneof(fc.nat(9), fc.constantFrom('0%', '10%', '100%'));
  fc.assert(
    fc.property(fc.record({ maxSurge: amount, maxUnavailable: amount }), fc.nat(7), (rollingUpdate, starting) => {
      const changed = { ...deployment, spec: { ...deployment.spec, strategy: { rollingUpdate } } };
      const [few, more] = [0, 1].map((extra) =>
        durationFor(changed, { pods, starting: starting + extra, steadyMs: 1 }),
      );
      expect(more.seconds).toBeGreaterThanOrEqual(few.seconds);
      expect(more.seconds).toBeLessThan(8 * 20 + 2);
    }),
    { seed: 8 },
  );
});

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('around a finding', () => {
  let cluster;
  let prometheus;
  let exa;
  let findings;
  const on = (name) => findings.find(({ resource }) => resource.name === name);

  beforeAll(async () => {
    const series = [
      ...seriesOf('web', 168, (hoursAgo) => (hoursAgo < 0.5 ? 410 : 132) * Mi),
      ...seriesOf('cache', 5, 100 * Mi),
    ];
    [cluster, prometheus] = await Promise.all([startCluster({ bare: true }), startPrometheus({ series })]);
    const web = slowToStart('web', 8);
    const template = structuredClone(web.deployment.spec.template);
    template.spec.containers[0].env.push({ name: 'DB_PASSWORD', value: 'plum-orchard-42' });
    const next = revision(web.deployment, 2, template, 2, { age: 10 });
    for (const pod of next.pods) crashing(pod);
    web.deployment.spec.template = template;
    web.deployment.status.conditions[1].reason = 'ReplicaSetUpdated';
    Object.assign(web.deployment.status, { updatedReplicas: 2, readyReplicas: 6, availableReplicas: 6 });
    await cluster.load([
      node('worker-0'),
      namespace('shop'),
      ...web.all.slice(0, -2),
      next.replicaSet,
      ...next.pods,
      object('v1', 'ConfigMap', 'shop', 'flags', {}, { creationTimestamp: ago(30) }),
      object('v1', 'ConfigMap', 'shop', 'afterwards', {}, { creationTimestamp: ago(1) }),
      ...broken('shop', (pod) => crashing(pod, { reason: 'OOMKilled', exitCode: 137 }), { name: 'cache', replicas: 1 }),
    ]);
    exa = await openExa({ kubeconfig: cluster.kubeconfig, prometheus: { url: prometheus.url }, steadyMs: 10_000 });
    ({ findings } = await exa.scan());
  });
  afterAll(() => Promise.all([cluster?.stop(), prometheus?.stop()]));

  it('says what changed before it, and how far it is from its normal', async () => {
    const { changes, normal, unknown } = await backgroundOf(exa.kubernetes, on('web'), await exa.call());
    expect(changes.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^deployment\/web: Revision 2 added containers\[app].env\[DB_PASSWORD]/),
      'configmap/flags, with no known link: Created.',
    ]);
    expect(changes.map(({ isLinked }) => isLinked)).toEqual([true, false]);
    expect(JSON.stringify(changes)).not.toContain('plum-orchard');
    expect(normal).toEqual([
      'Memory is 3.1 times its normal (410Mi now, 132Mi at the median of 7 days).',
      'CPU and restarts are within its normal.',
    ]);
    expect(unknown).toEqual([]);
  });

  it('says what in its make-up made it worse, and what would take that away', async () => {
    const factorsOf = async (finding) => (await backgroundOf(exa.kubernetes, finding, await exa.call())).factors;
    expect(await factorsOf(on('web'))).toEqual([]);
    expect(await factorsOf({ ...on('cache'), severity: 'warning' })).toEqual([]);
    expect(await factorsOf({ ...on('cache'), severity: 'critical' })).toMatchObject([
      { text: expect.stringContaining('one replica'), prevention: expect.stringContaining('deployment/cache') },
    ]);
  });

  it('says why it cannot know, and rejects only on abort', async () => {
    const call = await exa.call();
    expect(await backgroundOf(exa.kubernetes, on('cache'), call)).toMatchObject({
      normal: [],
      unknown: [expect.stringContaining('less than two days of history')],
    });
    const { kubernetes } = await openExa({ kubeconfig: cluster.kubeconfigOf('bob') });
    expect((await backgroundOf(kubernetes, on('web'), call)).unknown).toEqual([
      expect.stringContaining('You may not list deployments'),
      expect.stringContaining('No Prometheus is set'),
    ]);
    for (const resource of [
      { kind: 'Model', name: 'web' },
      { kind: 'Objective', namespace: 'shop', name: 'web' },
    ]) {
      const background = await backgroundOf(exa.kubernetes, { ...on('web'), resource }, call);
      expect(background).toEqual({ changes: [], normal: [], unknown: [] });
    }
    await expect(backgroundOf(exa.kubernetes, on('web'), { ...call, signal: AbortSignal.abort() })).rejects.toThrow();
  });

  it('forecasts the risk and the length of its fix', async () => {
    const call = await exa.call();
    const rollback = await forecastFix(exa.kubernetes, on('web'), call);
    expect(rollback.risk.factors).toContain('variables or mounts change');
    expect(rollback.duration).toEqual({
      seconds: 30,
      basis:
        'It starts 2 pods at about 20s each (the median of 6 ready pods), and verification needs 10s of steady readiness.',
    });
    const resources = 'limits.memory=512Mi,requests.memory=512Mi';
    const { score, level, factors } = await exa.run('k8s_risk', { resource: 'cache', namespace: 'shop', resources });
    // None of its pods is ready, so none shows how long one takes to start.
    expect(await forecastFix(exa.kubernetes, on('cache'), call)).toEqual({
      risk: { score, level, factors: factors.map(({ reason }) => reason) },
      duration: { seconds: 10, basis: expect.stringContaining('at the very least') },
    });
    expect(await forecastFix(exa.kubernetes, { ...on('web'), fix: undefined }, call)).toEqual({});
  });

  it('gives the same from a followed scan, with no request to the API server', async () => {
    const call = await exa.call();
    const ask = () => Promise.all([backgroundOf, forecastFix].map((each) => each(exa.kubernetes, on('web'), call)));
    const cold = await ask();
    const stream = followScan(exa.kubernetes, undefined, call);
    onTestFinished(() => stream.return());
    await stream.next();
    const requests = noteRequests(cluster);
    expect(await ask()).toEqual(cold);
    expect(requests).toEqual([]);
  });
});
