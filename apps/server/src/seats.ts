import type { Actor } from '@exaops/runtime';
import { Refusal } from './refusal.ts';

/** Room for connections that stay open. */
export interface Seats {
  /** Gives the way to leave, or throws if there is no room. */
  take(actor: Actor): () => void;
}

/** One principal may have a quarter, so that nobody can shut the others out. */
export function createSeats(what: string, most: number): Seats {
  const each = Math.ceil(most / 4);
  const taken = new Set<Pick<Actor, 'tenant' | 'principal'>>();
  const full = (message: string): Refusal =>
    new Refusal(429, { code: 'rate_limited', message, remedy: 'Close one, or try again later.' });
  return {
    take({ tenant, principal }) {
      if (taken.size >= most) throw full(`The server has reached its limit of ${most} ${what}.`);
      if ([...taken].filter((seat) => seat.tenant === tenant && seat.principal === principal).length >= each)
        throw full(`You have reached the limit of ${each} ${what}.`);
      const seat = { tenant, principal };
      taken.add(seat);
      return () => void taken.delete(seat);
    },
  };
}
