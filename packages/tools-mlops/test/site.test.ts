import { databases } from '@exaops/lab';
import { startControlPlane, startDashboard } from '@exaops/lab/site';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { describeOnSite, pendingApprovals } from '../src/site/index.ts';
import { openExa } from './open-exa.ts';

let plane;
let dashboard;
let exa;

beforeEach(async () => {
  const meta = { MCBound: { summary: 'Tells memory-bound jobs.', datasets: ['FDataDataset'], stages: ['Production'] } };
  [plane, dashboard] = await Promise.all([startControlPlane({ meta }), startDashboard()]);
  exa = await openExa({ ...plane.env, ...dashboard.env });
});
afterEach(() => Promise.all([plane.stop(), dashboard.stop()]));

const sent = (double, line) => double.requests.filter((request) => request.line === line);

it('shows a healthy site as up, with its pending approvals', async () => {
  expect(await exa.run('status')).toMatchObject({
    services: [
      { name: 'Control plane', status: 'up' },
      { name: 'Dashboard', status: 'up' },
      { name: 'Prefect', status: 'up' },
    ],
    approvals: 0,
  });
});

it('finds that the Prefect behind the dashboard is down, and does not blame it for the dashboard', async () => {
  const down = async () => (await exa.run('diagnose')).findings.map(({ resource }) => resource.name);
  dashboard.state.isPrefectDown = true;
  expect(await down()).toEqual(['Prefect']);
  await dashboard.stop();
  expect(await down()).toEqual(['Dashboard']);
});

