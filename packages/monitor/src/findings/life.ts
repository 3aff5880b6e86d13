import { clip, type Finding, isFault, nameOf } from '@exaops/core';
import { type Action, UNDOABLE } from '@exaops/safety';
import { EVERYTHING } from '../access/places.ts';
import { adopt } from '../fixes/adopt.ts';
import { createGatherer, RECURRENCE_MS } from '../incidents/gather.ts';
import { review } from '../incidents/review.ts';
import type { Incident, Tracked } from '../records.ts';
import type { Books, Desk } from '../storage/desk.ts';
import { HOUR, timeOf } from '../time.ts';
import { explainedAfter } from './explained.ts';
import { withFlap } from './noise.ts';

/** A finding as it is to stand, and why it is in doubt if it is. */
export type Sighting = Pick<Tracked, 'finding' | 'gaps' | 'unseen' | 'isPushed'>;

export interface Changes {
  standing: readonly Sighting[];
  /** The ids of those that are gone. */
  cleared: readonly string[];
  /** The scanners that look for the first time, whose posture findings have been there for who knows how long. */
  firstLooks?: readonly string[];
  isByPerson?: boolean;
}

/** Restart counts move all the time, and are no news. */
const newsOf = ({ finding: { severity, title, fix, staleSince }, unseen }: Sighting): string =>
  JSON.stringify([severity, title, fix?.summary, fix?.input, Boolean(staleSince), Boolean(unseen)]);

const lineOf = ({ severity, resource, title }: Finding): string => `${nameOf(resource)}: ${title} (${severity})`;

/** Several alerts may have one title and one resource. */
const whichOf = ({ isPushed, finding }: Tracked): string =>
  isPushed ? ` ${clip(finding.evidence[0]?.observation ?? finding.cause, 200)}` : '';

function updateOf({ finding: before }: Tracked, { finding: after, unseen }: Sighting): string | undefined {
  if (after.staleSince && !before.staleSince) return `Out of sight, and kept as last seen. ${unseen ?? ''}`.trim();
  if (before.staleSince && !after.staleSince) return 'In sight again.';
  return lineOf(before) === lineOf(after) ? undefined : `Now ${lineOf(after)}.`;
}

/** The latest write that was made for a finding since it opened, and whether it is the monitor's own fix. */
async function writeFor(
  books: Books,
  tracked: Tracked,
  made: readonly Action[],
): Promise<{ action: Action; isOwn: boolean } | undefined> {
  if (made.length === 0) return undefined;
  const { finding, occurrence, openedAt, incident } = tracked;
  const fixes = incident ? await books.fixes.list({ parent: incident, since: openedAt }) : [];
  const own = fixes.filter((fix) => fix.finding.id === finding.id && fix.occurrence === occurrence);
  const isOwn = (action: Action): boolean => own.some((fix) => fix.action?.id === action.id);
  const action = made.find(
    (each) =>
      !each.undoOf && (each.actedAt ?? '') >= openedAt && (isOwn(each) || books.options.ports.answers?.(each, finding)),
  );
  return action && { action, isOwn: isOwn(action) };
}

/** The write that a finding cleared after. */
async function remedyFor(books: Books, tracked: Tracked, made: readonly Action[]): Promise<Action | undefined> {
  const { incident } = tracked;
  const write = await writeFor(books, tracked, made);
  if (write && incident && !write.isOwn) await adopt(books, { ...tracked, incident }, write.action);
  return write?.action;
}

async function verifiedRemedyOf({ fixes }: Books, { actionId }: Tracked): Promise<string | undefined> {
  const [fix] = actionId ? await fixes.list({ action: actionId }) : [];
  return fix?.action?.status === 'verified' ? actionId : undefined;
}

