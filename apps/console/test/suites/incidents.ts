import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { injectFault, waitFor } from '@exaops/lab';
import { expect, it, onTestFinished } from 'vitest';
import { call } from '../support/model.ts';
import { openPage, seriousViolations, stage } from '../support/shared.ts';
import { BARE, startStage } from '../support/start-stage.ts';

const SOON = { timeout: 30_000 };
const [GOOD, BAD] = ['registry.example.com/shop:1.4.2', 'registry.example.com/shop:1.5.0'];

const newNamespace = () => `inc-${randomBytes(3).toString('hex')}`;
const kubectl = (namespace, ...words) => stage.cluster.kubectl([...words, '-n', namespace]);
const field = async (namespace, path) =>
  (await kubectl(namespace, 'get', 'deployment/api', '-o', `jsonpath={${path}}`)).trim();
const imageIn = (namespace) => field(namespace, '.spec.template.spec.containers[0].image');
const rowsOf = (page) => page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function breakIn(namespace) {
  await injectFault(stage.cluster, { fault: 'bad-image', namespace, name: 'api' });
  onTestFinished(() => kubectl(namespace, 'delete', 'deployment,service', '--all'));
}

/** Resolves once the monitor has proposed its fix. */
const incidentIn = (namespace, name = 'api') =>
  waitFor('a proposal', async () => {
    const { incidents } = await stage.run('inbox_list', { namespace, search: `deployment/${name}` });
    return incidents.find(({ fixStatus }) => fixStatus === 'pending');
  });

