import { durationOf, toExaError } from '@exaops/core';
import { isServiceFault } from '../backends/service-errors.ts';
import { Withheld } from './stop.ts';

const FAILURES = 3;
const FIRST_PAUSE_MS = 30_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

export type BackOff = <Result>(request: () => Promise<Result>) => Promise<Result>;

/** Leaves a failing model alone for ever longer pauses. After each, one request finds out whether it is back. */
export function createBackOff(name: string, now: () => number): BackOff {
  let failures = 0;
  let pause: { milliseconds: number; until: number; reason: string } | undefined;

  return async (request) => {
    if (pause && now() < pause.until) {
      throw new Withheld({
        limit: 'back_off',
        message: `${name} keeps failing, and is left alone for another ${durationOf(pause.until - now() + 999)}.`,
        remedy: `Its last failure: ${pause.reason}`,
      });
    }
    const tried = pause;
    if (tried) tried.until = now() + tried.milliseconds;
    try {
      const result = await request();
      [failures, pause] = [0, undefined];
      return result;
    } catch (error) {
      const isFault = isServiceFault(error) && !(error instanceof Withheld);
      // A trial that proved nothing leaves the next request to try.
      if (tried && !isFault) tried.until = now();
      // Requests that were under way when the pause began do not lengthen it.
      if (isFault && ++failures >= FAILURES && tried === pause) {
        const milliseconds = tried ? Math.min(tried.milliseconds * 2, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
        const { message, remedy } = toExaError(error);
        pause = { milliseconds, until: now() + milliseconds, reason: `${message} ${remedy}` };
      }
      throw error;
    }
  };
}
