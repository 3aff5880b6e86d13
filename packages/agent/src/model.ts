/** A request from the model to run one tool. */
export interface ToolCall {
  /** Unique in its thread. */
  id: string;
  name: string;
  /** The parsed arguments, or the raw text if the model wrote something that is not JSON. */
  input: unknown;
}

export interface UserMessage {
  role: 'user';
  text: string;
}

export interface AssistantMessage {
  role: 'assistant';
  text: string;
  toolCalls: ToolCall[];
  /** Signed thinking blocks, which Claude needs back unchanged. Other backends leave them out. */
  thinking?: { model: string; blocks: unknown[] };
}

export interface ToolMessage {
  role: 'tool';
  callId: string;
  name: string;
  text: string;
  isError: boolean;
}

/** Messages are plain JSON, so a thread that one backend began can go on with another. */
export type Message = UserMessage | AssistantMessage | ToolMessage;

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema of type `object`. */
  inputSchema: Record<string, unknown>;
}

export interface ModelRequest {
  system: string;
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  /** The most tokens of the reply, thinking included. Default: the backend's own limit. */
  maxTokens?: number | undefined;
  signal: AbortSignal;
  /** Receives the answer's text as it arrives. */
  onText(text: string): void;
}

export interface Usage {
  /** Every token of the prompt, cached or not. */
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens: number;
}

export interface ModelReply {
  message: AssistantMessage;
  usage: Usage;
}

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cachedInput: number;
}

export type BackendName = 'azure' | 'anthropic' | 'vertex' | 'openai' | 'ollama';

export interface Model {
  readonly backend: BackendName;
  readonly name: string;
  /** What its owner says that it costs, in place of the list price. */
  readonly price?: Price | undefined;
  /** Its window in tokens, where Exa has set that. */
  readonly contextTokens?: number | undefined;
  /** Resolves with a whole reply or rejects. A reply that was cut short is never returned. */
  complete(request: ModelRequest): Promise<ModelReply>;
}
