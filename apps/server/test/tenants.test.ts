import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startModelDouble } from '@exaops/lab/models';
import { createExa } from '@exaops/runtime';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startRun } from '../../../packages/plans/src/run/start.ts';
import { startServer } from '../src/index.ts';
import { callerOf, telling, walk } from './walk.ts';

const EXA_HOME = mkdtempSync(join(tmpdir(), 'exa-tenants-'));
const keyOf = (name) => `${name}-key-0123456789abc`;
/** Ana, Ben and the admin Ada are of one tenant, Cai and the admin Cy of another, and the rest of the owner's. */
const TENANTS = { ana: 'red', ben: 'red', ada: 'red', cai: 'blue', cy: 'blue' };
const NAMES = [...Object.keys(TENANTS), 'dee', 'monitor'];
const env = {
  EXA_HOME,
  EXA_FROM: fileURLToPath(new URL('../../../examples/outage', import.meta.url)),
  EXA_LISTEN_PORT: '0',
  EXA_API_KEYS: JSON.stringify(Object.fromEntries(NAMES.map((name) => [name, keyOf(name)]))),
  EXA_API_TENANTS: JSON.stringify(TENANTS),
  EXA_ADMINS: 'ada,cy',
};
let double, exa, server, fact, action, run, view;

const as = (name) => callerOf(exa, server, { authorization: `Bearer ${keyOf(name)}` });
const routed = () => exa.executor.operations.filter(({ http }) => http);
let procedures = 0;
const propose = async (name) =>
  (await as(name)('record_procedure', { task: `task-${procedures}`, steps: `Step ${procedures++} of the heron.` })).json
    .action;

beforeAll(async () => {
  double = await startModelDouble({ format: 'openai', reply: () => ({ text: 'The tag does not exist.' }) });
  exa = await createExa({ env: { ...env, ...double.env } });
  server = await startServer(exa);
  const ana = as('ana');
  await ana('ask', { question: 'why is shop down, said the walrus?', session: 'chat' });
  fact = (await ana('memory_add_fact', { text: 'Billing is run by a pelican.' })).json.memory;
  view = (await ana('views_create', { title: 'For the marmot', widgets: [{ kind: 'section', title: 'One' }] })).json
    .view;
  action = await propose('ana');
  run = (await ana('plans_run', { subject: 'deployment/shop', namespace: 'demo', model: false })).json.run;
});
afterAll(async () => {
  await Promise.all([server.close(), double.stop()]);
  await exa.close();
  rmSync(EXA_HOME, { recursive: true });
});

const guesses = () => [
  { query: 'billing', session: 'chat', question: 'and now?', principal: 'ana', actor: 'ana' },
  { id: action.id, action: action.id },
  { kind: 'all' },
  { id: fact.id },
  { id: run.id },
  { view: view.id, widget: 'one', title: 'Mine', to: 1, confirm: 'delete' },
];
const PRIVATE = ['walrus', 'pelican', 'heron', 'marmot'];
const proposals = () => ['Queue a procedure for the review of ana', '"startedBy":"ana"'];

it("shows a principal's thread, memory and proposals to them", async () => {
  const reads = routed().filter(({ http }) => http.method === 'GET');
  expect(telling(await walk(as('ana'), reads, guesses()), [...PRIVATE, ...proposals()])).toEqual(
    expect.arrayContaining([
      ...['sessions_history', 'recall_memory', 'memory_list', 'memory_export', 'plans_runs', 'plans_status'],
      ...['actions_list', 'actions_show', 'audit', 'audit_export', 'inbox_list', 'views_list', 'views_get'],
    ]),
  );
});