describe('a retrain through the control plane', () => {
  it("spells the registry's name as the site does, and carries the run's id", async () => {
    const action = await exa.write('retrain', {
      model: 'jpcp',
      dataset: 'fdatadataset',
      dummy: true,
      parameters: '{"backend_name":"minio"}',
    });
    expect(action).toMatchObject({ status: 'verified', result: { run: [...plane.state.runs.keys()][0] } });
    expect(sent(plane, 'POST /v1/retrain').map(({ body }) => body)).toEqual([
      { model_name: 'JPCP', dataset_name: 'FDataDataset', is_dummy: true, parameters: { backend_name: 'minio' } },
    ]);
  });

  it('previews and sends the backend of the dataset as a field of its own', async () => {
    const input = { model: 'JPCP', backendName: 'minio' };
    expect((await exa.write('retrain', input)).preview.diff).toContainEqual({ path: 'backend_name', after: 'minio' });
    expect(sent(plane, 'POST /v1/retrain').map(({ body }) => body)).toEqual([
      { model_name: 'JPCP', dataset_name: 'PM100Dataset', is_dummy: false, backend_name: 'minio', parameters: {} },
    ]);
    const twice = await exa.failure('retrain', { ...input, parameters: '{"backend_name":"zenodo"}' });
    expect(twice.remedy).toBe('Give it once.');
  });

  it('says which dataset it picked, and refuses what the site does not have', async () => {
    const { preview } = await exa.propose('retrain', { model: 'JPCP' });
    expect(preview.summary).toBe('Retrain JPCP on PM100Dataset');
    expect(preview.warnings[0]).toContain('FDataDataset');
    expect((await exa.failure('retrain', { model: 'JPCP', dataset: 'x' })).remedy).toBe(
      'Choose PM100Dataset or FDataDataset.',
    );
    expect((await exa.failure('retrain', { model: 'JCPC' })).remedy).toContain('JPCP');
    const smuggled = await exa.failure('retrain', { model: 'JPCP', dummy: true, parameters: '{"is_dummy":false}' });
    expect(smuggled.message).toBe('--parameters may not set is_dummy.');
  });

  it('repeats a request whose answer was lost under the same key, which makes one run', async () => {
    plane.loseAnswerTo('POST /v1/retrain');
    expect((await exa.write('retrain', { model: 'JPCP' })).status).toBe('verified');
    const keys = sent(plane, 'POST /v1/retrain').map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual([expect.stringMatching(/^exa-/), keys[0]]);
    expect(plane.state.runs.size).toBe(1);
  });

  it('makes one run of two proposals, refuses while it trains, and retrains once it has ended', async () => {
    const [first, second, other] = [
      await exa.propose('retrain', { model: 'JPCP' }),
      await exa.propose('retrain', { model: 'JPCP' }, { principal: 'ben' }),
      await exa.propose('retrain', { model: 'MCBound' }),
    ];
    const { result } = await exa.approve(first);
    expect((await exa.approve(second)).result).toEqual(result);
    expect((await exa.approve(other)).status).toBe('verified');
    expect(await exa.write('retrain', { model: 'JPCP' })).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('already in progress'),
    });
    plane.state.runs.set(result.run, 'COMPLETED');
    expect((await exa.write('retrain', { model: 'JPCP' })).status).toBe('verified');
    expect(plane.state.runs.size).toBe(3);
  });

  it('does not verify a command that dies, or a run that crashes', async () => {
    plane.state.isPrefectDown = true;
    const dead = await exa.write('retrain', { model: 'JPCP' });
    expect(dead).toMatchObject({ status: 'not_verified', detail: expect.stringContaining('Prefect is unreachable') });
    expect(await exa.run('retrain_status', { run: dead.result.command })).toMatchObject({
      hasEnded: true,
      cause: 'Prefect is unreachable',
    });
    Object.assign(plane.state, { isPrefectDown: false, startsAs: 'CRASHED' });
    expect(await exa.write('retrain', { model: 'JPCP' })).toMatchObject({
      status: 'not_verified',
      detail: expect.stringContaining('Crashed'),
    });
  });

  it('waits for a run to end, through an answer that is lost, but not for a model', async () => {
    const { run, command } = (await exa.write('retrain', { model: 'JPCP' })).result;
    expect((await exa.run('retrain_status', { run, wait: true }, { origin: 'model' })).hasEnded).toBe(false);
    const onEvent = () => {
      plane.loseAnswerTo(`GET /v1/runs/${run}`);
      plane.state.runs.set(run, 'FAILED');
    };
    const output = await exa.run('retrain_status', { run: command, wait: true }, { onEvent });
    expect(output.run).toMatchObject({ id: run, type: 'FAILED' });
    expect(exa.executor.operation('retrain_status').failed(output)).toBe(true);
  });

  describe.each(databases())('on $name', ({ skip, start }) => {
    let server;
    beforeAll(async () => {
      server = skip ? undefined : await start();
    });
    afterAll(() => server?.stop());

    it.skipIf(skip)('gets its verdict in another process', async () => {
      const location = await server.create();
      const one = await openExa(plane.env, { location });
      const other = await openExa(plane.env, { location });
      plane.state.startsAs = 'SCHEDULED';
      const { id } = await one.propose('retrain', { model: 'JPCP' });
      const { action } = await one.run('actions_approve', { id, wait: false });
      expect(action.status).toBe('verifying');
      plane.state.runs.set(action.result.run, 'RUNNING');
      expect((await other.run('actions_show', { id, wait: true })).action.status).toBe('verified');
      await Promise.all([one.store.close(), other.store.close()]);
    });
  });
});

describe("the control plane's models", () => {
  it('are listed with their datasets', async () => {
    expect(await exa.text('pipeline_list', {})).toMatch(/^JPCP +PM100Dataset, FDataDataset/m);
  });

  it('are described in either shape', async () => {
    expect(await describeOnSite(exa.mlops, 'jpcp')).toMatchObject({
      name: 'JPCP',
      datasets: ['PM100Dataset', 'FDataDataset'],
      estimator: 'RandomForestRegressor',
      promotion: { metric: 'rmse' },
      readme: '# JPCP\n',
    });
    expect(await describeOnSite(exa.mlops, 'mcbound')).toMatchObject({
      summary: 'Tells memory-bound jobs.',
      stages: ['Production'],
    });
    expect(await describeOnSite(exa.mlops, 'churn')).toBeUndefined();
  });

  it('need the token, whose setting a refusal names', async () => {
    const stranger = await openExa({ CONTROL_PLANE_URL: plane.url });
    expect(await stranger.failure('pipeline_list', {})).toMatchObject({
      code: 'unauthorized',
      remedy: 'It was given no credential: set CONTROL_PLANE_TOKEN.',
    });
  });
});

