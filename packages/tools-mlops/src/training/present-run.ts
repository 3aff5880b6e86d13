import { durationOf, type Style } from '@exaops/core';
import { FAILURES, type Run, titleOf } from './runs.ts';

export function presentState({ type, state }: Run, style: Style): string {
  if (FAILURES.includes(type)) return style.bad(state);
  if (type === 'COMPLETED') return style.good(state);
  return state === 'Late' ? style.warn(state) : state;
}

export const presentLength = ({ seconds }: Run): string | undefined =>
  seconds === undefined ? undefined : durationOf(seconds * 1000);

/** Labelled lines, of those that have a value. */
export function presentFacts(facts: Record<string, string | undefined>, style: Style): string[] {
  return Object.entries(facts).flatMap(([label, value]) =>
    value ? style.paragraph(`  ${label.padEnd(12)}`, value) : [],
  );
}

export const presentHeading = (run: Run, style: Style): string =>
  `Run ${style.strong(titleOf(run))}${run.model ? ` of ${run.model}` : ''} is ${presentState(run, style)}.`;
