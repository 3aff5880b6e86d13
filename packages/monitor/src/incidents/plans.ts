import { SEVERITIES, toExaError } from '@exaops/core';
import { EVERYTHING } from '../access/places.ts';
import { isStopped } from '../fixes/brakes.ts';
import { record } from '../fixes/record.ts';
import type { Planner, PlanRun } from '../options.ts';
import type { Fix, Incident } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { timeOf } from '../time.ts';
import { review } from './review.ts';

/** Each waits for a yes, and nobody reviews more than a page of them. */
const MAX_LIVE = 25;

/** Whether its plan is still to start or under way. The monitor proposes no fix for it meanwhile. */
export const awaitsPlan = (incident: Incident | undefined): boolean => incident?.plan?.isOver === false;

async function save(desk: Desk, incident: Incident, plan: Incident['plan'], line?: string): Promise<void> {
  await desk.write(async (books) => {
    // Why a run could not start may name an object of any namespace.
    if (line) await books.note(incident, desk.call.redact(line), { about: plan?.run ? [] : [EVERYTHING] });
    await review(books, incident.id, { plan });
  });
}

/** The run, or else why there is none. One that is found was started by a leader that did not live to say so. */
async function begin(desk: Desk, planner: Planner, incident: Incident, live: number): Promise<PlanRun | string> {
  const earlier = await planner.runFor(incident.id, desk.call);
  if (earlier) return earlier;
  if (!desk.options.startsPlans) return 'The monitor no longer starts plans.';
  if (incident.claimedBy) return `${incident.claimedBy} has claimed it.`;
  if (live >= MAX_LIVE) return `${MAX_LIVE} of the monitor's runs are under way.`;
  try {
    return await planner.start(incident.id, desk.call);
  } catch (error) {
    desk.call.signal.throwIfAborted();
    return (await planner.runFor(incident.id, desk.call)) ?? toExaError(error).message;
  }
}

/** A run's changes count as fixes, so that the brakes know of them and what was denied is not proposed again. */
async function noteChanges(desk: Desk, { id: incident, lead }: Incident, run: PlanRun): Promise<void> {
  const { finding = lead } = run;
  for (const action of run.actions) {
    if (await desk.fixes.count({ action: action.id })) continue;
    const { occurrence = 1 } = (await desk.findings.get(finding.id)) ?? {};
    const fix: Fix = {
      ...{ id: `${incident} ${action.id}`, incident, finding, occurrence, run: run.id },
      ...{ startedAt: timeOf(desk.now()), mode: 'asked', isLive: true },
    };
    await record(desk, fix, { set: { action } });
  }
}

/** Starts the plan of each new incident, and follows its run. Gives how many runs are then under way. */
export async function advancePlans(desk: Desk, planner: Planner): Promise<number> {
  const isStarted = ({ plan }: Incident): number => Number(Boolean(plan?.run));
  const waiting = (await desk.incidents.list({ status: 'open' }))
    .filter(awaitsPlan)
    .sort(
      (a, b) =>
        isStarted(b) - isStarted(a) || SEVERITIES.indexOf(a.lead.severity) - SEVERITIES.indexOf(b.lead.severity),
    );
  let live = 0;
  for (const listed of waiting) {
    // Each start takes a scan, in which time a later incident may have been claimed, or fixes paused.
    const incident = isStarted(listed) ? listed : await desk.incidents.get(listed.id);
    if (incident?.status !== 'open') continue;
    const isDue =
      isStarted(incident) ||
      !(incident.quiet || incident.lead.staleSince || (await isStopped(desk, await desk.executor.gate())));
    if (!isDue) continue;
    const run = await begin(desk, planner, incident, live);
    if (typeof run === 'string') {
      await save(desk, incident, { isOver: true }, `No plan was started. ${run}`);
      continue;
    }
    if (!isStarted(incident))
      await save(desk, incident, { run: run.id, isOver: false }, `Started the plan ${run.plan}, as ${run.id}.`);
    await noteChanges(desk, incident, run);
    if (run.isLive) live++;
    else await save(desk, incident, { run: run.id, isOver: true });
  }
  return live;
}