describe('approvals', () => {
  it('lists only what is pending, unless all are asked for', async () => {
    plane.requestChange('JPCP', 'aaaaaaaa11');
    plane.requestChange('MCBound', 'bbbbbbbb22');
    expect((await exa.write('approvals_reject', { model: 'mcbound', reason: 'No test.' })).status).toBe('verified');
    expect(plane.state.approvals[0]).toMatchObject({ status: 'rejected', reject_reason: 'No test.' });
    expect(await pendingApprovals(exa.mlops)).toMatchObject([
      { model: 'JPCP', requestedAt: expect.stringMatching(/Z$/) },
    ]);
    expect((await exa.run('approvals_list', { all: true })).total).toBe(2);
  });

  it('finds a change that has waited a day, and warns after four', async () => {
    const request = (model, commit, hours) => {
      plane.requestChange(model, commit);
      plane.state.approvals[0].requested_at = new Date(Date.now() - hours * 3_600_000).toISOString().slice(0, -1);
    };
    request('MCBound', 'aaaaaaaa11', 23);
    expect(await exa.scan('approval_waiting')).toEqual({ findings: [], degraded: [] });
    request('JPCP', 'bbbbbbbb22', 25);
    const { findings } = await exa.scan('approval_waiting');
    expect(findings).toMatchObject([{ severity: 'info', resource: { name: 'JPCP' }, fix: undefined }]);
    request('JPCP', 'cccccccc33', 100);
    expect((await exa.run('diagnose')).findings).toMatchObject([
      { id: findings[0].id, severity: 'warning', cause: expect.stringContaining('2 code changes') },
    ]);

    for (const approval of plane.state.approvals)
      Object.assign(approval, approval.model_id === 'JPCP' ? { status: 'rejected' } : { requested_at: null });
    expect(await exa.scan('approval_waiting')).toMatchObject({ findings: [], degraded: [{ model: 'MCBound' }] });
  });

  it.each(['JPCP', "équipe/o'brien #1"])('previews the change to %s, and starts its training', async (model) => {
    plane.requestChange(model, 'aaaaaaaa11');
    const action = await exa.write('approvals_approve', { model });
    expect(action.preview.summary).toBe(`Approve commit aaaaaaaa of ${model}`);
    expect(action.preview.impact).toContain(`It changes models/${model}.py.`);
    expect(action).toMatchObject({ status: 'verified', result: { run: plane.state.approvals[0].prefect_run_id } });
    expect((await exa.failure('approvals_approve', { model })).code).toBe('not_found');
  });

  it.each(['approve', 'reject'])('does not %s a change that came after the preview', async (verb) => {
    plane.requestChange('JPCP', 'aaaaaaaa11');
    const proposal = await exa.propose(`approvals_${verb}`, { model: 'JPCP' });
    plane.requestChange('JPCP', 'bbbbbbbb22');
    expect((await exa.approve(proposal)).status).toBe('stale');
    expect(plane.state.approvals.map(({ status }) => status)).toEqual(['pending', 'pending']);
  });

  it('fails at once with Prefect down, and never repeats an approval whose answer was lost', async () => {
    plane.requestChange('JPCP', 'aaaaaaaa11');
    plane.state.isPrefectDown = true;
    expect(await exa.write('approvals_approve', { model: 'JPCP' })).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('still pending'),
    });
    plane.state.isPrefectDown = false;
    plane.loseAnswerTo('POST /v1/approvals/JPCP/approve');
    expect((await exa.write('approvals_approve', { model: 'JPCP' })).status).toBe('verified');
    expect(sent(plane, 'POST /v1/approvals/JPCP/approve')).toHaveLength(2);
  });
});

