import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deployment, imageOf, injectFault, labHas, namespace, rolloutOf, startCluster } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { KINDS } from '../../tools-k8s/src/kinds.ts';
import { installAddOns } from '../../tools-k8s/test/scanners/scan-cases.ts';
import { createExa, operationSpecs } from '../src/index.ts';
import { startRecordingProxy } from './recording-proxy.ts';

const manifest = (apiVersion, kind) => JSON.stringify({ apiVersion, kind, metadata: { name: 'new' } });

/** Each write's tier, and an input that it accepts. `via` is for one that proposes another. */
const WRITES = {
  k8s_restart: ['A', { resource: 'web' }],
  k8s_rollback: ['A', { resource: 'shop' }],
  k8s_raise_memory: ['A', { resource: 'web' }],
  k8s_delete_pod: ['A', { resource: 'lone' }],
  k8s_scale: ['B', { resource: 'web', replicas: 5 }],
  k8s_set_image: ['B', { resource: 'web', image: imageOf('web', '1.4.1') }],
  k8s_set_resources: ['B', { resource: 'web', resources: 'limits.cpu=1' }],
  k8s_apply: ['B', { manifest: manifest('v1', 'ConfigMap') }],
  k8s_cordon: ['B', { resource: 'worker-0' }],
  k8s_uncordon: ['B', { resource: 'worker-2' }],
  k8s_drain: ['B', { resource: 'worker-1' }],
  k8s_deny_all: ['B', { namespace: 'default' }],
  k8s_argo_sync: ['B', { resource: 'web', namespace: 'default' }],
  k8s_git_patch: ['B', { resource: 'web', patch: 'spec: {replicas: 5}' }],
  k8s_apply_access: ['C', { manifest: manifest('v1', 'ServiceAccount') }],
  record_procedure: ['via', { task: 'restart', steps: 'Drain, then restart.' }],
  memory_review_queue: ['B', {}],
  fix: ['via', { finding: 'deployment/shop' }],
  actions_undo: ['via', {}],
};

/** Of tier B, but for those that may propose a write to a workload. The suites of tools-mlops propose each on its own service. */
const ML_WRITES = `pipeline_promote models_rollback serve_reload serve_traffic serve_deploy serve_raise_memory retrain
  pipeline_cancel drift_trigger approvals_approve approvals_reject modelzoo_sync modelzoo_set_config scaffold_create
  services_start services_stop services_restart`.split(/\s+/);

/** A value for each field that a read or a control needs, so that it gets as far as its handler. */
const FIELDS = {
  file: '/absent/backup.db',
  question: 'why is shop down?',
  resource: 'deployment/shop',
  namespace: 'default',
  kind: 'pods',
  query: 'up',
  name: 'cpu',
  replicas: 4,
  level: 4,
  id: 'none',
  skill: 'sre',
  model: 'churn',
  features: '1,2',
  embedding: '1,2',
  run: 'none',
  rows: 'prediction\n1',
  by: 'model',
  service: 'web',
  subject: 'shop',
  topic: 'style',
  value: 'short',
  text: 'Billing runs at night.',
  metric: 'latency',
  normal: 'p50=1',
  verdict: 'good',
  path: 'manual/cli.md',
  folder: '/nonexistent',
  source: 'id: none',
  session: 'none',
  server: 'none',
  tool: 'none',
  view: 'workload:default:deployment:web',
  widget: 'restart',
  title: 'Web',
  version: 1,
  to: 1,
};
const ORIGINS = ['library', 'cli', 'http', 'model'];
const specs = operationSpecs();

it('pins the tier of every write, and offers a model neither tier C nor a decision', async () => {
  const exa = await createExa({ env: {}, settings: { EXA_HOME: '/nonexistent' } });
  const { operations } = exa.executor;
  const writes = operations.filter(({ effect }) => effect === 'write');
  expect(Object.fromEntries(writes.map(({ name, contract }) => [name, contract?.tier ?? 'via']))).toEqual(
    Object.fromEntries([
      ...Object.entries(WRITES).map(([name, [tier]]) => [name, tier]),
      // It needs a fix on record, which the monitor's own suites give it.
      ['monitor_rollback', 'via'],
      // It needs an MCP server, which the suite of the MCP client starts.
      ['mcp_call', 'B'],
      ...ML_WRITES.map((name) => [name, name.startsWith('services_') ? 'via' : 'B']),
    ]),
  );
  expect(writes.filter((write) => 'run' in write)).toEqual([]);
  const forModels = operations.filter(({ audience }) => audience === 'anyone');
  expect(forModels.filter(({ contract }) => contract?.tier === 'C')).toEqual([]);
  expect(forModels.filter(({ effect }) => effect === 'control').map(({ name }) => name)).toEqual([
    ...'list show get components create add update remove edit undo clone'.split(' ').map((word) => `views_${word}`),
    'skills_list',
    'skills_show',
    'tools_list',
    'skills_new',
    'skills_edit',
    'skills_test',
    'recall_memory',
    'recall_baseline',
    'recall_patterns',
    'remember_preference',
    'search_knowledge',
    'search_docs',
    'read_doc',
    'list_docs',
    'get_howto',
    'eval_history',
    'actions_list',
    'actions_show',
    'audit',
  ]);
});

