import { setTimeout as sleep } from 'node:timers/promises';
import { count, didYouMean, ExaError, toExaError } from '@exaops/core';
import { printable, printableData } from '@exaops/runtime/client';
import { type Action, UNDOABLE } from '@exaops/safety';
import { type Chat, historyOf, misuse, newSession, outputOf, perform } from './chat.ts';
import { askAbout, converse, decide, presentSpent, showAction } from './converse.ts';
import type { Line } from './input.ts';
import { actionsOf, standingOf } from './session-actions.ts';
import { enter, exportTo, grep, showHistory } from './sessions.ts';
import { commandIn, SLASH_COMMANDS, SLASH_WORDS, type SlashCommand } from './slash-commands.ts';

const MAX_WATCH_SECONDS = 86_400;

const TOOL_HEADINGS = {
  read: 'These read',
  write: 'These change things, after a yes',
  control: 'These work on Exa itself',
};

type Handler = (chat: Chat, rest: string, context: { isTyped: boolean; inSight: string | undefined }) => Promise<void>;

const usageOf = (name: SlashCommand): string => `${name} ${SLASH_COMMANDS[name][0]}`.trim();
const badUsage = (name: SlashCommand, message: string): ExaError => misuse(message, `Usage: ${usageOf(name)}`);

const textOf = async (chat: Chat, operation: string, input = {}): Promise<string> =>
  (await perform(chat, { operation, input, format: 'text' })).text;

/** The session's pending actions, or the one of them that is named, and the ids of those that the model waits for. */
async function pendingIn(chat: Chat, id: string): Promise<{ chosen: Action[]; awaited: Set<string> }> {
  const { name, shown } = chat.state.session;
  const { pending } = await historyOf(chat, name);
  const awaited = new Set(pending.map((action) => action.id));
  // The model knows nothing of what /undo has proposed.
  for (const [other, status] of shown) {
    const action = status === 'pending' && !awaited.has(other) && (await standingOf(chat, other));
    if (action && action.status === 'pending') pending.push(action);
  }
  const chosen = pending.filter((action) => !id || action.id === id);
  if (chosen.length > 0) return { chosen, awaited };
  throw new ExaError({
    code: 'conflict',
    message: id ? `${id} is not pending in this session.` : 'Nothing is pending in this session.',
    remedy: `See what became of earlier changes: ${chat.style.command({ operation: 'actions_list', input: {} })}`,
  });
}

function requireWritable({ state }: Chat, verb: string): void {
  if (state.options.readOnly)
    throw misuse('This chat is read-only.', `To ${verb}, start it again without --read-only.`);
}

async function lastChangeIn(chat: Chat): Promise<string> {
  const last = (await actionsOf(chat, await historyOf(chat, chat.state.session.name))).findLast(
    ({ action: { status, preview, undoOf } }) => preview.undoable && UNDOABLE.includes(status) && !undoOf,
  );
  if (last) return last.action.id;
  const list = chat.style.command({ operation: 'actions_list', input: {} });
  throw misuse('This session has no change that can be undone.', `For another, give /undo its id from: ${list}`);
}

const answering =
  (isYes: boolean): Handler =>
  async (chat, id, { isTyped, inSight }) => {
    if (isYes) requireWritable(chat, 'approve');
    const { chosen, awaited } = await pendingIn(chat, id);
    // A script can know an id only once the proposal has been shown, and a bare /approve was written before that.
    if (isYes && !chat.input.ask && !id)
      throw misuse('Without a terminal, a yes must name its action.', `Send: /approve ${chosen[0]?.id}`);
    let left = awaited.size;
    for (const action of chosen) {
      const isDeliberate = !chat.input.ask || (isTyped && chosen.length === 1 && action.id === inSight);
      const answer = isYes && (isDeliberate || (await askAbout(chat, action)));
      if (answer === undefined) return;
      if ((await decide(chat, action, answer)) && awaited.has(action.id)) left--;
      if (chat.signal.aborted) return;
    }
    if (awaited.size > 0 && left === 0) await converse(chat, {});
  };

