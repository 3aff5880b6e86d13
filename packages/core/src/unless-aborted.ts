import { addAbortListener, setMaxListeners } from 'node:events';

/** Stops waiting for work, which goes on for the others who share it. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return work;
  // Not 0, which makes Node throw when undici asks for the signal's limit.
  setMaxListeners(Number.POSITIVE_INFINITY, signal);
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    work.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}
