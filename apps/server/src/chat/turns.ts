import { EventEmitter, once } from 'node:events';
import { setImmediate as nextRound } from 'node:timers/promises';
import type { Actor, ActorOptions, Answer, Settings } from '@exaops/runtime';
import { Refusal } from '../refusal.ts';

const MINUTE_MS = 60_000;

function tooBusy(message: string, setting: keyof Settings, seconds = 1): Refusal {
  const remedy = `Try again in ${seconds} s, or raise ${setting}.`;
  return new Refusal(429, { code: 'rate_limited', message, remedy }, { 'retry-after': String(seconds) });
}

const stopping = (): Refusal =>
  new Refusal(503, { code: 'unavailable', message: 'The server is stopping.', remedy: 'Try again in a moment.' });

/** The questions that this server is answering, through whichever protocol. */
export interface Turns {
  /** Runs the operation `ask`, or refuses at once if that would pass a limit. */
  ask(actor: Actor, input: object, options?: ActorOptions): Promise<Answer>;
  /** The same limits around a call that reaches `operation` in another way. Only `ask` counts. */
  around<Result>(actor: Actor, operation: string, work: () => Promise<Result>): Promise<Result>;
  readonly isDraining: boolean;
  /** Refuses new turns, and resolves when the last has ended. */
  drain(): Promise<void>;
}

interface Tally {
  running: number;
  begun: number;
  minuteEndsAt: number;
}

export function createTurns(settings: Settings, cancelling: AbortSignal, now = () => performance.now()): Turns {
  const { EXA_CONCURRENT_TURNS: most, EXA_CONCURRENT_TURNS_EACH: each, EXA_TURNS_PER_MINUTE: perMinute } = settings;
  const tallies = new Map<string, Tally>();
  const events = new EventEmitter();
  let lastStart = Promise.resolve();
  let [running, isDraining, sweepAt] = [0, false, 0];

  function tallyOf({ tenant, principal }: Actor): Tally {
    if (now() >= sweepAt) {
      for (const [key, tally] of tallies) if (tally.running === 0 && tally.minuteEndsAt <= now()) tallies.delete(key);
      sweepAt = now() + MINUTE_MS;
    }
    const key = JSON.stringify([tenant, principal]);
    const tally = tallies.get(key) ?? { running: 0, begun: 0, minuteEndsAt: 0 };
    if (now() >= tally.minuteEndsAt) Object.assign(tally, { begun: 0, minuteEndsAt: now() + MINUTE_MS });
    tallies.set(key, tally);
    return tally;
  }

  function admit(actor: Actor): Tally {
    if (isDraining) throw stopping();
    const tally = tallyOf(actor);
    if (tally.begun >= perMinute) {
      const seconds = Math.ceil((tally.minuteEndsAt - now()) / 1000);
      throw tooBusy(`You have reached the limit of ${perMinute} questions a minute.`, 'EXA_TURNS_PER_MINUTE', seconds);
    }
    if (tally.running >= each)
      throw tooBusy(`You have reached the limit of ${each} questions at once.`, 'EXA_CONCURRENT_TURNS_EACH');
    if (running >= most)
      throw tooBusy(`The server has reached its limit of ${most} questions at once.`, 'EXA_CONCURRENT_TURNS');
    return tally;
  }

  const around: Turns['around'] = async (actor, operation, work) => {
    if (operation !== 'ask') return work();
    const tally = admit(actor);
    tally.begun++;
    tally.running++;
    running++;
    try {
      // One starts in each round of the event loop. A crowd that started together would stall every stream, and
      // new connections too, of which Node takes one a round.
      lastStart = lastStart.then(() => nextRound());
      await lastStart;
      return await work();
    } catch (error) {
      throw cancelling.aborted ? stopping() : error;
    } finally {
      tally.running--;
      if (--running === 0) events.emit('idle');
    }
  };

  return {
    around,
    ask(actor, input, { signal, ...options } = {}) {
      const either = signal ? AbortSignal.any([signal, cancelling]) : cancelling;
      const run = (): Promise<unknown> => actor.run('ask', input, { origin: 'http', ...options, signal: either });
      return around(actor, 'ask', run) as Promise<Answer>;
    },
    get isDraining() {
      return isDraining;
    },
    async drain() {
      isDraining = true;
      if (running > 0) await once(events, 'idle');
    },
  };
}
