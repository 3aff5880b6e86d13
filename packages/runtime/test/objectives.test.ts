import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deployment, labHas, namespace, service, startCluster, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createExa } from '../src/index.ts';

const counter = (metric, labels, rate) => ({ metric, labels, rate, hours: 3 });
const SERIES = [
  counter('http_requests_total', { namespace: 'shop', service: 'checkout', code: '200' }, 10),
  counter('http_requests_total', { namespace: 'shop', service: 'checkout', code: '500' }, 1),
  counter('model_infer_request_success_total', { model: 'churn' }, 10),
  counter('model_infer_request_failure_total', { model: 'churn' }, 1),
];
const CHECKOUT = { resource: 'service/checkout', namespace: 'shop' };
const VAGUE = ['are we still fine', 'are we ok'];

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))('objectives, from the command to the router', () => {
  let cluster;
  let prometheus;
  beforeAll(async () => {
    [cluster, prometheus] = await Promise.all([startCluster({ bare: true }), startPrometheus({ series: SERIES })]);
    const names = { namespace: 'shop', name: 'checkout' };
    await cluster.apply([namespace('shop'), deployment(names), service(names)]);
  });
  afterAll(() => Promise.all([cluster?.stop(), prometheus?.stop()]));

  async function open(home) {
    const settings = {
      EXA_HOME: join(cluster.dir, home),
      KUBECONFIG: cluster.kubeconfig,
      PROMETHEUS_URL: prometheus.url,
    };
    const exa = await createExa({ env: {}, settings });
    onTestFinished(exa.close);
    return exa;
  }
  const burnsIn = ({ findings }) => findings.filter(({ title }) => title === 'Error budget is burning');
  const skillsOf = (exa, questions) =>
    Promise.all(questions.map(async (question) => (await exa.run('route', { question })).skill));

  it('creates no database for a read', async () => {
    const exa = await open('unused');
    expect((await exa.run('slo')).total).toBe(0);
    expect((await exa.run('scan', { category: 'slo' })).degraded).toEqual([]);
    expect(existsSync(join(cluster.dir, 'unused', 'exa.db'))).toBe(false);
  });

  it("sees another process's objective in the next scan, in why and in a watch", async () => {
    const [exa, other] = [await open('shared'), await open('shared')];
    expect(burnsIn(await exa.run('scan'))).toEqual([]);
    await other.run('slo_set', { ...CHECKOUT, availability: 99.9 });

    const [burn, ...others] = burnsIn(await exa.run('scan'));
    expect([burn.scanner, burn.resource, others]).toEqual([
      'slo_burn',
      { kind: 'Service', namespace: 'shop', name: 'checkout' },
      [],
    ]);
    for (const resource of ['service/checkout', 'deployment/checkout'])
      expect(burnsIn(await exa.run('why', { ...CHECKOUT, resource }))).toMatchObject([{ id: burn.id }]);
    const watch = exa.executor.watch({ operation: 'scan', input: {} }, exa.owner);
    expect(burnsIn((await watch.next()).value)).toMatchObject([{ id: burn.id }]);
    await watch.return();
  });

  it('audits the alerts of objectives and of drift', async () => {
    const exa = await open('audited');
    const rows = (from) => ['prediction', ...Array.from({ length: 100 }, (_, at) => from + at)].join('\n');
    await exa.run('slo_set', { ...CHECKOUT, availability: 99.9 });
    await exa.run('slo_set', { model: 'churn', availability: 99.9 });
    await exa.run('drift_ingest', { model: 'fraud', rows: rows(0) });
    await exa.run('drift_baseline', { model: 'fraud' });
    await exa.run('drift_ingest', { model: 'fraud', rows: rows(500) });
    await exa.run('watch', { once: true });
    const { entries } = await exa.run('audit', { source: 'monitor', event: 'alerted' });
    expect(entries.map(({ summary }) => summary.split(': ')[1]).sort()).toEqual([
      'model/churn',
      'model/fraud',
      'service/checkout in shop',
    ]);
  });

  it('recalls what is normal from where it is kept now, and says what it could not read', async () => {
    const exa = await open('baselines');
    const live = async (input) => (await exa.run('recall_baseline', input)).live;
    expect(await exa.run('recall_baseline', { subject: 'deployment/checkout' })).toMatchObject({
      live: [],
      lacksNamespace: true,
    });
    await exa.run('slo_set', { ...CHECKOUT, availability: 99.9 });
    expect(await live({ subject: 'checkout', namespace: 'shop' })).toMatchObject([
      { command: expect.stringContaining('metrics baseline checkout -n shop'), isError: true },
      { command: expect.stringContaining('slo status service/checkout'), text: expect.stringContaining('99.9') },
    ]);
    await exa.run('scan');
    expect(await live({ subject: 'checkout' })).toHaveLength(2);

    const rows = (from) => ['prediction', ...Array.from({ length: 100 }, (_, at) => from + at)].join('\n');
    await exa.run('drift_ingest', { model: 'churn', rows: rows(0) });
    await exa.run('drift_baseline', { model: 'churn' });
    await exa.run('drift_ingest', { model: 'churn', rows: rows(500) });
    expect((await live({ subject: 'churn' }))[0]).toMatchObject({
      command: expect.stringContaining('drift status churn'),
      text: expect.stringMatching(/critical/i),
    });
  });

  it('tells which metrics a query was about, unless one of several is to blame for nothing', async () => {
    const exa = await open('unused');
    const gistOf = async (query) =>
      exa.executor.operation('metrics_query').gist({ query }, await exa.run('metrics_query', { query }));
    expect(await gistOf('sum(rate(http_requests_total[1h]))')).toEqual({
      about: ['http_requests_total'],
      isEmpty: false,
    });
    expect(await gistOf('gone_total')).toEqual({ about: ['gone_total'], isEmpty: true });
    expect(await gistOf('gone_total / http_requests_total')).toEqual({ about: [], isEmpty: true });
  });

  it.each([
    ['a service', CHECKOUT],
    ['a model', { resource: 'churn' }],
  ])(
    'sends a vague question to slo_management while %s burns, and a clear one where it belongs',
    async (home, owner) => {
      const exa = await open(home);
      await exa.run('slo_set', { ...owner, availability: 99.9 });
      expect(await skillsOf(exa, VAGUE)).not.toContain('slo_management');
      expect(burnsIn(await exa.run('scan'))).toHaveLength(1);
      expect(await skillsOf(exa, [...VAGUE, 'restart the api'])).toEqual(['slo_management', 'slo_management', 'sre']);

      await exa.run('slo_delete', owner);
      await exa.run('scan');
      expect(await skillsOf(exa, VAGUE)).not.toContain('slo_management');
    },
  );

  it('lists services and models together, and lets no model set one', async () => {
    const exa = await open('both');
    await exa.run('slo_set', { ...CHECKOUT, availability: 50 });
    await exa.run('slo_set', { resource: 'churn', availability: 99.9 });
    expect((await exa.run('slo_status')).objectives).toMatchObject([
      { model: 'churn', status: 'critical' },
      { resource: { name: 'checkout' }, status: 'ok' },
    ]);
    const bare = { resource: 'checkout', namespace: 'shop', availability: 99 };
    await expect(exa.run('slo_set', bare)).rejects.toMatchObject({ code: 'invalid_input' });
    await expect(exa.run('slo_set', { ...bare, ...CHECKOUT }, { origin: 'model' })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });
});
