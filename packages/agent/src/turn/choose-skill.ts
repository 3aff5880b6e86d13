import type { Catalogue } from '../skills/catalogue.ts';
import { GENERAL, type Skill } from '../skills/skill.ts';
import type { Asked, Turn } from './turn.ts';

/** With routing off, one skill has every tool. A skill's name cannot hold a space. */
export const SINGLE = 'single agent';

const investigatorOf = ({ skills }: Catalogue): Skill | undefined =>
  [...skills.values()].find(({ investigates }) => investigates);

/** A skill that was deleted in mid-conversation gives way to the general one. */
export function skillOf({ catalogue, isReadOnly }: Turn, name: string): Skill {
  const base = (name === SINGLE ? investigatorOf(catalogue) : catalogue.skills.get(name)) ?? catalogue.named(GENERAL);
  const skill = name === SINGLE ? { ...base, name, writes: true, tools: [...base.tools, '*'] } : base;
  return isReadOnly ? { ...skill, writes: false } : skill;
}

/** Picks the skill for a question, and notes on the record how. */
export async function chooseSkill(turn: Turn, asked: Asked, previous: string | undefined): Promise<string> {
  const { catalogue, pinned, record } = turn;
  const { question } = asked;
  if (pinned) {
    record.routing = { question, routed: pinned, reason: 'pinned', confidence: 1 };
    return pinned;
  }
  const { named, situation } = await turn.focus(asked);
  const { skill = GENERAL, reason, confidence, also } = catalogue.router().route(question, { ...situation, previous });
  // Words that fit no skill may still name something real.
  const routed = (reason === 'abstained' && named.length > 0 && investigatorOf(catalogue)?.name) || skill;
  record.routing = { question, routed, reason, confidence };
  record.also = also;
  return routed;
}
