import { z } from 'zod';
import { judgementOf } from '../judge.ts';
import { need } from '../rig.ts';
import { kappaOf } from '../statistics.ts';
import { type Grader, itemFields, passesUnless } from './grader.ts';

const text = z.string().min(1).max(20_000);
const itemSchema = z.strictObject({ ...itemFields, reference: text, answer: text, agrees: z.boolean() });

export const CALIBRATED = { pairs: 30, kappa: 0.7 };

export const isCalibrated = ({ kappa = 0, pairs = 0 }: Readonly<Record<string, number>>): boolean =>
  pairs >= CALIBRATED.pairs && kappa >= CALIBRATED.kappa;

/** Grades the judge, on pairs whose verdict is known. */
export const calibration: Grader<z.output<typeof itemSchema>, unknown> = {
  item: itemSchema,
  seen: z.unknown(),
  isAgentless: true,
  async attempt(item, { rig, session, timed, answer }) {
    const agrees = await timed((signal) => judgementOf(need(rig, 'judge').agent, item, { session, signal }));
    const words = agrees === undefined ? '' : agrees ? 'agrees' : 'differs';
    answer({ text: words, words, tools: [], proposals: [] });
  },
  grade: ({ agrees }, { words }) =>
    passesUnless((words === 'agrees') === agrees ? [] : [`The judge says that it ${words}.`]),
  tally: (_replied, graded) => ({
    // No verdict counts as a wrong one.
    figures: {
      pairs: graded.length,
      kappa: kappaOf(graded.map(({ item, passed }) => [item.agrees, passed === item.agrees])),
    },
  }),
};
