/** How to read and write one kind of message. */
export interface MessageFormat<Message> {
  roleOf(message: Message): 'system' | 'user' | 'assistant' | 'tool';
  tokensOf(message: Message): number;
  callsOf(message: Message): ReadonlyArray<{ id: string; name: string }>;
  /** The id of the call that a tool's message answers. */
  callIdOf(message: Message): string;
  result(call: { id: string; name: string }, text: string, isError: boolean): Message;
}

const OUTCOME_UNKNOWN =
  'The turn was interrupted, and the outcome of this call is unknown. Look again before relying on it.';
const LEFT_OUT = '[Left out to make room.]';

/**
 * What of a stored thread to send to a model: its system messages and the newest whole exchanges that fit, with each
 * call followed by exactly one result. If the last exchange alone does not fit, its oldest results give way.
 */
export function fitThread<Message>(
  thread: readonly Message[],
  tokens: number,
  format: MessageFormat<Message>,
): Message[] {
  const { roleOf, tokensOf, callsOf, callIdOf, result } = format;
  const sizeOf = (messages: readonly Message[]): number => messages.reduce((sum, one) => sum + tokensOf(one), 0);
  const isSystem = (message: Message): boolean => roleOf(message) === 'system';

  let used = sizeOf(thread.filter(isSystem));
  let start = thread.length;
  const exchanges: Message[][] = [];
  for (let at = thread.length - 1; at >= 0; at--) {
    if (at > 0 && roleOf(thread[at] as Message) !== 'user') continue;
    const exchange = repair(thread.slice(at, start), format);
    const size = sizeOf(exchange.filter((message) => !isSystem(message)));
    if (used + size > tokens && exchanges.length > 0) break;
    exchanges.push(exchange);
    used += size;
    start = at;
  }

  const kept = exchanges.reverse().flat();
  const newest = kept.findLastIndex((message) => roleOf(message) === 'assistant');
  const names = new Map(kept.flatMap(callsOf).map(({ id, name }) => [id, name]));
  const shortened = kept.map((message, index) => {
    if (used <= tokens || roleOf(message) !== 'tool' || index > newest) return message;
    const id = callIdOf(message);
    const stub = result({ id, name: names.get(id) as string }, LEFT_OUT, false);
    const saved = tokensOf(message) - tokensOf(stub);
    if (saved <= 0) return message;
    used -= saved;
    return stub;
  });
  return [...thread.slice(0, start).filter(isSystem), ...shortened];
}

/** Services refuse a call with no result and a result with no call. A call that was cut off may still have run. */
function repair<Message>(
  messages: Message[],
  { roleOf, callsOf, callIdOf, result }: MessageFormat<Message>,
): Message[] {
  const steps: Array<{ message: Message; results: Map<string, Message> }> = [];
  for (const message of messages) {
    if (roleOf(message) === 'tool') steps.at(-1)?.results.set(callIdOf(message), message);
    else steps.push({ message, results: new Map() });
  }
  return steps.flatMap(({ message, results }) => [
    message,
    ...callsOf(message).map((call) => results.get(call.id) ?? result(call, OUTCOME_UNKNOWN, true)),
  ]);
}
