import { randomBytes } from 'node:crypto';
import type { History } from '@exaops/agent';
import type { Style } from '@exaops/core';
import { ExaError } from '@exaops/core/surface';
import type { Outcome } from '@exaops/runtime/perform';
import type { ActionStatus } from '@exaops/safety';
import { type Connection, call } from '../connection.ts';
import type { Input } from './input.ts';
import type { View } from './view.ts';

export interface ChatOptions {
  session?: string | undefined;
  namespace?: string | undefined;
  skill?: string | undefined;
  model?: string | undefined;
  readOnly?: boolean | undefined;
}

export interface Session {
  name: string;
  /** Whether it holds anything to come back to. */
  isSaved: boolean;
  /** Each action that has been shown, as it then stood. */
  shown: Map<string, ActionStatus>;
  /** What each turn would otherwise say again, such as that a backend was skipped. */
  notices: Set<string>;
  spent: { tokens: number; dollars: number; isPriceKnown: boolean };
}

/** One run of `exa chat`, as a line that is being handled sees it. */
export interface Chat {
  connection: Connection;
  input: Input;
  view: View;
  style: Style;
  isJson: boolean;
  /** Ctrl-C aborts it. */
  signal: AbortSignal;
  state: {
    options: Omit<ChatOptions, 'session'>;
    session: Session;
    /** The model to go back to if the one that /model named is refused. */
    fallback?: { model: string | undefined } | undefined;
    /** The proposal whose diff is the last thing on the screen. */
    inSight?: string | undefined;
    hasFailed: boolean;
  };
}

export interface AgentStatus {
  backend: string | null;
  model: string | null;
  ok: boolean;
  skipped: { backend: string; reason: string; remedy: string }[];
}

/** It is named here, so that it outlives a first question that is cancelled. */
export function newSession(name = `s-${randomBytes(4).toString('hex')}`): Session {
  return {
    name,
    isSaved: false,
    shown: new Map(),
    notices: new Set(),
    spent: { tokens: 0, dollars: 0, isPriceKnown: true },
  };
}

type Caller = Pick<Chat, 'connection' | 'signal'> & { view?: View };

/** Runs an operation, and shows what it says as it runs. */
export function perform({ connection, view, signal }: Caller, request: Parameters<typeof call>[1]): Promise<Outcome> {
  view?.onEvent({ type: 'progress', message: '' });
  return call(connection, request, view?.onEvent, signal).finally(view?.settle);
}

export async function outputOf<Output>(caller: Caller, operation: string, input = {}): Promise<Output> {
  return (await perform(caller, { operation, input, format: 'json' })).output as Output;
}

/** A session in which nothing has been said has an empty one. */
export function historyOf(caller: Caller, session: string): Promise<History> {
  return outputOf<History>(caller, 'sessions_history', { session, turns: 0 }).catch((error) => {
    if (ExaError.isInstance(error) && error.code === 'not_found')
      return { session, title: session, turns: [], messages: [], pending: [], awaiting: [] };
    throw error;
  });
}

export const misuse = (message: string, remedy: string): ExaError =>
  new ExaError({ code: 'invalid_input', message, remedy });
