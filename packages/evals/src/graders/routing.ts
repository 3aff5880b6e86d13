import { z } from 'zod';
import { NO_MODEL } from '../agents/plain-agent.ts';
import { listOrOne } from '../mentions.ts';
import { need } from '../rig.ts';
import { type Grader, itemFields, passesUnless } from './grader.ts';

const name = z.string().min(1);
const itemSchema = z.strictObject({ ...itemFields, skill: name, also: listOrOne(name), previous: name.optional() });

/** Asks the router alone, so it needs no model. */
export const routing: Grader<z.output<typeof itemSchema>, unknown> = {
  item: itemSchema,
  seen: z.unknown(),
  isAgentless: true,
  async attempt({ question, previous }, { rig, signal, answer }) {
    const route = await need(rig, 'installation').run('route', { question, previous }, { signal });
    const { skill } = z.object({ skill: name }).parse(route);
    answer({ text: skill, words: skill, skill, tools: [], proposals: [], backend: NO_MODEL });
  },
  grade: ({ skill, also }, { words }) =>
    passesUnless([skill, ...also].includes(words) ? [] : [`It goes to ${words}, and not to ${skill}.`]),
  tally: () => ({}),
};
