import { fitThread, type MessageFormat } from '@exaops/memory';
import type { AssistantMessage, Message, ToolCall, ToolMessage } from '../model.ts';
import type { Skill } from '../skills/skill.ts';
import { CHARACTERS_PER_TOKEN } from './budget.ts';
import { systemPrompt } from './prompt.ts';
import { toolSpecsOf } from './tools.ts';
import type { Turn } from './turn.ts';

const MAX_MODEL_CALLS = 12;

/** Ollama's default window of 16,384 tokens must also hold the prompt, the tools and the reply. */
const historyTokens = ({ model }: Turn): number => (model.backend === 'ollama' ? 9000 : 24_000);

const callsOf = (message: Message): ToolCall[] => (message.role === 'assistant' ? message.toolCalls : []);

const FORMAT: MessageFormat<Message> = {
  roleOf: ({ role }) => role,
  tokensOf: (message) => (message.text.length + JSON.stringify(callsOf(message)).length) / CHARACTERS_PER_TOKEN,
  callsOf,
  callIdOf: (message) => (message as ToolMessage).callId,
  result: ({ id, name }, text, isError) => ({ role: 'tool', callId: id, name, text, isError }),
};

/** Asks the model once, and streams its text as the next paragraph of the answer. */
export async function respond(turn: Turn, skill: Skill, thread: readonly Message[]): Promise<AssistantMessage> {
  const { call, record, executor } = turn;
  let said = '';
  const say = (piece: string): void => {
    const text = said ? piece : piece.trimStart();
    if (!text) return;
    call.report({ type: 'text', text: said || record.texts.length === 0 ? text : `\n\n${text}` });
    said += text;
  };

  let message: AssistantMessage;
  if (record.modelCalls >= MAX_MODEL_CALLS) {
    say(`I stopped after ${MAX_MODEL_CALLS} steps without a conclusion. The commands below show what I looked at.`);
    message = { role: 'assistant', text: said, toolCalls: [] };
  } else {
    call.report({ type: 'progress', message: `Asking ${turn.model.name}.` });
    const { message: reply, usage } = await turn.model.complete({
      system: systemPrompt(skill, turn.instructions),
      messages: fitThread(thread, historyTokens(turn), FORMAT),
      tools: await toolSpecsOf(turn, skill, thread),
      signal: call.signal,
      onText: say,
    });
    record.modelCalls++;
    for (const key of ['inputTokens', 'outputTokens', 'cachedInputTokens'] as const) record.usage[key] += usage[key];
    if (!said && reply.toolCalls.length === 0 && record.texts.length === 0)
      say('The model gave no answer. The commands below show the evidence that it had.');
    // Thinking is signed, and so is kept as it came. It rests on redacted input alone.
    message = { ...reply, ...executor.redactor.value({ text: reply.text, toolCalls: reply.toolCalls }) };
  }
  if (said) record.texts.push(said);
  return message;
}
