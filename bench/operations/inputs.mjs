// An input for each operation. It is made anew for each call, and making it is not timed, so that there is always something to delete or answer.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { APPLICATION, SYNCED } from './gitops.mjs';
import { LOGGING } from './long-log.mjs';
import { WATCHED } from './series.mjs';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PLAN = readFileSync(inRepository('packages/plans/templates/oom-investigation.yaml'), 'utf8');
const HERE = { namespace: 'team-0' };
const HEALTHY = { ...HERE, resource: 'deployment/svc-1' };
const WIDGET = { kind: 'stat', title: 'Up', query: 'up' };

let made = 0;
const fresh = (stem) => `${stem}-${++made}`;

/** What a required field is, unless the operation has an entry below. Optional ones are left out, so that reads take in everything. */
const usualValues = ({ model, incident, flowRun }) => ({
  ...{ ...HERE, resource: 'deployment/cart', finding: 'deployment/cart', kind: 'pods', replicas: 4 },
  ...{ image: 'registry.example.com/svc:2', resources: 'limits.memory=1Gi', query: 'up' },
  ...{ model, subject: model, run: flowRun, features: 'a=1,b=2', by: 'group', if: 'rmse<5', service: 'mlflow' },
  ...{ id: incident, question: 'why is the cart slow', view: 'cluster', name: 'sre', path: 'manual/cli.md' },
  ...{ session: 'session-0', title: fresh('Title'), server: 'files', skill: 'sre', level: 2 },
  ...{
    topic: 'tone',
    value: fresh('terse'),
    metric: 'latency',
    normal: 'p50=20',
    task: fresh('Restart'),
    steps: 'Restart it.',
  },
});

const proposal = async ({ run }) => ({ id: (await run('k8s_restart', HEALTHY)).action.id });
async function change({ run }) {
  const manifest = JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: fresh('extra') } });
  const { action } = await run('k8s_apply', { ...HERE, manifest });
  return (await run('actions_approve', { id: action.id })).action;
}
const plan = () => ({ source: PLAN.replace(/^id: .*/m, `id: ${fresh('plan')}`) });
/** An incident has one run at a time. */
async function withNoRun({ run, incident }) {
  await run('plans_cancel', { id: incident }).catch(() => {});
  return { subject: incident, model: false };
}
const planRun = async (exa) => ({ id: (await exa.run('plans_run', await withNoRun(exa))).run.id });
const procedure = async (exa) => {
  const { action } = await exa.run('record_procedure', { task: fresh('Restart the cart'), steps: fresh('Step') });
  await exa.run('actions_approve', { id: action.id });
  return { id: (await exa.run('memory_review_list')).memories[0].id };
};

let lastView;
async function view({ run }) {
  // A person may have only fifty.
  await run('views_delete', { view: lastView, confirm: 'delete' }).catch(() => {});
  const button = { kind: 'action', title: 'Restart', operation: 'k8s_restart', input: HEALTHY };
  const { id } = (await run('views_create', { title: fresh('View'), widgets: [WIDGET, button] })).view;
  lastView = id;
  await run('views_add', { view: id, ...WIDGET, title: 'Up too' });
  return { view: id };
}
const inView = (fields) => async (exa) => ({ ...(await view(exa)), ...fields });

const skillText = async ({ run }) => {
  const name = fresh('skill').replace('-', '_');
  return { name, text: (await run('skills_new', { name })).starter };
};
async function draft(exa) {
  const skill = await skillText(exa);
  await exa.run('skills_new', skill);
  return skill;
}

/** Runs another operation first, with the same input. */
const after = (name, inputOf) => async (exa) => {
  const input = await inputOf(exa);
  await exa.run(name, input);
  return input;
};
const incident = (exa) => ({ id: exa.incident });
const waiting = ({ plane, model }) => plane.requestChange(model, fresh('commit')) && { model };
const manifest = (kind, rest) => () => ({
  ...HERE,
  manifest: JSON.stringify({ apiVersion: 'v1', kind, metadata: { name: 'extra' }, ...rest }),
});

