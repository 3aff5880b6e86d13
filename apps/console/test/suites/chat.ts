import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { injectFault } from '@exaops/lab';
import { expect, it, onTestFinished } from 'vitest';
import { call } from '../support/model.ts';
import { findingOf } from '../support/seed.ts';
import { openPage, seriousViolations, stage } from '../support/shared.ts';
import { BARE, startStage } from '../support/start-stage.ts';

const EXAMPLE = fileURLToPath(new URL('../../../../examples/outage', import.meta.url));
const unique = (word) => `${word}-${randomBytes(3).toString('hex')}`;
const boxOf = (page) => page.getByRole('textbox', { name: 'Your question' });
const threadOf = (page) => page.getByRole('region', { name: 'Conversation' });
const sessionOf = (page) => new URL(page.url()).pathname.split('/')[2];
const answered = (page, position = 1) => page.locator(`#turn-${position}`).getByText('tokens').waitFor();
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
/** Long enough to be seen under way, and never waited out. */
const ENDLESS = { text: 'It goes on.\n\n'.repeat(5000), pauseMs: 20 };

async function say(page, question) {
  await boxOf(page).fill(question);
  await page.locator('[aria-label=Send][aria-disabled=false]').waitFor();
  await boxOf(page).press('Enter');
}

it('shows the steps and the evidence of an answer, says it once, and is the same after a reload', async () => {
  const page = await openPage('/chat');
  await page
    .getByRole('button', { name: /What is wrong with .* in namespace/ })
    .first()
    .waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await page.evaluate(`window.heard = []; new MutationObserver((changes) => {
    for (const { target } of changes) {
      const text = (target.parentElement.closest('main [aria-live]') ?? target.closest?.('main [aria-live]'))?.textContent;
      if (text) heard.push(text);
    }
  }).observe(document.querySelector('main'), { subtree: true, childList: true, characterData: true })`);
  await say(page, 'why is shop down in namespace demo?');
  await answered(page);
  await eventually(() => page.evaluate('heard')).toEqual([expect.stringMatching(/^shop is down.*brings it back\.$/s)]);
  await page.getByRole('button', { name: 'Good answer' }).click();
  await eventually(
    async () => (await stage.run('sessions_history', { session: sessionOf(page) })).turns[0].feedback,
  ).toBe('good');

  const shown = async () => (await threadOf(page).textContent()).replace(/just now|\d+s ago/, '');
  const live = await shown();
  await page.reload();
  await page.getByRole('button', { name: 'Good answer', pressed: true }).waitFor();
  expect(await shown()).toBe(live);
  await page.getByText('3 steps').click();
  await page.locator('summary', { hasText: 'exa k8s events' }).click();
  expect(await page.getByRole('group', { name: 'What k8s_events gave' }).innerText()).toContain('shop');
  await page.locator('summary', { hasText: 'Image cannot be pulled' }).click();
  expect(await seriousViolations(page)).toEqual([]);
});

it('takes a yes inline, and goes on with the verdict after the user has left the page', async () => {
  const namespace = unique('chat');
  await injectFault(stage.cluster, { fault: 'bad-image', namespace, name: 'api' });
  await findingOf(stage.run, namespace, 'api');
  const question = `roll back deployment/api in namespace ${namespace}`;
  await stage.model.when(question, call('k8s_rollback', { resource: 'deployment/api', namespace }));
  await stage.model.when('how that ended', ({ question: told }) => ({
    text: `I was told: ${/is (\w+)/.exec(told)[1]}.`,
  }));
  const page = await openPage('/chat');
  await say(page, question);
  await answered(page);
  await page.reload();
  await page.getByRole('button', { name: 'Approve' }).click();
  await page.getByText('Approved by ada').waitFor();
  const session = sessionOf(page);
  await page.getByRole('link', { name: 'Dashboards' }).click();
  await eventually(async () => (await stage.run('sessions_history', { session })).turns.length).toBe(2);
  await page.goBack();
  await threadOf(page).getByText('I was told: verified.').waitFor();
  await page.getByText('Applied, and it worked.').waitFor();
  expect(await page.getByRole('button', { name: 'Undo…' }).count()).toBe(1);
}, 180_000);

it('offers to go on when a proposal was answered elsewhere', async () => {
  const question = `scale deployment/web in namespace demo to 7 (${unique('chat')})`;
  await stage.model.when(question, call('k8s_scale', { resource: 'deployment/web', namespace: 'demo', replicas: 7 }));
  const { session, action } = await stage.run('ask', { question });
  await stage.run('actions_deny', { id: action.id });
  const page = await openPage(`/chat/${session}`);
  await page.getByRole('button', { name: 'Ask how that ended' }).click();
  await answered(page, 2);
  expect(await page.getByRole('button', { name: 'Ask how that ended' }).count()).toBe(0);
});

it('says which limit has ended a turn, and what was known by then', async () => {
  const question = `is deployment/web in namespace demo well? ${unique('loop')}`;
  await stage.model.when(question, ...Array(9).fill(call('k8s_events', { namespace: 'orders' })));
  const { session, stopped } = await stage.run('ask', { question });
  const page = await openPage(`/chat/${session}`);
  await page.getByText(stopped.message, { exact: true }).waitFor();
  expect(await page.locator('[data-answer]').innerText()).toContain('What I have seen');
});

