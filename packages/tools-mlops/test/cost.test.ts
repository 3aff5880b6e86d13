import { databases, labHas, objects, startCluster, startPrometheus } from '@exaops/lab';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PERIODS, startOf } from '../src/cost/budgets.ts';
import { gpusIn } from '../src/cost/sources/pods.ts';
import { siteDatabase, siteTime } from './drift-data.ts';
import { openExa } from './open-exa.ts';

const near = (value) => expect.closeTo(value, 0);
const rowsOf = ({ rows }) => Object.fromEntries(rows.map(({ name = 'none', ...totals }) => [name, totals]));

it("knows each vendor's GPUs from their memory and shares", () => {
  const whole = ['nvidia.com/gpu', 'amd.com/gpu', 'gpu.intel.com/i915', 'habana.ai/gaudi', 'nvidia.com/mig-7g.80gb'];
  const none = ['cpu', 'nvidia.com/gpumem', 'volcano.sh/vgpu-memory', 'gpu.intel.com/millicores'];
  expect([...whole, ...none, 'nvidia.com/mig-1g.5gb'].map(gpusIn)).toEqual([1, 1, 1, 1, 1, 0, 0, 0, 0, 1 / 7]);
});

it('starts each calendar period at or before now', () => {
  const starts = PERIODS.map((period) =>
    new Date(startOf(period, Date.parse('2027-08-01T10:00Z'))).toISOString().slice(0, 10),
  );
  expect(starts).toEqual(['2027-08-01', '2027-07-26', '2027-08-01', '2027-07-01', '2027-01-01']);
  fc.assert(
    fc.property(fc.constantFrom(...PERIODS), fc.integer({ min: 1e12, max: 3e12 }), (period, now) => {
      const start = startOf(period, now);
      expect(start).toBeLessThanOrEqual(now);
      expect(startOf(period, start)).toBe(start);
      expect(startOf(period, start - 1)).toBeLessThan(start);
    }),
  );
});

