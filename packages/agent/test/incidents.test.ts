import { expect, it } from 'vitest';
import { createIncidents } from '../src/index.ts';
import { setUp } from './set-up.ts';

const shop = { kind: 'Deployment', namespace: 'demo', name: 'shop' };
const churn = { kind: 'Model', name: 'churn' };
const fault = (scanner, resource, fix) => ({
  id: `f-${scanner}`,
  scanner,
  category: 'workloads',
  severity: 'critical',
  target: 'test',
  resource,
  title: 'Broken',
  cause: scanner === 'crash' ? 'It cannot be created: configmap "shop.env" not found.' : 'It is.',
  fix,
});
const FAULTS = [
  fault('crash', shop, {
    operation: 'k8s_rollback',
    input: { resource: 'deployment/shop', namespace: 'demo', toRevision: 1 },
  }),
  fault('elsewhere', { ...shop, namespace: 'other' }),
  fault('service', { ...shop, kind: 'Service' }),
  fault('drift', churn, { operation: 'retrain', input: { model: 'churn' } }),
  fault('enrolled', churn, { operation: 'drift_trigger', input: { model: 'churn' } }),
  fault('stale', churn, { operation: 'serve_reload', input: { model: 'churn', server: 'one' } }),
  fault('canary', churn, { operation: 'serve_traffic', input: { model: 'churn', canary: 0 } }),
];

/** Proposes a write, and gives the faults that it was tied to, with the number of looks that took. */
async function propose(name, input, { diff = [], place = 'deployment/shop in demo', hasSeen = false } = {}) {
  const { memories, run } = await setUp([], { memory: {} });
  let looks = 0;
  const look = async () => ({ findings: FAULTS, looks: ++looks });
  const incidents = createIncidents({ memories, isKept: () => true, run: look, onNotice: expect.unreachable });
  if (hasSeen) await incidents.noteFindings('t', FAULTS, new Date());
  const preview = { summary: input.model ? 'Change churn' : `Change ${place}`, diff };
  await incidents.noteAction(
    { id: 'a-1', status: 'pending', tenant: 't', name, input, preview },
    { principal: 'me', tenant: 't' },
  );
  const fixes = (await run('memory_list', { kind: 'fix' })).memories;
  return { looks, tied: fixes.map(({ topic, data }) => `${topic.split(' ')[0]}: ${data.method}`) };
}

it.each([
  ['k8s_rollback', { resource: 'shop' }, ['crash: k8s_rollback']],
  ['k8s_rollback', { resource: 'shop', toRevision: 7 }, ['crash: k8s_rollback toRevision=7']],
  [
    'k8s_set_resources',
    { resource: 'shop', resources: 'limits.memory=1Gi' },
    ['crash: k8s_set_resources resources=limits.memory=1Gi'],
  ],
  ['k8s_delete_pod', { resource: 'shop' }, []],
  ['serve_reload', { model: 'churn' }, ['stale: serve_reload']],
  ['serve_reload', { model: 'churn', server: 'two' }, []],
  ['serve_traffic', { model: 'churn', canary: 50 }, []],
  ['drift_trigger', { model: 'churn' }, ['enrolled: drift_trigger']],
  ['pipeline_cancel', { model: 'churn' }, []],
])('ties %s %j to %j', async (name, input, tied) => {
  expect((await propose(name, input)).tied).toEqual(tied);
});

it.each([
  [0, { looks: 0, tied: [] }],
  [1, { looks: 0, tied: [] }],
  [3, { looks: 1, tied: ['crash: k8s_scale replicas=3'] }],
])('takes a scale from 2 to %i for a fix only if it adds pods', async (after, expected) => {
  expect(
    await propose(
      'k8s_scale',
      { resource: 'shop', replicas: after },
      { diff: [{ path: 'spec.replicas', before: 2, after }] },
    ),
  ).toEqual(expected);
});

it.each([
  ['deployment/shop in demo', 'spec.template.spec.hostname', 1],
  ['deployment/shop in demo', 'spec.replicas', 0],
  ['configmap/shop.env in demo', 'data.size', 1],
  ['configmap/shop in demo', 'data.size', 0],
  ['configmap/shop.env in other', 'data.size', 0],
])('ties a manifest of %s that sets %s to %i faults', async (place, path, many) => {
  const { tied } = await propose(
    'k8s_apply',
    { manifest: '(9 bytes)' },
    { place, diff: [{ path, before: 1, after: 0 }] },
  );
  expect(tied).toEqual(Array(many).fill(`crash: k8s_apply ${path}=0`));
});

it('does not look again at a fault that it has just seen', async () => {
  expect(await propose('k8s_restart', { resource: 'shop' }, { hasSeen: true })).toEqual({
    looks: 0,
    tied: ['crash: k8s_restart'],
  });
});
