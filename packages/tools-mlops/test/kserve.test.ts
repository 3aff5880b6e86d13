import { randomUUID } from 'node:crypto';
import {
  deployment,
  imageOf,
  labHas,
  startCluster,
  startKServeServer,
  startMlflow,
  startPrometheus,
} from '@exaops/lab';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { identify, versionsAt } from '../src/kserve/identify.ts';
import { stableRevision } from '../src/kserve/rest-of-traffic.ts';
import { fewVersions } from '../src/registry/versions.ts';
import { KNATIVE_SERIES } from './knative-series.ts';
import { inferenceService, setStatus, startKServe } from './kserve-double.ts';
import { openExa } from './open-exa.ts';

it('believes an annotation only while the storage is the one that it was written for', () => {
  const notes = { 'exaops/model': 'churn', 'exaops/model-version': '7', 'exaops/model-storage': 's3://b/seven' };
  expect(['s3://b/seven/', 's3://b/eight'].map((uri) => identify(uri, [], notes).version)).toEqual(['7', undefined]);
  expect(identify('models:/team/churn/8', [], notes)).toMatchObject({ model: 'team/churn', version: '8' });
});

it('splits with the revision that is rolled out, or after a full rollout with the one before', () => {
  const revisions = ['r1', 'r2', 'r3'].map((name) => ({ name }));
  const known = { previousRolledoutRevision: 'r1', latestRolledoutRevision: 'r2', latestReadyRevision: 'r2' };
  const stable = (latestCreatedRevision) =>
    stableRevision({
      revisions,
      object: { status: { components: { predictor: { ...known, latestCreatedRevision } } } },
    }).name;
  expect([stable('r3'), stable('r2')]).toEqual(['r2', 'r1']);
});

