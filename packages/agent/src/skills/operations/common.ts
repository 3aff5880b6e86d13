import { type Call, ExaError } from '@exaops/core';
import { z } from 'zod';
import type { Catalogue } from '../catalogue.ts';
import type { Skills } from '../create-skills.ts';
import { skillName } from '../skill.ts';

export const nameField = skillName.describe('The skill.');
export const versionField = z.int().min(1).optional();

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function requireAdmin({ admins }: Skills, { principal }: Call): void {
  if (admins.includes(principal)) return;
  const message = `Skills and routing are changed by admins, and ${principal} is not one.`;
  throw new ExaError({ code: 'forbidden', message, remedy: 'Ask an admin.' });
}

/** The skills that are the caller's to use. One who may read everything hears of each that was refused. */
export async function catalogueFor(skills: Skills, { tenant, mayRead, report }: Call): Promise<Catalogue> {
  const catalogue = await skills.current(tenant, mayRead);
  for (const { message, remedy } of mayRead ? [] : catalogue.problems)
    report({ type: 'notice', message: `A skill is not in use. ${message} ${remedy}` });
  return catalogue;
}
