import type { Degraded, Finding, MayRead, ResourceRef } from '@exaops/core';
import type { Action } from '@exaops/safety';
import type { Entry, Fix, Incident, MonitorEvent, Place, Tracked } from '../records.ts';
import { EVERYTHING, PLACES, placeChanged } from './places.ts';

// The monitor saw all this with its own account. Each function gives what is left of a record for a caller who may
// read only part of the cluster, or nothing if its subject is not in that part.

const WITHHELD = 'This rests on something that you may not read.';

const placesIn = ({ resource, affects, evidence }: Finding): ResourceRef[] => [
  resource,
  ...affects,
  ...evidence.map((each) => each.resource),
];

/** The finding's subject, and those of its other objects that a text names. */
export const placesNamed = (finding: Finding, text: string): Place[] =>
  placesIn(finding).filter((place) => place === finding.resource || text.includes(place.name));

/** A report is prose, from the whole finding and from the logs, events and settings of its namespace. */
export function placesInvestigated(finding: Finding): Place[] {
  const { namespace } = finding.resource;
  const around = ['Pod/log', 'Event', 'Deployment', 'Service', 'ConfigMap'].map((kind) => ({ kind, namespace }));
  return namespace ? [...placesIn(finding), ...around] : [EVERYTHING];
}

export async function those<Item>(items: readonly Item[], holds: (item: Item) => Promise<boolean>): Promise<Item[]> {
  const verdicts = await Promise.all(items.map(holds));
  return items.filter((_item, at) => verdicts[at]);
}

export const mayReadAll = async (places: readonly Place[], mayRead: MayRead): Promise<boolean> =>
  (await those(places, mayRead)).length === places.length;

async function shownFinding(finding: Finding, mayRead: MayRead): Promise<Finding> {
  const { resource, title, cause, advice, fix } = finding;
  const unseen = await those(placesIn(finding), async (place) => !(await mayRead(place)));
  const names = unseen
    .flatMap(({ name, namespace = name }) => [name, namespace])
    .filter((name) => name !== resource.name && name !== resource.namespace);
  const tells = (text = ''): boolean => names.some((name) => text.includes(name));
  const evidence = finding.evidence.filter((each) => !unseen.includes(each.resource) && !tells(each.observation));
  const isGrounded = finding.evidence.every((each) => !unseen.includes(each.resource));
  return {
    ...finding,
    title: tells(title) ? finding.scanner : title,
    cause: isGrounded && !tells(cause) ? cause : WITHHELD,
    advice: isGrounded && !tells(advice) ? advice : undefined,
    fix: fix && !tells(fix.summary) && (await mayRead(placeChanged(fix.input, resource))) ? fix : undefined,
    affects: finding.affects.filter((each) => !unseen.includes(each)),
    evidence,
  };
}

export async function shownTracked(tracked: Tracked, mayRead: MayRead): Promise<Tracked | undefined> {
  if (!(await mayReadAll(PLACES.findings(tracked), mayRead))) return undefined;
  const finding = await shownFinding(tracked.finding, mayRead);
  return {
    ...tracked,
    finding,
    explained: undefined,
    gaps: [],
    unseen: tracked.unseen && 'Its scanner cannot see all that it needs.',
  };
}

export async function shownIncident(incident: Incident, mayRead: MayRead): Promise<Incident | undefined> {
  const { lead, background, investigation, escalation } = incident;
  if (!(await mayReadAll(PLACES.incidents(incident), mayRead))) return undefined;
  return {
    ...incident,
    lead: await shownFinding(lead, mayRead),
    escalation: escalation && ((await mayReadAll(placesNamed(lead, escalation), mayRead)) ? escalation : WITHHELD),
    background: background && {
      changes: await those(background.changes, ({ resource }) => mayRead(resource ?? lead.resource)),
      normal: background.normal,
      factors: background.factors && (await those(background.factors, ({ resource }) => mayRead(resource))),
      unknown: background.unknown.length > 0 ? ['Some of its background is not known.'] : [],
    },
    investigation: investigation && (await mayReadAll(placesInvestigated(lead), mayRead)) ? investigation : undefined,
  };
}

/** A blast radius is prose, so it cannot be reviewed by kind. */
function withoutReach(action: Action): Action {
  const impact = ['What else it reaches is shown only to those who may read the whole cluster.'];
  const { risk } = action.preview;
  return { ...action, preview: { ...action.preview, impact, warnings: [], risk: risk && { ...risk, factors: [] } } };
}

export async function shownFix<Kept extends Fix>(fix: Kept, mayRead: MayRead): Promise<Kept | undefined> {
  const { finding, action, undo } = fix;
  if (!(await mayReadAll(PLACES.fixes(fix), mayRead))) return undefined;
  return {
    ...fix,
    finding: await shownFinding(finding, mayRead),
    action: action && withoutReach(action),
    undo: undo && withoutReach(undo),
  };
}

export async function shownEntry<Kept extends Entry>(entry: Kept, mayRead: MayRead): Promise<Kept | undefined> {
  return (await mayReadAll(PLACES.timeline(entry), mayRead)) ? entry : undefined;
}

/** A notice is prose for the operators' channels, and tells nothing that the other events do not. */
export async function shownEvent(event: MonitorEvent, mayRead: MayRead): Promise<MonitorEvent | undefined> {
  switch (event.type) {
    case 'finding':
      return shownTracked(event.tracked, mayRead).then((tracked) => tracked && { ...event, tracked });
    case 'incident':
      return shownIncident(event.incident, mayRead).then((incident) => incident && { ...event, incident });
    case 'fix':
      return shownFix(event.fix, mayRead).then((fix) => fix && { ...event, fix });
    case 'entry':
      return (await shownEntry(event.entry, mayRead)) && event;
    case 'investigation':
      return (await mayReadAll(placesInvestigated(event.finding), mayRead)) ? event : undefined;
    case 'round':
      return { ...event, round: { ...event.round, degraded: shownGaps(event.round.degraded) } };
    case 'notice':
      return undefined;
  }
}

/** A gap's reason may name an object of any namespace. */
export function shownGaps(gaps: readonly Degraded[]): Degraded[] {
  const blind = [...new Set(gaps.map(({ scanner }) => scanner))];
  return blind.map((scanner) => ({ scanner, reason: 'It cannot see all that it needs.', remedy: 'Ask an admin.' }));
}
