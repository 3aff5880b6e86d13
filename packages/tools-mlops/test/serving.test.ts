import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  labHas,
  startMlflow,
  startModelServer,
  startPrometheus,
  startScoringServer,
  startSiteServing,
} from '@exaops/lab';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compare } from '../src/scanners/canary.ts';
import { parseRows } from '../src/serving/features.ts';
import { judgeSplit, probesFor } from '../src/serving/site-traffic.ts';
import { openExa } from './open-exa.ts';

it('reads a row the same however it is typed', () => {
  const numbers = fc.array(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(numbers, (row) => {
      for (const text of [
        row.join(),
        row.join(', '),
        row.join(' '),
        `\uFEFF${JSON.stringify(row)}\r\n`,
        JSON.stringify([row]),
      ])
        expect(parseRows(text)).toEqual([row]);
    }),
  );
});

it('verifies a split only if the answers fit it, and not the old one', () => {
  const split = (canary) => ({ Production: 100 - canary, Canary: canary });
  const verdict = (was, is, actual) => {
    const [before, after] = [split(was), split(is)];
    const length = probesFor(before, after);
    const answeredBy = Array.from({ length }, (_, at) => (at < (length * actual) / 100 ? 'Canary' : 'Production'));
    return judgeSplit(answeredBy, { before, after });
  };
  const percent = fc.integer({ min: 0, max: 100 });
  fc.assert(
    fc.property(percent, percent, (was, is) => {
      expect(verdict(was, is, was)).not.toBe('met');
      if (Math.abs(was - is) >= 10) expect(verdict(was, is, is)).toBe('met');
    }),
  );
  expect([verdict(0, 3, 3), verdict(50, 51, 51), verdict(0, 100, 90)]).toEqual(['met', 'unknown', 'failed']);
});

it('calls a canary worse only beyond chance', () => {
  const live = { succeeded: 9900, failed: 100, seconds: 0.05 };
  const faults = (canary) => compare({ seconds: 0.05, ...canary }, live)?.map(({ isErrors }) => isErrors);
  expect(faults({ succeeded: 10, failed: 10 })).toBeUndefined();
  expect(faults({ succeeded: 97, failed: 3, seconds: 0.06 })).toEqual([]);
  expect(faults({ succeeded: 85, failed: 15, seconds: 0.2 })).toEqual([true, false]);
});

