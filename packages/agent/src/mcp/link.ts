import { setMaxListeners } from 'node:events';
import { clip, ExaError, unlessAborted } from '@exaops/core';
import type { Redactor } from '@exaops/safety';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import type { Session } from './session.ts';
import { type ServerConfig, withVariables } from './settings.ts';

/** How long a list is trusted. A server that keeps no session cannot say that its tools have changed. */
const FRESH_MS = 30_000;

export interface LinkOptions {
  timeoutMs: number;
  redactor: Redactor;
}

/** The way to one configured server, which connects at the first need and again after a failure. */
export interface Link {
  /** Its tools as they are now. Throws an `unavailable` error that names the server. */
  tools(): Promise<Tool[]>;
  /**
   * The same for a turn, which never waits past `patienceMs` from the start of a look, nor at all for a server whose
   * last look failed. That server is tried again in the background.
   */
  toolsInTime(patienceMs: number): Promise<Tool[]>;
  call(tool: string, input: Record<string, unknown>, signal?: AbortSignal): Promise<CallToolResult>;
  close(): Promise<void>;
}

export function createLink(name: string, given: ServerConfig, { timeoutMs, redactor }: LinkOptions): Link {
  const closing = new AbortController();
  setMaxListeners(Number.POSITIVE_INFINITY, closing.signal);
  const closings = new Set<Promise<void>>();
  let session: Session | undefined;
  let looking: { startedAt: number; tools: Promise<Tool[]> } | undefined;
  let last: { at: number; tools?: Tool[]; error?: ExaError } | undefined;
  let changes = 0;

  function unavailable(reason: string): ExaError {
    const message = `The MCP server ${name} is not answering: ${clip(redactor.text(reason), 300).replace(/\.$/, '')}.`;
    const remedy = 'Check that it runs, and its entry in EXA_MCP_SERVERS. A slow one needs EXA_MCP_TIMEOUT_SECONDS.';
    return new ExaError({ code: 'unavailable', message, remedy });
  }

  function drop(ended: Session | undefined): void {
    if (!ended || ended !== session) return;
    session = undefined;
    if (last?.tools) last = undefined;
    const closed: Promise<void> = ended
      .close()
      .catch(() => {})
      .finally(() => closings.delete(closed));
    closings.add(closed);
  }

  /** Runs one exchange within the time limit, and words its failure. */
  async function exchange<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    used: () => Session | undefined,
    cancelled?: AbortSignal,
  ): Promise<Result> {
    // The SDK tells the server of every abort, even one that comes after the answer, so the timer must be cleared.
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), timeoutMs);
    const stops = [closing.signal, ...(cancelled ? [cancelled] : [])];
    const stop = (): void => limit.abort();
    for (const signal of stops) signal.addEventListener('abort', stop);
    try {
      for (const signal of stops) signal.throwIfAborted();
      return await unlessAborted(work(limit.signal), limit.signal);
    } catch (error) {
      const { message, cause } = error as Error;
      const reason = limit.signal.aborted
        ? `no answer came in ${timeoutMs / 1000} s`
        : ((cause as Error)?.message ?? message);
      const words = used()?.lastWords();
      throw unavailable(words ? `${reason}. It last wrote: ${words}` : reason);
    } finally {
      clearTimeout(timer);
      for (const signal of stops) signal.removeEventListener('abort', stop);
    }
  }

  async function look(): Promise<Tool[]> {
    const { createSession } = await import('./session.ts');
    const [kept, changesBefore] = [session, changes];
    let used = kept;
    const onChange = (): void => {
      changes++;
      if (last?.tools) last = undefined;
    };
    async function list(signal: AbortSignal): Promise<Tool[]> {
      // A server that has restarted no longer knows the session.
      const listed = await kept?.listTools(signal).catch(() => signal.throwIfAborted());
      if (listed) return listed;
      drop(kept);
      const { config, unset } = withVariables(given);
      if (unset.length > 0) throw new Error(`its config needs the variable ${unset.join(', ')}, which is not set`);
      const opened: Session = createSession(config, { onChange, onClose: () => drop(opened) });
      session = used = opened;
      await opened.connect(signal);
      return opened.listTools(signal);
    }
    try {
      const tools = await exchange(list, () => used);
      last = changes === changesBefore ? { at: Date.now(), tools } : undefined;
      return tools;
    } catch (error) {
      drop(used);
      last = { at: Date.now(), error: error as ExaError };
      throw error;
    }
  }

  function lookOnce(): NonNullable<typeof looking> {
    if (looking) return looking;
    const tools = look().finally(() => {
      looking = undefined;
    });
    // Whoever began the look may have stopped waiting for it.
    tools.catch(() => {});
    looking = { startedAt: Date.now(), tools };
    return looking;
  }

  return {
    tools: () => lookOnce().tools,
    async toolsInTime(patienceMs) {
      const known = last;
      const isFresh = known && Date.now() - known.at < FRESH_MS;
      if (isFresh && known.tools) return known.tools;
      if (isFresh) throw known.error;
      const { startedAt, tools } = lookOnce();
      if (known?.error) throw known.error;
      const patience = AbortSignal.timeout(Math.max(0, startedAt + patienceMs - Date.now()));
      return unlessAborted(tools, patience).catch((error) => {
        throw ExaError.isInstance(error) ? error : unavailable(`it has not listed its tools in ${patienceMs / 1000} s`);
      });
    },
    async call(tool, input, signal) {
      const used = session;
      if (!used) throw unavailable('the connection was closed');
      return exchange(
        (limit) => used.call(tool, input, limit),
        () => used,
        signal,
      );
    },
    async close() {
      closing.abort();
      drop(session);
      await Promise.all(closings);
    },
  };
}
