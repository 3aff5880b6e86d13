import { randomBytes } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { openPage, seriousViolations, stage } from '../support/shared.ts';

/** A model with no objective, no cost or no requests is a 404 for that read. */
const expected = [/status of 404/];
const rowOf = (page, table, name) => page.getByRole('table', { name: table }).getByRole('row', { name });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const reviewOf = (page) => page.getByRole('dialog', { name: 'Review the change' });

it('lists a mismatch, and its page shows it against the versions, with its fix', async () => {
  const page = await openPage('/models', { expected });
  await rowOf(page, 'Models', /^churn.*Serving v1, and the registry says v2/).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'churn', exact: true }).click();
  await rowOf(page, 'Versions', /^v2 Production 4\.6/).waitFor();
  await rowOf(page, 'Versions', /^v1 Served 5\.4/).waitFor();
  await rowOf(page, 'Drift of v2', /^age Drift/).waitFor();
  await page.getByText('v1 answered').first().waitFor();
  await page.getByLabel('Version', { exact: true }).selectOption('3');
  await page.getByText('customers (9f2c41d7)').waitFor();
  expect(await seriousViolations(page)).toEqual([]);

  await press(page, 'Fix: Reload the model');
  await reviewOf(page)
    .getByText(/Reload churn/)
    .waitFor();
  await press(reviewOf(page), 'Deny');
  await reviewOf(page).getByText('Denied', { exact: true }).waitFor();
  await page.keyboard.press('Escape');
  await press(page, 'Retrain');
  await press(page, 'Preview');
  await reviewOf(page).getByText('Retrain churn with quick/train-churn').waitFor();
  await press(reviewOf(page), 'Deny');
  await reviewOf(page).getByText('Denied', { exact: true }).waitFor();
});

it("shows a model's objective and cost, and why its run failed, at a URL of its own", async () => {
  const page = await openPage('/models/show?model=fraud', { theme: 'dark', viewport: 'phone' });
  await page.getByText('Availability of 99.5% over 1 day').waitFor();
  await page.getByText(/[1-9][\d.]* GPU hours/).waitFor();
  expect(await page.evaluate(`document.querySelector('main').scrollWidth <= innerWidth`)).toBe(true);
  await rowOf(page, 'Training runs', /Failed/)
    .getByRole('button')
    .click();
  await page.reload();
  await page.getByRole('dialog').getByText('column "amount" is missing').first().waitFor();
});

it('promotes a version that passes its gate, and rolls it back, each after a yes', async () => {
  const name = `ranker/${randomBytes(3).toString('hex')} <i>`;
  await stage.ml.mlflow.register({ name, metrics: { rmse: 3 }, aliases: ['Production'] });
  await stage.ml.mlflow.register({ name, metrics: { rmse: 2 }, aliases: [] });
  onTestFinished(() => stage.ml.mlflow.api('registered-models/delete', { name }, 'DELETE'));
  const page = await openPage(`/models/show?${new URLSearchParams({ model: name })}`, {
    expected: [/status of 40[49]/],
  });
  const live = async () => (await stage.run('models_info', { model: name })).aliases[0].version;
  async function preview(verb, gate) {
    await press(page, verb);
    if (gate) await page.getByLabel('Only if').fill(gate);
    await press(page, 'Preview');
  }
  async function approve() {
    await press(reviewOf(page), 'Approve');
    await reviewOf(page).getByText('Verified', { exact: true }).first().waitFor();
    await page.keyboard.press('Escape');
  }

  await preview('Promote', 'rmse<1');
  await page.getByRole('dialog').getByRole('alert').getByText(/rmse/).first().waitFor();
  await page.keyboard.press('Escape');
  await preview('Promote', 'rmse<=live');
  await reviewOf(page).getByText('v2 to Production, in place of v1').waitFor();
  expect(await live()).toBe('1');
  await approve();
  await rowOf(page, 'Versions', /^v2 Production/).waitFor();
  await preview('Roll back');
  await approve();
  expect(await live()).toBe('1');
});

it('says that there is no such model, and that a limited key sees none', async () => {
  const page = await openPage('/models/show?model=chrun', { expected });
  await page.getByText('Did you mean churn?').waitFor();
  await (await openPage('/models', { as: 'kim' })).getByText('The ML platform is not open to you.').waitFor();
});
