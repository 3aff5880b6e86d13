import { isFault } from '@exaops/core';
import { createReconciler } from '../findings/reconcile.ts';
import { createFixer } from '../fixes/advance.ts';
import { addBackgrounds } from '../incidents/background.ts';
import { investigateNext } from '../incidents/investigate.ts';
import { advancePlans } from '../incidents/plans.ts';
import { review } from '../incidents/review.ts';
import type { Sight } from '../options.ts';
import { ABSENCE_MS } from '../outbox/courier.ts';
import type { MonitorEvent, State } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { removeEnded } from '../storage/expire.ts';
import { DAY, HOUR, SECOND, timeOf } from '../time.ts';

/** One of the leader's jobs. They run side by side, so that a slow model or webhook delays no finding. */
export interface Duty {
  name: string;
  /** Does what is due, and gives the time to wait if nothing wakes it. */
  run(): Promise<number>;
  wakesOn?(event: MonitorEvent): boolean;
}

export const HEARTBEAT_MS = 10 * SECOND;
const IDLE_MS = 5 * SECOND;

const isOpening = (event: MonitorEvent): boolean => event.type === 'incident' && event.change === 'opened';

function remembering(desk: Desk): Duty['run'] {
  let known = new Set<string>();
  let allAt = 0;
  return async () => {
    const open = (await desk.findings.list({ status: 'open' })).filter(
      ({ finding, unseen }) => isFault(finding) && !unseen,
    );
    const isDue = desk.now() - allAt >= desk.limits.intervalMs;
    const findings = open.map(({ finding }) => finding).filter(({ id }) => isDue || !known.has(id));
    if (findings.length > 0) await desk.options.ports.remember?.(findings, desk.call);
    known = new Set(open.map(({ finding }) => finding.id));
    if (isDue) allAt = desk.now();
    return desk.limits.intervalMs;
  };
}

async function keepTime(desk: Desk): Promise<void> {
  await desk.write(async (books) => {
    await books.states.put({ ...(books.state as State), heardAt: books.at });
    await books.mutes.remove({ dueBy: books.at });
    for (const { id } of await books.incidents.list({ dueBy: books.at })) await review(books, id);
  });
}

async function prune(desk: Desk): Promise<void> {
  const ago = (days: number): string => timeOf(desk.now() - days * DAY);
  // The last day's fixes are what the brakes count.
  const before = ago(Math.max(1, desk.limits.retentionDays));
  await desk.events.prune(desk.name, ago(1));
  await desk.write(async (books) => {
    await removeEnded(books, before);
    await books.fixes.remove({ status: 'void', before: ago(2) });
    for (const { id } of await books.destinations.list({ before: timeOf(books.now - ABSENCE_MS) })) {
      await books.outbox.remove({ parent: id });
      await books.destinations.remove({ id });
    }
    for (const status of ['sent', 'refused']) await books.outbox.remove({ status, before: ago(7) });
  });
}

const every =
  (milliseconds: number, work: () => Promise<unknown>): Duty['run'] =>
  () =>
    work().then(() => milliseconds);

/** In the order in which one pass over them does most. The first is the one that a new sight wakes. */
export function dutiesOf(desk: Desk, sightOf: () => Sight | undefined): Duty[] {
  const advanceFixes = createFixer(desk);
  const reconcile = createReconciler(desk);
  const { ports } = desk.options;
  const { planner } = ports;
  const duties: Array<Duty | undefined> = [
    {
      name: 'record findings',
      run: every(IDLE_MS, async () => {
        const sight = sightOf();
        if (sight) await reconcile(sight);
      }),
    },
    { name: 'keep time', run: every(HEARTBEAT_MS, () => keepTime(desk)) },
    ports.remember && { name: 'teach memory', run: remembering(desk), wakesOn: isOpening },
    { name: 'find what changed', run: every(IDLE_MS, () => addBackgrounds(desk)), wakesOn: isOpening },
    planner && {
      name: 'start plans',
      run: async () => ((await advancePlans(desk, planner)) > 0 ? SECOND : IDLE_MS),
      wakesOn: isOpening,
    },
    {
      name: 'follow fixes',
      run: async () => ((await advanceFixes()) > 0 ? SECOND : IDLE_MS),
      wakesOn: (event) =>
        Boolean(
          event.type === 'finding'
            ? event.tracked.finding.fix
            : event.type === 'incident' && event.incident.plan?.isOver,
        ),
    },
    ports.investigate && {
      name: 'investigate',
      async run() {
        while (!desk.call.signal.aborted && (await investigateNext(desk)));
        return IDLE_MS;
      },
      wakesOn: (event) => event.type === 'incident' && event.incident.investigation === 'wanted',
    },
    { name: 'drop old records', run: every(HOUR, () => prune(desk)) },
  ];
  return duties.flatMap((duty) => duty ?? []);
}
