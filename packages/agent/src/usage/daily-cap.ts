import { setTimeout as sleep } from 'node:timers/promises';
import { inDollars, unknownPrice } from '../cost.ts';
import { Withheld } from './stop.ts';
import type { ModelCallRow, UsageDb } from './tables.ts';

/** A call that has run for longer is taken to have lost its process, and to have cost all that it could. */
const LONGEST_CALL_MS = 10 * 60_000;
const LOOK_AGAIN_MS = 500;

export const timeOf = (milliseconds: number): string => new Date(milliseconds).toISOString();
export const dayOf = (milliseconds: number): string => timeOf(milliseconds).slice(0, 10);

export interface Spending {
  spent: number;
  /** The most that the calls under way may add. */
  held: number;
}

/** By everyone, since midnight UTC. */
export async function spendingToday(db: UsageDb, now: number): Promise<Spending> {
  const sums = await db
    .selectFrom('exa_model_calls')
    .select((row) => {
      const sum = row.fn.sum<number | null>('dollars');
      const held = sum.filterWhere('outcome', '=', 'running').filterWhere('at', '>', timeOf(now - LONGEST_CALL_MS));
      return [sum.as('all'), held.as('held')];
    })
    .where('at', '>=', dayOf(now))
    .executeTakeFirstOrThrow();
  const held = sums.held ?? 0;
  return { spent: (sums.all ?? 0) - held, held };
}

/**
 * Stores a call with its worst cost, once the day has room for it. Processes do so one at a time, so they pass
 * the cap by one call at most. While only what other calls hold is in the way, it waits for their real cost.
 */
export async function admit(
  db: UsageDb,
  call: ModelCallRow,
  { cap, now, signal, onWait }: { cap: number; now(): number; signal: AbortSignal; onWait(): void },
): Promise<void> {
  const hasRoom = ({ spent, held }: Spending): boolean => spent + held < cap;
  const enter = (): Promise<boolean> =>
    db.transaction().execute(async (transaction) => {
      await transaction.updateTable('exa_spending_lock').set({ at: call.at }).execute();
      const time = now();
      if (!hasRoom(await spendingToday(transaction, time))) return false;
      await transaction
        .insertInto('exa_model_calls')
        .values({ ...call, at: timeOf(time) })
        .execute();
      return true;
    });

  if (await enter()) return;
  while (!signal.aborted) {
    // This look takes no lock, so any number of calls can wait.
    const today = await spendingToday(db, now());
    if (today.spent >= cap) break;
    if (hasRoom(today) && (await enter())) return;
    onWait();
    await sleep(LOOK_AGAIN_MS, undefined, { signal }).catch(() => {});
  }
  throw new Withheld({
    limit: 'daily_cap',
    setting: 'EXA_DAILY_DOLLARS',
    value: cap,
    message: `Today's ${inDollars(cap)} for models has been spent, so none is asked until midnight UTC.`,
    remedy: `To go on today, raise EXA_DAILY_DOLLARS.${call.is_price_known ? '' : ` ${unknownPrice(call.model)}`}`,
  });
}
