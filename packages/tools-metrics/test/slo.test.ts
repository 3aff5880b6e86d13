import { createExecutor, plainStyle } from '@exaops/core';
import { databases, labHas } from '@exaops/lab';
import { createGate } from '@exaops/safety';
import { openStore } from '@exaops/store';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createObjectiveStore, metricsMigrations, scanMetrics, sloOperations } from '../src/index.ts';
import { changeSchema } from '../src/slo/input.ts';
import { lineOf, open, reply, spyOn, withPrometheus } from './support.ts';

const counter = (metric, labels, rate) => ({ metric, labels, rate, hours: 26 });
const responses = (metric, labels, label, errors, [good, bad] = ['200', '503']) => [
  counter(metric, { ...labels, [label]: good }, 10),
  counter(metric, { ...labels, [label]: bad }, errors),
];
const histogram = (metric, labels, rates) =>
  Object.entries({ ...rates, '+Inf': 10 }).map(([le, rate]) => counter(`${metric}_bucket`, { ...labels, le }, rate));
const shop = (labels) => ({ namespace: 'shop', ...labels });
const mesh = (reporter) => ({ reporter, destination_service_namespace: 'shop', destination_service_name: 'meshed' });
const edge = {
  namespace: 'ingress',
  service: 'nginx',
  exported_namespace: 'shop',
  exported_service: 'front',
  ingress: 'www',
};

const SERIES = [
  responses('http_requests_total', shop({ service: 'checkout' }), 'code', (hoursAgo) => (hoursAgo < 1.5 ? 1 : 0)),
  responses('http_requests_total', { namespace: 'other', service: 'checkout' }, 'code', 0),
  histogram('http_request_duration_seconds', shop({ service: 'checkout' }), { 0.1: 5, 0.25: 9.99, '1.0': 10, 5: 10 }),
  responses('nginx_ingress_controller_requests', edge, 'status', 0),
  responses('haproxy_backend_http_responses_total', shop({ route: 'www' }), 'code', 0, ['2xx', '5xx']),
  responses('istio_requests_total', mesh('destination'), 'response_code', 0),
  responses('istio_requests_total', mesh('source'), 'response_code', 5),
  histogram('istio_request_duration_milliseconds', mesh('destination'), { 100: 5, 250: 8, 500: 10 }),
  responses('http_server_requests_seconds_count', shop({ pod: 'cart-7d9f8b6c5d-x2x4z' }), 'status', 0),
  responses('http_server_requests_seconds_count', shop({ pod: 'cart-worker-x2x4z' }), 'status', 5),
  responses('grpc_server_handled_total', shop({ pod: 'ledger-0' }), 'grpc_code', 1, ['OK', 'Unavailable']),
  responses('jobs_total', { queue: 'mail, fast' }, 'result', 1, ['done', 'lost']),
  counter('http_requests_total', shop({ service: 'idle', code: '200' }), 0),
  counter('http_requests_total', shop({ service: 'plain' }), 1),
  { metric: 'probe_success', labels: { instance: 'www' }, value: (hoursAgo) => (hoursAgo < 0.5 ? 0 : 1), hours: 26 },
  { metric: 'queue_length', labels: { instance: 'www' }, value: 7, hours: 1 },
];

async function storeAt(location) {
  const store = await openStore({ location, migrations: [metricsMigrations] });
  onTestFinished(() => store.close());
  return createObjectiveStore({ openDatabase: async () => store.db });
}

function sloOn(metrics, id = 'lab') {
  const executor = createExecutor({
    operations: sloOperations({ metrics, namespace: async () => 'shop' }),
    target: async () => ({ id, label: id }),
    openGate: async () => createGate(),
  });
  async function run(operation, input, tenant = 'acme') {
    const output = await executor.run({ operation, input }, { principal: 'ana', tenant });
    return { ...output, printed: executor.operation(operation).present(output, plainStyle(executor.command)) };
  }
  return { run, set: (resource, more) => run('slo_set', { resource, windowDays: 1, ...more }) };
}

