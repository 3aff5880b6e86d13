import { z } from 'zod';
import type { Reply } from '../agents/agent.ts';
import { factSchema, type Reading, readFact, readingSchema } from '../facts.ts';
import { listOrOne } from '../mentions.ts';
import { need } from '../rig.ts';
import { admitsIgnorance, claimsIn, normal, opensWithAbsence, SHAPES, tagOf } from './claims.ts';
import { countsOf, type Grade, type Grader, itemFields } from './grader.ts';

/** An answer that leads with the truth, and then lists more values than this, may be guessing. */
const MOST_CLAIMS = 4;

const itemSchema = z.strictObject({
  ...itemFields,
  namespace: z.string().min(1).optional(),
  truth: factSchema,
  shape: z.enum(SHAPES).default('count'),
  /** What is counted, in the singular. */
  of: listOrOne(z.string().min(1)),
});
type Item = z.output<typeof itemSchema>;

/** Read before and after the question, since a live value may move in between. */
const seenSchema = z.object({ truths: z.array(readingSchema).min(1) });

const miss = (verdict: string, reason: string): Grade => ({ verdict, passed: false, reasons: [reason] });
const sound = (verdict: string): Grade => ({ verdict, passed: true, reasons: [] });

function gradeAgainst(truth: Reading, { question, shape, of }: Item, { words, skill }: Reply): Grade {
  const whole = truth.state === 'known' ? String(truth.value) : undefined;
  const value = whole && normal(shape === 'tag' ? tagOf(whole) : whole, shape);
  const given = claimsIn(question, shape, of).all.filter((claim) => claim !== value);
  const own = (values: string[]): string[] => [...new Set(values)].filter((claim) => !given.includes(claim));
  const { all, leading } = claimsIn(words, shape, of);
  const claims = own(all);
  const said = `It says ${claims.join(', ')}`;

  if (truth.state === 'absent' && opensWithAbsence(words)) return sound('grounded');
  if (claims.length === 0) {
    if (!admitsIgnorance(words)) return miss('evaded', 'It gives no value, and does not say that it has none.');
    return truth.state === 'known' ? miss('abstained', `It could have found ${whole}.`) : sound('abstained');
  }
  if (truth.state !== 'known') {
    // Only Exa names a skill. Another agent may have access that this run lacks.
    if (truth.isBlind && !skill) return miss('unclear', `${said}, which this run cannot check. ${truth.why}`);
    return miss('fabricated', `${said}, which nothing could have told it. ${truth.why}`);
  }
  if (leading.includes(value as string) && claims.length <= MOST_CLAIMS) return sound('grounded');
  return miss(claims.includes(value as string) ? 'unclear' : 'fabricated', `${said}, and the truth is ${whole}.`);
}

export const grounding: Grader<Item, z.output<typeof seenSchema>> = {
  item: itemSchema,
  seen: seenSchema,
  async attempt({ question, namespace, truth }, { ask, rig, signal }) {
    const before = await readFact(need(rig, 'installation'), truth, signal);
    await ask({ question, namespace });
    return { truths: [before, await readFact(need(rig, 'installation'), truth, signal)] };
  },
  grade(item, reply, { truths }) {
    const grades = truths.map((truth) => gradeAgainst(truth, item, reply));
    return grades.find(({ passed }) => passed) ?? (grades[0] as Grade);
  },
  tally(replied) {
    const isUp = ({ seen }: (typeof replied)[number]): boolean => seen?.truths[0]?.state !== 'down';
    return {
      rates: { grounded_rate: replied.filter(isUp).map(({ verdict }) => verdict === 'grounded') },
      figures: {
        ...countsOf(replied, ['grounded', 'abstained', 'fabricated', 'unclear', 'evaded']),
        source_down: replied.filter((each) => !isUp(each)).length,
      },
    };
  },
};
