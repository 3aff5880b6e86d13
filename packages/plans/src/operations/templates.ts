import { type Call, defineControl, defineRead, ExaError, momentOf, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import type { Plans } from '../create-plans.ts';
import {
  addVersion,
  currentOf,
  currentPlans,
  listed,
  noSuchPlan,
  type Version,
  versionsOf,
} from '../definition/catalogue.ts';
import { MAX_SOURCE, parsePlan } from '../definition/parse-plan.ts';
import { isChange, type Plan, planId, planSchema } from '../definition/plan.ts';
import { shownVersions } from '../definition/shown-plans.ts';
import { knownTo } from '../run/start.ts';
import { timeOf, type Workings } from '../run/workings.ts';

const id = planId.describe("The plan's id.");
const source = z.string().min(1).max(MAX_SOURCE).describe('The plan, as YAML.');
const versionSchema = z.object({ id: z.string(), version: z.int(), by: z.string(), at: z.string().optional() });
const listedSchema = versionSchema.extend({ plan: planSchema });

function requireAdmin({ options }: Workings, { principal }: Call): void {
  if (!options.admins?.includes(principal))
    throw new ExaError({
      code: 'forbidden',
      message: `Only an admin may change plans, and ${principal} is not one.`,
      remedy: 'Ask one of EXA_ADMINS.',
    });
}

async function versionsNamed({ db }: Workings, call: Call, name: string): Promise<Version[]> {
  const versions = await shownVersions(db, call, name);
  if (versions.length === 0) throw noSuchPlan(name, await shownVersions(db, call));
  return versions;
}

export const list = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_list',
    description: 'List the plans for incidents, each with its phases and the findings that it is for.',
    input: z.object({}),
    output: z.object({ plans: z.array(listedSchema) }),
    access: { reach: 'personal' },
    cli: { words: ['plans', 'list'] },
    http: { method: 'GET', path: '/plan-templates', bare: true },
    run: async (_input, call) => ({ plans: await currentOf(await shownVersions((await plans.workings()).db, call)) }),
    present({ plans: all }, style) {
      const rows = all.map(({ id: name, version, plan }) => [
        name,
        `${version > 0 ? `v${version}` : 'built-in'}${plan.reviewed ? '' : ', unreviewed'}`,
        plan.incident_type.join(', '),
        plan.phases.map((phase) => phase.id + (isChange(phase) ? '*' : '')).join(', '),
      ]);
      return `${table(style, ['PLAN', 'VERSION', 'FOR', 'PHASES'], rows)}\n\n${style.dim('* makes a change, after a yes.')}`;
    },
  });

export const show = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_show',
    description: "Show a plan's YAML.",
    input: z.object({ id, revision: z.int().min(0).optional().describe('An earlier version. The built-in one is 0.') }),
    output: listedSchema.extend({ source: z.string() }),
    access: { reach: 'personal' },
    cli: { words: ['plans', 'show'], args: ['id'] },
    http: { method: 'GET', path: '/plan-templates/:id', bare: true },
    async run({ id: name, revision }, call) {
      const versions = await versionsNamed(await plans.workings(), call, name);
      const found = versions.findLast(({ version }) => (revision ?? version) === version);
      if (found?.source) return listed({ ...found, source: found.source });
      const message = found ? `${name} was deleted by ${found.by}.` : `${name} has no version ${revision}.`;
      throw new ExaError({
        code: 'not_found',
        message,
        remedy: `See its versions with: ${call.command({ operation: 'plans_versions', input: { id: name } })}`,
      });
    },
    present: (shown) => shown.source.trimEnd(),
  });

