import { labHas, startMlflow, startPrefect, startPrometheus } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HOUR, normal, rowsOf, siteDatabase, siteTime, times } from './drift-data.ts';
import { openExa } from './open-exa.ts';

const BOUNDS = ['10', '20', '30', '40', '+Inf'];
const USUAL = [0.05, 0.4, 0.5, 0.05, 0];

/** A histogram whose buckets get the shares `now` for the last two hours, and the usual ones before. */
function histogram(metric, labels, now) {
  const rate = (weight) => (hoursAgo) =>
    (hoursAgo < 2 ? now : USUAL).reduce((sum, share, bin) => sum + share * weight(bin), 0);
  return [
    ...BOUNDS.map((le, upTo) => ({
      metric: `${metric}_bucket`,
      labels: { ...labels, le },
      rate: rate((bin) => Number(bin <= upTo)),
    })),
    { metric: `${metric}_sum`, labels, rate: rate((bin) => 5 + 10 * bin) },
  ].map((series) => ({ ...series, hours: 8 }));
}

describe.skipIf(!['mlflow', 'prefect', 'postgres', 'prometheus'].every(labHas))('drift on real services', () => {
  let mlflow;
  let prefect;
  let prometheus;
  const SITE = 'ray_examlops_prediction_value';
  beforeAll(async () => {
    const series = [
      ...histogram(SITE, { model_name: 'STEADY' }, USUAL),
      ...histogram(SITE, { model_name: 'wider' }, [0.3, 0.2, 0.15, 0.35, 0]),
      ...histogram(SITE, { model_name: 'silent' }, [0, 0, 0, 0, 0]),
      ...histogram('score', { name: 'say "hi"', version: '4' }, [0, 0, 0, 0, 1]),
    ];
    [mlflow, prefect, prometheus] = await Promise.all([startMlflow(), startPrefect(), startPrometheus({ series })]);
  });
  afterAll(() => Promise.all([mlflow, prefect, prometheus].map((service) => service?.stop())));

  it('judges histograms against an earlier part of themselves', async () => {
    let ago = 3 * HOUR;
    const exa = await openExa({}, { prometheusUrl: prometheus.url, now: () => Date.now() - ago });
    const { metrics } = exa.mlops;
    const { query } = metrics;
    metrics.query = (promql, options) => query(promql, { ...options, ago: ago / 1000 });
    expect((await exa.run('drift_baseline', { model: 'steady', over: '4h' })).mean).toBeCloseTo(20.5, 1);
    for (const model of ['wider', 'silent']) await exa.run('drift_baseline', { model });
    await exa.run('drift_baseline', { model: 'say "hi"', metric: 'score', label: 'name' });
    expect((await exa.failure('drift_baseline', { model: 'widr' })).remedy).toBe('Did you mean wider?');
    expect((await exa.failure('drift_baseline', { model: 'x', metric: 'score' })).remedy).toContain('--label');
    const statuses = async () => (await exa.run('drift_status')).versions;
    expect((await statuses()).map(({ status }) => status)).toEqual(times(4, () => 'unknown'));
    ago = 0;
    exa.mlops.settings.EXA_DRIFT_STALE_AFTER = '90m';
    expect(await statuses()).toMatchObject([
      { model: 'say "hi"', version: '4', status: 'critical' },
      { model: 'wider', status: 'warning', z: expect.closeTo(0, 1) },
      { model: 'silent', status: 'unknown' },
      { model: 'steady', status: 'ok', psi: 0 },
    ]);
  });

  it('takes the version from the registry, and starts again when the alias moves', async () => {
    const exa = await openExa({ MLFLOW_TRACKING_URI: mlflow.url, PREFECT_API_URL: prefect.url });
    const ingest = (rows, version) => exa.run('drift_ingest', { model: 'FRAUD', rows, version });
    await mlflow.register({ name: 'fraud', aliases: ['challenger'] });
    expect((await exa.failure('drift_ingest', { model: 'fraud', rows: rowsOf(1) })).message).toContain('no live alias');
    expect((await exa.failure('drift_ingest', { model: 'frod', rows: rowsOf(1) })).remedy).toContain('fraud');
    expect(await ingest(rowsOf(200), 'challenger')).toMatchObject({ model: 'fraud', versions: ['1'] });
    await mlflow.api('registered-models/alias', { name: 'fraud', alias: 'champion', version: '1' });
    await exa.run('drift_baseline', { model: 'fraud' });
    const drifted = rowsOf(100, { prediction: 15 });
    await ingest(drifted);
    expect((await exa.scan('drift')).findings).toMatchObject([
      { fix: { operation: 'retrain', input: { model: 'fraud' } } },
    ]);

    await mlflow.register({ name: 'fraud', aliases: ['champion'] });
    expect(await ingest(drifted)).toMatchObject({ added: 0 });
    const { findings, degraded } = await exa.scan('drift');
    expect(findings).toMatchObject([{ fix: undefined, severity: 'critical' }]);
    await mlflow.api('registered-models/alias', { name: 'fraud', alias: 'challenger', version: '2' });
    expect((await exa.run('scan', { category: 'drift' })).findings).toMatchObject([
      { severity: 'info', advice: expect.stringContaining('Version 2 has taken its place') },
    ]);
    expect(degraded).toMatchObject([
      { reason: 'The drift of fraud version 2 is unknown. It has no samples and no baseline.' },
    ]);
    await exa.run('drift_auto_retrain_enable', { model: 'fraud' });
    expect(await exa.failure('drift_trigger', {})).toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('Its drift is unknown'),
    });
  });

  it("does not judge a version by a site's baseline and snapshots that are older than it", async () => {
    await mlflow.register({ name: 'jpcp', aliases: ['Production'] });
    const PLATFORM_DB = siteDatabase({
      drift_snapshots: times(100, () => ({
        ts: siteTime(1),
        model: 'JPCP',
        alias: 'Production',
        prediction: normal(20),
      })),
      drift_baselines: [{ model: 'JPCP', stats: '{"mean": 10, "std": 1, "n": 500}', set_at: siteTime(2) }],
    });
    const exa = await openExa({ MLFLOW_TRACKING_URI: mlflow.url, PLATFORM_DB });
    expect((await exa.run('drift_status')).versions).toMatchObject([
      { model: 'jpcp', version: '1', status: 'unknown' },
    ]);
  });

  it('retrains the models that its preview named, once in a cooldown', async () => {
    let now = Date.now();
    await prefect.deploy({ flow: 'quick', name: 'train' });
    await prefect.startWorker();
    const exa = await openExa({ PREFECT_API_URL: prefect.url }, { now: () => now, graceMs: 90_000 });
    const shifts = { alpha: 15, beta: 12.5, calm: 10, late: 10, stranger: 15 };
    for (const [model, prediction] of Object.entries(shifts)) {
      await exa.run('drift_ingest', { model, rows: rowsOf(200) });
      await exa.run('drift_baseline', { model });
      await exa.run('drift_ingest', { model, rows: rowsOf(100, { prediction }) });
      if (model !== 'stranger') await exa.run('drift_auto_retrain_enable', { model });
    }
    await exa.run('drift_auto_retrain_enable', { model: 'beta', minZ: 2, dataset: 'fresh', cooldown: '7200' });
    const [first, second] = [
      await exa.propose('drift_trigger', {}),
      await exa.propose('drift_trigger', { model: 'BETA' }),
    ];
    expect(first.preview.summary).toBe('Retrain alpha and beta for drift');
    expect(first.preview.warnings.join()).toContain('calm is left out: It is below z 3');

    await exa.run('drift_ingest', { model: 'late', rows: rowsOf(100, { prediction: 15 }) });
    expect(await exa.approve(first)).toMatchObject({ status: 'verified' });
    expect(await exa.approve(second)).toMatchObject({ status: 'stale' });
    const runs = await prefect.api('flow_runs/filter', {});
    expect(runs.map(({ parameters }) => `${parameters.model_name} ${parameters.dataset_name}`).sort()).toEqual([
      'alpha undefined',
      'beta fresh',
    ]);
    expect((await exa.propose('drift_trigger', {})).preview.summary).toBe('Retrain late for drift');
    now += 1.5 * HOUR;
    expect((await exa.propose('drift_trigger', {})).preview.summary).toBe('Retrain alpha and late for drift');
  });
});
