import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { fitThread, type MessageFormat } from '../tiers/working.ts';

/** Low, since logs and JSON take more tokens than prose. */
const CHARACTERS_PER_TOKEN = 3;
const ROLES: Record<string, 'system' | 'assistant' | 'tool'> = { system: 'system', ai: 'assistant', tool: 'tool' };

const callsOf = (message: BaseMessage): Array<{ id: string; name: string }> =>
  (AIMessage.isInstance(message) ? (message.tool_calls ?? []) : []).map((call) => ({ ...call, id: call.id ?? '' }));

/** LangChain's messages, for `fitThread`. */
export const langChainFormat: MessageFormat<BaseMessage> = {
  roleOf: ({ type }) => ROLES[type] ?? 'user',
  tokensOf: (message) => (message.text.length + JSON.stringify(callsOf(message)).length) / CHARACTERS_PER_TOKEN,
  callsOf,
  callIdOf: (message) => (message as ToolMessage).tool_call_id,
  result: ({ id, name }, content, isError) =>
    new ToolMessage({ tool_call_id: id, name, content, status: isError ? 'error' : 'success' }),
};

export interface WorkingMemory {
  name: string;
  wrapModelCall<Request extends { messages: BaseMessage[] }, Reply>(
    request: Request,
    send: (request: Request) => Reply,
  ): Reply;
}

/**
 * Middleware for `createAgent` that repairs and trims a thread on its way to the model. The stored thread stays as it
 * is, because there a call that was cut off looks the same as one that awaits approval.
 */
export function workingMemory({ tokens }: { tokens: number }): WorkingMemory {
  if (!(tokens > 0)) throw new RangeError(`tokens must be above zero, not ${tokens}.`);
  return {
    name: 'WorkingMemory',
    wrapModelCall: (request, send) =>
      send({ ...request, messages: fitThread(request.messages, tokens, langChainFormat) }),
  };
}
