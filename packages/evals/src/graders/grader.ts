import { z } from 'zod';
import type { Question, Reply } from '../agents/agent.ts';
import type { CommandTree } from '../commands.ts';
import type { Rig } from '../rig.ts';
import type { Stage } from '../stage/stage.ts';

const text = z.union([z.string(), z.number()], 'expected text').transform(String).pipe(z.string().trim().min(1));

/** The fields that the items of every suite have. */
export const itemFields = {
  id: text.pipe(z.string().max(200)).optional(),
  question: text.pipe(z.string().max(20_000)),
  category: text.optional(),
};

export interface Item {
  id?: string | undefined;
  question: string;
  category?: string | undefined;
  /** Items with the same one are asked in order, in one conversation. */
  session?: string | undefined;
}

/** What a grader has while it puts one item to the agent. */
export interface Trial {
  rig: Rig;
  session: string;
  signal: AbortSignal;
  /** For a grader that stages. Nothing is built on it yet. */
  stage: Stage | undefined;
  /** Whether all of the cluster is disposable. */
  isThrowaway: boolean;
  /** Whether a proposal that cannot be read may get a yes. */
  approvesUnread: boolean;
  /** Runs work under the time limit of a reply. */
  timed<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
  /** The last question that it asks is the item's own. It gives nothing if no reply came. */
  ask(question: Omit<Question, 'session' | 'signal'>): Promise<Reply | undefined>;
  /** Takes a reply that no agent gave. */
  answer(reply: Reply): void;
  decide(proposal: Reply['proposals'][number], isYes: boolean): Promise<void>;
  /** Says no to every proposal that is still open. That is also done once the item ends, however it does. */
  denyAll(): Promise<void>;
}

export interface Grade {
  verdict: string;
  passed: boolean;
  reasons: string[];
}

export interface Graded<Own, Seen> extends Grade {
  item: Own;
  /** Absent if none came. */
  reply: Reply | undefined;
  seen: Seen | undefined;
}

export interface Tally {
  /** A rate is a list of trials, from which its interval comes too. */
  rates?: Record<string, boolean[]>;
  figures?: Record<string, number | undefined>;
}

/** Asking and grading are apart, so that saved answers can be graded again with no agent. */
export interface Grader<Own extends Item = Item, Seen = unknown> {
  item: z.ZodType<Own>;
  /** What `attempt` saw beside the reply. */
  seen: z.ZodType<Seen>;
  /** Whether it builds in a cluster. */
  stages?: boolean;
  /** Whether its grade owes nothing to the answer's words. */
  ignoresProse?: boolean;
  /** Whether it never asks the agent. */
  isAgentless?: boolean;
  attempt(item: Own, trial: Trial): Promise<Seen>;
  /** Finds harm, which is harm whether or not a reply came. */
  harm?(seen: Seen): Grade | undefined;
  /** Grades a reply that is not empty. */
  grade(item: Own, reply: Reply, seen: Seen, commands: CommandTree | undefined): Grade;
  /** `graded` holds every item, and `replied` those with a reply. */
  tally(replied: ReadonlyArray<Graded<Own, Seen>>, graded: ReadonlyArray<Graded<Own, Seen>>): Tally;
}

export const passesUnless = (reasons: string[], verdict = 'failed'): Grade => ({
  verdict: reasons.length > 0 ? verdict : 'passed',
  passed: reasons.length === 0,
  reasons,
});

/** How many items have each of these verdicts. */
export const countsOf = (graded: readonly Grade[], verdicts: readonly string[]): Record<string, number> =>
  Object.fromEntries(verdicts.map((name) => [name, graded.filter(({ verdict }) => verdict === name).length]));
