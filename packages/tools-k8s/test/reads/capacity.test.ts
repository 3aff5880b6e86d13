import { labHas, objects, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lossOfLargest } from '../../src/reads/capacity/node-loss.ts';
import { openExa } from '../open-exa.ts';
import { dumpOf, installAddOns } from '../scanners/scan-cases.ts';
import { clusterWith, confine, Gi, Mi, sized } from './support.ts';

const { event, object, workload } = objects;
const namespace = 'shop';

function node(name, cpu, memory, spec = {}, labels = {}) {
  const made = objects.node(name);
  Object.assign(made.metadata.labels, labels);
  return { ...made, spec, status: { ...made.status, allocatable: { cpu, memory, pods: '110' } } };
}

describe('the loss of the largest node', () => {
  const podsOf = (replicas, memory, edit) =>
    workload(namespace, 'app', { replicas, edit: (spec) => [sized({ memory })(spec), edit?.(spec)] }).pods;
  const stranded = (pods, ...others) =>
    lossOfLargest([{ node: node('big', '8', '32Gi'), pods }, ...others.map((each) => ({ node: each, pods: [] }))])
      .stranded.length;
  const taint = { taints: [{ key: 'gpu', effect: 'NoSchedule' }] };

  it('is not absorbed by room that is in pieces too small', () => {
    expect(stranded(podsOf(1, '6Gi'), node('a', '4', '4Gi'), node('b', '4', '4Gi'))).toBe(1);
    expect(stranded(podsOf(2, '3Gi'), node('a', '4', '4Gi'), node('b', '4', '4Gi'))).toBe(0);
  });

  it.each([
    ['a cordon', { unschedulable: true }, () => {}, 1],
    ['a taint', taint, () => {}, 1],
    ['a toleration', taint, (spec) => Object.assign(spec, { tolerations: [{ key: 'gpu', operator: 'Exists' }] }), 0],
    ['a node selector', {}, (spec) => Object.assign(spec, { nodeSelector: { disk: 'ssd' } }), 1],
    ['a device', {}, sized({}, { 'nvidia.com/gpu': '1' }), 1],
  ])('respects %s', (_title, spec, edit, expected) => {
    expect(stranded(podsOf(1, '1Gi', edit), node('a', '4', '8Gi', spec))).toBe(expected);
  });
});

const apps = {
  roomy: workload(namespace, 'roomy', { nodeOf: () => 'big', edit: sized({ cpu: '2', memory: '4Gi' }) }),
  tight: workload(namespace, 'tight', {
    replicas: 1,
    nodeOf: () => 'small',
    edit: sized({ cpu: '500m', memory: '1Gi' }, { memory: '1Gi' }),
  }),
  young: workload(namespace, 'young', {
    replicas: 1,
    nodeOf: () => 'small',
    edit: sized({ cpu: '500m', memory: '1Gi' }),
  }),
};
Object.assign(apps.young.pods[0].status.containerStatuses[0], { restartCount: 7 });

const autoscaler = (name) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', namespace, name, {
    spec: { scaleTargetRef: { kind: 'Deployment', name }, minReplicas: 2, maxReplicas: 10 },
    status: { currentReplicas: 4, desiredReplicas: 4 },
  });
const [flapping, climbing] = [autoscaler('roomy'), autoscaler('tight')];
const rescaled = (subject, size, count) =>
  event(subject, 'SuccessfulRescale', `New size: ${size}; reason: cpu resource utilization above target`, {
    type: 'Normal',
    count,
  });
const hard = { 'requests.memory': '20Gi', 'requests.cpu': '5', secrets: '10' };
const quota = object('v1', 'ResourceQuota', namespace, 'team', {
  spec: { hard },
  status: { hard, used: { 'requests.memory': '10Gi', 'requests.cpu': '5', secrets: '1' } },
});

function usage(name, memory, cpu, hours) {
  const labels = { namespace, pod: apps[name].pods[0].metadata.name };
  const owner = { owner_kind: 'Deployment', owner_name: name, owner_is_controller: 'true' };
  return [
    { metric: 'kube_pod_owner', labels: { ...labels, ...owner }, value: 1, hours },
    { metric: 'container_memory_working_set_bytes', labels: { ...labels, container: 'app' }, value: memory, hours },
    { metric: 'container_cpu_usage_seconds_total', labels: { ...labels, container: 'app' }, rate: cpu, hours },
  ];
}

