import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { ExaError, type OperationSpec } from '@exaops/core/surface';
import { type NamedServer, remoteCommand } from '@exaops/runtime/client';
import { createParser } from 'eventsource-parser';
import type { Connection } from './connection.ts';
import { either, interruption } from './interruption.ts';
import { sendTo } from './server-client.ts';
import { noRoute, refused, unanswered } from './server-errors.ts';

/** Three of the server's heartbeats. */
const SILENCE_MS = 30_000;
/** How long a call has, after Ctrl-C, to say where it stands. */
const LAST_WORD_MS = 3000;
const EVENTS = ['progress', 'notice', 'tool', 'text'];

interface RemoteOptions {
  spec: OperationSpec;
  specs: OperationSpec[];
  context: string | undefined;
  ownsCtrlC: boolean | undefined;
}

/** Runs operations on a server. No request is ever repeated. */
export async function connectToServer(
  server: NamedServer,
  { spec: first, specs, context, ownsCtrlC }: RemoteOptions,
): Promise<Connection> {
  if (!first.http) throw noRoute(server, first);
  const { key, source } = await server.readKey();
  const program = { name: server.program, context };
  const specOf = (name: string): OperationSpec => specs.find((spec) => spec.name === name) ?? first;
  const stopping = interruption({ ownsCtrlC });
  const cancelled = (): ExaError =>
    new ExaError({ code: 'cancelled', message: 'Cancelled.', remedy: 'Run it again when you are ready.' });

  const perform: Connection['perform'] = async ({ operation, input, ...request }, options) => {
    const { onEvent, onOutcome } = options;
    const signal = either(stopping, options.signal);
    if (signal.aborted) throw cancelled();
    const spec = specOf(operation);
    const headers = { authorization: `Bearer ${key}`, 'idempotency-key': randomUUID() };
    const leaving = new AbortController();
    function interrupt(): void {
      setTimeout(() => leaving.abort(), request.watch ? 0 : LAST_WORD_MS).unref();
      sendTo(server, { method: 'DELETE', path: '/api/cli', headers, signal: leaving.signal }).catch(() => {});
    }

    const heard: { outcome?: boolean; end?: boolean; error?: ExaError } = {};
    const parser = createParser({
      onEvent({ event = '', data }) {
        if (EVENTS.includes(event)) onEvent?.(JSON.parse(data));
        if (event === 'error') heard.error = new ExaError(JSON.parse(data).error);
        if (event === 'outcome') onOutcome(JSON.parse(data));
        if (event === 'outcome' || event === 'end') heard[event] = true;
      },
    });
    // The server would take a relative folder from its own working directory.
    const folder = typeof input.folder === 'string' && input.folder.trim() && { folder: resolve(input.folder) };
    signal.addEventListener('abort', interrupt);
    const reply = await sendTo(server, {
      method: 'POST',
      path: `/api/cli/${operation}`,
      headers: { ...headers, 'content-type': 'application/json', accept: 'text/event-stream' },
      body: JSON.stringify({ ...request, input: { ...input, ...folder }, program }),
      stream: { onLine: (line) => parser.feed(`${line}\n`), silenceMs: SILENCE_MS },
      signal: leaving.signal,
    }).catch((cause) => unanswered(server, spec, cause));
    signal.removeEventListener('abort', interrupt);
    if (signal.aborted) leaving.abort();

    if (request.watch ? heard.end || signal.aborted : heard.outcome) return;
    if (signal.aborted) throw cancelled();
    if (heard.error && heard.error.code !== 'cancelled') throw heard.error;
    if (ExaError.isInstance(reply)) throw reply;
    const isStream = reply.status === 200 && String(reply.headers['content-type']).startsWith('text/event-stream');
    throw isStream ? unanswered(server, spec, new Error('it stopped')) : refused(server, spec, reply, source);
  };

  return {
    signal: stopping,
    server: server.url,
    perform,
    command: (invocation) => remoteCommand(program, specOf(invocation.operation), invocation),
  };
}
