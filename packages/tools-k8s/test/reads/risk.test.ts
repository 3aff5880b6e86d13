import { objects } from '@exaops/lab';
import { describe, expect, it } from 'vitest';
import { scoreRisk } from '../../src/index.ts';
import { KINDS } from '../../src/kinds.ts';
import { Look } from '../../src/scan/look.ts';
import { recentRollouts } from '../../src/scanners/workloads/recent-rollouts.ts';
import { ClusterState } from '../../src/state/cluster-state.ts';
import { workloadOf } from '../../src/state/workloads.ts';
import { previewRiskOf } from '../../src/writes/preview-risk.ts';
import { crashing } from '../scanners/builders.ts';

const NOON = Date.parse('2027-03-02T12:00:00Z');

function scored(edit, facts = {}, replicas = 4) {
  const [before, after] = [objects.template('shop'), objects.template('shop')];
  edit?.(after.spec.containers[0], after);
  const all = { before: { template: before, replicas: 4 }, after: { template: after, replicas }, at: NOON };
  return scoreRisk({ ...all, ...(typeof facts === 'function' ? facts(after) : facts) });
}

const set = (fields) => (container) => Object.assign(container, fields);
const retag = set({ image: 'registry.example.com/shop:1.5.0' });
const revisions = (...failures) => failures.map((hasFailed, number) => ({ number, template: {}, hasFailed }));

describe('the risk of a change', () => {
  it.each([
    ['a new tag', retag, {}, 10],
    ['another repository', set({ image: 'registry.example.com:5000/shop:1.4.2' }), {}, 30],
    ['a major version', set({ image: 'registry.example.com/shop:2.0.0' }), {}, 20],
    ['no tag', set({ image: 'registry.example.com/shop' }), {}, 20],
    ['more memory', ({ resources }) => Object.assign(resources.limits, { memory: '1Gi' }), {}, 15],
    ['less memory', ({ resources }) => Object.assign(resources.limits, { memory: '128Mi' }), {}, 30],
    ['a new Secret', set({ envFrom: [{ secretRef: { name: 'db' } }] }), {}, 10],
    ['losing its readiness probe', set({ readinessProbe: undefined }), {}, 20],
    ['a new tag at night', retag, { at: NOON + 12 * 3_600_000 }, 25],
    ['a new tag in the evening', retag, { at: NOON + 7 * 3_600_000 }, 15],
    ['a new tag with 6 dependents', retag, { dependents: 6 }, 15],
    ['a new tag with 11 dependents', retag, { dependents: 11 }, 25],
    ['a new tag after one failure in two', retag, { history: revisions(true, false) }, 30],
    ['a new tag after one failure in four', retag, { history: revisions(true, false, false, false) }, 20],
    ['what has failed before', retag, (template) => ({ history: [{ number: 2, template, hasFailed: true }] }), 60],
  ])('scores %s', (_title, edit, facts, score) => {
    expect(scored(edit, facts).score).toBe(score);
  });

  it('scores scaling by how little is left', () => {
    expect([8, 2, 1, 0].map((replicas) => scored(undefined, { hasDowntime: true }, replicas).score)).toEqual([
      5, 15, 25, 50,
    ]);
  });

  it('scores nothing for the same template in another spelling, whatever the hour', () => {
    const respell = (container) => {
      Object.assign(container, {
        imagePullPolicy: 'IfNotPresent',
        ports: [{ protocol: 'TCP', ...container.ports[0] }],
      });
      Object.assign(container.resources.limits, { cpu: 0.5, memory: '0.25Gi' });
    };
    expect(scored(respell, { at: 0, dependents: 50 })).toEqual({ score: 0, level: 'low', factors: [] });
  });

  it('stops at 100', () => {
    const facts = { at: 0, dependents: 50, hasDowntime: true };
    expect(scored(set({ image: 'other' }), facts, 0)).toMatchObject({ score: 100, level: 'critical' });
  });
});

it('gives a preview the same score at any hour, and none for what no server would take', () => {
  const { deployment } = objects.workload('shop', 'app', { replicas: 2 });
  const state = new ClusterState();
  for (const kind of Object.keys(KINDS)) state.fill(kind, []);
  const at = (hour, spec) =>
    previewRiskOf(
      deployment,
      { ...deployment, spec: { ...deployment.spec, ...spec } },
      new Look(state, Date.UTC(2027, 0, 4, hour)),
    );
  expect([3, 12].map((hour) => at(hour, { replicas: 0 }).score)).toEqual([50, 50]);
  expect(at(12, { template: { spec: { containers: [{ name: 'app', image: 7 }] } } })).toBeUndefined();
});

describe('a rollout as context', () => {
  /** A Deployment whose second revision went out `age` minutes ago. With `failedAt`, its pod has crashed since then. */
  function judged(age, failedAt) {
    const { deployment, replicaSet } = objects.workload('shop', 'app', { replicas: 1 });
    const template = objects.template('app');
    retag(template.spec.containers[0]);
    const second = objects.revision(deployment, 2, template, 1, { age });
    deployment.status.conditions[1].lastUpdateTime = objects.ago(age);
    if (failedAt) {
      crashing(second.pods[0]);
      second.pods[0].status.conditions[3].lastTransitionTime = objects.ago(failedAt);
      objects.unavailable({ deployment, ...second });
    }
    const state = new ClusterState();
    state.fill('ReplicaSet', [replicaSet, second.replicaSet]);
    state.fill('Pod', second.pods);
    const lookups = [];
    return { seen: recentRollouts.judge(workloadOf(deployment), new Look(state, Date.now(), lookups)), lookups };
  }

  it('costs no lookup for a workload that settled long ago', () => {
    expect(judged(90)).toEqual({ seen: undefined, lookups: [] });
  });

  it('stays with a fault that began within the hour, and not with a later one', () => {
    expect(judged(300, 280).seen).toMatchObject({
      role: 'context',
      cause: expect.stringContaining('another repository'),
    });
    expect(judged(300, 20).seen).toBeUndefined();
  });
});
