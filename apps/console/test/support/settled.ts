import type { Page } from 'playwright-core';

/** Waits until the page has its heading and has had nothing loading for a moment, since one read can lead to the next. */
export async function settled(page: Page): Promise<void> {
  await page.getByRole('heading', { level: 1 }).waitFor();
  const loading = page.locator('[aria-busy=true]').first();
  do {
    await loading.waitFor({ state: 'detached' });
    await page.waitForTimeout(100);
  } while ((await loading.count()) > 0);
}
