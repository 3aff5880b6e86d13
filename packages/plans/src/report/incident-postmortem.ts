import { durationOf, nameOf, placeOf } from '@exaops/core';
import { plainMarkdown as plain } from '@exaops/core/reports';
import type { Action } from '@exaops/safety';
import type { IncidentRecord } from '../options.ts';
import { actionOf, between, bullets, documentOf, momentsOf } from './postmortem.ts';
import { isLinked } from './timeline.ts';

function outcomeOf({ resolvedBy, fixedBy }: IncidentRecord): string {
  if (fixedBy) return `It was fixed by ${fixedBy}, which was verified.`;
  if (resolvedBy === 'fix') return 'It cleared after a change that was not verified.';
  return resolvedBy === 'person' ? 'A person closed it.' : 'It cleared with no change by Exa.';
}

/** For an incident that ended with no plan. Every sentence is from its record or the ledger. */
export function incidentPostmortemOf(incident: IncidentRecord, actions: readonly Action[], where: string): string {
  const { id, lead, openedAt, resolvedAt, background, timeline } = incident;
  const { resource, title, severity, cause, confidence, evidence, affects } = lead;
  const entries = [...(background?.changes.filter(isLinked) ?? []), ...timeline];
  const summary = bullets([
    `Outcome: ${outcomeOf(incident)}`,
    `Severity: ${severity}`,
    ...(openedAt && resolvedAt
      ? [`Duration: ${durationOf(between(openedAt, resolvedAt))}, as the monitor saw it`]
      : []),
    `Where: ${where}`,
    `Incident: ${id}`,
  ]);
  const seen = bullets(evidence.map((each) => `${nameOf(each.resource)}: ${each.observation}`));
  return documentOf(`${placeOf(resource)}: ${title}`, summary, {
    'Timeline (UTC)': momentsOf(entries.sort((a, b) => between(b.at, a.at))),
    'Root cause': [
      plain(`${cause.trim()} Confidence: ${Math.round(100 * confidence)}%.`),
      ...(seen ? ['What was seen:', seen] : []),
    ].join('\n\n'),
    'Blast radius': bullets([
      `${placeOf(resource)} had the fault.`,
      ...affects.map((each) => `${placeOf(each)} was affected.`),
    ]),
    Actions: actions.map(actionOf).join('\n'),
    'Not established': 'No plan was run, so nothing is on record of contributing factors or of prevention.',
  });
}
