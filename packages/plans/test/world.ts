import { randomBytes } from 'node:crypto';
import { actionOperations, createExecutor, defineRead, defineWrite } from '@exaops/core';
import { createGate, createRedactor } from '@exaops/safety';
import { createSqlLedger, safetyMigrations } from '@exaops/safety/sql';
import { leaseMigrations } from '@exaops/store';
import { vi } from 'vitest';
import { stringify } from 'yaml';
import { z } from 'zod';
import { createPlans, plansMigrations, plansOperations } from '../src/index.ts';

export const PASSWORD = 'planted-password-0451';
export const migrations = [leaseMigrations, safetyMigrations, plansMigrations];

export const TRIAGE = { id: 'triage', produces: ['severity', 'root_cause'] };
export const FIX = { id: 'fix', depends_on: 'triage', approval_required: true };
export const VERIFY = {
  id: 'verify',
  depends_on: 'fix',
  produces: 'recovered',
  success_condition: { recovered: true },
};

export const planOf = (phases, rest = {}) =>
  stringify({
    ...{ id: 'toy', name: 'Toy', incident_type: 'toy_crash', ...rest },
    phases: phases.map((phase) => ({ skill_name: 'sre', ...phase })),
  });
export const said = (values) => ({
  facts: Object.entries(values).map(([field, value]) => ({ field, text: String(value), commands: [] })),
});
export const statusesOf = ({ phases }) => Object.fromEntries(phases.map(({ id, status }) => [id, status]));
export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });
/** A model that never answers, and a note of the signal that it was given. */
export const hanging =
  (signals = []) =>
  (_question, { signal }) =>
    new Promise(() => signals.push(signal));

const worlds = new Map();
const worldOf = ({ tenant }) => worlds.get(tenant);
let sites = 0;

const write = (name, tier) =>
  defineWrite({
    name,
    description: 'Mend.',
    input: z.object({ name: z.string().describe('Which.') }),
    cli: { words: [name] },
    contract: {
      tier,
      plan: async (change, caller) => ({
        change: worldOf(caller).isBuggy ? change.absent.field : change,
        state: worldOf(caller).version,
        preview: { summary: `Mend ${change.name}`, diff: [], impact: [], warnings: [] },
      }),
      observe: async (_change, caller) => worldOf(caller).version,
      async act(change, caller) {
        const world = worldOf(caller);
        // Somebody else has mended it in the instant before.
        if (world.refuses) return Object.assign(world, { findings: [] }) && { outcome: 'stale' };
        world.writes.push(`${name} ${change.name}`);
        world.version += 1;
        if (world.cures)
          Object.assign(world, { findings: [], incident: world.incident && { ...world.incident, pushed: [] } });
        return { outcome: 'done' };
      },
      verify: async (_change, caller) => ({ outcome: worldOf(caller).verdict, evidence: 'So it seems.' }),
    },
  });

const gauge = defineRead({
  name: 'gauge',
  description: 'Read the gauge.',
  input: z.object({ name: z.string().describe('Which.') }),
  output: z.object({ name: z.string(), level: z.string() }),
  cli: { words: ['gauge'], args: ['name'] },
  run: async ({ name }, call) => ({ name, level: worldOf(call).level }),
  present: ({ name, level }) => `${name} is ${level}`,
});

const ports = {
  look: async (_namespace, call) => worldOf(call).look(),
  skills: async () => ['sre', 'security'],
  async answer(question, call) {
    worldOf(call).asked.push(question);
    return worldOf(call).answer(question, call);
  },
  facts: { prevention: async (_finding, call) => worldOf(call).prevention },
  incident: async (_id, call) => worldOf(call).incident,
  escalate: async (escalation, call) => void worldOf(call).escalations.push(escalation),
  write: async (request, call) => worldOf(call).write(request),
  draft: async (run, call) => worldOf(call).draft(run),
};

