import { labHas, startMlflow, startModelServer, startPrometheus, startSiteServing, startTriton } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { SITE_HISTOGRAM } from '../src/drift/sources/histogram.ts';
import { familiesIn, trafficBy } from '../src/serving/requests.ts';
import { indicate } from '../src/slo/indicate.ts';
import { wholeQuery } from '../src/whole-query.ts';
import { openExa } from './open-exa.ts';

const { signal } = new AbortController();
const SOON = { timeout: 60_000, interval: 250 };
const SLOW_SECONDS = 0.06;
const COUNTERS = [
  'nv_inference_request_success',
  'nv_inference_request_failure',
  'model_infer_request_success_total',
  'model_infer_request_failure_total',
  'ray_examlops_predict_requests_total',
];

/** Prometheus extends an increase by up to a scrape at each end, so a count comes out a little high. */
const about = (count) => expect.toSatisfy((value) => value >= count - 1e-6 && value <= count * 1.3, `about ${count}`);

describe.skipIf(!['mlserver', 'ray', 'triton', 'prometheus'].every(labHas))("from the servers' own metrics", () => {
  const lab = {};
  /** The time that the client waited for each variant's answers, which the server's own cannot exceed. */
  const waited = {};
  let exa;
  let query;

  // A scikit-learn model fails on a missing value, and the one in Triton on a negative one.
  const VARIANTS = [
    { server: 'Triton', model: 'ranker', variant: '1', good: 30, bad: 0 },
    { server: 'Triton', model: 'ranker', variant: '2', good: 24, bad: 16, poison: '-1,1' },
    { server: 'MLServer', model: 'fraud', variant: '1', good: 12, bad: 4, poison: '[null,1]' },
    { server: 'MLServer', model: 'fraud', variant: '2', good: 6, bad: 0 },
    { server: 'Ray Serve', model: 'churn', variant: 'Production', good: 8, bad: 0 },
    { server: 'Ray Serve', model: 'churn', variant: 'Canary', good: 9, bad: 3, poison: '[null,1]' },
  ];

  async function send({ model, variant, poison }, good, bad) {
    const start = performance.now();
    for (let sent = 0; sent < good; sent++) await exa.run('predict', { model, version: variant, features: '10,1' });
    for (let sent = 0; sent < bad; sent++)
      expect((await exa.failure('predict', { model, version: variant, features: poison })).message).toMatch(/ 500/);
    waited[model + variant] = (waited[model + variant] ?? 0) + (performance.now() - start) / 1000;
  }

  const total = async (counter) => (await query(`sum(${counter})`))[0]?.value;
  const counted = () => total(`{__name__=~"${COUNTERS.join('|')}"}`);
  const sumOf = (count) => VARIANTS.reduce((sum, each) => sum + count(each), 0);

  beforeAll(async () => {
    lab.mlflow = await startMlflow();
    const mlflowUrl = lab.mlflow.url;
    for (const [name, ...aliases] of [['churn', 'Production'], ['churn', 'Canary'], ['fraud'], ['fraud']])
      await lab.mlflow.train({ name, aliases });
    for (const aliases of [['champion'], []]) await lab.mlflow.register({ name: 'ranker', aliases });
    const ranker = { versions: { 1: {}, 2: { seconds: SLOW_SECONDS } }, config: 'version_policy { all {} }' };
    [lab.triton, lab.server, lab.site] = await Promise.all([
      startTriton({ models: { ranker } }),
      startModelServer({ mlflowUrl, models: [{ name: 'fraud', versions: ['1', '2'] }] }),
      startSiteServing({ mlflowUrl, adminToken: 'admin-token' }),
    ]);
    const targets = [lab.triton, lab.server, lab.site].map(({ metricsUrl }) => new URL(metricsUrl).host);
    const job = { job_name: 'models', scrape_interval: '1s', static_configs: [{ targets }] };
    lab.prometheus = await startPrometheus({ config: { scrape_configs: [job] } });
    exa = await openExa(
      {
        MLFLOW_TRACKING_URI: mlflowUrl,
        EXA_MODEL_SERVERS: `${lab.triton.url},${lab.server.url}`,
        RAY_SERVE_URL: lab.site.url,
      },
      { prometheusUrl: lab.prometheus.url },
    );
    query = wholeQuery(exa.mlops, signal);

    // Most counters appear with their first request, which no increase can see.
    for (const each of VARIANTS) await send(each, 1, Math.sign(each.bad));
    const first = sumOf(({ bad }) => 1 + Math.sign(bad));
    await vi.waitUntil(async () => (await counted()) === first, SOON);
    for (const each of VARIANTS) await send(each, each.good, each.bad);
    await vi.waitUntil(async () => (await counted()) === first + sumOf(({ good, bad }) => good + bad), SOON);
    // With this many samples, the ends that Prometheus adds stay within `about`.
    const samples = COUNTERS.map((counter) => `min(count_over_time(${counter}[15m])) >= 8`).join(' and ');
    await vi.waitUntil(() => total(samples), SOON);
  });
  afterAll(() => Promise.all(Object.values(lab).map((service) => service.stop())));

  it.each(VARIANTS)('counts and times $variant on $server', async ({ server, model, variant, good, bad }) => {
    const family = (await familiesIn(exa.mlops, signal)).find((each) => each.server === server);
    const by = [family.modelLabel, family.variant.label];
    const all = await trafficBy(exa.mlops, family, { by, window: '15m', signal });
    const traffic = all.get(JSON.stringify([model, variant]));
    expect(traffic).toMatchObject({ succeeded: about(good), failed: about(bad) });
    // These bounds hold on a machine of any speed, and a unit that is off by a thousand breaks one of them.
    expect(traffic.seconds).toBeLessThan((10 * waited[model + variant]) / good);
    expect(traffic.seconds).toBeGreaterThan(model === 'ranker' && variant === '2' ? SLOW_SECONDS / 2 : 2e-5);
  });

  it.each([
    ['ranker', 70, 16],
    ['fraud', 22, 4],
    ['churn', 20, 3],
  ])('measures the availability of %s', async (model, all, bad) => {
    const indicator = await indicate(query, { model }, { target: 0.99 });
    expect([await total(indicator.all('1h')), await total(indicator.bad('1h'))]).toEqual([about(all), about(bad)]);
  });

  it.each([
    ['ranker', { v1: false, v2: true }],
    ['fraud', { v1: true, v2: false }],
    ['churn', { Canary: true, Production: false }],
  ])('draws the rates of each variant of %s', async (model, fails) => {
    const { variants } = await exa.run('serve_requests', { model, since: '2m' });
    const has = (points) => points.some(([, rate]) => rate > 0);
    expect(variants.map(({ name, succeeded, failed }) => [name, has(succeeded), has(failed)])).toEqual(
      Object.entries(fails).map(([name, hasFailed]) => [name, true, hasFailed]),
    );
  });

  it('says that a model has no request metrics, and not that it has no requests', async () => {
    expect(await exa.failure('serve_requests', { model: 'absent' })).toMatchObject({ code: 'not_found' });
  });

  it("measures latency against a bucket of Ray's histogram, and says that the others have none", async () => {
    const latency = (model) => indicate(query, { model }, { target: 0.99, thresholdSeconds: 5 });
    const indicator = await latency('churn');
    expect([await total(indicator.all('1h')), await total(indicator.bad('1h'))]).toEqual([about(17), 0]);
    for (const model of ['ranker', 'fraud']) await expect(latency(model)).rejects.toThrow(/no histogram/);
  });

  it('finds the canary that fails more', async () => {
    expect((await exa.scan('canary')).findings).toMatchObject([
      {
        severity: 'critical',
        cause: expect.stringMatching(/^The canary of ranker, v2, fails (39|4\d)[.\d]*% .* against 0%/),
      },
    ]);
  });

  it("finds Ray's histogram of predictions, whose sum takes each value for the middle of its bucket", async () => {
    // Each of the 19 predictions is 21, in the bucket from 10 to 100.
    expect(await total(`${SITE_HISTOGRAM.metric}_sum{${SITE_HISTOGRAM.label}="churn"}`)).toBeCloseTo(19 * 55);
  });
});
