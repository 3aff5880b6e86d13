import { actionOperations, createExecutor, defineWrite, plainStyle } from '@exaops/core';
import { databases } from '@exaops/lab';
import { createGate, createRedactor } from '@exaops/safety';
import { createSqlLedger, safetyMigrations } from '@exaops/safety/sql';
import { eventMigrations, leaseMigrations, openStore } from '@exaops/store';
import { afterAll, beforeAll, describe } from 'vitest';
import { z } from 'zod';
import { createMonitor, monitorMigrations, monitorOperations } from '../src/index.ts';

export const MINUTE = 60_000;
export const PASSWORD = 'planted-password-0451';
const migrations = [leaseMigrations, eventMigrations, safetyMigrations, monitorMigrations];
let targets = 0;

export function fault(name, { namespace = 'shop', fixable = false, blamed = false, ...rest } = {}) {
  const resource = { kind: 'Deployment', namespace, name };
  return {
    id: `f-${rest.scanner ?? 'crash'}-${name}`,
    scanner: 'crash',
    category: 'crashloop',
    severity: 'warning',
    target: 'toy',
    resource,
    title: 'It crashes',
    cause: `${name} exits with 1.`,
    evidence: [{ source: blamed ? 'change' : 'status', resource, observation: 'exit 1' }],
    affects: [],
    confidence: 0.7,
    fix: fixable
      ? { summary: 'Mend it.', operation: 'mend', input: { name, namespace }, command: 'exa fix' }
      : undefined,
    ...rest,
  };
}

/** The monitor knows no domain, so this one is a toy: faults in a map, and one write that removes them. */
export function createWorld(db) {
  const target = { id: `toy-${++targets}`, label: 'toy' };
  // A tenant has one pause, and lists all its actions.
  const tenant = target.id;
  const world = {
    now: Date.parse('2027-01-04T10:00:00Z'),
    faults: new Map(),
    degraded: [],
    settling: [],
    scanners: ['crash', 'disk', 'alerts', 'rbac'],
    writes: [],
    versions: {},
    sent: [],
    isDown: false,
    /** What a write does to its fault, and what its check then says. */
    cures: true,
    verdict: 'met',
    add: (...findings) => void findings.map((finding) => world.faults.set(finding.id, finding)),
    told: () => world.sent.map(({ type }) => type),
    start,
  };

  function sight() {
    if (world.isDown) throw new Error('the connection was refused');
    const { faults, degraded, settling, scanners } = world;
    return { findings: [...faults.values()], degraded, settling, checked: { scanners } };
  }
  const planOf = (change, verb) => ({
    change,
    state: world.versions[change.name] ?? 0,
    scopes: [change.namespace],
    preview: { summary: `${verb} ${change.name}`, diff: [], impact: [], warnings: [] },
  });
  const mend = defineWrite({
    name: 'mend',
    description: 'Mend.',
    input: z.object({ name: z.string(), namespace: z.string() }),
    cli: { words: ['mend'] },
    contract: {
      tier: 'A',
      plan: async (input) => planOf(input, 'Mend'),
      planUndo: async (change) => planOf({ ...change, isUndo: true }, 'Unmend'),
      observe: async ({ name }) => world.versions[name] ?? 0,
      async act({ name, isUndo }) {
        if (world.refuses) return { outcome: 'refused', detail: 'A webhook denied it.' };
        world.writes.push(isUndo ? `undo ${name}` : name);
        world.versions[name] = (world.versions[name] ?? 0) + 1;
        if (world.cures && !isUndo) world.faults.delete(`f-crash-${name}`);
        return { outcome: 'done' };
      },
      verify: async ({ isUndo }) => ({ outcome: isUndo ? 'met' : world.verdict, evidence: 'So it seems.' }),
    },
  });

  /** One process on the world's database. */
  function start({ trustLevel = 2, policy = {}, ports = {}, connection = db, ...options } = {}) {
    const now = () => world.now;
    const redactor = createRedactor({ known: [PASSWORD] });
    const admins = ['admin'];
    const monitor = createMonitor({
      ...{ trustLevel, tenant, admins, now, executor: () => executor, openDatabase: async () => connection },
      destinations: [{ name: 'pager', send: async (notice) => void world.sent.push(notice) }],
      ports: {
        look: async () => sight(),
        async *follow({ signal }) {
          while (!signal.aborted) {
            yield sight();
            await new Promise((resolve) => setTimeout(resolve, 20));
          }
        },
        answers: ({ input }, { resource }) => input.name === resource.name,
        ...ports,
      },
      ...options,
    });
    const executor = createExecutor({
      operations: [mend, ...monitorOperations(monitor), ...actionOperations],
      target: async () => target,
      redactor,
      async authorize({ access }, { principal }) {
        if (principal !== 'kim') return undefined;
        if (access?.reach !== 'reviewed') throw new Error('It is closed to kim.');
        return async ({ namespace }) => namespace === 'shop';
      },
      openGate: async (actions) =>
        createGate({
          ...{ actions, redactor, now },
          ledger: createSqlLedger({ db: connection, secretKey: 'k'.repeat(32) }),
          policy: { trustLevel, admins, protectedScopes: ['prod'], check: monitor.refusalOf, ...policy },
        }),
    });
    const run = (operation, input = {}, principal = 'admin') =>
      executor.run({ operation, input }, { principal, tenant });
    const show = async (operation, input, principal) =>
      executor.operation(operation).present(await run(operation, input, principal), plainStyle(executor.command));
    return {
      ...{ monitor, executor, run, show, tenant, target },
      /** Lets time pass, and runs one cycle. */
      cycle(minutes = 1) {
        world.now += minutes * MINUTE;
        return monitor.once();
      },
      inbox: async (input) => (await run('inbox_list', input)).incidents,
      incidents: async () => (await run('incidents_list', { limit: 1000 })).incidents,
      tracked: async (status = 'open') => (await run('monitor_findings', { status })).tracked,
      pending: async () => (await run('inbox_list')).proposals.map(({ action }) => action),
      statuses: async () => (await run('actions_list', { limit: 1000 })).actions.map(({ status }) => status).reverse(),
    };
  }
  return world;
}

/** Runs a suite on SQLite and on PostgreSQL. `open()` gives a world with a target of its own. */
export function onEachDatabase(suite) {
  for (const database of databases()) {
    describe.skipIf(database.skip)(database.name, () => {
      let server: Awaited<ReturnType<typeof database.start>>;
      let store: Awaited<ReturnType<typeof openStore>>;
      beforeAll(async () => {
        server = await database.start();
        store = await openStore({ location: await server.create(), migrations });
      });
      afterAll(async () => {
        await store?.close();
        await server?.stop();
      });
      suite(() => Object.assign(createWorld(store.db), { db: store.db }), database.name);
    });
  }
}

export const openMemoryStore = () => openStore({ location: ':memory:', migrations });
