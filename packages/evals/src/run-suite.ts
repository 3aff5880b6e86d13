import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { ExaError } from '@exaops/core';
import pLimit from 'p-limit';
import { attemptItem, type Setting } from './attempt.ts';
import { filled, readFact } from './facts.ts';
import { type GradeOptions, gradeSuite, resultOfRow, rowOf } from './grade.ts';
import { GRADERS } from './graders/index.ts';
import type { Attempt, ItemResult, Result } from './result.ts';
import { need, type Rig } from './rig.ts';
import { conversationsOf, type Selection } from './selection.ts';
import { groundOf } from './stage/stage.ts';
import type { Suite, SuiteItem } from './suite.ts';

export interface RunOptions extends Rig, Selection, Omit<GradeOptions, 'commands'> {
  /** How many questions are under way at once. Default: 4, and always 1 in a single disposable namespace. */
  concurrency?: number | undefined;
  /** How long a reply may take. Default: 300. */
  timeoutSeconds?: number | undefined;
  /** The disposable namespace to build in, or the one that `{{namespace}}` stands for. */
  namespace?: string | undefined;
  /** Lets `incidents` say yes to a proposal that it cannot read. Only for an agent that surely works on the disposable cluster. */
  approvesUnread?: boolean | undefined;
  /** What an earlier run of this suite had got. Its answers are kept, and only the rest is asked. */
  earlier?: readonly Attempt[] | undefined;
  signal?: AbortSignal | undefined;
  /** Hears of each item as it ends. */
  onItem?(item: ItemResult, progress: { done: number; total: number }): void | Promise<void>;
  onNotice?(message: string): void;
}

/** A run gives up after so many questions in a row without a reply: at its start, and later. */
const PATIENCE = { atFirst: 3, later: 5 };
const NOT_ASKED = `It was not asked, since ${PATIENCE.later} questions in a row had got no reply.`;

async function variablesOf(suite: Suite, options: RunOptions, signal: AbortSignal): Promise<Record<string, string>> {
  const variables: Record<string, string> = options.namespace ? { namespace: options.namespace } : {};
  for (const [name, fact] of Object.entries(suite.variables)) {
    if (Object.hasOwn(variables, name)) continue;
    const reading = await readFact(
      need(options, 'installation'),
      { ...filled(fact, variables), optional: true },
      signal,
    );
    variables[name] = reading.state === 'known' ? String(reading.value) : fact.else;
  }
  return variables;
}

/** Asks a suite's questions and grades the answers. It rejects if the agent cannot be reached, which is no score of 0. */
export async function runSuite(suite: Suite, options: RunOptions): Promise<Result> {
  const {
    agent,
    isScripted,
    approvesUnread = false,
    concurrency = 4,
    timeoutSeconds = 300,
    onNotice = process.emitWarning,
  } = options;
  const conversations = conversationsOf(suite, options);
  const items = conversations.flat();
  const total = items.length;
  const givingUp = new AbortController();
  const signal = AbortSignal.any([givingUp.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  const grader = GRADERS[suite.grader];
  const ground = grader.stages ? await groundOf(options, options.namespace, signal) : undefined;
  const variables = await variablesOf(suite, options, signal);
  const setting: Setting = {
    grader,
    rig: options,
    ground,
    variables,
    timeoutSeconds,
    approvesUnread,
    isScripted,
    signal,
    onNotice,
  };
  const attempts = new Map<SuiteItem, Attempt>();
  const earlier = new Map(options.earlier?.map((kept) => [kept.id, kept]));
  function isAnswered(item: SuiteItem): boolean {
    const kept = earlier.get(item.id);
    return kept !== undefined && rowOf(suite, item, kept, options.commands).verdict !== 'error';
  }
  // The session of a conversation that was cut short is gone, so all of it is asked again.
  for (const item of conversations.filter((each) => each.every(isAnswered)).flat())
    attempts.set(item, earlier.get(item.id) as Attempt);
  let hasResults = attempts.size > 0;
  let silences = 0;

  async function attempt(item: SuiteItem, session: string): Promise<void> {
    if (silences >= PATIENCE.later) return void attempts.set(item, { id: item.id, error: NOT_ASKED });
    const { failure, ...made } = await attemptItem(item, session, setting);
    silences = failure ? silences + 1 : 0;
    const row = rowOf(suite, item, made, options.commands);
    attempts.set(item, made);
    hasResults ||= row.verdict !== 'error';
    if (failure && !hasResults && attempts.size >= Math.min(PATIENCE.atFirst, total))
      throw new ExaError({ ...failure.toJSON(), message: `Nothing was measured. ${failure.message}`, cause: failure });
    await options.onItem?.(resultOfRow(suite, row), { done: attempts.size, total });
  }

  async function hold(conversation: readonly SuiteItem[]): Promise<void> {
    if (signal.aborted || conversation.every((item) => attempts.has(item))) return;
    const session = `eval-${randomBytes(6).toString('hex')}`;
    try {
      for (const item of conversation) await attempt(item, session);
    } catch (error) {
      givingUp.abort(error);
    }
    if (!grader.isAgentless)
      await agent
        ?.forget?.(session)
        .catch((error) => hasResults && onNotice(`Session ${session} was not erased. ${error.message}`));
  }

  // Every conversation ends and is cleared away before a failure is told.
  await pLimit(ground?.namespace ? 1 : concurrency).map(conversations, hold);
  signal.throwIfAborted();
  return gradeSuite(
    suite,
    items.map((item) => attempts.get(item) as Attempt),
    options,
  );
}
