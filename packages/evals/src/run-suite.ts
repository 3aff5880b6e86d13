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
  signal?: AbortSignal | undefined;
  /** Hears of each item as it ends. */
  onItem?(item: ItemResult, progress: { done: number; total: number }): void | Promise<void>;
  onNotice?(message: string): void;
}

/** A run gives up after so many questions without a single reply. */
const PATIENCE = 3;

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
  const { agent, concurrency = 4, timeoutSeconds = 300, onNotice = process.emitWarning } = options;
  const conversations = conversationsOf(suite, options);
  const total = conversations.flat().length;
  const givingUp = new AbortController();
  const signal = AbortSignal.any([givingUp.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const grader = GRADERS[suite.grader];
  const ground = grader.stages ? await groundOf(need(options, 'cluster'), options.namespace, signal) : undefined;
  const variables = await variablesOf(suite, options, signal);
  const setting: Setting = { grader, rig: options, ground, variables, timeoutSeconds, signal, onNotice };
  const attempts = new Map<SuiteItem, Attempt>();
  let hasResults = false;

  async function attempt(item: SuiteItem, session: string): Promise<void> {
    const { failure, ...made } = await attemptItem(item, session, setting);
    const row = rowOf(suite, item, made, options.commands);
    attempts.set(item, made);
    hasResults ||= row.verdict !== 'error';
    if (failure && !hasResults && attempts.size >= Math.min(PATIENCE, total))
      throw new ExaError({ ...failure.toJSON(), message: `Nothing was measured. ${failure.message}`, cause: failure });
    await options.onItem?.(resultOfRow(suite, row), { done: attempts.size, total });
  }

  async function hold(conversation: readonly SuiteItem[]): Promise<void> {
    if (signal.aborted) return;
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
    conversations.flat().map((item) => attempts.get(item) as Attempt),
    options,
  );
}
