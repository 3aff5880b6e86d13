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
import { withinBudget } from './budget.ts';
import { chooseSkill, skillOf } from './choose-skill.ts';
import { describeStanding, gatherDossier, isOpen, standingOf } from './dossier.ts';
import { evidenceBlock, HOW_IT_ENDED } from './prompt.ts';
import { briefOf, noteHeard } from './remember.ts';
import { respond } from './respond.ts';
import { runTool } from './tools.ts';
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

const ATTACHMENT_TOKENS = 4000;

const route: Node = async ({ question, namespace, skill: previous }, turn) =>
  question === HOW_IT_ENDED
    ? {}
    : { skill: await chooseSkill(turn, { question, namespace }, previous), isPinned: turn.pinned !== undefined };

const dossier: Node = async ({ question, namespace, skill, messages, awaiting }, turn) => {
  const [earlier, found] = await Promise.all([
    standingOf(turn, awaiting),
    gatherDossier(turn, { question, namespace }, skillOf(turn, skill), messages.length === 0),
  ]);
  const parts = [
    `Cluster: ${turn.call.target.label}${namespace ? `. Namespace: ${namespace}` : ''}`,
    ...earlier.map((one) => describeStanding(turn, one)),
    ...found,
    ...(turn.attachment ? [`Sent with the question:\n${withinBudget(turn.attachment, ATTACHMENT_TOKENS)}`] : []),
  ];
  const brief = await briefOf(turn, question, skill);
  if (brief) parts.push(brief);
  const { also } = turn.record;
  if (also) parts.push(`Part of the question is for the skill ${also}. Do your part, then call skill_load.`);
  return {
    messages: [{ role: 'user', text: `${evidenceBlock(parts)}\n\n${question}` }],
    awaiting: earlier.filter(isOpen).map(({ id }) => id),
  };
};

const model: Node = async ({ skill, messages }, turn) => {
  noteHeard(turn, messages);
  return { messages: [await respond(turn, skillOf(turn, skill), messages)] };
};

const tools: Node = async ({ skill, namespace, messages, awaiting }, turn) => {
  const results: Message[] = [];
  const pending = new Set(awaiting);
  let next = skill;
  noteHeard(turn, messages);
  for (const call of (messages.at(-1) as AssistantMessage).toolCalls) {
    const {
      text,
      isError,
      pendingId,
      skill: loaded,
    } = await runTool(turn, skillOf(turn, skill), call, {
      position: messages.length,
      namespace,
    });
    results.push({ role: 'tool', callId: call.id, name: call.name, text, isError });
    next = loaded ?? next;
    if (pendingId) pending.add(pendingId);
    turn.record.hasProposed ||= pendingId !== undefined;
  }
  return { messages: results, skill: next, awaiting: [...pending] };
};

/** Only pauses the conversation. It runs again on resume, so it reads the ledger and decides nothing. */
const approval: Node = async ({ awaiting }, turn) => {
  interrupt(awaiting);
  const actions = await standingOf(turn, awaiting);
  const outcome = evidenceBlock(actions.map((action) => describeStanding(turn, action)));
  return {
    messages: [{ role: 'user', text: `${outcome}\n\n${HOW_IT_ENDED}` }],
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
    const { skill } = await graph.invoke(input, {
      configurable: { thread_id: turn.threadId },
      context: { turn },
      signal: turn.call.signal,
      durability: 'exit',
      recursionLimit: 100,
    });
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
