import { addAbortListener } from 'node:events';
import { isOpen } from '@exaops/safety';
import {
  Annotation,
  type BaseCheckpointSaver,
  Command,
  END,
  interrupt,
  type LangGraphRunnableConfig,
  START,
  StateGraph,
} from '@langchain/langgraph';
import type { AssistantMessage, Message } from '../model.ts';
import { GENERAL } from '../skills/skill.ts';
import { attachmentOf } from './attachment.ts';
import { inTime } from './breaker.ts';
import { chooseSkill, skillOf } from './choose-skill.ts';
import { commandIndexFor } from './commands.ts';
import { describeStanding, gatherDossier, standingOf } from './dossier.ts';
import { evidenceBlock, HOW_IT_ENDED } from './prompt.ts';
import { briefOf, noteHeard } from './remember.ts';
import { conclude, explainProposal, respond } from './respond.ts';
import { runCalls } from './run-calls.ts';
import type { Asked, Turn } from './turn.ts';

const State = Annotation.Root({
  question: Annotation<string>(),
  namespace: Annotation<string | undefined>({ reducer: (kept, given) => given ?? kept }),
  skill: Annotation<string>(),
  isPinned: Annotation<boolean>(),
  messages: Annotation<Message[]>({ reducer: (thread, added) => thread.concat(added), default: () => [] }),
  /** The actions whose verdict the model has not heard. */
  awaiting: Annotation<string[]>({ reducer: (_old, ids) => ids, default: () => [] }),
});

type Node = (state: typeof State.State, turn: Turn) => Promise<typeof State.Update>;

/** People cancel because they asked for the wrong thing. Left open, that request would be met along with the next. */
const WITHDRAWN: Message = {
  role: 'assistant',
  text: 'That request was interrupted, so I have dropped it. I will not act on it unless you ask again.',
  toolCalls: [],
};

/** A thread ends with an answer, or with the results of calls that await a yes. */
function wasCutShort(thread: readonly Message[], awaiting: readonly string[]): boolean {
  const last = thread.at(-1);
  if (last?.role === 'tool') return awaiting.length === 0;
  return last?.role === 'user' || (last?.toolCalls.length ?? 0) > 0;
}

const route: Node = async ({ question, namespace, skill: previous }, turn) => {
  if (question === HOW_IT_ENDED) return {};
  const chosen = await inTime(turn, chooseSkill(turn, { question, namespace }, previous));
  return { skill: chosen ?? previous ?? GENERAL, isPinned: turn.pinned !== undefined };
};

const dossier: Node = async ({ question, namespace, skill, messages, awaiting }, turn) => {
  const [earlier, found = []] = await Promise.all([
    standingOf(turn, awaiting),
    inTime(turn, gatherDossier(turn, { question, namespace }, skillOf(turn, skill), messages.length === 0)),
  ]);
  const parts = [
    `Cluster: ${turn.call.target.label}${namespace ? `. Namespace: ${namespace}` : ''}`,
    ...earlier.map((one) => describeStanding(turn, one)),
    ...found,
    ...commandIndexFor(question, turn),
    ...attachmentOf(turn),
  ];
  const brief = await inTime(turn, briefOf(turn, question, skill));
  if (brief) parts.push(brief);
  const { also } = turn.record;
  if (also) parts.push(`Part of the question is for the skill ${also}. Do your part, then call skill_load.`);
  return {
    messages: [
      ...(wasCutShort(messages, awaiting) ? [WITHDRAWN] : []),
      { role: 'user', text: `${evidenceBlock(parts)}\n\n${question}` },
    ],
    awaiting: earlier.filter(isOpen).map(({ id }) => id),
  };
};

const model: Node = async ({ skill, messages }, turn) => {
  noteHeard(turn, messages);
  return { messages: [await respond(turn, skillOf(turn, skill), messages)] };
};