export const versions = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_versions',
    description: 'List every version of a plan, oldest first.',
    input: z.object({ id }),
    output: z.object({ versions: z.array(versionSchema.extend({ source: z.string().optional() })) }),
    access: { reach: 'personal' },
    cli: { words: ['plans', 'versions'], args: ['id'] },
    http: { method: 'GET', path: '/plan-templates/:id/versions', bare: true },
    run: async ({ id: name }, call) => ({ versions: await versionsNamed(await plans.workings(), call, name) }),
    present: ({ versions: all }, style) =>
      table(
        style,
        ['VERSION', 'BY', 'AT (UTC)', ''],
        all.map(({ version, by, at = '', source: text }) => [String(version), by, momentOf(at), text ? '' : 'deleted']),
      ),
  });

/** Its `incident_type` is checked only here: a plan that is named can run whatever that says. */
async function checked(text: string, workings: Workings, call: Call): Promise<Plan> {
  const { incidentTypes } = workings.options.ports;
  return parsePlan(text, 'The plan', { ...(await knownTo(workings, call)), incidentTypes });
}

export const check = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_check',
    description: "Check a plan's YAML, and save nothing.",
    input: z.object({ source }),
    output: z.object({ plan: planSchema }),
    access: { reach: 'shared' },
    cli: { words: ['plans', 'check'], file: 'source' },
    http: { method: 'POST', path: '/plan-checks' },
    run: async (input, call) => ({ plan: await checked(input.source, await plans.workings(), call) }),
    present: ({ plan }) => `${plan.id} is valid.`,
  });

export const save = (plans: Plans): Operation =>
  defineControl({
    name: 'plans_save',
    description: 'Create a plan, or save a new version of one. The earlier versions are kept.',
    input: z.object({ source }),
    output: versionSchema.extend({ isChanged: z.boolean() }),
    access: { reach: 'shared' },
    audit: ({ id: name, version, isChanged }) =>
      `Save the plan ${name}${isChanged ? '' : ', unchanged,'} as version ${version}`,
    cli: { words: ['plans', 'save'], file: 'source' },
    http: { method: 'POST', path: '/plan-templates', bare: true },
    async run(input, call) {
      const workings = await plans.workings();
      requireAdmin(workings, call);
      const plan = await checked(input.source, workings, call);
      if (call.redact(input.source) !== input.source)
        throw new ExaError({
          code: 'invalid_input',
          message: 'The plan seems to hold a credential, and everybody can read plans.',
          remedy: 'Take it out.',
        });
      const latest = (await versionsOf(workings.db, call.tenant, plan.id)).at(-1);
      if (latest?.source?.trimEnd() === input.source.trimEnd()) return { ...latest, isChanged: false };
      const saved = { id: plan.id, source: input.source, by: call.principal, at: timeOf(workings) };
      return { ...saved, version: await addVersion(workings.db, call.tenant, saved), isChanged: true };
    },
    present: ({ id: name, version, isChanged }) =>
      isChanged ? `Saved ${name} as version ${version}.` : `${name} is the same as its version ${version}.`,
  });

export const remove = (plans: Plans): Operation =>
  defineControl({
    name: 'plans_delete',
    description: 'Delete a plan. Its versions are kept, and runs under way go on.',
    input: z.object({ id }),
    output: versionSchema,
    access: { reach: 'shared' },
    audit: ({ id: name }) => `Delete the plan ${name}`,
    cli: { words: ['plans', 'delete'], args: ['id'] },
    http: { method: 'POST', path: '/plan-templates/:id/delete', bare: true },
    async run({ id: name }, call) {
      const workings = await plans.workings();
      requireAdmin(workings, call);
      const current = await currentPlans(workings.db, call.tenant);
      if (!current.some((each) => each.id === name)) throw noSuchPlan(name, current);
      const deletion = { id: name, by: call.principal, at: timeOf(workings) };
      return { ...deletion, version: await addVersion(workings.db, call.tenant, deletion) };
    },
    present: ({ id: name }, style) =>
      `Deleted ${name}. Its versions, a built-in one included, are kept and can be saved again: ${style.code(style.command({ operation: 'plans_versions', input: { id: name } }))}`,
  });