it('says how to get a model when there is none, and offers no box', async () => {
  const own = await startStage({ ...BARE, settings: { EXA_FROM: EXAMPLE } });
  onTestFinished(own.stop);
  const page = await openPage('/chat', { on: own });
  await page.getByText('ollama pull', { exact: false }).first().waitFor();
  expect([await boxOf(page).count(), await seriousViolations(page)]).toEqual([0, []]);
  await page.getByRole('link', { name: 'See what is wrong' }).click();
  await page.getByText('Image cannot be pulled').first().waitFor();
});

it('leaves markup, a remote image and a script link in an answer inert', async () => {
  const question = `<b>${unique('markup')}</b>`;
  const text = `<img src=x onerror="document.title='ran'"> <script>document.title='ran'</script>

![pixel](http://127.0.0.1:9/pixel.png) [press](javascript:document.title='ran') [docs](https://example.com/a)`;
  await stage.model.when(question, { text });
  const page = await openPage('/chat');
  await say(page, question);
  await answered(page);
  const thread = threadOf(page);
  expect(await thread.locator('img, script, b').count()).toBe(0);
  expect(await thread.locator('[data-answer] a').allInnerTexts()).toEqual(['docs (example.com)']);
  expect(await thread.innerText()).toMatch(/<b>markup.*<img src=x.*<script>.*Image not loaded: pixel.*press/s);
  expect(await page.title()).toBe(`${question} · Exa`);
});

it('streams across a visit to another page, follows only at the bottom, and stops', async () => {
  const question = unique('endless');
  await stage.model.when(question, ENDLESS);
  const page = await openPage('/chat');
  await say(page, question);
  await page.getByText('It goes on.').first().waitFor();
  await page.getByRole('link', { name: 'Dashboards' }).click();
  await page.goBack();
  const lines = () => page.getByText('It goes on.').count();
  const top = () => threadOf(page).evaluate((element) => element.scrollTop);
  await eventually(top).toBeGreaterThan(200);
  await threadOf(page).hover();
  await page.mouse.wheel(0, -100_000);
  await eventually(top).toBe(0);
  await eventually(lines).toBeGreaterThan((await lines()) + 10);
  expect(await top()).toBe(0);

  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Ask again' }).waitFor();
  await page.reload();
  await page.getByText('Stopped before the answer was whole.').waitFor();
  expect(await lines()).toBeGreaterThan(10);
  await stage.model.when(question, { text: 'Short.' });
  await page.getByRole('button', { name: 'Ask again' }).click();
  await answered(page, 2);
});

it('fills the box from a link and sends nothing, and loses no question to an error', async () => {
  const question = unique('linked');
  await stage.model.when(question, { text: 'Heard.' });
  const page = await openPage(`/chat?ask=${question}&namespace=orders`, { expected: [/status of (429|404)/] });
  const sent = [];
  const error = { code: 'rate_limited', message: 'Too many questions.', remedy: 'Wait.' };
  await page.route('**/api/ask', (route) =>
    sent.push(route.request().postDataJSON()) === 1
      ? route.fulfill({ status: 429, json: { error } })
      : route.continue(),
  );
  await boxOf(page).press('Shift+Enter');
  await boxOf(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await boxOf(page).pressSequentially('more');
  await page.reload();
  expect([await boxOf(page).inputValue(), sent]).toEqual([`${question}\nmore`, []]);
  expect((await stage.run('sessions_list', { search: question })).threads).toEqual([]);

  await boxOf(page).press('Enter');
  await page.getByText('Too many questions.').waitFor();
  expect(await boxOf(page).inputValue()).toBe(`${question}\nmore`);
  await page.getByRole('button', { name: 'Try again' }).click();
  await answered(page);
  expect([sent[1], await boxOf(page).inputValue()]).toEqual([{ ...sent[0], namespace: 'orders' }, '']);
});

it('draws a dashboard where it was last changed', async () => {
  const title = unique('Inline');
  const [make, rename] = [`create a dashboard called ${title}`, `rename the dashboard ${title}`];
  await stage.model.when(make, call('views_create', { title }), { text: 'Made.' });
  const { session, views } = await stage.run('ask', { question: make });
  await stage.model.when(rename, call('views_edit', { view: views[0].id, title: `${title} 2` }), { text: 'Renamed.' });
  const page = await openPage(`/chat/${session}`);
  await say(page, rename);
  await answered(page, 2);
  await page.locator('#turn-2').getByText(`${title} 2`, { exact: true }).waitFor();
  expect(await page.locator('#turn-1').innerText()).toContain('then at version 1');
  await stage.run('views_delete', { view: views[0].id, confirm: 'delete' });
});

it('pages, renames and deletes a long conversation on a phone', async () => {
  const [session, title] = [unique('long'), unique('Renamed')];
  for (let turn = 1; turn <= 22; turn++)
    await stage.run('ask', { session, question: `${session} ${turn}`, skill: 'helper' });
  const page = await openPage('/chat', { viewport: 'phone', theme: 'dark' });
  await page.getByRole('button', { name: 'Conversations' }).click();
  await page.getByRole('link', { name: session }).click();
  await answered(page, 22);
  expect(await page.locator('article').count()).toBe(20);
  await page.getByRole('button', { name: 'Show earlier turns' }).click();
  await answered(page, 1);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Rename or delete' }).click();
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await page.getByRole('textbox', { name: 'Title' }).fill(title);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { level: 1, name: title }).waitFor();
  await page.getByRole('button', { name: 'Rename or delete' }).click();
  await page.getByRole('menuitem', { name: 'Delete…' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.waitForURL('**/chat');
  await expect(stage.run('sessions_history', { session })).rejects.toThrow('no session');
});
