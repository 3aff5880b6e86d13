import { actionOperations, createExecutor, parseYaml } from '@exaops/core';
import { deployment, labHas, namespace, service, startCluster } from '@exaops/lab';
import { createGate } from '@exaops/safety';
import { createSqlLedger } from '@exaops/safety/sql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { kubernetesOperations } from '../src/index.ts';
import { KINDS } from '../src/kinds.ts';
import { reversed } from '../src/writes/edit.ts';
import { sendEdit } from '../src/writes/send-edit.ts';
import { openExa } from './open-exa.ts';

const read = (text) => parseYaml(text, { path: 'It', remedy: '', isManifest: true });
const yamlOf = (...objects) => objects.map((object) => JSON.stringify(object)).join('\n---\n');
const configMap = (name, data, metadata) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, ...metadata },
  data,
});

it.each([
  ['contains itself', 'a: &a [*a]'],
  [
    'doubles thirty times',
    ['a0: &a0 [x]', ...Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)].join('\n'),
  ],
])('refuses an alias that %s', (_what, text) => expect(() => read(text)).toThrow(/alias/));

describe.skipIf(!labHas('kubernetes')).concurrent('apply, on a real control plane', () => {
  let cluster;
  let exa;
  let guarded;
  beforeAll(async () => {
    cluster = await startCluster();
    await cluster.apply(namespace('prod'));
    exa = await openExa({ kubeconfig: cluster.kubeconfig });
    const ledger = createSqlLedger({ db: exa.store.db, secretKey: 'the key of these tests' });
    const executor = createExecutor({
      operations: [...kubernetesOperations(exa.kubernetes), ...actionOperations],
      target: exa.kubernetes.target,
      openGate: async (actions) => createGate({ actions, ledger, policy: { protectedScopes: ['prod'] } }),
    });
    guarded = (operation, input) =>
      executor.run({ operation, input }, { principal: 'ana', tenant: 'acme' }).then(
        ({ action }) => action,
        (error) => error,
      );
  });
  afterAll(() => cluster?.stop());

  const get = async (...words) => JSON.parse(await cluster.kubectl(['get', ...words, '-o', 'json']));
  const propose = (...objects) => exa.propose('k8s_apply', { manifest: yamlOf(...objects) });
  const apply = async (...objects) => exa.approve(await propose(...objects));
  const undo = async ({ id }) => exa.approve(await exa.propose('actions_undo', { id }));
  const idle = (name, options) => deployment({ namespace: 'default', name, replicas: 0, ...options });
  function statefulSet(name, replicas, persistentVolumeClaimRetentionPolicy) {
    const base = deployment({ namespace: 'prod', name, replicas });
    return { ...base, kind: 'StatefulSet', spec: { ...base.spec, persistentVolumeClaimRetentionPolicy } };
  }
  const refusalOf = async (operation, input) => {
    const result = await guarded(operation, input);
    return result.message ?? result.detail ?? result.status;
  };

  it('names a wrongly typed field, and quotes nothing of the live object', async () => {
    await cluster.apply({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'typed' },
      data: { anything: 'Tr0ub4dor' },
    });
    const typed = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'typed' }, data: { port: 9090 } };
    const error = await propose(typed).catch((refusal) => refusal);
    expect(error.message).toMatch(/cannot unmarshal number into .*data/);
    expect(JSON.stringify([error, error.reason])).not.toContain('Tr0ub4dor');
  });

  it('names each field that cannot change, and leaves out its value', async () => {
    await apply(idle('fixed'));
    const changed = idle('fixed');
    changed.spec.selector.matchLabels.tier = 'web';
    await expect(propose(changed)).rejects.toThrow(/does not match template.*spec\.selector: field is immutable/);
  });

  it('reads scalars and aliases as kubectl does', async () => {
    const scalars =
      '0400 0o17 0x1F 0b11 1_000 089 1e3 1_0.5 .5 +1 -010 1:30 yes No on OFF y N yEs 2024-01-01 2024-01-01T10:00:00Z ~ 1. 1e999 1.2.3 500m - "0400" _1';
    const text = `apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\nspec:\n  a: &a {on: 1}\n  b: {<<: *a, c: 2}\n${scalars
      .split(' ')
      .filter((each) => each !== '-')
      .map((each, index) => `  v${index}: ${each}\n`)
      .join('')}`;
    const theirs = await cluster.kubectl(['label', '--local', '-f', '-', 'a=b', '-o', 'json'], { input: text });
    expect(read(text)[0].spec).toEqual(JSON.parse(theirs).spec);
  });

  it('knows a loss of claims in an apply and in an undo, and a protected namespace refuses it', async () => {
    const sized = (replicas) => statefulSet('db', replicas, { whenScaled: 'Delete' });
    await cluster.apply(sized(1));
    const grown = await apply(sized(2));
    expect((await propose(sized(1))).preview).toMatchObject({
      undoable: false,
      warnings: [expect.stringContaining('with their data')],
    });
    expect(await refusalOf('k8s_apply', { manifest: yamlOf(sized(1)) })).toContain('prod is protected');
    expect(await refusalOf('actions_undo', { id: grown.id })).toContain('prod is protected');
  });

  it('takes back a create in a protected namespace only if no data goes with it', async () => {
    const policy = await exa.approve(await exa.propose('k8s_deny_all', { namespace: 'prod' }));
    expect(
      (await guarded('actions_approve', { id: (await guarded('actions_undo', { id: policy.id })).id })).status,
    ).toBe('verified');
    const { id } = await apply(statefulSet('cache', 0, { whenDeleted: 'Delete' }));
    expect(await refusalOf('actions_undo', { id })).toContain('prod is protected');
  });

  it("does not undo a create over anyone's later work", async () => {
    const addKey = (name) => cluster.kubectl(['patch', `cm/${name}`, '-p', '{"data":{"b":"2"}}']);
    const theirs = await apply(configMap('theirs', { a: '1' }));
    await addKey('theirs');
    expect((await exa.failure('actions_undo', { id: theirs.id })).message).toContain('since, by kubectl-patch');

    const first = await apply(configMap('ours', { a: '1' }));
    const second = await apply(configMap('ours', { b: '2' }));
    expect((await exa.failure('actions_undo', { id: first.id })).message).toContain('has changed again');
    await undo(second);
    const pending = await exa.propose('actions_undo', { id: first.id });
    const edit = reversed({ type: 'create', kind: KINDS.ConfigMap, fields: [] }, await get('cm/ours'));
    await addKey('ours');
    expect((await exa.approve(pending)).status).toBe('stale');
    await expect(sendEdit(await exa.kubernetes.cluster(), edit)).rejects.toMatchObject({ status: 409 });
  });

  it('does not verify an Ingress whose backend is missing', async () => {
    const spec = { defaultBackend: { service: { name: 'nowhere', port: { number: 80 } } } };
    expect(
      await apply({ apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'door' }, spec }),
    ).toMatchObject({
      status: 'not_verified',
      detail: expect.stringContaining('nowhere, which does not exist'),
    });
  });

  it('keeps finalizers, and refuses misspelt metadata', async () => {
    await apply(configMap('held', {}, { finalizers: ['example.com/a'] }));
    await apply(configMap('held', {}, { finalizers: ['example.com/a', 'example.com/b'] }));
    expect((await get('cm/held')).metadata.finalizers).toEqual(['example.com/a', 'example.com/b']);
    const manifest = yamlOf(configMap('slip', {}, { lables: { a: 'b' } }));
    expect((await exa.failure('k8s_apply', { manifest })).remedy).toContain('labels');
  });

  it('renumbers and removes ports', async () => {
    const withPorts = (...ports) => ({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'ports' },
      spec: { ports },
    });
    await cluster.apply(withPorts({ name: 'http', port: 80 }, { name: 'admin', port: 90 }));
    const before = (await get('svc/ports')).spec;
    const action = await apply(withPorts({ name: 'http', port: 81 }));
    expect([action.status, (await get('svc/ports')).spec.ports]).toMatchObject([
      'verified',
      [{ port: 81, targetPort: 81 }],
    ]);
    await undo(action);
    expect((await get('svc/ports')).spec).toEqual(before);
  });

  it('removes the variables that were applied, but not those of others, and none for a fragment', async () => {
    const names = async () =>
      (await get('deployment/vars')).spec.template.spec.containers[0].env.map(({ name }) => name);
    await apply(idle('vars', { env: { A: '1', B: '2' } }));
    await cluster.kubectl(['set', 'env', 'deployment/vars', 'THEIRS=1']);
    const containers = [{ name: 'app', env: [{ name: 'B', value: '3' }] }];
    await apply({ ...idle('vars'), spec: { template: { spec: { containers } } } });
    expect(await names()).toEqual(['A', 'B', 'THEIRS']);
    await apply(idle('vars', { env: { A: '1' } }));
    expect(await names()).toEqual(['A', 'THEIRS']);
    const bare = idle('vars');
    bare.spec.template.spec.containers[0].env = undefined;
    expect((await apply(bare)).preview.diff).toMatchObject([{ before: '1' }]);
    expect(await names()).toEqual(['THEIRS']);
    expect((await exa.failure('k8s_apply', { manifest: yamlOf(bare) })).message).toContain('already matches');
  });

  it('verifies what goes into a new namespace, and says why the server refuses it', async () => {
    const web = deployment({ namespace: 'new', name: 'web', replicas: 1 });
    Object.assign(web.spec.template.spec, { hostNetwork: false });
    web.spec.template.spec.containers[0].resources = { limits: { cpu: 0.5, memory: '1024Mi' } };
    const manifest = yamlOf(namespace('new'), { ...web, spec: { ...web.spec, replcas: 1 } });
    expect((await exa.failure('k8s_apply', { manifest })).message).toContain('unknown field "spec.replcas"');
    expect((await apply(namespace('new'), web)).status).toBe('verified');
    expect(await apply(namespace('newer'), service({ namespace: 'newer', name: 'Bad_Name' }))).toMatchObject({
      status: 'not_verified',
      detail: expect.stringMatching(/was not applied.*Invalid value/),
    });
  });
});
