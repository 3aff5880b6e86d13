import { homedir } from 'node:os';
import type { History } from '@exaops/agent';
import { count, ExaError, plainStyle, presentAction } from '@exaops/core';
import { formatDocument } from '@exaops/core/reports';
import { writePrivateFile } from '@exaops/core/surface';
import { printable, printableData } from '@exaops/runtime/client';
import { type Chat, historyOf, newSession } from './chat.ts';
import { showProposal } from './converse.ts';
import { actionsOf } from './session-actions.ts';

type Message = History['messages'][number];

const MAX_MATCHES = 50;

const speakerOf = ({ role }: Message): string => (role === 'human' ? 'You' : 'Exa');
const spoken = ({ messages }: History): Message[] => messages.filter(({ role }) => role !== 'tool');

function showMessages({ view, style }: Chat, messages: readonly Message[]): void {
  for (const { role, content } of messages) {
    if (role === 'human') view.print(style.paragraph(`${style.dim('>')} `, style.strong(printable(content))));
    else view.markdown(content);
  }
}

/** Makes a session the current one, and shows where it was left. */
export function enter(chat: Chat, history: History): void {
  const messages = spoken(history);
  chat.state.session = { ...newSession(history.session), isSaved: messages.length > 0 };
  chat.input.recall(messages.filter(({ role }) => role === 'human').map(({ content }) => content));
  // A script's output holds the answers to its own questions alone.
  if (chat.input.ask) showMessages(chat, messages.slice(messages.findLastIndex(({ role }) => role === 'human')));
  for (const action of history.pending) showProposal(chat, action);
}

async function recordOf(chat: Chat): Promise<History> {
  const history = await historyOf(chat, chat.state.session.name);
  if (spoken(history).length > 0) return history;
  const message = 'Nothing has been said in this session.';
  throw new ExaError({ code: 'not_found', message, remedy: 'Ask a question, or /resume another.' });
}

export async function showHistory(chat: Chat, last: number): Promise<void> {
  showMessages(chat, spoken(await recordOf(chat)).slice(-last));
}

export async function grep(chat: Chat, text: string): Promise<void> {
  const { view, style } = chat;
  const matches = spoken(await recordOf(chat)).flatMap((message) =>
    message.content
      .split('\n')
      .filter((line) => line.toLowerCase().includes(text.toLowerCase()))
      .map((line) => ({ speaker: speakerOf(message), line })),
  );
  const lines = matches
    .slice(-MAX_MATCHES)
    .map(({ speaker, line }) => style.paragraph(`${style.dim(speaker)}  `, printable(line)));
  if (matches.length > MAX_MATCHES) lines.push(style.dim(`These are the last ${MAX_MATCHES} of ${matches.length}.`));
  view.print(lines.join('\n') || `No line has "${printable(text)}".`);
}

export async function exportTo(chat: Chat, file: string): Promise<void> {
  const { name } = chat.state.session;
  const path = file.replace(/^~(?=\/)/, homedir()) || `exa-${name.replaceAll(':', '-')}.md`;
  const history = await recordOf(chat);
  const changes = await actionsOf(chat, history);
  const style = plainStyle(chat.style.command);
  const parts = [
    `# Session ${name}`,
    ...history.messages.flatMap((message, at) => [
      ...(message.role === 'tool' ? [] : [`## ${speakerOf(message)}`, message.content]),
      ...changes
        .filter(({ after }) => after === at)
        .flatMap(({ action }) => [
          `## Change ${action.id}: ${action.status}`,
          formatDocument(() => presentAction(printableData(action), style)),
        ]),
    ]),
  ];
  await writePrivateFile(
    path,
    printable(`${parts.join('\n\n')}\n`),
    'Give /export a new file in a folder that you can write to.',
  );
  const withChanges = changes.length > 0 ? ` and ${count(changes.length, 'change')}` : '';
  chat.view.print(`Wrote ${count(spoken(history).length, 'message')}${withChanges} to ${printable(path)}.`);
}
