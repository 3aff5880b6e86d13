import { randomBytes } from 'node:crypto';
import { count, deadlineIn, ExaError, momentOf, SEVERITIES, toExaError } from '@exaops/core';
import { placesInvestigated } from '../access/shown.ts';
import { type Incident, type Investigation, type Report, reportSchema } from '../records.ts';
import type { Books, Desk } from '../storage/desk.ts';
import { MINUTE, timeOf } from '../time.ts';
import { review } from './review.ts';

/** So that one runaway investigation cannot spend the whole day's money. */
const SHARE_OF_DAY = 1 / 5;
const DEADLINE_MS = 10 * MINUTE;

export interface Spending {
  investigations: number;
  dollars: number;
}

/** Since midnight UTC. */
export async function spendingOf({ investigations }: Pick<Desk, 'investigations'>, now: number): Promise<Spending> {
  const today = await investigations.list({ since: timeOf(now).slice(0, 10) });
  const begun = today.filter(({ status, dollars }) => status !== 'skipped' && (status !== 'failed' || dollars > 0));
  return { investigations: begun.length, dollars: begun.reduce((sum, { dollars }) => sum + dollars, 0) };
}

function lineOf({ status, report, problem }: Investigation): string {
  if (report) return `Investigated, with confidence ${Math.round(100 * report.confidence)}%: ${report.summary}`;
  return status === 'running'
    ? 'An investigation began.'
    : `The investigation ${status === 'failed' ? 'failed' : 'was skipped'}. ${problem}`;
}

async function save(books: Books, investigation: Investigation): Promise<Investigation> {
  await books.investigations.put(investigation);
  const incident = await review(books, investigation.incident, { investigation });
  if (!incident) return investigation;
  books.emit({ type: 'investigation', finding: incident.lead, investigation });
  await books.note(incident, lineOf(investigation), { about: placesInvestigated(incident.lead) });
  return investigation;
}

/** The allowance is taken before the model is asked, so neither a crash nor a second process can overspend. */
async function reserve(books: Books, incident: string): Promise<Investigation> {
  const { investigationsPerDay, dollarsPerDay } = books.limits;
  const spent = await spendingOf(books, books.now);
  const dollars = Math.min(dollarsPerDay * SHARE_OF_DAY, dollarsPerDay - spent.dollars);
  const common = { id: `i-${randomBytes(6).toString('hex')}`, incident, startedAt: books.at };
  const problem =
    spent.investigations >= investigationsPerDay
      ? `Today's ${count(investigationsPerDay, 'investigation')} have been used.`
      : dollars <= 0 && `Today's $${dollarsPerDay} has been spent.`;
  return save(
    books,
    problem ? { ...common, status: 'skipped', dollars: 0, problem } : { ...common, status: 'running', dollars },
  );
}

const grounded = (report: Report): Report =>
  report.evidence.some(({ stance }) => stance === 'supports') ? report : { ...report, confidence: 0 };

export async function investigate(desk: Desk, incident: Incident): Promise<Investigation> {
  const { investigate: inquire } = desk.options.ports;
  if (!inquire)
    throw new ExaError({
      code: 'not_configured',
      message: 'This monitor has no investigator.',
      remedy: 'Give it one.',
    });
  const reserved = await desk.write((books) => reserve(books, incident.id));
  if (reserved.status !== 'running') return reserved;

  const members = (await desk.findings.list({ parent: incident.id, status: 'open' })).map(({ finding }) => finding);
  const { changes = [], normal = [] } = incident.background ?? {};
  let dollars = 0;
  const inquiry = {
    findings: [incident.lead, ...members.filter(({ id }) => id !== incident.lead.id)],
    background: [...changes.map(({ at, text }) => `${momentOf(at)} UTC: ${text}`), ...normal],
    maxDollars: reserved.dollars,
    async onSpend(total: number): Promise<void> {
      dollars = total;
    },
  };
  const signal = AbortSignal.any([desk.call.signal, deadlineIn(DEADLINE_MS)]);
  const outcome = await inquire(inquiry, { ...desk.call, signal }).then(
    (report) => ({ status: 'done' as const, report: grounded(reportSchema.parse(report)), dollars }),
    (error) => {
      const { message, remedy } = toExaError(error);
      // A call that was cut off may still be charged.
      return signal.aborted
        ? { status: 'failed' as const, problem: 'It was stopped before its end.' }
        : { status: 'failed' as const, problem: `${message} ${remedy}`, dollars };
    },
  );
  return desk.write((books) => save(books, { ...reserved, ...desk.executor.redactor.value(outcome) }));
}

/** Investigates the worst incident that waits for it, and gives whether there was one. */
export async function investigateNext(desk: Desk): Promise<boolean> {
  for (const lost of await desk.investigations.list({ status: 'running', before: timeOf(desk.now() - DEADLINE_MS) }))
    await desk.write((books) => save(books, { ...lost, status: 'failed', problem: 'Its process stopped.' }));
  if (!desk.options.investigates) return false;
  const [next] = (await desk.incidents.list({ status: 'open' }))
    .filter(
      ({ investigation, quiet, background }) =>
        investigation === 'wanted' && !quiet && (background || !desk.options.ports.background),
    )
    .sort((a, b) => SEVERITIES.indexOf(a.lead.severity) - SEVERITIES.indexOf(b.lead.severity));
  if (next) await investigate(desk, next);
  return Boolean(next);
}
