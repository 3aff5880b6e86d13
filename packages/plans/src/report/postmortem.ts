import { durationOf, listOf, momentOf, nameOf, placeOf, wasMade } from '@exaops/core';
import { plainMarkdown as plain } from '@exaops/core/reports';
import type { Action } from '@exaops/safety';
import type { IncidentRecord } from '../options.ts';
import { credit, type Fact, factOf, type PhaseRecord, type Run, statusWordOf } from '../run/record.ts';
import { wordsOf } from '../run/steps.ts';
import { reportOf } from './investigation.ts';
import { changesIn, type Entry, timelineOf } from './timeline.ts';

/** The fields that have a section of their own, or that the finding already tells. */
const PLACED = ['root_cause', 'contributing_factors', 'blast_radius', 'prevention', 'advice', 'recovered'];
const OF_THE_FINDING = ['scope', 'symptoms', 'severity', 'category', 'fix', 'container'];
/** How a preview says that something else manages the object. */
const WILL_NOT_LAST = /will overwrite|may put it back/;
/** A wait for a yes that is longer than this prolonged the incident. */
const SLOW_YES_MS = 15 * 60_000;

export const between = (from: string, to: string): number => Date.parse(to) - Date.parse(from);
const titleOf = (words: string): string => wordsOf(words).replace(/^./, (first) => first.toUpperCase());
export const bullets = (lines: readonly string[], indent = ''): string =>
  [...new Set(lines)].map((line) => `${indent}- ${plain(line.trim())}`).join('\n');

export const momentsOf = (entries: readonly Entry[]): string =>
  bullets(entries.map(({ at, text }) => `${momentOf(new Date(at).toISOString())} ${text}`));

/** An empty section is left out. */
export function documentOf(subject: string, summary: string, sections: Record<string, string>): string {
  return [
    `# Postmortem: ${plain(subject)}`,
    summary,
    ...Object.entries(sections).flatMap(([title, text]) => (text ? `## ${title}\n\n${text}` : [])),
  ].join('\n\n');
}

/** An indented block, which no text inside it can end. */
const block = (text: string): string => text.replace(/^/gm, '    ');

function linesOf(fact: Fact | undefined): string[] {
  return fact?.text.split('\n').flatMap((line) => (line.trim() ? line + credit(fact) : [])) ?? [];
}

function summaryOf(run: Run): string {
  const { finding, plan, target, startedAt, endedAt = startedAt, timeline, phases } = run;
  const confirming = phases.findLast(({ facts }) => facts.some(({ field }) => field === 'recovered'));
  const clearAt =
    factOf(run, 'recovered')?.value === true &&
    !phases.some(({ action }) => action?.status === 'undone') &&
    timeline.findLast(({ phase }) => phase === confirming?.id)?.at;
  return bullets([
    `Outcome: ${reportOf(run).outcome}`,
    ...(finding ? [`Severity: ${finding.severity}`] : []),
    ...(finding?.since && clearAt
      ? [`Duration: ${durationOf(between(finding.since, clearAt))}, until a scan found it gone`]
      : []),
    `Where: ${target.label}`,
    `Run: ${run.id} of the plan ${plan.id}, which ended as ${wordsOf(run.status)} after ${durationOf(between(startedAt, endedAt))}`,
  ]);
}

function causeOf(run: Run): string {
  const { diagnosis } = reportOf(run);
  const { finding } = run;
  const sureness =
    diagnosis?.confidence === undefined ? '' : ` Confidence: ${Math.round(100 * diagnosis.confidence)}%.`;
  const seen = [
    ...(finding && finding.cause !== diagnosis?.text ? [finding.cause] : []),
    ...(finding?.evidence.map(({ resource, observation }) => `${nameOf(resource)}: ${observation}`) ?? []),
  ];
  return [
    diagnosis ? plain(`${diagnosis.text.trim()}${credit(diagnosis)}${sureness}`) : 'It was not established.',
    ...(seen.length > 0 ? ['What was seen:', bullets(seen)] : []),
  ].join('\n\n');
}

export const slowYesesIn = (made: readonly Action[]): string[] =>
  made.flatMap(({ id, proposedAt, decidedAt = proposedAt }) => {
    const waitMs = between(proposedAt, decidedAt);
    return waitMs > SLOW_YES_MS ? `The change ${id} waited ${durationOf(waitMs)} for a yes.` : [];
  });

export const overwritesOf = (made: readonly Action[]): string[] =>
  made.flatMap(({ preview }) => preview.warnings.filter((warning) => WILL_NOT_LAST.test(warning)));

function factorsOf(run: Run, made: readonly Action[]): string[] {
  const [factors, normal] = [factOf(run, 'contributing_factors'), factOf(run, 'normal')];
  return [
    ...(factors?.value === false ? [] : linesOf(factors)),
    ...(normal?.value === true ? linesOf(normal) : []),
    ...slowYesesIn(made),
  ];
}

