import { randomBytes } from 'node:crypto';
import { count, durationOf, type Finding, placeOf, SEVERITIES } from '@exaops/core';
import { AUDIT_LOG, isAudited } from '../outbox/audit-log.ts';
import type { Incident, Notice } from '../records.ts';
import type { Books } from '../storage/desk.ts';
import { MINUTE, timeOf } from '../time.ts';
import { RECURRENCE_MS } from './gather.ts';

const CALM_MS = 15 * MINUTE;

/** When a resolved incident may be called over. A verified fix is proof at once; each return doubles the wait. */
export function calmAt({ resolvedAt = '', fixedBy, recurrences }: Incident): string {
  return fixedBy ? resolvedAt : timeOf(Date.parse(resolvedAt) + Math.min(RECURRENCE_MS, CALM_MS * 2 ** recurrences));
}

/** Puts a notice in the outbox, in the transaction that makes the change which it tells of. */
export async function notify(books: Books, incident: Incident, type: Notice['type'], text: string): Promise<void> {
  const { lead, id } = incident;
  const {
    command,
    call: { target },
    trustLevel,
  } = books;
  const isSuggested = trustLevel >= 1 && incident.status === 'open' && type !== 'escalated' && type !== 'fixed';
  const fix = isSuggested ? lead.fix : undefined;
  const word = type === 'opened' ? lead.severity : type === 'worsened' ? `now ${lead.severity}` : type;
  const notice: Notice = {
    id: `n-${randomBytes(10).toString('hex')}`,
    type,
    at: books.at,
    cluster: target.label,
    incident: id,
    finding: { ...lead, fix },
    headline: `${word.toUpperCase()}: ${placeOf(lead.resource)}: ${lead.title}`,
    text: fix ? `${text} Fix: ${fix.summary}` : isSuggested && lead.advice ? `${text} ${lead.advice}` : text,
    commands: [command({ operation: 'incidents_show', input: { id } }), ...(fix ? [fix.command] : [])],
  };
  const position = books.emit({ type: 'notice', notice });
  const known = (await books.destinations.list()).map((each) => each.id);
  const own = (books.options.destinations ?? []).map(({ name }) => name);
  for (const destination of new Set([...known, ...own, ...(isAudited(books.options, notice) ? [AUDIT_LOG] : [])]))
    await books.outbox.put({
      id: `${position} ${destination}`,
      destination,
      notice,
      status: 'waiting',
      failures: 0,
      dueAt: books.at,
    });
}

async function endingOf(
  books: Books,
  { fixedBy, resolvedBy, openedAt, resolvedAt = '', recurrences }: Incident,
): Promise<string> {
  const lasted = `It lasted ${durationOf(Date.parse(resolvedAt) - Date.parse(openedAt))}${recurrences > 0 ? `, and came back ${count(recurrences, 'time')}` : ''}.`;
  const [{ action } = { action: undefined }] = fixedBy ? await books.fixes.list({ action: fixedBy }) : [];
  if (resolvedBy === 'person') return `It was closed by hand. ${lasted}`;
  if (!action) return `It has stayed clear for ${durationOf(books.now - Date.parse(resolvedAt))}. ${lasted}`;
  const how = action.unattended ? 'run unattended' : `approved by ${action.decidedBy}`;
  return `${action.preview.summary}: ${how}, and verified (${action.id}). ${lasted}`;
}

/** Notifies if the incident now differs from what people were last told, or has `news`, and gives it with that on record. */
export async function announce(books: Books, incident: Incident, news: Finding | undefined): Promise<Incident> {
  const { told, lead, quiet } = incident;
  if (incident.status === 'resolved') {
    if (told?.status !== 'open' || calmAt(incident) > books.at) return incident;
    await notify(books, incident, 'resolved', await endingOf(books, incident));
    return { ...incident, told: { ...told, status: 'resolved' } };
  }
  const isKnown = told?.status === 'open';
  const isWorse = !isKnown || SEVERITIES.indexOf(lead.severity) < SEVERITIES.indexOf(told.severity);
  const subject = isWorse ? lead : news;
  if (quiet || !subject) return incident;
  await notify(
    books,
    { ...incident, lead: subject },
    isKnown ? 'worsened' : told ? 'recurred' : 'opened',
    subject.cause,
  );
  return { ...incident, told: { status: 'open', severity: lead.severity, at: books.at } };
}
