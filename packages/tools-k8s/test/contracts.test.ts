import { deployment, imageOf, labHas, namespace, rolloutOf, service, startCluster } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { fileWith, kubeconfigWith, openExa } from './open-exa.ts';

describe.skipIf(!labHas('kubernetes'))('the contracts, on a real control plane', () => {
  let cluster;
  let exa;
  beforeAll(async () => {
    cluster = await startCluster({ nodes: 3 });
    exa = await openExa({ kubeconfig: cluster.kubeconfig, drainMs: 4000 });
  });
  afterAll(() => cluster?.stop());

  const get = async (...words) => JSON.parse(await cluster.kubectl(['get', ...words, '-o', 'json']));
  const specOf = async (resource) => (await get(resource)).spec;
  const apply = async (operation, input) => exa.approve(await exa.propose(operation, input));
  const yamlOf = (...objects) => objects.map((object) => JSON.stringify(object)).join('\n---\n');
  const configMap = (name, data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });
  async function create(name, options = {}) {
    await cluster.apply([
      deployment({ namespace: 'default', name, ...options }),
      service({ namespace: 'default', name }),
    ]);
    await rolloutOf(cluster, 'default', name);
    return `deployment/${name}`;
  }

  it.each([
    ['k8s_set_image', { image: imageOf('web', '1.4.1') }, 'image', imageOf('web', '1.4.1')],
    ['k8s_set_resources', { resources: 'limits.cpu=0.5' }, 'resources.limits.cpu', '500m'],
    ['k8s_raise_memory', {}, 'resources.limits.memory', '512Mi'],
  ])(
    "%s shows the server's diff and its reach, is verified, and is undone exactly",
    async (operation, input, path, after) => {
      const resource = await create(operation.replaceAll('_', '-'));
      const before = await specOf(resource);
      const action = await apply(operation, { resource, ...input });
      expect(action.status).toBe('verified');
      expect(action.preview.diff[0]).toMatchObject({ path: `spec.template.spec.containers[app].${path}`, after });
      expect(action.preview.impact).toContainEqual(expect.stringMatching(/^service\/.* has 2 ready pods now/));
      expect([(await apply('actions_undo', { id: action.id })).status, await specOf(resource)]).toEqual([
        'verified',
        before,
      ]);
    },
  );

  it('scores a change as `k8s risk` does but for the hour', async () => {
    const input = { resource: await create('scored'), image: imageOf('other', '2.0.0') };
    const factors = (await exa.run('k8s_risk', input)).factors.filter(({ factor }) => factor !== 'hour');
    const [score, level] = [factors.reduce((sum, { points }) => sum + points, 0), 'medium'];
    const action = await exa.propose('k8s_set_image', input);
    expect(action.preview.risk).toEqual({ score, level, factors: factors.map(({ reason }) => reason) });
    expect(await exa.text('actions_show', { id: action.id })).toMatch(
      new RegExp(`Risk +${score} of 100, ${level}: the image`),
    );
    expect((await exa.propose('k8s_deny_all', { namespace: 'default' })).preview.risk).toBeUndefined();
  });

  it("undoes its own field, and keeps someone else's later change to another", async () => {
    const resource = await create('shared');
    const { id } = await apply('k8s_set_image', { resource, image: imageOf('web', '1.4.1') });
    await cluster.kubectl(['set', 'env', resource, 'MODE=new']);
    await apply('actions_undo', { id });
    expect((await specOf(resource)).template.spec.containers).toMatchObject([
      { image: imageOf('web'), env: [{ name: 'MODE' }] },
    ]);
  });

  it('is not verified when the new image never comes', async () => {
    expect((await apply('k8s_set_image', { resource: await create('never'), image: imageOf('web', '9') })).status).toBe(
      'not_verified',
    );
  });

  it.each([
    [
      'more memory',
      'hungry',
      (name) => [deployment({ namespace: 'default', name, image: imageOf('cart'), memory: '128Mi' })],
    ],
    [
      'the selector',
      'slip',
      (name) => [
        deployment({ namespace: 'default', name }),
        service({ namespace: 'default', name, selector: { app: 'slpi' } }),
      ],
    ],
    [
      'the port',
      'deaf',
      (name) => [
        deployment({ namespace: 'default', name }),
        service({ namespace: 'default', name, targetPort: 'web' }),
      ],
    ],
  ])('heals a finding with %s', async (_fix, name, objects) => {
    await cluster.apply(objects(name));
    const finding = async () => (await exa.scan()).findings.find(({ resource }) => resource.name === name);
    const { id } = await cluster.waitFor('the fix', async () => (await finding())?.fix && finding());
    expect([(await apply('fix', { finding: id })).status, await finding()]).toEqual(['verified', undefined]);
  });

  it('deletes the very pod that was previewed, and waits for its replacement', async () => {
    await create('pets');
    const [first, second] = (await get('pods', '-l', 'app=pets')).items.map(({ metadata }) => metadata.name);
    const late = await exa.propose('k8s_delete_pod', { resource: second });
    const action = await apply('k8s_delete_pod', { resource: first });
    expect(action).toMatchObject({
      status: 'verified',
      preview: { undoable: false },
      detail: expect.stringContaining('2 of 2 pods'),
    });
    await cluster.kubectl(['delete', 'pod', second]);
    expect((await exa.approve(late)).status).toBe('stale');
  });

  describe('apply', () => {
    it('changes and creates several objects, and undoes them all', async () => {
      await cluster.apply(configMap('kept', { a: '1', b: '2' }));
      const manifest = yamlOf(
        configMap('kept', { b: '3', 'c/~d': undefined, c: '<4>' }),
        deployment({ namespace: 'default', name: 'made' }),
        service({ namespace: 'default', name: 'made' }),
      );
      const action = await apply('k8s_apply', { manifest });
      expect([action.status, (await get('cm/kept')).data]).toEqual(['verified', { a: '1', b: '3', c: '<4>' }]);
      expect(action.preview.diff).toContainEqual({ path: 'configmap/kept data.b', before: '2', after: '3' });
      expect((await exa.failure('k8s_apply', { manifest })).message).toContain('already matches');

      expect([(await apply('actions_undo', { id: action.id })).status, (await get('cm/kept')).data]).toEqual([
        'verified',
        { a: '1', b: '2' },
      ]);
      await expect(get('deployment/made')).rejects.toThrow('not found');
    });

    it('takes what kubectl get wrote, with an edit', async () => {
      const resource = await create('round');
      const manifest = (await cluster.kubectl(['get', resource, '-o', 'yaml'])).replace(
        '\n  replicas: 2',
        '\n  replicas: 1',
      );
      expect(await apply('k8s_apply', { manifest })).toMatchObject({
        status: 'verified',
        preview: { diff: [{ path: 'spec.replicas' }] },
      });
    });

    it('fills a new namespace, and says beforehand that it will not delete one', async () => {
      const action = await apply('k8s_apply', {
        manifest: yamlOf(configMap('first', {}), namespace('fresh')),
        namespace: 'fresh',
      });
      expect(action).toMatchObject({ status: 'verified', preview: { undoable: false } });
    });

    it('is stale if the object appeared, and does not undo over an edit', async () => {
      const proposed = await exa.propose('k8s_apply', { manifest: yamlOf(configMap('raced', { a: '1' })) });
      await cluster.apply(configMap('raced', { a: 'theirs' }));
      expect((await exa.approve(proposed)).status).toBe('stale');
      const { id } = await apply('k8s_apply', { manifest: yamlOf(configMap('edited', { a: '1' })) });
      await cluster.kubectl(['patch', 'cm/edited', '-p', '{"data":{"a":"2"}}']);
      expect((await exa.failure('actions_undo', { id })).message).toContain('has changed again since');
    });

    const role = {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'Role',
      metadata: { name: 'reader' },
      rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }],
    };
    it.each([
      [yamlOf({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' } }), 'is a Secret'],
      [yamlOf({ kind: 'List', items: [configMap('a', {}), role] }), 'governs access'],
      [yamlOf({ apiVersion: 'v1', kind: 'Secrets', metadata: { name: 's' } }), 'has the kind Secrets'],
      [
        yamlOf({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'worker-0' }, spec: { unschedulable: true } }),
        'is a node',
      ],
      [yamlOf({ ...configMap('typo', {}), dta: {} }), 'unknown field "dta"'],
      [yamlOf(configMap('twice', {}), configMap('twice', {})), 'twice'],
      [yamlOf(configMap('copy', { password: '[REDACTED]' })), 'redaction marker'],
      ['app.yaml', 'no valid content'],
    ])('refuses %s', async (manifest, message) => {
      expect((await exa.failure('k8s_apply', { manifest })).message).toContain(message);
    });

    it('writes access rules for people alone', async () => {
      const input = { manifest: yamlOf(role) };
      expect((await exa.failure('k8s_apply_access', input, { origin: 'model' })).code).toBe('forbidden');
      expect((await apply('k8s_apply_access', input)).status).toBe('verified');
    });
  });

  it('denies all traffic, and takes that back', async () => {
    const action = await apply('k8s_deny_all', { namespace: 'default', direction: 'both' });
    expect([action.status, await specOf('netpol/deny-all')]).toEqual([
      'verified',
      { podSelector: {}, policyTypes: ['Ingress', 'Egress'] },
    ]);
    expect([(await apply('actions_undo', { id: action.id })).status, (await get('netpol')).items]).toEqual([
      'verified',
      [],
    ]);
  });

  it('warns that an autoscaler will overwrite a count, and offers a patch that runs', async () => {
    const resource = await create('elastic');
    await cluster.kubectl(['autoscale', resource, '--min=2', '--max=3']);
    const [warning] = (await exa.propose('k8s_scale', { resource, replicas: 4 })).preview.warnings;
    const [, manifest] = /will overwrite it\. .*exa k8s apply --manifest '(.*)'$/.exec(warning);
    expect([(await apply('k8s_apply', { manifest })).status, await specOf('hpa/elastic')]).toMatchObject([
      'verified',
      { minReplicas: 4, maxReplicas: 4 },
    ]);
  });

  it("runs with the approver's rights", async () => {
    const bob = await openExa({
      kubeconfig: await fileWith(kubeconfigWith(cluster, { user: { token: cluster.tokenOf('bob') } })),
      store: exa.store,
    });
    expect((await bob.approve(await exa.propose('k8s_deny_all', { namespace: 'default' }))).status).toBe('failed');
    expect((await get('netpol')).items).toEqual([]);
  });

  describe('nodes', () => {
    const podsOn = async (node) => (await get('pods', '-A', `--field-selector=spec.nodeName=${node}`)).items;
    beforeAll(() => cluster.kubectl(['delete', 'deployments,hpa', '--all']));

    it('are cordoned and uncordoned, and each is undone exactly', async () => {
      const before = await specOf('node/worker-2');
      const cordoned = await apply('k8s_cordon', { resource: 'worker-2' });
      const uncordoned = await apply('k8s_uncordon', { resource: 'node/worker-2' });
      await apply('actions_undo', { id: uncordoned.id });
      expect([cordoned.status, uncordoned.status, (await specOf('node/worker-2')).unschedulable]).toEqual([
        'verified',
        'verified',
        true,
      ]);
      await apply('actions_undo', { id: cordoned.id });
      expect(await specOf('node/worker-2')).toEqual(before);
    });

    it('are drained only as far as a budget allows, and of no pod that nothing would replace', async () => {
      await create('quorum', { replicas: 3 });
      await cluster.apply({
        ...deployment({ namespace: 'default', name: 'agent' }),
        kind: 'DaemonSet',
        spec: { ...deployment({ namespace: 'default', name: 'agent' }).spec, replicas: undefined },
      });
      await cluster.kubectl(['create', 'pdb', 'quorum', '--selector=app=quorum', '--min-available=3']);
      await cluster.waitFor('the budget', async () => (await get('pdb/quorum')).status.currentHealthy === 3);
      const resource = (await get('pods', '-l', 'app=quorum')).items[0].spec.nodeName;

      const held = await apply('k8s_drain', { resource });
      expect(held).toMatchObject({
        status: 'not_verified',
        preview: {
          undoable: false,
          warnings: [
            expect.stringContaining('allows no disruption'),
            expect.stringMatching(/pods in default, .* protected/),
          ],
        },
      });
      expect((await get('deployment/quorum')).status.readyReplicas).toBe(3);

      await cluster.kubectl(['patch', 'pdb/quorum', '--type=merge', '-p', '{"spec":{"minAvailable":2}}']);
      expect((await apply('k8s_drain', { resource })).status).toBe('verified');
      expect((await podsOn(resource)).map(({ metadata }) => metadata.labels.app)).toEqual(['agent']);

      await cluster.kubectl([
        'run',
        'lone',
        `--image=${imageOf('web')}`,
        `--overrides={"spec":{"nodeName":"${resource}"}}`,
      ]);
      expect((await exa.failure('k8s_drain', { resource })).message).toContain('Nothing would replace pod/lone');
    });
  });
});
