import { type CallEvent, plainStyle, presentAction } from '@exaops/core';
import { type Actor, type Answer, presentPreference, presentView } from '@exaops/runtime';
import type { Turns } from './turns.ts';

export type Action = Answer['actions'][number];

export interface Listener {
  signal: AbortSignal;
  /** The server's own words, which open the afterword. */
  opening?: string | undefined;
  onText?(text: string): void;
  onTool?(tool: { operation: string; command: string }): void;
  onProgress?(message: string): void;
}

export interface Reply {
  answer: Answer;
  /** Markdown: all that `onText` has heard. */
  text: string;
  /** The operations that were called, in order. */
  tools: string[];
}

/** The fence is longer than any run of backticks inside, so that text from a cluster cannot leave it. */
function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** What follows the model's words. The ledger has the last word on a change, whatever the model has claimed. */
function afterwordOf(
  { actions, commands, preferences, views }: Answer,
  notices: ReadonlySet<string>,
  { executor }: Actor,
): string[] {
  const style = plainStyle(executor.command);
  return [
    ...[...notices].map((notice) => fenced(`Note: ${notice}`)),
    ...preferences.map((preference) => fenced(presentPreference(preference, style))),
    ...views.map((view) => fenced(presentView(view, style))),
    ...actions.map((action) => fenced(presentAction(action, style))),
    ...(commands.length > 0 ? [fenced(commands.join('\n'), 'sh')] : []),
  ];
}

/** One turn for a chat client, which shows nothing but text. Every chat protocol is a way to write this down. */
export async function converse(turns: Turns, actor: Actor, input: object, listener: Listener): Promise<Reply> {
  const notices = new Set<string>();
  const tools: string[] = [];
  let text = '';
  let unsent = '';
  function flush(): void {
    if (unsent) listener.onText?.(unsent);
    unsent = '';
  }
  /** Words that arrive together leave in one frame, so a busy server has less to send. */
  function say(piece: string): void {
    if (!unsent) setImmediate(flush);
    unsent += piece;
    text += piece;
  }
  function onEvent(event: CallEvent): void {
    if (event.type === 'text') say(event.text);
    else flush();
    if (event.type === 'notice') notices.add(event.message);
    else if (event.type === 'progress') listener.onProgress?.(event.message);
    else if (event.type === 'tool') {
      tools.push(event.operation);
      listener.onTool?.(event);
    }
  }
  const answer = await turns.ask(actor, input, { signal: listener.signal, onEvent }).finally(flush);
  for (const block of [listener.opening ?? [], afterwordOf(answer, notices, actor)].flat())
    say(text ? `\n\n${block}` : block);
  flush();
  return { answer, text, tools };
}

/** The signed id, which only the same principal can use, in the same session. */
export const approvalIdOf = ({ approvalId, id }: Action): string => approvalId ?? id;
