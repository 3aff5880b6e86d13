import type { Actor, Exa } from '@exaops/runtime';
import type { Context } from 'hono';
import { authenticate } from './access.ts';
import { createTurns, type Turns } from './chat/turns.ts';
import type { Credentials } from './credentials.ts';
import { Refusal } from './refusal.ts';
import { createSeats, type Seats } from './seats.ts';
import type { Served } from './served.ts';
import { SOCKET_LIMITS, type SocketLimits } from './sockets/line.ts';

/** The limits that routes and sockets share. */
export interface Admission {
  readonly limits: SocketLimits;
  readonly turns: Turns;
  readonly seats: Record<'watches' | 'chatSockets', Seats>;
  /** Aborts when the server has waited long enough to stop. */
  readonly cancelling: AbortSignal;
  /** A session or a token can end while a connection is open. Gives the way to stop checking. */
  keepChecking(holder: () => Promise<Actor | undefined>, onLost: () => void): () => void;
  /** Runs a request's call within the limits. Its signal aborts when the call should end. */
  admit<Result>(
    context: Context<Served>,
    call: { operation: string; isWatch: boolean | undefined },
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result>;
}

export function createAdmission(
  exa: Exa,
  credentials: Credentials,
  cancelling: AbortSignal = new AbortController().signal,
  given: Partial<SocketLimits> = {},
): Admission {
  const limits = { ...SOCKET_LIMITS, ...given };
  const turns = createTurns(exa.settings, cancelling);
  const seats = {
    watches: createSeats('watches', limits.watches),
    chatSockets: createSeats('chat sockets', limits.chatSockets),
  };

  const keepChecking: Admission['keepChecking'] = (holder, onLost) => {
    const timer = setInterval(() => holder().then((actor) => actor ?? onLost(), onLost), limits.pingMs);
    return () => clearInterval(timer);
  };

  return {
    limits,
    turns,
    seats,
    cancelling,
    keepChecking,
    async admit(context, { operation, isWatch }, work) {
      const { actor } = context.var;
      const lost = new AbortController();
      const signal = AbortSignal.any([context.req.raw.signal, cancelling, lost.signal]);
      if (!isWatch) return turns.around(actor, operation, () => work(signal));
      const leave = seats.watches.take(actor);
      const stopChecking = keepChecking(
        () => authenticate(exa, credentials, context),
        () => lost.abort(),
      );
      try {
        const result = await work(signal);
        if (!lost.signal.aborted) return result;
        throw new Refusal(401, {
          code: 'unauthorized',
          message: 'Your credential has ended.',
          remedy: 'Sign in again.',
        });
      } finally {
        stopChecking();
        leave();
      }
    },
  };
}
