import { count, defineControl, figure, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { inDollars, unknownPrice } from '../../cost.ts';
import { DAY_MS } from '../../skills/turn-log.ts';
import type { Accounts } from '../accounts.ts';
import { timeOf } from '../daily-cap.ts';
import { type Forecast, forecastOf, forecastSchema, HISTORY_DAYS } from '../forecast.ts';
import { describePeriod, periodFields, periodSchema, type Readers, type Scope, scopeOf } from './scope.ts';

const sumsSchema = z.object({
  calls: z.int(),
  /** Those of the calls that failed or were cancelled. Their tokens are estimated from the length of the text. */
  unfinished: z.int(),
  inputTokens: z.int(),
  outputTokens: z.int(),
  cachedInputTokens: z.int(),
  dollars: z.number(),
});
type Sums = z.output<typeof sumsSchema>;
const sharesSchema = z.array(sumsSchema.extend({ name: z.string() }));

const MEASURES = sumsSchema.keyof().options;

/** PostgreSQL gives a count as text. */
const sumOf = (rows: ReadonlyArray<Record<keyof Sums, unknown>>): Sums =>
  Object.fromEntries(MEASURES.map((name) => [name, rows.reduce((sum, row) => sum + Number(row[name]), 0)])) as Sums;

function sharesOf<Row extends Record<keyof Sums, unknown>>(
  rows: readonly Row[],
  nameOf: (row: Row) => string,
): z.output<typeof sharesSchema> {
  return [...new Set(rows.map(nameOf))]
    .map((name) => ({ name, ...sumOf(rows.filter((row) => nameOf(row) === name)) }))
    .sort((a, b) => b.dollars - a.dollars || b.calls - a.calls);
}

export async function spentSince({ db, rows }: Scope, since: string): Promise<number> {
  const { dollars } = await db
    .selectFrom('exa_model_calls')
    .select(({ fn }) => fn.sum<number | null>('dollars').as('dollars'))
    .where(rows(since))
    .where('outcome', '!=', 'running')
    .executeTakeFirstOrThrow();
  return dollars ?? 0;
}

const turnsSchema = z.object({ count: z.int(), calls: z.int(), tokens: z.int() });

async function turnsIn({ db, rows }: Scope): Promise<z.output<typeof turnsSchema>> {
  const sums = await db
    .selectFrom('exa_model_calls')
    .select(({ fn, eb, ref }) => [
      fn.count('turn').distinct().as('count'),
      fn.countAll().as('calls'),
      fn.sum(eb('input_tokens', '+', ref('output_tokens'))).as('tokens'),
    ])
    .where(rows())
    .where('purpose', '=', 'chat')
    .where('outcome', '!=', 'running')
    .executeTakeFirstOrThrow();
  return { count: Number(sums.count), calls: Number(sums.calls), tokens: Number(sums.tokens) };
}

export async function forecastFor(scope: Scope, { now, dailyDollars }: Accounts): Promise<Forecast> {
  const time = now();
  const calls = scope.db.selectFrom('exa_model_calls').select('at').where(scope.rows(''));
  const first = await calls.orderBy('at').limit(1).executeTakeFirst();
  const days = first ? Math.max(0, time - Date.parse(first.at)) / DAY_MS : 0;
  const dollars = await spentSince(scope, timeOf(time - HISTORY_DAYS * DAY_MS));
  return forecastOf(dollars, Math.min(HISTORY_DAYS, days), dailyDollars);
}

export const costOperation = (accounts: Accounts, readers: Readers): Operation =>
  defineControl({
    name: 'usage_cost',
    description: "Show the tokens and estimated dollars of Exa's own model calls, with a forecast for 30 days.",
    access: { reach: 'reviewed' },
    input: z.object(periodFields),
    output: periodSchema.extend({
      total: sumsSchema,
      /** The turns of chat that called a model, with their calls and their tokens, in and out. */
      turns: turnsSchema,
      byDay: sharesSchema,
      byPurpose: sharesSchema,
      byModel: sharesSchema,
      byPrincipal: sharesSchema,
      /** The models that were counted at the dearest price, since their own is unknown. */
      unpriced: z.array(z.string()),
      forecast: forecastSchema,
    }),
    cli: { words: ['agent', 'cost'] },
    http: { method: 'GET', path: '/analytics/cost', bare: true },
    async run(asked, call) {
      const scope = await scopeOf(accounts, readers, call, asked);
      const rows = await scope.db
        .selectFrom('exa_model_calls')
        .select(({ fn, lit }) => [
          ...(['purpose', 'model', 'principal', 'is_price_known'] as const),
          fn<string>('substr', ['at', lit(1), lit(10)]).as('day'),
          fn.countAll().as('calls'),
          fn.countAll().filterWhere('outcome', '!=', 'ok').as('unfinished'),
          fn.sum('input_tokens').as('inputTokens'),
          fn.sum('output_tokens').as('outputTokens'),
          fn.sum('cached_tokens').as('cachedInputTokens'),
          fn.sum('dollars').as('dollars'),
        ])
        .where(scope.rows())
        .where('outcome', '!=', 'running')
        .groupBy(['day', 'purpose', 'model', 'principal', 'is_price_known'])
        .execute();
      return {
        ...scope.period,
        total: sumOf(rows),
        turns: await turnsIn(scope),
        byDay: sharesOf(rows, ({ day }) => day).sort((a, b) => a.name.localeCompare(b.name)),
        byPurpose: sharesOf(rows, ({ purpose }) => purpose),
        byModel: sharesOf(rows, ({ model }) => model),
        byPrincipal: sharesOf(rows, ({ principal }) => principal ?? '(erased)'),
        unpriced: [...new Set(rows.flatMap(({ model, is_price_known }) => (is_price_known ? [] : model)))],
        forecast: await forecastFor(scope, accounts),
      };
    },
    present(cost, style) {
      const { total, byDay, byPurpose, byModel, byPrincipal, unpriced, forecast } = cost;
      if (total.calls === 0) return `No model calls ${describePeriod(cost)}.`;
      const shares = { DAY: byDay, PURPOSE: byPurpose, MODEL: byModel, ...(!cost.principal && { WHO: byPrincipal }) };
      return [
        `About ${style.strong(inDollars(total.dollars))} for ${count(total.calls, 'model call')} ${describePeriod(cost)}.`,
        ...Object.entries(shares).map(([heading, rows]) =>
          table(
            style,
            [heading, 'CALLS', 'UNFINISHED', 'TOKENS IN', 'TOKENS OUT', 'COST'],
            rows.map(({ name, calls, unfinished, inputTokens, outputTokens, dollars }) => [
              name,
              ...[calls, unfinished, inputTokens, outputTokens].map((amount) => figure(amount)),
              inDollars(dollars),
            ]),
          ),
        ),
        ...unpriced.map((name) => style.warn(unknownPrice(name))),
        forecast.message,
      ].join('\n\n');
    },
  });
