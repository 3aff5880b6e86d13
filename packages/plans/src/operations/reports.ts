import { type Call, defineRead, durationField, ExaError, type Operation, secondsOf, table } from '@exaops/core';
import { z } from 'zod';
import type { Plans } from '../create-plans.ts';
import type { IncidentRecord } from '../options.ts';
import { isLive } from '../run/record.ts';
import { listRuns } from '../run/runs.ts';
import { runsOf } from '../run/runs-of.ts';
import { wordsOf } from '../run/steps.ts';
import type { Workings } from '../run/workings.ts';
import { runField, runNamed, withActionsNow } from './runs.ts';

/** The postmortem of an incident that no run of the caller's dealt with. */
async function withoutRun(workings: Workings, incident: IncidentRecord, call: Call): Promise<string | undefined> {
  const { db, executor, options } = workings;
  const { id, actions: ids = [] } = incident;
  const [own] = await listRuns(db, { ...runsOf(workings, call), incident: id, limit: 1 });
  if (own) return undefined;
  if (incident.status !== 'resolved') {
    const remedy = 'Ask again once its faults have cleared.';
    throw new ExaError({ code: 'conflict', message: `${id} has not ended.`, remedy });
  }
  const [anyone] = await listRuns(db, { target: call.target.id, incident: id, limit: 1 });
  const gate = await executor.gate();
  const undos = (await gate.list(call, { undoOf: ids })).flatMap((undo) => (undo.decidedAt ? undo.id : []));
  const actions = (await gate.list(call, { ids: [...ids, ...undos] })).reverse();
  // It reads the finding alone, so it is the same however long ago the incident ended.
  const prevention = (await options.ports.facts?.prevention?.(incident.lead, call))?.text;
  const { incidentPostmortemOf } = await import('../report/incident-postmortem.ts');
  return incidentPostmortemOf(incident, { where: call.target.label, actions, hadRun: Boolean(anyone), prevention });
}

export const postmortem = (plans: Plans): Operation =>
  defineRead({
    name: 'postmortem',
    description: 'Write the postmortem of a finished run or incident in Markdown, from its record alone.',
    input: z.object({ id: runField }),
    output: z.object({ run: z.string().optional(), markdown: z.string() }),
    access: { reach: 'shared' },
    cli: { words: ['postmortem'], args: ['id'] },
    http: { method: 'GET', path: '/postmortems/:id', bare: true },
    async run({ id }, call) {
      const workings = await plans.workings();
      const named = id && !id.startsWith('r-') ? await workings.options.ports.incident?.(id, call) : undefined;
      const unplanned = named && (await withoutRun(workings, named, call));
      if (unplanned) return { markdown: unplanned };
      const run = await runNamed(workings, named?.id ?? id, call);
      if (isLive(run)) {
        const follow = call.command({ operation: 'plans_follow', input: { id: run.id } });
        throw new ExaError({
          code: 'conflict',
          message: `The run ${run.id} has not ended.`,
          remedy: `Follow it with: ${follow}`,
        });
      }
      const { postmortemOf } = await import('../report/postmortem.ts');
      const incident = run.incident ? await workings.options.ports.incident?.(run.incident, call) : undefined;
      return { run: run.id, markdown: postmortemOf(await withActionsNow(workings, run, call), incident) };
    },
    present: ({ markdown }) => markdown,
  });

const MAX_RUNS = 5000;

const tallySchema = z.array(z.object({ name: z.string(), count: z.int() }));

function tally(names: readonly string[]): z.infer<typeof tallySchema> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
}

export const usage = (plans: Plans): Operation =>
  defineRead({
    name: 'plans_usage',
    description: "Sum up how each plan's runs have ended, and which fields its phases failed to produce.",
    input: z.object({ since: durationField.default('30d').describe('How far back, such as 7d.') }),
    output: z.object({
      plans: z.array(z.object({ plan: z.string(), runs: z.int(), statuses: tallySchema, missing: tallySchema })),
      /** Whether only the newest runs were counted. */
      isPartial: z.boolean(),
    }),
    access: { reach: 'shared' },
    cli: { words: ['plans', 'usage'] },
    http: { method: 'GET', path: '/analytics/plans', bare: true },
    async run({ since }, { tenant, target }) {
      const { db, now } = await plans.workings();
      const runs = await listRuns(db, {
        tenant,
        target: target.id,
        since: new Date(now() - 1000 * secondsOf(since)).toISOString(),
        limit: MAX_RUNS,
      });
      const summed = tally(runs.map(({ plan }) => plan.id)).map(({ name, count }) => {
        const own = runs.filter(({ plan }) => plan.id === name);
        const missing = own
          .flatMap(({ phases }) => phases)
          // One that is under way may yet produce them.
          .filter(({ status }) => status !== 'running' && status !== 'cancelled')
          .flatMap(({ id, missing: fields }) => fields.map((field) => `${id}.${field}`));
        return { plan: name, runs: count, statuses: tally(own.map(({ status }) => status)), missing: tally(missing) };
      });
      return { plans: summed, isPartial: runs.length === MAX_RUNS };
    },
    present({ plans: all, isPartial }, style) {
      const rows = all.map(({ plan, runs, statuses, missing }) => [
        plan,
        String(runs),
        statuses.map(({ name, count }) => `${count} ${wordsOf(name)}`).join(', '),
        missing.map(({ name, count }) => `${name} (${count})`).join(', '),
      ]);
      if (rows.length === 0) return 'No runs.';
      return (
        table(style, ['PLAN', 'RUNS', 'ENDED', 'NEVER PRODUCED'], rows) +
        (isPartial ? `\nOnly the newest ${MAX_RUNS} runs are counted.` : '')
      );
    },
  });