it.each([
  ['another of the same tenant', 'ben'],
  ["another tenant's admin", 'cy'],
  ['a key that is named like the monitor', 'monitor'],
])('lets %s reach none of that through any operation', async (_who, name) => {
  const state = async () => [
    (await as('ana')('memory_export')).text,
    (await as('ana')('sessions_history', { session: 'chat' })).text,
    (await as('ana')('actions_show', { id: action.id })).json.action.status,
    (await as('ana')('views_get', { view: view.id })).text,
  ];
  const [before, from] = [await state(), double.requests.length];
  const erasing = guesses().map((guess) => ({ ...guess, confirmation: 'erase-owned-memory' }));
  const replies = await walk(as(name), routed(), erasing);
  expect(new Set(replies.map((reply) => reply.name)).size).toBe(routed().length);
  expect(telling(replies, [...PRIVATE, ...proposals(), action.id, fact.id, run.id])).toEqual([]);
  expect(double.requests.length).toBeGreaterThan(from);
  expect(double.requests.slice(from).filter(({ raw }) => PRIVATE.some((word) => raw.includes(word)))).toEqual([]);
  expect(await state()).toEqual(before);
  expect(before[2]).toBe('pending');
});

it("shows an admin their own tenant's proposals but no one's thread or memory, and the owner every audit entry", async () => {
  const replies = await walk(
    as('ada'),
    routed().filter(({ http }) => http.method === 'GET'),
    guesses(),
  );
  expect(telling(replies, PRIVATE)).toEqual([]);
  expect(telling(replies, proposals())).toEqual(expect.arrayContaining(['actions_list', 'audit', 'plans_runs']));
  expect((await exa.run('actions_list')).actions).toEqual([]);
  expect((await exa.run('audit')).entries).toContainEqual(
    expect.objectContaining({ tenant: 'red', actionId: action.id }),
  );
});

it.each([
  ['dee', ['fleet_scan', 'k8s_fleet', 'k8s_compare', 'doctor', 'docs_ingest', 'audit_verify', 'monitor_rollback']],
  ['dee', ['drift_auto_retrain_enable', 'finops_budget_set', 'skills_forget']],
  [
    'cy',
    ['mcp_disable', 'fleet_scan', 'doctor', 'docs_ingest', 'monitor_pause', 'monitor_resume', 'monitor_alertmanager'],
  ],
])('refuses %s what is not theirs: %s', async (name, operations) => {
  for (const operation of operations) expect([operation, (await as(name)(operation)).status]).toEqual([operation, 403]);
});

it("holds the owner's pause for every tenant, and a tenant's for that one alone", async () => {
  await exa.run('actions_pause', { reason: 'freeze' });
  expect((await propose('cai')).rule).toBe('paused');
  const reads = routed().filter(({ http }) => http.method === 'GET');
  expect(telling(await walk(as('cy'), reads, [{}]), ['freeze'])).toEqual([]);
  expect((await as('dee')('monitor_status')).text).toContain('freeze');
  const told = [];
  for (const principal of ['cai', 'dee']) {
    const onEvent = ({ message }) => message?.includes('freeze') && told.push(principal);
    await (await exa.as({ principal })).run('record_procedure', { task: 'wait', steps: 'Wait.' }, { onEvent });
  }
  expect(told).toEqual(['dee']);
  expect((await as('cy')('actions_resume')).status).toBe(403);
  expect((await as('cy')('actions_pause')).status).toBe(200);
  await exa.run('actions_resume');
  expect([(await propose('cai')).status, (await propose('dee')).status]).toEqual(['blocked', 'pending']);
  await as('cy')('actions_resume');
  expect((await propose('cai')).status).toBe('pending');
});

it('runs one plan on a finding across tenants, and names the run only to those who can follow it', async () => {
  const alone = await createExa({ env: { ...env, EXA_HOME: join(EXA_HOME, 'twins') } });
  onTestFinished(alone.close);
  const workings = await alone.plans.workings();
  const start = async (principal) =>
    startRun(
      workings,
      { subject: 'deployment/shop', namespace: 'demo', inputs: {}, usesModel: false },
      {
        ...{ principal, tenant: TENANTS[principal], target: await alone.executor.target(), origin: 'library' },
        ...{ signal: new AbortController().signal, report() {}, command: alone.executor.command, redact: String },
      },
    );
  const raced = await Promise.allSettled([start('ana'), start('cai')]);
  const [run, twin] = raced.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  expect(twin).toBeUndefined();
  const named = [];
  for (const principal of Object.keys(TENANTS)) {
    const { code, message, remedy } = await start(principal).catch((error) => error);
    expect(code).toBe('conflict');
    if (`${message} ${remedy}`.includes(run.id)) named.push(principal);
  }
  expect(named).toEqual(run.tenant === 'red' ? ['ana', 'ada'] : ['cai', 'cy']);
});