describe.each(databases().filter(({ skip }) => !skip))("a site's records, with $name", ({ start }) => {
  const now = Date.parse('2027-03-20T12:00Z');
  const at = (days) => siteTime(24 * days, now);
  const run = (run_id, version, days, more) => ({
    model_name: 'JPCP',
    project: 'hpc',
    run_id,
    version,
    recorded_at: at(days),
    ...more,
  });
  const event = (days, action, target, more) => ({
    ts: at(days),
    source: 'cli',
    actor: 'ana',
    action,
    target,
    ...more,
  });
  const details = JSON.stringify({ reason: 'long '.repeat(60) });
  const PLATFORM_DB = siteDatabase({
    model_costs: [
      run('a', 1, 40, { gpu_hours: 1000 }),
      run('b', 2, 25, { gpu_hours: 10, cpu_hours: 100 }),
      run('c', 3, 3, { gpu_hours: 4, cost_usd: 11 }),
      run('c', 3, 2, { gpu_hours: 4, cost_usd: 12 }),
    ],
    carbon_records: [{ ts: at(2), run_id: 'c', model: 'JPCP', kwh: 2, co2e_g: 50 }],
    project_budgets: [
      { project: 'hpc', gpu_hours_budget: 3, cost_budget: 0 },
      { project: 'idle', cost_budget: 5 },
      { project: 'odd', cost_budget: 5, period: 'sprint' },
    ],
    audit_events: [
      event(9, 'drift_reset', 'JPCP'),
      event(2, 'alias_promoted', 'JPCP', { details }),
      event(1, 'alias_promoted', 'OTHER', { source: 'agent' }),
      event(1, 'alias_promoted', 'JPCP', { tenant: 'rival' }),
    ],
  });
  let server;
  let exa;
  beforeAll(async () => {
    server = await start();
    exa = await openExa({ PLATFORM_DB, GPU_COST_PER_HOUR: '3' }, { now: () => now, location: await server.create() });
  });
  afterAll(async () => {
    await exa.store.close();
    await server.stop();
  });

  it('counts a run once, by its record or else by the formula', async () => {
    const { total, gaps, estimate } = await exa.run('finops_cost');
    expect({ total, gaps }).toEqual({
      total: { gpuHours: 14, cpuHours: 100, usd: 47, kwh: 26, co2eGrams: 7250 },
      gaps: [],
    });
    expect(estimate).toContain('estimates: USD = GPU hours x 3 + CPU hours x 0.05');
    expect(await exa.text('finops_carbon', { by: 'project' })).toMatch(/hpc +14.00 +100.00 +26.00 +7.25/);
    expect(await exa.run('models_cost', { model: 'jpcp', since: '60d' })).toMatchObject({
      versions: [{ version: '3', usd: 12 }, { version: '2' }, { version: '1', usd: 3000 }],
      runs: [{ run: 'c' }, { run: 'b' }, { run: 'a' }],
    });
    expect((await exa.failure('models_cost', { model: 'jcpc' })).remedy).toContain('JPCP');
  });

  it('judges budgets over their calendar period', async () => {
    await exa.run('finops_budget_set', { name: 'jpcp', scope: 'model', usd: 1 });
    await exa.run('finops_budget_set', { name: 'JPCP', scope: 'model', usd: 13 });
    await exa.run('finops_budget_set', { name: 'typo', usd: 13 });
    const standings = async (call) =>
      (await exa.run('finops_budget_status', {}, call)).budgets.map(({ name, status }) => `${name} ${status}`).sort();
    expect(await standings()).toEqual(['hpc exceeded', 'idle kept', 'jpcp kept', 'odd unknown', 'typo unknown']);
    expect(await standings({ tenant: 'other' })).toHaveLength(3);
    const { findings, degraded } = await exa.scan('budget');
    expect(findings).toMatchObject([
      { severity: 'warning', resource: { kind: 'Project', name: 'hpc' } },
      { severity: 'info', resource: { kind: 'Model', name: 'jpcp' } },
    ]);
    expect(degraded).toHaveLength(2);
    await exa.run('finops_budget_delete', { name: 'Typo' });
    expect(await standings()).not.toContain('typo unknown');
    expect((await exa.failure('finops_budget_delete', { name: 'hpc' })).code).toBe('conflict');
    expect((await exa.failure('finops_budget_set', { name: 'hpc' })).message).toContain('needs usd or gpuHours');
  });

  it('filters the audit events, and keeps their details whole', async () => {
    const targets = async (filter) => (await exa.run('audit_site', filter)).events.map(({ target }) => target);
    expect(await targets({})).toEqual(['OTHER', 'JPCP']);
    expect(await targets({ since: '30d', action: 'drift_reset' })).toEqual(['JPCP']);
    expect(await targets({ source: 'agent' })).toEqual(['OTHER']);
    expect(await targets({ model: "' or 1=1 --" })).toEqual([]);
    expect(await exa.text('audit_site', { model: 'jpcp' })).toContain(details);
    expect((await exa.run('audit_site', { limit: 1 })).more).toBe(true);
  });

  it('keeps the objectives that a change does not name', async () => {
    await exa.run('slo_set', { model: 'a/b', availability: '99.9%', windowDays: 7 });
    const set = await exa.run('slo_set', { model: 'A/B', latency: '250ms' });
    expect(set).toEqual({ model: 'a/b', availability: 0.999, windowDays: 7, latency: { seconds: 0.25, target: 0.99 } });
    expect((await exa.run('slo_status')).objectives).toMatchObject([{ status: 'unknown' }, { status: 'unknown' }]);
    for (const bad of [{ availability: 100 }, { availability: 'high' }, { latency: '250' }, {}])
      expect((await exa.failure('slo_set', { model: 'a/b', ...bad })).code).toBe('invalid_input');
    expect(await exa.run('slo_delete', { model: 'a/b' })).toEqual(set);
    expect((await exa.run('slo_status')).total).toBe(0);
  });
});

