import { randomBytes } from 'node:crypto';
import { deployment, rolloutOf } from '@exaops/lab';
import { expect, it, onTestFinished } from 'vitest';
import { call } from '../support/model.ts';
import { openPage, seriousViolations, stage } from '../support/shared.ts';

const unique = (word) => `${word}-${randomBytes(3).toString('hex')}`;
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const widget = (page, name) => page.getByRole('group', { name, exact: true }).first();
const titlesOf = (page) => page.getByRole('main').getByRole('heading', { level: 2 }).allTextContents();
const settled = (page) => eventually(() => page.locator('main [aria-busy=true]').count()).toBe(0);

const WANTED = 'sum(kube_deployment_spec_replicas{namespace="demo"})';
const stat = (title, more = {}) => ({ kind: 'stat', title, query: WANTED, ...more });

async function create(widgets) {
  const { view } = await stage.run('views_create', { title: unique('View'), widgets });
  onTestFinished(() => stage.run('views_delete', { view: view.id, confirm: 'delete' }));
  return view;
}

async function fromPrometheus(query) {
  const reply = await fetch(`${stage.prometheus.url}/api/v1/query?${new URLSearchParams({ query })}`);
  return (await reply.json()).data.result[0].value[1];
}

async function choose(page, choice) {
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: choice }).click();
}

async function complete(page, words) {
  const box = page.getByRole('textbox', { name: 'Your question' });
  await box.fill(`${await box.inputValue()} ${words}`);
  await page.locator('[aria-label=Send][aria-disabled=false]').click();
}

it('is asked for and edited in chat, shows real values, and is shared, undone and revoked', async () => {
  const [title, addition] = [unique('Traffic'), unique('memory')];
  const requests = {
    kind: 'time_series',
    title: 'Requests',
    query: 'sum by (service) (rate(http_requests_total[5m]))',
  };
  const memory = { kind: 'bar_list', title: 'Memory', query: 'sum by (pod) (container_memory_working_set_bytes)' };
  await stage.model.when(title, call('views_create', { title, widgets: [stat('Pods wanted'), requests] }), {
    text: 'Made.',
  });
  await stage.model.when(addition, call('views_add', { view: title, ...memory }), { text: 'Added.' });
  const wanted = await fromPrometheus(WANTED);

  const page = await openPage('/dashboards');
  await page.getByRole('link', { name: 'Ask for a dashboard' }).click();
  await complete(page, `the requests of demo, named ${title}`);
  await widget(page, 'Pods wanted').getByText(wanted, { exact: true }).waitFor();
  await page
    .getByRole('img', { name: /^Requests\..*shop: from [\d.]+/ })
    .locator('canvas')
    .waitFor();
  await complete(page, `Add a widget for ${addition} to the dashboard`);
  await widget(page, 'Memory')
    .getByText(/^cart-/)
    .first()
    .waitFor();

  await page.getByRole('link', { name: 'Open dashboard' }).last().click();
  await page.getByRole('heading', { level: 1, name: title }).waitFor();
  await widget(page, 'Requests').locator('.u-over').hover();
  expect(await page.getByRole('tooltip').textContent()).toMatch(/shop[\d.]+/);
  await button(page, 'Share').click();
  await button(page, 'Create a link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Close').click();

  const other = await openPage(link, { as: 'bob', theme: 'dark', viewport: 'phone', expected: [/status of 404/] });
  await widget(other, 'Pods wanted').getByText(wanted, { exact: true }).waitFor();
  await other.getByText('Shared by ada').waitFor();
  expect(await other.getByRole('button', { name: /^(Edit|Share|More|Undo|Clone)/ }).allTextContents()).toEqual([
    'Clone',
  ]);
  expect(await titlesOf(other)).toEqual(['Pods wanted', 'Requests', 'Memory']);
  await settled(other);
  expect(await seriousViolations(other)).toEqual([]);

  await button(page, 'Undo the last edit').click();
  await eventually(() => titlesOf(page)).toEqual(['Pods wanted', 'Requests']);
  await other.reload();
  await eventually(() => titlesOf(other)).toEqual(['Pods wanted', 'Requests']);

  await stage.run('ask', { question: `Add a widget for ${addition} to the dashboard` });
  await page.reload();
  await page.getByText('The link still shows version 3.').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await other.reload();
  await eventually(() => titlesOf(other)).toEqual(['Pods wanted', 'Requests']);
  await button(page, 'Update the link').click();
  await button(page, 'Update the link').waitFor({ state: 'detached' });
  await other.reload();
  await eventually(() => titlesOf(other)).toEqual(['Pods wanted', 'Requests', 'Memory']);

  await button(page, 'Share').click();
  await button(page, 'Revoke the link').click();
  await page.getByText('Only you can open it now.').waitFor();
  await other.getByRole('button', { name: /^Refresh/ }).click();
  await other.getByText('Shared by ada').waitFor({ state: 'detached', timeout: 15_000 });
  await other.getByText(/no view/i).waitFor();
  await button(page, 'Close').click();
  await choose(page, 'Delete');
  await button(page, 'Delete').click();
  await page.getByRole('heading', { level: 1, name: 'Dashboards' }).waitFor();
  expect((await stage.run('views_list')).views.map((view) => view.title)).not.toContain(title);
});

