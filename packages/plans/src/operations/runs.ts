import {
  type Call,
  defineControl,
  defineRead,
  didYouMean,
  durationOf,
  ExaError,
  limitField,
  type Operation,
  type Style,
  table,
} from '@exaops/core';
import { z } from 'zod';
import type { Plans } from '../create-plans.ts';
import { planId } from '../definition/plan.ts';
import { cancelRun } from '../run/cancel.ts';
import { followRun, noteNoWorker } from '../run/follow.ts';
import { isLive, pendingActionOf, RUN_STATUSES, type Run } from '../run/record.ts';
import { listRuns } from '../run/runs.ts';
import { runsOf } from '../run/runs-of.ts';
import { startRun } from '../run/start.ts';
import type { Workings } from '../run/workings.ts';
import { followedRun, presentState, shownRun, withReport } from './present-run.ts';

const id = z
  .string()
  .trim()
  .regex(/^[\w-]{1,64}$/, 'expected an id such as r-1b2c3d4e5f');
export const runField = id.optional().describe("The run's id, or its incident's. Default: the newest run.");

export async function runNamed(workings: Workings, name: string | undefined, call: Call): Promise<Run> {
  const { db } = workings;
  const here = runsOf(workings, call);
  const by = name?.startsWith('r-') ? { id: name } : { incident: name };
  const [run] = await listRuns(db, { ...here, ...by, limit: 1 });
  if (run) return run;
  const start = call.command({ operation: 'plans_run', input: { subject: by.incident ?? 'FINDING' } });
  const known = (await listRuns(db, { ...here, limit: 100 })).map((each) => each.id);
  const what = name ? (by.id ? ` ${name}` : ` for ${name}`) : '';
  throw new ExaError({
    code: 'not_found',
    message: `There is no run${what} on ${call.target.label}.`,
    remedy: didYouMean(name ?? '', known, `Start one with: ${start}`),
  });
}

/** An action may have been answered or undone since its run last looked. */
export async function withActionsNow({ executor }: Workings, run: Run, call: Call): Promise<Run> {
  const gate = await executor.gate();
  const phases = run.phases.map(async (phase) => ({
    ...phase,
    action: phase.action && (await gate.get(phase.action.id, call)),
  }));
  return { ...run, phases: await Promise.all(phases) };
}

const starting = {
  plan: planId
    .optional()
    .describe('The plan to run. Default: the one for the finding, or else one that the model writes.'),
  set: z
    .string()
    .max(2000)
    .regex(/^\w+=/, 'expected NAME=VALUE')
    .optional()
    .describe("The plan's inputs, as NAME=VALUE with semicolons between."),
  model: z.boolean().default(true).describe('Ask the model for what plain code cannot answer.'),
  wait: z.boolean().default(true).describe('Stay until it ends or needs a yes.'),
};

async function start(
  plans: Plans,
  {
    subject,
    namespace,
    plan,
    set,
    model,
    wait,
  }: z.output<z.ZodObject<typeof starting>> & { subject: string; namespace?: string | undefined },
  call: Call,
): Promise<ReturnType<typeof withReport>> {
  const workings = await plans.workings();
  const inputs = Object.fromEntries((set?.split(/;\s*(?=\w+=)/) ?? []).map((pair) => pair.split(/=(.*)/s, 2)));
  const run = await startRun(workings, { subject, namespace, plan, inputs, usesModel: model }, call);
  return withReport(wait ? await followRun(workings, run.id, 0, call) : run);
}

// `rest` also keeps `--yes` from these commands: a yes cannot be given to changes that are not yet known.

export const run = (plans: Plans): Operation =>
  defineControl({
    name: 'plans_run',
    description: 'Work through an incident by its plan, from triage to verification. Each change waits for a yes.',
    input: z.object({
      subject: z
        .string()
        .trim()
        .min(1)
        .max(2000)
        .describe('An incident, a finding, the KIND/NAME that has one, or a sentence.'),
      namespace: z
        .string()
        .regex(/^[a-z\d][a-z\d-]{0,62}$/, 'expected the name of a namespace')
        .optional()
        .describe('Where to look. Default: everywhere.'),
      ...starting,
    }),
    ...followedRun,
    access: { reach: 'shared' },
    cli: { words: ['plans', 'run'], args: ['subject'], rest: true, short: { namespace: 'n' } },
    http: { method: 'POST', path: '/workflow-runs', bare: true },
    run: (input, call) => start(plans, input, call),
  });

export const fromInbox = (plans: Plans): Operation =>
  defineControl({
    name: 'inbox_run',
    description: 'Claim an incident, and work through it by its plan.',
    input: z.object({ id: id.describe("The incident's id."), ...starting }),
    ...followedRun,
    access: { reach: 'shared' },
    cli: { words: ['inbox', 'run'], args: ['id'], rest: true },
    http: { method: 'POST', path: '/inbox/:id/durable-run', bare: true },
    run: ({ id: subject, ...input }, call) => start(plans, { subject, ...input }, call),
  });

export const follow = (plans: Plans): Operation =>
  defineControl({
    name: 'plans_follow',
    description: 'Follow a run until it ends or needs a yes, and take it on here if no other process does.',
    input: z.object({
      id: runField,
      after: z.int().min(0).default(0).describe('How many lines of its timeline to leave out.'),
    }),
    ...followedRun,
    access: { reach: 'shared' },
    cli: { words: ['plans', 'follow'], args: ['id'], rest: true },
    http: { method: 'POST', path: '/workflow-runs/:id/follow', bare: true },
    async run(input, call) {
      const workings = await plans.workings();
      const named = await runNamed(workings, input.id, call);
      if (named.runner === 'temporal' && isLive(named)) await noteNoWorker(workings, call);
      return withReport(await withActionsNow(workings, await followRun(workings, named.id, input.after, call), call));
    },
  });

