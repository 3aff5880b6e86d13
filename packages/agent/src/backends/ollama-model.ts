import type { Message, Model, ModelRequest } from '../model.ts';
import { callService } from './call-service.ts';
import { functionTools } from './function-tools.ts';
import { argumentsOf, markedResultText, type StreamedCall, toToolCalls, withoutEmpty } from './history.ts';
import type { ModelSettings } from './model-settings.ts';
import type { Service } from './service.ts';
import { cutShort, outOfTokens, promptTruncated } from './service-errors.ts';

/** The smallest window that a server has by default. */
const SMALLEST_CONTEXT = 2048;

interface ChatLine {
  error?: string;
  message?: { content?: string; tool_calls?: Array<{ id?: string; function: { name: string; arguments?: unknown } }> };
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
}

export interface OllamaModelOptions {
  name: string;
  service: Service;
  url: string;
  settings: ModelSettings;
}

/** Ollama's chat route. Its own client is not used: it prints to stdout, and skips a line that it cannot parse. */
export function ollamaModel({ name, service, url, settings }: OllamaModelOptions): Model {
  return {
    backend: 'ollama',
    name,
    contextTokens: settings.EXA_OLLAMA_NUM_CTX || undefined,
    complete: (request) =>
      callService(service, { signal: request.signal }, async ({ fetch, quote }) => {
        const response = await fetch(`${url}/api/chat`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(chatRequest(request, name, settings)),
        });
        const { text, calls, last } = await readReply(response, request.onText);
        if (last.error) throw cutShort(service, quote(last.error));
        if (!last.done) throw cutShort(service);
        const { done_reason: reason = 'stop', prompt_eval_count: inputTokens = 0, eval_count: outputTokens = 0 } = last;
        if (reason === 'length') throw outOfTokens(service);
        if (reason !== 'stop' && reason !== 'tool_calls') throw cutShort(service, quote(`it stopped with ${reason}`));
        checkPromptWasRead(service, request, inputTokens, settings.EXA_OLLAMA_NUM_CTX || SMALLEST_CONTEXT);
        return {
          message: { role: 'assistant', text, toolCalls: toToolCalls(calls, request.messages) },
          usage: { inputTokens, outputTokens, cachedInputTokens: 0 },
        };
      }),
  };
}

function chatRequest(request: ModelRequest, model: string, settings: ModelSettings): object {
  const { system, messages, tools, maxTokens } = request;
  return {
    model,
    messages: [
      ...(system.trim() ? [{ role: 'system', content: system }] : []),
      ...withoutEmpty(messages).map(toChatMessage),
    ],
    tools: functionTools(tools),
    stream: true,
    think: settings.EXA_OLLAMA_REASONING === 'default' ? undefined : settings.EXA_OLLAMA_REASONING,
    keep_alive: settings.EXA_OLLAMA_KEEP_ALIVE,
    // By default Ollama makes room by dropping the start of the prompt, and still answers 200.
    truncate: false,
    shift: false,
    options: { temperature: 0, num_ctx: settings.EXA_OLLAMA_NUM_CTX || undefined, num_predict: maxTokens },
  };
}

function toChatMessage(message: Message): object {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    return { role: 'tool', tool_call_id: message.callId, tool_name: message.name, content: markedResultText(message) };
  }
  const calls = message.toolCalls.map((call) => ({
    id: call.id,
    function: { name: call.name, arguments: argumentsOf(call) },
  }));
  return { role: 'assistant', content: message.text, tool_calls: calls.length > 0 ? calls : undefined };
}

async function readReply(
  response: Response,
  onText: (text: string) => void,
): Promise<{ text: string; calls: StreamedCall[]; last: ChatLine }> {
  const calls: StreamedCall[] = [];
  let text = '';
  let last: ChatLine = {};
  for await (const line of linesOf(response)) {
    if (!line.trim()) continue;
    last = JSON.parse(line);
    const { content, tool_calls: toolCalls } = last.message ?? {};
    text += content ?? '';
    if (content) onText(content);
    for (const { id, function: call } of toolCalls ?? []) {
      calls.push({ id, name: call.name, json: JSON.stringify(call.arguments ?? {}) });
    }
    if (last.done || last.error) break;
  }
  return { text, calls, last };
}

/** Only a newline ends a line. Newer versions of `readline` also split at characters that a JSON string may hold. */
async function* linesOf({ body }: Response): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

/**
 * A second guard, for a proxy that loses `truncate`. A word takes at least one token, so a lower count means loss.
 * A prompt that is far from the window is exempt, because a server may leave cached tokens out of its count.
 */
function checkPromptWasRead(service: Service, request: ModelRequest, counted: number, context: number): void {
  const prompt = [request.system, ...request.messages.map(({ text }) => text)].join(' ');
  if (counted === 0 || prompt.length < 2 * context) return;
  const words = prompt.match(/[a-z\d]+/gi)?.length ?? 0;
  if (counted < words) throw promptTruncated(service, counted, words);
}
