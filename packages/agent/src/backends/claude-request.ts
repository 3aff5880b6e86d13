import type Anthropic from '@anthropic-ai/sdk';
import { USUAL_REPLY_LIMIT } from '../cost.ts';
import type { Message, ModelRequest } from '../model.ts';
import { acceptedId, argumentsOf, callsIn, resultText, withoutEmpty } from './history.ts';

const ACCEPTED_ID = /^[\w-]+$/;
const CACHED = { cache_control: { type: 'ephemeral' } } as const;

interface Turn {
  role: 'user' | 'assistant';
  content: Anthropic.ContentBlockParam[];
}

export interface ClaudeOptions {
  model: string;
  adaptiveThinking: boolean;
  /** Whether the history's thinking blocks go back. */
  replayThinking: boolean;
}

export function claudeRequest(request: ModelRequest, options: ClaudeOptions): Anthropic.MessageCreateParamsStreaming {
  return {
    model: options.model,
    max_tokens: request.maxTokens ?? USUAL_REPLY_LIMIT,
    stream: true,
    ...(options.adaptiveThinking && { thinking: { type: 'adaptive' } }),
    // This breakpoint covers the tools too, so other threads of the same skill share it.
    ...(request.system.trim() && { system: [{ type: 'text', text: request.system, ...CACHED }] }),
    ...toolsOf(request),
    messages: turnsOf(request.messages, options),
  };
}

function toolsOf({ tools, messages }: ModelRequest): Pick<Anthropic.MessageCreateParams, 'tools' | 'tool_choice'> {
  if (tools.length > 0) {
    return {
      tools: tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: { ...inputSchema, type: 'object' },
      })),
    };
  }
  // A history that holds tool calls needs tools declared, so those are, with their use forbidden.
  const called = new Set(callsIn(messages).map(({ name }) => name));
  if (called.size === 0) return {};
  return {
    tools: [...called].map((name) => ({ name, input_schema: { type: 'object' } })),
    tool_choice: { type: 'none' },
  };
}

/** All the results of one reply's calls must open a single user turn, so neighbours of one role are joined. */
function turnsOf(messages: readonly Message[], options: ClaudeOptions): Turn[] {
  const turns: Turn[] = [];
  for (const message of withoutEmpty(messages)) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(message, options);
    const previous = turns.at(-1);
    if (previous?.role === role) previous.content.push(...content);
    else turns.push({ role, content });
  }
  // The next round reads everything up to here from the cache.
  Object.assign(turns.at(-1)?.content.at(-1) ?? {}, CACHED);
  return turns;
}

function blocksOf(message: Message, { model, replayThinking }: ClaudeOptions): Anthropic.ContentBlockParam[] {
  if (message.role === 'user') return [{ type: 'text', text: message.text }];
  if (message.role === 'tool') {
    const id = acceptedId(message.callId, ACCEPTED_ID);
    return [{ type: 'tool_result', tool_use_id: id, content: resultText(message), is_error: message.isError }];
  }
  // A signature is good only for the model that made it.
  const thinking = replayThinking && message.thinking?.model === model ? message.thinking.blocks : [];
  return [
    ...(thinking as Anthropic.ContentBlockParam[]),
    ...(message.text.trim() ? [{ type: 'text', text: message.text } as const] : []),
    ...message.toolCalls.map((call) => ({
      type: 'tool_use' as const,
      id: acceptedId(call.id, ACCEPTED_ID),
      name: call.name,
      input: argumentsOf(call),
    })),
  ];
}
