import { ExaError } from '@exaops/core';
import { z } from 'zod';
import { modelField } from '../fields.ts';
import { percentField, placeFields } from './fields.ts';

export const trafficInput = z.object({
  model: modelField,
  canary: percentField.optional().describe('The percentage for the canary. What is live gets the rest.'),
  production: percentField.optional().describe('The percentage for what is live.'),
  split: z.string().max(1000).optional().describe("Any aliases or versions, such as 'champion=90,challenger=10'."),
  ...placeFields,
});

export type TrafficInput = z.output<typeof trafficInput>;

const refuse = (message: string): ExaError =>
  new ExaError({ code: 'invalid_input', message, remedy: "Give --canary 10, or --split 'Production=90,Canary=10'." });

/** The percentages that were asked for, by the names that were typed. They are whole, and add up to 100. */
export function sharesOf(
  { canary, production, split }: TrafficInput,
  names: { live: string; canary: string },
): Array<[string, number]> {
  if ((split === undefined) === (canary === undefined && production === undefined))
    throw refuse('Give the shares, in one way.');
  const shares = split?.split(',').map((part): [string, number] => {
    const [, name, percent] = /^\s*([\w-]+)\s*[=:]\s*(\d{1,3})%?\s*$/.exec(part) ?? [];
    if (name) return [name, Number(percent)];
    throw refuse(`${JSON.stringify(part.trim())} is not a name with a whole percentage.`);
  }) ?? [
    [names.live, production ?? 100 - (canary ?? 0)],
    [names.canary, canary ?? 100 - (production ?? 0)],
  ];
  const sum = shares.reduce((total, [, percent]) => total + percent, 0);
  if (sum !== 100) throw refuse(`The shares add up to ${sum}, and not 100.`);
  if (new Set(shares.map(([name]) => name.toLowerCase())).size < shares.length) throw refuse('A name has two shares.');
  return shares;
}
