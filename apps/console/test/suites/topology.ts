import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { deployment } from '@exaops/lab';
import { expect, it, onTestFinished } from 'vitest';
import { openPage, seriousViolations, stage } from '../support/shared.ts';
import { BARE, startStage } from '../support/start-stage.ts';

const boxOf = (page, name) => page.getByRole('button', { name });

it('starts from what is broken, and shows its blast radius, its findings and the risk of a change', async () => {
  const page = await openPage('/topology');
  await page.getByRole('combobox', { name: 'Namespace' }).selectOption('demo');
  await page.getByRole('link', { name: /shop in demo Image cannot be pulled/ }).click();
  await page.locator('.react-flow').getByText('selects').waitFor();
  const { score } = await stage.run('k8s_risk', { resource: 'deployment/shop', namespace: 'demo' });
  await boxOf(page, new RegExp(`^Deployment shop Critical 0 of 2.* Risk ${score}$`)).waitFor();
  await boxOf(page, /^Node worker-\d Healthy/)
    .first()
    .waitFor();
  await page.getByText('the image changes to tag 1.5.0').waitFor();
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByText('What if it changed?').click();
  await page.getByLabel('Replicas').fill('0');
  await page.getByLabel('Replicas').press('Enter');
  await page.getByText('This change, which was not made').waitFor();
  const risk = await stage.run('k8s_risk', { resource: 'deployment/shop', namespace: 'demo', replicas: 0 });
  await page.getByText(risk.factors[0].reason).waitFor();

  await boxOf(page, /^Service shop/).click();
  await page.reload();
  await page.getByRole('link', { name: 'Centre on it' }).click();
  await page.getByText('Blast radius: 0 objects').waitFor();
  expect(new URL(page.url()).searchParams.get('resource')).toBe('service/shop');
});

it('folds a fan-out into a group that can be searched', async () => {
  const namespace = `fan-${randomBytes(3).toString('hex')}`;
  const ports = [{ port: 80 }];
  await stage.cluster.kubectl(['create', 'namespace', namespace]);
  await stage.cluster.apply({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { namespace, name: 'db' },
    spec: { ports, type: 'ExternalName', externalName: 'db.example.com' },
  });
  for (let at = 0; at < 12; at++)
    await stage.cluster.apply(deployment({ namespace, name: `app-${at}`, replicas: 0, env: { DB: 'db:80' } }));

  const page = await openPage(`/topology?resource=service/db&namespace=${namespace}`, {
    theme: 'dark',
    expected: [/status of 404.*k8s\/risk/],
  });
  await boxOf(page, /12 Deployments/).press('Enter');
  await page.getByRole('searchbox', { name: 'Find in the group' }).fill('app-11');
  await page.getByRole('link', { name: /app-11/ }).click();
  await boxOf(page, /^Deployment app-11/).waitFor();
  await page.getByText('has no earlier revision').waitFor();
});

it('is a list on a phone, and works on a saved dump', async () => {
  const EXA_FROM = fileURLToPath(new URL('../../../../examples/outage', import.meta.url));
  const own = await startStage({ ...BARE, settings: { EXA_FROM } });
  onTestFinished(own.stop);
  const page = await openPage('/topology', { on: own, viewport: 'phone' });
  await page.getByRole('combobox', { name: 'Namespace' }).selectOption('demo');
  await page.getByRole('combobox', { name: 'Name', exact: true }).selectOption('search');
  await page
    .getByRole('list', { name: 'It needs' })
    .getByRole('button', { name: /search-config.*Does not exist/ })
    .waitFor();
  await page.getByRole('list', { name: 'Would feel it if it failed' }).getByText('Selects Deployment search').waitFor();
  await page.getByText(/Its last rollout/).waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(await seriousViolations(page)).toEqual([]);
});
