import type { Context } from './channel.ts';
import { type Counts, entryOf, type Lesson, type RouterState } from './state.ts';
import { topicOf } from './text/nearest.ts';
import { termsOf } from './text/words.ts';

/** How a turn went. */
export interface Outcome {
  text: string;
  /** The skill that answered in the end. */
  skill: string;
  /** The skill that it was first given, if that was overridden. */
  correctedFrom?: string | undefined;
  /** Whether someone said that the skill was right. A route that merely stood teaches no lesson. */
  confirmed?: boolean | undefined;
  /** The tools that it used. */
  tools?: readonly string[] | undefined;
  context?: Context | undefined;
}

/** With fewer, the outcomes are mostly the router agreeing with itself. */
const LEAST_CORRECTIONS = 3;
const RATE = 0.3;
/** No channel is ever silenced, or left to decide alone. */
const TRUST = { least: 0.5, most: 2 };
const MOST_LESSONS = 2000;
const MOST_TERMS = 32;

const keyOf = ({ terms, skill }: Lesson): string => JSON.stringify([skill, terms]);

function countPairs(counts: Counts, name: string, tools: readonly string[]): Counts {
  const row = entryOf(counts, name);
  return {
    ...counts,
    [name]: { ...row, ...Object.fromEntries(tools.map((tool) => [tool, (entryOf(row, tool) ?? 0) + 1])) },
  };
}

/** Channels that were right more often than the rest gain on what they had, and the others lose. */
function retrusted({ trust, waiting: { votes } }: RouterState): RouterState['trust'] {
  const tallies = Object.values(votes);
  const usual = tallies.reduce((sum, [right]) => sum + right, 0) / tallies.reduce((sum, [, all]) => sum + all, 0);
  // On a day when all were wrong, being no worse than the rest is no merit.
  const mean = Math.max(0.5, usual);
  const moved = Object.entries(votes).map(([channel, [right, all]]) => {
    // One more vote at the mean keeps a channel that spoke once from swinging.
    const next = (entryOf(trust, channel) ?? 1) * (1 + RATE * ((right + mean) / (all + 1) - mean));
    return [channel, Math.min(TRUST.most, Math.max(TRUST.least, next))];
  });
  return { ...trust, ...Object.fromEntries(moved) };
}

/** `verdictsOn` gives, for each channel that speaks on an outcome, whether its best skill was the right one. */
export function learn(
  before: RouterState,
  outcomes: readonly Outcome[],
  verdictsOn: (outcome: Outcome) => Array<[channel: string, wasRight: boolean]>,
): RouterState {
  const votes = new Map(Object.entries(before.waiting.votes));
  const corrections = [...before.waiting.lessons];
  const vouched = before.lessons.filter(({ not }) => !not);
  const confirmations = new Map(vouched.map((lesson) => [keyOf(lesson), lesson]));
  let { skills, tools } = before.together;
  for (const outcome of outcomes) {
    const { text, skill, correctedFrom, confirmed } = outcome;
    for (const [channel, wasRight] of verdictsOn(outcome)) {
      const [right, all] = votes.get(channel) ?? [0, 0];
      votes.set(channel, [right + Number(wasRight), all + 1]);
    }
    const not = correctedFrom === skill ? undefined : correctedFrom;
    const terms = topicOf(termsOf(text)).slice(0, MOST_TERMS).sort();
    const key = keyOf({ terms, skill: not ?? skill });
    if (not && terms.length > 0) {
      corrections.push({ terms, skill, not });
      confirmations.delete(key);
    } else if (confirmed && terms.length > 0 && !confirmations.has(key)) confirmations.set(key, { terms, skill });
    const used = [...new Set(outcome.tools)];
    if (used.length > 0) skills = countPairs(skills, skill, used);
    for (const tool of used) tools = countPairs(tools, tool, used);
  }

  const waiting = { lessons: corrections, votes: Object.fromEntries(votes) };
  const isEnough = corrections.length >= LEAST_CORRECTIONS;
  // Corrections are rarer and say more, so confirmations are dropped first.
  const lessons = [
    ...confirmations.values(),
    ...before.lessons.filter(({ not }) => not),
    ...(isEnough ? corrections : []),
  ];
  const state = { ...before, waiting, lessons: lessons.slice(-MOST_LESSONS), together: { skills, tools } };
  return isEnough ? { ...state, trust: retrusted(state), waiting: { lessons: [], votes: {} } } : state;
}
