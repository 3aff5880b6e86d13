import { useEffect, useSyncExternalStore } from 'react';
import { send } from './client.ts';
import { setConnection, useConnection } from './connection.ts';
import { queries } from './queries.ts';
import { stream } from './stream.ts';

const REFRESH_MS = 1000;
const RETRY_MS = 2000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Reads the live queries again after a change. A storm of changes is one round at a time, a second apart. */
function createRefresher(): () => Promise<void> {
  let [isBusy, isDue] = [false, false];
  const live = { predicate: ({ meta }: { meta?: Record<string, unknown> }): boolean => meta?.live === true };
  return async () => {
    isDue = true;
    if (isBusy) return;
    isBusy = true;
    while (isDue) {
      isDue = false;
      await queries.invalidateQueries(live);
      await pause(REFRESH_MS);
    }
    isBusy = false;
  };
}

async function followMonitor(signal: AbortSignal): Promise<void> {
  const refresh = createRefresher();
  while (!signal.aborted) {
    try {
      // The first result is empty. It too refreshes, for what changed before the stream opened.
      for await (const { type } of stream('monitor_events', { watch: true }, signal)) if (type === 'result') refresh();
    } catch {
      // While the server refuses a stream, asking for one is the poll.
      if (!signal.aborted) refresh();
      await pause(RETRY_MS);
    }
  }
}

async function reconnect(signal: AbortSignal): Promise<void> {
  await pause(RETRY_MS);
  if (signal.aborted) return;
  try {
    await send('/api/console', { signal });
  } catch {
    return reconnect(signal);
  }
  setConnection('connected');
  await queries.invalidateQueries();
}

/** Keeps the page current, and reconnects. A hidden tab holds no stream, as a browser has only six connections to a host. */
export function useLive(hasMonitor: boolean): void {
  const isVisible = useSyncExternalStore(onVisibility, () => !document.hidden);
  const isConnected = useConnection() === 'connected';
  useEffect(() => {
    if (!isVisible) return undefined;
    const stopping = new AbortController();
    if (!isConnected) reconnect(stopping.signal);
    else if (hasMonitor) followMonitor(stopping.signal);
    return () => stopping.abort();
  }, [isVisible, isConnected, hasMonitor]);
}
