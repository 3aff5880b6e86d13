import { setTimeout as sleep } from 'node:timers/promises';
import type { Signal } from './wire.ts';

const REPEAT_AFTER_MS = [1000, 4000];

/** Makes a read, and makes it again while it is unanswered. The first to end decides, and the others are dropped. */
export async function hedged<Reply>(read: (signal: AbortSignal) => Promise<Reply>, given: Signal): Promise<Reply> {
  const rest = new AbortController();
  const signal = given ? AbortSignal.any([given, rest.signal]) : rest.signal;
  const later = (ms: number): Promise<Reply> => sleep(ms, undefined, { signal: rest.signal }).then(() => read(signal));
  try {
    return await Promise.race([read(signal), ...REPEAT_AFTER_MS.map(later)]);
  } finally {
    rest.abort();
  }
}
