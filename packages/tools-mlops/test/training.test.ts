import { labHas, startPrefect } from '@exaops/lab';
import { startDashboard } from '@exaops/lab/site';
import pLimit from 'p-limit';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { cancelContract } from '../src/training/cancel.ts';
import { openExa } from './open-exa.ts';

const SCANNERS = ['training_failed', 'training_late', 'training_no_worker'];
const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 500 });
const times = (amount, make) =>
  pLimit(4).map(
    Array.from({ length: amount }, (_, index) => index),
    make,
  );

describe.skipIf(!labHas('prefect') || !labHas('postgres'))('training on Prefect', () => {
  let prefect;
  let exa;
  let deployed = [];

  beforeAll(async () => {
    prefect = await startPrefect();
    await prefect.startWorker();
    exa = await openExa({ PREFECT_API_URL: prefect.url }, { graceMs: 90_000 });
  });
  afterAll(() => prefect?.stop());
  afterEach(async () => {
    vi.restoreAllMocks();
    await pLimit(4).map(deployed, (id) => prefect.api(`deployments/${id}`, undefined, 'DELETE'));
    deployed = [];
  });

  async function deploy(flow, name, options = {}) {
    const id = await prefect.deploy({ flow, name, ...options });
    deployed.push(id);
    return id;
  }
  /** In a pool that no worker polls. */
  const deployIdle = (name, options) => deploy('quick', name, { pool: 'idle', ...options });

  /** A run that came due `minutes` ago, and is in that state. */
  function record(deployment, type, minutes, { message, ...rest } = {}) {
    const at = minutesAgo(minutes);
    const state = { type, message, state_details: type === 'SCHEDULED' ? { scheduled_time: at } : {} };
    return prefect.api(`deployments/${deployment}/create_flow_run`, { state, ...rest });
  }
  const of = (model_name) => ({ parameters: { model_name } });
  const runsOf = (deployment) =>
    prefect.api('flow_runs/filter', { flow_runs: { deployment_id: { any_: [deployment] } } });
  async function start(input) {
    const { id } = await exa.propose('retrain', input);
    return (await exa.run('actions_approve', { id, wait: false })).action;
  }

  describe('a retrain', () => {
    it('runs with only what the flow takes, and is found by its id, a prefix or its name', async () => {
      await deploy('quick', 'any');
      const model = "équipe/o'brien";
      const action = await exa.write('retrain', { model, dataset: 'jobs', dummy: false });
      expect(action).toMatchObject({ status: 'verified', preview: { summary: `Retrain ${model} with quick/any` } });
      const { run: id, name } = action.result;
      expect((await prefect.api(`flow_runs/${id}`)).parameters).toEqual({ model_name: model, dataset_name: 'jobs' });
      for (const run of [id, id.slice(0, 8).toUpperCase(), name])
        expect((await exa.run('retrain_status', { run, wait: true })).run).toMatchObject({
          id,
          model,
          type: 'COMPLETED',
        });
      expect((await exa.run('pipeline_runs', { model: model.toUpperCase() })).runs).toMatchObject([
        { id, dataset: 'jobs' },
      ]);
    });

    it('that fails is not verified, and its log and the scan give the cause', async () => {
      await deploy('failing', 'any');
      const action = await exa.write('retrain', { model: 'churn' });
      const cause = "ValueError: The dataset has no column 'b'";
      expect(action).toMatchObject({ status: 'not_verified', detail: expect.stringContaining(cause) });
      const { run } = action.result;
      const status = await exa.run('retrain_status', { run });
      expect([status.cause, exa.executor.operation('retrain_status').failed(status)]).toEqual([cause, true]);
      await eventually(async () => {
        const text = await exa.text('pipeline_logs', { run });
        expect(text.split('\n')[1]).toContain(cause);
        expect(text.split('\n')).toContain(cause);
        expect(text.split('\n').length).toBeLessThan(36);
      });
      expect((await exa.run('pipeline_logs', { run, tail: 1000 })).lines).toContain('WARNING 12 rows have no label');
      expect((await exa.scan('training_failed')).findings).toMatchObject([
        { resource: { kind: 'Model', name: 'churn' }, cause, more: `exa pipeline logs ${run}` },
      ]);
    });

    it('is verified while it trains, is not started twice, and can be cancelled', async () => {
      await deploy('slow', 'any');
      const { status, detail, result } = await exa.write('retrain', { model: 'churn' });
      expect([status, detail]).toEqual(['verified', expect.stringContaining('has been running')]);
      expect(await exa.failure('retrain', { model: 'Churn' })).toMatchObject({
        code: 'conflict',
        remedy: expect.stringContaining(result.run),
      });
      expect((await exa.propose('retrain', { model: 'churn', dataset: 'other' })).preview.warnings).toEqual([
        expect.stringContaining('is Running, with other parameters'),
      ]);
      expect((await exa.propose('retrain', { model: 'fraud' })).preview.warnings).toEqual([]);
      expect((await exa.write('pipeline_cancel', { run: result.name })).status).toBe('verified');
      expect((await prefect.api(`flow_runs/${result.run}`)).state_type).toBe('CANCELLED');
    });

    it('with no schema takes any parameter, and its crash is explained by its log', async () => {
      await deploy('quick', 'bare', { schema: false });
      const action = await exa.write('retrain', { model: 'churn', deployment: 'bare', parameters: '{"epochs":3}' });
      expect(action.preview.warnings).toContainEqual(expect.stringContaining('is not told which model'));
      expect(action.status).toBe('not_verified');
      await eventually(async () =>
        expect((await exa.run('retrain_status', { run: action.result.run })).cause).toContain('epochs'),
      );
    });

    it("carries Prefect's reason for refusing a parameter with 409", async () => {
      const deployment = await deploy('retrain', 'any');
      expect((await exa.failure('retrain', { model: 'churn', parameters: '{"slope":"steep"}' })).message).toContain(
        'takes a number',
      );
      const action = await exa.write('retrain', { model: 'churn', parameters: '{"slope":["steep"]}' });
      expect(action).toMatchObject({ status: 'failed', detail: expect.stringMatching(/409.*slope/) });
      expect(await runsOf(deployment)).toEqual([]);
    });

    it('that was created and stays Late is not verified', async () => {
      await deployIdle('any');
      const action = await exa.write('retrain', { model: 'churn' });
      expect(action.preview.warnings).toEqual([expect.stringContaining('prefect worker start --pool idle')]);
      expect(action).toMatchObject({
        status: 'not_verified',
        detail: expect.stringContaining('is Late. It stays queued.'),
      });
      expect(await exa.text('retrain_status', { run: action.result.run })).toContain('has no worker online');
      expect((await exa.write('pipeline_cancel', { run: action.result.run })).status).toBe('verified');
    });

    it('is one run for two proposals, in turn or at once, and a new one after it has ended', async () => {
      const deployment = await deployIdle('any');
      const [ours, theirs] = [
        await exa.propose('retrain', { model: 'churn' }),
        await exa.propose('retrain', { model: 'churn' }, { principal: 'ben' }),
      ];
      const { action } = await exa.run('actions_approve', { id: ours.id, wait: false });
      expect((await exa.approve(theirs)).status).toBe('stale');
      await exa.write('pipeline_cancel', { run: action.result.run });

      const { contract } = exa.executor.operation('retrain');
      const plans = [await contract.plan({ model: 'churn' }, {}), await contract.plan({ model: 'churn' }, {})];
      const [one, other] = await Promise.all(plans.map(({ change }) => contract.act(change, {})));
      expect(one.result.run).toBe(other.result.run);
      expect(await runsOf(deployment)).toHaveLength(2);
    });

    it('has its own run in each deployment of a flow, although they share idempotency keys', async () => {
      const ids = [await deployIdle('east'), await deployIdle('west')];
      expect((await exa.failure('retrain', { model: 'churn' })).remedy).toBe(
        'Choose quick/east or quick/west with --deployment.',
      );
      await start({ model: 'churn', deployment: 'east' });
      await start({ model: 'churn', deployment: 'quick/west' });
      for (const id of ids) expect(await runsOf(id)).toHaveLength(1);
    });

    it('is stale once the same run has been started by other means', async () => {
      const id = await deployIdle('any');
      const proposal = await exa.propose('retrain', { model: 'churn' });
      await record(id, 'RUNNING', 0, of('churn'));
      expect((await exa.approve(proposal)).status).toBe('stale');
    });

    it('is stale once the deployment would run something else', async () => {
      const id = await deployIdle('any', { paused: true });
      const proposal = await exa.propose('retrain', { model: 'churn' });
      expect(proposal.preview.warnings[0]).toContain('is paused');
      await prefect.api(`deployments/${id}`, { parameters: { dataset_name: 'other' } }, 'PATCH');
      expect((await exa.approve(proposal)).status).toBe('stale');
    });
  });

  describe('runs', () => {
    it('leave out those that are scheduled for later, directly and through a dashboard', async () => {
      const deployment = await deployIdle('timed', { tags: ['model:churn', 'dataset:jobs'] });
      const [older, newer] = [await record(deployment, 'FAILED', 0), await record(deployment, 'COMPLETED', 0)];
      await record(deployment, 'SCHEDULED', -60);
      const dashboard = await startDashboard({ prefectUrl: prefect.url });
      const relayed = await openExa(dashboard.env);
      for (const each of [exa, relayed]) {
        const ids = async (input) => (await each.run('pipeline_runs', input)).runs.map(({ id }) => id);
        expect(await ids({ limit: 2 })).toEqual([newer.id, older.id]);
        expect(await ids({ deployment: 'timed', state: 'failed' })).toEqual([older.id]);
        expect((await each.run('retrain_status', { run: older.name })).run.model).toBe('churn');
        expect(await each.text('pipeline_list', {})).toMatch(/^churn +jobs/m);
      }
      await dashboard.stop();
      expect((await exa.propose('retrain', { model: 'churn' })).status).toBe('pending');
    });

    it('are not guessed from a name that several have, or from a malformed id', async () => {
      const deployment = await deployIdle('any');
      await times(2, () => record(deployment, 'COMPLETED', 0, { name: 'twin' }));
      expect((await exa.failure('pipeline_logs', { run: 'twin' })).message).toBe('"twin" fits several runs.');
      for (const run of ['..', 'filter', 'a/b', crypto.randomUUID()])
        expect((await exa.failure('retrain_status', { run })).code).toBe('not_found');
    });

    it('that have ended are not cancelled, although Prefect refuses with 200', async () => {
      const { id } = await record(await deployIdle('any'), 'COMPLETED', 0);
      expect((await exa.failure('pipeline_cancel', { run: id })).message).toContain('is Completed already');
      expect(await cancelContract(exa.mlops).act({ id }, {})).toEqual({
        outcome: 'refused',
        detail: expect.stringContaining('already in terminal state'),
      });
    });
  });

  describe('a scan', () => {
    it("reports each model's latest failure under one id, until a later run of it completes", async () => {
      const deployment = await deployIdle('any');
      const failures = async () => (await exa.scan('training_failed')).findings;
      await record(deployment, 'COMPLETED', 0, of('churn'));
      await record(deployment, 'FAILED', 0, { ...of('churn'), message: 'No rows.' });
      await record(deployment, 'COMPLETED', 0, of('fraud'));
      const [first] = await failures();
      expect(first).toMatchObject({ resource: { name: 'churn' }, severity: 'warning', cause: 'No rows.' });
      await record(deployment, 'CRASHED', 0, { ...of('churn'), message: 'Killed, with password=hunter2hunter2' });
      await record(deployment, 'CANCELLED', 0, of('churn'));
      expect(await failures()).toMatchObject([{ id: first.id, title: 'The latest run of quick/any crashed' }]);
      expect(JSON.stringify(await failures())).not.toContain('hunter2');
      await record(deployment, 'COMPLETED', 0, of('churn'));
      expect(await failures()).toEqual([]);
    });

    it('makes one finding of no worker and its late runs, and none of what is paused or served', async () => {
      await record(await deployIdle('orphan'), 'SCHEDULED', 10, of('churn'));
      await deployIdle('paused', { paused: true });
      await record(await deployIdle('fresh', { paused: true }), 'SCHEDULED', 0.5);
      await deploy('quick', 'served');
      await eventually(async () => expect((await exa.scan(...SCANNERS)).degraded).toEqual([]));
      expect((await exa.scan(...SCANNERS)).findings).toMatchObject([
        {
          scanner: 'training_no_worker',
          resource: { name: 'quick/orphan' },
          affects: [{ kind: 'Model', name: 'churn' }],
          evidence: [{ source: 'status' }, { observation: expect.stringContaining('is still waiting') }],
        },
      ]);
    });

    it('explains a late run by its paused pool', async () => {
      const deployment = await deploy('quick', 'held', { pool: 'held' });
      await prefect.api('work_pools/held', { is_paused: true }, 'PATCH');
      await record(deployment, 'SCHEDULED', 10);
      expect((await exa.scan(...SCANNERS)).findings).toMatchObject([
        { scanner: 'training_late', cause: 'The work pool held is paused.' },
      ]);
    });

    it('reads both the status and the pause of a deployment that has no pool', async () => {
      const flow_id = (await prefect.api('flows/', { name: 'served' })).id;
      const { id } = await prefect.api('deployments/', { name: 'laptop', flow_id });
      deployed.push(id);
      const state = async () => (await exa.run('pipeline_deployments', {})).deployments[0].worker.state;
      expect(await state()).toBe('none');
      // What `flow.serve` sends while it runs, and then as it stops.
      await prefect.api('deployments/get_scheduled_flow_runs', { deployment_ids: [id] });
      await eventually(async () => expect(await state()).toBe('ready'));
      await prefect.api(`deployments/${id}/pause_deployment`, {});
      expect(await state()).toBe('unknown');
      expect(await exa.scan(...SCANNERS)).toEqual({ findings: [], degraded: [] });
    });

    it('pages past 200 deployments and runs, with no request for any one of them', async () => {
      const [quiet, busy] = [await deployIdle('quiet'), await deployIdle('busy', { schema: false })];
      await record(quiet, 'FAILED', 0, of('churn'));
      await times(205, () => record(busy, 'FAILED', 0));
      await record(busy, 'COMPLETED', 0);
      const requests = vi.spyOn(exa.mlops.prefect, 'json');
      await exa.scan(...SCANNERS);
      const few = requests.mock.calls.length;

      const { flow_id } = await prefect.api(`deployments/${quiet}`);
      await times(205, async (index) =>
        deployed.push((await prefect.api('deployments/', { name: `d${index}`, flow_id })).id),
      );
      requests.mockClear();
      const { findings, degraded } = await exa.scan(...SCANNERS);
      expect(requests.mock.calls.length).toBe(few + 1);
      expect(degraded).toEqual([]);
      expect(findings.filter(({ scanner }) => scanner === 'training_no_worker')).toHaveLength(207);
      expect(findings.filter(({ scanner }) => scanner === 'training_failed')).toMatchObject([
        { resource: { name: 'churn' } },
      ]);
      expect(await exa.text('pipeline_deployments', {})).toContain('157 more left out');
      expect((await exa.run('pipeline_runs', { deployment: 'busy', limit: 500 })).runs).toHaveLength(206);
    });
  });

  it('takes the address of its web page for that of its API', async () => {
    const slipped = await openExa({ PREFECT_API_URL: new URL(prefect.url).origin });
    expect(await slipped.text('pipeline_deployments', {})).toBe('No deployments.');
  });
});

