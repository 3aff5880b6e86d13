import { once } from 'node:events';
import { createServer, connect as dial } from 'node:net';
import { Client, Connection } from '@temporalio/client';
import { afterAll, expect, it } from 'vitest';
import { dyingAfter, eventually, FIX, hanging, PASSWORD, said, TRIAGE, VERIFY } from './world.ts';

/** So low that a few wake-ups reach it. Temporal's default is 4,096. */
export const SHORT_HISTORY = 150;

/** A way to Temporal that can be cut, which is all that Temporal sees of a killed process. */
async function startCable(host) {
  const sockets = [];
  const server = createServer((near) => {
    const far = dial(Number(host.split(':')[1]), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  return { EXA_TEMPORAL_HOST: `127.0.0.1:${server.address().port}`, cut };
}

export function temporalSuite({ open, newSite, host, connect }) {
  let connection: Connection;
  function workflowOf({ id }) {
    connection ??= Connection.lazy({ address: host() });
    return new Client({ connection }).workflow.getHandle(id);
  }
  afterAll(() => connection?.close());

  it('keeps no text in history, not even that of an error', async () => {
    const site = newSite();
    const world = site.open({ answer: () => said({ suspect: 'marmalade' }) });
    Object.assign(world.finding, { title: 'marmalade', cause: 'marmalade' });
    const dig = { id: 'dig', produces: ['suspect', 'owner'], goal: 'marmalade', required: false };
    await world.save([TRIAGE, dig, FIX, VERIFY], { name: 'marmalade', inputs: { jam: 'marmalade' } });
    const workflow = workflowOf(await world.run({ wait: false, set: 'jam=marmalade' }, 'marmalade'));
    const failing = site.start({ connection: dyingAfter(site.db, 0).connection }).work();
    await eventually(() => expect(failing.notices.join()).toMatch(/The run r-\w+ could not go on.*marmalade/));
    await failing.stop();
    expect(failing.notices.join()).not.toContain(PASSWORD);
    site.start().work();
    await world.follow();
    await world.decide('actions_deny', { reason: 'marmalade' });
    expect(await workflow.result()).toBe('denied');

    const { events } = await workflow.fetchHistory();
    const payloads = (_key, value) => (value?.data ? Buffer.from(value.data, 'base64').toString() : value);
    const history = JSON.stringify(events, payloads);
    expect(history).toMatch(/lastFailure.*\\"phase\\":\\"fix\\"/);
    expect(history).not.toMatch(/marmalade|cart|planted|\.ts/);
  });

  it('moves the step of a killed worker to another', async () => {
    const [site, cable, signals] = [newSite(), await startCable(host()), []];
    const world = site.open({ answer: hanging(signals) });
    await world.save([{ id: 'triage', produces: 'suspect' }, FIX]);
    const killed = site.start({ temporal: () => connect(cable) }).work();
    await world.run({ wait: false });
    await eventually(() => expect(signals).toHaveLength(1));
    cable.cut();
    world.answer = () => said({ suspect: 'a leak' });
    site.start().work();
    await world.follow();
    expect([(await world.approve()).status, world.writes]).toEqual(['complete', ['mend cart']]);
    expect(killed.notices.join()).toContain(`Temporal at ${cable.EXA_TEMPORAL_HOST} is not available`);
    await killed.stop();
    expect(signals[0].aborted).toBe(true);
  });

  it("leaves a run to its own target's workers, and says that there are none", async () => {
    const [served, world] = [open(), newSite().open()];
    await Promise.all([served.save([TRIAGE]), world.save([TRIAGE])]);
    await world.run({ wait: false });
    await served.run();
    expect((await world.status()).phases).toMatchObject([{ status: 'pending' }]);
    expect(JSON.stringify(world.events)).toContain(
      'No worker is taking runs from Temporal. Start one with: exa worker',
    );
    served.events = [];
    await served.run();
    expect(JSON.stringify(served.events)).not.toContain('No worker');
  });

  it('starts a run again once a Temporal that lost it is back', async () => {
    const site = newSite();
    let state = 'losing';
    async function temporal() {
      const real = await connect({ EXA_TEMPORAL_HOST: host() });
      return {
        ...real,
        start: async (run) => (state === 'losing' ? starts++ : real.start(run)),
        hasWorker: async (target) => (state === 'away' ? Promise.reject(new Error('away')) : real.hasWorker(target)),
      };
    }
    let starts = 0;
    const world = site.open({}, site.start({ temporal }));
    await world.save([TRIAGE, FIX]);
    await world.run({ wait: false });
    const worker = site.start({ temporal }).work();
    await eventually(() => expect(starts).toBe(2));
    state = 'away';
    await eventually(() => expect(worker.notices.join()).toContain('away'));
    state = 'back';
    expect((await world.follow()).status).toBe('awaiting_approval');
  });

  it('never starts a run twice', async () => {
    const world = open();
    await world.save([TRIAGE]);
    const run = await world.run();
    await workflowOf(run).result();
    const { runId } = await workflowOf(run).describe();
    const temporal = await connect();
    await temporal.start({ id: run.id, target: run.target.id, graph: { nodes: [], totalMs: 1 } });
    await temporal.signal(run.id, 'a-1');
    await temporal.close();
    expect((await workflowOf(run).describe()).runId).toBe(runId);
  });

  it('begins a new history during a long wait, and no signal counts as a yes', async () => {
    const world = open();
    await world.save();
    const run = await world.run();
    const { runId } = await workflowOf(run).describe();
    await eventually(async () => {
      await workflowOf(run).signal('answered', run.phases[1].action.id);
      expect((await workflowOf(run).describe()).runId).not.toBe(runId);
    });
    expect(await world.actions()).toEqual(['pending']);
    expect([(await world.approve()).status, world.writes]).toEqual(['complete', ['mend cart']]);
  });

  it('hears of a yes that was given where Temporal is not set', async () => {
    const site = newSite();
    const world = site.open({}, site.start().work());
    await world.save();
    const { phases, tenant } = await world.run();
    const approval = { operation: 'actions_approve', input: { id: phases[1].action.id } };
    await site.start({ temporal: null }).executor.run(approval, { principal: 'admin', tenant });
    expect((await world.follow()).status).toBe('complete');
  });

  it('ends the workflow of a cancelled run, and the run of a cancelled workflow', async () => {
    const world = open();
    await world.save();
    const first = await world.run();
    await world.call('plans_cancel', { id: first.id });
    expect(await workflowOf(first).result()).toBe('cancelled');
    await workflowOf(await world.run()).cancel();
    await eventually(async () => expect(await world.actions()).toEqual(['denied', 'denied']));
    expect((await world.status()).status).toBe('cancelled');
  });

  it('starts nothing while Temporal is down, and names the host and the setting', async () => {
    const [site, cable] = [newSite(), await startCable(host())];
    const process = () => site.start({ temporal: () => connect(cable) });
    const [connected, fresh] = [site.open({}, process()), site.open({}, process())];
    await Promise.all([connected.save(), fresh.save()]);
    await connected.run({ subject: 'It is slow', plan: 'toy', wait: false });
    cable.cut();
    const error = {
      code: 'unavailable',
      message: expect.stringContaining(`Temporal at ${cable.EXA_TEMPORAL_HOST} is not available`),
      remedy: expect.stringContaining('EXA_TEMPORAL_HOST'),
    };
    for (const attempt of [connected.run, connected.follow, fresh.run, () => fresh.call('worker')])
      await expect(attempt()).rejects.toMatchObject(error);
    expect([(await connected.stored()).length, (await fresh.stored()).length]).toEqual([1, 0]);
  });

  it('names a namespace that is not there', async () => {
    await expect(connect({ EXA_TEMPORAL_NAMESPACE: 'absent' })).rejects.toMatchObject({
      message: `Temporal at ${host()} has no namespace absent.`,
      remedy: expect.stringContaining('EXA_TEMPORAL_NAMESPACE'),
    });
  });
}
