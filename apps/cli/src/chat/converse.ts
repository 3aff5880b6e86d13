import type { Answer } from '@exaops/agent';
import { count, ExaError, hasFailed, presentAction, presentPreview, presentStanding } from '@exaops/core';
import { printable, printableData } from '@exaops/runtime/client';
import type { Action } from '@exaops/safety';
import { answerOf } from '../confirm.ts';
import { type Chat, outputOf, perform, type Session } from './chat.ts';

export function presentSpent({ tokens, dollars, isPriceKnown }: Session['spent']): string {
  const price = `${isPriceKnown ? 'about' : 'at most'} $${Math.max(dollars, 0.0001).toFixed(dollars < 1 ? 4 : 2)}`;
  return `${count(tokens, 'token')}${dollars > 0 ? ` · ${price}` : ''}`;
}

/** The ledger has the last word, whatever the model has claimed. */
function showStanding({ view, style, state }: Chat, action: Action, { isNamed }: { isNamed: boolean }): void {
  const shown = printableData(action);
  view.print(`${isNamed ? `${style.strong(shown.preview.summary)}\n` : ''}${presentStanding(shown, style)}`);
  state.session.shown.set(action.id, action.status);
  if (hasFailed(action) && action.status !== 'denied') state.hasFailed = true;
}

function remind({ view, style, input }: Chat, { id, preview }: Action): void {
  const how = input.ask ? '/approve or /deny' : `/approve ${id} or /deny`;
  view.note(style.paragraph('', `${style.warn('Pending:')} ${printable(`${preview.summary}. Answer with ${how}.`)}`));
}

function showPreview({ view, style, state }: Chat, action: Action): void {
  view.print(presentPreview(printableData(action), style));
  state.session.shown.set(action.id, action.status);
  state.inSight = action.id;
}

/** Shows a proposal that cannot be answered here. */
export function showAction({ view, style, state }: Chat, action: Action): void {
  view.print(presentAction(printableData(action), style));
  state.session.shown.set(action.id, action.status);
  if (hasFailed(action)) state.hasFailed = true;
}

/** Shows a proposal, and leaves it for /approve or /deny. */
export function showProposal(chat: Chat, action: Action): void {
  showPreview(chat, action);
  remind(chat, action);
}

/** Shows a proposal and asks. Gives nothing if it is to stay pending. */
export async function askAbout(chat: Chat, action: Action): Promise<boolean | undefined> {
  const { input, view, style } = chat;
  showPreview(chat, action);
  const line = await input.ask?.(`${style.strong(printable(action.preview.summary).replace(/\s+/g, ' '))}? [y/N] `);
  const text = line?.text.trim();
  const answer = text === undefined ? undefined : text === '/approve' || (text !== '/deny' && answerOf(text));
  if (answer !== undefined && line?.isTyped) return answer;
  if (line) view.note(line.isTyped ? 'That is neither yes nor no, so nothing has changed.' : 'A paste is no answer.');
  remind(chat, action);
  return undefined;
}

/** Gives the gate an answer, and shows the verdict. Says whether the action is no longer pending. */
export async function decide(chat: Chat, { id }: Action, isYes: boolean): Promise<boolean> {
  const { connection } = chat;
  chat.state.inSight = undefined;
  const { action } = await outputOf<{ action: Action }>(chat, isYes ? 'actions_approve' : 'actions_deny', { id }).catch(
    (error) => {
      if (!chat.signal.aborted || connection.signal.aborted) throw error;
      // Ctrl-C ends the wait, and not the change, so "Cancelled" alone would mislead.
      return outputOf<{ action: Action }>({ connection, signal: connection.signal }, 'actions_show', { id });
    },
  );
  showStanding(chat, action, { isNamed: false });
  return action.status !== 'pending';
}

async function showFooter(
  chat: Chat,
  { commands, memory, model, preferences, views }: Answer,
  ran: Set<string>,
): Promise<void> {
  const { view, style, state } = chat;
  for (const preference of preferences) {
    const { presentPreference } = await import('@exaops/agent');
    view.print(presentPreference(printableData(preference), style));
  }
  for (const dashboard of views) {
    const { presentView } = await import('@exaops/agent');
    view.print(presentView(printableData(dashboard), style));
  }
  const next = commands.filter((command) => !ran.has(command)).map((line) => `  ${style.code(printable(line))}`);
  if (next.length > 0) view.print([style.strong('Commands'), ...next].join('\n'));
  if (model.calls === 0) return;

  const turn = { ...model, tokens: model.inputTokens + model.outputTokens };
  const { spent } = state.session;
  spent.tokens += turn.tokens;
  spent.dollars += turn.dollars;
  spent.isPriceKnown &&= turn.isPriceKnown;
  const facts = [
    printable(model.name),
    presentSpent(turn),
    memory?.recalled.length ? `${count(memory.recalled.length, 'record')} from memory` : [],
    memory?.omitted ? `no room for ${count(memory.omitted, 'preference')}` : [],
  ];
  view.note(style.dim(style.paragraph('', facts.flat().join(' · '))));
}

async function takeTurn(chat: Chat, asked: Asked): Promise<{ answer: Answer; needsAnother: boolean }> {
  const { state, view } = chat;
  const ran = new Set<string>();
  const onEvent: Chat['view']['onEvent'] = (event) => {
    if (event.type === 'tool') ran.add(event.command);
    if (event.type === 'notice') {
      if (state.session.notices.has(event.message)) return;
      state.session.notices.add(event.message);
    }
    view.onEvent(event);
  };
  const input = { ...state.options, ...asked, session: state.session.name };
  const { output, needsAnother } = await perform(
    { ...chat, view: { ...view, onEvent } },
    { operation: 'ask', input, format: 'json' },
  );
  const answer = output as Answer;
  state.session.isSaved = true;
  state.fallback = undefined;
  if (chat.isJson) process.stdout.write(`${JSON.stringify(answer)}\n`);
  await showFooter(chat, answer, ran);
  return { answer, needsAnother };
}

/** With no question, the model hears how its proposals ended. */
interface Asked {
  question?: string;
  readOnly?: true;
}

/** Runs a turn, and sees each change that it proposes through to its verdict. */
export async function converse(chat: Chat, asked: Asked): Promise<void> {
  const { state } = chat;
  const { answer, needsAnother } = await takeTurn(chat, asked).catch((error) => {
    if (!state.fallback || !ExaError.isInstance(error) || !/^(forbidden|not_|invalid_)/.test(error.code)) throw error;
    Object.assign(state.options, state.fallback);
    state.fallback = undefined;
    throw new ExaError({ ...error.toJSON(), remedy: `${error.remedy}\nThe model before it is in use again.` });
  });

  const answered: boolean[] = [];
  for (const action of answer.actions) {
    const isNews = state.session.shown.get(action.id) !== action.status;
    if (action.status !== 'pending') {
      if (isNews) showStanding(chat, action, { isNamed: true });
    } else if (!isNews || asked.readOnly || state.options.readOnly || chat.signal.aborted) remind(chat, action);
    else if (needsAnother) showAction(chat, action);
    else {
      const isYes = await askAbout(chat, action);
      answered.push(isYes !== undefined && (await decide(chat, action, isYes)));
    }
  }
  if (answered.length > 0 && answered.every(Boolean) && !chat.signal.aborted) await converse(chat, {});
}
