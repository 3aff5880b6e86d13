import type { IncidentRecord } from '../options.ts';
import { credit, factOf, type Moment, type Run } from '../run/record.ts';

export interface Entry {
  at: string;
  text: string;
}

/** A neighbour's change at about that time is a lead for whoever investigates, and no part of the story. */
export const isLinked = (change: Moment): boolean => change.isLinked !== false;

export const changesIn = (run: Run): Moment[] => factOf(run, 'changes')?.moments ?? [];

/** What a reader needs of a run's own steps: its changes, what it found and where it stopped, and no phase's routine. */
function stepsOf({ timeline, phases, plan, startedBy }: Run): Entry[] {
  return timeline.flatMap((entry) => {
    const { at, text } = entry;
    if (entry === timeline[0]) return { at, text: `${startedBy} started the plan ${plan.id}.` };
    const phase = phases.find(({ id }) => id === entry.phase);
    if (!phase || entry.step) return { at, text };
    if (entry !== timeline.findLast((other) => other.phase === phase.id)) return [];
    const { id, status, facts, detail } = phase;
    const isRequired = plan.phases.find((each) => each.id === id)?.required !== false;
    if (status === 'needs_escalation' || status === 'failed')
      return isRequired ? { at, text: `It stopped at ${id}.` } : [];
    if (status !== 'complete') return [];
    if (facts.some(({ field }) => field === 'root_cause')) return { at, text: 'The cause was found.' };
    const recovered = facts.find(({ field }) => field === 'recovered');
    const news = recovered ? recovered.text + credit(recovered) : detail;
    return news ? { at, text: news } : [];
  });
}

/** What changed, the incident's timeline and the run's, as one. */
export function timelineOf(run: Run, incident: IncidentRecord | undefined): Entry[] {
  const { finding, timeline } = run;
  // The monitor tells of the run's changes too, once it has seen them clear a finding.
  const isEcho = ({ step }: IncidentRecord['timeline'][number]): boolean =>
    timeline.some((own) => step && own.step?.action === step.action && own.step.event === step.event);
  return [
    ...changesIn(run).filter(isLinked),
    ...(finding?.since ? [{ at: finding.since, text: `The fault began: ${finding.title}.` }] : []),
    ...(incident?.timeline.filter((entry) => !isEcho(entry)) ?? []),
    ...stepsOf(run),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
