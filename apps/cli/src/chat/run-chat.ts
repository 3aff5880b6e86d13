import { ExaError } from '@exaops/core/surface';
import { marksFor, printable } from '@exaops/runtime/client';
import type { Connection } from '../connection.ts';
import { EXIT, type ExitStatus } from '../exit-status.ts';
import type { Flags } from '../program.ts';
import { isInteractive, screenOf, styleFor } from '../terminal.ts';
import { type AgentStatus, type Chat, type ChatOptions, historyOf, newSession, outputOf } from './chat.ts';
import { createPipedInput, type Input } from './input.ts';
import { createKeyboard } from './keyboard.ts';
import { commandIn, SLASH_WORDS } from './slash-commands.ts';
import { createPlainView } from './view.ts';

/** Gives the name of the model that will answer, or fails with what to do about having none. */
async function checkBackend(caller: Pick<Chat, 'connection' | 'signal'>, chosen: string | undefined): Promise<string> {
  const { ok, model, backend, skipped } = await outputOf<AgentStatus>(caller, 'agent_status');
  const passedOver = skipped.length > 0 ? `, not ${skipped.map((each) => each.backend).join(' or ')}: see /status` : '';
  // The usual model may be missing where the chosen one is not.
  if (ok || chosen) return `${chosen ?? model}${backend ? ` (${backend}${passedOver})` : ''}`;
  const { server, command } = caller.connection;
  throw new ExaError({
    code: 'not_configured',
    message: [`No model is usable${server ? ` on ${server}` : ''}.`, ...skipped.map(({ reason }) => reason)].join(' '),
    remedy: `${skipped[0]?.remedy}\nThis needs no model: ${command({ operation: 'scan', input: {} })}`,
  });
}

/** Chat is no operation, but it takes the same words and flags as one that is. */
const resumeCommand = ({ command }: Connection, session: string): string =>
  command({ operation: 'ask', input: { session } }).replace(/ ask (?=-)/, ' chat ');

async function talk(chat: Chat, results: NodeJS.WriteStream): Promise<void> {
  const { input, style, connection } = chat;
  while (!connection.signal.aborted) {
    const reading = input.read(`${style.code('exa>')} `);
    // It loads while the first question is being typed.
    const [{ handleLine }, line] = await Promise.all([import('./handle-line.ts'), reading]);
    const text = line?.text.trim();
    if (!line || connection.signal.aborted || commandIn(text ?? '')?.name === '/exit') return;
    const signal = input.cancellation();
    // The window may have another width by now.
    const fitted = { ...style, ...(await marksFor(screenOf(results))) };
    if (text) await handleLine({ ...chat, style: fitted, signal }, { ...line, text });
  }
}

/** `exa chat`: questions and slash commands, until Ctrl-D or the end of stdin. */
export async function runChat(
  { session, ...options }: ChatOptions,
  flags: Flags,
  given: Connection,
): Promise<ExitStatus> {
  const { stdin, stdout, stderr } = process;
  // In raw mode Ctrl-C is a key, so a SIGINT comes from outside, or before the prompt, and is meant for the program.
  const interrupted = new AbortController();
  process.once('SIGINT', () => interrupted.abort());
  const signal = AbortSignal.any([given.signal, interrupted.signal]);
  const connection = { ...given, signal };
  const isJson = Boolean(flags.json);
  const results = isJson ? stderr : stdout;
  const screen = results.isTTY ? results : stderr;
  const hasPerson = stdin.isTTY && screen.isTTY;
  const isLive = hasPerson && screen === stdout && isInteractive(stdout);
  const style = styleFor(results, connection.command);

  const input: Input = hasPerson
    ? createKeyboard({ output: screen, canDraw: isInteractive(screen), words: SLASH_WORDS, stopping: signal })
    : createPipedInput(signal);
  try {
    const starting = { connection, signal: input.cancellation() };
    const [model, history, view] = await Promise.all([
      checkBackend(starting, options.model),
      session === undefined ? undefined : historyOf(starting, session),
      isLive
        ? import('./live-view.ts').then(({ createLiveView }) =>
            createLiveView(stdout, style, screenOf(stdout).hasColour),
          )
        : createPlainView(style, isJson),
      // A misspelt skill would fail every question.
      options.skill && outputOf(starting, 'tools_list', { skill: options.skill }),
    ]);
    const state = { options, session: newSession(session), hasFailed: false };
    const chat: Chat = { ...starting, input, view, style, isJson, state };

    const place = [
      model,
      connection.server ?? [],
      `session ${state.session.name}`,
      options.readOnly ? 'read-only' : [],
    ];
    view.note(
      [
        style.paragraph('', `${style.strong('Exa')} · ${printable(place.flat().join(' · '))}`),
        ...(hasPerson
          ? [style.dim(style.paragraph('', '/help lists the commands. Ctrl-C cancels an answer, and Ctrl-D leaves.'))]
          : []),
      ].join('\n'),
    );
    if (history?.messages.length) (await import('./sessions.ts')).enter(chat, history);
    await talk(chat, results);

    const { name, isSaved, shown } = state.session;
    if (hasPerson && isSaved) view.note(style.dim(`To go on: ${resumeCommand(connection, name)}`));
    if (signal.aborted) return EXIT.interrupted;
    if (hasPerson) return EXIT.done;
    return [...shown.values()].includes('pending') ? EXIT.awaitsApproval : state.hasFailed ? EXIT.failed : EXIT.done;
  } finally {
    input.close();
  }
}
