import { hasFailed } from '@exaops/core';
import type { ScopedMemory } from '@exaops/memory';
import type { Action } from '@exaops/safety';
import { type Memories, troubleWith } from '../memory/create-memories.ts';
import { faultOf } from '../memory/incidents.ts';
import type { Message } from '../model.ts';
import { withoutEvidence } from './prompt.ts';
import type { Turn } from './turn.ts';

const BRIEF_TOKENS = 450;
const MOST_FAULTS = 20;
const VERDICTS = ['verified', 'not_verified', 'failed'];

/** Memory never fails a turn, and never fails unnoticed. */
async function attempt<Result>(
  { memories, call, recording }: Turn,
  consequence: string,
  work: (mine: ScopedMemory, memories: Memories) => Promise<Result>,
): Promise<Result | undefined> {
  if (!memories?.isOn || recording) return undefined;
  return memories
    .use(call, (mine) => work(mine, memories))
    .catch((error) => {
      call.signal.throwIfAborted();
      return void call.report({ type: 'notice', message: troubleWith(consequence, error) });
    });
}

/** What memory has on the question and on the faults that the dossier found, for the evidence. */
export function briefOf(turn: Turn, question: string, skill: string): Promise<string | undefined> {
  const { call, record } = turn;
  return attempt(turn, 'Answering without memory.', async (mine, memories) => {
    const signatures = record.faults.slice(0, MOST_FAULTS).map(faultOf);
    const brief = await mine.brief({
      question,
      signatures,
      skill,
      target: memories.targetsOf(call),
      tokens: BRIEF_TOKENS,
      signal: call.signal,
    });
    record.memory = { ...memories.modeOf(brief), recalled: brief.ids, omitted: brief.omitted };
    if (brief.mode === 'lexical' && memories.settings.EXA_EMBEDDER !== 'none')
      call.report({ type: 'notice', message: brief.notice ?? '' });
    return brief.text;
  });
}

/** Read from the thread, so that it holds for a session that another process began. */
export function noteHeard({ session, threadId, memories }: Turn, thread: readonly Message[]): void {
  const shown = thread.flatMap(({ role, text }) =>
    role === 'assistant' ? [] : (text.match(/(?<=\[\w{1,10} )[0-9a-f]{16}(?=, )/g) ?? []),
  );
  const questions = thread.flatMap(({ role, text }) => (role === 'user' ? withoutEvidence(text) : []));
  memories?.heard.set(threadId, { session, questions, recalled: [...new Set(shown)] });
}

/** Records how a turn went. A write counts in the turn that hears its verdict, since a proposal proves nothing. */
export async function recordOutcome(
  turn: Turn,
  {
    question = '(An answer to a proposal)',
    skill,
    result,
    actions = [],
  }: { question: string | undefined; skill: string | undefined; result: string; actions?: Action[] },
): Promise<void> {
  const { call, record, session } = turn;
  const verdicts = actions
    .filter(({ status }) => VERDICTS.includes(status))
    .map((action) => ({ tool: action.name, isError: hasFailed(action) }));
  await attempt(turn, 'This turn was not recorded.', async (mine, memories) => {
    const recalled = [
      ...new Set([...(record.memory?.recalled ?? []), ...(memories.heard.get(turn.threadId)?.recalled ?? [])]),
    ];
    const calls = [...verdicts, ...record.calls];
    const { id } = await mine.recordTurn({
      query: question,
      result,
      skill,
      calls,
      refs: [...new Set(record.faults.map(({ id }) => id))].slice(0, MOST_FAULTS),
      recalled,
      thread: session,
      target: call.target.id,
    });
    record.memory = { recalled: [], ...record.memory, turn: id };
  });
}
