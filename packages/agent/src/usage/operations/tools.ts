import { defineControl, limitField, momentOf, type Operation, table } from '@exaops/core';
import { z } from 'zod';
import { percent } from '../../skills/operations/common.ts';
import { sessionField } from '../../threads.ts';
import type { Accounts } from '../accounts.ts';
import { OUTCOMES, PURPOSES } from '../tables.ts';
import { describePeriod, type Period, periodFields, periodSchema, type Readers, scopeOf } from './scope.ts';

const toolField = z
  .string()
  .regex(/^[\w.-]{1,200}$/, "expected a tool's name, such as k8s_logs")
  .optional();

const none = (period: Period): string => `No tool calls ${describePeriod(period)}.`;

export const logOperation = (accounts: Accounts, readers: Readers): Operation =>
  defineControl({
    name: 'usage_tools',
    description: 'List the tool calls of turns, investigations and plans, the latest first.',
    access: { reach: 'reviewed' },
    input: z.object({
      ...periodFields,
      tool: toolField.describe('Only this tool.'),
      outcome: z.enum(OUTCOMES).optional().describe('Only the calls that ended so.'),
      session: sessionField.optional().describe('Only this conversation.'),
      limit: limitField(50),
      before: z
        .string()
        .regex(/^[\d:.TZ-]{24}_[\da-f-]{42}$/, 'expected the `next` of an earlier page')
        .optional()
        .describe('Go on from the `next` of an earlier page.'),
    }),
    output: periodSchema.extend({
      calls: z.array(
        z.object({
          at: z.string(),
          tenant: z.string(),
          principal: z.string().nullable(),
          session: z.string().nullable(),
          purpose: z.enum(PURPOSES),
          tool: z.string(),
          /** The names of its arguments. Their values are never stored. */
          fields: z.array(z.string()),
          outcome: z.enum(OUTCOMES),
          milliseconds: z.int(),
        }),
      ),
      /** Absent on the last page. */
      next: z.string().optional(),
    }),
    cli: { words: ['agent', 'usage'], short: { session: 's' } },
    http: { method: 'GET', path: '/tools/usage', bare: true },
    async run({ tool, outcome, session, limit, before, ...asked }, call) {
      const { db, rows, period } = await scopeOf(accounts, readers, call, asked);
      const [at = '', id = ''] = before?.split('_') ?? [];
      const found = await db
        .selectFrom('exa_tool_calls')
        .selectAll()
        .where(rows())
        .where((where) => where.and({ tool, outcome, session }))
        .$if(Boolean(before), (page) =>
          page.where((where) => where(where.refTuple('at', 'id'), '<', where.tuple(at, id))),
        )
        .orderBy('at', 'desc')
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute();
      const last = found.length > limit ? found[limit - 1] : undefined;
      const calls = found.slice(0, limit).map((row) => ({ ...row, fields: JSON.parse(row.fields) }));
      return { ...period, calls, next: last && `${last.at}_${last.id}` };
    },
    present({ calls, next, ...period }, style) {
      if (calls.length === 0) return none(period);
      const rows = calls.map(({ at, principal, session, purpose, tool, outcome, milliseconds }) => [
        ...[momentOf(at), principal ?? '', session ?? purpose],
        ...[tool, outcome, `${milliseconds} ms`],
      ]);
      const more = next ? `\n${style.dim(`For older calls, add --before ${next}`)}` : '';
      return table(style, ['TIME (UTC)', 'WHO', 'IN', 'TOOL', 'OUTCOME', 'TOOK'], rows) + more;
    },
  });

export const statsOperation = (accounts: Accounts, readers: Readers): Operation =>
  defineControl({
    name: 'usage_tool_stats',
    description: 'Show how often each tool was called, how often it failed and how long it took.',
    access: { reach: 'reviewed' },
    input: z.object(periodFields),
    output: periodSchema.extend({
      tools: z.array(
        z.object({
          tool: z.string(),
          calls: z.int(),
          failed: z.int(),
          cancelled: z.int(),
          meanMilliseconds: z.int(),
          longestMilliseconds: z.int(),
        }),
      ),
    }),
    cli: { words: ['agent', 'usage', 'stats'] },
    http: { method: 'GET', path: '/tools/usage/stats', bare: true },
    async run(asked, call) {
      const { db, rows, period } = await scopeOf(accounts, readers, call, asked);
      const found = await db
        .selectFrom('exa_tool_calls')
        .select(({ fn }) => [
          'tool',
          fn.countAll().as('calls'),
          fn.countAll().filterWhere('outcome', '=', 'failed').as('failed'),
          fn.countAll().filterWhere('outcome', '=', 'cancelled').as('cancelled'),
          fn.avg('milliseconds').as('mean'),
          fn.max('milliseconds').as('longestMilliseconds'),
        ])
        .where(rows())
        .groupBy('tool')
        .orderBy('calls', 'desc')
        .orderBy('tool')
        .execute();
      const tools = found.map(({ calls, failed, cancelled, mean, ...rest }) => ({
        ...{ ...rest, calls: Number(calls), failed: Number(failed), cancelled: Number(cancelled) },
        meanMilliseconds: Math.round(Number(mean)),
      }));
      return { ...period, tools };
    },
    present({ tools, ...period }, style) {
      if (tools.length === 0) return none(period);
      const rows = tools.map(({ tool, calls, failed, cancelled, meanMilliseconds, longestMilliseconds }) => [
        tool,
        ...[calls, failed, cancelled].map(String),
        ...[meanMilliseconds, longestMilliseconds].map((time) => `${time} ms`),
      ]);
      return `Tool calls ${describePeriod(period)}.\n\n${table(style, ['TOOL', 'CALLS', 'FAILED', 'CANCELLED', 'MEAN', 'LONGEST'], rows)}`;
    },
  });

export const chainsOperation = (accounts: Accounts, readers: Readers): Operation =>
  defineControl({
    name: 'usage_tool_chains',
    description: 'Show which tool most often follows which within a turn.',
    access: { reach: 'reviewed' },
    input: z.object({ ...periodFields, limit: limitField(20) }),
    output: periodSchema.extend({
      /** `share` is of all the calls that followed `from`. */
      chains: z.array(z.object({ from: z.string(), to: z.string(), count: z.int(), share: z.number() })),
    }),
    cli: { words: ['agent', 'usage', 'chains'] },
    http: { method: 'GET', path: '/tools/usage/chains', bare: true },
    async run({ limit, ...asked }, call) {
      const { db, rows, period } = await scopeOf(accounts, readers, call, asked);
      const found = await db
        .selectFrom('exa_tool_calls')
        .select(({ fn }) => ['previous', 'tool', fn.countAll().as('times')])
        .where(rows())
        .where('previous', 'is not', null)
        .groupBy(['previous', 'tool'])
        .orderBy('times', 'desc')
        .orderBy('previous')
        .orderBy('tool')
        .execute();
      const pairs = found.map(({ previous, tool, times }) => ({
        from: previous ?? '',
        to: tool,
        count: Number(times),
      }));
      const after = (tool: string): number =>
        pairs.reduce((sum, { from, count }) => sum + (from === tool ? count : 0), 0);
      return {
        ...period,
        chains: pairs.slice(0, limit).map((pair) => ({ ...pair, share: pair.count / after(pair.from) })),
      };
    },
    present: ({ chains, ...period }, style) =>
      chains.length === 0
        ? `No turn ${describePeriod(period)} has called two tools.`
        : table(
            style,
            ['AFTER', 'COMES', 'TIMES', 'SHARE'],
            chains.map(({ from, to, count, share }) => [from, to, String(count), percent(share)]),
          ),
  });
