import { z } from 'zod';
import { parse } from '../memory-error.ts';
import { DATA, isPlainName, MAX_TEXT, type MemoryRecord, nameSchema, refsSchema, targetsSchema } from '../record.ts';
import { type Context, DAY_MS, timeOf } from '../storage/context.ts';
import { groupBy, select, selectBy, shown } from '../storage/select.ts';
import { reachOf } from '../storage/shelves.ts';
import { change, type Draft, newId } from '../storage/writer.ts';
import { ENOUGH, hintsOfCalls } from './hints.ts';

export const RECENT_DAYS = 7;
const RECENT_TURNS = 500;

const turnSchema = DATA.turn.pick({ skill: true, calls: true }).extend({
  query: z.string(),
  result: z.string(),
  thread: nameSchema.optional(),
  target: nameSchema.optional(),
  /** The ids of the faults that it dealt with. With any, a turn that is marked good is kept as an episode. */
  refs: refsSchema.default([]),
  /** The ids of the memories that the turn was shown. Its answer may quote them, so that is blanked when one is erased. */
  recalled: z.array(nameSchema).default([]),
});
export type TurnInput = z.input<typeof turnSchema>;
type Turn = MemoryRecord<'turn'>;

/** A turn is counted and listed, but never recalled: an answer is not evidence. */
export async function recordTurn(context: Context, input: TurnInput): Promise<Turn> {
  const { query, result, thread, target, refs, recalled, ...data } = parse(turnSchema, input, 'turn');
  // Redacted before it is cut, since half a credential is no longer recognised.
  const shorten = (text: string): string => context.redact(text).slice(0, MAX_TEXT / 4);
  const draft: Draft<'turn'> = {
    kind: 'turn',
    bucket: 'owner',
    target,
    fingerprint: newId(),
    text: shorten(query),
    data: { ...data, project: context.scope.project, result: shorten(result) },
    provenance: { thread, refs, derivedFrom: recalled },
  };
  return change(context, async (writer) => {
    // One may have been erased while the turn ran.
    if ((await selectBy(writer.db, 'id', recalled)).length < new Set(recalled).size) draft.data.result = '';
    return shown<'turn'>(await writer.put(draft));
  });
}

export interface ToolRate {
  tool: string;
  calls: number;
  failures: number;
  successRate: number;
}

/** Worst first. */
export function ratesOf(turns: readonly Turn[]): ToolRate[] {
  const calls = turns.flatMap(({ data }) => data.calls);
  return Array.from(
    groupBy(calls, ({ tool }) => tool),
    ([tool, own]) => {
      const failures = own.filter(({ isError }) => isError).length;
      return { tool, calls: own.length, failures, successRate: (own.length - failures) / own.length };
    },
  ).sort((a, b) => a.successRate - b.successRate || b.calls - a.calls);
}

export const keepsFailing = ({ calls, successRate }: ToolRate): boolean => calls >= ENOUGH && successRate < 0.5;
export const describeRate = ({ tool, calls, failures }: ToolRate): string =>
  `${tool} failed ${failures} of its last ${calls} calls.`;

/** Runs of two or three tools in the turns that went well, commonest first. */
function chainsOf(turns: readonly Turn[]): Outcomes['chains'] {
  const runs = turns.flatMap(({ data: { calls, feedback } }) => {
    if (feedback === 'bad' || calls.some(({ isError }) => isError)) return [];
    const tools = calls.map(({ tool }) => tool).filter((tool, index, all) => tool !== all[index - 1]);
    const starts = (length: number): string[] =>
      tools.slice(length - 1).map((_, index) => JSON.stringify(tools.slice(index, index + length)));
    return [...new Set([...starts(3), ...starts(2)])];
  });
  const counts = groupBy(runs, (run) => run);
  const chains = [...counts]
    .filter(([, same]) => same.length >= ENOUGH)
    .map(([run, same]) => ({ tools: JSON.parse(run) as string[], turns: same.length }));
  const best = chains.sort((a, b) => b.turns - a.turns || b.tools.length - a.tools.length).slice(0, 30);
  // A pair that occurs only inside a longer chain adds nothing.
  return best.filter(
    ({ tools: [first, second, third], turns: count }) =>
      third !== undefined ||
      !best.some(
        ({ tools, turns: other }) =>
          tools.length === 3 &&
          other === count &&
          tools.some((tool, index) => tool === first && tools[index + 1] === second),
      ),
  );
}

export interface Outcomes {
  turns: number;
  feedback: { good: number; bad: number };
  tools: ToolRate[];
  chains: Array<{ tools: string[]; turns: number }>;
  /** For the prompt. They hold names and counts, and nothing that anyone said. */
  hints: string[];
}

const querySchema = z.strictObject({ skill: nameSchema.optional(), target: targetsSchema.optional() });
export type OutcomeQuery = z.input<typeof querySchema>;

/** What the caller's last 500 turns of the last seven days show. */
export async function outcomes(context: Context, query: OutcomeQuery = {}): Promise<Outcomes> {
  const { skill, target } = parse(querySchema, query, 'query');
  const recent = await select<'turn'>(
    context.db,
    reachOf(context.scope, { kinds: ['turn'], bucket: 'owner', target }),
    {
      since: timeOf(context, -RECENT_DAYS * DAY_MS),
      limit: RECENT_TURNS,
    },
  );
  const turns = recent.filter(({ data }) => skill === undefined || data.skill === skill);
  const [tools, chains] = [ratesOf(turns), chainsOf(turns)];
  const rated = (wanted: string): number => turns.filter(({ data }) => data.feedback === wanted).length;
  const hints = [
    ...tools
      .filter((rate) => keepsFailing(rate) && isPlainName(rate.tool))
      .slice(0, 3)
      .map(describeRate),
    ...chains
      .filter((chain) => chain.tools.every(isPlainName))
      .slice(0, 2)
      .map((chain) => `${chain.tools.join(', then ')} worked in ${chain.turns} recent turns.`),
    ...hintsOfCalls(turns),
  ];
  return { turns: turns.length, feedback: { good: rated('good'), bad: rated('bad') }, tools, chains, hints };
}