function podOf(name, labels, requests, { age = 600, endedAgo } = {}) {
  const containers = [{ name: 'app', image: 'app', resources: { limits: requests } }];
  const pod = objects.pod('ml', name, { metadata: { labels }, spec: { containers } }, { age });
  if (endedAgo) {
    pod.status.phase = 'Succeeded';
    pod.status.containerStatuses[0].state = { terminated: { exitCode: 0, finishedAt: objects.ago(endedAgo) } };
  }
  return pod;
}

/** What two replicas of kube-state-metrics export of a pod that ran between these hours ago. */
function exported(pod, uid, labels, requests, from, to = -1) {
  const during = (value) => (hoursAgo) => (hoursAgo <= from && hoursAgo > to ? value : undefined);
  return ['a', 'b'].flatMap((instance) =>
    [
      ['kube_pod_status_phase', { phase: 'Running' }, 1],
      ['kube_pod_labels', labels, 1],
      ...Object.entries(requests).map(([resource, value]) => [
        'kube_pod_container_resource_requests',
        { resource, container: 'app' },
        value,
      ]),
    ].map(([metric, own, value]) => ({
      metric,
      labels: { namespace: 'ml', pod, uid, instance, ...own },
      value: during(value),
      hours: 200,
    })),
  );
}

function served(model_name, { errors = 0, slow = 0, rate = 10, hours = 30 }) {
  const metric = 'ray_examlops_predict';
  const bucket = (le, share) => ({
    metric: `${metric}_latency_seconds_bucket`,
    labels: { model_name, le },
    rate: rate * share,
    hours,
  });
  return [
    { metric: `${metric}_requests_total`, labels: { model_name, status: 'success' }, rate, hours },
    { metric: `${metric}_requests_total`, labels: { model_name, status: 'invalid' }, rate, hours },
    ...(errors
      ? [{ metric: `${metric}_requests_total`, labels: { model_name, status: 'error' }, rate: errors, hours }]
      : []),
    ...[bucket('0.25', 1 - slow), bucket('1.0', 1), bucket('+Inf', 1)],
  ];
}

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('on a real cluster and Prometheus', () => {
  let cluster;
  let prometheus;
  const serving = podOf(
    'churn-1',
    { 'serving.kserve.io/inferenceservice': 'churn' },
    { cpu: '2', 'nvidia.com/gpu': '1' },
  );
  const training = podOf(
    'train',
    { 'exaops/model': 'churn', 'exaops/run': 'r1' },
    { 'amd.com/gpu': '4' },
    { age: 300, endedAgo: 180 },
  );
  const old = podOf('web', {}, { cpu: '500m' }, { age: 60 * 24 * 90 });
  beforeAll(async () => {
    const series = [
      ...exported(
        'churn-1',
        serving.metadata.uid,
        { label_serving_kserve_io_inferenceservice: 'churn' },
        { cpu: 2, nvidia_com_gpu: 1 },
        10,
      ),
      ...exported('web', old.metadata.uid, {}, { cpu: 0.5 }, 200),
      ...exported('gone', 'uid-1', { label_exaops_model: 'fraud' }, { nvidia_com_gpu: 2, memory: 1e9 }, 9, 6),
      ...served('GOOD', {}),
      ...served('failing', { errors: (hoursAgo) => (hoursAgo < 1.5 ? 1 : 0) }),
      ...served('slow', { slow: 0.008 }),
      ...served('idle', { rate: 0 }),
      { metric: 'model_infer_request_failure_total', labels: { model: 'down "x"' }, rate: 1, hours: 30 },
    ];
    [cluster, prometheus] = await Promise.all([startCluster({ bare: true }), startPrometheus({ series })]);
    await cluster.load([objects.namespace('ml'), serving, training, old]);
  });
  afterAll(() => Promise.all([cluster?.stop(), prometheus?.stop()]));
  const open = (settings, prometheusUrl) => openExa(settings, { kubeconfig: cluster.kubeconfig, prometheusUrl });

  it('counts requests times run time, and says that it misses the pods that are gone', async () => {
    const exa = await open();
    const cost = await exa.run('finops_cost', { since: '1d' });
    expect(rowsOf(cost)).toMatchObject({
      churn: { gpuHours: near(18), cpuHours: near(20), usd: near(46) },
      none: { cpuHours: near(12) },
    });
    expect(cost.gaps[0].reason).toContain('Pods that are gone are not counted');
    await exa.run('finops_budget_set', { name: 'ml', usd: 1e6, period: 'week' });
    expect((await exa.run('finops_budget_status')).budgets).toMatchObject([{ status: 'unknown' }]);
  });

  it('adds those from Prometheus, and counts no pod or run twice', async () => {
    const PLATFORM_DB = siteDatabase({
      model_costs: [{ model_name: 'CHURN', run_id: 'r1', gpu_hours: 9, recorded_at: siteTime(3) }],
    });
    const exa = await open({ PLATFORM_DB }, prometheus.url);
    const cost = await exa.run('finops_cost', { since: '1d' });
    expect(cost).toMatchObject({ gaps: [], sources: ['pods', 'prometheus', 'site'] });
    expect(rowsOf(cost)).toMatchObject({
      CHURN: { gpuHours: near(19) },
      fraud: { gpuHours: near(6), cpuHours: 0 },
      none: { cpuHours: near(12) },
    });
    expect((await exa.run('finops_cost')).gaps[0].reason).toContain('has 8d of pod history for these 30d');
    await exa.run('finops_budget_set', { name: 'ml', scope: 'namespace', usd: 1e6, period: 'week' });
    expect((await exa.run('finops_budget_status')).budgets).toMatchObject([{ status: 'kept' }]);
  });

  it('measures from Prometheus alone', async () => {
    const exa = await openExa({}, { prometheusUrl: prometheus.url });
    expect((await exa.run('finops_cost', { since: '1d', by: 'namespace' })).rows).toMatchObject([
      { name: 'ml', gpuHours: near(16), cpuHours: near(32) },
    ]);
  });

  it('judges objectives, and calls unknown what has no data', async () => {
    const exa = await openExa({}, { prometheusUrl: prometheus.url });
    const set = (model, targets) => exa.run('slo_set', { model, windowDays: 1, ...targets });
    for (const model of ['good', 'failing', 'idle', 'absent']) await set(model, { availability: 99.9 });
    await set('down', { availability: 0.99, latency: '1s', servedAs: 'down "x"' });
    await set('good', { latency: '1s' });
    await set('slow', { latency: '250ms' });
    await set('failing', { latency: '300ms' });
    const { objectives } = await exa.run('slo_status');
    expect(Object.fromEntries(objectives.map((each) => [`${each.model} ${each.kind}`, each]))).toMatchObject({
      'good availability': { status: 'ok', level: 1, budgetLeft: 1, burnRate: 0 },
      'good latency': { status: 'ok' },
      'failing availability': { status: 'critical', level: expect.closeTo(0.9938, 3), burnRate: near(90.9) },
      'failing latency': { status: 'unknown', remedy: 'Set --latency to 0.25s or 1s.' },
      'slow latency': { status: 'warning', budgetLeft: expect.closeTo(0.2, 2) },
      'down availability': { status: 'critical', level: 0 },
      'down latency': { status: 'unknown' },
      'idle availability': { status: 'unknown' },
      'absent availability': { status: 'unknown' },
    });
    const { findings, degraded } = await exa.scan('model_slo');
    expect(findings.map(({ resource, title }) => `${resource.name}: ${title}`)).toEqual([
      'down: Error budget is burning',
      'failing: Error budget is burning',
      'slow: Error budget is low',
    ]);
    expect(degraded).toHaveLength(4);
  });
});