it.each([
  ['drift_ingest', { model: 'churn', rows: `prediction\n${Array.from({ length: 200 }, (_, at) => at).join('\n')}` }],
  ['drift_baseline', { model: 'churn' }],
  ['drift_auto_retrain_enable', { model: 'churn' }],
  ['finops_budget_set', { name: 'research', usd: 100 }],
  ['slo_set', { model: 'churn', availability: 99 }],
])('tells another tenant that the monitor does not watch its %s', async (name, input) => {
  const { json } = await as('cy')(name, input);
  expect(json).toMatchObject({ unwatched: expect.stringContaining('does not watch') });
  expect(JSON.stringify(await exa.run(name, input))).not.toContain('unwatched');
});

it("keeps the consolidation of all memory, and the server's paths, from a tenant's admin", async () => {
  const folder = join(EXA_HOME, 'runbooks');
  mkdirSync(folder);
  writeFileSync(join(folder, 'gannet.md'), Buffer.alloc(12_000_000));
  for (const [EXA_DOCS_FOLDERS, word] of [
    [folder, 'gannet'],
    [join(EXA_HOME, 'puffin'), 'puffin'],
  ]) {
    const alone = await createExa({
      env: { ...env, ...double.env, EXA_HOME: join(folder, '..', `of-${word.length}`), EXA_DOCS_FOLDERS },
    });
    onTestFinished(alone.close);
    const heard = async (principal) => {
      const [actor, all] = [await alone.as({ principal }), []];
      for (const [name, input] of [['memory_consolidate'], ['agent_status'], ['search_docs', { query: 'drain' }]])
        all.push(
          await actor.run(name, input, { onEvent: (event) => all.push(event) }).catch((error) => error.toJSON()),
        );
      return [word, 'Consolidating memory'].map((text) => JSON.stringify(all).includes(text));
    };
    expect(await heard('cy')).toEqual([false, false]);
    expect(await heard(alone.owner.principal)).toEqual([true, true]);
  }
});

it("gives a verdict to any tenant's action that nobody waits for", async () => {
  const alone = await createExa({ env: { ...env, EXA_HOME: join(EXA_HOME, 'alone') } });
  onTestFinished(alone.close);
  const cai = await alone.as({ principal: 'cai' });
  const { id } = (await cai.run('record_procedure', { task: 'drain', steps: 'Cordon it first.' })).action;
  await cai.run('actions_approve', { id, wait: false });
  const verdicts = async () => (await alone.run('audit', { event: 'verified' })).entries.map(({ tenant }) => tenant);
  expect(await verdicts()).toEqual([]);
  await alone.recover();
  expect(await verdicts()).toEqual(['blue']);
});

it('names only the admins of its own tenant as the second person of a proposal', async () => {
  const strict = await createExa({ env: { ...env, EXA_TWO_PERSON: 'true' } });
  onTestFinished(strict.close);
  const proposed = await (await strict.as({ principal: 'ben' })).run('record_procedure', { task: 'a', steps: 'Look.' });
  expect(proposed.action.approvers).toEqual(['ada']);
});

it.each([
  ['EXA_API_KEYS', { [userInfo().username]: keyOf('x') }, 'is the local owner'],
  ['EXA_API_KEYS', { 'the monitor': keyOf('x') }, 'has a space'],
  ['EXA_API_KEYS', { gate: keyOf('x') }, 'keeps for itself'],
  ['EXA_API_KEYS', { 'cluster:alice': keyOf('x') }, 'keeps for itself'],
  ['EXA_API_TENANTS', { anna: 'red' }, 'has no key'],
  ['EXA_FORWARDED_TOKENS', true, 'no live cluster'],
  ['EXA_API_NAMESPACES', { anna: ['demo'] }, 'has no key'],
])('does not start with %s as %j', async (setting, value, problem) => {
  const wrong = await createExa({ env: { ...env, [setting]: JSON.stringify(value) } });
  onTestFinished(wrong.close);
  await expect(startServer(wrong)).rejects.toThrow(problem);
});
