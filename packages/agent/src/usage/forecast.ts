import { count } from '@exaops/core';
import { z } from 'zod';
import { inDollars } from '../cost.ts';

export const HISTORY_DAYS = 7;
const FORECAST_DAYS = 30;

export const forecastSchema = z.object({
  /** For the next 30 days. Absent with less than a day of history. */
  dollars: z.number().optional(),
  /** How much history it rests on, up to 7. */
  historyDays: z.number(),
  /** The same in words, with how far to trust it. */
  message: z.string(),
});
export type Forecast = z.output<typeof forecastSchema>;

/** Projects what was spent in the last `historyDays`. Days before the first call are unknown, and do not count as free. */
export function forecastOf(spent: number, historyDays: number, dailyCap?: number): Forecast {
  if (historyDays < 1)
    return { historyDays, message: 'There is no forecast yet: it needs a day of history, and is best with seven.' };
  const daily = spent / historyDays;
  const dollars = Math.min(daily, dailyCap ?? daily) * FORECAST_DAYS;
  const basis =
    historyDays < HISTORY_DAYS
      ? `That rests on only ${count(Math.floor(historyDays * 10) / 10, 'day')} of history, so it is rough.`
      : `That is the rate of the last ${HISTORY_DAYS} days.`;
  const capped = dailyCap !== undefined && daily > dailyCap ? ' The daily cap holds it down.' : '';
  return {
    dollars,
    historyDays,
    message: `The next ${FORECAST_DAYS} days would cost about ${inDollars(dollars)}. ${basis}${capped}`,
  };
}