/** One target. Each test has a tenant of its own on it, so that tests can share a worker and run side by side. */
export function createSite({ db, connect = undefined }) {
  const target = { id: `toy-${++sites}`, label: 'toy' };
  const started = [];

  /** One process. */
  function start({ connection = db, temporal = connect, ...options } = {}) {
    const redactor = createRedactor({ known: [PASSWORD] });
    const admins = ['admin'];
    const plans = createPlans({
      ...{ ports, admins, temporal, executor: () => executor, openDatabase: async () => connection },
      ...options,
    });
    const executor = createExecutor({
      operations: [write('mend', 'A'), write('grant', 'C'), gauge, ...plansOperations(plans), ...actionOperations],
      target: async () => target,
      redactor,
      openGate: async (actions) =>
        createGate({
          ...{
            actions,
            redactor,
            policy: { admins, privateActions: true, check: plans.refusalOf },
            onStatus: plans.noteAction,
          },
          ledger: createSqlLedger({ db: connection, secretKey: 'k'.repeat(32) }),
        }),
    });
    const ending = new AbortController();
    let working: Promise<void> | undefined;
    const process = {
      executor,
      notices: [],
      work() {
        working = plans.work({ signal: ending.signal, onNotice: (notice) => process.notices.push(notice) });
        return process;
      },
      async stop() {
        ending.abort();
        await working;
        await plans.close();
      },
    };
    started.push(process);
    return process;
  }
  const client = start();

  /** Plans know no domain, so this one is a toy: one fault, and one write that removes it. */
  function open(changes = {}, through = client) {
    const tenant = `tenant-${worlds.size}`;
    const resource = { kind: 'Toy', namespace: 'shop', name: 'cart' };
    const finding = {
      ...{
        id: `f-${randomBytes(5).toString('hex')}`,
        scanner: 'toy_crash',
        category: 'toy',
        severity: 'warning',
        target: target.id,
        resource,
      },
      ...{ title: 'It crashes', cause: 'cart exits with 1.', evidence: [], affects: [], confidence: 0.9 },
      fix: { summary: 'Mend it.', operation: 'mend', input: { name: 'cart' }, command: 'exa fix' },
    };
    const call = (operation, input = {}, principal = 'admin') =>
      through.executor.run({ operation, input }, { principal, tenant, onEvent: (event) => world.events.push(event) });
    const world = {
      ...{ call, finding, findings: [finding], version: 0, level: 'high', cures: true, verdict: 'met', refuses: false },
      ...{ writes: [], asked: [], drafted: new Set(), events: [], escalations: [] },
      look: () => ({ findings: world.findings, degraded: [], checked: { scanners: ['toy_crash'] } }),
      answer: () => said({}),
      draft: ({ id }) => world.drafted.add(id) && 'toy_skill',
      save: (phases = [TRIAGE, FIX, VERIFY], rest = {}) => call('plans_save', { source: planOf(phases, rest) }),
      /** These give the run once it has ended or needs a yes. */
      run: async (input = {}, principal = 'ana') =>
        (await call('plans_run', { subject: finding.id, ...input }, principal)).run,
      follow: async () => (await call('plans_follow')).run,
      async decide(operation, input = {}) {
        const [{ action }] = (await call('plans_awaiting')).runs;
        await call(operation, { id: action, ...input });
        return world.follow();
      },
      approve: () => world.decide('actions_approve'),
      /** As it stands, with nothing done to take it further. */
      status: async () => (await call('plans_status')).run,
      stored: () => db.selectFrom('exa_plan_runs').select('record').where('tenant', '=', tenant).execute(),
      actions: async () => (await call('actions_list')).actions.map(({ status }) => status).reverse(),
      until: (isSo) => eventually(async () => isSo(await world.status()) || Promise.reject(new Error(`Not ${isSo}`))),
      ...changes,
    };
    worlds.set(tenant, world);
    return world;
  }
  return { db, target, start, open, stop: () => Promise.all(started.map((process) => process.stop())) };
}

/** A connection that lets a number of a run's steps be stored, and is cut as the next one is. */
export function dyingAfter(db, steps) {
  let left = steps;
  let tell: () => void;
  const died = new Promise<void>((resolve) => (tell = resolve));
  const connection = db.withPlugin({
    transformQuery({ node }) {
      if (node.kind === 'UpdateQueryNode' && JSON.stringify(node.table).includes('exa_plan_runs')) left -= 1;
      if (left >= 0) return node;
      tell();
      throw new Error(`The connection was cut, with ${PASSWORD} and marmalade.`);
    },
    transformResult: async ({ result }) => result,
  });
  return { connection, died };
}
