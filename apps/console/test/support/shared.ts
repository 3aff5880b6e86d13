import { startBrowser } from '@exaops/lab/browser';
import { onTestFinished } from 'vitest';
import { type PageOptions, visit } from './page.ts';
import { type Stage, startStage } from './start-stage.ts';

export { seriousViolations } from './page.ts';

/** Set before the first test of any suite. */
export let stage: Stage;
let browser;

export async function openShared() {
  browser = await startBrowser();
  stage = await startStage();
}

export async function closeShared() {
  await browser?.close();
  await stage?.stop();
}

/** A signed-in page for one test, which fails if the page logs an error, breaks the CSP or asks another origin. */
export async function openPage(path: string, { on = stage, ...options }: PageOptions & { on?: Stage } = {}) {
  const { page, problems } = await visit(browser, on, path, options);
  onTestFinished(async () => {
    const seen = [...problems];
    await page.context().close();
    if (seen.length > 0) throw new Error(`The page had problems:\n${seen.join('\n')}`);
  });
  return page;
}
