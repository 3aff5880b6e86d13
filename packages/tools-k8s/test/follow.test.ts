import { setTimeout as sleep } from 'node:timers/promises';
import { isFault } from '@exaops/core';
import { bigCluster, labHas, objects, startCluster } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { focusOf, followScan, kubernetesOperations, ownerOf } from '../src/index.ts';
import { listAll } from '../src/source.ts';
import { fileWith, kubeconfigWith, noteRequests, openExa } from './open-exa.ts';
import { broken, crashing, deadNode, stranded } from './scanners/builders.ts';
import { installAddOns } from './scanners/scan-cases.ts';

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const WIDGET = { kind: 'Widget', apiVersion: 'example.com/v1', plural: 'widgets', namespaced: true, isAddOn: true };
const faultsIn = ({ findings }) => findings.filter(isFault).map(({ resource }) => resource.name);

/** A companion that makes a finding of each Widget, for the tenant that asks. */
function widgets(kubernetes, wait = () => {}) {
  return {
    scanners: [{ id: 'widgets', category: 'models', finds: 'widgets' }],
    async scan({ namespace }, { signal, tenant, target }) {
      await wait();
      const own = (await listAll(await kubernetes.source(), WIDGET, { namespace, signal })).map(({ metadata }) => ({
        ...{ id: metadata.name, scanner: 'widgets', category: 'models', severity: 'warning', target: target.id },
        ...{ title: 'Widget', cause: `Seen by ${tenant}.`, evidence: [], affects: [], confidence: 1 },
        resource: { kind: 'Widget', namespace: metadata.namespace, name: metadata.name },
      }));
      const join = async (others) => ({ own, others });
      return { standsAlone: false, scanners: ['widgets'], degraded: [], join };
    },
  };
}

