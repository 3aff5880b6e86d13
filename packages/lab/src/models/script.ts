import type { IncomingHttpHeaders } from 'node:http';

export type ModelFormat = 'anthropic' | 'vertex' | 'azure' | 'openai' | 'ollama';

/** How a reply goes wrong once it has begun. The last tool call, if there is one, stops halfway. */
export type Cut =
  /** The socket is destroyed. */
  | 'socket'
  /** The body ends cleanly, without its final event. */
  | 'end'
  /** The connection stays open and nothing more arrives. */
  | 'silence'
  /** The format's error event. */
  | 'error'
  /** The final event says that the token limit stopped the reply. */
  | 'length'
  /** The final event says that the model or a content filter refused. Ollama has no such event. */
  | 'refusal';

export interface Answer {
  text?: string;
  thinking?: string;
  /** A string `input` is sent as it is, which is how a test makes a model write broken JSON. */
  toolCalls?: Array<{ name: string; input: unknown; id?: string }>;
  cut?: Cut;
  /** The pause between two chunks, in milliseconds. The first is sent at once. Default: none. */
  pauseMs?: number;
  /** By default, a token for every four characters. `inputTokens` includes the cached ones. */
  usage?: Partial<TokenCounts>;
}

export interface Failure {
  status: number;
  message?: string;
  /** The Retry-After header. A 429 has `0` by default, so that retries cost a test no time. */
  retryAfter?: number | string;
}

export type Reply = Answer | Failure;

export interface TokenCounts {
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens: number;
}

export interface ModelRequestRecord {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  raw: string;
  /** Set once the client has closed the connection before the reply was whole. */
  wasAbandoned?: boolean;
}
