import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ActOutcome } from '@exaops/safety';
import { attempt } from '../writes/service-contract.ts';

export const keyOf = (identity: unknown): string =>
  `exa-${createHash('sha256').update(JSON.stringify(identity)).digest('hex')}`;

/** Sends a write once more if its answer was lost. Only for one that carries an idempotency key. */
export async function insisting(write: () => Promise<ActOutcome>): Promise<ActOutcome> {
  try {
    return await attempt(write);
  } catch (doubt) {
    await sleep(500);
    // A refusal now would say nothing about the first try.
    return write().catch(() => Promise.reject(doubt));
  }
}