describe.skipIf(!['kubernetes', 'kserve', 'prometheus'].every(labHas))('KServe, on a real API server', () => {
  let cluster;
  let mlflow;
  let server;
  let kserve;
  let exa;
  const paths = {};
  const servedAt = async (name) =>
    (await exa.run('serve_models')).served
      .filter((each) => each.name === name)
      .map(({ model, version, percent, state }) =>
        [model, version, percent, state].filter((part) => part !== undefined).join(' '),
      );
  const until = (name, ...expected) =>
    vi.waitFor(async () => expect(await servedAt(name)).toEqual(expected), { timeout: 60_000, interval: 300 });
  const findingsOn = async (name, input) =>
    (await exa.run('scan', { category: 'models', ...input })).findings.filter(({ resource }) =>
      resource.name.startsWith(name),
    );

  beforeAll(async () => {
    [cluster, mlflow] = await Promise.all([startCluster(), startMlflow()]);
    for (const [slope, aliases] of [
      [2, ['Production']],
      [3, []],
    ]) {
      const { version } = await mlflow.train({ name: 'churn', slope, aliases });
      const { artifact_uri } = await mlflow.api(`model-versions/get-download-uri?name=churn&version=${version}`);
      paths[version] = /\d+\/models\/m-.*/.exec(artifact_uri)[0];
    }
    paths.run = (await mlflow.register({ name: 'old', aliases: ['Production'] })).runId;
    const uri = 'models:/churn/1';
    const models = { churn: uri, first: uri, older: uri, custom: uri, unloaded: 'models:/churn/99' };
    server = await startKServeServer({ mlflowUrl: mlflow.url, models });
    kserve = await startKServe(cluster, server.url);
    await cluster.apply([
      inferenceService('churn', { storageUri: `s3://lake/mlflow/${paths[1]}` }),
      inferenceService('split', { mode: 'Knative', storage: { key: 'lake', path: paths[1] } }),
      inferenceService('byrun', { key: 'sklearn', storageUri: `gs://lake/0/${paths.run}/artifacts/model/` }),
      inferenceService('noted', {
        storageUri: 'pvc://models/x',
        annotations: { 'exaops/model': 'old', 'exaops/model-version': '1' },
      }),
      inferenceService('stray', { storageUri: "s3://lake/it's" }),
    ]);
    exa = await openExa({ MLFLOW_TRACKING_URI: mlflow.url }, { kubeconfig: cluster.kubeconfig });
  });
  afterAll(async () => {
    await kserve?.stop();
    await Promise.all([cluster?.stop(), mlflow?.stop(), server?.stop()]);
  });

  it.each([
    ['a logged model in a bucket', 'churn', 'churn 1 ready'],
    ['a storage path', 'split', 'churn 1 ready'],
    ["a run's artifact", 'byrun', 'old 1 ready'],
    ['an annotation', 'noted', 'old 1 ready'],
    ['nothing, as unknown', 'stray', 'ready'],
  ])('maps %s', async (_what, name, expected) => {
    await until(name, expected);
  });

  it('takes Stopped=False for health (R43), and an unmapped service for a blind spot', async () => {
    const { findings, degraded } = await exa.run('scan', { category: 'models' });
    expect([findings, degraded.map(({ reason }) => reason)]).toEqual([
      [],
      ['The version that inferenceservice/stray in default serves is unknown.'],
    ]);
  });

  it('maps a URI from one list of the registry as it does by a search, and takes no list that was cut', async () => {
    const uris = [`s3://lake/mlflow/${paths[2]}`, `gs://lake/0/${paths.run}/artifacts/model/`, 'pvc://models/x'];
    const all = () => fewVersions(exa.mlops, 100, undefined);
    const found = (list) => Promise.all(uris.map((uri) => versionsAt(exa.mlops, uri, undefined, list)));
    expect((await found(all)).map((each) => each.map(({ name, version }) => name + version))).toEqual([
      ['churn2'],
      ['old1'],
      [],
    ]);
    expect(await found(all)).toEqual(await found());
    expect([(await all()).length, await fewVersions(exa.mlops, 2, undefined)]).toEqual([3, undefined]);
  });

  it('predicts through the URL of its status', async () => {
    expect(await exa.run('predict', { model: 'churn', server: 'churn', features: '10,1' })).toMatchObject({
      version: '1',
      predictions: [expect.closeTo(21)],
    });
  });

  it.each([
    ['serve_traffic', { model: 'churn', canary: 10 }],
    ['serve_deploy', { model: 'churn', version: 2, canary: 10 }],
  ])('refuses %s with a split where the mode cannot split', async (operation, input) => {
    expect((await exa.failure(operation, { ...input, server: 'churn' })).message).toMatch(
      /deployment mode is Standard/,
    );
  });

  it('does not verify a deployment by its spec, but once the new version answers, and undoes it', async () => {
    kserve.held.add('churn');
    const { id, preview } = await exa.propose('serve_deploy', { model: 'churn', version: 2, server: 'churn' });
    expect(preview.diff).toContainEqual(expect.objectContaining({ after: `s3://lake/mlflow/${paths[2]}` }));
    await exa.run('actions_approve', { id, wait: false });
    expect((await exa.run('actions_show', { id })).action).toMatchObject({
      status: 'verifying',
      detail: expect.stringMatching(/serves v1/),
    });
    kserve.held.delete('churn');
    expect((await exa.run('actions_show', { id, wait: true })).action).toMatchObject({
      status: 'verified',
      detail: expect.stringMatching(/serves v2/),
    });
    expect((await exa.undo({ id })).status).toBe('verified');
    expect(await servedAt('churn')).toEqual(['churn 1 ready']);
  });

  it('does not call the files of one version another, or deploy one that fails its gate', async () => {
    const refusal = async (input) =>
      (await exa.failure('serve_deploy', { model: 'churn', version: 2, ...input })).message;
    expect(await refusal({ server: 'noted', storageUri: 'pvc://models/x' })).toBe('pvc://models/x holds old v1.');
    expect(await refusal({ server: 'churn', storageUri: `gs://other/${paths[1]}` })).toMatch(/holds churn v1/);
    expect(await refusal({ server: 'churn', if: 'rmse<5' })).toMatch(/does not pass the gate/);
  });

  it('does not take the old pods for a version that they were not started as', async () => {
    kserve.held.add('stray');
    const { id, preview } = await exa.propose('serve_deploy', {
      model: 'churn',
      version: 1,
      server: 'stray',
      storageUri: "s3://lake/it's",
    });
    expect(preview.warnings).toContain('Its files stay as they are, and are only labelled v1.');
    await exa.run('actions_approve', { id, wait: false });
    expect((await exa.run('actions_show', { id })).action.status).toBe('verifying');
    expect((await exa.undo({ id })).status).toBe('verified');
  });

  it('rolls a canary out, shifts its traffic, and takes it all away', async () => {
    expect((await exa.failure('serve_traffic', { model: 'split', canary: 10 })).message).toMatch(/one revision/);
    expect((await exa.write('serve_deploy', { model: 'churn', version: 2, server: 'split', canary: 10 })).status).toBe(
      'verified',
    );
    expect(await servedAt('split')).toEqual(['churn 2 10 ready', 'churn 1 90 ready']);
    const shift = await exa.write('serve_traffic', { model: 'split', split: 'Production=40,v2=60' });
    expect([shift.status, shift.detail]).toEqual([
      'verified',
      'inferenceservice/split in default serves v2 (60%) and v1 (40%).',
    ]);
    expect((await exa.undo(shift)).status).toBe('verified');
    expect((await exa.write('serve_traffic', { model: 'split', canary: 0 })).status).toBe('verified');
  });

  describe('with a canary out', () => {
    let at;
    let canary;
    const statusOf = async () =>
      (await cluster.get(`/apis/serving.kserve.io/v1beta1/namespaces/default/inferenceservices/${at.server}`)).status;
    beforeEach(async () => {
      at = { model: 'churn', server: `trial-${randomUUID().slice(0, 8)}` };
      await cluster.apply(inferenceService(at.server, { mode: 'Knative', storageUri: `s3://lake/mlflow/${paths[1]}` }));
      await until(at.server, 'churn 1 ready');
      canary = await exa.write('serve_deploy', { ...at, version: 2, canary: 10 });
    });
    afterEach(async () => {
      kserve.held.add(at.server);
      await cluster.kubectl(['delete', 'inferenceservice', at.server]);
    });

    it('never gives it all the traffic while it is undone or replaced', async () => {
      const other = { ...at, version: 1, storageUri: 's3://lake/copy' };
      expect((await exa.failure('serve_deploy', other)).remedy).toContain('--canary 10');
      const undo = await exa.undo(canary);
      expect([undo.status, undo.preview.impact[0]]).toEqual(['verified', 'v1 gets 100% of the traffic.']);
      expect((await statusOf()).components.predictor.latestRolledoutRevision).toMatch(/00001$/);

      expect((await exa.write('serve_traffic', { ...at, canary: 100 })).status).toBe('verified');
      expect((await exa.failure('serve_traffic', { ...at, canary: 10 })).message).toContain('v1 in both');
    });

    it('undoes its promotion, but not a full rollout whose rest would stay with the undone version', async () => {
      const back = await exa.undo(await exa.write('serve_traffic', { ...at, canary: 100 }));
      expect([back.preview.impact[0], back.status]).toEqual(['v1 gets 90% of the traffic.', 'verified']);
      const full = await exa.write('serve_deploy', { ...at, version: 2, storageUri: 's3://lake/copy' });
      expect(full.preview.warnings).toContain('An undo cannot bring the present split back.');
      expect((await exa.failure('actions_undo', { id: full.id })).message).toMatch(/give 90% .* to v2, .* not to v1/);
    });

    it('finds an undo stale if the rollout has ended before its yes', async () => {
      kserve.held.add(at.server);
      const { id } = await exa.propose('serve_deploy', { ...at, version: 2, storageUri: 's3://lake/copy' });
      await exa.run('actions_approve', { id, wait: false });
      const undo = await exa.propose('actions_undo', { id });
      kserve.held.delete(at.server);
      await exa.run('actions_show', { id, wait: true });
      expect((await exa.run('actions_approve', { id: undo.id })).action.status).toBe('stale');
    });
  });

  it('says that a namespace has no InferenceService, and not that nothing is set up', async () => {
    const { message } = await exa.failure('serve_deploy', { model: 'churn', version: 2, namespace: 'nope' });
    expect(message).toBe('No InferenceService is in the namespace nope.');
  });

  it('finds that the registry is ahead, and the fix deploys its version', async () => {
    await mlflow.api('registered-models/alias', { name: 'churn', alias: 'Production', version: '2' });
    const [finding, ...others] = await findingsOn('churn', { namespace: 'default' });
    expect([finding.title, others]).toEqual(['Serving v1, and the registry says v2', []]);
    expect((await exa.write('fix', { finding: finding.id })).status).toBe('verified');
    expect(await findingsOn('churn')).toEqual([]);
  });

  it('does not verify a version that fails to load, while the old one answers', async () => {
    const action = await exa.write('serve_deploy', {
      model: 'churn',
      version: 1,
      server: 'churn',
      storageUri: 's3://lake/broken',
    });
    expect(action).toMatchObject({ status: 'not_verified', detail: expect.stringMatching(/No such file: MLmodel/) });
    expect(await servedAt('churn')).toEqual(['churn 2 ready', 'churn 1 failed']);
    expect((await exa.undo(action)).status).toBe('verified');
  });

  it('names the model of a server that is OOM-killed, once, and raises its limit where that lasts', async () => {
    await cluster.apply([
      inferenceService('hungry', { storageUri: 'models:/churn/2', memory: '128Mi' }),
      deployment({
        namespace: 'default',
        name: 'plain',
        image: imageOf('cart'),
        memory: '128Mi',
        replicas: 1,
        env: { MODEL: 'models:/old@Production' },
      }),
    ]);
    const titles = async (name) => (await findingsOn(name)).map(({ title }) => title);
    for (const name of ['plain', 'hungry'])
      await expect
        .poll(() => titles(name), { timeout: 60_000, interval: 500 })
        .toEqual(['Model server is out of memory']);
    const [finding] = await findingsOn('hungry');
    expect(finding).toMatchObject({
      scanner: 'oom',
      cause: expect.stringMatching(/128Mi.* serves the model churn v2/),
      fix: { operation: 'serve_raise_memory' },
    });
    expect((await exa.write('fix', { finding: finding.id })).status).toBe('verified');
  });

  it.each([
    [
      'waiting for a node (R44)',
      { type: 'Ready', status: 'False', reason: 'MinimumReplicasUnavailable' },
      'progressing',
      [],
    ],
    ['stopped on purpose (R43)', { type: 'Stopped', status: 'True' }, 'stopped', []],
    ['out of time', { type: 'Ready', status: 'False', reason: 'ProgressDeadlineExceeded' }, 'failed', ['model_server']],
  ])('judges a service that is %s', async (_what, condition, state, scanners) => {
    kserve.held.add('late');
    await cluster.apply(inferenceService('late', { storageUri: 'models:/churn/2' }));
    await setStatus(cluster, 'late', { conditions: [{ type: 'SomethingNew', status: 'False' }, condition] });
    expect([await servedAt('late'), (await findingsOn('late')).map(({ scanner }) => scanner)]).toEqual([
      [`churn 2 ${state}`],
      scanners,
    ]);
  });

  it('has the same findings in a watch', async () => {
    const stop = new AbortController();
    const options = { principal: 'ana', tenant: 'acme', signal: stop.signal };
    for await (const { findings } of exa.executor.watch({ operation: 'scan', input: {} }, options)) {
      expect(findings.map(({ title }) => title)).toEqual(
        expect.arrayContaining(['Model failed to load', 'Model server is out of memory']),
      );
      stop.abort();
    }
    expect(stop.signal.aborted).toBe(true);
  });

  describe("with KServe's own model server", () => {
    const predict = async (model, features) =>
      (await exa.run('predict', { model, server: model, features })).predictions.map(Math.round);

    beforeAll(async () => {
      const first = { storageUri: 'models:/churn/1', protocolVersion: 'v1', format: 'sklearn' };
      await cluster.apply([
        inferenceService('first', first),
        inferenceService('older', { ...first, key: 'sklearn', protocolVersion: undefined }),
        inferenceService('custom', { ...first, format: 'tensorflow' }),
        inferenceService('unloaded', first),
        inferenceService('absent', { ...first, protocolVersion: 'v2' }),
      ]);
      for (const name of ['first', 'older', 'custom', 'unloaded', 'absent']) await until(name, 'churn 1 ready');
    });

    it.each([
      ['v1', 'first'],
      ['v1, which is the default', 'older'],
      ['v2', 'churn'],
    ])('predicts over protocol %s, by name, in order and for several rows', async (_protocol, name) => {
      for (const features of ['b=1,a=10', '10,1']) expect(await predict(name, features)).toEqual([21]);
      expect(await predict(name, '[{"a":1,"b":0},{"a":2,"b":1}]')).toEqual([2, 5]);
      const smoke = await exa.run('pipeline_validate_model', { model: name, server: name, maxLatency: 30 });
      expect(smoke.passed).toBe(true);
    });

    it('sends any other framework its rows as they were given', async () => {
      expect(await predict('custom', '10,1')).toEqual([21]);
      await expect(predict('custom', 'a=10,b=1')).rejects.toThrow(/500: If using all scalar values/);
    });

    it.each([
      ['first', '[null,1]', /500: Input X contains NaN|500: float\(\)/],
      ['churn', '[null,1]', /500: Input X contains NaN|500: float\(\)/],
      ['unloaded', '1,1', /503: Model with name unloaded is not ready/],
      ['absent', '1,1', /404: Model with name absent does not exist/],
    ])("passes on the server's reason for %s", async (name, features, reason) => {
      await expect(predict(name, features)).rejects.toThrow(reason);
    });

    it('lists it by its URL, where a model that did not load is a fault and no version is known', async () => {
      const direct = await openExa({ MLFLOW_TRACKING_URI: mlflow.url, EXA_MODEL_SERVERS: server.url });
      const { served } = await direct.run('serve_models');
      expect(served.map(({ name, version, state }) => [name, version, state].join())).toEqual([
        ...['churn', 'first', 'older', 'custom'].map((name) => `${name},,ready`),
        'unloaded,,failed',
      ]);
      expect((await direct.scan('model_server')).findings).toMatchObject([
        { severity: 'critical', cause: expect.stringContaining('unloaded is not ready') },
      ]);
      expect((await direct.run('predict', { model: 'churn', features: '10,1' })).predictions).toEqual([
        expect.closeTo(21),
      ]);
      expect((await direct.write('serve_reload', { model: 'churn' })).status).toBe('unverifiable');
    });
  });

  describe("with Knative's metrics", () => {
    const names = ['census', 'early', 'current', 'unlabelled'];
    let prometheus;
    let measured;

    beforeAll(async () => {
      prometheus = await startPrometheus({ series: KNATIVE_SERIES });
      const roll = (version) =>
        names.map((name) => inferenceService(name, { mode: 'Knative', storageUri: `models:/churn/${version}` }));
      await cluster.apply(roll(1));
      for (const name of names) await until(name, 'churn 1 ready');
      const canaries = roll(2);
      for (const { spec } of canaries) spec.predictor.canaryTrafficPercent = 10;
      await cluster.apply(canaries);
      for (const name of names) await until(name, 'churn 2 10 ready', 'churn 1 90 ready');
      measured = await openExa({}, { kubeconfig: cluster.kubeconfig, prometheusUrl: prometheus.url });
    });
    afterAll(() => prometheus?.stop());

    it('sums up the requests of an InferenceService under its own name, and checks it once', async () => {
      const { models, gaps } = await measured.run('serve_stats');
      expect(models).toContainEqual(
        expect.objectContaining({ model: 'current', namespace: 'default', server: 'KServe on Knative' }),
      );
      expect(gaps.at(-1).reason).toMatch(/^Prometheus has no request metrics of (?!.*current).*stray/);
      const { checks } = await exa.run('serve_check');
      const at = (name) => checks.filter(({ server }) => server === `inferenceservice/${name} in default`);
      expect(at('current')).toMatchObject([{ version: undefined, status: 'failed' }]);
      expect(at('churn')).toMatchObject([{ status: 'answering' }]);
    });

    it('judges a canary under each set of names, and not from series that lack its labels', async () => {
      const { findings, degraded } = await measured.scan('canary');
      const fails = 'The canary of churn, v2, fails 20% of its requests, against 0%';
      const both = `${fails}, and takes 300 ms on average, against 20 ms for v1.`;
      expect(Object.fromEntries(findings.map(({ resource, cause }) => [resource.name, cause]))).toEqual({
        census: both,
        early: `${fails} for v1.`,
        current: both,
      });
      expect(findings[0].fix).toMatchObject({ operation: 'serve_traffic', input: { canary: 0, namespace: 'default' } });
      expect(degraded.map(({ reason }) => reason)).toEqual([expect.stringMatching(/unlabelled cannot be judged/)]);
    });

    it('measures objectives, and latency only from a histogram of exact seconds', async () => {
      for (const model of names)
        await measured.run('slo_set', { model, availability: 99.9, latency: '250ms', windowDays: 1 });
      const { objectives } = await measured.run('slo_status');
      const [burning, unknown] = [{ status: 'critical', level: expect.closeTo(0.98, 3) }, { status: 'unknown' }];
      expect(Object.fromEntries(objectives.map((each) => [`${each.model} ${each.kind}`, each]))).toMatchObject({
        'census availability': burning,
        'census latency': unknown,
        'early availability': burning,
        'early latency': unknown,
        'current availability': burning,
        'current latency': { level: expect.closeTo(10 / 11, 3) },
        'unlabelled availability': unknown,
        'unlabelled latency': unknown,
      });
    });
  });
});