it('reads labels as they were typed', () => {
  const labels = fc.dictionary(fc.stringMatching(/^[a-z]\w{0,8}$/), fc.stringMatching(/^[^"]{0,12}$/), { minKeys: 1 });
  const parse = (text) => changeSchema.safeParse({ availability: 99, labels: text }).data?.labels;
  fc.assert(
    fc.property(labels, (given) => {
      const pairs = Object.entries(given).map(([name, value]) => `${name}="${value}"`);
      expect(parse(pairs.join(', '))).toEqual({ ...given });
    }),
  );
  expect(parse('job=shop, handler=/pay?a=b')).toEqual({ job: 'shop', handler: '/pay?a=b' });
  for (const bad of ['job', 'job=~a.*', 'job!=a', 'job=a,,b=c', 'job="a']) expect(parse(bad)).toBeUndefined();
});

describe.skipIf(!labHas('prometheus'))('objectives on a real Prometheus', () => {
  const lab = withPrometheus({ series: SERIES });
  const openSlo = async () => sloOn(open({ url: lab.prometheus.url, objectives: await storeAt(':memory:') }));

  it.each([
    ['svc/checkout', {}, 'http_requests_total{namespace="shop",service="checkout"}, where code=~"5.."', 'critical'],
    ['service/checkout', { namespace: 'other' }, 'namespace="other"', 'ok'],
    ['service/front', {}, 'controller_requests{exported_namespace="shop",exported_service="front"}', 'ok'],
    ['ingress/www', {}, '{exported_namespace="shop",ingress="www"}, where status=~', 'ok'],
    ['route/www', {}, 'haproxy_backend_http_responses_total', 'ok'],
    ['service/meshed', {}, 'istio_requests_total{reporter="destination"', 'ok'],
    ['deployment.apps/cart', {}, 'http_server_requests_seconds_count{namespace="shop",pod=~"cart-', 'ok'],
    ['sts/ledger', {}, 'grpc_code=~"Unknown|', 'critical'],
    ['service/idle', {}, 'service="idle"', 'unknown'],
    ['service/www', { metric: 'probe_success', labels: 'instance=www' }, '99.9% of samples are 1', 'critical'],
    [
      'deploy/mailer',
      { metric: 'jobs_total', labels: 'queue="mail, fast"', errorLabel: 'result', errorPattern: 'lost' },
      'jobs_total{queue="mail, fast"}, where result=~"lost"',
      'critical',
    ],
  ])('finds the series of %s %j, and keeps them at the next change', async (resource, more, shown, status) => {
    const { run, set } = await openSlo();
    expect((await set(resource, { availability: 99.9, ...more })).printed).toContain(shown);
    expect((await set(resource, { availability: 99.9, namespace: more.namespace })).printed).toContain(shown);
    expect((await run('slo')).objectives).toMatchObject([{ status }]);
  });

  it.each([
    ['service/checkout', { latency: '300ms' }, 'no bucket at 0.3s. Set --latency to 0.25s or 1s.'],
    ['service/checkout', { availability: 99, latency: '9s' }, 'Set --latency to 5s.'],
    ['service/meshed', { latency: '300ms' }, 'Set --latency to 0.25s or 0.5s.'],
    ['service/chekout', { availability: 99 }, 'no usual counter of requests for service/chekout in shop'],
    ['route/www', { latency: '1s' }, 'no usual histogram'],
    ['service/checkout', { errorRate: 1, metric: 'absent_total' }, 'no current samples of absent_total{'],
    ['service/plain', { availability: 99 }, 'It has namespace and service.'],
    ['service/checkout', { errorRate: 1, errorLabel: 'status' }, 'has no label status'],
    ['service/checkout', { errorRate: 1, labels: 'service=checkout,code=200' }, 'Leave it out'],
    ['service/checkout', { errorRate: 1, errorPattern: '5(' }, 'regexp'],
    ['ds/mail', { errorRate: 1, metric: 'jobs_total', labels: 'x=""', errorLabel: 'result' }, 'it has done and lost'],
    ['service/www', { availability: 99, metric: 'queue_length', labels: 'instance=www' }, 'has no label'],
    ['service/www', { errorRate: 1, metric: 'probe_success', labels: 'instance=www' }, 'has no label'],
    ['service/checkout', { errorRate: 99.9 }, 'up to 50'],
    ['pod/checkout', { availability: 99 }, 'KIND is service, deployment'],
    ['service/a"}', { availability: 99 }, 'cannot be the name'],
  ])('refuses %s %j, and keeps nothing', async (resource, more, words) => {
    const { run, set } = await openSlo();
    const { message, remedy } = await set(resource, more).catch((error) => error);
    expect(`${message} ${remedy}`).toContain(words);
    expect((await run('slo')).total).toBe(0);
  });

  it('gives the level, the budget and the burn of each window, worst first', async () => {
    const { run, set } = await openSlo();
    await set('service/checkout', { latency: '1s' });
    await set('service/checkout', { errorRate: '1%' });
    await set('service/meshed', { latency: '250ms', latencyTarget: 90 });
    const { objectives, printed } = await run('slo_status');
    const near = (value, digits = 1) => expect.closeTo(value, digits);
    // 1 of 11 requests has failed for 1.5 hours.
    const burnRates = { '5m': near(9.09), '30m': near(9.09), '1h': near(9.09), '6h': near(2.44) };
    expect(objectives).toMatchObject([
      { resource: { name: 'meshed' }, status: 'critical', level: near(0.8, 3), budgetLeft: near(-1) },
      {
        kind: 'error_rate',
        status: 'warning',
        target: 0.99,
        level: near(0.9938, 3),
        budgetLeft: near(0.38),
        burnRates,
      },
      { kind: 'latency', status: 'ok', level: 1, budgetLeft: 1 },
    ]);
    expect(printed).toMatch(
      /service\/checkout in shop +error rate +warning +1% +0\.6\d+% +3[78][\d.]*% +9\.1 +9\.1 +9\.1 +2\.\d/,
    );
    expect((await run('slo_status', { resource: 'svc/checkout' })).total).toBe(2);
    expect((await run('slo_status', { namespace: 'other' })).total).toBe(0);
    await expect(run('slo_delete', { resource: 'svc/meshd' })).rejects.toMatchObject({
      remedy: expect.stringContaining('service/meshed in shop'),
    });
  });

  it.each([
    ['is down', () => reply(503, 'no'), true],
    ['has lost the series', () => reply(200, { status: 'success', data: { resultType: 'vector', result: [] } })],
    [
      'answers in part',
      async (send) => reply(200, { ...JSON.parse((await send()).text), warnings: ['a store is down'] }),
    ],
  ])('calls a met objective unknown when Prometheus %s', async (_what, answer, isOutage) => {
    const objectives = await storeAt(':memory:');
    await sloOn(open({ url: lab.prometheus.url, objectives })).set('service/front', { availability: 99 });
    const intercept = ({ path }, send) => (path.endsWith('/query') ? answer(send) : send());
    const { metrics } = spyOn(lab.prometheus.url, { intercept, objectives });
    expect((await sloOn(metrics).run('slo')).objectives).toMatchObject([{ status: 'unknown' }]);
    const kept = () => objectives.objectives({ tenant: 'acme', target: { id: 'lab' } });
    const { degraded } = await scanMetrics(metrics, { objectives: kept, categories: ['slo'] });
    expect(degraded.map((gap) => [gap.scanner, gap.isOutage])).toEqual([['slo_burn', isOutage]]);
  });

  it('degrades slo_burn alone when the objectives cannot be read', async () => {
    const objectives = () => Promise.reject(new Error('The disk is gone.'));
    const { degraded } = await scanMetrics(lab.metrics, { objectives, categories: ['slo', 'ingress'] });
    expect(degraded.filter(({ reason }) => reason.includes('disk'))).toMatchObject([{ scanner: 'slo_burn' }]);
  });

  it.each(databases().filter(({ skip }) => !skip))('keeps them by tenant and cluster in $name', async ({ start }) => {
    const server = await start();
    onTestFinished(server.stop);
    const objectives = await storeAt(await server.create());
    const metrics = open({ url: lab.prometheus.url, objectives });
    const { run, set } = sloOn(metrics);
    const elsewhere = sloOn(metrics, 'another');
    await set('service/checkout', { availability: 99.9 });
    await set('service/checkout', { latency: '1s' });
    expect([(await run('slo', {}, 'rival')).total, (await elsewhere.run('slo')).total]).toEqual([0, 0]);

    const kept = await objectives.objectives({ tenant: 'acme', target: { id: 'lab' } });
    const { signals } = await scanMetrics(metrics, { objectives: kept, categories: ['slo'] });
    expect(signals.map(lineOf)).toEqual(['critical Service shop/checkout: Error budget is burning']);

    await elsewhere.set('service/checkout', { availability: 99 });
    expect(await run('slo_delete', { resource: 'service/checkout' })).toMatchObject({ availability: 0.999 });
    expect([(await run('slo')).total, (await elsewhere.run('slo')).total]).toEqual([0, 1]);
  });
});
