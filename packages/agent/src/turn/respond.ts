import { unlessAborted } from '@exaops/core';
import { fitThread, type MessageFormat } from '@exaops/memory';
import type { AssistantMessage, Message, ToolCall, ToolMessage } from '../model.ts';
import type { Skill } from '../skills/skill.ts';
import type { Stop } from '../usage/stop.ts';
import { CHARACTERS_PER_TOKEN } from './budget.ts';
import { forLastCall } from './last-call.ts';
import { systemPrompt } from './prompt.ts';
import { toolSpecsOf } from './tools.ts';
import type { Turn } from './turn.ts';
import { whatIsKnown } from './what-is-known.ts';
import { withWrittenFix } from './written-fix.ts';

/** A local model's window must also hold the prompt, the tools and the reply. */
const historyTokens = ({ model: { backend, contextTokens = 16_384 } }: Turn): number =>
  backend === 'ollama' ? Math.min(24_000, Math.floor(contextTokens * 0.55)) : 24_000;

const callsOf = (message: Message): ToolCall[] => (message.role === 'assistant' ? message.toolCalls : []);

const FORMAT: MessageFormat<Message> = {
  roleOf: ({ role }) => role,
  tokensOf: (message) => (message.text.length + JSON.stringify(callsOf(message)).length) / CHARACTERS_PER_TOKEN,
  callsOf,
  callIdOf: (message) => (message as ToolMessage).callId,
  result: ({ id, name }, text, isError) => ({ role: 'tool', callId: id, name, text, isError }),
};

/** Streams text as the next paragraph of the answer. */
function paragraphOf({ call, record }: Turn): (piece: string) => void {
  const { texts } = record;
  const at = texts.length;
  return (piece) => {
    const said = texts[at];
    const text = said ? piece : piece.trimStart();
    if (!text) return;
    call.report({ type: 'text', text: said || at === 0 ? text : `\n\n${text}` });
    texts[at] = (said ?? '') + text;
  };
}

/** Tells which limit has ended the turn, and what was found until then. */
export function conclude(turn: Turn, { message }: Stop): AssistantMessage {
  paragraphOf(turn)(`${message}\n\n${whatIsKnown(turn.record)}`);
  // The thread has the evidence already. Here a cluster's text would pass for the model's own words.
  return { role: 'assistant', text: message, toolCalls: [] };
}

/** A model often proposes without a word, and nobody should be asked for a yes without hearing the cause. */
export function explainProposal(turn: Turn, calls: readonly ToolCall[]): void {
  const named = calls.map(({ input }) => String(Object(input).resource).split('/').at(-1));
  const faults = turn.record.faults.filter(({ resource }) => named.includes(resource.name));
  if (turn.record.texts.length === 0 && faults.length > 0) paragraphOf(turn)(whatIsKnown({ faults, seen: [] }));
}

/** Gives nothing if it was the model's last call, and brought no conclusion. */
async function askModel(
  turn: Turn,
  skill: Skill,
  thread: readonly Message[],
  wasSilent = false,
): Promise<AssistantMessage | undefined> {
  const { call, record, executor, model, breaker } = turn;
  const { hurry } = breaker;
  const say = paragraphOf(turn);
  call.report({ type: 'progress', message: `Asking ${model.name}.` });
  const tools = await unlessAborted(toolSpecsOf(turn, skill, thread), call.signal);
  const messages = fitThread(thread, historyTokens(turn), FORMAT);
  const { message } = await model.complete({
    system: systemPrompt(skill, turn.instructions),
    ...(hurry || wasSilent ? { messages: forLastCall(messages), tools: [] } : { messages, tools }),
    signal: call.signal,
    onText: say,
  });
  if (hurry && (message.toolCalls.length > 0 || !message.text.trim())) return void breaker.giveUp();
  // A hurried model leaves out much, and a small one may guess.
  if (hurry) paragraphOf(turn)(`${hurry.message} Check that answer against the evidence.\n\n${whatIsKnown(record)}`);
  const reply = withWrittenFix(message, record, tools, thread);
  record.hasWrittenFix ||= reply !== message || undefined;
  if (reply.toolCalls.length === 0 && record.texts.length === 0) {
    // Ollama drops a call that it cannot parse, and so gives an empty reply.
    if (!wasSilent && breaker.hasStepsLeft)
      return breaker.mayAskModel() ? askModel(turn, skill, thread, true) : undefined;
    record.isEmpty = true;
    say(
      `The model gave no answer.${record.ran.length > 0 ? ' The commands below show the evidence that it had.' : ''}`,
    );
    if (record.faults.length > 0) paragraphOf(turn)(whatIsKnown({ faults: record.faults, seen: [] }));
  }
  // Thinking is signed, and so is kept as it came. It rests on redacted input alone.
  return { ...reply, ...executor.redactor.value({ text: reply.text, toolCalls: reply.toolCalls }) };
}

/** Asks the model once, or else concludes with what is known. */
export async function respond(turn: Turn, skill: Skill, thread: readonly Message[]): Promise<AssistantMessage> {
  const { breaker, call } = turn;
  const reply =
    breaker.mayAskModel() &&
    (await askModel(turn, skill, thread).catch((error) => breaker.excuse(call.signal.reason ?? error)));
  return reply || conclude(turn, breaker.stop as Stop);
}