export const status = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_status',
    description: "Show a run's phases, what each found, and its report.",
    input: z.object({ id: runField }),
    ...shownRun,
    access: { reach: 'shared' },
    cli: { words: ['plans', 'status'], args: ['id'] },
    http: { method: 'GET', path: '/workflow-runs/:id', bare: true },
    async run(input, call) {
      const workings = await plans.workings();
      return withReport(await withActionsNow(workings, await runNamed(workings, input.id, call), call));
    },
  });

export const cancel = (plans: Plans): Operation =>
  defineControl({
    name: 'plans_cancel',
    description: 'Stop a run, and withdraw its proposal. A change that was approved stands.',
    input: z.object({
      id: id.describe("The run's id, or its incident's."),
      reason: z.string().max(1000).optional().describe('Why, for its timeline.'),
    }),
    ...shownRun,
    access: { reach: 'shared' },
    cli: { words: ['plans', 'cancel'], args: ['id'] },
    http: { method: 'POST', path: '/workflow-runs/:id/cancel', bare: true },
    async run(input, call) {
      const workings = await plans.workings();
      return withReport(await cancelRun(workings, await runNamed(workings, input.id, call), call, input.reason));
    },
  });

const rowSchema = z.object({
  id: z.string(),
  plan: z.string(),
  status: z.enum(RUN_STATUSES),
  question: z.string(),
  incident: z.string().optional(),
  startedBy: z.string(),
  startedAt: z.string(),
  /** The phases under way, or the one at which it stopped. */
  phases: z.array(z.string()),
  action: z.string().optional(),
  /** Whether that action has its answer, and the run waits only for a process to take it on. */
  isAnswered: z.boolean().optional(),
  /** That of its finding. */
  confidence: z.number().optional(),
});

function rowOf(each: Run): z.infer<typeof rowSchema> {
  const at = each.phases.filter((phase) =>
    isLive(each)
      ? phase.status === 'running' || phase.status === 'awaiting_approval'
      : each.status !== 'complete' && phase.status === each.status,
  );
  const action = pendingActionOf(each);
  return {
    ...each,
    plan: each.plan.id,
    phases: at.map((phase) => phase.id),
    action: action?.id,
    confidence: each.finding?.confidence,
    isAnswered: action && action.status !== 'pending',
  };
}

const listedRuns = {
  output: z.object({ runs: z.array(rowSchema) }),
  present({ runs }: { runs: z.infer<typeof rowSchema>[] }, style: Style): string {
    const rows = runs.map((row) => [
      row.id,
      presentState(row.isAnswered ? 'answered' : row.status, style),
      durationOf(Date.now() - Date.parse(row.startedAt)),
      row.plan,
      [row.phases.slice(0, 3).join(', '), row.action].filter(Boolean).join(' '),
      row.question,
    ]);
    return rows.length > 0 ? table(style, ['ID', 'STATUS', 'AGE', 'PLAN', 'AT', 'FOR'], rows) : 'No runs.';
  },
};

export const list = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_runs',
    description: 'List the runs of plans, newest first.',
    input: z.object({
      status: z.enum(RUN_STATUSES).optional().describe('Only runs with this status.'),
      incident: id.optional().describe('Only the runs for this incident.'),
      limit: limitField(20),
    }),
    ...listedRuns,
    access: { reach: 'shared' },
    cli: { words: ['plans', 'runs'] },
    http: { method: 'GET', path: '/workflow-runs', bare: true },
    async run({ status: wanted, incident, limit }, call) {
      const workings = await plans.workings();
      const filter = { ...runsOf(workings, call), statuses: wanted && [wanted], incident, limit };
      const runs = (await listRuns(workings.db, filter)).map((each) =>
        pendingActionOf(each) ? withActionsNow(workings, each, call) : each,
      );
      return { runs: (await Promise.all(runs)).map(rowOf) };
    },
  });

export const awaiting = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_awaiting',
    description: 'List the runs that wait for a yes.',
    input: z.object({}),
    ...listedRuns,
    access: { reach: 'shared' },
    cli: { words: ['plans', 'awaiting'] },
    http: { method: 'GET', path: '/workflow-runs/awaiting-approval', bare: true },
    async run(_input, call) {
      const workings = await plans.workings();
      const stored = await listRuns(workings.db, {
        ...runsOf(workings, call),
        statuses: ['awaiting_approval'],
      });
      const runs = await Promise.all(stored.map((each) => withActionsNow(workings, each, call)));
      return { runs: runs.filter((each) => pendingActionOf(each)?.status === 'pending').map(rowOf) };
    },
  });

export const worker = (plans: Plans): Operation =>
  defineControl({
    name: 'worker',
    description:
      "Take plans' runs further, beside the server or with none: Temporal's if that is set, and embedded ones.",
    input: z.object({}),
    output: z.object({}),
    access: { standing: 'operators' },
    cli: { words: ['worker'] },
    async run(_input, { signal, report, target }) {
      const onNotice = (message: string): void => report({ type: 'notice', message });
      const temporal = await (await plans.workings()).temporal?.();
      await temporal?.hasWorker(target.id);
      onNotice(`Taking the runs of ${target.label}${temporal ? ' from Temporal' : ''}. Ctrl-C stops.`);
      await plans.work({ signal, onNotice });
      return {};
    },
    present: () => '',
  });