describe.skipIf(!labHas('kubernetes'))('a followed scan', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster({ bare: true });
    await installAddOns(cluster, [WIDGET]);
    await cluster.load([...bigCluster(200), objects.namespace('shop')]);
    await cluster.load([objects.object('example.com/v1', 'Widget', 'shop', 'knob')]);
  });
  afterAll(() => cluster?.stop());

  async function begin(options = {}) {
    const exa = await openExa({ kubeconfig: cluster.kubeconfig, ...options });
    const stopping = new AbortController();
    onTestFinished(() => stopping.abort());
    const call = await exa.call(stopping.signal);
    return { exa, stream: followScan(exa.kubernetes, exa.companion, call), stop: () => stopping.abort() };
  }

  async function follow(options) {
    const { stream, ...rest } = await begin(options);
    const results = [(await stream.next()).value];
    const ended = (async () => {
      for await (const result of stream) results.push(result);
    })();
    return { ...rest, results, ended, last: () => results.at(-1) };
  }

  it('answers any scan as a cold one would, and asks the API server nothing', async () => {
    const { exa, last, stop, ended } = await follow({ companionOf: widgets });
    const edit = ({ containers }) => Object.assign(containers[0], { envFrom: [{ secretRef: { name: 'db' } }] });
    const quoting = (pod) => {
      crashing(pod);
      pod.status.containerStatuses[0].lastState.terminated.message = 'cannot sign in with plum-orchard-42';
    };
    await cluster.load([
      objects.object('v1', 'Secret', 'shop', 'db', { data: { PASSWORD: btoa('plum-orchard-42') } }),
      deadNode('dead'),
      ...broken('team-1', stranded, { name: 'lost', nodeOf: () => 'dead' }),
      ...broken('shop', stranded, { name: 'lost', nodeOf: () => 'dead' }),
      ...broken('shop', quoting, { name: 'a-late', edit }),
    ]);
    await until(() => expect(faultsIn(last())).toEqual(expect.arrayContaining(['dead', 'a-late', 'knob'])));
    const cold = await openExa({ kubeconfig: cluster.kubeconfig, companionOf: widgets });
    const inputs = [undefined, 'shop', 'team-0', 'default'].flatMap((namespace) =>
      [undefined, 'security', 'nodes', 'models', 'workloads,security'].map((category) => ({ namespace, category })),
    );
    const answers = async (from) => {
      const all = [await from.failure('scan', { namespace: 'shpo' }), await from.run('scan', {}, { tenant: 'other' })];
      for (const input of inputs) all.push(await from.run('scan', input));
      return all;
    };
    const requests = noteRequests(cluster);
    const expected = await answers(cold);
    expect(requests.splice(0)).not.toEqual([]);
    const warm = await answers(exa);

    expect(requests).toEqual([]);
    const timeless = ({ at, dataAgeSeconds, ...rest }) => rest;
    expect(warm.map(timeless)).toEqual(expected.map(timeless));
    expect(warm[0]).toMatchObject({ code: 'not_found', remedy: expect.stringContaining('shop') });
    for (const result of warm.slice(1)) expect(result.dataAgeSeconds).toBeGreaterThanOrEqual(0);
    expect(JSON.stringify(last())).toContain('cannot sign in with');
    expect(JSON.stringify([warm, last()])).not.toContain('plum-orchard');

    const [{ metadata }] = exa.kubernetes.followed.cache.state.all('Pod', 'shop');
    const pod = { kind: 'Pod', namespace: 'shop', name: metadata.name };
    expect(ownerOf(exa.kubernetes, pod)).toEqual({ kind: 'Deployment', namespace: 'shop', name: 'a-late' });
    stop();
    await ended;
    expect(ownerOf(exa.kubernetes, pod)).toBe(pod);
    expect((await exa.run('scan', {})).dataAgeSeconds).toBeUndefined();
  });

  it('counts nodes and pods as a cold look would, with no list', async () => {
    const { exa } = await follow();
    const expected = await (await openExa({ kubeconfig: cluster.kubeconfig })).run('k8s_health');
    const requests = noteRequests(cluster);
    expect([await exa.run('k8s_health'), requests]).toEqual([{ ...expected, isCached: true }, []]);
    expect(expected.pods.total).toBeGreaterThan(100);
  });

  it.each([
    ['k8s_capacity', { of: 'nodes' }],
    ['k8s_capacity', { of: 'pods', namespace: 'team-0' }],
    ['k8s_timeline', { since: '3650d', limit: 500 }],
    ['k8s_timeline', { since: '3650d', namespace: 'shop' }],
    ['k8s_timeline', { since: '3650d', namespace: 'shop', resource: 'deployment/a-late' }],
    ['k8s_list', { kind: 'tls' }],
  ])('answers %s of %j as a cold look would, with no list', async (operation, input) => {
    const { exa } = await follow();
    const answer = async ({ run }) => ({ ...(await run(operation, input)), at: undefined, from: undefined });
    const expected = await answer(await openExa({ kubeconfig: cluster.kubeconfig }));
    const requests = noteRequests(cluster);
    expect(await answer(exa)).toEqual(expected);
    expect(requests.filter((request) => /[?&]limit=/.test(request) && !request.includes('metrics.k8s.io'))).toEqual([]);
  });

  it("previews a node's change as a cold look would, with no list of the cluster's pods", async () => {
    const { exa } = await follow();
    const [{ metadata }] = exa.kubernetes.followed.cache.state.all('Node');
    const previewOf = async ({ kubernetes, call }) => {
      const { contract } = kubernetesOperations(kubernetes).find(({ name }) => name === 'k8s_cordon');
      return (await contract.plan({ resource: metadata.name }, await call())).preview;
    };
    const expected = await previewOf(await openExa({ kubeconfig: cluster.kubeconfig }));
    const requests = noteRequests(cluster);
    expect([await previewOf(exa), expected.impact.length > 1]).toEqual([expected, true]);
    expect(requests.filter((request) => request.startsWith('/api/v1/pods'))).toEqual([]);
  });

  it('explains as a cold `why` would, with no list, unless the cache is behind', async () => {
    const { exa } = await follow();
    const cold = await openExa({ kubeconfig: cluster.kubeconfig });
    const { cache } = exa.kubernetes.followed;
    const named = [...cache.state.all('Deployment').slice(0, 12), ...cache.state.all('Node').slice(0, 2)];
    async function answers({ kubernetes, run }) {
      const all = [];
      for (const { metadata } of named) {
        const question = `is ${metadata.name} in namespace ${metadata.namespace} slow?`;
        const [{ input }] = (await focusOf(kubernetes, question, new AbortController().signal)).named;
        all.push({ ...(await run('why', input)), at: undefined });
      }
      return all;
    }
    const expected = await answers(cold);
    const requests = noteRequests(cluster);
    const lists = () => requests.splice(0).filter((request) => /[?&]limit=/.test(request));
    expect(await answers(exa)).toEqual(expected);
    expect(lists()).toEqual([]);

    const [{ metadata, ...rest }] = named;
    cache.state.apply('Deployment', { ...rest, metadata: { ...metadata, resourceVersion: '1' }, status: {} }, false);
    const input = { resource: `deployment/${metadata.name}`, namespace: metadata.namespace };
    expect((await exa.run('why', input)).status).toBe(expected[0].status);
    expect(lists()).not.toEqual([]);
  });

  it('reports at each interval, and lists nothing', async () => {
    const { results, last } = await follow({ companionOf: widgets, watchTiming: { intervalMs: 300 } });
    const requests = noteRequests(cluster);
    await cluster.load([objects.object('example.com/v1', 'Widget', 'shop', 'dial')]);
    await until(() => expect(faultsIn(last())).toContain('dial'));
    const told = results.length;
    await until(() => expect(results.length).toBeGreaterThan(told + 4));
    expect(requests.filter((path) => path.includes('limit='))).toEqual([]);
  });

  it('gives a slow reader the newest, and is not held up by a companion that hangs', async () => {
    let looks = 0;
    const companionOf = (kubernetes) => widgets(kubernetes, () => looks++ > 0 && new Promise(() => {}));
    const { exa, stream } = await begin({ companionOf, watchTiming: { intervalMs: 300, staleMs: 300 } });
    expect(faultsIn((await stream.next()).value)).toContain('knob');
    for (const name of ['one', 'two']) {
      await cluster.load(broken('shop', crashing, { name }));
      await until(async () => expect(faultsIn(await exa.run('scan', { category: 'workloads' }))).toContain(name));
    }
    await sleep(1500);
    const { value } = await stream.next();
    expect(faultsIn(value)).toEqual(expect.arrayContaining(['one', 'two']));
    expect(value.degraded).toContainEqual(expect.objectContaining({ scanner: 'widgets' }));
    expect(value.findings.filter(({ staleSince }) => staleSince).map(({ scanner }) => scanner)).toContain('widgets');
  });

  it('answers no scan from a cache that is out of touch, and loses no finding meanwhile', async () => {
    const { exa, results, last } = await follow({ watchTiming: { staleMs: 500 } });
    const faults = faultsIn(last());
    await cluster.restartApiServer(async () => {
      await until(() => expect(last().degraded).toContainEqual(expect.objectContaining({ scanner: 'crashloop' })));
      expect(await exa.failure('scan', {})).toMatchObject({ code: 'unavailable' });
    });
    await until(async () => expect((await exa.run('scan', {})).dataAgeSeconds).toBeDefined());
    for (const result of results) expect(faultsIn(result)).toEqual(expect.arrayContaining(faults));
  });

  it('degrades each scanner that uses a kind which it has lost, and keeps what it found there', async () => {
    const allow = (...resources) =>
      cluster.apply({
        ...{ apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'see' } },
        rules: [{ apiGroups: ['', 'apps'], verbs: ['list', 'watch'], resources }],
      });
    await allow('pods', 'replicasets', 'deployments', 'nodes');
    await cluster.kubectl(['create', 'clusterrolebinding', 'see', '--clusterrole=see', '--user=alice']);
    await cluster.load([deadNode('dead')]);
    const watchTiming = { turnSeconds: 2, staleMs: 300 };
    const { last } = await follow({ kubeconfig: cluster.kubeconfigOf('alice'), watchTiming });
    await until(() => expect(faultsIn(last())).toContain('dead'));
    await allow('pods', 'replicasets', 'deployments');
    const blind = () => last().degraded.flatMap(({ scanner, missing }) => (missing === 'nodes' ? scanner : []));
    await until(() => expect(blind()).toEqual(expect.arrayContaining(['nodes', 'pending', 'stuck'])));
    expect(last().findings.find(({ scanner }) => scanner === 'nodes').staleSince).toBeDefined();
  });

  it('throws if it cannot start', async () => {
    const kubeconfig = await fileWith(kubeconfigWith(cluster, { user: { token: 'expired' } }));
    const { stream } = await begin({ kubeconfig, companionOf: widgets });
    await expect(stream.next()).rejects.toMatchObject({ code: 'unauthorized' });
  });
});
