import { type Call, defineControl, type Executor, type Operation } from '@exaops/core';
import { z } from 'zod';
import { inDollars } from '../../cost.ts';
import { DAY_MS } from '../../skills/turn-log.ts';
import type { Accounts } from '../accounts.ts';
import { dayOf, spendingToday, timeOf } from '../daily-cap.ts';
import { forecastSchema } from '../forecast.ts';
import { forecastFor, spentSince } from './cost.ts';
import { periodSchema, type Readers, scopeOf } from './scope.ts';

const allowanceSchema = z.object({ used: z.number(), limit: z.number(), remaining: z.number() });

const budgetSchema = periodSchema.extend({
  resetsAt: z.string(),
  /** Today's, of those whom the caller may see. */
  dollars: z.number(),
  /** Absent if none is set. What everyone has used of it is for those who may see all. */
  cap: allowanceSchema.partial({ used: true, remaining: true }).extend({ isReached: z.boolean() }).optional(),
  /** The monitor's own allowance for the day. Absent if the caller may not see the monitor. */
  investigations: z.object({ isOn: z.boolean(), count: allowanceSchema, dollars: allowanceSchema }).optional(),
  forecast: forecastSchema,
});

export type InvestigationsOf = (
  call: Call,
  executor: Executor,
) => Promise<{ isOn: boolean; today: number; perDay: number; dollars: number; dollarsPerDay: number } | undefined>;

const allowanceOf = (used: number, limit: number): z.output<typeof allowanceSchema> => ({
  used,
  limit,
  remaining: Math.max(0, limit - used),
});

export const budgetOperation = (accounts: Accounts, readers: Readers, investigationsOf: InvestigationsOf): Operation =>
  defineControl({
    name: 'usage_budget',
    description: "Show what is left of today's budget for models and for investigations.",
    access: { reach: 'reviewed' },
    input: z.object({}),
    output: budgetSchema,
    cli: { words: ['agent', 'budget'] },
    http: { method: 'GET', path: '/analytics/budget', bare: true },
    async run(_input, call, executor) {
      const { dailyDollars: limit, now } = accounts;
      const scope = await scopeOf(accounts, readers, call, { days: 1 });
      const { spent } = await spendingToday(scope.db, now());
      const monitor = await investigationsOf(call, executor);
      return {
        ...scope.period,
        resetsAt: timeOf(Date.parse(dayOf(now())) + DAY_MS),
        dollars: await spentSince(scope, scope.period.since),
        cap: limit
          ? { ...(scope.seesAll ? allowanceOf(spent, limit) : { limit }), isReached: spent >= limit }
          : undefined,
        investigations: monitor && {
          isOn: monitor.isOn,
          count: allowanceOf(monitor.today, monitor.perDay),
          dollars: allowanceOf(monitor.dollars, monitor.dollarsPerDay),
        },
        forecast: await forecastFor(scope, accounts),
      };
    },
    present({ principal, dollars, cap, investigations, forecast }, style) {
      const left = cap?.remaining === undefined ? '' : `, of which ${inDollars(cap.remaining)} is left`;
      const standing = cap?.isReached ? ` ${style.bad('It is spent')}, until midnight UTC.` : '';
      return Object.entries({
        Today: `About ${inDollars(dollars)}, by ${principal ?? 'everyone'}.`,
        'Daily cap': cap ? `${inDollars(cap.limit)}${left}.${standing}` : 'None. EXA_DAILY_DOLLARS sets one.',
        Investigations:
          investigations &&
          `${investigations.count.used} of ${investigations.count.limit}, and about ${inDollars(investigations.dollars.used)} of ${inDollars(investigations.dollars.limit)}.`,
        Forecast: forecast.message,
      })
        .flatMap(([label, text]) => (text ? style.paragraph(style.dim(label.padEnd(16)), text) : []))
        .join('\n');
    },
  });
