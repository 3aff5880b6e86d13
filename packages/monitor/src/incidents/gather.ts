import { randomBytes } from 'node:crypto';
import { type Finding, once, placeOf } from '@exaops/core';
import { SELF } from '../findings/health.ts';
import type { Incident, Tracked } from '../records.ts';
import type { Books } from '../storage/desk.ts';
import { HOUR, timeOf } from '../time.ts';

/** Trouble that returns within this time is the same incident. */
export const RECURRENCE_MS = HOUR;

const reachOf = ({ resource, affects }: Finding): string[] =>
  affects.filter(({ namespace }) => namespace === resource.namespace).map(placeOf);

/**
 * Gives each new finding its incident. Findings are related if they share a resource, or one reaches the other's.
 * An incident never spans namespaces, so that one team can own it.
 */
export function createGatherer(books: Books): (finding: Finding, earlier: Tracked | undefined) => Promise<string> {
  const recently = timeOf(books.now - RECURRENCE_MS);
  const [owned, reached] = [new Map<string, string>(), new Map<string, string>()];
  function index(finding: Finding, incident: string): void {
    owned.set(placeOf(finding.resource), incident);
    for (const place of reachOf(finding)) reached.set(place, incident);
  }
  const load = once(async () => {
    // The open ones come last, and so win.
    const known = [
      ...(await books.findings.list({ status: 'resolved', since: recently })),
      ...(await books.findings.list({ status: 'open' })),
    ];
    for (const { finding, incident, status } of known)
      if (incident) index(status === 'open' ? finding : { ...finding, affects: [] }, incident);
  });

  async function create(lead: Finding): Promise<string> {
    const isInvestigated = lead.scanner !== SELF && (books.state?.investigates ?? books.options.investigates);
    const isPlanned = lead.scanner !== SELF && (books.state?.startsPlans ?? books.options.startsPlans);
    const incident: Incident = {
      id: `inc-${randomBytes(4).toString('hex')}`,
      status: 'open',
      lead,
      openFindings: 0,
      openedAt: books.at,
      recurrences: 0,
      investigation: isInvestigated ? 'wanted' : undefined,
      plan: isPlanned ? { isOver: false } : undefined,
    };
    await books.incidents.put(incident);
    return incident.id;
  }

  return async (finding, earlier) => {
    await load();
    const place = placeOf(finding.resource);
    const former = earlier?.incident && (await books.incidents.get(earlier.incident));
    const related = [
      // For as long as nobody has been told that it is over.
      former && (former.status === 'open' || former.told?.status === 'open') ? former.id : undefined,
      owned.get(place),
      reached.get(place),
      ...reachOf(finding).map((each) => owned.get(each)),
    ];
    const incident = related.find(Boolean) ?? (await create(finding));
    index(finding, incident);
    return incident;
  };
}