it('shows a new fault, and takes its fix from the diff to the verdict and back', async () => {
  const namespace = newNamespace();
  const page = await openPage(`/incidents?namespace=${namespace}`);
  await page.getByText('Nothing matches.').waitFor();
  let loads = 0;
  page.on('load', () => loads++);
  await breakIn(namespace);
  await rowsOf(page).filter({ hasText: 'Fix awaits approval' }).click();

  const cards = page.getByRole('region', { name: 'Fix' }).getByRole('article');
  await cards.getByText(GOOD, { exact: true }).waitFor();
  await page.getByText(`cannot pull ${BAD}`).first().waitFor();
  const { y, height } = await button(cards, 'Approve').boundingBox();
  expect(y + height).toBeLessThan(700);
  expect(await imageIn(namespace)).toBe(BAD);
  expect(await cards.innerText()).toMatch(
    /Low\s+20 of 100\. The image changes to tag 1\.4\.2; not all of its pods are ready\./,
  );
  expect(await seriousViolations(page)).toEqual([]);

  const place = await cards.boundingBox();
  await button(cards, 'Approve').click();
  await cards.getByText('Applied, and it worked.').waitFor();
  await page.getByText('Fixed', { exact: true }).waitFor();
  expect([await imageIn(namespace), (await cards.boundingBox()).y]).toEqual([GOOD, place.y]);
  const [{ lead }] = (await stage.run('incidents_list', { namespace })).incidents;
  expect([lead.cause, JSON.stringify(lead.evidence)]).toEqual([
    expect.stringContaining('Revision 2 changed'),
    expect.not.stringContaining('Revision 3'),
  ]);

  await button(cards, 'Undo…').click();
  await cards.nth(1).getByText(BAD, { exact: true }).waitFor();
  expect(await imageIn(namespace)).toBe(GOOD);
  await button(cards.nth(1), 'Approve').click();
  await cards.getByText('This change has been undone.').waitFor();
  await page.getByText('Came back 1 time').waitFor();
  expect([await imageIn(namespace), await cards.filter({ hasText: 'Restore' }).count(), loads]).toEqual([BAD, 1, 0]);

  // The object's own page proposes its own fix, which stays when the fault has gone.
  await page
    .getByRole('link', { name: /^deployment\/api/ })
    .first()
    .click();
  await button(page, 'Preview the fix').click();
  await button(cards, 'Approve').click();
  await cards.getByText('Applied, and it worked.').waitFor();
  await page.getByText('No fault was found').waitFor();
  expect([await imageIn(namespace), await cards.count()]).toEqual([GOOD, 1]);

  await page.goBack();

  await page.getByRole('link', { name: 'Postmortem', exact: true }).click();
  await page.getByRole('heading', { name: 'Root cause' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    /^# Postmortem: deployment\/api.*## Contributing factors\n\n- Its strategy is Recreate.*approved by ada\): undone.*## Prevention\n\n- Correct the faulty revision.*RollingUpdate/s,
  );
}, 120_000);

it('opens the waiting fix from its row, and a new one once that is denied', async () => {
  const namespace = newNamespace();
  await breakIn(namespace);
  const { lead } = await incidentIn(namespace);
  const page = await openPage(`/incidents?namespace=${namespace}`);
  await rowsOf(page)
    .getByText(`Confidence ${Math.round(100 * lead.confidence)}%`)
    .waitFor();
  const dialog = page.getByRole('dialog');
  await button(page, 'Review fix of deployment/api').click();
  await dialog.getByText(GOOD, { exact: true }).waitFor();
  expect((await stage.run('inbox_list', { namespace })).totalProposals).toBe(1);
  await button(dialog, 'Deny').click();
  await dialog.getByText('Denied', { exact: true }).waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Preview fix of deployment/api').click();
  await dialog.getByText(GOOD, { exact: true }).waitFor();
  expect(await imageIn(namespace)).toBe(BAD);
  await button(dialog, 'Approve').click();
  await dialog.getByText('Applied, and it worked.').waitFor();
  expect(await imageIn(namespace)).toBe(GOOD);
}, 120_000);

it('simulates a fix for those who may, and changes nothing', async () => {
  const { id } = await incidentIn('demo', 'shop');
  const actions = async () =>
    (await stage.run('actions_list', { limit: 1000 })).actions.filter(({ proposedBy }) => proposedBy === 'ada');
  const before = await actions();
  const page = await openPage(`/incidents/${id}`);
  const panel = page.getByRole('region', { name: 'Fix' });
  await button(panel, 'Simulate').click();
  await panel.getByText('It would wait for a yes.').waitFor();
  const { risk } = await stage.run('monitor_simulate', { id });
  expect(await panel.innerText()).toMatch(new RegExp(`Impact.*Risk.*${risk.score} of 100.*Takes`, 's'));
  expect([await actions(), await seriousViolations(page)]).toEqual([before, []]);

  const kims = await openPage(`/incidents/${id}`, { as: 'kim' });
  await kims.getByText('An admin can approve it.').waitFor();
  expect(await button(kims, 'Simulate').count()).toBe(0);
});

it('keeps an approved change in the review queue, and undoes it from the history', async () => {
  const namespace = newNamespace();
  await breakIn(namespace);
  await incidentIn(namespace);
  const page = await openPage('/incidents/review');
  await page
    .getByRole('list', { name: 'Changes to review' })
    .getByText(/^Confidence \d+%$/)
    .first()
    .waitFor();
  const { action } = await stage.run('k8s_scale', { resource: 'deployment/api', namespace, replicas: 1 }, 'bob');
  const card = page.getByRole('article', { name: action.preview.summary });
  await card.getByText('spec.replicas').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await button(card, 'Approve').click();
  await expect.poll(() => field(namespace, '.spec.replicas'), SOON).toBe('1');
  await page.waitForResponse(
    async (reply) => reply.url().includes('/inbox?limit=10') && !(await reply.text()).includes(action.id),
  );
  await card.getByText(/^Applied/).waitFor();

  await page.getByRole('link', { name: 'History' }).click();
  await button(page.getByRole('listitem').filter({ hasText: action.preview.summary }), 'Undo…').click();
  await button(page.getByRole('dialog'), 'Approve').click();
  await expect.poll(() => field(namespace, '.spec.replicas'), SOON).toBe('2');
}, 120_000);

it('investigates, snoozes and mutes an incident, finds it set aside, and mends it by a plan', async () => {
  const namespace = newNamespace();
  await breakIn(namespace);
  const { id } = await incidentIn(namespace);
  const page = await openPage(`/incidents/${id}`);
  async function choose(name) {
    await button(page, 'More').click();
    await page.getByRole('menuitem', { name }).click();
  }
  const evidence = ['the registry has no such image or tag', 'the disk is full'].map((quote) => ({
    reference: 'c1',
    quote,
    stance: 'supports',
    observation: 'It says so.',
  }));
  const conclusion = {
    summary: 'The tag is **missing**.',
    cause: 'It was never pushed.',
    recommendation: 'Roll back.',
  };
  await stage.model.when(namespace, call('report', { ...conclusion, alternatives: [], confidence: 1, evidence }));
  await button(page, 'Investigate').click();
  await page.getByText(conclusion.summary, { exact: true }).waitFor();
  expect(await page.getByRole('blockquote').allInnerTexts()).toEqual([evidence[0].quote]);

  await choose('Acknowledge');
  await page.getByText('Seen by ada').waitFor();
  await choose('Snooze…');
  await button(page.getByRole('dialog'), 'Snooze').click();
  await page.getByText('Snoozed, back').waitFor();
  await choose('Put back in the list');
  await choose('Mute…');
  await button(page.getByRole('dialog'), 'Mute').click();
  await page.getByText('Muted', { exact: true }).waitFor();

  await page.goto(new URL(`/incidents?namespace=${namespace}`, page.url()).href);
  await page.getByRole('link', { name: '1 set aside' }).click();
  await button(page.getByRole('row').filter({ hasText: namespace }), 'Unmute').click();
  await page.getByLabel('Show').selectOption('Problems');
  await rowsOf(page).filter({ hasText: namespace }).click();

  await button(page, 'Start a plan…').click();
  await button(page.getByRole('dialog'), 'Start').click();
  await page.getByText('Claimed by ada').waitFor();
  await button(page.getByRole('article').filter({ hasText: 'Proposed by ada' }), 'Approve').click();
  await page.getByRole('link', { name: 'Read the postmortem' }).waitFor();
  await page.getByText('The fix was verified.').waitFor();
  expect(await imageIn(namespace)).toBe(GOOD);
}, 120_000);

it('keeps its filters in the URL, and posture apart from faults', async () => {
  const page = await openPage('/incidents');
  const titles = async () => (await rowsOf(page).allInnerTexts()).map((text) => /\w+\/\w+/.exec(text)[0]).sort();
  await page.getByLabel('Namespace').selectOption('demo');
  await page.getByLabel('Severity').selectOption('critical');
  await expect.poll(titles, SOON).toEqual(['deployment/shop']);
  await page.getByLabel('Severity').selectOption('');
  await page.getByRole('searchbox').pressSequentially('oom CART');
  await expect.poll(titles, SOON).toEqual(['deployment/cart']);
  await page.reload();
  await expect.poll(titles, SOON).toEqual(['deployment/cart']);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole('searchbox').fill('deployment/web');
  await page.getByText('Nothing matches.').waitFor();
  await page.getByLabel('Show').selectOption('Security posture');
  await rowsOf(page).first().click();
  await page.getByRole('heading', { name: 'What to do' }).waitFor();
});

it('links a firing alert to the incident that explains it', async () => {
  const page = await openPage('/incidents/alerts');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'HighErrorRate' })
    .getByRole('link', { name: /Explained by/ })
    .click();
  await page.getByRole('article', { name: /Roll back deployment\/shop in demo/ }).waitFor();
});