const HANDLERS: Record<Exclude<SlashCommand, '/exit'>, Handler> = {
  async '/help'({ view, style }) {
    const isNarrow = process.stdout.columns < 60;
    const lines = Object.entries(SLASH_COMMANDS).map(([name, [, purpose]]) => {
      const usage = usageOf(name as SlashCommand);
      if (isNarrow) return `${style.code(usage)}\n${style.paragraph('  ', purpose)}`;
      return style.paragraph(style.code(usage.padEnd(25)), purpose);
    });
    view.print(lines.join('\n'));
    view.print(style.paragraph('', 'Ctrl-C cancels an answer or clears the line. Tab completes a command.'));
  },
  async '/status'(chat) {
    const { view, style, connection, state } = chat;
    const { namespace, skill, model, readOnly } = state.options;
    const status = await textOf(chat, 'agent_status');
    const facts = {
      Session: [state.session.name, namespace && `in ${namespace}`, skill && `skill ${skill}`, readOnly && 'read-only']
        .filter(Boolean)
        .join(', '),
      Runs: connection.server ? `on ${connection.server}` : 'in this process',
      Spent: presentSpent(state.session.spent),
      ...(model && { Using: `${model}, in place of the model below` }),
    };
    const lines = Object.entries(facts).map(([label, fact]) => style.paragraph(label.padEnd(8), printable(fact)));
    view.print([...lines, status].join('\n'));
  },
  '/approve': answering(true),
  '/deny': answering(false),
  async '/undo'(chat, named) {
    requireWritable(chat, 'undo');
    const input = { id: named || (await lastChangeIn(chat)) };
    const { output, needsAnother } = await perform(chat, { operation: 'actions_undo', input, format: 'json' });
    const { action } = output as { action: Action };
    if (action.status !== 'pending' || needsAnother) return showAction(chat, action);
    const isYes = await askAbout(chat, action);
    if (isYes !== undefined) await decide(chat, action, isYes);
  },
  async '/clear'(chat, _rest, context) {
    console.clear();
    await HANDLERS['/new'](chat, '', context);
  },
  async '/new'(chat, name) {
    if (name && (await historyOf(chat, name)).messages.length > 0)
      throw misuse(`There is a session ${name} already.`, `Choose another name, or: /resume ${name}`);
    chat.state.session = newSession(name || undefined);
    chat.view.note(`New session ${chat.state.session.name}.`);
  },
  async '/resume'(chat, name) {
    if (!name) throw badUsage('/resume', 'Which session? /sessions lists them.');
    const history = await historyOf(chat, name);
    if (history.messages.length === 0) {
      const { threads } = await outputOf<{ threads: string[] }>(chat, 'sessions_list');
      throw misuse(`There is no session ${name}.`, didYouMean(name, threads, '/sessions lists them.'));
    }
    chat.view.note(`Resumed session ${name}.`);
    enter(chat, history);
  },
  '/sessions': async (chat) => chat.view.print(await textOf(chat, 'sessions_list')),
  async '/rename'(chat, title) {
    if (!title) throw badUsage('/rename', 'There is no title.');
    chat.view.print(await textOf(chat, 'sessions_rename', { session: chat.state.session.name, title }));
  },
  async '/history'(chat, last) {
    if (!/^([1-9]\d*)?$/.test(last)) throw badUsage('/history', `${last} is not a number of messages.`);
    await showHistory(chat, Number(last || 10));
  },
  async '/grep'(chat, text) {
    if (!text) throw badUsage('/grep', 'There is nothing to look for.');
    await grep(chat, text);
  },
  '/export': exportTo,
  async '/watch'(chat, rest) {
    const { view, style, signal } = chat;
    const [, typed, question] = /^(\d+)s? +(.+)$/.exec(rest) ?? [];
    const seconds = Number(typed);
    if (!question || seconds < 1 || seconds > MAX_WATCH_SECONDS)
      throw badUsage('/watch', `A watch needs from 1 to ${MAX_WATCH_SECONDS} seconds, and a question.`);
    for (;;) {
      const time = new Date().toTimeString().slice(0, 8);
      view.note(style.dim(`${time} · every ${count(seconds, 'second')} until Ctrl-C`));
      await converse(chat, { question, readOnly: true }).catch((error) => {
        // An outage is what a watch is for, so it outlasts one.
        if (signal.aborted || toExaError(error).code !== 'unavailable') throw error;
        showError(chat, error);
      });
      await sleep(seconds * 1000, undefined, { signal });
    }
  },
  async '/model'(chat, name) {
    const { state, view } = chat;
    if (name) {
      state.fallback ??= { model: state.options.model };
      state.options.model = name === 'default' ? undefined : name;
    }
    const model = state.options.model ?? (await outputOf<{ model: string | null }>(chat, 'agent_status')).model;
    view.print(model ? `Questions go to ${printable(model)}.` : 'No model is usable. /status says why.');
  },
  async '/tools'(chat, search) {
    const { view, style } = chat;
    type Tools = { tools: { name: string; effect: string; description: string }[] };
    const { tools } = printableData(await outputOf<Tools>(chat, 'tools_list', { search: search || undefined }));
    const described = tools.map(
      ({ name, effect, description }) =>
        `${style.code(name)} ${style.dim(effect)}\n${style.paragraph('  ', description)}`,
    );
    if (search) return view.print(described.join('\n') || 'No tool fits those words.');
    for (const [effect, heading] of Object.entries(TOOL_HEADINGS)) {
      const names = tools.filter((tool) => tool.effect === effect).map(({ name }) => name);
      view.print(`${style.strong(heading)}\n${style.paragraph('  ', names.sort().join(', '))}`);
    }
  },
  async '/report'(chat) {
    for (const operation of ['scan', 'report']) {
      try {
        chat.view.markdown((await perform(chat, { operation, input: {}, format: 'md' })).text);
      } catch (error) {
        if (chat.signal.aborted) throw error;
        // Either part stands without the other, and a dump holds no ML platform.
        const { code, message } = toExaError(error);
        if (operation !== 'report' || code !== 'conflict') showError(chat, error);
        else chat.view.note(chat.style.paragraph('', `The ML platform's report is left out. ${printable(message)}`));
      }
    }
  },
};

function showError({ view, style, state }: Chat, thrown: unknown): void {
  const { message, remedy } = toExaError(thrown);
  view.note(
    [`${style.bad('Error:')} ${printable(message)}`, printable(remedy)]
      .map((text) => style.paragraph('', text))
      .join('\n'),
  );
  state.hasFailed = true;
}

/** Answers a question or runs a command. An error is shown, and the chat goes on. */
export async function handleLine(chat: Chat, { text, isTyped }: Line): Promise<void> {
  const { inSight } = chat.state;
  chat.state.inSight = undefined;
  const command = commandIn(text);
  try {
    if (!command) return await converse(chat, { question: text });
    const { name, rest } = command;
    const handler: Handler | undefined = HANDLERS[name as keyof typeof HANDLERS];
    if (!handler) throw misuse(`There is no command ${name}.`, didYouMean(name, SLASH_WORDS, '/help lists them.'));
    await handler(chat, rest, { isTyped, inSight });
  } catch (error) {
    if (chat.signal.aborted) chat.view.note(chat.style.dim(command?.name === '/watch' ? 'Stopped.' : 'Cancelled.'));
    else showError(chat, error);
  }
}
