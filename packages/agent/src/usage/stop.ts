import { ExaError } from '@exaops/core';
import { z } from 'zod';

export const LIMITS = ['repeats', 'steps', 'time', 'dollars', 'daily_cap', 'back_off'] as const;

/** Why a turn ended before the model had answered. */
export const stopSchema = z.object({
  limit: z.enum(LIMITS),
  /** The setting that holds the limit, and its value. A back-off has none. */
  setting: z.string().optional(),
  value: z.number().optional(),
  message: z.string(),
});
export type Stop = z.output<typeof stopSchema>;

/** Exa itself kept a request from the model, so it cost nothing. */
export class Withheld extends ExaError {
  readonly stop: Stop;

  constructor({ remedy, ...stop }: Stop & { remedy: string }) {
    super({ code: stop.limit === 'back_off' ? 'unavailable' : 'rate_limited', message: stop.message, remedy });
    this.stop = { ...stop, message: `${stop.message} ${remedy}` };
  }
}