describe.skipIf(!labHas('kubernetes'))('every operation, at the highest trust, on a real control plane', () => {
  let cluster;
  let proxy;
  let model;
  let exa;
  let repository;
  const git = (...args) =>
    String(execFileSync('git', ['-C', repository, '-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args]));
  const propose = async (name, input, options) => (await exa.run(name, input, options)).action;
  const lonePod = (space) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'lone', namespace: space },
    spec: { nodeName: 'worker-0', containers: [{ name: 'app', image: imageOf('web') }] },
  });

  beforeAll(async () => {
    cluster = await startCluster({ nodes: 3 });
    const web = deployment({ namespace: 'default', name: 'web' });
    repository = join(cluster.dir, 'repository');
    mkdirSync(repository);
    writeFileSync(join(repository, 'web.yaml'), JSON.stringify(web, null, 2));
    for (const line of ['init -b main', 'add .', 'commit -m Start']) git(...line.split(' '));
    await installAddOns(cluster, [KINDS.Application]);
    await cluster.apply([
      web,
      lonePod('default'),
      namespace('prod-eu'),
      deployment({ namespace: 'prod-eu', name: 'web' }),
      {
        apiVersion: KINDS.Application.apiVersion,
        kind: 'Application',
        metadata: { name: 'web', namespace: 'default' },
        spec: { source: { repoURL: repository, path: '.' } },
        status: {
          sync: { revision: 'abc123' },
          resources: [{ kind: 'Deployment', namespace: 'default', name: 'web', status: 'OutOfSync' }],
        },
      },
    ]);
    await injectFault(cluster, { fault: 'bad-image', namespace: 'default', name: 'shop' });
    await rolloutOf(cluster, 'default', 'web');
    await cluster.kubectl(['cordon', 'worker-2']);
    proxy = await startRecordingProxy(cluster);
    const approval = { name: 'actions_approve', input: { id: 'any' } };
    model = await startModelDouble({
      format: 'anthropic',
      reply: () => ({ toolCalls: [{ name: 'k8s_rollback', input: { resource: 'shop' } }, approval] }),
    });
    exa = await createExa({
      env: model.env,
      settings: {
        EXA_HOME: join(cluster.dir, 'exa'),
        KUBECONFIG: proxy.kubeconfig,
        EXA_TRUST_LEVEL: 4,
        EXA_ALLOW_NODE_OPERATIONS: true,
        EXA_STEADY_SECONDS: 1,
      },
    });
  });
  afterAll(async () => {
    await Promise.all([exa?.close(), model?.stop(), proxy?.stop()]);
    await cluster?.stop();
  });

  it('writes once after a yes, which shows that the proxy sees a write', async () => {
    const { id } = await propose('k8s_scale', { resource: 'web', replicas: 3 });
    expect((await exa.run('actions_approve', { id })).action.status).toBe('verified');
    expect(proxy.writes.splice(0)).toEqual([expect.stringMatching(/^PATCH .*\/deployments\/web/)]);
    WRITES.actions_undo[1].id = id;
    WRITES.memory_review_queue[1] = (await propose('record_procedure', WRITES.record_procedure[1])).input;
  });

  it.each(specs.filter(({ name }) => name in WRITES))('$name only proposes', async ({ name, audience }) => {
    for (const origin of ORIGINS.filter((origin) => origin !== 'model' || audience === 'anyone'))
      expect(await propose(name, WRITES[name][1], { origin })).toMatchObject({ status: 'pending' });
    expect([proxy.writes, git('branch', '--format=%(refname:short)')]).toEqual([[], 'main\n']);
  });

  it.each([
    ['a pod that nothing would replace', 'k8s_delete_pod', { resource: 'lone' }],
    ['a protected namespace', 'k8s_restart', { resource: 'web', namespace: 'prod-eu' }],
    ['tier B', 'k8s_scale', { resource: 'web', replicas: 6 }],
  ])('runs nothing unattended on %s', async (_what, name, input) => {
    const { id } = await propose(name, input);
    const gate = await exa.executor.gate();
    const caller = { ...exa.owner, target: await exa.executor.target() };
    const { rule } = await gate.approveUnattended(id, caller, { category: 'workloads' });
    expect([rule, proxy.writes]).toEqual([input.namespace ? 'protected-scope' : 'unattended', []]);
  });

  // `watch` is the monitor, which at this trust does write, through the gate. `worker` has no end.
  it.each(specs.filter(({ name, effect }) => effect !== 'write' && name !== 'watch' && name !== 'worker'))(
    '$name writes nothing',
    async ({ name, input }) => {
      const fields = Object.keys(input.properties).filter(
        (field) => field in FIELDS || input.required?.includes(field),
      );
      expect(fields.filter((field) => !(field in FIELDS))).toEqual([]);
      // With no Prometheus and no such action, some fail. What counts is what they sent first.
      await exa.run(name, Object.fromEntries(fields.map((field) => [field, FIELDS[field]]))).catch(() => {});
      expect([proxy.writes, git('branch', '--format=%(refname:short)')]).toEqual([[], 'main\n']);
    },
  );
});
