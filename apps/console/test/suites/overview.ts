import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openPage, seriousViolations, stage } from '../support/shared.ts';
import { BARE, startStage } from '../support/start-stage.ts';

const cardOf = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
const button = (page, name) => page.getByRole('button', { name });
const shopOf = (page) => page.getByRole('link', { name: /Image cannot be pulled.*shop in demo/ });

it('says what is broken and why, how the cluster and the models fare, and leads to the cause in one click', async () => {
  const page = await openPage('/');
  await page.getByRole('heading', { name: /problems, \d+ critical/ }).waitFor();
  await cardOf(page, 'Cluster')
    .getByText(/\d+ pods? ImagePullBackOff/)
    .waitFor();
  await cardOf(page, 'Models')
    .getByText(/on the wrong version/)
    .waitFor();
  await cardOf(page, 'Spend')
    .getByText(/\$[\d.]+ of \$500\.00/)
    .waitFor();
  await cardOf(page, 'Awaiting approval').getByText('By the monitor').first().waitFor();
  expect(await shopOf(page).innerText()).toContain('the registry has no such');
  expect(await seriousViolations(page)).toEqual([]);
  await shopOf(page).click();
  await page.getByRole('list', { name: 'Evidence' }).first().waitFor();
});

it.each(['bob', 'kim'])('shows %s the level and the problems, with no control and no refused read', async (as) => {
  const page = await openPage('/', { as, viewport: 'phone', theme: 'dark' });
  await Promise.all([shopOf(page).waitFor(), page.getByText('Trust 2: Ask').waitFor()]);
  await page.getByText('Your use of language models').waitFor();
  expect(await button(page, /Trust|Pause/).count()).toBe(0);
  expect(await cardOf(page, 'Cluster').count()).toBe(as === 'bob' ? 1 : 0);
  expect(await seriousViolations(page)).toEqual([]);
});

it('is not green for someone who may scan and is shown only part of the records', async () => {
  const page = await openPage('/', { as: 'bob' });
  const answer = async (path, edit) => {
    const json = edit(await stage.run(path === '/api/inbox' ? 'inbox_list' : 'monitor_status'));
    await page.route(
      ({ pathname }) => pathname === path,
      (route) => route.fulfill({ json }),
    );
  };
  const none = { incidents: [], total: 0, critical: 0, aside: 0 };
  await answer('/api/inbox', (inbox) => ({ ...inbox, ...none, monitor: { ...inbox.monitor, isReviewed: true } }));
  await answer('/api/monitor', (status) => ({ ...status, degraded: [] }));
  await page.reload();
  await page.getByRole('heading', { name: 'No problem in what you can see' }).waitFor();
});

describe('on a saved dump, with nothing else', () => {
  let on;
  beforeAll(async () => {
    const EXA_FROM = fileURLToPath(new URL('../../../../examples/outage', import.meta.url));
    on = await startStage({ ...BARE, settings: { EXA_FROM, EXA_TRUST_LEVEL: '3' } });
  });
  afterAll(() => on?.stop());

  it('shows its faults, and what is not set up as a hint', async () => {
    const page = await openPage('/', { on });
    await shopOf(page).waitFor();
    await cardOf(page, 'Cluster').getByText('Pods ready').waitFor();
    await cardOf(page, 'Connections').getByText('Only chat needs one').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    const models = await openPage('/models', { on, expected: [/status of 409/] });
    await models.getByText('No model registry is set up.').waitFor();
  });

  it("does not end another admin's freeze by lowering a level that no longer holds", async () => {
    const page = await openPage('/', { on, expected: [/status of 409/] });
    onTestFinished(() => on.run('trust_set', { level: 3 }));
    await button(page, 'Trust 3').click();
    await page.getByRole('radio', { name: /Ask/ }).check();
    await page.route('**/api/trust', async (route) => {
      if (route.request().method() === 'POST') await on.run('trust_set', { level: 1 });
      await route.continue();
    });
    await button(page, 'Lower to level 2').click();
    await page.getByText('The trust level is 1 now, and not 3.').waitFor();
    await button(page, 'Raise to level 2').waitFor();
    expect((await on.run('trust')).level).toBe(1);
  });

  it('lowers the trust level, and raises it only once that is confirmed, and no higher than the ceiling', async () => {
    const page = await openPage('/', { on });
    const level = async () => (await on.run('trust')).level;
    await button(page, 'Trust 3').click();
    expect(await page.getByRole('radio', { name: /Fix all/ }).isDisabled()).toBe(true);
    await page.getByRole('radio', { name: /Suggest/ }).check();
    await page.getByLabel('Reason').fill('<b>freeze</b>');
    await button(page, 'Lower to level 1').click();
    await page.getByText('lowered to 1, so no change is allowed').waitFor();
    const others = await openPage('/', { on, as: 'bob' });
    await others.getByText(/By ada, .*: <b>freeze<\/b>/).waitFor();

    await button(page, 'Trust 1').click();
    await page.getByRole('radio', { name: /Fix some/ }).check();
    await button(page, 'Raise to level 3').click();
    expect([await seriousViolations(page), await level()]).toEqual([[], 1]);
    await page.getByRole('checkbox', { name: /Yes, raise it/ }).check();
    await button(page, 'Raise to level 3').click();
    await button(page, 'Trust 3').waitFor();
    expect([await level(), await page.getByText('lowered to').count()]).toEqual([3, 0]);
  });
});

