import { actionOperations, createExecutor, defineRead, defineWrite } from '@exaops/core';
import { startModelDouble } from '@exaops/lab/models';
import { memoryMigrations } from '@exaops/memory';
import { createCheckpointer } from '@exaops/memory/langgraph';
import { createGate } from '@exaops/safety';
import { createSqlLedger, safetyMigrations } from '@exaops/safety/sql';
import { createLeases, leaseMigrations, openStore } from '@exaops/store';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import {
  agentMigrations,
  askOperation,
  createAccounts,
  createAgent,
  createMemories,
  createSkills,
  memoryOperations,
  memorySettings,
  modelSettings,
  selectModel,
  skillOperations,
  threadOperations,
  usageOperations,
  usageSettings,
} from '../src/index.ts';

const resource = z.string();
export const scaleTo = (replicas, name = 'shop') => ({ name: 'k8s_scale', input: { resource: name, replicas } });
export const lookAt = (name) => ({ name: 'why', input: { resource: name } });
export const look = lookAt('shop');

/** An agent over a world of two numbers, with a real gate, database and wire format. */
export async function setUp(
  reply,
  {
    report = async () => 'shop is out of memory',
    env = {},
    more = [],
    location = ':memory:',
    folder,
    mode,
    memory,
    format = 'anthropic',
    limits = {},
    verify = async () => ({ outcome: 'met', evidence: 'Ready.' }),
  } = {},
) {
  const double = await startModelDouble({ format, reply });
  const migrations = [leaseMigrations, safetyMigrations, memoryMigrations, agentMigrations];
  const { db, close } = await openStore({ location, migrations });
  onTestFinished(() => Promise.all([double.stop(), close()]).then(() => {}));
  const world = { replicas: { shop: 1, cart: 1 }, writes: 0, now: Date.now() };
  const why = defineRead({
    name: 'why',
    description: 'Explain.',
    input: z.object({ resource }),
    output: z.object({ text: z.string() }),
    cli: { words: ['why'], args: ['resource'] },
    run: async (input) => ({ text: await report(input) }),
    present: ({ text }) => text,
  });
  const scale = defineWrite({
    name: 'k8s_scale',
    description: 'Scale.',
    input: z.object({ resource, replicas: z.int(), namespace: z.string().optional() }),
    cli: { words: ['k8s', 'scale'], args: ['resource'] },
    contract: {
      tier: 'B',
      plan: async (change) => ({
        change,
        state: world.replicas[change.resource],
        preview: { summary: `Scale ${change.resource}`, diff: [], impact: [], warnings: [] },
      }),
      observe: async (change) => world.replicas[change.resource],
      async act(change) {
        world.replicas[change.resource] = change.replicas;
        world.writes++;
        return { outcome: 'done' };
      },
      verify,
    },
  });
  const whyShop = { operation: 'why', input: { resource: 'shop' } };
  const skills = createSkills({ openDatabase: async () => db, admins: ['me'], folder, now: () => world.now });
  const settings = { ...modelSettings.parse({}), ...memorySettings.parse(memory ?? {}) };
  const redact = (value) => value;
  const memories =
    memory &&
    createMemories({ settings, openDatabase: async () => db, home: '', admins: ['me'], operators: ['me'], redact });
  const { acquire: acquireLease } = createLeases(db);
  const remembering = memories ? memoryOperations(memories, { skills, acquireLease }) : [];
  const usage = usageSettings.parse(limits);
  const accounts = createAccounts({
    openDatabase: async () => db,
    dailyDollars: usage.EXA_DAILY_DOLLARS,
    now: () => world.now,
  });
  const agent = createAgent({
    accounts,
    limits: usage,
    skills,
    memories,
    mode,
    selectModel: (signal) => selectModel(modelSettings.parse({ ...double.env, ...env }), { signal }),
    openCheckpointer: async () => createCheckpointer({ db }),
    acquireLease,
    focus: async ({ question }) => ({ named: question.includes('shop') ? [whyShop] : [], overview: whyShop }),
  });
  const ledger = createSqlLedger({ db, secretKey: 'k' });
  const executor = createExecutor({
    operations: [
      askOperation(agent),
      why,
      scale,
      ...actionOperations,
      ...skillOperations(skills),
      ...usageOperations(accounts, { admins: ['me', 'boss'], rootTenant: 't' }, async () => undefined),
      ...remembering,
      ...(memories ? threadOperations(agent, memories) : []),
      ...more,
    ],
    target: async () => ({ id: 'test', label: 'test' }),
    openGate: async (actions) => createGate({ actions, ledger, policy: { admins: ['me'] }, now: () => world.now }),
  });
  const run = (operation, input, options = {}) =>
    executor.run({ operation, input }, { principal: 'me', tenant: 't', ...options });
  const ask = (question, options = {}) => run('ask', { question, session: 's' }, options);
  const sent = (index) => double.requests.at(index).body;
  return {
    db,
    skills,
    memories,
    ledger,
    executor,
    acquireLease,
    double,
    world,
    run,
    ask,
    sent,
    resultsIn: (index) => sent(index).messages.at(-1).content,
  };
}
