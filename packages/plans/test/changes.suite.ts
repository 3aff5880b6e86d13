import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { dyingAfter, eventually, FIX, hanging, said, statusesOf, TRIAGE, VERIFY } from './world.ts';

const NAMED_FIX = { ...FIX, change: { operation: 'mend', input: { name: '$name' } } };

export function changesSuite({ open, newSite }) {
  async function awaiting(changes = {}, phases = undefined) {
    const world = open(changes);
    await world.save(phases);
    expect((await world.run()).status).toBe('awaiting_approval');
    return world;
  }

  it('waits for a yes, writes once, and verifies, with no model', async () => {
    const world = await awaiting();
    expect([world.writes, await world.actions()]).toEqual([[], ['pending']]);
    const run = await world.approve();
    expect(statusesOf(run)).toEqual({ triage: 'complete', fix: 'complete', verify: 'complete' });
    expect([run.status, world.writes, world.asked, world.drafted.size]).toEqual(['complete', ['mend cart'], [], 0]);
    expect(run.phases[1].action).toMatchObject({ status: 'verified', proposedBy: 'ana', decidedBy: 'admin' });
    expect((await world.call('plans_awaiting')).runs).toEqual([]);
  });

  it('writes the postmortem of an incident that had no run, once it has ended, with no other change than its own', async () => {
    const world = open();
    const at = new Date().toISOString();
    world.incident = { id: 'inc-0', status: 'open', openedAt: at, lead: world.finding, timeline: [] };
    await expect(world.call('postmortem', { id: 'inc-0' })).rejects.toThrow('inc-0 has not ended.');
    const ids = [];
    for (const name of ['cart', 'other']) {
      const { action } = await world.call('mend', { name });
      ids.push((await world.call('actions_approve', { id: action.id })).action.id);
    }
    const timeline = [{ at, text: `Cleared. A note names ${ids[1]} ![x](y)` }];
    Object.assign(world.incident, { status: 'resolved', fixedBy: ids[0], timeline, actions: [ids[0]] });
    const { markdown } = await world.call('postmortem', { id: 'inc-0' });
    expect(markdown).toMatch(new RegExp(`fixed by ${ids[0]}.*cart exits with 1.*approved by admin\\): verified`, 's'));
    expect([markdown.includes('Mend other'), markdown.includes('![x](y)')]).toEqual([false, false]);
    expect(markdown).toMatch(/## Contributing factors\n\nNone is on record.*## Prevention\n\nNothing is on record.$/s);

    const factors = [
      { resource: world.finding.resource, text: 'It has one wheel.', prevention: 'Add a ![wheel](y).' },
      { resource: { kind: 'Toy', name: 'horse' }, text: 'It is lame.', prevention: 'Shoe it.' },
    ];
    world.prevention = { text: 'Mend the source.\nFind the leak.', commands: [] };
    world.incident.background = { changes: [], factors, normal: ['It is slow.'], unknown: ['Its load is not known.'] };
    const sections = (await world.call('postmortem', { id: 'inc-0' })).markdown.split('\n\n## ');
    expect(sections).toEqual(
      expect.arrayContaining([
        'Contributing factors\n\n- It has one wheel.\n- toy/horse: It is lame.',
        'Against its normal, when it opened\n\n- It is slow.',
        expect.stringMatching(/^Prevention\n\n- Mend the source.\n- Find the leak.\n- Add a (?!!\[).*\n- Shoe it.$/),
        'Not established\n\n- Its load is not known.',
      ]),
    );
  });

  it('tells a second user that a plan was run and a change made, and shows neither', async () => {
    const world = await awaiting();
    world.incident = { id: 'inc-1', status: 'resolved', lead: world.finding, timeline: [] };
    const run = await world.approve();
    world.incident.actions = [run.phases[1].action.id];
    const { markdown } = await world.call('postmortem', { id: 'inc-1' }, 'bob');
    expect(markdown).toMatch(/## Actions\n\n- 1 change is not shown.*A plan was run for it/s);
    expect(markdown).not.toMatch(/Mend cart/);
    expect((await world.call('postmortem', { id: world.finding.id }, 'ana')).run).toBe(run.id);
  });

  it('runs on an alert that was pushed, whose end only its incident shows', async () => {
    const world = open({ findings: [] });
    world.incident = { id: 'inc-1', lead: world.finding, timeline: [], pushed: [world.finding.id] };
    await world.save();
    expect((await world.run({ subject: 'inc-1' })).status).toBe('awaiting_approval');
    expect([(await world.approve()).status, world.writes]).toEqual(['complete', ['mend cart']]);
  });

  it.for([
    ['cleared', () => [], 'complete'],
    ['become another', (finding) => [{ ...finding, id: 'f-other', title: 'It hangs' }], 'needs_escalation'],
  ])('writes nothing at a yes that comes after the fault has %s', async ([_how, findingsFor, status]) => {
    const world = await awaiting({}, [TRIAGE, NAMED_FIX, VERIFY]);
    world.findings = findingsFor(world.finding);
    expect([(await world.approve()).status, world.writes, await world.actions()]).toEqual([status, [], ['blocked']]);
  });

  it('gives up on a step that always throws', async () => {
    const site = newSite();
    const world = site.open({ isBuggy: true }, site.start().work());
    await world.save();
    await world.run({ wait: false });
    await world.until(({ endedAt }) => endedAt);
    expect((await world.status()).phases[1]).toMatchObject({
      status: 'needs_escalation',
      detail: expect.stringContaining('Unexpected error'),
    });
  });

  it('withdraws its proposal and ends once its incident has cleared', async () => {
    const site = newSite();
    const world = site.open({}, site.start().work());
    await world.save();
    await world.run();
    Object.assign(world, {
      findings: [],
      incident: { id: 'inc-1', status: 'resolved', lead: world.finding, timeline: [] },
    });
    await world.until(({ endedAt }) => endedAt);
    expect([await world.status(), world.writes]).toMatchObject([{ status: 'complete', incident: 'inc-1' }, []]);
    const runsFor = async (incident) => (await world.call('plans_runs', { incident })).runs.length;
    expect([await runsFor('inc-1'), await runsFor('inc-2')]).toEqual([1, 0]);
    expect((await world.call('postmortem', { id: 'inc-1' })).markdown).toMatch(/This run changed nothing.*withdrawn/s);
  });

  it('ends at a no, and does not ask again', async () => {
    const world = await awaiting();
    const run = await world.decide('actions_deny', { reason: 'Not today.' });
    expect([run.status, run.phases[2].status, await world.actions()]).toEqual(['denied', 'skipped', ['denied']]);
    expect(run.phases[1].detail).toContain('Not today.');
  });

  it('escalates when nobody answers in time', async () => {
    const site = newSite();
    const world = site.open({}, site.start({ approvalMs: 1000 }).work());
    await world.save();
    await world.run({ wait: false });
    await world.until(({ endedAt }) => endedAt);
    expect([(await world.status()).status, await world.actions()]).toEqual(['needs_escalation', ['expired']]);
  });

  it('proposes again after a stale preview, and needs a new yes', async () => {
    const world = await awaiting();
    world.version += 1;
    expect([(await world.approve()).status, world.writes]).toEqual(['awaiting_approval', []]);
    expect([(await world.approve()).status, world.writes]).toEqual(['complete', ['mend cart']]);
    expect(await world.actions()).toEqual(['stale', 'verified']);
  });

  it('does not repeat a write that fails its check', async () => {
    const world = await awaiting({ verdict: 'failed' });
    expect(statusesOf(await world.approve())).toMatchObject({ fix: 'needs_escalation', verify: 'skipped' });
    expect([world.writes, await world.actions()]).toEqual([['mend cart'], ['not_verified']]);
  });

  it.for([FIX, NAMED_FIX])('proposes nothing for a fault that clears first', async (fix) => {
    const world = open({ answer: () => Object.assign(world, { findings: [] }) && said({ suspect: 'none' }) });
    await world.save([{ id: 'triage', produces: 'suspect' }, fix, VERIFY]);
    const run = await world.run();
    expect([run.status, await world.actions()]).toEqual(['complete', []]);
    expect(run.phases[1].detail).toContain('has cleared');
  });

  it('looks for the fault again after the target refused a write', async () => {
    const world = await awaiting({ refuses: true }, [TRIAGE, NAMED_FIX, VERIFY]);
    expect([(await world.approve()).status, await world.actions()]).toEqual(['complete', ['stale']]);
  });

  it('changes nothing while it cannot see the fault', async () => {
    const degraded = [{ scanner: 'all', reason: 'It is down.', remedy: 'Wait.' }];
    const blind = () => ({ findings: [], degraded, checked: { scanners: ['toy_crash'] } });
    const world = open({ answer: () => Object.assign(world, { look: blind }) && said({ suspect: 'none' }) });
    await world.save([{ id: 'triage', produces: 'suspect' }, NAMED_FIX]);
    expect([(await world.run()).status, await world.actions()]).toEqual(['failed', []]);
  });

  it('lets a model choose neither tier C, a read nor an approval, and tells it why', async () => {
    const choices = ['grant', 'gauge', 'actions_approve', 'absent', 'mend'];
    const change = () => ({ operation: choices[world.asked.length - 1], input: { name: 'cart' } });
    const world = open({ answer: () => ({ facts: [], change: change() }) });
    world.finding.fix = undefined;
    await world.save([TRIAGE, { ...FIX, retry_limit: 4 }]);
    expect((await world.run()).phases[1].action).toMatchObject({ name: 'mend', origin: 'model', status: 'pending' });
    const reasons = ['Only a person', 'gauge is not a change', 'approve is not a change', 'no operation'];
    expect(world.asked.slice(1).map(({ gap }) => gap)).toEqual(reasons.map((text) => expect.stringContaining(text)));
    expect([await world.actions(), world.writes]).toEqual([['pending'], []]);
  });

  const cancel = async (world, principal = 'ana') =>
    (await world.call('plans_cancel', { id: (await world.status()).id }, principal)).run;

  it('cancels a phase under way, and aborts its work', async () => {
    const signals = [];
    const world = open({ answer: hanging(signals) });
    await world.save([{ id: 'triage', produces: 'suspect' }, FIX]);
    const running = world.run();
    await eventually(() => expect(signals).toHaveLength(1));
    await cancel(world);
    expect(statusesOf(await running)).toEqual({ triage: 'cancelled', fix: 'cancelled' });
    await eventually(() => expect(signals[0].aborted).toBe(true));
  });

  it('withdraws the proposal of a cancelled run, for its starter or an admin', async () => {
    const world = await awaiting();
    await expect(cancel(world, 'ben')).rejects.toMatchObject({ code: 'not_found' });
    const run = await cancel(world, 'admin');
    expect(statusesOf(run)).toEqual({ triage: 'complete', fix: 'cancelled', verify: 'cancelled' });
    expect([run.status, await world.actions()]).toEqual(['cancelled', ['denied']]);
    await expect(cancel(world)).rejects.toMatchObject({ code: 'conflict' });
  });

  it('lets an approved change stand when the run is cancelled', async () => {
    const world = await awaiting({ verdict: 'waiting' });
    const approving = world.decide('actions_approve', { wait: false });
    await world.until(({ status }) => status === 'running');
    await cancel(world);
    await approving;
    world.verdict = 'met';
    const { status, phases } = await world.status();
    expect([status, phases[1].action.status, phases[2].status]).toEqual(['cancelled', 'verified', 'cancelled']);
  });

  it('cancels a run before any worker has it, and one whose worker died having just proposed', async () => {
    const site = newSite();
    const world = site.open();
    await world.save([{ id: 'fix', approval_required: true }]);
    await world.run({ wait: false });
    expect([(await cancel(world)).status, await world.actions()]).toEqual(['cancelled', []]);

    await world.run({ wait: false });
    const { connection, died } = dyingAfter(site.db, 2);
    site.start({ connection }).work();
    await died;
    expect([(await world.status()).phases[0].action, await world.actions()]).toEqual([undefined, ['pending']]);
    await cancel(world);
    expect(await world.actions()).toEqual(['denied']);
  });

  it('survives the death of its worker at every step, and repeats no write', async () => {
    const site = newSite();
    const world = site.open();
    await world.save([TRIAGE, FIX, VERIFY], { incident_type: [] });
    await world.run({ wait: false, plan: 'toy' });
    const approving = world
      .until(({ status }) => status === 'awaiting_approval')
      .then(async () => world.call('actions_approve', { id: (await world.status()).phases[1].action.id }));
    const ending = world.until(({ endedAt }) => endedAt);
    let deaths = 0;
    for (; ; deaths++) {
      const { connection, died } = dyingAfter(site.db, 1);
      const worker = site.start({ connection, leaseMs: 300 }).work();
      if (await Promise.race([ending, died])) break;
      await Promise.all([worker.stop(), sleep(300)]);
    }
    await approving;
    const { status, timeline } = await world.status();
    expect([status, world.writes, await world.actions()]).toEqual(['complete', ['mend cart'], ['verified']]);
    expect(timeline.map(({ text }) => text.replace(/[ar]-\w+/, 'ID'))).toEqual([
      'ana started ID: Toy, for toy/cart in shop: It crashes.',
      'Complete. cart exits with 1.',
      'Proposed ID: Mend cart.',
      'admin approved ID.',
      'ID is verified. So it seems.',
      'Complete.',
      'Complete.',
      'Drafted the skill toy_skill, which awaits review.',
      'The run has ended: complete.',
    ]);
    expect(deaths).toBeGreaterThan(12);
  });
}
