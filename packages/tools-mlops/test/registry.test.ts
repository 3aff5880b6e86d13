import { createServer, request } from 'node:http';
import { labHas, startMlflow } from '@exaops/lab';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { judge, parseGate } from '../src/registry/metric-gate.ts';
import { openExa } from './open-exa.ts';

describe('a gate', () => {
  it('passes exactly the finite values that meet it', () => {
    const tests = { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b };
    fc.assert(
      fc.property(
        fc.double(),
        fc.constantFrom(...Object.keys(tests)),
        fc.float({ noNaN: true, noDefaultInfinity: true }),
        (value, operator, bound) => {
          const [condition] = parseGate(`val loss/mean ${operator} ${bound}`);
          const { passes } = judge(condition, new Map([['val loss/mean', value]]), undefined);
          expect(passes).toBe(Number.isFinite(value) && tests[operator](value, bound));
        },
      ),
    );
  });

  it.each(['', 'rmse', 'rmse=5', 'rmse<', 'rmse<5,5', 'rmse<NaN', 'rmse<1e999', 'rmse<5 or r2>1'])(
    'refuses %j',
    (text) => {
      expect(() => parseGate(text)).toThrow(/is not a condition/);
    },
  );
});

describe.skipIf(!labHas('mlflow'))('on a real MLflow', () => {
  let mlflow;
  let exa;
  const servers = [];
  const aliasOf = async (name, alias) =>
    (await mlflow.api(`registered-models/get?name=${encodeURIComponent(name)}`)).registered_model.aliases?.find(
      (each) => each.alias === alias,
    )?.version;
  const point = (name, alias, version) => mlflow.api('registered-models/alias', { name, alias, version });

  /** A live version with an rmse of 5.2, and a candidate. */
  async function pair(name, metrics = { rmse: 4.1 }, [live, candidate] = ['Production', 'Staging']) {
    await mlflow.register({ name, metrics: { rmse: 5.2 }, params: { depth: '3', seed: '1' }, aliases: [live] });
    return mlflow.register({ name, metrics, params: { depth: '5', seed: '1' }, aliases: [candidate] });
  }

  /** MLflow behind a proxy, which `pass` lets change or refuse each request. */
  async function behind(pass) {
    const server = createServer((incoming, reply) => {
      const headers = { ...incoming.headers };
      if (pass(incoming, reply, headers) === false) return;
      const onward = request(mlflow.url + incoming.url, { method: incoming.method, headers }, (answer) =>
        answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
      );
      incoming.pipe(onward);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    servers.push(server);
    return `http://127.0.0.1:${server.address().port}`;
  }

  beforeAll(async () => {
    mlflow = await startMlflow();
    exa = await openExa({ MLFLOW_TRACKING_URI: mlflow.url });
  });
  afterAll(async () => {
    for (const server of servers) server.close().closeAllConnections();
    await mlflow?.stop();
  });

  it('reads an empty registry, whose reply is {}', async () => {
    expect(await exa.text('models_list')).toBe('No models.');
  });

  it('lists 1,200 models past the page limit, each with its alias (R41)', async () => {
    const names = await mlflow.registerMany(1200);
    const { models } = await exa.run('models_list');
    expect(models.map(({ name }) => name)).toEqual(names);
    expect(new Set(models.map(({ aliases }) => JSON.stringify(aliases)))).toEqual(
      new Set(['[{"alias":"Production","version":"1"}]']),
    );
    expect((await exa.run('models_list', { search: 'EL-119' })).models).toHaveLength(10);
    expect((await exa.run('models_datasets', { limit: 5 })).gaps[0].reason).toBe(
      'Only the newest 5 of 1200 models were read.',
    );
  });

  it('shows every version with its aliases, which a search leaves out (R42)', async () => {
    await pair('churn');
    await mlflow.register({ name: 'churn' });
    const { versions, total } = await exa.run('models_info', { model: 'churn', limit: 1 });
    expect([total, versions.map(({ version, aliases, metrics }) => [version, aliases, metrics])]).toEqual([
      3,
      [
        ['3', [], {}],
        ['2', ['Staging'], { rmse: 4.1 }],
        ['1', ['Production'], { rmse: 5.2 }],
      ],
    ]);
  });

  it.each([
    'team/fraud:v2',
    "o'brien",
    'say "hi"',
    `both ' and "`,
    'modèle été',
    '100% a&b+c#d',
    'a_c',
    'back\\slash',
    '模型',
    "x' OR name LIKE '%",
  ])('reads, promotes and rolls back %s', async (name) => {
    await pair(name);
    await mlflow.register({ name: name.replace(/[^a-z]/, 'b') });
    expect((await exa.run('models_info', { model: name })).total).toBe(2);
    expect((await exa.write('pipeline_promote', { model: name, if: 'rmse<5' })).status).toBe('verified');
    expect(await aliasOf(name, 'Production')).toBe('2');
    expect((await exa.write('models_rollback', { model: name })).status).toBe('verified');
    expect(await aliasOf(name, 'Production')).toBe('1');
  });

  it('takes a name in another case or encoding, unless two models would match', async () => {
    expect((await exa.run('models_info', { model: 'MODÈLE ÉTÉ'.normalize('NFD') })).name).toBe('modèle été');
    for (const name of ['twin', 'Twin']) await mlflow.register({ name });
    expect((await exa.run('models_info', { model: 'Twin' })).name).toBe('Twin');
    expect((await exa.failure('models_info', { model: 'TWIN' })).remedy).toMatch(
      /Did you mean (Twin or twin|twin or Twin)/,
    );
  });

  it.each([
    [{ model: 'chrun' }, /no model "chrun"/, /Did you mean churn\?/],
    [{ model: 'churn', version: 'champion' }, /no alias "champion"/, /It has Production and Staging/],
    [{ model: 'churn', version: 'v9' }, /no version 9/, /newest is 3/],
  ])('names what there is for %j', async (input, message, remedy) => {
    expect(await exa.failure('models_lineage', input)).toEqual({
      code: 'not_found',
      message: expect.stringMatching(message),
      remedy: expect.stringMatching(remedy),
    });
  });

  it('compares two versions, given as a number, with a v or by alias', async () => {
    for (const [first, second] of [
      [1, 2],
      ['v1', 'V2'],
      ['production', '@Staging'],
    ])
      expect(await exa.run('models_diff', { model: 'churn', first, second })).toMatchObject({
        metrics: [{ name: 'rmse', first: 5.2, second: 4.1, delta: expect.closeTo(-1.1) }],
        params: [{ name: 'depth', first: '3', second: '5' }],
      });
  });

  it("traces a version to its pipeline and to MLflow's own dataset inputs", async () => {
    await mlflow.register({
      name: 'traced',
      tags: { prefect_flow_run_id: 'f1' },
      datasets: [{ name: 'jobs', digest: 'ab12' }],
    });
    expect(await exa.run('models_lineage', { model: 'traced' })).toMatchObject({
      pipeline: { runId: 'f1' },
      datasets: [{ name: 'jobs', digest: 'ab12' }],
      gaps: [],
    });
    expect(await exa.text('models_datasets', { model: 'traced' })).toMatch(/jobs +ab12 +traced v1/);
  });

  it('says that a version has no run, and never lets it pass', async () => {
    expect((await exa.run('models_lineage', { model: 'model-0001' })).gaps[0].reason).toMatch(/no run/);
    const { message } = await exa.failure('pipeline_promote', {
      model: 'model-0001',
      if: 'rmse<5',
      from: '1',
      to: 'other',
    });
    expect(message).toMatch(/no metric rmse/);
  });

  it("judges a logged model by its own metrics, before its run's", async () => {
    const { runId } = await mlflow.train({ name: 'logged', metrics: { rmse: 9 }, aliases: ['Staging'] });
    const { source } = (await mlflow.api('model-versions/get?name=logged&version=1')).model_version;
    const log = (value, step, model_id) =>
      mlflow.api('runs/log-metric', { run_id: runId, key: 'mae', value, step, timestamp: Date.now(), model_id });
    await log(7, 1, source.replace('models:/', ''));
    await log(1, 2);
    expect((await exa.failure('pipeline_promote', { model: 'logged', if: 'mae<5' })).message).toMatch(/mae is 7,/);
    // A logged model stores NaN as 0.
    await log('NaN', 3, source.replace('models:/', ''));
    expect((await exa.failure('pipeline_promote', { model: 'logged', if: 'mae<5' })).message).toMatch(/mae is NaN/);
    await log(0, 4, source.replace('models:/', ''));
    expect((await exa.propose('pipeline_promote', { model: 'logged', if: 'mae<5' })).status).toBe('pending');
  });

  it.each([
    ['NaN', 'NaN', /is NaN, which passes no gate/],
    ['minus infinity, which comes back as a finite number', '-Infinity', /is -Infinity, which passes no gate/],
    ['too high a value', 5, /rmse is 5, which is not < 5/],
  ])('never promotes %s', async (name, value, message) => {
    const { runId } = await pair(name, {});
    await mlflow.api('runs/log-metric', { run_id: runId, key: 'rmse', value, step: 0, timestamp: 1 });
    expect((await exa.failure('pipeline_promote', { model: name, if: 'rmse<5' })).message).toMatch(message);
    expect((await exa.run('models_info', { model: name })).versions[0].metrics.rmse).toBe(value);
  });

  it('goes by the highest step of a metric, and warns of a deleted run', async () => {
    const { runId } = await pair('stepped', {});
    for (const [value, step, timestamp] of [
      [4, 9, 1],
      [8, 1, 2],
    ])
      await mlflow.api('runs/log-metric', { run_id: runId, key: 'rmse', value, step, timestamp });
    await mlflow.api('runs/delete', { run_id: runId });
    const { preview } = await exa.propose('pipeline_promote', { model: 'stepped', if: 'rmse<live' });
    expect([preview.impact[0], preview.warnings]).toEqual([
      'Its rmse is 4, which is < the live 5.2.',
      ['The run that trained it has been deleted.'],
    ]);
  });

  it('promotes a challenger to champion, and undoes it', async () => {
    await pair('named', undefined, ['champion', 'challenger']);
    const action = await exa.write('pipeline_promote', { model: 'named', if: 'rmse<5' });
    expect([action.status, action.target.label, await aliasOf('named', 'champion')]).toEqual([
      'verified',
      `MLflow at ${mlflow.url}`,
      '2',
    ]);
    expect((await exa.approve(await exa.propose('actions_undo'))).status).toBe('verified');
    expect(await aliasOf('named', 'champion')).toBe('1');
  });

  it('removes an alias that a promotion made, at its undo', async () => {
    await pair('fresh');
    const action = await exa.write('pipeline_promote', { model: 'fresh', if: 'rmse<5', to: 'Canary' });
    expect((await exa.undo(action)).status).toBe('verified');
    expect(await aliasOf('fresh', 'Canary')).toBeUndefined();
  });

  it.each([
    [
      'the candidate alias moves',
      async (name) => mlflow.register({ name, metrics: { rmse: 1 }, aliases: ['Staging'] }),
    ],
    ['the live alias moves', async (name) => mlflow.register({ name, aliases: ['Production'] })],
    [
      'the metric changes',
      (_name, run_id) => mlflow.api('runs/log-metric', { run_id, key: 'rmse', value: 99, step: 5, timestamp: 1 }),
    ],
  ])('runs nothing if %s after the preview', async (name, change) => {
    const { runId } = await pair(name);
    const action = await exa.propose('pipeline_promote', { model: name, if: 'rmse<5' });
    await change(name, runId);
    expect((await exa.approve(action)).status).toBe('stale');
    expect(await aliasOf(name, 'Production')).not.toBe('2');
  });

  it("does not undo over someone's later change", async () => {
    await pair('moved');
    const { id } = await exa.write('pipeline_promote', { model: 'moved', if: 'rmse<5' });
    await mlflow.register({ name: 'moved', aliases: ['Production'] });
    expect((await exa.failure('actions_undo', { id })).message).toMatch(/changed again/);
  });

  it('rolls back to what was live, and never guesses or goes round the gate', async () => {
    await pair('skipped', { rmse: 99 });
    await mlflow.register({ name: 'skipped', metrics: { rmse: 1 }, aliases: ['Staging'] });
    expect((await exa.failure('models_rollback', { model: 'skipped', to: '2' })).message).toMatch(/no rollback/);
    await exa.write('pipeline_promote', { model: 'skipped', if: 'rmse<5' });
    expect((await exa.propose('models_rollback', { model: 'skipped' })).preview.diff).toEqual([
      { path: 'skipped@Production', before: 'v3', after: 'v1' },
    ]);
    await point('skipped', 'Production', '2');
    expect((await exa.failure('models_rollback', { model: 'skipped' })).message).toMatch(/no record/);
  });

  it.each(['latest', 'v1', 'a b'])('refuses the alias %s before asking', async (to) => {
    expect((await exa.failure('pipeline_promote', { model: 'churn', if: 'rmse<5', to })).code).toBe('invalid_input');
  });

  it('refuses a yes that is given with another MLflow set', async () => {
    await pair('elsewhere');
    const { id } = await exa.propose('pipeline_promote', { model: 'elsewhere', if: 'rmse<5' });
    const other = await openExa({ MLFLOW_TRACKING_URI: await behind(() => {}) }, { store: exa.store });
    expect((await other.failure('actions_approve', { id })).message).toContain(
      `was proposed for MLflow at ${mlflow.url}`,
    );
  });

  it('never repeats a write whose connection drops', async () => {
    await pair('dropped');
    let writes = 0;
    const url = await behind(({ url, socket }) => !url.endsWith('/alias') || (++writes && socket.destroy() && false));
    const other = await openExa({ MLFLOW_TRACKING_URI: url }, { graceMs: 1000 });
    expect([(await other.write('pipeline_promote', { model: 'dropped', if: 'rmse<5' })).status, writes]).toEqual([
      'failed',
      1,
    ]);
  });

  it('can roll back a promotion whose answer was lost', async () => {
    await pair('lost');
    const url = await behind(
      ({ url, socket }) =>
        !url.endsWith('/alias') || (point('lost', 'Production', '2').then(() => socket.destroy()) && false),
    );
    const other = await openExa({ MLFLOW_TRACKING_URI: url });
    expect((await other.write('pipeline_promote', { model: 'lost', if: 'rmse<5' })).status).toBe('verified');
    expect((await exa.write('models_rollback', { model: 'lost' })).status).toBe('verified');
  });

  it('takes no samples of a version that the registry does not have', async () => {
    for (const _time of ['first', 'later']) {
      expect((await exa.failure('drift_ingest', { model: 'churn', rows: 'prediction,version\n1,99' })).message).toBe(
        'churn has no version 99.',
      );
      await exa.run('drift_ingest', { model: 'churn', rows: 'prediction\n1' });
    }
  });

  it.each([
    [{ MLFLOW_TRACKING_TOKEN: 't0ken' }, 'Bearer t0ken'],
    [
      { MLFLOW_TRACKING_TOKEN: 't0ken', MLFLOW_TRACKING_USERNAME: 'ana', MLFLOW_TRACKING_PASSWORD: 'pä:ss' },
      `Basic ${Buffer.from('ana:pä:ss').toString('base64')}`,
    ],
  ])('signs in with %j', async (settings, expected) => {
    const url = await behind(
      ({ headers }, reply) => headers.authorization === expected || (reply.writeHead(401).end('Sign in') && false),
    );
    expect(
      (await (await openExa({ MLFLOW_TRACKING_URI: url, ...settings })).run('models_info', { model: 'churn' })).total,
    ).toBe(3);
    expect(await (await openExa({ MLFLOW_TRACKING_URI: url })).failure('models_list')).toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('401: Sign in'),
      remedy: expect.stringContaining('MLFLOW_TRACKING_TOKEN'),
    });
  });

  it('takes a password from the URL as it was typed, and never shows it', async () => {
    const sent = [];
    const url = await behind(({ headers }) => sent.push(headers.authorization));
    const other = await openExa({ MLFLOW_TRACKING_URI: url.replace('//', '//ana:50%off@') });
    expect([await other.text('status'), atob(sent[0].slice(6))]).toEqual([
      expect.not.stringContaining('50%'),
      'ana:50%off',
    ]);
  });

  it('is not fooled by /health when the server refuses its host name', async () => {
    const url = await behind((_incoming, _reply, headers) => void Object.assign(headers, { host: 'mlflow:5000' }));
    expect((await fetch(`${url}/health`)).status).toBe(200);
    const other = await openExa({ MLFLOW_TRACKING_URI: url });
    expect((await other.failure('models_list')).remedy).toMatch(/--allowed-hosts/);
    expect((await other.run('status')).services).toMatchObject([{ name: 'MLflow', status: 'unknown' }]);
  });

  it('does not take the HTML of an unknown path for a missing model', async () => {
    const other = await openExa({ MLFLOW_TRACKING_URI: `${mlflow.url}/wrong` });
    expect(await other.failure('models_info', { model: 'churn' })).toMatchObject({
      code: 'unavailable',
      remedy: expect.stringContaining('MLFLOW_TRACKING_URI'),
    });
  });

  it('names a server that is down, and a setting that is no server', async () => {
    const url = await behind(() => {});
    await new Promise((resolve) => servers.pop().close(resolve));
    expect(await (await openExa({ MLFLOW_TRACKING_URI: url })).failure('models_list')).toMatchObject({
      message: expect.stringContaining(url),
      remedy: expect.stringContaining('MLFLOW_TRACKING_URI'),
    });
    const failure = await (await openExa({ MLFLOW_TRACKING_URI: 'postgresql://u:hunter2@db/mlflow' })).failure(
      'models_list',
    );
    expect([failure.code, JSON.stringify(failure).includes('hunter2')]).toEqual(['invalid_setting', false]);
  });
});
