import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startModelDouble } from '@exaops/lab/models';
import { startDashboard } from '@exaops/lab/site';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createExa } from '../src/index.ts';

const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-questions-'));
let double;
let dashboard;
let exa;

beforeAll(async () => {
  [double, dashboard] = await Promise.all([
    startModelDouble({ format: 'ollama', reply: () => ({ text: 'Ok.' }) }),
    startDashboard(),
  ]);
  // With every service set up, the most tools compete for a place. The double answers these with a 404.
  const services = ['MLFLOW_TRACKING_URI', 'PREFECT_API_URL', 'PROMETHEUS_URL', 'RAY_SERVE_URL'];
  const urls = Object.fromEntries(services.map((name) => [name, double.url]));
  exa = await createExa({ env: { EXA_HOME, KUBECONFIG: '/nonexistent', ...double.env, ...dashboard.env, ...urls } });
});
afterAll(async () => {
  await Promise.all([exa.close(), double.stop(), dashboard.stop()]);
  rmSync(EXA_HOME, { recursive: true });
});

it.each([
  ['is the platform healthy?', 'status'],
  ['diagnose the platform', 'diagnose'],
  ['create a scaffold for a regression model named power', 'scaffold_create'],
  ['which services are running', 'services_list'],
  ['show the logs of the dashboard service', 'services_logs'],
  ['request counts, errors and latency for all served models', 'serve_stats'],
  ['is model serving answering', 'serve_check'],
  ['which faults keep recurring', 'recall_patterns'],
  ['are there recurring patterns in our incidents', 'recall_patterns'],
  // Their neighbours, which share words with them.
  ['explain the platform to me', 'search_knowledge'],
  ['scaffold a skill for kafka', 'skills_show'],
  ['which services miss their slo', 'slo_status'],
  ['build a dashboard for the cart service', 'views_create'],
])('offers the model that is asked %j the tool %s', async (question, tool) => {
  await exa.run('ask', { question });
  expect(double.requests.at(-1).body.tools.map((each) => each.function.name)).toContain(tool);
});