const INPUTS = {
  mcp_read: () => ({ server: 'files', tool: 'list_files' }),
  mcp_call: () => ({ server: 'files', tool: 'delete_file', arguments: { name: 'a.log' } }),
  mcp_disable: after('mcp_enable', () => ({ server: 'files' })),

  // The most lines that can be asked for.
  k8s_logs: () => ({ ...LOGGING, tail: 5000 }),
  k8s_rollback: () => SYNCED,
  k8s_argo_sync: () => APPLICATION,
  k8s_git_patch: () => ({ ...SYNCED, patch: JSON.stringify({ spec: { replicas: 3 } }) }),
  k8s_risk: () => ({ ...HEALTHY, replicas: 1 }),
  k8s_delete_pod: async ({ run }) => ({
    ...HERE,
    resource: (await run('k8s_list', { ...HERE, kind: 'pods' })).items[0].name,
  }),
  k8s_apply: manifest('ConfigMap', { data: { retries: '3' } }),
  k8s_apply_access: manifest('ServiceAccount'),
  k8s_cordon: () => ({ resource: 'worker-0' }),
  k8s_drain: () => ({ resource: 'worker-0' }),
  k8s_uncordon: () => ({ resource: 'spare' }),
  k8s_fleet: () => ({ tool: 'scan' }),
  metrics_recipe: () => ({ name: 'cpu_by_pod' }),
  metrics_baseline: () => WATCHED,

  models_diff: ({ model }) => ({ model, first: '1', second: '2' }),
  models_rollback: ({ model }) => ({ model, alias: 'Staging', to: '1' }),
  pipeline_predict: ({ model }) => ({ model, embedding: '1,2' }),
  serve_traffic: ({ model }) => ({ model, canary: 10 }),
  serve_deploy: ({ rollout }) => rollout,
  serve_raise_memory: ({ rollout: { namespace, server } }) => ({ namespace, server }),
  drift_ingest: ({ model }) => ({ model, version: '1', rows: `prediction,age,group\n${'900,7,a\n'.repeat(100)}` }),
  drift_baseline: ({ model }) => ({ model, version: '1' }),
  async drift_reset({ run, model }) {
    await run('drift_baseline', { model, version: '1' });
    return { model, version: '1', confirm: 'delete' };
  },
  drift_auto_retrain_disable: after('drift_auto_retrain_enable', ({ model }) => ({ model })),
  finops_budget_set: () => ({ name: 'team-0', scope: 'namespace', usd: 100 }),
  async finops_budget_delete({ run }) {
    await run('finops_budget_set', INPUTS.finops_budget_set());
    return { name: 'team-0', scope: 'namespace' };
  },
  approvals_approve: waiting,
  approvals_reject: waiting,
  modelzoo_set_config: () => ({ pollSeconds: 77 }),
  scaffold_preview: () => ({ name: 'Demo' }),
  scaffold_create: () => ({ name: 'Demo' }),
  services_start({ dashboard }) {
    dashboard.state.containers.orchestrator.status = 'exited';
    return { service: 'orchestrator' };
  },
  slo_set: () => ({ ...HERE, resource: 'service/svc-1', availability: 99.9 }),
  async slo_delete(exa) {
    await exa.run('slo_set', INPUTS.slo_set());
    return { ...HERE, resource: 'service/svc-1' };
  },

  inbox_release: after('inbox_claim', incident),
  inbox_restore: after('inbox_snooze', incident),
  inbox_mute: () => ({ scanner: 'apiservices' }),
  inbox_unmute: after('inbox_mute', incident),
  watch: () => ({ once: true }),
  monitor_alertmanager: () => ({ payload: JSON.stringify({ version: '4', status: 'firing', alerts: [] }) }),
  monitor_rollback: ({ fix }) => ({ id: fix }),
  plans_show: () => ({ id: 'oom-investigation' }),
  plans_versions: () => ({ id: 'oom-investigation' }),
  plans_check: plan,
  plans_save: plan,
  plans_delete: async ({ run }) => ({ id: (await run('plans_save', plan())).id }),
  plans_run: withNoRun,
  inbox_run: async (exa) => ({ id: (await withNoRun(exa)).subject, model: false }),
  plans_status: planRun,
  plans_cancel: planRun,
  plans_follow: after('plans_cancel', planRun),
  postmortem: after('plans_cancel', planRun),

  views_data: () => ({ view: 'cluster', widget: '5' }),
  views_press: inView({ widget: '2', version: 2 }),
  views_create: () => ({ title: fresh('View'), widgets: [WIDGET] }),
  views_add: inView({ ...WIDGET, title: 'Up again' }),
  views_update: inView({ widget: '1', title: 'Down' }),
  views_remove: inView({ widget: '1' }),
  views_edit: inView({ since: '6h' }),
  views_restore: inView({ to: 1 }),
  views_delete: inView({ confirm: 'delete' }),
  views_unshare: after('views_share', view),
  ...{ views_undo: view, views_clone: view, views_versions: view, views_share: view },

  route: () => ({ question: 'why is the cart slow' }),
  ask: () => ({ question: 'why is cart in team-0 failing' }),
  tools_show: () => ({ name: 'scan' }),
  skills_new: skillText,
  skills_edit: async (exa) => {
    const { name, text } = await draft(exa);
    return { name, text: `${text}\nBe brief.\n` };
  },
  skills_review: async (exa) => ({ name: (await draft(exa)).name }),
  skills_delete: async (exa) => ({ name: (await draft(exa)).name }),
  memory_list: () => ({ kind: 'all' }),
  memory_add_fact: () => ({ text: `The ${fresh('cart')} is in Lisbon.` }),
  async memory_review_queue({ run }) {
    await run('record_procedure', { task: fresh('Restart the cart'), steps: fresh('Step') });
    return {
      id: (await run('memory_list', { kind: 'procedure' })).memories.find(({ status }) => status === 'draft').id,
    };
  },
  memory_review_approve: procedure,
  memory_review_reject: procedure,
  memory_import: async ({ run }) => ({ text: JSON.stringify(await run('memory_export')) }),
  async memory_delete({ run }) {
    await run('memory_add_fact', INPUTS.memory_add_fact());
    return { id: (await run('memory_list', { kind: 'fact' })).memories[0].id, confirmation: 'erase-owned-memory' };
  },
  docs_ingest: () => ({ folder: inRepository('docs'), name: fresh('docs') }),
  async docs_remove({ run }) {
    const input = INPUTS.docs_ingest();
    await run('docs_ingest', input);
    return { name: input.name, confirmation: 'erase-owned-memory' };
  },

  actions_show: proposal,
  actions_approve: async (exa) => ({ ...(await proposal(exa)), wait: false }),
  actions_deny: proposal,
  actions_undo: async (exa) => ({ id: (await change(exa)).id }),
  actions_resume: after('actions_pause', () => ({})),
  monitor_resume: after('monitor_pause', () => ({})),
  db_backup: ({ folder }) => ({ file: join(folder, fresh('backup')) }),
  db_restore: ({ backup }) => ({ file: backup }),
};

function baseInputFor({ name, input: { properties, required = [] } }, exa) {
  const own = INPUTS[name.replace(/^fleet_/, '')] ?? INPUTS[name.replace(/^fleet_/, 'k8s_')];
  if (own) return own(exa);
  const usual = usualValues(exa);
  const input = Object.fromEntries(required.map((field) => [field, properties[field].enum?.[0] ?? usual[field]]));
  const isAboutOne = 'resource' in input || 'finding' in input;
  return isAboutOne && 'namespace' in properties ? { ...input, ...HERE } : input;
}

export async function inputFor(spec, exa) {
  const input = await baseInputFor(spec, exa);
  // PROMETHEUS_URL holds only for the current context, so the twin has no metrics.
  return spec.name.startsWith('fleet_metrics_') ? { ...input, contexts: 'lab' } : input;
}