const tools: Node = async ({ skill, namespace, messages, awaiting }, turn) => {
  noteHeard(turn, messages);
  const { toolCalls } = messages.at(-1) as AssistantMessage;
  const results = await runCalls(turn, skillOf(turn, skill), toolCalls, { position: messages.length, namespace });
  const proposed = results.flatMap(({ pendingId }) => pendingId ?? []);
  turn.record.hasProposed ||= proposed.length > 0;
  // The proposal stands, and the turn pauses for its answer.
  if (turn.record.hasProposed && turn.breaker.stop) conclude(turn, turn.breaker.stop);
  if (proposed.length > 0) explainProposal(turn, toolCalls);
  return {
    messages: results.map(({ call, text, isError }) => ({
      role: 'tool',
      callId: call.id,
      name: call.name,
      text,
      isError,
    })),
    skill: results.findLast((result) => result.skill)?.skill ?? skill,
    awaiting: [...new Set([...awaiting, ...proposed])],
  };
};

/** Only pauses the conversation. It runs again on resume, so it reads the ledger and decides nothing. */
const approval: Node = async ({ awaiting }, turn) => {
  interrupt(awaiting);
  const actions = await standingOf(turn, awaiting);
  const standings = actions.map((action) => describeStanding(turn, action));
  turn.record.seen.push(...actions.map(({ id }, at) => ({ heading: `Action ${id}`, text: standings[at] ?? '' })));
  return {
    messages: [{ role: 'user', text: `${evidenceBlock(standings)}\n\n${HOW_IT_ENDED}` }],
    awaiting: actions.filter(isOpen).map(({ id }) => id),
  };
};

const turnOf = ({ context }: LangGraphRunnableConfig): Turn => (context as { turn: Turn }).turn;
const withTurn = (node: Node) => (state: typeof State.State, config: LangGraphRunnableConfig) =>
  node(state, turnOf(config));

export interface Thread {
  skill: string;
  isPinned: boolean;
  messages: Message[];
  /** The actions whose verdict the model has not heard. */
  awaiting: string[];
  /** The step at which its last run stopped, if that did not end. */
  next: string | undefined;
}

export interface Conversation {
  peek(threadId: string): Promise<Thread | undefined>;
  /** Each runs until the answer is whole or a write awaits a yes, and gives the skill. */
  ask(turn: Turn, asked: Asked): Promise<string>;
  resume(turn: Turn, thread: Thread): Promise<string>;
}

export function createConversation(checkpointer: BaseCheckpointSaver): Conversation {
  const graph = new StateGraph(State)
    .addNode('route', withTurn(route))
    .addNode('dossier', withTurn(dossier))
    .addNode('model', withTurn(model))
    .addNode('tools', withTurn(tools))
    .addNode('approval', withTurn(approval))
    .addEdge(START, 'route')
    .addEdge('route', 'dossier')
    .addEdge('dossier', 'model')
    .addConditionalEdges('model', ({ messages }) =>
      (messages.at(-1) as AssistantMessage).toolCalls.length > 0 ? 'tools' : END,
    )
    .addConditionalEdges('tools', (_state, config) => (turnOf(config).record.hasProposed ? 'approval' : 'model'))
    .addEdge('approval', 'model')
    .compile({ checkpointer });

  async function run(turn: Turn, input: Parameters<typeof graph.invoke>[0]): Promise<string> {
    const { call, breaker } = turn;
    // LangGraph leaves a listener on its signal, and Node then keeps one from `AbortSignal.any` for good.
    const own = new AbortController();
    const link = addAbortListener(call.signal, () => own.abort(call.signal.reason));
    // The time limit stops the nodes' work and not the graph, which goes on to a proper end.
    const { skill } = await breaker
      .timed((timeUp) =>
        graph.invoke(input, {
          configurable: { thread_id: turn.threadId },
          context: { turn: { ...turn, call: { ...call, signal: AbortSignal.any([call.signal, timeUp]) } } },
          signal: own.signal,
          durability: 'exit',
          recursionLimit: 2 * breaker.limits.EXA_TURN_STEPS + 10,
        }),
      )
      .finally(link[Symbol.dispose]);
    return skill;
  }

  return {
    async peek(threadId) {
      const { values, next } = await graph.getState({ configurable: { thread_id: threadId } });
      const { skill, isPinned, messages, awaiting } = values as typeof State.State;
      return skill ? { skill, isPinned, messages, awaiting, next: next[0] } : undefined;
    },
    ask: run,
    resume: (turn, { next }) =>
      run(turn, next === 'approval' ? new Command({ resume: true }) : next ? null : { question: HOW_IT_ENDED }),
  };
}
