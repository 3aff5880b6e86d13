import { type Finding, SEVERITIES } from '@exaops/core';
import { asTold } from '../findings/explained.ts';
import { isNoisy } from '../findings/noise.ts';
import type { Incident, Tracked } from '../records.ts';
import type { Books } from '../storage/desk.ts';
import { MINUTE, timeOf } from '../time.ts';
import { announce, calmAt } from './announce.ts';
import { RECURRENCE_MS } from './gather.ts';
import { muteOn } from './mutes.ts';

/** What stays this long is no flicker, however often it has flickered. */
const LASTING_MS = 15 * MINUTE;
const CLEARING_ROUNDS = 3;

const rankOf = ({ finding }: Tracked): number => SEVERITIES.indexOf(finding.severity);

const hasFix = ({ finding, explained }: Tracked): boolean => Boolean(finding.fix ?? explained?.finding.fix);

/** What is in sight comes first. A cause says more than the alert that it sets off, and a fix more than none. */
const worstFirst = (a: Tracked, b: Tracked): number =>
  Number(Boolean(a.finding.staleSince)) - Number(Boolean(b.finding.staleSince)) ||
  rankOf(a) - rankOf(b) ||
  Number(hasFix(b)) - Number(hasFix(a)) ||
  b.finding.confidence - a.finding.confidence;

/** Whether it is kept from people, and until when at the most. */
async function quietOf(
  books: Books,
  open: readonly Tracked[],
): Promise<{ quiet?: Incident['quiet']; until: string[]; heard: Tracked[] }> {
  const mutes = await books.mutes.list();
  const muted = new Map(open.map((tracked) => [tracked, muteOn(tracked.finding, mutes, books.at)]));
  const heard = open.filter((tracked) => !muted.get(tracked));
  const until = [...muted.values()].flatMap((mute) => mute?.until ?? []);
  if (heard.length === 0) return { quiet: 'muted', until, heard: [...open] };
  const lasting = heard.map(({ openedAt }) => timeOf(Date.parse(openedAt) + LASTING_MS));
  const isNoise = heard.every((tracked) => isNoisy(tracked, books.now)) && lasting.every((time) => time > books.at);
  return isNoise ? { quiet: 'noise', until: [...until, ...lasting], heard } : { until, heard };
}

async function whileOpen(books: Books, before: Incident, open: readonly Tracked[]): Promise<Incident> {
  const { quiet, until, heard } = await quietOf(books, open);
  const { finding: lead, explained } = heard.map((tracked) => asTold(tracked, books.at)).sort(worstFirst)[0] as Tracked;
  const isWorse = SEVERITIES.indexOf(lead.severity) < SEVERITIES.indexOf(before.lead.severity);
  const isBack = before.status === 'resolved';
  const snoozedUntil = !isWorse && (before.snoozedUntil ?? '') > books.at ? before.snoozedUntil : undefined;
  return {
    ...before,
    ...(isWorse && { closedBy: undefined, acknowledgedBy: undefined }),
    ...(isBack && { resolvedAt: undefined, resolvedBy: undefined, fixedBy: undefined }),
    // People were told that it was over, so what they did and learnt then no longer holds.
    ...(isBack &&
      before.told?.status === 'resolved' && {
        acknowledgedBy: undefined,
        claimedBy: undefined,
        escalation: undefined,
        escalatedFor: undefined,
        background: undefined,
      }),
    status: 'open',
    lead,
    openFindings: open.length,
    recurrences: before.recurrences + Number(isBack),
    quiet,
    snoozedUntil,
    dueAt: [...until, snoozedUntil, explained?.fixingUntil].filter(Boolean).sort()[0],
  };
}