describe('the ModelZoo', () => {
  it('is unknown until a sync finds a commit, which makes its models stale', async () => {
    expect(await exa.text('modelzoo_status', {})).toMatch(/^JPCP +unknown/m);
    expect((await exa.write('modelzoo_sync', {})).detail).toContain('no new commit');
    for (const head of ['cccccccc33', 'dddddddd44']) {
      plane.state.modelzoo.head = head;
      expect(await exa.write('modelzoo_sync', {})).toMatchObject({
        status: 'verified',
        detail: expect.stringContaining('2 models stale'),
      });
    }
    expect(await exa.text('modelzoo_status', {})).toMatch(/^JPCP +stale +dddddddd/m);
    expect(await exa.run('modelzoo_events', { limit: 1 })).toMatchObject({
      events: [{ commit: 'dddddddd44' }],
      hasMore: true,
    });
  });

  it('does not take an unreachable repository, or a lost answer, for no new commit', async () => {
    plane.state.modelzoo.error = 'GitLab timed out';
    expect(await exa.write('modelzoo_sync', {})).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('GitLab timed out'),
    });
    plane.loseAnswerTo('POST /v1/modelzoo/sync');
    expect((await exa.write('modelzoo_sync', {})).status).toBe('unverifiable');
  });

  it('changes only the settings that differ, and undoes that', async () => {
    const action = await exa.write('modelzoo_set_config', { autoRetrain: 'on', pollSeconds: 300 });
    expect(action).toMatchObject({
      status: 'verified',
      preview: { diff: [{ path: 'autoRetrain', before: 'off', after: 'on' }] },
    });
    expect((await exa.propose('modelzoo_sync', {})).preview.warnings[0]).toContain('Auto-retrain is on');
    expect((await exa.undo(action)).status).toBe('verified');
    expect(await exa.run('modelzoo_config', {})).toEqual({ autoRetrain: 'off', pollSeconds: 300, branch: 'main' });
    expect((await exa.failure('modelzoo_set_config', {})).message).toBe('No setting was given.');
  });

  it('does not verify a branch that the server ignored, and undoes the rest', async () => {
    const action = await exa.write('modelzoo_set_config', { branch: 'next', pollSeconds: 60 });
    expect(action).toMatchObject({ status: 'not_verified', detail: expect.stringContaining('still has branch main') });
    expect((await exa.undo(action)).status).toBe('verified');
    expect(plane.state.modelzoo.config.poll_interval_seconds).toBe(300);
  });

  it('does not undo over a later change', async () => {
    const { id } = await exa.write('modelzoo_set_config', { pollSeconds: 60 });
    plane.state.modelzoo.config.poll_interval_seconds = 5;
    expect((await exa.failure('actions_undo', { id })).message).toContain('changed again');
  });
});

describe("the dashboard's sign-in", () => {
  const logins = () => sent(dashboard, 'POST /api/auth/login').length;

  it('happens at the first need, once for all, and once more when the token has expired', async () => {
    expect(logins()).toBe(0);
    await Promise.all(Array.from({ length: 12 }, () => exa.run('services_list', {})));
    expect(logins()).toBe(1);
    dashboard.expireTokens();
    await Promise.all(Array.from({ length: 12 }, () => exa.run('services_list', {})));
    expect(logins()).toBe(2);
  });

  it('is not tried again with a wrong password, or at all with none', async () => {
    const wrong = await openExa({ ...dashboard.env, DASHBOARD_ADMIN_PASSWORD: 'not-the-one' });
    expect(await wrong.failure('services_list', {})).toMatchObject({
      code: 'unauthorized',
      remedy: 'Check DASHBOARD_ADMIN_PASSWORD.',
    });
    const none = await openExa({ DASHBOARD_URL: dashboard.url });
    expect((await none.failure('services_list', {})).message).toBe('DASHBOARD_ADMIN_PASSWORD is not set.');
    expect(logins()).toBe(1);
  });

  it('recovers from one that was cut off', async () => {
    dashboard.loseAnswerTo('POST /api/auth/login');
    expect((await exa.failure('services_list', {})).code).toBe('unavailable');
    expect((await exa.run('services_list', {})).total).toBe(4);
  });
});