describe.skipIf(!labHas('prefect') || !labHas('postgres'))('a Prefect with an auth string and CSRF protection', () => {
  const authString = 'admin:pass:word';
  let prefect;
  beforeAll(async () => {
    prefect = await startPrefect({ authString, csrf: true });
    await prefect.deploy({ flow: 'quick', name: 'any' });
  });
  afterAll(() => prefect?.stop());

  it('names the setting when it refuses', async () => {
    const stranger = await openExa({ PREFECT_API_URL: prefect.url, PREFECT_API_AUTH_STRING: 'admin:wrong' });
    expect(await stranger.failure('pipeline_runs', {})).toMatchObject({
      code: 'unauthorized',
      remedy: expect.stringContaining('PREFECT_API_AUTH_STRING'),
    });
  });

  it('is read side by side, and written to', async () => {
    const exa = await openExa({
      PREFECT_API_URL: prefect.url,
      PREFECT_API_AUTH_STRING: authString,
      PREFECT_API_KEY: 'unused',
    });
    const lists = await Promise.all(Array.from({ length: 12 }, () => exa.run('pipeline_deployments', {})));
    expect(lists.map(({ total }) => total)).toEqual(Array(12).fill(1));
    const { id } = await exa.propose('retrain', { model: 'churn' });
    const { action } = await exa.run('actions_approve', { id, wait: false });
    expect((await exa.write('pipeline_cancel', { run: action.result.run })).status).toBe('verified');
  });

  it('is a blind spot once it is down, and no clean scan', async () => {
    const exa = await openExa({ PREFECT_API_URL: prefect.url });
    await prefect.stop();
    const { findings, degraded } = await exa.scan(...SCANNERS);
    expect([findings, degraded.map(({ scanner }) => scanner)]).toEqual([[], SCANNERS]);
    expect(degraded[0].remedy).toContain('PREFECT_API_URL');
  });
});
