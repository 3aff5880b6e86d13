import { ExaError } from '@exaops/core';
import { type Client, errorFrame, sayGoodbye } from '../sockets/listen.ts';

/** The turn under way on one socket. */
export interface Floor {
  /** Runs `turn` and reports its failure, or throws if one is under way. Its signal aborts if the client leaves. */
  take(turn: (signal: AbortSignal) => Promise<void>): Promise<void>;
  cancel(): void;
}

/** A server that stops closes the socket between turns. */
export function floorOf({ socket, line, stopping }: Client): Floor {
  let current: AbortController | undefined;
  const leaveIfIdle = (): void => void (stopping.aborted && !current && sayGoodbye(socket));
  stopping.addEventListener('abort', leaveIfIdle, { signal: line.signal });
  return {
    cancel: () => current?.abort(),
    async take(turn) {
      if (current)
        throw new ExaError({ code: 'conflict', message: 'An answer is under way.', remedy: 'Wait, or send cancel.' });
      current = new AbortController();
      // Nothing is awaited after the last frame, so a client that answers it at once finds the floor free.
      await turn(AbortSignal.any([current.signal, line.signal])).catch((error) => void line.send(errorFrame(error)));
      current = undefined;
      leaveIfIdle();
    },
  };
}