describe("the dashboard's services", () => {
  it('are listed with the unwell first, and never as none when Docker is missing', async () => {
    dashboard.state.containers['ray-serving'].health = 'unhealthy';
    expect((await exa.run('services_list', {})).services[0]).toMatchObject({ name: 'ray-serving', state: 'unwell' });
    dashboard.state.hasDocker = false;
    expect((await exa.failure('services_list', {})).message).toContain('503: Docker unavailable');
  });

  it('give the end of a log, masked, by either name', async () => {
    dashboard.state.containers.orchestrator.logs = 'one\ntwo\nusing postgresql://prefect:hunter2hunter2@db/prefect\n';
    const { source, lines } = await exa.run('services_logs', { service: 'prefect', tail: 2 });
    expect([source, lines[0], lines.length]).toEqual(['orchestrator', 'two', 2]);
    expect(lines[1]).not.toContain('hunter2');
    expect((await exa.failure('services_logs', { service: 'mlfow' })).remedy).toBe('Did you mean mlflow?');
  });

  it('stop, and an undo starts them', async () => {
    const action = await exa.write('services_stop', { service: 'mlflow' });
    expect([action.status, dashboard.state.containers.mlflow.status]).toEqual(['verified', 'exited']);
    expect((await exa.failure('services_stop', { service: 'mlflow' })).message).toBe('mlflow is exited already.');
    expect((await exa.undo(action)).status).toBe('verified');
    expect(dashboard.state.containers.mlflow.status).toBe('running');
  });

  it('do not verify a start or a restart that ends in a crash loop', async () => {
    Object.assign(dashboard.state.containers.mlflow, { status: 'exited', isBroken: true });
    expect((await exa.write('services_start', { service: 'mlflow' })).status).toBe('not_verified');
    expect((await exa.write('services_restart', { service: 'mlflow' })).status).toBe('not_verified');
  });

  it('verify a restart of the dashboard only once it has happened, and never stop it', async () => {
    const { startedAt } = dashboard.state.containers.dashboard;
    expect((await exa.write('services_restart', { service: 'dashboard' })).status).toBe('verified');
    expect(dashboard.state.containers.dashboard.startedAt).toBeGreaterThan(startedAt);
    expect((await exa.failure('services_stop', { service: 'dashboard' })).code).toBe('conflict');
  });
});

describe('a scaffold', () => {
  it('is previewed without a write', async () => {
    expect((await exa.run('scaffold_preview', { name: 'DemoAD' })).files.map(({ lines }) => lines)).toEqual([2, 3]);
    expect(
      await exa.text('scaffold_preview', { name: 'DemoAD', type: 'classification', file: 'demoad.yaml' }),
    ).toContain('task_type: classification');
    expect((await exa.failure('scaffold_preview', { name: 'DemoAD', task: 'poetry' })).message).toContain(
      'choose from',
    );
    expect((await exa.failure('scaffold_preview', { name: '../x' })).code).toBe('invalid_input');
    expect(dashboard.state.files.size).toBe(0);
  });

  it('fails where the dashboard has no checkout', async () => {
    dashboard.state.hasCheckout = false;
    expect(await exa.write('scaffold_create', { name: 'DemoAD' })).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('REPO_ROOT'),
    });
  });

  it('writes the files that it previewed, and overwrites only by force', async () => {
    const { status, preview } = await exa.write('scaffold_create', { name: 'DemoAD' });
    expect([status, ...preview.diff.map(({ path }) => path)]).toEqual(['verified', ...dashboard.state.files.keys()]);
    expect(await exa.write('scaffold_create', { name: 'DemoAD' })).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('already exists'),
    });
    const forced = await exa.write('scaffold_create', { name: 'DemoAD', force: true });
    expect([forced.status, forced.preview.warnings.length]).toEqual(['verified', 1]);
  });
});

it('offers nothing that has no service behind it', async () => {
  const backed = async (settings) =>
    (await openExa(settings)).executor.operations
      .filter(
        ({ name, isBacked }) =>
          isBacked &&
          /^(retrain|approvals|modelzoo|services|scaffold|pipeline_(list|runs|deployments|logs|cancel))/.test(name),
      )
      .map(({ name }) => name.split('_')[0]);
  expect(new Set(await backed(plane.env))).toEqual(new Set(['retrain', 'pipeline', 'approvals', 'modelzoo']));
  expect(new Set(await backed(dashboard.env))).toEqual(new Set(['retrain', 'pipeline', 'scaffold', 'services']));
  expect(await backed({})).toEqual([]);
});