function reachOf(run: Run): string[] {
  const { finding } = run;
  const reach = linesOf(factOf(run, 'blast_radius'));
  if (!finding) return [...linesOf(factOf(run, 'scope')), ...reach];
  const others = finding.affects.map(placeOf).filter((place) => !reach.some((line) => line.startsWith(`${place} `)));
  return [`${placeOf(finding.resource)} had the fault.`, ...others.map((place) => `${place} was affected.`), ...reach];
}

export function actionOf(action: Action): string {
  const { id, preview, decidedBy, actedAt } = action;
  const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  const details = [
    ...preview.diff.map(({ path, before, after }) =>
      after === undefined
        ? `${path}: removed`
        : `${path}: ${before === undefined ? 'set' : `from ${shown(before)}`} to ${shown(after)}`,
    ),
    ...preview.warnings.filter((warning) => !WILL_NOT_LAST.test(warning)),
  ];
  const line = `${preview.summary} (${id}${actedAt ? `, approved by ${decidedBy}` : ''}): ${statusWordOf(action)}.`;
  return [bullets([line]), bullets(details, '  ')].filter(Boolean).join('\n');
}

/** A phase's detail without the sentence that lists what it lacks. */
const reasonOf = ({ detail = '' }: PhaseRecord): string => detail.replace(/^It did not produce [^.]+\. ?/, '');

function stopOf(phase: PhaseRecord): string {
  const { id, missing, detail = '' } = phase;
  if (missing.length === 0) return `${titleOf(id)}: ${detail}`;
  const [change, fields] = [missing.includes('change'), missing.filter((field) => field !== 'change')];
  const tasks = [
    fields.length > 0 && `find the ${listOf(fields)}`,
    change && 'choose a fix, since none is known to be safe',
  ];
  return `${titleOf(listOf(tasks.filter((task) => task !== false)))}. ${reasonOf(phase)}`;
}

/** What optional phases lack, unless its own section already says so. */
function gapsOf({ phases }: Run): string[] {
  return phases.flatMap((phase) => {
    const fields = phase.missing.filter((field) => field !== 'prevention' && field !== 'contributing_factors');
    return phase.status === 'partial' && fields.length > 0 ? `${titleOf(listOf(fields))}: ${reasonOf(phase)}` : [];
  });
}

/** Why a run did not complete, and what a person can do about it. */
function restOf(run: Run): string[] {
  const stopped = run.phases.filter(({ status }) => status === 'needs_escalation' || status === 'failed');
  const advice = linesOf(factOf(run, 'advice'));
  const isOpen = run.status !== 'complete';
  return [
    ...stopped.flatMap((phase) =>
      // The outcome has said that the fault is still there.
      phase.facts.some(({ field }) => field === 'recovered') ? [] : stopOf(phase),
    ),
    ...(advice.length > 0 ? advice : isOpen ? [run.finding?.advice ?? []].flat() : []),
  ];
}

function readingsOf(run: Run): string {
  const placed = [...PLACED, ...(run.finding ? OF_THE_FINDING : ['scope'])];
  const isInTimeline = ({ field, text }: Fact): boolean =>
    field === 'changes' && changesIn(run).length === text.split('\n').length;
  return run.phases
    .flatMap(({ facts }) => facts)
    .filter((fact) => !placed.includes(fact.field) && !isInTimeline(fact))
    .filter(({ field, value }) => field !== 'normal' || value !== true)
    .map((fact) => {
      const shown = [...fact.commands.map((command) => `$ ${command}`), fact.text].join('\n');
      return `### ${plain(titleOf(fact.field) + credit(fact))}\n\n${block(shown)}`;
    })
    .join('\n\n');
}

/** Every sentence is from the run's record or its incident's. What a model said is marked as such. */
export function postmortemOf(run: Run, incident: IncidentRecord | undefined): string {
  const actions = run.phases.flatMap(({ action }) => action ?? []);
  const made = actions.filter(wasMade);
  const factors = factorsOf(run, made);
  const prevention = [
    ...linesOf(factOf(run, 'prevention')),
    ...(incident?.background?.factors ?? []).flatMap((each) => (factors.includes(each.text) ? each.prevention : [])),
    ...overwritesOf(made),
  ];
  const sections = {
    'Timeline (UTC)': momentsOf(timelineOf(run, incident)),
    'Root cause': causeOf(run),
    'Contributing factors': bullets(factors) || 'None is on record.',
    'Blast radius': bullets(reachOf(run)) || 'It was not established.',
    Actions: actions.map(actionOf).join('\n') || 'No change was proposed.',
    'Still to do': bullets(restOf(run).filter((line) => !prevention.includes(line))),
    Prevention: bullets(prevention) || 'Nothing is on record.',
    'Not established': bullets(gapsOf(run)),
    'What was read': readingsOf(run),
  };
  return documentOf(run.question, summaryOf(run), sections);
}