it('is edited with no model and by keyboard, shows what the check refuses, and restores a version', async () => {
  const view = await create([stat('First')]);
  const page = await openPage(`/dashboards/${view.id}`, { expected: [/status of 4/] });
  await button(page, 'Edit').click();
  await button(page, 'Add widget').click();
  await page.getByLabel('Title').fill('<b>Second</b>');
  await page.getByRole('textbox', { name: 'Query' }).fill('sum(rate(http_request_total[5m]))');
  await button(page, 'Check and add').click();
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toContain('http_requests_total');
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('table');
  await page.getByRole('combobox', { name: 'Source' }).selectOption('read');
  await page.getByRole('combobox', { name: /^Read/ }).fill('k8s_list');
  await page.getByRole('textbox', { name: 'Input' }).fill('kind: deployments\nnamespace: demo');
  await button(page, 'Check and add').click();
  await page.getByRole('link', { name: 'payments' }).waitFor();

  await button(page, 'Move First later').press('Enter');
  await eventually(() => titlesOf(page)).toEqual(['<b>Second</b>', 'First']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await widget(page, 'First').getByText('4/12').waitFor();
  await button(page, 'Change First').click();
  await page.getByLabel('Critical at').fill('1');
  await button(page, 'Check and save').click();
  await widget(page, 'First').getByRole('img', { name: 'Critical' }).waitFor();
  await button(page, 'Remove First').click();
  await eventually(() => titlesOf(page)).toEqual(['<b>Second</b>']);

  await choose(page, 'Versions');
  await button(page, 'Preview version 1').click();
  await eventually(() => titlesOf(page)).toEqual(['First']);
  await button(page, 'Restore this version').click();
  await page.getByText('Version 7, saved').waitFor();
  expect((await stage.run('views_get', { view: view.id })).view.widgets).toEqual(view.widgets);
});

it('says of each widget whether it is empty, cut short, or closed to the viewer', async () => {
  const pods = {
    kind: 'table',
    title: 'Pods',
    operation: 'k8s_list',
    input: { kind: 'pods', namespace: 'demo', limit: 2 },
  };
  const view = await create([pods, { kind: 'time_series', title: 'None', query: `${WANTED} < 0` }]);
  const page = await openPage(`/dashboards/${view.id}`);
  await widget(page, 'Pods').getByText('Only 2 are shown, and there are more.').waitFor();
  await widget(page, 'None')
    .getByText(/No data/)
    .waitFor();
  await button(page, 'Source of Pods').click();
  await widget(page, 'Pods')
    .getByText(/k8s list pods/)
    .waitFor();

  const { link } = (await stage.run('views_share', { view: view.id })).view;
  const confined = await openPage(`/dashboards/${link}`, { as: 'kim', expected: [/status of 403/] });
  await widget(confined, 'Pods').getByText('cannot run exa k8s list').waitFor();
  expect(await confined.getByRole('table').count()).toBe(0);
});

it('proposes the change that a button stores, which waits for approval', async () => {
  const namespace = unique('button');
  await stage.cluster.kubectl(['create', 'namespace', namespace]);
  await stage.cluster.apply(deployment({ namespace, name: 'api', replicas: 1 }));
  await rolloutOf(stage.cluster, namespace, 'api');
  const replicas = async () =>
    (await stage.cluster.get(`/apis/apps/v1/namespaces/${namespace}/deployments/api`)).spec.replicas;
  const input = { resource: 'deployment/api', namespace, replicas: 2 };
  const view = await create([{ kind: 'action', title: 'More pods', operation: 'k8s_scale', input }]);
  const page = await openPage(`/dashboards/${view.id}`, { expected: [/status of 409/] });
  await page.getByText(/scale deployment\/api --replicas 2/).waitFor();

  // It is changed behind the page, which must not propose what it does not show.
  await stage.run('views_update', { view: view.id, widget: 'more-pods', input: { ...input, replicas: 3 } });
  await button(page, 'Preview the change: More pods').click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await button(page, 'Close').click();
  await page.getByText(/scale deployment\/api --replicas 3/).waitFor();

  await button(page, 'Preview the change: More pods').click();
  await button(page, 'Approve').waitFor();
  expect(await replicas()).toBe(1);
  await button(page, 'Approve').click();
  await eventually(replicas).toBe(3);
});

it('opens a built-in view from the pickers, with a range in its URL, and clones it', async () => {
  const page = await openPage('/dashboards');
  const row = page.getByRole('group', { name: 'A workload' });
  await row.getByRole('combobox', { name: 'Namespace' }).selectOption('demo');
  await row.getByRole('combobox', { name: 'Name', exact: true }).selectOption('shop');
  await row.getByRole('link', { name: 'Open' }).click();
  await page.getByText('Image cannot be pulled').first().waitFor();
  await page.getByLabel('Time range').selectOption('6h');
  expect(page.url()).toMatch(/\?since=6h$/);
  await settled(page);
  expect(await button(page, 'Edit').count()).toBe(0);
  expect(await seriousViolations(page)).toEqual([]);

  const titles = await titlesOf(page);
  await button(page, 'Clone').click();
  await page.getByLabel('Title').fill(unique('Copy'));
  await page.getByLabel('Title').press('Enter');
  await button(page, 'Edit').waitFor();
  const copy = page.url().split('/').at(-1);
  onTestFinished(() => stage.run('views_delete', { view: copy, confirm: 'delete' }));
  expect(await titlesOf(page)).toEqual(titles);
});

it('reads three widgets at a time, no hidden tab, and loads no library that it does not draw with', async () => {
  const hidden = { kind: 'time_series', title: 'Hidden', query: WANTED, parent: 'Tabs' };
  const stats = Array.from({ length: 30 }, (_, at) => stat(`Stat ${at}`));
  const view = await create([{ kind: 'tabs', title: 'Tabs' }, stat('Open', { parent: 'Tabs' }), hidden, ...stats]);
  const page = await openPage('/dashboards');
  const asked = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  page.on('request', (request) => asked.push(request.url()));
  await page.route('**/widgets/*', (route) => released.then(() => route.continue()));
  const readings = () => asked.filter((url) => url.includes('/widgets/'));

  await page.getByRole('searchbox', { name: 'Find a dashboard' }).fill(view.title);
  await page.getByRole('link', { name: view.title }).click();
  await choose(page, 'Versions');
  await page.getByText('Newest').waitFor();
  expect(readings()).toHaveLength(3);
  await button(page, 'Close').click();
  release();
  await settled(page);
  expect(new Set(readings()).size).toBe(31);
  expect(asked.filter((url) => /\/(plot|graph-canvas)-/.test(url))).toEqual([]);

  await page.getByRole('tab', { name: 'Hidden' }).click();
  await page.locator('canvas').waitFor();
  expect(asked.some((url) => url.includes('/plot-'))).toBe(true);
});
