import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { deployment, imageOf, labHas, startCluster } from '@exaops/lab';
import fc from 'fast-check';
import { split } from 'shlex';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { KINDS } from '../src/kinds.ts';
import { mergePatchBetween } from '../src/writes/git/merge-patch.ts';
import { patchFile } from '../src/writes/git/patch-file.ts';
import { folderWith, openExa } from './open-exa.ts';
import { installAddOns } from './scanners/scan-cases.ts';

const manifestOf = (name) => `# Owned by the shop team.
apiVersion: v1
kind: Service
metadata: {name: ${name}}
---
# The pods.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${name}
spec:
  replicas: 2 # two at least
  template:
    spec:
      containers:
      - name: app
        image: "${imageOf('web')}"
---
kind: ConfigMap
`;

it('patches a file into the object that the patch was made from', () => {
  const text = fc.constantFrom('a', 'no', '1', '0123', 'x: y', '');
  const env = fc.uniqueArray(fc.record({ name: fc.constantFrom('A', 'B', 'C'), value: text }), {
    selector: ({ name }) => name,
  });
  const spec = fc.record(
    {
      replicas: fc.nat(3),
      args: fc.array(text),
      env,
      labels: fc.dictionary(fc.constantFrom('a.b/c', 'd'), text, { noNullPrototype: true }),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const sorted = (value) =>
    JSON.parse(
      JSON.stringify(value, (key, inner) =>
        key === 'env' ? inner.toSorted((a, b) => a.name.localeCompare(b.name)) : inner,
      ),
    );
  fc.assert(
    fc.property(spec, spec, (...specs) => {
      const [before, after] = specs.map((each) => sorted({ kind: 'App', metadata: { name: 'a' }, spec: each }));
      const patched = patchFile(
        stringify(before, { version: '1.1' }),
        { kind: 'App', name: 'a' },
        mergePatchBetween(before, after),
      );
      expect(sorted(parse(patched.text, { version: '1.1' }))).toEqual(after);
    }),
  );
});

describe.skipIf(!labHas('kubernetes'))('writes to what GitOps manages', () => {
  let cluster;
  let exa;
  let repository;
  const git = async (...args) =>
    (
      await promisify(execFile)('git', [
        '-C',
        repository,
        '-c',
        'user.name=t',
        '-c',
        'user.email=t@example.com',
        ...args,
      ])
    ).stdout;
  const apply = async (operation, input) => exa.approve(await exa.propose(operation, input));
  const argo = { resource: 'shop', namespace: 'default' };
  const setArgo = (body) => cluster.kubectl(['patch', 'applications/shop', '--type=merge', '-p', JSON.stringify(body)]);

  beforeAll(async () => {
    repository = await folderWith({
      'apps/naïve notes.yaml': '# Über shop, “größer”\n{}',
      'apps/shop.yaml': manifestOf('shop'),
      'flux/cart.yaml': manifestOf('cart'),
    });
    for (const args of [
      ['init', '-b', 'main'],
      ['add', '.'],
      ['commit', '-m', 'Start'],
    ])
      await git(...args);
    cluster = await startCluster({ bare: true });
    await installAddOns(cluster, [KINDS.Application, KINDS.Kustomization, KINDS.GitRepository]);
    const object = ({ apiVersion, kind }, name, body) => ({
      apiVersion,
      kind,
      metadata: { name, namespace: 'default' },
      ...body,
    });
    const cart = deployment({ namespace: 'default', name: 'cart' });
    Object.assign(cart.metadata.labels, {
      'kustomize.toolkit.fluxcd.io/name': 'all',
      'kustomize.toolkit.fluxcd.io/namespace': 'default',
    });
    await cluster.apply([
      deployment({ namespace: 'default', name: 'shop' }),
      cart,
      object(KINDS.Application, 'shop', {
        spec: { source: { repoURL: repository, path: 'apps' }, syncPolicy: { automated: { selfHeal: true } } },
        status: {
          sync: { revision: 'abc123' },
          resources: [{ kind: 'Deployment', namespace: 'default', name: 'shop', status: 'OutOfSync' }],
        },
      }),
      object(KINDS.GitRepository, 'all', { spec: { url: `file://${repository}`, ref: { branch: 'main' } } }),
      object(KINDS.Kustomization, 'all', {
        spec: { path: './flux', sourceRef: { kind: 'GitRepository', name: 'all' } },
      }),
    ]);
    exa = await openExa({ kubeconfig: cluster.kubeconfig });
  });
  afterAll(() => cluster?.stop());

  it.each([
    [
      'shop',
      'apps',
      /^Argo CD syncs it.*within moments/,
      ['k8s_scale', { replicas: 3 }],
      ['replicas: 2', 'replicas: 3'],
    ],
    [
      'cart',
      'flux',
      /^Flux syncs it.*next interval/,
      ['k8s_set_image', { image: imageOf('web', '1.4.1') }],
      ['1.4.2', '1.4.1'],
    ],
  ])(
    'warns that %s will be overwritten, and pushes the patch that it offers',
    async (resource, folder, warned, [operation, input], [from, to]) => {
      const [warning] = (await exa.propose(operation, { resource, ...input })).preview.warnings;
      expect(warning).toMatch(warned);
      const words = split(warning.split('instead: ')[1]);
      const proposed = await exa.propose('k8s_git_patch', {
        resource: words[3],
        patch: words[words.indexOf('--patch') + 1],
      });
      expect(await git('branch', '--list', 'exa/*')).toBe('');

      const action = await exa.approve(proposed);
      const branch = (await git('branch', '--list', 'exa/*')).trim();
      expect([action.status, await git('show', `${branch}:${folder}/${resource}.yaml`)]).toEqual([
        'verified',
        manifestOf(resource).replace(from, to),
      ]);
      expect(await git('diff', '--name-only', 'main', branch)).toBe(`${folder}/${resource}.yaml\n`);
      expect([(await apply('actions_undo', { id: action.id })).status, await git('branch', '--list', 'exa/*')]).toEqual(
        ['verified', ''],
      );
    },
  );

  it('does not warn of a restart, which a sync leaves alone', async () => {
    expect((await exa.propose('k8s_restart', { resource: 'shop' })).preview.warnings).toEqual([]);
  });

  it('pushes nothing once the branch that it was based on has moved', async () => {
    const proposed = await exa.propose('k8s_git_patch', { resource: 'shop', patch: 'spec: {replicas: 5}' });
    await git('commit', '--allow-empty', '-m', 'Later');
    expect([(await exa.approve(proposed)).status, await git('branch', '--list', 'exa/*')]).toEqual(['stale', '']);
  });

  it.each([
    ['Succeeded', 'Synced', 'verified'],
    ['Failed', 'OutOfSync', 'not_verified'],
  ])('asks Argo CD for the previewed revision, and reads a sync that %s', async (phase, status, verdict) => {
    const { id } = await exa.propose('k8s_argo_sync', argo);
    await setArgo({ status: { sync: { revision: 'newer' } } });
    expect((await exa.run('actions_approve', { id, wait: false })).action.status).toBe('verifying');
    const { operation } = JSON.parse(await cluster.kubectl(['get', 'applications/shop', '-o', 'json']));
    expect(operation.sync).toEqual({ revision: 'abc123', prune: false });
    expect((await exa.failure('k8s_argo_sync', argo)).message).toContain('syncing already');

    // What Argo CD's controller does with a request.
    const resources = [{ kind: 'Deployment', namespace: 'default', name: 'shop', status }];
    await setArgo({
      operation: null,
      status: {
        operationState: { operation, phase },
        resources,
        health: { status: 'Healthy' },
        sync: { revision: 'abc123' },
      },
    });
    expect((await exa.run('actions_show', { id, wait: true })).action.status).toBe(verdict);
  });

  it('runs no command that a repository URL names', async () => {
    await setArgo({ spec: { source: { repoURL: 'ext::false' } } });
    expect((await exa.failure('k8s_git_patch', { resource: 'shop', patch: 'spec: {replicas: 5}' })).message).toContain(
      "transport 'ext' not allowed",
    );
  });
});
