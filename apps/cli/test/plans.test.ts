import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { injectFault, installedPrefix, labHas, startCluster, startTemporal } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { installation } from './exa.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 200 });

describe.skipIf(!labHas('kubernetes'))('the plan for an OOM kill, on a real control plane and with no model', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());

  /** The healthy revision is generation 1 and the broken one 2, so each generation past that is a write. */
  async function cartIn(namespace) {
    const { metadata, spec } = await cluster.get(`/apis/apps/v1/namespaces/${namespace}/deployments/cart`);
    return { writes: metadata.generation - 2, limit: spec.template.spec.containers[0].resources.limits.memory };
  }
  const [UNTOUCHED, RAISED_ONCE] = [
    { writes: 0, limit: '128Mi' },
    { writes: 1, limit: '256Mi' },
  ];

  async function install(namespace, settings = {}) {
    const edit = (_pod, { spec }) => Object.assign(spec, { strategy: { type: 'Recreate' } });
    await injectFault(cluster, { fault: 'out-of-memory', namespace, name: 'cart', edit });
    return installation({ KUBECONFIG: cluster.kubeconfig, ...settings });
  }

  /** No old pod is left, so while the nodes are cordoned a fix cannot be verified. */
  const nodes = (verb) => cluster.kubectl([verb, 'worker-0', 'worker-1']);

  function killable(started) {
    const kill = () => Promise.all([started.child.kill('SIGKILL'), started.done]);
    onTestFinished(kill);
    return { ...started, kill };
  }

  const actionOf = (run) => run.phases.find(({ id }) => id === 'patch_resources').action;
  const STATUSES = {
    ...{ triage: 'complete', memory_analysis: 'complete', surroundings: 'complete', lessons: 'complete' },
    ...{ baseline: 'partial', patch_resources: 'complete', other_fix: 'skipped', verify: 'complete' },
  };
  const endingOf = ({ status, phases }) => [
    status,
    Object.fromEntries(phases.map((phase) => [phase.id, phase.status])),
  ];

  it('starts from the inbox, outlives a kill while it waits and another while it verifies, and writes once', async () => {
    const exa = await install('killed');
    let server = killable(await exa.serve());
    const headers = { authorization: `Bearer ${readFileSync(join(exa.state, 'server.key'), 'utf8').trim()}` };
    const api = async (path, body) =>
      (await fetch(server.url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) })).json();
    async function restart() {
      await server.kill();
      server = killable(await exa.serve());
    }

    const incident = await eventually(async () => (await api('/api/inbox')).incidents[0].id);
    const { run } = await api(`/inbox/${incident}/durable-run`, {});
    const action = actionOf(run);
    expect([run.status, action.name, await cartIn('killed')]).toEqual([
      'awaiting_approval',
      'k8s_raise_memory',
      UNTOUCHED,
    ]);

    await restart();
    expect((await api('/workflow-runs/awaiting-approval')).runs).toMatchObject([
      { id: run.id, incident, action: action.id },
    ]);
    expect((await exa.run('inbox')).stdout).toContain(`exa actions approve ${action.id}`);
    await nodes('cordon');
    expect((await api(`/api/actions/${action.id}/approve`, { wait: false })).action.status).toBe('verifying');
    await restart();
    await nodes('uncordon');

    // Reading a run does not drive it, so the server has.
    await eventually(async () =>
      expect(endingOf((await api(`/workflow-runs/${run.id}`)).run)).toEqual(['complete', STATUSES]),
    );
    await eventually(async () => expect((await api(`/api/incidents/${incident}`)).incident.status).toBe('resolved'));
    expect([await cartIn('killed'), (await api('/workflow-runs/awaiting-approval')).runs]).toEqual([RAISED_ONCE, []]);
    const { stdout } = await exa.run(`postmortem ${incident}`);
    expect(stdout).toMatch(
      /## Root cause\n\nThe container app was OOM-killed at its memory limit of 128Mi\. Revision 2 /,
    );
    expect(stdout).toContain('The fix was verified.');
    const timeline = /## Timeline.*?(?=\n## )/s.exec(stdout)[0];
    expect(timeline).toMatch(/Opened.*claimed it.*Cleared after/s);
    for (const news of [`approved ${action.id}`, `${action.id} is verified`, 'Raise the memory limit'])
      expect(timeline.split(news), news).toHaveLength(2);
  });

  it.skipIf(process.platform !== 'linux')('asks in a terminal, and goes on at a yes', async () => {
    const exa = await install('asked');
    const { child, seen, done } = killable(exa.inTerminal('plans run deploy/cart -n asked'));
    await eventually(() => expect(seen.stdout).toContain('[y/N]'));
    expect(await cartIn('asked')).toEqual(UNTOUCHED);
    child.stdin.write('y\r');
    expect([await done, await cartIn('asked')]).toMatchObject([
      { status: 0, stdout: expect.stringMatching(/128Mi.*256Mi.*The fix was verified.*exa postmortem r-/s) },
      RAISED_ONCE,
    ]);
  });

  it.skipIf(!labHas('temporal'))(
    'on Temporal, outlives the worker that has it, and starts nothing once that is down',
    async () => {
      const temporal = await startTemporal();
      onTestFinished(temporal.stop);
      const exa = await install('durable', { EXA_TEMPORAL_HOST: temporal.host });
      const json = async (line) => (await exa.run(`${line} --json`)).json();
      const workers = [killable(exa.start('worker')), killable(exa.start('worker'))];
      await eventually(() => expect(workers.every(({ seen }) => seen.stderr.includes('from Temporal'))).toBe(true));
      const temporalCheck = async () => (await json('doctor')).checks.find(({ name }) => name === 'temporal');

      const started = await exa.run('plans run deployment/cart -n durable --json');
      expect((await temporalCheck()).status).toBe('ok');
      const { run } = started.json();
      expect([started.status, run.runner, await cartIn('durable')]).toEqual([3, 'temporal', UNTOUCHED]);
      await nodes('cordon');
      await exa.run(`actions approve ${actionOf(run).id} --no-wait`);

      // A worker's identity begins with its process id.
      const busy = await eventually(async () => {
        const { stdout } = await promisify(execFile)(
          join(installedPrefix('temporal'), 'bin', 'temporal'),
          ['workflow', 'describe', `--workflow-id=${run.id}`, `--address=${temporal.host}`, '--output=json'],
          { env: { HOME: cluster.dir } },
        );
        const [{ activityType, lastWorkerIdentity }] = JSON.parse(stdout).pendingActivities;
        expect(activityType.name).toBe('attempt');
        return workers.find(({ child }) => lastWorkerIdentity.startsWith(`${child.pid}@`)) ?? expect.fail(stdout);
      });
      await busy.kill();
      await nodes('uncordon');
      expect([endingOf((await json(`plans follow ${run.id}`)).run), await cartIn('durable')]).toEqual([
        ['complete', STATUSES],
        RAISED_ONCE,
      ]);

      await Promise.all([...workers.map(({ kill }) => kill()), temporal.stop()]);
      await cluster.kubectl([
        'set',
        'resources',
        'deployment/cart',
        '-n',
        'durable',
        '--requests=memory=64Mi',
        '--limits=memory=64Mi',
      ]);
      await eventually(async () => expect((await json('scan -n durable')).findings[0].scanner).toBe('oom'));
      expect(await exa.run('plans run deployment/cart -n durable')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(temporal.host),
      });
      expect(await temporalCheck()).toMatchObject({ status: 'failed', detail: expect.stringContaining(temporal.host) });
      expect((await json('plans runs')).runs.map(({ id }) => id)).toEqual([run.id]);
    },
  );
});
