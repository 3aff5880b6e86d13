import { randomBytes } from 'node:crypto';
import { injectFault } from '@exaops/lab';
import { expect, it, onTestFinished } from 'vitest';
import { findingOf } from '../support/seed.ts';
import { openPage, seriousViolations, stage } from '../support/shared.ts';

const unique = (word) => `${word}${randomBytes(3).toString('hex')}`;
const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tbody tr').allInnerTexts();
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const MARKUP = '<img src=/x onerror=alert(1)><!-- hidden -->';

async function confirm(page, verb) {
  await button(page.getByRole('dialog'), verb).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

it("finds a tool, Exa's own or an MCP server's, at an address that can be shared", async () => {
  const page = await openPage('/toolbox');
  await page.getByLabel('Effect', { exact: true }).selectOption('write');
  const categories = page.getByRole('navigation', { name: 'Kinds' });
  await categories.getByRole('link', { name: /^Kubernetes \d+/ }).click();
  await soon(async () => (await rowsOf(page, 'Tools')).filter((row) => !/^k8s_.*Changes/s.test(row))).toEqual([]);
  await link(page, 'k8s_scale').waitFor();
  await categories.getByRole('link', { name: /^All/ }).click();
  await page.getByLabel('Search tools').fill('open ticket');
  await soon(() => rowsOf(page, 'Tools')).toEqual([expect.stringContaining('desk__open_ticket')]);
  await page.getByLabel('Search tools').fill('k8s scale');
  await page.reload();
  await link(page, 'k8s_scale').click();
  await page.getByText('exa k8s scale RESOURCE --replicas REPLICAS').waitFor();
  expect((await rowsOf(page, 'Inputs'))[1]).toMatch(/replicas Required.*integer.*--replicas/s);
  await link(page, 'sre').click();
  await page.getByRole('heading', { name: 'sre' }).waitFor();
});

it('takes a skill from a draft through its test and approval to its deletion', async () => {
  const name = unique('bees');
  const text = (tools) =>
    `---\nname: ${name}\ndescription: Beehives\nkeywords: [beehive, apiary]\ntools: [${tools}]\nexamples: [is the beehive in the apiary swarming]\n---\n${MARKUP}`;
  const routed = async () => (await stage.run('route', { question: 'is the beehive in the apiary swarming' })).skill;
  onTestFinished(() => stage.run('skills_delete', { name }).catch(() => {}));
  const page = await openPage('/toolbox/skills', { expected: [/status of 400.*api\/skills$/] });
  const source = page.getByRole('textbox', { name: 'skill.md' });

  await button(page, 'New skill').click();
  await soon(() => source.inputValue()).toContain('my_skill');
  await source.fill('no header');
  await button(page, 'Save as a draft').click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  expect(await source.inputValue()).toBe('no header');
  expect(await seriousViolations(page)).toEqual([]);
  await source.fill(text('scan, no_such_tool'));
  await confirm(page, 'Save as a draft');
  await page.getByText(MARKUP).waitFor();
  await button(page, 'Run the test').click();
  await page.getByText('The tool no_such_tool does not exist.').waitFor();

  await button(page, 'Edit').click();
  await source.fill(text('scan'));
  await confirm(page, 'Save as a draft');
  await page.getByText('Draft 2').waitFor();
  await button(page, 'Run the test').click();
  await page.getByText(/checks passed/).waitFor();
  expect(await routed()).not.toBe(name);

  // A draft that arrives while the reviewer reads is not the one that they approve.
  await stage.run('skills_edit', { name, text: text('k8s_logs') });
  await button(page, 'Approve').click();
  await confirm(page, 'Approve');
  expect(await stage.run('skills_show', { name })).toMatchObject({ source: 'stored', version: 2, tools: ['scan'] });
  expect(await routed()).toBe(name);

  await button(page, 'Delete').click();
  await confirm(page, 'Delete');
  expect(await routed()).not.toBe(name);
});

it('says where a question goes, and counts a correction', async () => {
  onTestFinished(() => stage.run('skills_forget'));
  const page = await openPage('/toolbox/routing');
  await page.getByLabel('Question', { exact: true }).fill('the billing workers are in a crash loop');
  await page.keyboard.press('Enter');
  await page.getByText(/It goes to sre, \d+% sure/).waitFor();
  expect((await rowsOf(page, 'Scores')).join()).toContain('Semantic');
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByLabel('The right skill').selectOption('capacity_planner');
  await button(page, 'Correct').click();
  await soon(() => rowsOf(page, 'Corrections and handoffs')).toContainEqual(
    expect.stringMatching(/sre\s+capacity_planner\s+Correction/),
  );
  const { routed } = await stage.run('skills_usage');
  await page.getByText(`${routed.turns - routed.overridden} of ${routed.turns} routed questions`).waitFor();
});

it('writes a new plan, and restores an earlier version of it, also once it is deleted', async () => {
  const id = unique('own');
  onTestFinished(() => stage.run('plans_delete', { id }));
  const page = await openPage('/toolbox/plans', { expected: [/status of 40[04].*plan-templates/] });
  await button(page, 'New plan').click();
  const editor = page.getByRole('textbox', { name: 'plan.yaml' });
  const source = (await editor.inputValue()).replace('my-plan', id);
  await editor.fill(source.replace('skill_name: sre', 'skill_name: nobody'));
  await button(page.getByRole('dialog'), 'Save').click();
  await page.getByRole('dialog').getByRole('alert').filter({ hasText: 'nobody' }).waitFor();
  await editor.fill(source);
  await confirm(page, 'Save');
  await page.getByText('ada, version 1').waitFor();

  await stage.run('plans_save', { source: source.replace('My plan', 'Renamed') });
  await page.reload();
  const version = (on, number) =>
    on
      .getByRole('list', { name: 'Versions' })
      .getByRole('listitem')
      .filter({ hasText: `Version ${number}` });
  await version(page, 2).getByText('In use').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await button(version(page, 1), 'View').click();
  await confirm(page, 'Restore');
  await version(page, 3).getByText('In use').waitFor();
  expect(await stage.run('plans_show', { id })).toMatchObject({ version: 3, plan: { name: 'My plan' } });

  await stage.run('plans_delete', { id });
  await page.reload();
  await version(page, 4).getByText('Deleted').waitFor();
  await button(version(page, 2), 'View').click();
  await confirm(page, 'Restore');
  await page.getByRole('heading', { name: 'Renamed' }).waitFor();

  const bobs = await openPage(`/toolbox/plans/${id}`, { as: 'bob' });
  await button(version(bobs, 1), 'View').click();
  await bobs.getByRole('dialog').getByText('name: My plan').waitFor();
  expect(await button(bobs, 'Restore').count()).toBe(0);
  await bobs.goto('/toolbox/plans');
  await link(bobs, 'Renamed').waitFor();
  expect(await button(bobs, 'New plan').count()).toBe(0);
});

it('saves a copy of a plan, runs it, cancels the run and deletes the copy', async () => {
  const [id, namespace] = [unique('copy'), unique('plans')];
  await injectFault(stage.cluster, { fault: 'bad-image', namespace, name: 'api' });
  onTestFinished(async () => {
    await stage.run('plans_delete', { id }).catch(() => {});
    await stage.cluster.kubectl(['delete', 'deployment', 'api', '-n', namespace]);
  });
  await findingOf(stage.run, namespace, 'api');
  const page = await openPage('/toolbox/plans/image-pull-error', { expected: [/status of 404.*plan-templates\/copy/] });
  await button(page, 'Edit').click();
  const source = page.getByRole('textbox', { name: 'plan.yaml' });
  await source.fill((await source.inputValue()).replace('id: image-pull-error', `id: ${id}`));
  await confirm(page, 'Save');
  await page.getByText('ada, version 1').waitFor();

  await button(page, 'Run').click();
  await page.getByLabel('On what').fill('deployment/api');
  await page.getByLabel('Namespace').fill(namespace);
  await confirm(page, 'Start');
  await page.getByText('Awaits approval').first().waitFor();
  await button(page, 'Cancel the run').click();
  const runId = page.url().split('/').at(-1);
  await soon(async () => (await stage.run('plans_status', { id: runId })).run).toMatchObject({
    status: 'cancelled',
    plan: { id },
  });

  await link(page, 'The plan').click();
  await button(page, 'Delete').click();
  await confirm(page, 'Delete');
  await page.getByLabel('Status').selectOption('cancelled');
  await link(page, `deployment/api in ${namespace}: Image cannot be pulled`).waitFor();
  expect((await stage.run('plans_list')).plans.map((plan) => plan.id)).not.toContain(id);

  const phases = [{ id: 'dig', skill_name: 'sre', produces: ['lost_key'], retry_limit: 0 }];
  await stage.run('plans_save', { source: JSON.stringify({ id, name: 'Digging', phases }) });
  await stage.run('plans_run', { subject: 'the key is lost', plan: id, model: false });
  await page.reload();
  await soon(() => rowsOf(page, 'Missing fields')).toContainEqual(
    expect.stringMatching(new RegExp(`Lost key\\s+Dig\\s+${id}\\s+1 of 2`)),
  );
});

it('adds an objective, says why it refuses one, and removes it', async () => {
  const page = await openPage('/toolbox/slos', { expected: [/status of 400.*api\/slo$/] });
  const rowOf = (name) => page.getByRole('listitem').filter({ has: link(page, `service/${name} in demo`) });
  expect(await rowOf('shop').innerText()).toMatch(/Critical.*Spent/s);
  await button(page, 'Add an objective').click();
  await page.getByLabel('Object or model').fill('service/search');
  await page.getByLabel('Namespace').fill('demo');
  await page.getByLabel('Availability').fill('101');
  await button(page, 'Save').click();
  await page.getByRole('alert').getByText('availability is not valid').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByLabel('Availability').fill('99.5');
  await page.getByLabel('Window').fill('7');
  await confirm(page, 'Save');
  expect(await rowOf('search').innerText()).toMatch(/Met.*99\.5% of requests succeed, over 7d.*99\.99%.*98%/s);

  await rowOf('search').getByRole('button').click();
  await confirm(page, 'Remove');
  await rowOf('search').waitFor({ state: 'detached' });
  await rowOf('shop').waitFor();
});

it('switches a toolset and a server off and on, by keyboard', async () => {
  onTestFinished(() =>
    Promise.all([undefined, 'tickets'].map((toolset) => stage.run('mcp_enable', { server: 'desk', toolset }))),
  );
  const page = await openPage('/toolbox/connections');
  async function flip(name, checked) {
    await page.getByRole('switch', { name }).press('Space');
    await page.getByRole('switch', { name, checked }).waitFor();
    return (await stage.run('mcp_servers')).servers[0];
  }
  expect((await flip('Toolset tickets', false)).toolsets.map(({ enabled }) => enabled)).toEqual([false, true]);
  expect((await flip('Server desk', false)).status).toBe('disabled');
  expect((await flip('Server desk', true)).status).toBe('connected');
});

it('approves, rejects and erases memories', async () => {
  const [kept, refused] = [unique('Drain a queue '), unique('Rotate a log ')];
  for (const task of [kept, refused]) {
    const { action } = await stage.run('record_procedure', { task, steps: `${task} ${MARKUP}` }, 'bob');
    await stage.run('actions_approve', { id: action.id }, 'bob');
  }
  const statusOf = async (task) =>
    (await stage.run('memory_list', { kind: 'procedure' }, 'bob')).memories.find(({ topic }) => topic === task)?.status;
  const page = await openPage('/toolbox/memory?kind=procedure', { as: 'bob' });
  const rowOf = (task) => page.getByRole('listitem').filter({ hasText: `${task} ${MARKUP}` });
  await button(rowOf(kept), 'Approve').click();
  await button(rowOf(kept), 'Approve').waitFor({ state: 'detached' });
  await button(rowOf(refused), 'Reject').click();
  await soon(() => Promise.all([kept, refused].map(statusOf))).toEqual(['active', 'rejected']);
  await button(rowOf(kept), 'Erase').click();
  await confirm(page, 'Erase');
  expect(await statusOf(kept)).toBeUndefined();
});

it('filters and verifies the audit log, and pages through tool calls', async () => {
  const page = await openPage('/toolbox/audit?event=undone&actor=ada');
  await soon(async () => (await rowsOf(page, 'Audit log')).join()).toContain('deployment/billing');
  expect((await rowsOf(page, 'Audit log')).filter((row) => !/ada\s+Undone/.test(row))).toEqual([]);
  await button(page, 'Verify the log').click();
  await page.getByText('The log is intact').waitFor();

  const question = unique('list much ');
  const list = (limit) => ({ name: 'k8s_list', input: { kind: 'nodes', limit: limit + 1 } });
  const many = (from) => ({ toolCalls: Array.from({ length: 11 }, (_, index) => list(from + index)) });
  await stage.model.when(question, many(0), many(11), { text: 'Done.' });
  await stage.run('ask', { question, skill: 'sre' }, 'owner');
  await page.goto('/toolbox/usage?tool=k8s_list');
  await soon(() => rowsOf(page, 'Tool calls')).toEqual(Array(20).fill(expect.stringContaining('k8s_list')));
  const { turns } = await stage.run('usage_cost');
  await page.getByText(`${turns.count} turns of chat, with ${turns.calls} model calls`).waitFor();
  const older = page.waitForResponse(/tools\/usage\?.*before=/);
  await button(page, 'Older').click();
  const { calls } = await (await older).json();
  await page.getByText('Page 2').waitFor();
  await soon(() =>
    page.getByRole('table', { name: 'Tool calls' }).locator('time').first().getAttribute('datetime'),
  ).toBe(calls[0].at);
});

it('shows someone who is no admin only the controls that they can use', async () => {
  const forAdmins = /^(New skill|Approve|Edit|Delete|Correct|Verify the log|Erase)$/;
  const page = await openPage('/toolbox', { as: 'bob' });
  for (const [path, text] of Object.entries({
    skills: 'Drafts that await an admin',
    'skills/kafka': 'You look after Kafka',
    'routing?question=why+is+shop+down': 'It goes to',
    'plans/oom-investigation': 'Memory analysis',
    connections: 'desk__open_ticket',
    audit: 'Who proposed',
    'memory?kind=fact&bucket=shared': 'fails over every Sunday',
  })) {
    await page.goto(`/toolbox/${path}`);
    await page.getByText(text).first().waitFor();
    const controls = page.getByRole('button', { name: forAdmins }).or(page.getByRole('switch'));
    expect(await controls.count(), path).toBe(0);
  }
});
