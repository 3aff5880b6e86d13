import { labHas, startCluster, startOutage } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as surface from '../src/index.ts';
import { openExa } from './open-exa.ts';

const namespace = 'demo';

it('exports only its public names', () => {
  expect(Object.keys(surface).sort()).toEqual([
    'CATEGORIES',
    'alertmanagerOperation',
    'asTokenHolder',
    'backgroundOf',
    'clusterExamination',
    'createKubernetes',
    'focusOf',
    'followScan',
    'forecastFix',
    'holderOf',
    'isNamed',
    'kubernetesOperations',
    'ownerOf',
    'planFacts',
    'reviewerOf',
    'scanAll',
    'scoreRisk',
  ]);
});

describe.skipIf(!labHas('kubernetes'))('reads during an outage', () => {
  let cluster;
  let exa;
  beforeAll(async () => {
    cluster = await startCluster();
    await startOutage(cluster);
    exa = await openExa({ kubeconfig: cluster.kubeconfig });
  });
  afterAll(() => cluster?.stop());

  const why = (resource) => exa.text('why', { resource, namespace });

  it('reports each broken workload once, worst first, with its cause and its fix', async () => {
    const { findings, degraded, settling } = await exa.scan();
    expect(findings.map(({ resource, severity, scanner }) => `${severity} ${resource.name} ${scanner}`)).toEqual([
      'critical shop image_pull',
      'warning cart oom',
      'warning payments crashloop',
      'warning search container_config',
    ]);
    expect(findings.map(({ cause }) => cause)).toEqual([
      expect.stringMatching(
        /no such image or tag\. Revision 2 changed containers\[app\]\.image from .*1\.4\.2 to .*1\.5\.0/,
      ),
      expect.stringMatching(/limit of 128Mi\. Revision 2 changed .*limits\.memory from 256Mi to 128Mi/),
      expect.stringContaining('code 1. Revision 2 removed containers[app].env[DATABASE_URL].'),
      expect.stringContaining('configmap "search-config" not found'),
    ]);
    for (const { fix } of findings) expect(fix).toMatchObject({ operation: 'k8s_rollback', input: { toRevision: 1 } });
    expect([degraded, settling]).toEqual([[], []]);
  });

  it('prints the commands that come next', async () => {
    const [{ id }] = (await exa.scan()).findings;
    const text = await exa.text('scan', { namespace });
    expect(text).toMatch(/^4 faults \(1 critical, 3 warning\) among 5 workloads in namespace demo of lab/);
    expect(text).toContain(`  Fix  exa fix ${id} -n demo\n  Why  exa why deployment/shop -n demo`);
  });

  it('never says that all is well while it is blind to something', async () => {
    expect(await exa.text('scan', { namespace: 'default' })).toMatch(
      /^No faults in what could be seen.*Not seen\n {2}No Prometheus/s,
    );
    expect(await why('web')).toMatch(
      /^No fault found for deployment\/web in demo, in what could be seen\. 2 of 2 pods are ready\./,
    );
  });

  it('explains a fault by its evidence, its log, what changed and what it affects', async () => {
    const text = await why('deployment/payments');
    expect(text).toContain('2 of 2 pods are ready; mid-rollout, with 1 updated and 1 not ready');
    expect(text).toContain('| FATAL required environment variable DATABASE_URL is not set');
    expect(text).toMatch(/What changed\n {2}\d+s ago, deployment\/payments: Revision 2\n.*DATABASE_URL/);
    expect(text).toContain('Roll back to revision 1, whose pods are still ready.');
    expect(await why('shop')).toContain('service/shop has no ready pod.');
  });

  it('traces a pod or a Service to its workload', async () => {
    const [pod] = (await exa.run('k8s_list', { kind: 'pods', selector: 'app=shop' })).items;
    for (const resource of [`pod/${pod.name}`, pod.name, 'svc/shop'])
      expect(await why(resource)).toMatch(/^CRITICAL {2}deployment\/shop in demo/);
    expect(await why('node/worker-0')).toMatch(/^No fault found.*deployment\/web in demo runs on node\/worker-0/s);
  });

  it.each([
    ['why is shop down in namespace demo?', ['deployment/shop'], 'demo'],
    ['is CART-7764f99f77-cpq8f ok?', ['deployment/cart'], undefined],
    ['what is wrong in demo', [], 'demo'],
  ])('finds what "%s" is about', async (question, resources, scope) => {
    const { named, overview } = await surface.focusOf(exa.kubernetes, question, new AbortController().signal);
    expect(named.map(({ input }) => input.resource)).toEqual(resources);
    expect(overview.input.namespace).toBe(scope);
  });

  it('lists any kind that the cluster has, by any of its names', async () => {
    const list = (kind, more) => exa.text('k8s_list', { kind, ...more });
    expect(await list('po', { selector: 'app=cart' })).toMatch(/demo +cart-\S+ +\d+s +0\/1 +\w+ +\d+/);
    expect(await list('Nodes')).toMatch(/^NAME +AGE +STATUS +VERSION\nworker-0 +\d+s +Ready/);
    expect(await list('endpointslices.discovery.k8s.io', { namespace })).toMatch(
      /^NAMESPACE +NAME +AGE .*\ndemo +cart-/,
    );
    expect(await list('deploy', { limit: 1 })).toContain('There are more');
    expect(await list('deploy', { selector: 'app=none' })).toBe('No Deployment matches.');
    expect((await exa.failure('k8s_list', { kind: 'po', selector: 'app in a' })).code).toBe('invalid_input');
  });

  it('describes an object with its events, without field ownership', async () => {
    const text = await exa.text('k8s_describe', { resource: 'deploy/shop', namespace });
    expect(text).toMatch(/^apiVersion: apps\/v1\nkind: Deployment\n.*shop:1\.5\.0.*ScalingReplicaSet/s);
    expect(text).not.toContain('managedFields');
  });

  it("lists a workload's events with those of its pods, newest first", async () => {
    const { events } = await exa.run('k8s_events', { resource: 'shop', namespace, limit: 500 });
    expect(new Set(events.map(({ resource }) => resource.kind))).toEqual(new Set(['Pod', 'ReplicaSet', 'Deployment']));
    expect(events.filter(({ resource }) => !resource.name.startsWith('shop'))).toEqual([]);
    const ages = events.map(({ ageSeconds }) => ageSeconds);
    expect(ages).toEqual(ages.toSorted((a, b) => a - b));
    expect(await exa.text('k8s_events', { warnings: true, limit: 1 })).toMatch(/Warning.*\n\d+ older events left out/);
  });

  it("reads the log of a workload's troubled pod, and says what it left out", async () => {
    for (const resource of ['payments', 'svc/payments']) {
      expect(await exa.run('k8s_logs', { resource, namespace, tail: 1 })).toMatchObject({
        lines: ['FATAL required environment variable DATABASE_URL is not set'],
        omitted: 'Earlier lines are left out.',
      });
    }
  });

  it.each([
    [{ resource: 'shop' }, /never started \(\w+\)/, /exa why pod\/shop-\S+ -n demo$/],
    [{ resource: 'web', previous: true }, /never restarted/, /--previous/],
    [{ resource: 'web', container: 'ap' }, /has no container ap/, /Did you mean app\?/],
  ])('says why %j has no log', async (input, message, remedy) => {
    expect(await exa.failure('k8s_logs', { ...input, namespace })).toEqual({
      code: 'not_found',
      message: expect.stringMatching(message),
      remedy: expect.stringMatching(remedy),
    });
  });
});
