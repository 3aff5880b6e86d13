import { join } from 'node:path';
import { injectFault, labHas, startCluster } from '@exaops/lab';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { closedUrl, startDouble } from '../../agent/src/backends/test-support.ts';
import { createExa } from '../src/index.ts';

const calling = (name, input) => ({ toolCalls: [{ name, input }] });
const PLAN = calling('plan', {
  name: 'Image that cannot be pulled',
  phases: [
    { id: 'triage', skill_name: 'sre', produces: ['severity', 'root_cause'] },
    { id: 'look', skill_name: 'sre', goal: 'Find the image that fails.', produces: ['bad_image'] },
    { id: 'mend', skill_name: 'sre', approval_required: true },
  ],
});
const reporting = (field, reference, quote, value) => {
  const evidence = [{ reference, quote, observation: 'It shows.', stance: 'supports' }];
  return calling('report', { facts: [{ field, text: `It shows ${field}.`, value, evidence }] });
};

describe.skipIf(!labHas('kubernetes'))('a fault that no plan is for, on a real control plane', () => {
  let cluster;

  beforeAll(async () => {
    cluster = await startCluster();
    for (const namespace of ['held', 'failed', 'unplanned'])
      await injectFault(cluster, { fault: 'bad-image', namespace, name: 'shop' });
  }, 180_000);
  afterAll(() => cluster?.stop());

  /** Runs are started by a guest, and approved by the owner. */
  async function open(namespace, env, settings) {
    const home = { EXA_HOME: join(cluster.dir, namespace), KUBECONFIG: cluster.kubeconfig };
    const exa = await createExa({ env, settings: { ...home, EXA_STEADY_SECONDS: 1, ...settings } });
    onTestFinished(exa.close);
    for (const { id } of (await exa.run('plans_list')).plans) await exa.run('plans_delete', { id });
    const start = async (subject) => (await exa.run('plans_run', { subject, namespace }, { principal: 'guest' })).run;
    async function approve({ id, phases }) {
      await exa.run('actions_approve', { id: phases.find(({ action }) => action).action.id });
      return (await exa.run('plans_follow', { id })).run;
    }
    const drafts = async () => (await exa.run('skills_list')).skills.filter(({ source }) => source === 'draft');
    return { exa, start, approve, drafts };
  }

  it('says that no model can write a plan', async () => {
    const { start } = await open('held', { OLLAMA_HOST: await closedUrl() }, { EXA_HOME: join(cluster.dir, 'bare') });
    await expect(start('deployment/shop')).rejects.toMatchObject({ code: 'not_configured' });
  });

  it('drafts a skill from a fix that held with no run, and withdraws it when the fix is undone', async () => {
    const settings = { EXA_HOLD_MINUTES: 0, EXA_VERIFY_SECONDS: 30 };
    const { exa, drafts } = await open('unplanned', {}, settings);
    const consolidate = async () => {
      const { drafted, withdrawn } = await exa.run('memory_consolidate');
      return { drafted, withdrawn };
    };
    const [{ id: finding }] = (await exa.run('scan', { namespace: 'unplanned' })).findings;
    const { id } = (await exa.run('fix', { finding, namespace: 'unplanned' })).action;
    expect((await exa.run('actions_approve', { id })).action.status).toBe('verified');

    const source =
      'id: pull\nname: Pull\nreviewed: true\nincident_type: image_pull\nphases: [{ id: look, skill_name: sre, produces: [root_cause] }]';
    await exa.run('plans_save', { source });
    expect(await consolidate()).toEqual({ drafted: [], withdrawn: [] });
    await exa.run('plans_delete', { id: 'pull' });
    const name = 'fix_image_pull';
    expect(await consolidate()).toEqual({ drafted: [name], withdrawn: [] });
    expect(await consolidate()).toEqual({ drafted: [], withdrawn: [] });
    expect(await exa.run('skills_show', { name })).toMatchObject({
      generatedFrom: id,
      tools: ['scan', 'why', 'k8s_rollback'],
      prompt: expect.stringContaining('shop:1.5.0'),
    });
    expect((await exa.run('skills_test', { name })).failures).toEqual([]);

    await exa.run('actions_approve', { id: (await exa.run('actions_undo', { id })).action.id, wait: false });
    expect(await consolidate()).toEqual({ drafted: [], withdrawn: [name] });
    expect([await consolidate(), await drafts()]).toEqual([{ drafted: [], withdrawn: [] }, []]);
    const quoted = async () =>
      JSON.stringify(await (await exa.parts.openDatabase()).selectFrom('exa_skills').selectAll().execute());
    expect(await quoted()).toContain('shop:1.5.0');
    await exa.run('memory_delete', { kind: 'lesson', bucket: 'shared', confirmation: 'erase-owned-memory' });
    expect(await quoted()).not.toContain('shop:1.5.0');
  }, 90_000);

  it('gets a written plan, and a fix that holds drafts a skill', async () => {
    const reply = [
      PLAN,
      calling('k8s_describe', { resource: 'deployment/shop' }),
      reporting('bad_image', 'c5', 'registry.example.com/shop:1.5.0'),
    ];
    const { exa, start, approve, drafts } = await open('held', (await startDouble({ format: 'anthropic', reply })).env);
    const waiting = await start('deployment/shop');
    expect([waiting, await drafts()]).toMatchObject([
      { status: 'awaiting_approval', plan: { generated_by: 'plan_builder', reviewed: false } },
      [],
    ]);
    expect(waiting.phases[1].facts).toMatchObject([
      { source: 'model', confidence: 0.5, commands: [expect.stringContaining('k8s describe deployment/shop -n held')] },
    ]);
    expect((await exa.run('usage_cost')).byPurpose).toMatchObject([{ name: 'plan', calls: 3 }]);

    const { id, status, draft: name } = await approve(waiting);
    expect([status, await drafts()]).toMatchObject(['complete', [{ name: 'fix_image_pull', generatedFrom: id }]]);
    expect((await exa.run('skills_show', { name })).tools).toEqual(['scan', 'k8s_describe', 'k8s_rollback']);
    const routed = async () => (await exa.run('route', { question: `${waiting.question} again` })).skill;
    expect(await routed()).toBe('sre');
    await exa.run('skills_review', { name });
    expect((await exa.run('skills_test')).failures).toEqual([]);
    expect((await exa.run('route', { question: `deployment: ${waiting.finding.title}` })).skill).toBe(name);
  }, 120_000);

  it("drafts nothing when the model's fix fails", async () => {
    const change = { operation: 'k8s_set_image', input: { resource: 'shop', image: 'registry.example.com/shop:9' } };
    const reply = [
      calling('plan', { name: 'Shop is down', phases: [{ id: 'mend', skill_name: 'sre', approval_required: true }] }),
      calling('report', { facts: [], change }),
    ];
    const { env } = await startDouble({ format: 'anthropic', reply });
    const { start, approve, drafts } = await open('failed', env, { EXA_VERIFY_SECONDS: 3 });
    const run = await approve(await start('nobody can reach the shop'));
    expect([run.status, run.phases[0], run.draft, await drafts()]).toMatchObject([
      'needs_escalation',
      { change: { source: 'model', input: { namespace: 'failed' } }, action: { status: 'not_verified' } },
      undefined,
      [],
    ]);
  }, 120_000);
});
