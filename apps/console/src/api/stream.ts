import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ApiError, disconnected, type Input, type Name, type Output, request } from './client.ts';
import type { Finding } from './types.ts';

export type StreamEvent<Operation extends Name> =
  | { type: 'result'; output: Output<Operation> }
  | { type: 'progress' | 'notice'; message: string }
  | { type: 'text'; text: string }
  | { type: 'tool'; operation: string; command: string; step?: number }
  | { type: 'step'; step: number; operation: string; command?: string; isError: boolean; result: string }
  | { type: 'evidence'; findings: Finding[]; total: number };

/** Runs an operation, and gives its events and then its result. With `watch` the results go on until `signal` aborts. */
export async function* stream<Operation extends Name>(
  name: Operation,
  input: Input<Operation> & { watch?: true },
  signal: AbortSignal,
): AsyncGenerator<StreamEvent<Operation>> {
  const { body } = await request(name, input, { signal, headers: { accept: 'text/event-stream' } });
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  let hasResult = false;
  while (true) {
    const { value } = (await reader?.read().catch(() => undefined)) ?? {};
    signal.throwIfAborted();
    if (!value) break;
    const data = JSON.parse(value.data);
    if (value.event === 'error') throw new ApiError(data.error);
    hasResult ||= value.event === 'result';
    yield value.event === 'result' ? { type: 'result', output: data } : data;
  }
  if (!hasResult || input.watch) throw disconnected();
}
