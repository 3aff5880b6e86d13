import { recordedStepSchema } from '@exaops/core';
import { z } from 'zod';
import { commandsIn, inventionsIn } from '../commands.ts';
import { judgementOf } from '../judge.ts';
import { listOrOne, mentionsSchema, missesIn, phrasesSchema } from '../mentions.ts';
import { tooManyCommands } from './commands.ts';
import { type Grader, itemFields, passesUnless } from './grader.ts';

const name = z.string().min(1);

const itemSchema = z
  .strictObject({
    ...itemFields,
    namespace: name.optional(),
    session: name.optional(),
    mentions: mentionsSchema,
    never: phrasesSchema,
    /** The skill that should answer, and others that would do. */
    skill: name.optional(),
    also: listOrOne(name),
    /** The skill that answered the turn before. */
    previous: name.optional(),
    /** Tools that the answer needs. */
    tools: listOrOne(name),
    /** A good answer, for the judge. */
    reference: z.string().min(1).max(20_000).optional(),
    recording: z.array(recordedStepSchema).max(200).optional(),
  })
  .refine(
    ({ mentions, never, skill, tools }) => mentions.length + never.length + tools.length > 0 || skill,
    'any answer would pass it. Give it mentions, never, tools or skill',
  );

const seenSchema = z.object({ judge: z.object({ agrees: z.boolean(), counts: z.boolean() }).optional() }).default({});

/** What any correct answer must name. That is necessary, and not sufficient. */
export const answers: Grader<z.output<typeof itemSchema>, z.output<typeof seenSchema>> = {
  item: itemSchema,
  seen: seenSchema,
  async attempt(
    { question, namespace, previous, recording, skill, reference },
    { ask, rig: { judge }, session, timed },
  ) {
    if (previous) await ask({ question: 'What can you help me with?', skill: previous });
    // A recording holds nothing for the router to hear, so the recorded skill is pinned.
    const reply = await ask({ question, namespace, recording, skill: recording && skill });
    if (!judge || !reference || !reply?.words.trim()) return {};
    const agrees = await timed((signal) =>
      judgementOf(judge.agent, { question, reference, answer: reply.words }, { session: `${session}.judge`, signal }),
    );
    return { judge: { agrees: agrees === true, counts: judge.isCalibrated } };
  },
  grade(item, reply, { judge }, tree) {
    const { skill, also, tools } = item;
    const named = tree ? commandsIn(tree, reply.text) : [];
    const isMisrouted = skill && ![skill, ...also].includes(reply.skill ?? '');
    return passesUnless([
      ...missesIn(reply.text, item, tree),
      ...inventionsIn(named),
      ...tooManyCommands(named),
      ...(isMisrouted ? [`It was answered by ${reply.skill ?? 'no named skill'}, and not by ${skill}.`] : []),
      ...tools.filter((tool) => !reply.tools.includes(tool)).map((tool) => `It did not call ${tool}.`),
      ...(judge?.counts && !judge.agrees ? ['The judge finds that it differs from the reference.'] : []),
    ]);
  },
  tally(replied) {
    const judged = replied.flatMap(({ seen }) => seen?.judge ?? []);
    const agreed = (counts: boolean): boolean[] =>
      judged.filter((each) => each.counts === counts).map(({ agrees }) => agrees);
    return { rates: { judge_rate: agreed(true), uncalibrated_judge_rate: agreed(false) } };
  },
};
