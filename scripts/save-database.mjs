// Uses Exa in the lab and keeps its database as a fixture, which every later version must open whole.
// Run it for each release that changes what is stored, and never change a fixture that has been released.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { importLab, ROOT, say, setUp } from './workspace.mjs';

const [version] = process.argv.slice(2);
if (!/^\d+\.\d+$/.test(version ?? '')) {
  say('Name the release, as in: node scripts/save-database.mjs 0.1');
  process.exit(2);
}
await setUp();
const lab = await importLab();
const { startModelDouble } = await import('../packages/lab/dist/models/index.js');
const { createExa } = await import('../packages/runtime/dist/index.js');
const { connectEvals } = await import('../packages/runtime/dist/evals.js');

const KEPT = { EXA_SECRET_KEY: 'the key of a fixture, which guards nothing', EXA_ADMINS: 'engineer' };
const CALLER = { principal: 'engineer', tenant: 'default' };
const SKILL =
  '---\nname: payments\ndescription: Payment queues\ntools: [scan]\nkeywords: [ledger]\n---\nLook at the queue first.\n';
const home = mkdtempSync(join(tmpdir(), 'exa-fixture-'));
const { cluster, env, stop } = await lab.startEvalLab();
const prometheus = await lab.startPrometheus({
  series: [
    { metric: 'http_requests_total', labels: { namespace: 'demo', service: 'web', code: '200' }, rate: 2, hours: 1 },
  ],
});
const model = await startModelDouble({
  format: 'ollama',
  reply: ({ body }) =>
    body.messages.at(-1).content.endsWith('down?')
      ? { toolCalls: [{ name: 'k8s_logs', input: { resource: 'deployment/web', namespace: 'demo' } }] }
      : { text: 'The image 1.5.0 does not exist. Größe: 🐢' },
});
const settings = {
  ...KEPT,
  ...model.env,
  KUBECONFIG: env.KUBECONFIG,
  MLFLOW_TRACKING_URI: env.MLFLOW_TRACKING_URI,
  PROMETHEUS_URL: prometheus.url,
};
const exa = await createExa({ env: { ...settings, EXA_HOME: home, EXA_STEADY_SECONDS: '1' } });
const run = (operation, input = {}) => exa.run(operation, input, CALLER);

async function use() {
  await lab.injectFault(cluster, { fault: 'bad-image', namespace: 'demo', name: 'shop' });
  await lab.injectFault(cluster, { fault: 'out-of-memory', namespace: 'demo', name: 'cart' });
  await run('ask', { question: 'why is shop down?', namespace: 'demo', session: 'outage' });
  await run('watch', { once: true });
  const { incidents, proposals } = await run('inbox_list');
  const [shop, cart] = ['shop', 'cart'].map((name) => incidents.find((each) => each.lead.resource.name === name).id);
  await run('actions_approve', { id: proposals.find(({ incident }) => incident === shop).action.id });
  await run('inbox_acknowledge', { id: cart, note: 'Looking into it.' });
  await run('inbox_mute', { namespace: 'sandbox', reason: 'Nobody is on call for it.' });
  await run('watch', { once: true });
  const { run: started } = await run('inbox_run', { id: cart, model: false });
  await run('plans_save', {
    source: (await run('plans_show', { id: started.plan.id })).source.replace(/^id: .*/m, 'id: ours'),
  });
  await run('memory_add_fact', { text: 'The ledger queue drains at midnight.' });
  await run('remember_preference', { topic: 'units', value: 'Give memory in MiB.' });
  await run('skills_new', { name: 'payments', text: SKILL });
  await run('skills_review', { name: 'payments' });
  await run('skills_correct', { skill: 'payments', question: 'is the ledger stuck' });
  const { view } = await run('views_create', { title: 'Shop' });
  await run('views_add', {
    view: view.id,
    kind: 'table',
    title: 'Pods',
    operation: 'k8s_list',
    input: { kind: 'pods' },
  });
  const rows = Array.from({ length: 120 }, (_, at) => `${at % 7},${(at * 13) % 50}`);
  await run('drift_ingest', { model: 'churn', rows: ['prediction,age', ...rows].join('\n') });
  await run('drift_baseline', { model: 'churn' });
  await run('drift_auto_retrain_enable', { model: 'churn' });
  await run('finops_budget_set', { name: 'churn', usd: 100 });
  await run('slo_set', { resource: 'service/web', namespace: 'demo', availability: 99.9 });
  await run('slo_set', { model: 'churn', availability: 99 });
  await run('trust_set', { level: 2, reason: 'The usual.' });
  await run('actions_pause', { reason: 'A freeze.' });
  const evals = connectEvals(exa, { commands: async () => [], serverAt: async () => undefined });
  await evals.executor.run({ operation: 'eval', input: { suite: 'routing', sample: 5, record: true } }, CALLER);
  return [
    ...['actions_list', 'audit', 'trust', 'sessions_list', 'memory_export', 'incidents_list', 'inbox_mutes'].map(
      (name) => [name, {}],
    ),
    ...['plans_runs', 'views_list', 'usage_tools', 'drift_auto_retrain_status'].map((name) => [name, {}]),
    ['sessions_history', { session: 'outage' }],
    ['incidents_show', { id: shop }],
    ['plans_status', { id: started.id }],
    ['plans_versions', { id: 'ours' }],
    ['skills_show', { name: 'payments' }],
    ['views_get', { view: view.id }],
    ['views_versions', { view: view.id }],
  ];
}

try {
  const asked = await use();
  const at = Date.now();
  const reads = [];
  for (const [operation, input] of asked) reads.push({ operation, input, output: await run(operation, input) });
  const { tables } = await run('db_status');
  await run('db_backup', { file: join(home, 'backup.db') });

  const folder = join(ROOT, 'packages', 'runtime', 'test', 'databases');
  mkdirSync(folder, { recursive: true });
  const target = { server: cluster.url, 'certificate-authority-data': readFileSync(cluster.caFile, 'base64') };
  const saved = { at, settings: KEPT, caller: CALLER, target, tables, reads };
  writeFileSync(join(folder, `${version}.db.gz`), gzipSync(readFileSync(join(home, 'backup.db')), { level: 9 }));
  writeFileSync(join(folder, `${version}.json.gz`), gzipSync(JSON.stringify(saved), { level: 9 }));
  say(`Saved. These tables are empty: ${tables.flatMap(({ table, rows }) => (rows === 0 ? table : [])).join(', ')}`);
} finally {
  await Promise.all([exa.close(), model.stop(), prometheus.stop(), stop()]);
  rmSync(home, { recursive: true });
}