const quotaSeries = (resource, value, hours) => ({
  metric: 'kube_resourcequota',
  labels: { namespace, resourcequota: 'team', resource, type: 'used' },
  value,
  hours,
});
const replicaSeries = (name, value) => ({
  metric: 'kube_horizontalpodautoscaler_status_current_replicas',
  labels: { namespace, horizontalpodautoscaler: name },
  value,
  hours: 2,
});
const series = [
  ...usage('roomy', 500 * Mi, 0.1, 80),
  ...usage('tight', 1000 * Mi, 0.4, 80),
  ...usage('young', 10 * Mi, 0.01, 5),
  { metric: 'container_memory_working_set_bytes', labels: { id: '/', node: 'big' }, value: 4 * Gi, hours: 1 },
  quotaSeries('requests.memory', (hoursAgo) => (10 - hoursAgo / 24) * Gi, 100),
  quotaSeries('secrets', 1, 5),
  replicaSeries('roomy', (hoursAgo) => (Math.floor(hoursAgo * 10) % 2 ? 2 : 6)),
  replicaSeries('tight', (hoursAgo) => Math.max(2, Math.round(8 - 6 * hoursAgo))),
];

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('capacity', () => {
  let cluster;
  let prometheus;
  let exa;
  let blind;
  beforeAll(async () => {
    const nodes = [
      node('big', '8', '16Gi'),
      node('small', '4', '8Gi'),
      node('drained', '4', '8Gi', { unschedulable: true }),
    ];
    const events = [rescaled(flapping, 6, 5), ...[3, 4, 5, 6].map((size) => rescaled(climbing, size, 1))];
    [cluster, prometheus] = await Promise.all([
      clusterWith([...nodes, ...Object.values(apps).flatMap(({ all }) => all), quota, ...events]),
      startPrometheus({ series }),
    ]);
    await cluster.load([flapping, climbing]);
    exa = await openExa({ kubeconfig: cluster.kubeconfig, prometheus: { url: prometheus.url } });
    blind = await openExa({ kubeconfig: cluster.kubeconfig });
  });
  afterAll(() => Promise.all([cluster?.stop(), prometheus?.stop()]));

  const rows = async (who, of, more) => (await who.run('k8s_capacity', { of, ...more })).rows;

  it("sums each node's requests, and leaves a cordoned one out of the headroom", async () => {
    const result = await exa.run('k8s_capacity');
    expect(result).toMatchObject({
      usageFrom: 'Prometheus',
      headroom: { nodes: 2, cpu: 7, memory: 14 * Gi, pods: 216 },
    });
    expect(result.rows[0]).toMatchObject({
      name: 'big',
      memory: { allocatable: 16 * Gi, requested: 8 * Gi, used: 4 * Gi },
    });
    expect(result.rows[1].memory.used).toBeUndefined();
    expect(await exa.text('k8s_capacity')).toMatch(
      /big, could not be absorbed: 1 of its 2 pods would fit nowhere \(shop\/roomy/,
    );
  });

  it('counts nodes and pods, and totals what is requested', async () => {
    expect(await exa.run('k8s_health')).toEqual({
      nodes: { total: 3, ready: 2, others: [{ state: 'Cordoned', count: 1 }] },
      pods: { total: 4, ready: 4, others: [] },
      room: {
        cpu: { allocatable: 16, requested: 5 },
        memory: { allocatable: 32 * Gi, requested: 10 * Gi },
        pods: { allocatable: 330, requested: 4 },
      },
      isCached: false,
      degraded: [],
    });
  });

  it('ranks pods by use or by restarts, and says what it left out', async () => {
    const top = async (sort) => (await rows(exa, 'pods', { sort }))[0].name;
    expect([await top('memory'), await top('restarts')]).toEqual([
      apps.tight.pods[0].metadata.name,
      apps.young.pods[0].metadata.name,
    ]);
    expect(await exa.text('k8s_capacity', { namespace, limit: 1 })).toMatch(
      /1000Mi \(98%\) +1Gi\/1Gi.*\n3 more left out/,
    );
  });

  it('never shows unknown use as none', async () => {
    expect(await blind.text('k8s_capacity', { of: 'pods' })).toMatch(
      /^Pods by memory requested\..* \? .*Not seen\n {2}Usage is unknown/s,
    );
  });

  it('forecasts a quota that grows, and not one with too little history', async () => {
    const [cpu, memory, secrets] = await rows(exa, 'quotas');
    expect(cpu).toMatchObject({ resource: 'requests.cpu', outlook: 'full', podsThatFit: 0 });
    expect(memory).toMatchObject({ outlook: 'rising', podsThatFit: 4, daysLeft: expect.closeTo(10, 0) });
    expect(secrets).toEqual({ namespace, quota: 'team', resource: 'secrets', used: 1, hard: 10, outlook: 'unknown' });
    expect(await blind.text('k8s_capacity', { of: 'quotas' })).toMatch(
      /10Gi \(50%\) +20Gi +4 +unknown.*No Prometheus/s,
    );
  });

  it('advises a size only on enough history', async () => {
    const advice = (await rows(exa, 'sizing', { namespace })).map(
      ({ workload: { name }, resource, verdict, newRequest, newLimit }) => [
        `${name} ${resource} ${verdict}`,
        newRequest,
        newLimit,
      ],
    );
    expect(advice).toEqual([
      ['tight memory too small', 1200 * Mi, 1200 * Mi],
      ['roomy cpu too large', 0.12, undefined],
      ['roomy memory too large', 608 * Mi, undefined],
      ['young cpu unknown', undefined, undefined],
      ['young memory unknown', undefined, undefined],
      ['tight cpu fits', undefined, undefined],
    ]);
  });

  it('tells thrashing from one long climb, by metrics or else by events', async () => {
    for (const [who, historyFrom] of [
      [exa, 'Prometheus'],
      [blind, 'events'],
    ]) {
      expect(await rows(who, 'autoscalers')).toMatchObject([
        { name: 'roomy', state: 'thrashing', historyFrom },
        { name: 'tight', state: 'steady', surges: 1 },
      ]);
    }
  });

  it("gives a dump's requests, without today's metrics", async () => {
    const saved = await openExa({ from: await dumpOf(cluster), prometheus: { url: prometheus.url } });
    expect(await saved.text('k8s_capacity')).toMatch(/big +Ready +8 +4 \(50%\) +\?.*holds no usage.*pods in the dump/s);
    expect((await rows(saved, 'sizing')).every(({ verdict }) => verdict === 'unknown')).toBe(true);
    expect(await rows(saved, 'quotas')).toHaveLength(3);
  });

  it('serves a user with rights in one namespace', async () => {
    const alice = await openExa({ kubeconfig: await confine(cluster, namespace), prometheus: { url: prometheus.url } });
    for (const of of ['pods', 'quotas', 'sizing', 'autoscalers'])
      expect(await rows(alice, of, { namespace })).toHaveLength((await rows(exa, of, { namespace })).length);
    expect(await alice.failure('k8s_capacity')).toMatchObject({
      code: 'forbidden',
      remedy: expect.stringContaining('-n'),
    });
  });

  it('prefers metrics.k8s.io to Prometheus', async () => {
    const apiVersion = 'metrics.k8s.io/v1beta1';
    await installAddOns(cluster, [
      { apiVersion, kind: 'NodeMetrics', plural: 'nodes', namespaced: false },
      { apiVersion, kind: 'PodMetrics', plural: 'pods', namespaced: true },
    ]);
    const used = { cpu: '250000000n', memory: '1048576Ki' };
    const containers = ['app', 'proxy'].map((name) => ({ name, usage: used }));
    await cluster.apply([
      { apiVersion, kind: 'NodeMetrics', metadata: { name: 'big' }, usage: used },
      { apiVersion, kind: 'PodMetrics', metadata: { namespace, name: apps.young.pods[0].metadata.name }, containers },
    ]);
    const fresh = await openExa({ kubeconfig: cluster.kubeconfig, prometheus: { url: prometheus.url } });
    expect((await rows(fresh, 'nodes'))[0]).toMatchObject({ cpu: { used: 0.25 }, memory: { used: Gi } });
    expect((await rows(fresh, 'pods'))[0]).toMatchObject({ cpu: { used: 0.5 }, memory: { used: 2 * Gi } });
  });
});
