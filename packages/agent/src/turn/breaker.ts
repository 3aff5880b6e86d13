import { isDeepStrictEqual } from 'node:util';
import { count, unlessAborted } from '@exaops/core';
import type { Answer } from '../answer.ts';
import { inDollars, unknownPrice } from '../cost.ts';
import type { ToolCall } from '../model.ts';
import type { UsageSettings } from '../usage/settings.ts';
import { type Stop, Withheld } from '../usage/stop.ts';
import type { Turn } from './turn.ts';

export type TurnLimits = Pick<UsageSettings, Extract<keyof UsageSettings, `EXA_TURN_${string}`>>;

/** Ends a turn that goes on too long. It counts for itself, so what is trimmed from the prompt still counts. */
export interface Breaker {
  readonly limits: TurnLimits;
  /** The first limit that was reached. */
  readonly stop: Stop | undefined;
  /** The limit that has left the model one last call, in which it has no tools and can only conclude. */
  readonly hurry: Stop | undefined;
  /** Runs `work` under the time limit, whose signal aborts when that is reached. */
  timed<Result>(work: (timeUp: AbortSignal) => Promise<Result>): Promise<Result>;
  readonly hasStepsLeft: boolean;
  mayAskModel(): boolean;
  /** Ends the turn, whose last call has brought no conclusion. */
  giveUp(): void;
  /** Enters a call in the ledger, and gives how many more like it are allowed. Below 0, it must not run. */
  enter(call: ToolCall): number;
  /** For a `catch`: gives nothing for a failure that a limit has caused, and throws any other. */
  excuse(error: unknown): undefined;
}

export function createBreaker(limits: TurnLimits, spent: Answer['model']): Breaker {
  const { EXA_TURN_REPEATS: repeats, EXA_TURN_STEPS: steps, EXA_TURN_SECONDS: seconds } = limits;
  const ledger: ToolCall[] = [];
  const clock = new AbortController();
  let stop: Stop | undefined;
  let hurry: Stop | undefined;
  let hasHadLastCall = false;

  function reached(limit: Stop['limit'], setting: keyof TurnLimits, when: string, aside = ''): Stop {
    const value = limits[setting];
    return { limit, setting, value, message: `I stopped ${when} (${setting} is ${value}).${aside}` };
  }
  const outOfSteps = reached('steps', 'EXA_TURN_STEPS', `after ${count(steps, 'step')}`);

  return {
    limits,
    get stop() {
      return stop;
    },
    get hurry() {
      return hurry;
    },
    get hasStepsLeft() {
      return spent.calls < steps;
    },
    timed(work) {
      const timer = setTimeout(() => {
        stop ??= reached('time', 'EXA_TURN_SECONDS', `after ${count(seconds, 'second')} without a conclusion`);
        clock.abort();
      }, seconds * 1000);
      return work(clock.signal).finally(() => clearTimeout(timer));
    },
    mayAskModel() {
      const { calls, dollars, name, isPriceKnown } = spent;
      if (hasHadLastCall) stop ??= hurry;
      if (calls >= steps) stop ??= outOfSteps;
      if (calls > 0 && calls === steps - 1) hurry ??= outOfSteps;
      hasHadLastCall = hurry !== undefined;
      if (dollars >= limits.EXA_TURN_DOLLARS) {
        const aside = isPriceKnown ? '' : ` ${unknownPrice(name)}`;
        stop ??= reached('dollars', 'EXA_TURN_DOLLARS', `once this turn had cost about ${inDollars(dollars)}`, aside);
      }
      return !stop;
    },
    giveUp() {
      stop ??= hurry;
    },
    enter(call) {
      ledger.push(call);
      const { length } = ledger.filter(({ name, input }) => name === call.name && isDeepStrictEqual(input, call.input));
      if (length > repeats)
        hurry ??= reached(
          'repeats',
          'EXA_TURN_REPEATS',
          'because the model kept making the same call with the same arguments',
        );
      return repeats - length;
    },
    excuse(error) {
      if (error instanceof Withheld) stop ??= error.stop;
      else if (!clock.signal.aborted) throw error;
    },
  };
}

/** Gives nothing if the turn's time is up first. */
export const inTime = <Result>({ call, breaker }: Turn, work: Promise<Result>): Promise<Result | undefined> =>
  unlessAborted(work, call.signal).catch(breaker.excuse);
