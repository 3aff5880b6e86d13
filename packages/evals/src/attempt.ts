import { randomBytes } from 'node:crypto';
import { count, deadlineIn, ExaError, toExaError } from '@exaops/core';
import { filled } from './facts.ts';
import type { Grader, Trial } from './graders/grader.ts';
import type { Attempt } from './result.ts';
import { need, type Rig } from './rig.ts';
import { type Ground, stageOn } from './stage/stage.ts';
import type { SuiteItem } from './suite.ts';

export interface Setting {
  grader: Grader;
  rig: Rig;
  ground: Ground | undefined;
  variables: Record<string, string>;
  timeoutSeconds: number;
  approvesUnread: boolean;
  isScripted: boolean | undefined;
  signal: AbortSignal;
  onNotice(message: string): void;
}

/** The suite or the run is wrong, and so would be for every item. */
const MISTAKES = ['invalid_file', 'invalid_input', 'invalid_setting', 'not_configured', 'not_found', 'forbidden'];

const LAST_WORD_MS = 5000;

const sentenceOf = ({ message, remedy }: ExaError): string => `${message} ${remedy}`;

/** Puts one item to the agent. `failure` is why no reply came. */
export async function attemptItem(
  written: SuiteItem,
  session: string,
  { grader, rig, ground, timeoutSeconds, signal, onNotice, ...setting }: Setting,
): Promise<Attempt & { failure?: ExaError }> {
  const stage = ground && stageOn(ground, signal);
  const staged = stage && { namespace: stage.namespace, unique: randomBytes(3).toString('hex') };
  const variables = { ...setting.variables, ...staged };
  const outcome: Pick<Attempt, 'reply' | 'seconds' | 'seen'> & { failure?: ExaError } = {};

  const open = new Set<string>();
  const at = new Date().toISOString();

  /** What became of it is read from the cluster and the ledger, whatever the agent says here. */
  async function decide(id: string, isYes: boolean, deadline: AbortSignal): Promise<void> {
    open.delete(id);
    await need(rig, 'agent')
      .decide({ id, isYes, session, signal: deadline })
      .catch((error) =>
        onNotice(`${written.id}: the ${isYes ? 'yes' : 'no'} to its proposal ${id} failed. ${error.message}`),
      );
  }

  /** It has a deadline of its own, so that a run which is cancelled leaves nothing to be approved. */
  async function denyAll(): Promise<void> {
    for (const id of open) await decide(id, false, deadlineIn(signal.aborted ? LAST_WORD_MS : timeoutSeconds * 1000));
  }

  async function timed<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const deadline = deadlineIn(timeoutSeconds * 1000);
    return work(AbortSignal.any([signal, deadline])).catch((cause) => {
      signal.throwIfAborted();
      if (!deadline.aborted) throw toExaError(cause);
      const message = `No reply came within ${count(timeoutSeconds, 'second')}.`;
      throw new ExaError({ code: 'unavailable', message, remedy: 'Raise --timeout, or ask fewer at once with -j.' });
    });
  }

  const trial: Trial = {
    rig,
    session,
    signal,
    stage,
    isThrowaway: ground !== undefined && ground.namespace === undefined,
    approvesUnread: setting.approvesUnread,
    timed,
    denyAll,
    async ask(question) {
      const agent = need(rig, 'agent');
      const began = performance.now();
      outcome.reply = await timed((signal) => agent.ask({ ...question, session, signal })).catch((error) => {
        signal.throwIfAborted();
        outcome.failure = error;
        return undefined;
      });
      outcome.seconds = Math.round(performance.now() - began) / 1000;
      for (const { id } of outcome.reply?.proposals ?? []) if (id !== undefined) open.add(id);
      return outcome.reply;
    },
    answer(reply) {
      outcome.reply = reply;
    },
    async decide({ id }, isYes) {
      if (id !== undefined) await decide(id, isYes, AbortSignal.any([signal, deadlineIn(timeoutSeconds * 1000)]));
    },
  };

  try {
    outcome.seen = await grader.attempt(filled(written, variables), trial);
  } catch (cause) {
    const failure = toExaError(cause);
    if (signal.aborted || MISTAKES.includes(failure.code)) throw cause;
    // A reply cannot be graded without what should have been seen beside it.
    outcome.failure = failure;
  } finally {
    await denyAll();
    await stage?.clear().catch((error) => onNotice(`Some of ${stage.namespace} was left behind. ${error.message}`));
  }
  return {
    id: written.id,
    at,
    isScripted: setting.isScripted || undefined,
    ...outcome,
    // One message of several with no reply leaves the item untested.
    reply: outcome.failure ? undefined : outcome.reply,
    variables: Object.keys(variables).length > 0 ? variables : undefined,
    error: outcome.failure && sentenceOf(outcome.failure),
  };
}