/** A symptom may clear a few rounds after its cause, and is no better a name for what has ended. */
async function finalLeadOf(books: Books, { lead }: Incident, all: readonly Tracked[]): Promise<Finding> {
  const mutes = await books.mutes.list();
  const lately = timeOf(Date.parse(all.at(-1)?.resolvedAt ?? books.at) - CLEARING_ROUNDS * books.limits.intervalMs);
  const isLead = ({ finding }: Tracked): boolean => finding.id === lead.id;
  const isMended = ({ resolvedBy }: Tracked): boolean => resolvedBy === 'fix';
  const [first] = all
    .filter((each) => isLead(each) || ((each.resolvedAt ?? '') >= lately && !muteOn(each.finding, mutes, books.at)))
    .sort(
      (a, b) => Number(isMended(b)) - Number(isMended(a)) || worstFirst(a, b) || Number(isLead(b)) - Number(isLead(a)),
    );
  return first?.finding ?? { ...lead, staleSince: undefined };
}

async function onceResolved(books: Books, before: Incident, all: readonly Tracked[]): Promise<Incident> {
  const last = all.at(-1);
  const fixes = await books.fixes.list({ parent: before.id }, { newestFirst: true, limit: 20 });
  const remedies = all.flatMap(({ actionId }) => actionId ?? []);
  // A fix says nothing of what came back after its verdict, or outlasted it.
  const lastOpening =
    all
      .map(({ openedAt }) => openedAt)
      .sort()
      .at(-1) ?? '';
  const fixed = fixes.find(({ action, finding, movedAt = '' }) => {
    const isOutlasted =
      last?.finding.id !== finding.id &&
      Date.parse(last?.resolvedAt ?? '') - Date.parse(movedAt) > CLEARING_ROUNDS * books.limits.intervalMs;
    return action?.status === 'verified' && remedies.includes(action.id) && movedAt >= lastOpening && !isOutlasted;
  });
  const incident: Incident = {
    ...before,
    status: 'resolved',
    lead: before.status === 'open' ? await finalLeadOf(books, before, all) : before.lead,
    openFindings: 0,
    resolvedAt: before.resolvedAt ?? last?.resolvedAt ?? books.at,
    resolvedBy: fixed ? 'fix' : last?.resolvedBy,
    fixedBy: fixed?.action?.id,
  };
  return {
    ...incident,
    dueAt: before.told?.status === 'open' && calmAt(incident) > books.at ? calmAt(incident) : undefined,
  };
}

function changeOf(before: Incident, after: Incident): 'opened' | 'updated' | 'claimed' | 'resolved' {
  if (after.status === 'resolved') return before.status === 'open' ? 'resolved' : 'updated';
  if (before.openFindings === 0) return 'opened';
  return after.claimedBy && after.claimedBy !== before.claimedBy ? 'claimed' : 'updated';
}

/**
 * Works out how an incident stands from its findings, `edit` and the clock. It stores that, and tells whoever must know.
 * `news` is a finding that has just joined it.
 */
export async function review(
  books: Books,
  id: string,
  edit: Partial<Incident> = {},
  news?: Finding,
): Promise<Incident | undefined> {
  const stored = await books.incidents.get(id);
  if (!stored) return undefined;
  const all = await books.findings.list({ parent: id });
  const open = all.filter(({ status }) => status === 'open');
  const edited = { ...stored, ...edit };
  const standing = await (open.length > 0 ? whileOpen(books, edited, open) : onceResolved(books, edited, all));
  const isHeard = news && !muteOn(news, await books.mutes.list(), books.at);
  // Whoever has put it away, or was last told long ago, has heard of nothing new in it.
  const isForgotten =
    stored.closedBy || stored.quiet === 'muted' || (stored.told?.at ?? '') < timeOf(books.now - RECURRENCE_MS);
  const isBackInInbox = stored.closedBy && !standing.closedBy && standing.lead.severity !== stored.lead.severity;
  const incident = await announce(
    books,
    standing,
    isHeard && isForgotten ? news : isBackInInbox ? standing.lead : undefined,
  );
  if (JSON.stringify(incident) === JSON.stringify(stored)) return incident;
  await books.incidents.put(incident);
  books.emit({ type: 'incident', change: changeOf(stored, incident), incident });
  return incident;
}
