import { didYouMean, listOf } from '@exaops/core';
import { z } from 'zod';
import type { ToolSpec } from '../model.ts';
import { GENERAL, type Skill } from '../skills/skill.ts';
import type { Observation } from './observe.ts';
import type { Turn } from './turn.ts';

export const SKILL_LOAD = 'skill_load';

/** A model need not read a thousand skills to leave one. */
export const MOST_LISTED = 40;

const inputSchema = z.object({
  skill: z.string(),
  handoff: z.boolean().default(false).describe('True if your skill was right for the first part of the work.'),
});
const { properties, required } = z.toJSONSchema(inputSchema, { io: 'input' });

export function skillLoadSpec(
  { catalogue }: Turn,
  own: Skill,
  elsewhere: ReadonlyArray<{ name: string; skill: string }>,
): ToolSpec {
  const others = [...catalogue.skills.values()].filter(({ name }) => name !== own.name && name !== GENERAL);
  // A model can guess at a built-in skill, and not at a team's own.
  others.sort((a, b) => Number(a.source === 'built-in') - Number(b.source === 'built-in'));
  const lines = others.slice(0, MOST_LISTED).map(({ name, description }) => `${name}: ${description}`);
  lines.push(...elsewhere.map(({ name, skill }) => `The tool ${name} is in ${skill}.`));
  return {
    name: SKILL_LOAD,
    description: `Switch to another skill and its tools, when yours cannot do what is asked. The evidence so far is kept.\n${lines.join('\n')}`,
    inputSchema: { type: 'object', properties, required },
  };
}

/** The new skill's tools come with the model's next call, and so not to the calls beside this one. */
export function loadSkill({ catalogue, record }: Turn, own: Skill, input: unknown): Observation & { skill?: string } {
  const { skill = '', handoff } = inputSchema.safeParse(input).data ?? {};
  const names = [...catalogue.skills.keys()];
  if (!catalogue.skills.has(skill)) {
    const remedy = didYouMean(skill, names, `The skills are ${listOf(names.slice(0, MOST_LISTED))}.`);
    return { text: `There is no skill ${JSON.stringify(skill)}. ${remedy}`, isError: true };
  }
  if (skill === own.name) return { text: `You are ${skill} already.`, isError: true };
  const { routing } = record;
  if (routing && (handoff || skill === record.also || routing.handedTo)) routing.handedTo = skill;
  else if (routing) routing.overriddenTo = skill === routing.routed ? undefined : skill;
  return {
    text: `You are now ${skill}. Go on from the evidence above, and do not read it again.`,
    isError: false,
    skill,
  };
}
