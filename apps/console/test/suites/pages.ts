import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { VIEWPORTS } from '../support/page.ts';
import { settled } from '../support/settled.ts';
import { openPage, seriousViolations, stage } from '../support/shared.ts';
import { BARE, startStage } from '../support/start-stage.ts';

const DUMP = fileURLToPath(new URL('../../../../examples/outage', import.meta.url));
const SHOP = '?resource=deployment%2Fshop&namespace=demo';

/** With SCREENSHOTS naming a folder, every page is saved there in each look. */
async function save(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name.replace(/\W+/g, '-').slice(1)}.png`) });
}

/** Visits `paths`, and every page that a navigation bar on one of them links to, but for `skipped`. */
async function walk(page, paths, look, skipped = /\?|\/components\//) {
  const found = new Set(paths);
  for (const path of found) {
    await page.goto(path);
    await settled(page);
    const links = await page
      .locator('nav[aria-label] > a')
      .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
    for (const link of links) if (!skipped.test(link)) found.add(link);
    expect.soft(await page.getByRole('alert').allInnerTexts(), path).toEqual([]);
    expect
      .soft(await page.innerText('main'), path)
      .not.toMatch(/could not be shown|No such page|undefined|NaN|\[object/);
    await look?.(path);
  }
  return [...found];
}

async function detailPages() {
  const { incidents } = await stage.run('incidents_list', { limit: 1000 });
  const incidentOf = (name) => incidents.findLast(({ lead }) => lead.resource.name === name).id;
  const { actions } = await stage.run('actions_list', { status: 'pending' });
  const [{ runs }, { threads }] = [await stage.run('plans_runs'), await stage.run('sessions_list')];
  const { findings } = await stage.run('scan', { namespace: 'demo', category: 'security' });
  return [
    `/toolbox/runs/${runs.at(-1).id}`,
    '/toolbox/plans/crashloop-resolution',
    `/chat/${threads.at(-1)}`,
    `/incidents/findings/${findings[0].id}`,
    `/incidents/${incidentOf('shop')}`,
    `/incidents/${incidentOf('checkout')}`,
    `/incidents/postmortems/${incidentOf('checkout')}`,
    `/actions/${actions[0].id}`,
    `/resource${SHOP}`,
    `/topology${SHOP}`,
    '/models/show?model=churn',
    ...['cluster', 'namespace:demo', 'workload:demo:deployment:shop', 'model:churn'].map((id) => `/dashboards/${id}`),
    '/toolbox/tools/k8s_scale',
    '/toolbox/skills/kafka',
  ];
}

it('shows every page with no serious violation in either theme, and within the width of a phone', async () => {
  const page = await openPage('/', { expected: [/status of 404/] });
  const paths = await walk(
    page,
    ['/', ...(await detailPages())],
    async (path) => {
      // A theme changes only colours, so the second is checked for those alone.
      for (const [colorScheme, rules] of [['dark'], ['light', ['color-contrast', 'link-in-text-block']]]) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
        expect.soft(await seriousViolations(page, rules), `${path}, ${colorScheme}`).toEqual([]);
        await save(page, `${path} ${colorScheme}`);
      }
      await page.setViewportSize(VIEWPORTS.phone);
      const overflow = () => page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
      await expect.poll(overflow, { message: path, timeout: 10_000 }).toBe(0);
      await save(page, `${path} phone`);
      await page.setViewportSize(VIEWPORTS.desktop);
    },
    /\?/,
  );
  expect(paths).toEqual(expect.arrayContaining(['/chat', '/incidents/alerts', '/toolbox/memory']));
}, 600_000);

it('asks for nothing that a key kept to one namespace may not have', async () => {
  const page = await openPage('/', { as: 'kim' });
  expect(await walk(page, ['/', '/chat', '/topology', '/models'])).toContain('/incidents/history');
}, 300_000);

it('is useful on the saved example, with no cluster and no model', async () => {
  const own = await startStage({ ...BARE, settings: { EXA_FROM: DUMP } });
  onTestFinished(own.stop);
  const page = await openPage('/', { on: own, as: 'owner', expected: [/status of (404|409|503)/] });
  await page
    .getByRole('link', { name: /deployment\/shop/ })
    .first()
    .click();
  await page.getByText('the registry has no such image or tag').first().waitFor();
  await page
    .getByText(/Roll .*back/)
    .first()
    .waitFor();
  await walk(page, ['/', `/resource${SHOP}`, `/topology${SHOP}`, '/dashboards/namespace:demo'], (path) =>
    save(page, `${path} dump`),
  );
}, 300_000);
