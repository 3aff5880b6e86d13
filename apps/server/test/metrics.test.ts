import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { injectFault, labHas, startCluster, startPrometheus } from '@exaops/lab';
import { startModelDouble } from '@exaops/lab/models';
import { createExa } from '@exaops/runtime';
import { Registry } from 'prom-client';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../src/index.ts';
import { measureScanners } from '../src/metrics/scanners.ts';

const KEYS = { prometheus: 'prometheus-key-0123456789', annabel: 'annabel-key-0123456789' };
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

it('counts a round in which no scanner could run against each of them', async () => {
  const registry = new Registry();
  const series = measureScanners(registry);
  const rounds = [
    { scanners: ['oom', 'dns'], degraded: [{ scanner: 'dns' }] },
    { scanners: [], degraded: [{ scanner: 'all' }] },
  ];
  for (const round of rounds) series.count({ type: 'round', round });
  series.show(rounds[1]);
  expect((await registry.metrics()).split('\n').filter((line) => /^exa.* [1-9]$/.test(line))).toEqual([
    'exa_scanner_rounds_total{scanner="oom",result="complete"} 1',
    'exa_scanner_rounds_total{scanner="oom",result="partial"} 1',
    'exa_scanner_rounds_total{scanner="dns",result="partial"} 2',
    'exa_scanner_blind{scanner="oom"} 1',
    'exa_scanner_blind{scanner="dns"} 1',
  ]);
});

describe.skipIf(!labHas('kubernetes') || !labHas('prometheus'))(
  'usage, on a server that watches a real cluster',
  () => {
    let cluster, double, exa, server, ownersKey;
    const request = (path, key, body) =>
      fetch(server.url + path, {
        headers: { authorization: `Bearer ${key}` },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
    const read = async (...parameters) => (await request(...parameters)).json();

    beforeAll(async () => {
      cluster = await startCluster();
      await injectFault(cluster, { fault: 'bad-image', namespace: 'default', name: 'shop' });
      const usage = { inputTokens: 4000, outputTokens: 400, cachedInputTokens: 1000 };
      double = await startModelDouble({ format: 'openai', reply: () => ({ text: 'The tag does not exist.', usage }) });
      exa = await createExa({
        env: double.env,
        settings: {
          ...{
            EXA_HOME: join(cluster.dir, 'exa'),
            KUBECONFIG: cluster.kubeconfig,
            EXA_LISTEN_PORT: 0,
            EXA_SCAN_SECONDS: 1,
          },
          ...{
            EXA_API_KEYS: KEYS,
            EXA_METRICS_READERS: 'prometheus',
            EXA_API_NAMESPACES: { prometheus: [] },
            EXA_DAILY_DOLLARS: 0.07,
            EXA_INVESTIGATE: false,
          },
        },
      });
      server = await startServer(exa);
      ownersKey = readFileSync(server.keyPath, 'utf8').trim();
    });
    afterAll(async () => {
      await Promise.all([server?.close(), double?.stop()]);
      await exa?.close();
      await cluster?.stop();
    });

    it('answers with the findings once the day is spent, and goes on scanning (R40)', async () => {
      const ask = () =>
        read('/api/ask', KEYS.annabel, { question: 'why is deployment/shop down?', namespace: 'default' });
      expect((await ask()).model.dollars).toBeCloseTo(0.0275);
      const [incident] = await eventually(async () => {
        const { incidents } = await exa.run('incidents_list');
        expect(incidents).not.toEqual([]);
        return incidents;
      });
      await exa.run('incidents_investigate', { id: incident.id });

      const { stopped, answer, commands } = await ask();
      expect([stopped.limit, answer]).toEqual(['daily_cap', expect.stringMatching(/deployment\/shop.*no such image/s)]);
      expect(commands).toContainEqual(expect.stringContaining('exa why deployment/shop'));
      expect(JSON.stringify(await exa.run('incidents_investigate', { id: incident.id }))).toContain(
        'EXA_DAILY_DOLLARS',
      );
      expect(double.requests).toHaveLength(3);
      const { lastScan } = await exa.run('monitor_status');
      await eventually(async () => expect((await exa.run('monitor_status')).lastScan).not.toBe(lastScan));
    });

    it('serves the reports at their bare paths, to each their own', async () => {
      expect(await read('/analytics/budget', ownersKey)).toMatchObject({
        cap: { limit: 0.07, isReached: true },
        investigations: { count: { used: 1 }, dollars: { used: expect.closeTo(0.055), limit: 5 } },
      });
      const purposes = async (key) => (await read('/analytics/cost?days=2', key)).byPurpose.map(({ name }) => name);
      expect([await purposes(ownersKey), await purposes(KEYS.annabel)]).toEqual([['investigation', 'chat'], ['chat']]);
      expect((await read('/tools/usage?limit=1', KEYS.annabel)).calls).toMatchObject([
        { principal: 'annabel', tool: 'why' },
      ]);
      expect((await read('/tools/usage/stats', KEYS.prometheus)).tools).toEqual([]);
      expect((await read('/tools/usage/chains', KEYS.annabel)).chains).toEqual([]);
    });

    it('gives /metrics to admins and named readers, with no name of a user or a namespace', async () => {
      expect((await request('/metrics', KEYS.annabel)).status).toBe(403);
      const text = await (await request('/metrics', ownersKey)).text();
      expect([text.includes('exa_turns_total'), text.match(/annabel|shop|"default"/)]).toEqual([true, null]);
    });

    it('is scraped by Prometheus', async () => {
      const job = { job_name: 'exa', scrape_interval: '2s', authorization: { credentials: KEYS.prometheus } };
      const static_configs = [{ targets: [new URL(server.url).host] }];
      const prometheus = await startPrometheus({ config: { scrape_configs: [{ ...job, static_configs }] } });
      onTestFinished(prometheus.stop);
      await eventually(async () => exa.run('actions_deny', { id: (await exa.run('actions_list')).actions[0].id }));
      const expected = {
        'sum(exa_model_tokens_total{purpose="chat"})': 4400,
        'sum(exa_model_cost_dollars_total)': expect.closeTo(0.0825),
        'exa_model_calls_total{purpose="investigation",model="gpt-5.5",outcome="ok"}': 2,
        'exa_budget_used_dollars{budget="daily"}': expect.closeTo(0.0825),
        'exa_budget_limit_dollars{budget="daily"}': 0.07,
        exa_investigations_today: 1,
        'exa_turns_total{outcome="daily_cap"}': 1,
        exa_turn_duration_seconds_count: 2,
        'exa_tool_calls_total{tool="why",outcome="ok"} >= bool 2': 1,
        'sum(exa_monitor_scans_total) > bool 1': 1,
        'exa_monitor_fixes_total{mode="asked",status="denied"}': 1,
        exa_monitor_running: 1,
        'exa_scanner_rounds_total{scanner="image_pull",result="complete"} > bool 1': 1,
        'exa_scanner_findings_total{scanner="image_pull"}': 1,
        'exa_scanner_findings_total{scanner="oom"}': 0,
        'exa_scanner_blind{scanner="image_pull"}': 0,
      };
      async function sample(query) {
        const reply = await fetch(`${prometheus.url}/api/v1/query?${new URLSearchParams({ query })}`);
        return [query, Number((await reply.json()).data.result[0]?.value[1])];
      }
      await eventually(async () =>
        expect(Object.fromEntries(await Promise.all(Object.keys(expected).map(sample)))).toEqual(expected),
      );
    });
  },
);
