import { ApiError, call, type Input } from '../api/client.ts';
import { keyOf, queries } from '../api/queries.ts';
import { createStore } from '../api/store.ts';
import { type StreamEvent, stream } from '../api/stream.ts';
import { draftKey, drafts, setDraft } from './drafts.ts';
import { lastTurnOf, refresh, type Turn } from './history.ts';

export type Asked = Pick<Input<'ask'>, 'question' | 'namespace'>;

/** The last turn that this tab has asked for. It stands in for the history's copy until that has been read. */
export interface Run {
  turn: Turn;
  namespace: string | undefined;
  progress: string;
  isRunning: boolean;
  /** Whether the server has yet to begin the session. */
  isUnsaved: boolean;
  stop(): void;
}

/** By session. An answer goes on while another page is open. */
export const runs = createStore<ReadonlyMap<string, Run>>(new Map());

export function setRun(session: string, run: Run | undefined): void {
  const next = new Map(runs.get());
  if (run) next.set(session, run);
  else next.delete(session);
  runs.set(next);
}

export function newSession(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `s-${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

const DRAW_MS = 50;
/** Reads are repeated when the server is back, and a question never is. */
const NOT_SENT_AGAIN = 'Try again once it is back.';
const STOPPED = { code: 'cancelled', message: 'Stopped.', remedy: '' };

function withEvent(turn: Turn, event: StreamEvent<'ask'>): Turn {
  switch (event.type) {
    case 'text':
      return { ...turn, answer: turn.answer + event.text };
    case 'notice':
      return { ...turn, notices: [...new Set([...turn.notices, event.message])] };
    case 'evidence':
      return { ...turn, evidence: event };
    case 'tool':
    case 'step':
      return event.step === undefined
        ? turn
        : { ...turn, steps: Object.assign([...turn.steps], { [event.step]: event }) };
    case 'result': {
      const { actions, position = turn.position, ...answer } = event.output;
      for (const action of actions) queries.setQueryData(keyOf('actions_show', { id: action.id }), { action });
      return { ...turn, ...answer, position, actionIds: actions.map(({ id }) => id) };
    }
    default:
      return turn;
  }
}

/** The server keeps a stopped turn a moment after its stream has closed, and the session is busy until then. */
async function untilKept(session: string, position: number): Promise<void> {
  for (let tries = 0; tries < 10 && (lastTurnOf(session)?.position ?? 0) < position; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    await refresh(session);
  }
}

/** Runs one turn. With no question, the model hears how the session's proposals have ended. */
export async function ask(session: string, { question, namespace }: Asked, { isNew = false } = {}): Promise<void> {
  const before = runs.get().get(session);
  if (before?.isRunning) return;
  const position = (lastTurnOf(session)?.position ?? 0) + 1;
  const lists = { steps: [], views: [], notices: [], commands: [], preferences: [], actionIds: [] };
  const stopping = new AbortController();
  let run: Run = {
    turn: {
      position,
      at: new Date().toISOString(),
      question,
      answer: '',
      evidence: { findings: [], total: 0 },
      ...lists,
    },
    namespace: namespace ?? before?.namespace,
    progress: '',
    isRunning: true,
    isUnsaved: isNew || (before?.isUnsaved ?? false),
    stop: () => stopping.abort(),
  };
  setRun(session, run);

  let [isHeard, isIdle] = [false, false];
  const drawing = setInterval(() => runs.get().get(session) !== run && setRun(session, run), DRAW_MS);
  try {
    for await (const event of stream('ask', { session, question, namespace: run.namespace }, stopping.signal)) {
      if (!isHeard) void queries.invalidateQueries({ queryKey: ['sessions_list'] });
      isHeard = true;
      isIdle = event.type === 'result' && !question && !event.output.position;
      const progress = event.type === 'progress' ? event.message : '';
      run = { ...run, turn: withEvent(run.turn, event), progress, isUnsaved: false };
    }
  } catch (cause) {
    const { code, message, remedy } =
      cause instanceof ApiError
        ? cause
        : stopping.signal.aborted
          ? STOPPED
          : { code: 'internal', message: String(cause), remedy: 'Try again.' };
    const error = { code, message, remedy: code === 'disconnected' ? NOT_SENT_AGAIN : remedy };
    run = { ...run, turn: { ...run.turn, error }, progress: '' };
    // The server may not have kept the question, so it goes back where a reload will find it.
    const key = draftKey(session);
    if (question && (!isHeard || code === 'disconnected') && !drafts.get()[key]) setDraft(key, question);
    if (isHeard && stopping.signal.aborted) await untilKept(session, position);
  }
  if (isHeard) await refresh(session);
  clearInterval(drawing);
  setRun(session, isIdle ? undefined : { ...run, isRunning: false });
}

/** After this person's yes or no: once every proposal of the session has its verdict, the model hears them. */
export async function goOnAfterVerdicts(session: string): Promise<void> {
  const awaited = async (): Promise<string[]> =>
    (await call('sessions_history', { session, last: 0, turns: 0 })).awaiting;
  try {
    const verdicts = await Promise.all((await awaited()).map((id) => call('actions_show', { id, wait: true })));
    if (verdicts.some(({ action }) => action.status === 'pending')) return;
    // A question that was asked meanwhile has told the model already.
    if ((await awaited()).length > 0) await ask(session, {});
  } catch (error) {
    // The card shows the verdict, and the conversation offers to go on.
    if (!(error instanceof ApiError)) throw error;
  }
}