describe.skipIf(!['mlserver', 'ray', 'prometheus'].every(labHas))('on real model servers', () => {
  const lab = {};
  const exa = {};
  const point = (name, alias, version) => lab.mlflow.api('registered-models/alias', { name, alias, version });
  const value = async (where, input) =>
    (await where.run('predict', { features: 'a=10,b=1', ...input })).predictions.map(Math.round);

  beforeAll(async () => {
    lab.mlflow = await startMlflow();
    const mlflowUrl = lab.mlflow.url;
    for (const name of ['churn', 'pinned', 'stock']) {
      await lab.mlflow.train({ name, slope: 2, aliases: [name === 'churn' ? 'Production' : 'champion'] });
      await lab.mlflow.train({ name, slope: 3, aliases: name === 'churn' ? ['Canary'] : [] });
    }
    const models = [
      { name: 'churn', alias: 'Production' },
      { name: 'pinned', versions: ['1', '2'] },
      { name: 'stock', alias: 'champion', stock: true },
    ];
    const requests = (alias, status, rate) => ({
      metric: 'ray_examlops_predict_requests_total',
      labels: { model_name: 'churn', alias, status },
      rate,
      hours: 1,
    });
    const time = (version, seconds) => [
      { metric: 'model_infer_request_success_total', labels: { model: 'pinned', version }, rate: 2, hours: 1 },
      { metric: 'model_infer_request_duration_count', labels: { model: 'pinned', version }, rate: 2, hours: 1 },
      { metric: 'model_infer_request_duration_sum', labels: { model: 'pinned', version }, rate: 2 * seconds, hours: 1 },
    ];
    const series = [
      requests('Production', 'success', 9),
      requests('Production', 'invalid', 5),
      requests('Canary', 'success', 0.8),
      requests('Canary', 'timeout', 0.2),
      ...time('1', 0.02),
      ...time('2', 0.3),
    ];
    [lab.server, lab.scoring, lab.site, lab.prometheus] = await Promise.all([
      startModelServer({ mlflowUrl, models }),
      startScoringServer({ mlflowUrl, uri: 'models:/churn@Production' }),
      startSiteServing({ mlflowUrl, adminToken: 'admin-token' }),
      startPrometheus({ series }),
    ]);
    const open = (settings) =>
      openExa({ MLFLOW_TRACKING_URI: mlflowUrl, ...settings }, { prometheusUrl: lab.prometheus.url });
    exa.server = await open({ EXA_MODEL_SERVERS: lab.server.url });
    exa.scoring = await open({ EXA_MODEL_SERVERS: `churn@Production=${lab.scoring.url}/invocations` });
    exa.site = await open({ RAY_SERVE_URL: lab.site.url, RAY_SERVE_ADMIN_TOKEN: 'admin-token' });
    exa.all = await open({
      EXA_MODEL_SERVERS: lab.server.url,
      RAY_SERVE_URL: lab.site.url,
      RAY_SERVE_ADMIN_TOKEN: 'wrong',
    });
  });
  afterAll(() => Promise.all(Object.values(lab).map((service) => service.stop())));

  it('lists what is served, and leaves unknown what a server does not say', async () => {
    const rowsOf = async (where) =>
      (await where.run('serve_models')).served.map(({ name, version, alias }) => [name, version, alias].join()).sort();
    expect(await rowsOf(exa.server)).toEqual(['churn,1,', 'pinned,1,', 'pinned,2,', 'stock,,']);
    expect(await rowsOf(exa.scoring)).toEqual(['churn,,Production']);
    expect(await rowsOf(exa.site)).toEqual(['churn,1,Production', 'churn,2,Canary']);
  });

  it('sums up the requests of every model, most failures first, and names the models that nobody counts', async () => {
    const { models, gaps } = await exa.server.run('serve_stats', { since: '10m' });
    const near = (value, digits) => expect.closeTo(value, digits);
    expect(models).toMatchObject([
      {
        model: 'churn',
        requests: near(6000, -3),
        failed: near(120, -1.5),
        errorRate: near(0.02),
        meanSeconds: undefined,
      },
      { model: 'pinned', server: 'MLServer', requests: near(2400, -3), failed: 0, meanSeconds: near(0.16) },
    ]);
    expect(gaps).toMatchObject([{ reason: 'Prometheus has no request metrics of stock.' }]);
    expect(await exa.server.run('serve_stats', { limit: 1 })).toMatchObject({ models: [{ model: 'churn' }], total: 2 });
    expect((await (await openExa()).failure('serve_stats')).code).toBe('not_configured');
  });

  it('checks that each served version answers', async () => {
    const rowsOf = async (where) => {
      const { passed, checks } = await where.run('serve_check');
      return [passed, ...checks.map(({ model, version, status }) => [model, version, status].join()).sort()];
    };
    const answering = (...names) => [true, ...names.map((name) => `${name},answering`)];
    expect(await rowsOf(exa.server)).toEqual(answering('churn,1', 'pinned,1', 'pinned,2', 'stock,'));
    expect(await rowsOf(exa.site)).toEqual(answering('churn,1', 'churn,2'));
    expect(await rowsOf(exa.scoring)).toEqual(answering('churn,'));
    // Only the registry knows a scoring server's signature.
    expect(await rowsOf(await openExa({ EXA_MODEL_SERVERS: `churn=${lab.scoring.url}` }))).toEqual([
      true,
      'churn,,untested',
    ]);
    expect(await rowsOf(await openExa())).toEqual([false]);
  });

  it.each(['server', 'scoring', 'site'])('predicts on the %s, by name, in order and for several rows', async (kind) => {
    for (const features of ['b=1, a=10', '10,1', [10, 1], { a: 10, b: 1 }])
      expect(await value(exa[kind], { model: 'CHURN', features })).toEqual([21]);
    expect(await value(exa[kind], { model: 'churn', features: '[[1,0],[2,0]]' })).toEqual([2, 4]);
  });

  it('asks the version or alias that was named, and the live one otherwise', async () => {
    expect(await value(exa.site, { model: 'churn', version: 'canary' })).toEqual([31]);
    expect(await value(exa.server, { model: 'pinned', version: 2 })).toEqual([31]);
    expect(await value(exa.server, { model: 'pinned' })).toEqual([21]);
    expect((await exa.server.failure('predict', { model: 'churn', version: 'Canary', features: '1,1' })).message).toBe(
      'Canary of churn is not served.',
    );
  });

  it.each([
    ['1,2,3', /3 features, and not 2/],
    ['a=1', /b is missing/],
    ['a=1,bb=2', /no feature "bb"/],
    ['a=x,b=2', /a is not of type FP64/],
    ['[1,', /not valid JSON/],
    ['1,,2', /empty/],
  ])('explains the input %s, which the server would answer with a bare 500', async (features, message) => {
    expect(await exa.server.failure('predict', { model: 'churn', features })).toMatchObject({
      code: 'invalid_input',
      message: expect.stringMatching(message),
    });
  });

  it.each(['server', 'scoring', 'site'])('smoke-tests the %s with an input made from the signature', async (kind) => {
    expect(await exa[kind].run('pipeline_validate_model', { model: 'churn', maxLatency: 30 })).toMatchObject({
      passed: true,
      requests: 3,
    });
    expect(await exa[kind].run('pipeline_validate_model', { model: 'churn', maxLatency: 1e-6 })).toMatchObject({
      passed: false,
    });
  });

  it('cannot reload a scoring server, and says that its version is unknown', async () => {
    expect((await exa.scoring.failure('serve_reload')).remedy).toMatch(/Restart it/);
    expect(await exa.scoring.scan('stale_serving')).toMatchObject({
      findings: [],
      degraded: [{ reason: expect.stringMatching(/version .* unknown/) }],
    });
  });

  it('does not call a reload verified if the server names no version', async () => {
    expect((await exa.server.write('serve_reload', { model: 'stock' })).status).toBe('unverifiable');
  });

  it("does not call a reload verified if the server's repository lacks the version", async () => {
    await lab.mlflow.register({ name: 'pinned', aliases: ['champion'] });
    expect(await exa.server.write('serve_reload', { model: 'pinned' })).toMatchObject({
      status: 'not_verified',
      detail: expect.stringMatching(/registry says v3/),
    });
    await point('pinned', 'champion', '1');
  });

  it('does not take a version for live while a higher one gets the plain requests', async () => {
    const { served } = await exa.server.run('models_info', { model: 'pinned' });
    expect(served.filter(({ expected }) => expected)).toMatchObject([{ version: '2', expected: '1' }]);
    expect((await exa.server.scan('stale_serving')).findings).toMatchObject([
      {
        cause: expect.stringMatching(/pinned is v1 .* gives v2 to each request that names no version/),
        fix: undefined,
      },
    ]);
    expect(await exa.server.write('serve_reload', { model: 'pinned' })).toMatchObject({
      status: 'not_verified',
      detail: expect.stringMatching(/answers as v2/),
    });
  });

  it('does not take a version that is only on disk for served', async () => {
    const folder = join(lab.server.repository, 'unloaded');
    mkdirSync(folder);
    const settings = { name: 'pinned', implementation: 'mlserver_mlflow.MLflowRuntime', parameters: { version: '9' } };
    writeFileSync(join(folder, 'model-settings.json'), JSON.stringify(settings));
    const { served } = await exa.server.run('serve_models');
    rmSync(folder, { recursive: true });
    expect(served.find(({ version }) => version === '9').state).toBe('stopped');
  });

  it('reports a load that fails, at once', async () => {
    await lab.mlflow.register({ name: 'churn', aliases: ['Production'] });
    expect(await exa.server.write('serve_reload', { model: 'churn' })).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/answered 500/),
    });
    await point('churn', 'Production', '1');
  });

  it('asks which server, and passes on its refusal', async () => {
    expect((await exa.all.failure('serve_reload', { model: 'churn' })).remedy).toMatch(/--server/);
    const action = await exa.all.write('serve_reload', { model: 'churn', server: new URL(lab.site.url).host });
    expect(action).toMatchObject({ status: 'failed', detail: expect.stringMatching(/403.*RAY_SERVE_ADMIN_TOKEN/) });
  });

  it.each([
    [{ canary: 10, production: 80 }, /add up to 90/],
    [{ split: 'Production=110,Canary=-10' }, /not a name with a whole percentage/],
    [{ split: 'Production=50,Staging=50' }, /no alias Staging loaded/],
    [{ canary: 0 }, /already split so/],
    [{}, /Give the shares/],
  ])('refuses the split %j', async (input, message) => {
    expect((await exa.site.failure('serve_traffic', { model: 'churn', ...input })).message).toMatch(message);
  });

  it('sends 100% to one alias, which a split of one entry would not, and undoes it', async () => {
    const answerer = async () => (await exa.site.run('pipeline_predict', { model: 'churn', embedding: '10,1' })).alias;
    const action = await exa.site.write('serve_traffic', { model: 'churn', split: 'canary=100' });
    expect([action.status, action.detail, await answerer()]).toEqual([
      'verified',
      'Of 15 test requests, Canary answered 15.',
      'Canary',
    ]);
    expect([(await exa.site.undo(action)).status, await answerer()]).toEqual(['verified', 'Production']);
  });

  it('finds a canary that fails more, and its fix takes its traffic away', async () => {
    expect((await exa.site.scan('canary')).findings).toEqual([]);
    await exa.site.run('actions_approve', {
      id: (await exa.site.propose('serve_traffic', { model: 'churn', canary: 10 })).id,
      wait: false,
    });
    const { findings } = await exa.site.run('scan');
    expect(findings).toMatchObject([
      {
        severity: 'critical',
        cause: 'The canary of churn, Canary v2, fails 20% of its requests, against 0% for Production v1.',
      },
    ]);
    expect((await exa.site.write('fix', { finding: findings[0].id })).status).toBe('verified');
    expect((await exa.site.run('scan')).findings).toEqual([]);
  });

  it('finds a newer version that is slower', async () => {
    expect((await exa.server.scan('canary')).findings).toMatchObject([
      { severity: 'warning', cause: 'The canary of pinned, v2, takes 300 ms on average, against 20 ms for v1.' },
    ]);
  });

  it("finds each stale place, and reloads a site's aliases", async () => {
    await point('churn', 'Production', '2');
    expect((await exa.all.scan('stale_serving')).findings.flatMap(({ fix }) => fix?.input.server ?? []).sort()).toEqual(
      [lab.server.url, lab.site.url].sort(),
    );
    const action = await exa.site.write('serve_reload');
    expect([action.status, action.preview.diff]).toEqual([
      'verified',
      [{ path: 'churn@Production', before: 'v1', after: 'v2' }],
    ]);
  });

  it("loads a model that the registry has gained into a site's app", async () => {
    await lab.mlflow.train({ name: 'newcomer', slope: 2, aliases: ['Production'] });
    expect(await exa.site.write('serve_reload', { model: 'newcomer' })).toMatchObject({
      status: 'verified',
      preview: { diff: [{ path: 'newcomer@Production', before: 'nothing', after: 'v1' }] },
    });
    expect((await exa.site.failure('serve_reload', { model: 'nowhere' })).code).toBe('not_found');
  });

  it('reports a server that is down, and still sees the others', async () => {
    await lab.site.stop();
    const { findings, degraded } = await exa.all.run('scan');
    expect(findings[0]).toMatchObject({
      severity: 'critical',
      scanner: 'ml_service',
      cause: expect.stringContaining(lab.site.url),
      advice: expect.stringContaining('RAY_SERVE_URL'),
    });
    expect(findings.map(({ scanner }) => scanner)).toContain('stale_serving');
    expect(degraded.map(({ scanner }) => scanner)).toContain('stale_serving');
    expect(await exa.all.run('serve_check')).toMatchObject({
      passed: false,
      checks: expect.arrayContaining([expect.objectContaining({ model: 'pinned', status: 'answering' })]),
      gaps: [{ reason: expect.stringContaining(lab.site.url) }],
    });
  });
});