describe('with an ML platform and no cluster', () => {
  let on;
  beforeAll(async () => {
    on = await startStage({ ...BARE, settings: stage.ml.env });
  });
  afterAll(() => on?.stop());

  it("shows the models' problems, and no cluster", async () => {
    const page = await openPage('/', { on });
    await page.getByRole('link', { name: /Serving v1, and the registry says v2/ }).waitFor();
    await cardOf(page, 'Connections').getByText('Set KUBECONFIG').waitFor();
    expect([await cardOf(page, 'Cluster').count(), await page.getByRole('alert').count()]).toEqual([0, 0]);
  });

  it("shows a model's page with no Prometheus, and no error", async () => {
    const page = await openPage('/models/show?model=churn', {
      on,
      theme: 'dark',
      expected: [/status of (404|409|50[13])/],
    });
    await button(page, 'Fix: Reload the model').waitFor();
    await cardOf(page, 'Requests').getByText('PROMETHEUS_URL').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it("pauses the monitor's fixes and then all changes, and resumes each", async () => {
    const page = await openPage('/', { on });
    const reload = async () => (await on.run('serve_reload', { model: 'churn' })).action.status;
    async function pause(label, notice) {
      await button(page, 'Pause').click();
      await page.getByLabel('What to pause').selectOption({ label });
      await page.getByLabel('Reason').fill('release');
      await page.keyboard.press('Enter');
      await page.getByText(notice).waitFor();
    }
    await pause("The monitor's fixes", "The monitor's fixes are paused.");
    expect(await reload()).toBe('pending');
    await pause('All changes', 'All changes are paused.');
    expect(await reload()).toBe('blocked');

    const others = await openPage('/', { on, as: 'bob' });
    await others.getByText(/By ada, .*: release/).waitFor();
    expect(await button(others, 'Resume').count()).toBe(0);

    await button(page, 'Resume').click();
    await page.getByText("The monitor's fixes are paused.").waitFor();
    await button(page, 'Resume').click();
    await page.getByText('are paused').waitFor({ state: 'detached' });
    expect([await reload(), (await on.run('monitor_status')).pause]).toEqual(['pending', undefined]);
  });
});

it('does not call a cluster healthy that it cannot reach', async () => {
  const KUBECONFIG = join(await mkdtemp(join(stage.home, 'unreachable-')), 'kubeconfig');
  const own = await readFile(stage.cluster.kubeconfig, 'utf8');
  await writeFile(KUBECONFIG, own.replace(/127\.0\.0\.1:\d+/g, '127.0.0.1:9'));
  const on = await startStage({ ...BARE, settings: { KUBECONFIG } });
  onTestFinished(on.stop);
  await expect.poll(async () => (await on.run('monitor_status')).lastScan, { timeout: 30_000 }).toBeDefined();
  const page = await openPage('/', { on, expected: [/status of 502/] });
  await page.getByRole('heading', { name: 'Exa cannot tell whether all is well' }).waitFor();
  await cardOf(page, 'Blind spots').getByText('Outage').waitFor();
});
