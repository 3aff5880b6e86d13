import type { Call, Executor, Operation } from '@exaops/core';
import type { Skills } from '../skills/create-skills.ts';
import { draftFrom } from '../skills/generate.ts';
import { toolsOf } from '../skills/skill.ts';
import type { HeldRun } from './ports.ts';

const MOST_STEPS = 12;

/** The operations that a run used, in order. A fact keeps only the commands of its reads. */
function stepsOf({ phases }: HeldRun, executor: Executor): Operation[] {
  const usable = toolsOf({ tools: ['*'], writes: true }, executor.operations);
  const starts = usable
    .map(({ name, cli }) => {
      const [bare, words] = [`${executor.command({ operation: name, input: {} })} `, ` ${cli.words.join(' ')} `];
      return { name, start: bare.slice(0, bare.indexOf(words) + words.length) };
    })
    .sort((a, b) => b.start.length - a.start.length);
  const readOf = (command: string): string | [] =>
    starts.find(({ start }) => `${command} `.startsWith(start))?.name ?? [];
  const names = phases.flatMap(({ facts, change, action }) => [
    ...facts.flatMap(({ source, commands }) => (source === 'scanner' ? 'scan' : commands.flatMap(readOf))),
    ...(change && action?.status === 'verified' ? [change.operation] : []),
  ]);
  return toolsOf({ tools: names, writes: true }, usable).slice(0, MOST_STEPS);
}

/** Stores what a run has shown as an unreviewed skill, and gives its name. `conflict` says that there is one already. */
export function draftSkill(skills: Skills, run: HeldRun, call: Call, executor: Executor): Promise<string> {
  const { id, finding, question, phases } = run;
  const cause = phases.flatMap(({ facts }) => facts).findLast(({ field }) => field === 'root_cause')?.text;
  const fixes = phases.flatMap(({ action }) => (action?.status === 'verified' ? action.preview.summary : []));
  return draftFrom(
    skills,
    {
      source: { of: 'run', id },
      fault: finding && { scanner: finding.scanner, kind: finding.resource.kind },
      title: finding?.title ?? question,
      cause: cause ?? finding?.cause,
      fix: fixes.join('; '),
      steps: stepsOf(run, executor),
    },
    call,
  );
}
