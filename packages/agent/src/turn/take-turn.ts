import { type Call, ExaError, toExaError } from '@exaops/core';
import type { Answer } from '../answer.ts';
import { troubleWith } from '../memory/create-memories.ts';
import type { Skills } from '../skills/create-skills.ts';
import { commandsOf } from './commands.ts';
import { type Decision, decide, lastKnown } from './decide.ts';
import { standingOf } from './dossier.ts';
import type { Conversation } from './graph.ts';
import { beginThread, keepTurn, soFar } from './journal.ts';
import { recordOutcome } from './remember.ts';
import type { Turn } from './turn.ts';

interface Request {
  question?: string | undefined;
  namespace?: string | undefined;
  decision?: Decision | undefined;
}

export function noSession(session: string, { command }: Call): ExaError {
  const remedy = `Start it with a question, or see yours: ${command({ operation: 'sessions_list', input: {} })}`;
  return new ExaError({ code: 'not_found', message: `There is no session ${session}.`, remedy });
}

async function resume(
  turn: Turn,
  { peek, resume: goOn }: Conversation,
  decision: Decision | undefined,
): Promise<string> {
  const { session, call } = turn;
  const thread = await peek(turn.threadId);
  if (!thread) throw noSession(session, call);
  const goOnWith = async (): Promise<string> => {
    const actions = await standingOf(turn, thread.awaiting);
    const isUnanswered = actions.length > 0 && actions.every(({ status }) => status === 'pending');
    return isUnanswered ? thread.skill : goOn({ ...turn, pinned: thread.isPinned ? thread.skill : undefined }, thread);
  };
  if (!decision) {
    if (thread.awaiting.length > 0 || thread.next) return goOnWith();
    const message = `Session ${session} is not waiting for anything.`;
    throw new ExaError({ code: 'conflict', message, remedy: 'Add a question.' });
  }
  // From here on an error would read as if the change had not been made, so the answer says where it stands.
  await decide(turn, thread.awaiting, decision).catch((error) => {
    if (!call.signal.aborted || turn.record.actionIds.size === 0) throw error;
  });
  return goOnWith().catch((error) => {
    if (!call.signal.aborted)
      call.report({ type: 'notice', message: troubleWith('The model could not sum it up.', error) });
    return thread.skill;
  });
}

/** Runs a question, or goes on after a proposal, and gathers the answer. The caller holds the thread's lease. */
export async function takeTurn(
  turn: Turn,
  conversation: Conversation,
  skills: Pick<Skills, 'log'>,
  { question, namespace, decision }: Request,
): Promise<Answer> {
  const { session, call, record, tab } = turn;
  if (question) await beginThread(turn, question);
  const running = question ? conversation.ask(turn, { question, namespace }) : resume(turn, conversation, decision);
  const skill = await running.catch(async (error) => {
    if (record.calls.length > 0 && !call.signal.aborted)
      await recordOutcome(turn, { question, skill: record.routing?.routed, result: toExaError(error).message });
    await keepTurn(turn, question, { cause: error });
    throw error;
  });
  const actions = await standingOf(turn, [...record.actionIds]).catch((error) =>
    decision && call.signal.aborted ? lastKnown(turn) : Promise.reject(error),
  );
  const { answer, stopped } = soFar(turn);
  if (tab.spent.calls > 0 && !call.signal.aborted)
    await recordOutcome(turn, { question, skill, result: stopped?.message ?? answer, actions });
  if (record.routing) {
    // The answer is worth more than its statistics.
    await skills
      .log({ ...call, session }, { ...record.routing, tools: [...record.tools] })
      .catch((error) => call.report({ type: 'notice', message: `The route was not recorded: ${error.message}` }));
  }
  const ending = { skill, commands: commandsOf(turn, question) };
  const position = await keepTurn(turn, question, ending);
  const action = actions.find(({ status }) => status === 'pending');
  return { session, position, ...ending, ...soFar(turn), actions, action };
}
