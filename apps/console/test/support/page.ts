import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import type { Stage, User } from './start-stage.ts';

export const VIEWPORTS = { desktop: { width: 1440, height: 900 }, phone: { width: 390, height: 844 } };

export interface PageOptions {
  /** Default: `ada`, an admin. `nobody` is not signed in. */
  as?: User | 'nobody';
  theme?: 'light' | 'dark';
  viewport?: keyof typeof VIEWPORTS;
  /** Errors that the test brings about, such as `/status of 403/`. Chromium logs every refused request. */
  expected?: RegExp[];
}

/** Opens `path` in a new profile. `problems` grows with each error, CSP violation and request to another origin. */
export async function visit(
  browser: Browser,
  { url, keys }: Pick<Stage, 'url' | 'keys'>,
  path: string,
  { as = 'ada', theme = 'light', viewport = 'desktop', expected = [] }: PageOptions = {},
) {
  const context = await browser.newContext({
    baseURL: url,
    colorScheme: theme,
    viewport: VIEWPORTS[viewport],
    reducedMotion: 'reduce',
    locale: 'en-GB',
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(30_000);
  const problems: string[] = [];
  const note = (problem: string) => expected.some((pattern) => pattern.test(problem)) || problems.push(problem);
  const noteForeign = (address: string) => {
    const { host } = new URL(address);
    if (host && host !== new URL(url).host) problems.push(`Request to another origin: ${address}`);
  };
  context.on('weberror', (failure) => note(`Uncaught: ${failure.error().stack}`));
  context.on('console', (message) => message.type() === 'error' && note(`${message.text()} ${message.location().url}`));
  context.on('request', (request) => noteForeign(request.url()));
  await context.exposeFunction('noteViolation', (violation: string) => problems.push(`CSP: ${violation}`));
  await context.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => noteViolation(event.violatedDirective + ' ' + event.blockedURI + ' in ' + event.sourceFile))`,
  );

  if (as !== 'nobody') {
    const reply = await context.request.post('/sign-in', { form: { key: keys[as] }, maxRedirects: 0 });
    if (reply.status() !== 303) throw new Error(`Signing in as ${as} was answered with ${reply.status()}.`);
  }
  const page = await context.newPage();
  page.on('websocket', (socket) => noteForeign(socket.url()));
  await page.goto(path);
  return { page, problems };
}

/** A line for each element that axe finds seriously or critically at fault. The page's CSP stays in force. */
export async function seriousViolations(page: Page, runOnly?: string[]): Promise<string[]> {
  await page.evaluate(axe.source);
  // Colours fade from one theme to the other, and half way they have no contrast.
  // One in a closed section never ends by itself, and ending one may begin another in what inherits its colour.
  await page.waitForFunction(() => {
    const fading = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
    for (const transition of fading) transition.finish();
    return fading.length === 0;
  });
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run(${JSON.stringify({ resultTypes: ['violations'], preload: false, runOnly })})`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary?.replace(/\s+/g, ' ')}`),
    );
}
