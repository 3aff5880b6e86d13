import { count } from '@exaops/core';

/** Logs and names cost more tokens than prose does, so this errs on the safe side. */
export const CHARACTERS_PER_TOKEN = 3;

/** Text cut to a budget by whole lines. Both ends stay: a report leads with the worst, and a log ends with it. */
export function withinBudget(text: string, tokens: number, advice = 'Ask for less at a time'): string {
  const room = tokens * CHARACTERS_PER_TOKEN;
  if (text.length <= room) return text;
  const head = text.slice(0, Math.floor(room * 0.6)).replace(/\n[^\n]*$/, '');
  const tail = text.slice(-Math.floor(room * 0.35)).replace(/^[^\n]*\n/, '');
  const cut = text.slice(head.length, -tail.length);
  const size = cut.trim().includes('\n')
    ? count(cut.trim().split('\n').length, 'line')
    : count(cut.length, 'character');
  return `${head}\n[${size} left out here. ${advice} to see them.]\n${tail}`.toWellFormed();
}
