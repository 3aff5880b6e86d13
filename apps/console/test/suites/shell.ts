import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { visit } from '../support/page.ts';
import { settled } from '../support/settled.ts';
import { openPage, seriousViolations, stage } from '../support/shared.ts';
import { BARE, startStage } from '../support/start-stage.ts';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });

it('signs in with a key, comes to the page of the link, and signs out', async () => {
  const page = await openPage('/toolbox/skills', { as: 'nobody', expected: [/status of 401/] });
  await page.getByLabel('Key').fill('not the key');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toBe('That key is not known.');
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByLabel('Key').fill(stage.keys.bob);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await heading(page, 'Toolbox').waitFor();
  expect(new URL(page.url()).pathname).toBe('/toolbox/skills');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await heading(page, 'Sign in to Exa').waitFor();
  await page.goto('/incidents');
  await heading(page, 'Sign in to Exa').waitFor();
});

it('loads at most 250 KB of gzipped script for the first page', async () => {
  const page = await openPage('/');
  await page
    .getByRole('link', { name: /deployment\/shop/ })
    .first()
    .waitFor();
  await settled(page);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = await Promise.all(loaded.filter((url) => url.endsWith('.js')).map((url) => page.request.get(url)));
  const bodies = await Promise.all(scripts.map((reply) => reply.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

it('lets no text become markup or fetch an image', async () => {
  // A page of its own, since the usual one fails its test at the first violation.
  const { page } = await visit((await openPage('/')).context().browser(), stage, '/');
  onTestFinished(() => page.context().close());
  await heading(page).waitFor();
  await expect(page.evaluate(`document.body.innerHTML = '<b>x</b>'`)).rejects.toThrow('TrustedHTML');
  const blocked = await page.evaluate(`new Promise((resolve) => {
    addEventListener('securitypolicyviolation', (event) => event.blockedURI.startsWith('http') && resolve(event.violatedDirective));
    new Image().src = 'http://localhost:' + location.port + '/healthz';
  })`);
  expect(blocked).toBe('img-src');
});

it('reaches a problem and its approval by keyboard alone', async () => {
  const page = await openPage('/toolbox/skills');
  await heading(page).waitFor();
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Page, problem or question' }).waitFor();
  await page.keyboard.type('namespace demo');
  await page.getByRole('option', { name: /Namespace demo/ }).waitFor();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('deployment/shop image');
  await page.getByRole('option', { name: /deployment\/shop: Image/ }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  const approve = page.getByRole('button', { name: 'Approve' });
  await approve.waitFor();
  const isFocused = () => approve.evaluate((button) => button === document.activeElement);
  for (let presses = 0; presses < 30 && !(await isFocused()); presses++) await page.keyboard.press('Tab');
  expect(await isFocused()).toBe(true);
});

it('follows the system’s theme until another is chosen, and keeps that', async () => {
  const page = await openPage('/', { theme: 'dark' });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  await page.getByRole('button', { name: 'Light theme' }).click();
  await page.reload();
  await heading(page).waitFor();
  expect(await scheme()).toBe('light');
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(scheme).toBe('light');
});

it('says when the server is gone, keeps what it showed, and recovers by itself', async () => {
  const own = await startStage({ ...BARE, settings: { KUBECONFIG: stage.cluster.kubeconfig, EXA_TRUST_LEVEL: '1' } });
  onTestFinished(own.stop);
  const page = await openPage('/', { on: own, expected: [/net::ERR_/] });
  const shop = page.getByRole('link', { name: /deployment\/shop/ }).first();
  await shop.waitFor();
  await own.server.stop();
  const banner = page.getByRole('alert').filter({ hasText: 'Disconnected.' });
  await banner.waitFor();
  expect(await shop.isVisible()).toBe(true);
  await own.server.start();
  await banner.waitFor({ state: 'detached' });
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
});

it('says when the session has ended, and offers the way back to the same page', async () => {
  const page = await openPage('/incidents?search=shop', { expected: [/status of 401/] });
  await heading(page).waitFor();
  await page.context().clearCookies();
  await page.getByRole('link', { name: 'History' }).click();
  const href = await page.getByRole('alert').getByRole('link', { name: 'Sign in' }).getAttribute('href');
  expect(href).toMatch(/^\/sign-in\?next=%2Fincidents/);
});

it('keeps what was typed for the same person, and shows it to nobody else', async () => {
  const page = await openPage('/chat', { expected: [/net::ERR_ABORTED/] });
  const box = page.getByRole('main').locator('textarea');
  const signIn = async (user) => {
    await page.request.post('/sign-in', { form: { key: stage.keys[user] } });
    await page.reload();
    await page.getByTitle(user, { exact: true }).waitFor();
  };
  await box.fill('a private thought');
  await signIn('ada');
  expect(await box.inputValue()).toBe('a private thought');
  await signIn('bob');
  await expect.poll(() => box.inputValue(), { timeout: 30_000 }).toBe('');
});

it('offers no Approve while that would only use up the proposal', async () => {
  const { actions } = await stage.run('actions_list', { status: 'pending' });
  const page = await openPage(`/actions/${actions[0].id}`);
  const approve = page.getByRole('button', { name: 'Approve' });
  await stage.run('actions_pause');
  onTestFinished(() => stage.run('actions_resume'));
  await page.getByText('ada has paused all changes.').waitFor();
  expect(await approve.isDisabled()).toBe(true);
  await stage.run('actions_resume');
  await expect.poll(() => approve.isEnabled(), { timeout: 30_000 }).toBe(true);
});

it('opens a form on its first field, and keeps it through a click beside it', async () => {
  const page = await openPage('/models/show?model=fraud', { expected: [/status of 40[049]/] });
  await page.getByRole('button', { name: 'Retrain', exact: true }).click();
  const dataset = page.getByLabel('Dataset');
  await expect
    .poll(() => dataset.evaluate((field) => field === document.activeElement), { timeout: 10_000 })
    .toBe(true);
  await page.keyboard.type('fresh');
  await page.mouse.click(5, 5);
  await page.getByLabel('Pipeline').fill('no/such');
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  expect(await dataset.inputValue()).toBe('fresh');
});