it("keeps the markup in a pod's annotation as text", async () => {
  const namespace = newNamespace();
  const markup =
    '<img src="/planted.png" onerror="document.title=1"><script>document.title=1</script> [a](/planted) **b**';
  await breakIn(namespace);
  const [pod] = (await kubectl(namespace, 'get', 'pods', '-o', 'name')).split('\n');
  await kubectl(namespace, 'annotate', pod, `note=${markup}`);
  const page = await openPage(`/resource?resource=${pod}&namespace=${namespace}`);
  await page.getByRole('list', { name: 'Annotations' }).getByText(markup).waitFor();
  await page.getByText('YAML', { exact: true }).click();
  await page.getByRole('group', { name: 'YAML' }).getByText('<script>').waitFor();
  expect(await page.locator('main').locator('img, script, [href*=planted]').count()).toBe(0);
  expect(await seriousViolations(page)).toEqual([]);
});

it.each(['kim', 'bob'])('shows %s, who is no admin, the cause and the diff with no way to approve', async (as) => {
  const page = await openPage('/incidents?namespace=demo', { as });
  const row = rowsOf(page).filter({ hasText: 'deployment/shop' });
  await row.getByText('Fix awaits approval').waitFor();
  expect(await row.getByRole('button').count()).toBe(0);
  await row.click();
  await page.getByRole('article').getByText(GOOD, { exact: true }).waitFor();
  await page.getByText('An admin can approve it.').waitFor();
  expect(await button(page, 'Approve').count()).toBe(0);
  expect(await button(page, 'Preview the fix').count()).toBe(as === 'bob' ? 1 : 0);
  await page.getByRole('main').getByRole('link', { name: 'Incidents' }).click();
  await page.getByRole('link', { name: 'Timeline' }).click();
  await page.getByRole('list', { name: 'Incidents' }).waitFor();
  await page.getByRole('link', { name: 'Review queue' }).click();
  await page.getByRole('article', { name: /deployment\/shop in demo/ }).waitFor();
});

it('does not call all well while the monitor is not running', async () => {
  const page = await openPage('/incidents/timeline', { as: 'kim' });
  await page.route('**/api/inbox?*', async (route) => {
    const inbox = await stage.run('inbox_list', { search: 'no such words' }, 'kim');
    await route.fulfill({ json: { ...inbox, monitor: { ...inbox.monitor, isRunning: false } } });
  });
  await page.getByRole('link', { name: 'Active' }).click();
  await page.getByText('Nothing was found, but not everything was seen.').waitFor();
  await page.getByText('The monitor is not running.').first().waitFor();
});

it('explains the faults of a saved dump, and why their fixes cannot be applied', async () => {
  const EXA_FROM = fileURLToPath(new URL('../../../../examples/outage', import.meta.url));
  const own = await startStage({ ...BARE, settings: { EXA_FROM } });
  onTestFinished(own.stop);
  const page = await openPage('/incidents', { on: own });
  await rowsOf(page).first().waitFor();
  expect(await rowsOf(page).getByRole('button').count()).toBe(0);
  await rowsOf(page).filter({ hasText: 'Fix ready' }).first().click();
  await page.getByRole('list', { name: 'Evidence' }).first().waitFor();
  await page.getByText('This is a saved dump').waitFor();
  expect(await button(page, 'Preview the fix').count()).toBe(0);
  expect(await seriousViolations(page)).toEqual([]);
});
