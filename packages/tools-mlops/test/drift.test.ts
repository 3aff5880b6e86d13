import { databases } from '@exaops/lab';
import { startControlPlane } from '@exaops/lab/site';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { claimCooldown } from '../src/drift/enrolments.ts';
import { driftStatuses } from '../src/drift/index.ts';
import { createMlops, mlopsSettings } from '../src/index.ts';
import { ML_SCANNERS } from '../src/parts.ts';
import { HOUR, normal, rowsOf, siteDatabase, siteTime, times } from './drift-data.ts';
import { openExa } from './open-exa.ts';

const statusOf = async (exa, model, call) => (await exa.run('drift_status', { model }, call)).versions;

describe.each(databases().filter(({ skip }) => !skip))('ingested samples on $name', ({ start }) => {
  let server;
  let exa;
  let now = Date.now();
  const ingest = (model, rows, version) => exa.run('drift_ingest', { model, rows, version });
  beforeAll(async () => {
    server = await start();
    exa = await openExa({ EXA_DRIFT_KEEP: 3000 }, { location: await server.create(), now: () => now });
  });
  afterAll(async () => {
    await exa.store.close();
    await server.stop();
  });

  it('is unknown until there is a baseline and enough beyond it, and again when that is stale', async () => {
    const model = "équipe/o'brien";
    await ingest(model, rowsOf(29), '1');
    expect(await statusOf(exa, model)).toMatchObject([{ status: 'unknown', reason: 'It has no baseline.' }]);
    expect((await exa.failure('drift_baseline', { model })).message).toContain('needs 30 samples');
    await ingest(model, rowsOf(600), 'v1');
    expect(await exa.run('drift_baseline', { model })).toMatchObject({ version: '1', samples: 500, features: 2 });
    expect(await statusOf(exa, model)).toMatchObject([{ status: 'unknown', samples: 0, inputs: 'unknown' }]);
    await ingest(model, rowsOf(29), '1');
    expect((await exa.scan('drift')).degraded[0].reason).toContain('has 29 samples beyond the baseline');
    await ingest(model, rowsOf(150), '1.0');
    expect(await statusOf(exa, model)).toMatchObject([{ status: 'ok', samples: 100, inputs: 'ok' }]);
    expect(await exa.scan('drift')).toEqual({ findings: [], degraded: [] });
    now += 25 * HOUR;
    expect(await statusOf(exa, model)).toMatchObject([{ status: 'unknown', remedy: expect.stringContaining('STALE') }]);
    await ingest(model, rowsOf(1), '1');
    expect(await statusOf(exa, model)).toMatchObject([{ status: 'unknown', samples: 1 }]);
    expect((await exa.failure('drift_reset', { model, samples: true })).message).toContain(
      'lose 1 baseline and 809 samples',
    );
    expect(await exa.run('drift_reset', { model, samples: true, confirm: 'delete' })).toEqual({
      model,
      baselines: 1,
      samples: 809,
    });
  });

  it('names the feature that moved, and gives a new version no verdict of the old', async () => {
    const model = 'churn';
    await ingest(
      model,
      times(500, (id) => ({ ...rowsOf(1)[0], id })),
      '9',
    );
    await exa.run('drift_baseline', { model });
    await ingest('CHURN', rowsOf(200, { prediction: 14, age: 46, id: 9000 }), '9');
    const [drifted] = await statusOf(exa, model);
    expect(drifted).toMatchObject({ status: 'critical', inputs: 'warning' });
    expect(drifted.z).toBeCloseTo(4, 0);
    expect((await exa.run('drift_input', { model })).versions[0].features).toMatchObject([
      { name: 'age', status: 'warning' },
      { name: 'income', status: 'ok' },
    ]);
    const { findings } = await exa.scan('drift');
    expect(findings).toMatchObject([
      { severity: 'critical', resource: { kind: 'Model', name: model }, fix: undefined },
    ]);
    expect(findings[0].evidence[1].observation).toMatch(/^age: The distribution changed/);
    expect(await statusOf(exa, undefined, { tenant: 'other' })).toEqual([]);
    expect((await exa.failure('drift_status', { model: 'chrun' })).remedy).toBe('Did you mean churn?');

    await ingest(model, rowsOf(100), '10');
    expect(await statusOf(exa, model)).toMatchObject([
      { version: '9', standing: 'superseded', status: 'critical' },
      { version: '10', standing: 'current', status: 'unknown' },
    ]);
    now += 25 * HOUR;
    await exa.run('drift_baseline', { model });
    await ingest(model, rowsOf(100), '10');
    expect(await exa.scan('drift')).toEqual({ findings: [], degraded: [] });
    expect((await driftStatuses(exa.mlops, { call: { tenant: 'acme' } })).statuses).toMatchObject([
      { version: '10', status: 'ok' },
    ]);
  });

  it('takes only what came after the change as the new normal', async () => {
    const model = 'shifting';
    let tenure = 0;
    const at = async (prediction, rows = 200) => {
      // A feature that always rises must not be taken for the change.
      const rising = rowsOf(rows, { prediction }).map((row) => ({ ...row, tenure: tenure++ }));
      await ingest(model, rising, '1');
      return (await statusOf(exa, model))[0].status;
    };
    await at(10, 600);
    await exa.run('drift_baseline', { model });
    expect([await at(10, 150), await at(14)]).toEqual(['ok', 'critical']);
    expect((await exa.scan('drift')).findings.at(-1).advice).toContain('exa drift baseline shifting --version 1');
    const { samples, mean, isSinceChange } = await exa.run('drift_baseline', { model });
    expect([Math.abs(samples - 200) < 10, Math.round(mean), isSinceChange]).toEqual([true, 14, true]);
    expect([await at(14), await at(18)]).toEqual(['ok', 'critical']);
    expect(Math.round((await exa.run('drift_baseline', { model })).mean)).toBe(18);
    now += HOUR;
    await at(22, 40);
    const since = new Date(now - 1000).toISOString();
    expect(await exa.run('drift_baseline', { model, since })).toMatchObject({ samples: 40, isSinceChange: false });
    await exa.run('drift_reset', { model, samples: true, confirm: 'delete' });
  });

  it('counts a file once, even when it is sent twice at once or has grown', async () => {
    const classes = 'prediction\ncat\ncat\ndog\n';
    const both = await Promise.all([ingest('pets', classes), ingest('pets', classes.replaceAll('\n', '\r\n'))]);
    expect(both.map(({ added }) => added).sort()).toEqual([0, 3]);
    expect(await ingest('pets', 'prediction\ncat\ndog\ndog\n')).toMatchObject({ added: 3 });
    const log = times(5, (minute) => ({ time: `2020-01-01 10:0${minute}`, prediction: 'cat' }));
    await ingest('pets', log.slice(0, 3));
    expect(await ingest('pets', log)).toMatchObject({ added: 2, repeated: 3 });
  });

  it('stores nothing of a bad file, and keeps only so many samples', async () => {
    await exa.failure('drift_ingest', { model: 'big', rows: [...rowsOf(2500), { prediction: 'oops' }] });
    expect(await ingest('big', rowsOf(2500))).toMatchObject({ added: 2500, dropped: 0 });
    expect(await ingest('big', rowsOf(700))).toMatchObject({ added: 700, dropped: 200 });
    expect((await exa.run('drift_reset', { model: 'big', samples: true, confirm: 'delete' })).samples).toBe(3000);
  });

  it('splits one file at a time, and calls a missing column unknown', async () => {
    const at = (hoursAgo) => new Date(now - hoursAgo * HOUR).toISOString();
    const later = times(40, () => ({ time: at(1), prediction: normal(10) }));
    await ingest(
      'split',
      [...later, ...rowsOf(60, { time: at(5) })].map(({ time, prediction }) => ({ time, prediction })),
    );
    expect(await exa.run('drift_baseline', { model: 'split', until: at(3) })).toMatchObject({ samples: 60 });
    expect(await statusOf(exa, 'split')).toMatchObject([{ status: 'ok', samples: 40 }]);
    await ingest('narrow', rowsOf(60));
    await exa.run('drift_baseline', { model: 'narrow' });
    await ingest('narrow', later);
    expect(await statusOf(exa, 'narrow')).toMatchObject([{ status: 'ok', inputs: 'unknown' }]);
  });

  it('gives a cooldown to one of many who claim it', async () => {
    const claim = (model, later = 0) =>
      claimCooldown(exa.store.db, { tenant: 'acme', model, cooldownSeconds: 3600, now: now + later });
    const won = (await Promise.all(times(8, (index) => claim(index % 2 ? 'jpcp' : 'JPCP')))).filter(Boolean);
    expect(won).toHaveLength(1);
    await won[0]();
    expect([await claim('jpcp'), await claim('jpcp', HOUR - 1), await claim('jpcp', HOUR)].map(Boolean)).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('compares groups, with labels that come later', async () => {
    const group = (sex, size, selected) => times(size, (index) => ({ sex, prediction: Number(index < selected) }));
    const rows = [...group('m', 400, 200), ...group('F', 400, 100), ...group('x', 40, 14), ...group('y', 5, 0)];
    await ingest('loans', rows);
    expect(
      await ingest(
        'loans',
        rows.map((row) => ({ ...row, label: 'yes' })),
      ),
    ).toMatchObject({ added: 0 });
    const result = await exa.run('fairness', { model: 'loans', by: ' Sex' });
    expect(result.disparateImpact).toBe(0.5);
    expect(result.groups).toMatchObject([
      { group: 'F', status: 'below', selectionRate: 0.25, errorRate: 0.75, falseNegativeRate: 0.75 },
      { group: 'x', status: 'inconclusive', ratio: 0.7 },
      { group: 'm', status: 'highest' },
      { group: 'y', status: 'unknown', samples: 5 },
    ]);
    expect([result.groups[0].falsePositiveRate, result.groups[3].selectionRate]).toEqual([undefined, undefined]);
    expect((await exa.failure('fairness', { model: 'loans', by: 'sx' })).remedy).toBe('Did you mean sex?');
  });

  it('gives no ratio for scores without a threshold, and asks which class is favourable', async () => {
    await ingest(
      'scores',
      times(80, (index) => ({ side: index % 2, prediction: index % 2 ? 70 : 40, label: 45 })),
    );
    const ask = (more) => exa.run('fairness', { model: 'scores', by: 'side', ...more });
    const plain = await ask();
    expect(plain.disparateImpact).toBeUndefined();
    expect(plain.groups).toMatchObject([{ meanPrediction: 40, meanAbsoluteError: 5 }, { meanPrediction: 70 }]);
    expect(await ask({ threshold: 50 })).toMatchObject({ disparateImpact: 0, groups: [{}, { falsePositiveRate: 1 }] });
    await ingest('grades', 'prediction,side\ngood,a\nbad,b\n');
    expect((await exa.failure('fairness', { model: 'grades', by: 'side' })).remedy).toContain('--positive');
    expect((await exa.run('fairness', { model: 'grades', by: 'side', positive: 'Good' })).summary).toContain(
      'not two groups',
    );
  });
});

describe("a site's database", () => {
  const snapshots = (model, size, hoursAgo, mean, alias = 'Production') =>
    times(size, () => ({ ts: siteTime(hoursAgo), model, alias, prediction: normal(mean) }));
  const embeddings = (hoursAgo, norm) =>
    times(200, () => ({
      ts: siteTime(hoursAgo),
      model: 'JPCP',
      alias: 'Production',
      emb_norm: normal(norm),
      emb_mean: normal(),
      emb_std: 1,
    }));
  const baseline = (model, std = 1) => ({
    model,
    stats: JSON.stringify({ mean: 10, std, n: 500 }),
    set_at: siteTime(5),
  });
  const PLATFORM_DB = siteDatabase({
    drift_snapshots: [
      ...snapshots('JPCP', 500, 5, 10),
      ...snapshots('JPCP', 100, 1, 11.5),
      ...snapshots('JPCP', 100, 1, 15, 'Canary'),
      ...['FLAT', 'MOVED', 'NEW'].flatMap((model) => snapshots(model, 100, 1, 10)),
      ...snapshots('IDLE', 100, 6, 10),
    ],
    drift_baselines: [baseline('JPCP'), baseline('FLAT', 0), baseline('MOVED'), baseline('IDLE'), baseline('GONE')],
    input_snapshots: [...embeddings(5, 3), ...embeddings(1, 7)],
    input_baselines: [
      {
        model: 'JPCP',
        set_at: siteTime(5),
        stats:
          '{"norm_mean": 3, "norm_mean_std": 1, "mean_mean": 0, "mean_mean_std": 1, "std_mean": 1, "std_mean_std": NaN}',
      },
    ],
    audit_events: [{ ts: siteTime(2), action: 'alias_promoted', target: 'moved', details: '{"to": "Production"}' }],
    drift_auto_retrain: [{ model: 'JPCP', dataset_name: 'PM100', last_triggered: siteTime(0.5) }],
  });

  it('judges each alias apart, and is unknown wherever the site would say OK for lack of data', async () => {
    const exa = await openExa({ PLATFORM_DB });
    expect((await statusOf(exa)).map(({ model, version, status }) => `${model}${version} ${status}`)).toEqual([
      'JPCP@Canary critical',
      'JPCP@Production warning',
      ...['FLAT@Production', 'GONE@default', 'IDLE@Production', 'MOVED@Production', 'NEW@Production'].map(
        (name) => `${name} unknown`,
      ),
    ]);
    const [{ features }] = (await exa.run('drift_input', { model: 'jpcp' })).versions;
    expect(features.map(({ name, status }) => `${name} ${status}`).sort()).toEqual([
      'emb_mean ok',
      'emb_norm critical',
      'emb_std ok',
    ]);
    expect(await exa.run('drift_baseline', { model: 'jpcp' })).toMatchObject({
      source: 'site',
      version: '@Production',
    });
    expect((await statusOf(exa, 'JPCP'))[1]).toMatchObject({ status: 'unknown', samples: 0 });
  });

  it.each([
    ['predictions', { drift_snapshots: [...snapshots('JPCP', 300, 3, 10), ...snapshots('JPCP', 120, 1, 20)] }],
    [
      'inputs',
      {
        drift_snapshots: [...snapshots('JPCP', 300, 3, 10), ...snapshots('JPCP', 120, 1, 10)],
        input_snapshots: [...embeddings(3, 3), ...embeddings(1, 12)],
        input_baselines: [{ model: 'JPCP', set_at: siteTime(5), stats: '{"norm_mean": 3, "norm_mean_std": 1}' }],
      },
    ],
  ])('takes a new baseline from the rows since its %s changed', async (_what, tables) => {
    const exa = await openExa({ PLATFORM_DB: siteDatabase({ drift_baselines: [baseline('JPCP')], ...tables }) });
    expect(await exa.run('drift_baseline', { model: 'JPCP' })).toMatchObject({ samples: 120, isSinceChange: true });
  });

  it("counts the site's enrolments and its cooldown, and lets Exa's own stand in", async () => {
    const exa = await openExa({ PLATFORM_DB });
    expect((await exa.failure('drift_trigger', {})).message).toContain('JPCP is left out: It is cooling down');
    await exa.run('drift_auto_retrain_disable', { model: 'jpcp' });
    expect((await exa.run('drift_auto_retrain_status')).enrolments).toMatchObject([
      { enabled: false, dataset: 'PM100' },
    ]);
    expect((await exa.failure('drift_trigger', {})).message).toContain('No model is enrolled');
  });

  it('retrains through the control plane, and starts no cooldown for a model that it refuses', async () => {
    const plane = await startControlPlane();
    onTestFinished(plane.stop);
    const models = ['JPCP', 'MCBound'];
    const PLATFORM_DB = siteDatabase({
      drift_snapshots: models.flatMap((model) => snapshots(model, 100, 1, 15)),
      drift_baselines: models.map((model) => baseline(model)),
      drift_auto_retrain: models.map((model) => ({ model })),
    });
    const exa = await openExa({ PLATFORM_DB, ...plane.env });
    const { result } = await exa.write('retrain', { model: 'JPCP' });
    const partly = await exa.write('drift_trigger', {});
    expect(partly).toMatchObject({
      status: 'not_verified',
      detail: expect.stringContaining('JPCP: It was not started'),
    });
    plane.state.runs.set(result.run, 'COMPLETED');
    const rest = await exa.write('drift_trigger', {});
    expect(rest).toMatchObject({ status: 'verified', preview: { summary: 'Retrain JPCP for drift' } });
    expect(plane.state.runs.size).toBe(3);
  });

  async function openDrifted() {
    const plane = await startControlPlane();
    onTestFinished(plane.stop);
    const PLATFORM_DB = siteDatabase({
      drift_snapshots: snapshots('JPCP', 100, 1, 15),
      drift_baselines: [baseline('JPCP')],
    });
    const exa = await openExa({ PLATFORM_DB, ...plane.env });
    return { plane, exa, enrol: (terms) => exa.run('drift_auto_retrain_enable', { model: 'JPCP', ...terms }) };
  }

  it("fixes an enrolled model's drift on the terms of its enrolment", async () => {
    const { plane, exa, enrol } = await openDrifted();
    const finding = async () => (await exa.scan('drift')).findings[0];
    const held = (why) => ({ fix: undefined, advice: expect.stringContaining(why) });
    expect((await finding()).fix).toMatchObject({ operation: 'retrain' });
    await enrol({ minZ: 9 });
    expect(await finding()).toMatchObject(held('below z 9'));
    await exa.run('drift_auto_retrain_disable', { model: 'JPCP' });
    expect(await finding()).toMatchObject(held('disabled'));

    await enrol({ dataset: 'FDataDataset' });
    expect((await exa.write('fix', { finding: (await finding()).id })).status).toBe('verified');
    expect(plane.requests.filter(({ line }) => line === 'POST /v1/retrain')).toMatchObject([
      { body: { dataset_name: 'FDataDataset' } },
    ]);
    expect(await finding()).toMatchObject(held('cooling down'));
  });

  it('keeps the code conflict for a trigger with nothing to do, so that a schedule can tell a fault', async () => {
    const { plane, exa, enrol } = await openDrifted();
    const code = async () => (await exa.failure('drift_trigger', {})).code;
    expect(await code()).toBe('not_configured');
    await enrol({ minZ: 9 });
    expect(await code()).toBe('conflict');
    await enrol({ dataset: 'gone' });
    expect(await code()).toBe('invalid_input');
    await enrol({});
    await plane.stop();
    expect(await code()).toBe('unavailable');
  });

  it.each(['/nonexistent/platform.db', import.meta.filename])('is a gap if it cannot be read: %s', async (path) => {
    const exa = await openExa({ PLATFORM_DB: path });
    const { degraded } = await exa.scan('drift', 'budget');
    expect(degraded).toMatchObject(times(2, () => ({ remedy: expect.stringContaining('PLATFORM_DB') })));
  });
});

it('opens no database for a scan or a read while there is none', async () => {
  const openDatabase = vi.fn();
  const { kubernetes } = (await openExa()).mlops;
  const mlops = createMlops({ settings: mlopsSettings.parse({}), kubernetes, openDatabase, hasDatabase: () => false });
  const own = ML_SCANNERS.filter(({ id }) => ['drift', 'budget', 'model_slo'].includes(id));
  expect(own.map((scanner) => scanner.applies(mlops))).toEqual([false, false, false]);
  expect(await driftStatuses(mlops, { call: { tenant: 'acme' } })).toEqual({ statuses: [], gaps: [] });
  expect(openDatabase).not.toHaveBeenCalled();
});
