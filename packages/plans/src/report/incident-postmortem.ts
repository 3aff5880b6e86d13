import { count, durationOf, nameOf, placeOf, wasMade } from '@exaops/core';
import { plainMarkdown as plain } from '@exaops/core/reports';
import type { Action } from '@exaops/safety';
import type { IncidentRecord } from '../options.ts';
import { actionOf, between, bullets, documentOf, momentsOf, overwritesOf, slowYesesIn } from './postmortem.ts';
import { isLinked } from './timeline.ts';

function outcomeOf({ resolvedBy, fixedBy }: IncidentRecord): string {
  if (fixedBy) return `It was fixed by ${fixedBy}, which was verified.`;
  if (resolvedBy === 'fix') return 'It cleared after a change that was not verified.';
  return resolvedBy === 'person' ? 'A person closed it.' : 'It cleared with no change by Exa.';
}

interface Circumstances {
  where: string;
  /** Those that its reader may see, oldest first. */
  actions: readonly Action[];
  /** Whether somebody else ran a plan for it. */
  hadRun: boolean;
  /** What follows from its finding alone, one statement a line. */
  prevention: string | undefined;
}

function factorsOf({ lead, background }: IncidentRecord, made: readonly Action[]): string {
  const own = (background?.factors ?? []).map(({ resource, text }) =>
    placeOf(resource) === placeOf(lead.resource) ? text : `${nameOf(resource)}: ${text}`,
  );
  const none = background?.factors ? 'None was found in its strategy, probes or replicas.' : 'None is on record.';
  return bullets([...own, ...slowYesesIn(made)]) || none;
}

/** For an incident with no run that its reader may see. Every sentence is from its record or the ledger. */
export function incidentPostmortemOf(incident: IncidentRecord, circumstances: Circumstances): string {
  const { where, actions, hadRun, prevention } = circumstances;
  const { id, lead, openedAt, resolvedAt, recurrences, background, timeline } = incident;
  const { resource, title, severity, cause, confidence, evidence, affects } = lead;
  const entries = [...(background?.changes.filter(isLinked) ?? []), ...timeline];
  const summary = bullets([
    `Outcome: ${outcomeOf(incident)}`,
    `Severity: ${severity}`,
    ...(openedAt && resolvedAt
      ? [`Duration: ${durationOf(between(openedAt, resolvedAt))}, as the monitor saw it`]
      : []),
    ...(recurrences ? [`It came back ${count(recurrences, 'time')}.`] : []),
    `Where: ${where}`,
    `Incident: ${id}`,
  ]);
  const hidden = incident.actions?.filter((each) => !actions.some((action) => action.id === each)).length ?? 0;
  const withheld = `${count(hidden, 'change')} ${hidden === 1 ? 'is' : 'are'} not shown: a change is for its proposer and the admins to read.`;
  const seen = bullets(evidence.map((each) => `${nameOf(each.resource)}: ${each.observation}`));
  const made = actions.filter(wasMade);
  const lessons = [
    ...(prevention?.split('\n') ?? []),
    ...(background?.factors ?? []).map((factor) => factor.prevention),
    ...overwritesOf(made),
  ];
  return documentOf(`${placeOf(resource)}: ${title}`, summary, {
    'Timeline (UTC)': momentsOf(entries.sort((a, b) => between(b.at, a.at))),
    'Root cause': [
      plain(`${cause.trim()} Confidence: ${Math.round(100 * confidence)}%.`),
      ...(seen ? ['What was seen:', seen] : []),
    ].join('\n\n'),
    'Contributing factors': factorsOf(incident, made),
    'Against its normal, when it opened': bullets(background?.normal ?? []),
    'Blast radius': bullets([
      `${placeOf(resource)} had the fault.`,
      ...affects.map((each) => `${placeOf(each)} was affected.`),
    ]),
    Actions: [...actions.map(actionOf), ...(hidden > 0 ? [bullets([withheld])] : [])].join('\n'),
    Prevention: bullets(lessons) || 'Nothing is on record.',
    'Not established': bullets([
      ...(background?.unknown ?? []),
      ...(hadRun ? ['A plan was run for it. What that found is for its starter and the admins to read.'] : []),
    ]),
  });
}
