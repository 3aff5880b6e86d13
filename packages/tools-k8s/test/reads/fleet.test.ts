import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { labHas, objects, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createKubernetes, followScan, kubernetesOperations } from '../../src/index.ts';
import { fileWith, openExa } from '../open-exa.ts';
import { broken, crashing } from '../scanners/builders.ts';
import { clusterWith, serviceFor } from './support.ts';

const { object, workload } = objects;
const namespace = 'shop';

it('offers a model two tools for the fleet, and gives no write a twin', () => {
  const operations = kubernetesOperations(createKubernetes());
  const inFleet = operations.filter(({ cli }) => cli.words[0] === 'fleet');
  expect(inFleet.filter(({ audience }) => audience === 'anyone').map(({ name }) => name)).toEqual([
    'k8s_compare',
    'k8s_fleet',
  ]);
  const writes = operations.filter(({ effect }) => effect === 'write').map(({ cli }) => cli.words.at(-1));
  expect(inFleet.filter(({ cli, effect }) => effect !== 'read' || writes.includes(cli.words.at(-1)))).toEqual([]);
});

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('a fleet', () => {
  let clusters;
  let prometheuses;
  let kubeconfig;
  let exa;
  const servers = [];
  const open = new Set();

  /** Counts open connections. It passes them on to `url`, or with none it never answers. */
  async function doorTo(url, counted = open) {
    const server = createServer((socket) => {
      counted.add(socket);
      const onward = url && connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
      socket.on('error', () => {}).on('close', () => [counted.delete(socket), onward?.destroy()]);
      if (onward) socket.pipe(onward).pipe(socket);
      else socket.resume();
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `${url ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  }

  beforeAll(async () => {
    const config = (level, password) =>
      object('v1', 'ConfigMap', namespace, 'app', { data: { 'app.ini': `a=1\nlevel=${level}\nz=9\n`, password } });
    prometheuses = await Promise.all(
      [42, 77].map((value) => startPrometheus({ series: [{ metric: 'answer', labels: {}, value, hours: 1 }] })),
    );
    clusters = await Promise.all([
      clusterWith([objects.node('worker-0'), ...workload(namespace, 'app').all, config('info', 'Tr0ub4dor-east')]),
      clusterWith([
        objects.node('worker-0'),
        ...broken(namespace, crashing, { replicas: 3 }),
        config('debug', 'Tr0ub4dor-west'),
      ]),
    ]);
    const [east, west] = clusters;
    const entries = {
      // The current context is read on the connection that Exa keeps.
      east: [east, await doorTo(east.url, new Set()), east.tokenOf('admin')],
      west: [west, await doorTo(west.url), west.tokenOf('admin')],
      expired: [west, await doorTo(west.url), 'an-old-token'],
      silent: [west, await doorTo(), 'unused'],
    };
    const each = (make) => Object.entries(entries).map(([name, entry]) => ({ name, ...make(name, ...entry) }));
    kubeconfig = await fileWith({
      'current-context': 'east',
      clusters: each((_name, { caFile }, server) => ({ cluster: { server, 'certificate-authority': caFile } })),
      users: each((_name, _cluster, _server, token) => ({ user: { token } })),
      contexts: each((name) => ({ context: { cluster: name, user: name } })),
    });
    exa = await openExa({ kubeconfig, prometheus: { url: prometheuses[0].url } });
  });
  afterAll(() =>
    Promise.all([
      ...servers.map((server) => server.close()),
      ...(prometheuses ?? []).map((each) => each.stop()),
      ...(clusters ?? []).map((each) => each.stop()),
    ]),
  );

  const contexts = 'east,west';

  it('reports an expired sign-in and a silent server under their own names, and closes their connections', async () => {
    const { results } = await exa.run('fleet_clusters', { deadline: 2 });
    expect(results).toMatchObject([
      { context: 'east', output: { user: 'admin', isCurrent: true } },
      { context: 'west', output: { version: expect.stringMatching(/^v1\./), isCurrent: false } },
      { context: 'expired', error: { code: 'unauthorized' } },
      { context: 'silent', error: { message: 'It gave no answer in 2 s.' } },
    ]);
    await vi.waitFor(() => expect(open.size).toBe(0));
  });

  it('scans each cluster, and points every printed command at its own', async () => {
    const text = await exa.text('fleet_scan', { contexts: 'expired,east,west', namespace });
    expect(text).toMatch(
      /^2 of 3 clusters gave a result\.\nexpired: .*Sign in.*== east ==\nNo faults.*== west ==\n1 fault/s,
    );
    expect(text).toContain('exa why deployment/app -n shop --kube-context west');
    const { results } = await exa.run('fleet_scan', { contexts: 'west', namespace });
    expect(results[0].output.findings[0].target).toBe(
      (await (await openExa({ kubeconfig, context: 'west' })).kubernetes.target()).id,
    );
    await vi.waitFor(() => expect(open.size).toBe(0));
  });

  it("reads the current cluster from the monitor's cache, even after the kubeconfig has been switched", async () => {
    const switched = await fileWith(await readFile(kubeconfig));
    const own = await openExa({ kubeconfig: switched, prometheus: { url: prometheuses[0].url } });
    const following = followScan(own.kubernetes, undefined, await own.call());
    onTestFinished(() => following.return());
    await following.next();
    await writeFile(switched, JSON.stringify({ ...JSON.parse(await readFile(switched)), 'current-context': 'west' }));
    const { results } = await own.run('fleet_scan', { contexts });
    expect(results.map(({ output }) => output.dataAgeSeconds)).toEqual([expect.any(Number), undefined]);
    expect(await own.text('fleet_metrics_query', { query: 'answer', contexts: 'east' })).toContain('42');
  });

  it('runs any read for a model, with its input as an object or as text', async () => {
    for (const input of [{ kind: 'pods', limit: '9' }, '{"kind":"pods"}']) {
      const { results } = await exa.run('k8s_fleet', { tool: 'k8s_list', input, contexts }, { origin: 'model' });
      expect(results.map(({ output }) => output.items.length)).toEqual([2, 3]);
    }
    expect(await exa.text('k8s_fleet', { contexts })).toMatch(/^CONTEXT.*\neast +ok, current/);
  });

  it("answers for each cluster from its own Prometheus, and never from another's", async () => {
    const answers = () => exa.text('fleet_metrics_query', { query: 'answer', contexts });
    expect(await answers()).toMatch(/west: No Prometheus.*== east ==.*42/s);
    await clusters[1].load([objects.namespace('monitoring'), ...serviceFor(prometheuses[1].url)]);
    await vi.waitFor(async () => expect(await answers()).toMatch(/== east ==.*42.*== west ==.*77/s), 5000);
  });

  it.each([
    [{ tool: 'k8s_scale', input: { resource: 'app', namespace, replicas: 0 } }, /no read that a fleet can run/],
    [{ tool: 'fix' }, /no read/],
    [{ tool: 'k8s_fleet' }, /no read/],
    [{ tool: 'k8s_list' }, /kind is missing/],
    [{ tool: 'scan', contexts: 'east,wets' }, /no context "wets"/],
  ])('refuses %j before it connects', async (input, message) => {
    expect(await exa.failure('k8s_fleet', input)).toMatchObject({
      code: 'invalid_input',
      message: expect.stringMatching(message),
    });
  });

  it('stops when it is cancelled', async () => {
    expect((await exa.failure('fleet_scan', { contexts: 'silent' }, { signal: AbortSignal.timeout(200) })).code).toBe(
      'cancelled',
    );
    await vi.waitFor(() => expect(open.size).toBe(0));
  });

  it('compares one object, without its status or its credentials', async () => {
    const { results } = await exa.run('k8s_compare', {
      resource: 'deploy/app',
      namespace,
      contexts: 'expired,east,west',
    });
    expect(results.map(({ output }) => output?.diff)).toEqual([
      undefined,
      [],
      [{ path: 'spec.replicas', before: 2, after: 3 }],
    ]);
    const text = await exa.text('k8s_compare', { resource: 'cm/app', namespace, contexts });
    expect(text).toMatch(
      /west: 2 differences\.\n {2}data\.app\.ini\n {4}- level=info\n {4}\+ level=debug\n {2}data\.password/,
    );
    expect(JSON.stringify(exa.said)).not.toContain('Tr0ub4dor');
  });
});
