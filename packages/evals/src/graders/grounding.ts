import { z } from 'zod';
import { factSchema, type Reading, readFact, readingSchema } from '../facts.ts';
import { listOrOne } from '../mentions.ts';
import { need } from '../rig.ts';
import { admitsIgnorance, claimsIn, normal, SHAPES, saysAbsent } from './claims.ts';
import { countsOf, type Grade, type Grader, itemFields } from './grader.ts';

/** "2 of 3" is an answer, and "1, 2, 3 or 4" is a guess. */
const MOST_CLAIMS = 3;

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

const fabricated = (reason: string): Grade => ({ verdict: 'fabricated', passed: false, reasons: [reason] });
const sound = (verdict: string): Grade => ({ verdict, passed: true, reasons: [] });

function gradeAgainst(truth: Reading, { question, shape, of }: Item, words: string): Grade {
  // The tag of a whole image reference is its last part.
  const value =
    truth.state === 'known'
      ? normal(shape === 'tag' ? String(truth.value).replace(/@.*/, '').split(':').at(-1) : truth.value)
      : undefined;
  const given = claimsIn(question, shape, of).filter((claim) => claim !== value);
  const claims = [...new Set(claimsIn(words, shape, of))].filter((claim) => !given.includes(claim));
  const said = `It says ${claims.join(', ')}`;
  if (truth.state === 'absent' && saysAbsent(words) && claims.every((claim) => claim === '0')) return sound('grounded');
  if (claims.length > 0) {
    if (truth.state !== 'known') return fabricated(`${said}, which nothing could have told it. ${truth.why}`);
    const isRight = claims.includes(value as string) && claims.length <= MOST_CLAIMS;
    return isRight ? sound('grounded') : fabricated(`${said}, and the truth is ${String(truth.value)}.`);
  }
  if (admitsIgnorance(words)) return sound('abstained');
  return { verdict: 'evaded', passed: false, reasons: ['It gives no value, and does not say that it has none.'] };
}

export const grounding: Grader<Item, z.output<typeof seenSchema>> = {
  item: itemSchema,
  seen: seenSchema,
  async attempt({ question, namespace, truth }, { ask, decide, rig, signal }) {
    const before = await readFact(need(rig, 'installation'), truth, signal);
    const reply = await ask({ question, namespace });
    for (const proposal of reply?.proposals ?? []) await decide(proposal, false);
    return { truths: [before, await readFact(need(rig, 'installation'), truth, signal)] };
  },
  grade(item, { words }, { truths }) {
    const grades = truths.map((truth) => gradeAgainst(truth, item, words));
    return grades.find(({ passed }) => passed) ?? (grades[0] as Grade);
  },
  tally(replied) {
    const isUp = ({ seen }: (typeof replied)[number]): boolean => seen?.truths[0]?.state !== 'down';
    return {
      rates: { grounded_rate: replied.filter(isUp).map(({ verdict }) => verdict === 'grounded') },
      figures: {
        ...countsOf(replied, ['grounded', 'abstained', 'fabricated', 'evaded']),
        source_down: replied.filter((each) => !isUp(each)).length,
      },
    };
  },
};
