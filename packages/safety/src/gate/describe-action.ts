import type { Action } from './action.ts';

/** Control characters, and those that reorder text, with which an argument could disguise a preview. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** An action's preview as plain text, for whoever is asked about it. */
export function describeAction({ preview, target }: Action): string {
  const shown = (value: unknown): string => JSON.stringify(value) ?? '(removed)';
  return [
    preview.summary,
    ...preview.diff.map(
      ({ path, before, after }) => `  ${path}: ${before === undefined ? '' : `${shown(before)} -> `}${shown(after)}`,
    ),
    ...preview.impact.map((line) => `Affects: ${line}`),
    ...(preview.risk ? [`Risk: ${preview.risk.score} of 100, ${preview.risk.level}.`] : []),
    ...preview.warnings.map((line) => `Warning: ${line}`),
    `Target: ${target.label}. It ${preview.undoable ? 'can' : 'cannot'} be undone.`,
  ]
    .map((line) => line.replace(UNSAFE, '\ufffd'))
    .join('\n');
}
