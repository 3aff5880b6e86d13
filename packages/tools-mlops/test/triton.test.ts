import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { labHas, startMlflow, startTriton } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openExa } from './open-exa.ts';

const tensor = (name, type, dims, more = '') => `{ name: "${name}", data_type: TYPE_${type}, dims: [${dims}] ${more} }`;
const echo = (batch, type, dims, ...others) => ({
  versions: { 1: {} },
  signature: `max_batch_size: ${batch} input [${[tensor('x', type, dims), ...others]}] output [${tensor('same_x', type, dims)}]`,
});
const plain = { versions: { 1: {} } };

describe.skipIf(!labHas('triton'))('on a real Triton', () => {
  let mlflow;
  let triton;
  let exa;
  const predict = async (model, features, more) => (await exa.run('predict', { model, features, ...more })).predictions;
  const statesOf = async (model) =>
    Object.fromEntries(
      (await exa.run('serve_models')).served.flatMap(({ name, version, state }) =>
        name === model ? [[version, state]] : [],
      ),
    );
  const findingsOf = async (model) =>
    (await exa.run('scan')).findings.filter(({ resource }) => [model, 'Model server'].includes(resource.name));
  const promote = () => mlflow.register({ name: 'churn', aliases: ['champion'] });

  beforeAll(async () => {
    const models = {
      churn: plain,
      both: { versions: { 1: {}, 2: { slope: 3 } }, config: 'version_policy { all {} }' },
      'ads+eu@2': plain,
      broken: { versions: { 1: { loadError: 'no weights' } } },
      misconfigured: { ...plain, config: 'nonsense: 1' },
      single: echo(0, 'FP32', [4]),
      vector: echo(0, 'INT64', [-1]),
      table: echo(0, 'FP32', [-1, 2]),
      points: echo(4, 'FP32', [-1, 2], tensor('hint', 'STRING', [1], 'optional: true')),
      text: echo(4, 'STRING', [1]),
    };
    [mlflow, triton] = await Promise.all([startMlflow(), startTriton({ models })]);
    await promote();
    exa = await openExa({ MLFLOW_TRACKING_URI: mlflow.url, EXA_MODEL_SERVERS: triton.url });
  });
  afterAll(() => Promise.all([mlflow?.stop(), triton?.stop()]));

  it("lists what is loaded, and finds a model that failed to load, with Triton's reason", async () => {
    expect([await statesOf('both'), await statesOf('ads+eu@2')]).toEqual([{ 1: 'ready', 2: 'ready' }, { 1: 'ready' }]);
    expect((await exa.run('scan')).findings).toMatchObject([
      { severity: 'critical', resource: { name: 'broken' }, cause: expect.stringMatching(/^[^\n]*no weights[^\n]*$/) },
    ]);
  });

  it('fails a check of all models for the one that did not load', async () => {
    const { passed, checks } = await exa.run('serve_check');
    expect([passed, checks.filter(({ status }) => status !== 'answering')]).toMatchObject([
      false,
      [
        { model: 'broken', status: 'failed', detail: expect.stringContaining('no weights') },
        { model: 'misconfigured', status: 'stopped' },
      ],
    ]);
    expect(checks.filter(({ model }) => model === 'both').map(({ version }) => version)).toEqual(['1', '2']);
  });

  it('says that a model with no state may be misconfigured, and a reload shows that it is', async () => {
    expect(await exa.text('serve_models')).toMatch(/misconfigured.*Never loaded/);
    expect(await exa.write('serve_reload', { model: 'misconfigured' })).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/answered 500: failed to load 'misconfigured'/),
    });
  });

  it.each([
    ['churn', 'b=1,a=10', [21]],
    ['churn', '[[1,0],[2,0]]', [2, 4]],
    ['ads+eu@2', '10,1', [21]],
    ['single', '1,2,3,4', [[1, 2, 3, 4]]],
    ['vector', '7,8,9', [[7, 8, 9]]],
    ['vector', 'x=7', [7]],
    [
      'table',
      '[[1,2],[3,4]]',
      [
        [1, 2],
        [3, 4],
      ],
    ],
    ['points', '1,2,3,4', [[1, 2, 3, 4]]],
    ['points', '{"x":[[1,2]],"hint":"h"}', [[1, 2]]],
    ['text', '[["NaN, été"],[75001]]', ['NaN, été', '75001']],
  ])('predicts with %s from %s', async (model, features, predictions) => {
    expect(await predict(model, features)).toEqual(predictions);
  });

  it('asks the version that was named, and the highest otherwise', async () => {
    expect([await predict('both', '10,1', { version: 1 }), await predict('both', '10,1')]).toEqual([[21], [31]]);
  });

  it.each([
    ['single', '[[1,2,3,4],[1,2,3,4]]', /^single takes no batches/],
    ['churn', JSON.stringify(Array(9).fill([1, 1])), /answered 400: .*batch-size must be <= 8/],
    ['churn', 'a=-1,b=1', /answered 500: .*a must not be negative/],
    ['broken', '1,1', /is failed: .*no weights/],
  ])('gives the reason why %s refuses %s', async (model, features, message) => {
    expect((await exa.failure('predict', { model, features })).message).toMatch(message);
  });

  it.each(['churn', 'single', 'vector', 'table', 'points', 'text'])('smoke-tests %s by its metadata', async (model) => {
    expect(await exa.run('pipeline_validate_model', { model, maxLatency: 30 })).toMatchObject({
      passed: true,
      version: '1',
    });
  });

  it.each([
    ['a=1e308,b=1', /not a number/],
    ['a=-1,b=1', /a must not be negative/],
  ])('fails the smoke test of %s', async (features, error) => {
    expect(await exa.run('pipeline_validate_model', { model: 'churn', features })).toMatchObject({
      passed: false,
      error: expect.stringMatching(error),
    });
  });

  it('verifies a reload only once the version of the registry answers', async () => {
    await promote();
    const [stale] = await findingsOf('churn');
    expect(stale.title).toBe('Serving v1, and the registry says v2');
    expect(await exa.write('fix', { finding: stale.id })).toMatchObject({
      status: 'not_verified',
      detail: expect.stringMatching(/answers as v1. The registry says v2/),
    });
    await triton.put('churn', { versions: { 2: { slope: 3 } } });
    expect(await exa.write('fix', { finding: stale.id })).toMatchObject({
      status: 'verified',
      detail: 'churn answers as v2.',
    });
    expect([await predict('churn', '10,1'), await findingsOf('churn')]).toEqual([[31], []]);
  });

  it('reports a load that fails, and predicts with the version that goes on', async () => {
    await promote();
    await triton.put('churn', { versions: { 3: { loadError: 'corrupt file' } } });
    expect(await exa.write('serve_reload', { model: 'churn' })).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/version 3 .*corrupt file/),
    });
    expect(await findingsOf('churn')).toMatchObject([{ severity: 'warning', title: 'Model failed to load' }]);
    expect(await exa.run('predict', { model: 'churn', features: '10,1' })).toMatchObject({ version: '2' });
    expect((await exa.failure('predict', { model: 'churn', features: '10,1', version: 3 })).message).toMatch(/corrupt/);
  });

  it('drops that failure once a higher version serves, though Triton still lists it', async () => {
    await promote();
    await triton.put('churn', { versions: { 4: {} } });
    expect((await exa.write('serve_reload', { model: 'churn' })).status).toBe('verified');
    expect([await statesOf('churn'), await findingsOf('churn')]).toEqual([
      { 1: 'stopped', 2: 'stopped', 3: 'stopped', 4: 'ready' },
      [],
    ]);
    const { checks } = await exa.run('serve_check');
    expect(checks.filter(({ model }) => model === 'churn')).toMatchObject([{ version: '4', status: 'answering' }]);
  });

  it('takes a long load for no fault (R44), though it blocks one of the HTTP threads', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'exa-triton-'));
    const release = () => rmSync(folder, { recursive: true, force: true });
    onTestFinished(release);
    const [heldBy, startedFile] = [join(folder, 'hold'), join(folder, 'hold.waiting')];
    writeFileSync(heldBy, '');
    await promote();
    await triton.put('churn', { versions: { 5: { heldBy } } });
    // These leave connections open, some of them on the thread that the load will take.
    const lists = (length) => Promise.all(Array.from({ length }, () => statesOf('churn')));
    await lists(24);
    const reloading = exa.write('serve_reload', { model: 'churn' });
    await vi.waitUntil(() => existsSync(startedFile), { timeout: 60_000 });
    for (const states of await lists(48)) expect(states).toMatchObject({ 4: 'ready', 5: 'progressing' });
    expect(await findingsOf('churn')).toEqual([]);
    release();
    expect(await reloading).toMatchObject({ status: 'verified', detail: 'churn answers as v5.' });
  });

  it("sends its token, and says how to allow the reload that Triton's default mode refuses", async () => {
    const flags = ['--http-restricted-api=model-repository,inference:authorization=Bearer t0ken'];
    const locked = await startTriton({ models: { churn: plain }, control: 'none', flags });
    onTestFinished(locked.stop);
    const open = (EXA_MODEL_SERVER_TOKEN) => openExa({ EXA_MODEL_SERVERS: locked.url, EXA_MODEL_SERVER_TOKEN });
    expect((await (await open('wrong')).run('serve_models')).gaps).toMatchObject([
      { reason: expect.stringMatching(/403.*restricted/), remedy: 'Check EXA_MODEL_SERVER_TOKEN.' },
    ]);
    const trusted = await open('t0ken');
    expect((await trusted.run('predict', { model: 'churn', features: '10,1' })).predictions).toEqual([21]);
    expect(await trusted.write('serve_reload')).toMatchObject({
      status: 'failed',
      detail: expect.stringMatching(/not allowed.*--model-control-mode=explicit/),
    });
  });
});
