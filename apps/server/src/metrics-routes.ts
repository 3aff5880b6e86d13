import type { Exa } from '@exaops/runtime';
import { Hono } from 'hono';
import { Registry } from 'prom-client';
import type { Authenticated } from './access.ts';
import { refuse } from './errors.ts';
import { measureMonitor } from './metrics/monitor.ts';
import { measureUsage } from './metrics/usage.ts';

/** Prometheus's text format. The figures are everyone's together, so they are for the root tenant's admins and for named readers. */
export function metricsRoutes(exa: Exa): Hono<Authenticated> {
  const registry = new Registry();
  const refreshes = [measureUsage(exa, registry), measureMonitor(exa, registry)];
  let scraping: Promise<string> | undefined;

  async function scrape(): Promise<string> {
    await Promise.all(refreshes.map((refresh) => refresh()));
    return registry.metrics();
  }

  return new Hono<Authenticated>().get('/metrics', async (context) => {
    const { isAdmin, principal, tenant } = context.get('actor');
    const isOperator = isAdmin && tenant === exa.owner.tenant;
    if (!isOperator && !exa.settings.EXA_METRICS_READERS.includes(principal)) {
      const remedy = 'Ask an admin to add this principal to EXA_METRICS_READERS.';
      return refuse(context, { code: 'forbidden', message: `${principal} may not read the metrics.`, remedy });
    }
    // Two scrapes at once share one, or both would count the monitor's new events.
    scraping ??= scrape().finally(() => {
      scraping = undefined;
    });
    return context.text(await scraping, 200, { 'content-type': registry.contentType });
  });
}