async function apply(
  books: Books,
  { standing, cleared, firstLooks, isByPerson }: Changes,
  made: readonly Action[],
): Promise<void> {
  const touched = new Set<string>();
  const gather = createGatherer(books);
  async function save(
    tracked: Tracked,
    change: 'opened' | 'updated' | 'resolved' | 'recurred',
    line?: string,
  ): Promise<void> {
    await books.findings.put(tracked);
    books.emit({ type: 'finding', change, tracked });
    if (!tracked.incident) return;
    touched.add(tracked.incident);
    // Why it is out of sight may name an object of any namespace.
    const about = tracked.unseen ? [EVERYTHING] : [];
    if (line) await books.note({ id: tracked.incident, lead: tracked.finding }, line, { about });
  }

  const handling = new Map<string, Partial<Incident>>();
  const news = new Map<string, Finding>();
  for (const sighting of standing) {
    const { finding } = sighting;
    const earlier = await books.findings.get(finding.id);
    // Its sender may never have told of the end of the last one.
    const isSentAnew = earlier?.isPushed && earlier.finding.since !== finding.since;
    if (earlier?.status === 'open' && !isSentAnew && (earlier.incident || !isFault(finding))) {
      const explained = explainedAfter(earlier, finding, (await writeFor(books, earlier, made))?.action, books.at);
      const tracked = { ...earlier, unseen: undefined, ...sighting, explained };
      if (newsOf(earlier) === newsOf(sighting)) await books.findings.put(tracked);
      else await save(tracked, 'updated', updateOf(earlier, sighting));
      continue;
    }
    const isNews = isFault(finding) || (finding.severity === 'critical' && !firstLooks?.includes(finding.scanner));
    const incident = isNews ? await gather(finding, earlier) : undefined;
    const occurrence = (earlier?.occurrence ?? 0) + 1;
    const flaps = earlier?.flaps;
    const actionId = earlier && (await verifiedRemedyOf(books, earlier));
    const tracked: Tracked = { ...sighting, status: 'open', occurrence, openedAt: books.at, flaps, actionId, incident };
    const isBack = earlier?.status === 'resolved';
    const undo = actionId && made.find(({ undoOf }) => undoOf === actionId);
    const after = undo ? ` after ${undo.decidedBy} undid ${actionId}` : actionId && ` after the fix ${actionId}`;
    const lead = isBack ? `Came back${after ?? ''}` : 'Opened';
    await save(tracked, isBack ? 'recurred' : 'opened', `${lead}: ${lineOf(finding)}.${whichOf(tracked)}`);
    // Whoever put the incident away has not seen this.
    if (incident) handling.set(incident, { closedBy: undefined, ...(!isBack && { snoozedUntil: undefined }) });
    const isFlap = (earlier?.resolvedAt ?? '') > timeOf(books.now - RECURRENCE_MS);
    if (incident && !isFlap && !news.has(incident)) news.set(incident, finding);
  }

  for (const id of cleared) {
    const earlier = await books.findings.get(id);
    if (earlier?.status !== 'open') continue;
    const action = await remedyFor(books, earlier, made);
    const how = isByPerson
      ? ({ resolvedBy: 'person' } as const)
      : action
        ? ({ resolvedBy: 'fix' } as const)
        : ({ resolvedBy: 'itself', flaps: withFlap(earlier, books.now) } as const);
    const finding = { ...(earlier.explained ?? earlier).finding, staleSince: undefined };
    await save(
      {
        ...earlier,
        ...how,
        finding,
        explained: undefined,
        status: 'resolved',
        resolvedAt: books.at,
        actionId: action?.id,
        unseen: undefined,
      },
      'resolved',
      `${isByPerson ? 'Ended by hand' : `Cleared ${action ? `after ${action.id}` : 'with no change by Exa'}`}: ${nameOf(finding.resource)}: ${finding.title}.${whichOf(earlier)}`,
    );
  }
  for (const id of touched) await review(books, id, handling.get(id), news.get(id));
}

/** Opens, updates and resolves findings, with all that follows for their incidents, in one transaction. */
export async function recordChanges(
  desk: Desk,
  changes: Changes,
  also?: (books: Books) => Promise<void>,
): Promise<void> {
  const gate = await desk.executor.gate();
  const recent = await gate.list(desk.own, { decidedAfter: timeOf(desk.now() - HOUR), everyTenant: true });
  const made = recent.filter(
    (action) => gate.reaches(action, desk.call) && [...UNDOABLE, 'running'].includes(action.status),
  );
  await desk.write(async (books) => {
    await apply(books, changes, made);
    await also?.(books);
  });
}
