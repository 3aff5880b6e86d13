import type { Output } from '../api/client.ts';

export type Trust = Output<'trust'>;

export const LEVELS = ['Observe', 'Suggest', 'Ask', 'Fix some', 'Fix all'] as const;

export function meaningOf(level: number, { unattendedCategories, twoPerson }: Trust): string {
  const yes = twoPerson ? "a second person's yes" : 'a yes';
  const categories = unattendedCategories.join(', ').replaceAll('_', ' ');
  const meanings = [
    'Exa reports faults. Nobody can make a change through it.',
    'Exa also names each fix. Nobody can make a change through it.',
    `Exa proposes fixes, and every change waits for ${yes}.`,
    categories
      ? `Routine fixes run unasked for ${categories}. All else waits for ${yes}.`
      : 'The same as level 2, until EXA_UNATTENDED_CATEGORIES names what to fix unasked.',
    `Routine fixes, such as a restart or a rollback, run unasked for any fault. All else waits for ${yes}.`,
  ];
  return meanings[level] ?? '';
}
