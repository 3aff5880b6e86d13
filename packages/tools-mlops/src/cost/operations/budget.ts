import { defineControl, defineRead, didYouMean, ExaError, type Operation, table } from '@exaops/core';
import { allowingCache } from '@exaops/tools-k8s/internal';
import { z } from 'zod';
import { limitField, nameField } from '../../fields.ts';
import type { Mlops } from '../../mlops.ts';
import { type Gaps, gapsSchema, withGaps } from '../../partial.ts';
import { folded } from '../../registry/models.ts';
import { cutNote, marked, percent } from '../../words.ts';
import { type Budget, budgetSchema, judgeBudgets, limitsOf, listBudgets, PERIODS, standingSchema } from '../budgets.ts';
import type { CostTables } from '../tables.ts';
import { estimateNote, SCOPES, type Scope } from '../usage.ts';

const name = nameField.describe('The project, model or namespace.');
const scope = z.enum(SCOPES).describe('What the name is of.');
const limit = z.number().min(0.01).optional();

const named = (budgets: Budget[], wanted: { name: string; scope?: Scope | undefined }): Budget[] =>
  budgets.filter((each) => folded(each.name) === folded(wanted.name) && (wanted.scope ?? each.scope) === each.scope);

function noSuchBudget(typed: string, budgets: Budget[]): ExaError {
  const names = budgets.map((each) => each.name);
  const remedy = didYouMean(typed, names, 'List them with: exa finops budget status');
  return new ExaError({ code: 'not_found', message: `There is no budget for ${JSON.stringify(typed)}.`, remedy });
}

export const budgetSet = (mlops: Mlops): Operation =>
  defineControl({
    name: 'finops_budget_set',
    description: 'Set or replace a budget of money or GPU hours.',
    input: z
      .object({
        name,
        scope: scope.default('project').describe('What the name is of.'),
        usd: limit.describe('The most that it may cost in a period.'),
        gpuHours: limit.describe('The most GPU hours that it may take in a period.'),
        period: z.enum(PERIODS).default('month').describe('A calendar period, in UTC.'),
      })
      .refine(({ usd, gpuHours }) => usd || gpuHours, 'it needs usd or gpuHours'),
    output: budgetSchema,
    expectsMonitor: true,
    access: { standing: 'admins' },
    audit: (budget) => `Set the budget of ${budget.scope} ${budget.name} to ${limitsOf(budget)} a ${budget.period}`,
    cli: { words: ['finops', 'budget', 'set'], args: ['name'] },
    http: { method: 'POST', path: '/finops/budgets' },
    async run(budget, { tenant }) {
      const db = await mlops.db<CostTables>();
      const [{ name } = budget] = named(await listBudgets(mlops, tenant, []), budget);
      const terms = { period: budget.period, usd: budget.usd ?? null, gpu_hours: budget.gpuHours ?? null };
      await db
        .insertInto('exa_ml_budgets')
        .values({ tenant, scope: budget.scope, name, ...terms })
        .onConflict((conflict) => conflict.columns(['tenant', 'scope', 'name']).doUpdateSet(terms))
        .execute();
      return { ...budget, name, source: 'exa' as const };
    },
    present: (budget) =>
      `The budget of ${budget.scope} ${budget.name} is ${limitsOf(budget)} a ${budget.period}. Exa reports on it, and stops nothing.`,
  });

export const budgetDelete = (mlops: Mlops): Operation =>
  defineControl({
    name: 'finops_budget_delete',
    description: 'Delete a budget.',
    input: z.object({ name, scope: scope.optional().describe('What the name is of, if several have it.') }),
    output: budgetSchema,
    access: { standing: 'admins' },
    audit: (budget) => `Delete the budget of ${budget.scope} ${budget.name}: ${limitsOf(budget)} a ${budget.period}`,
    cli: { words: ['finops', 'budget', 'delete'], args: ['name'] },
    http: { method: 'POST', path: '/finops/budgets/delete' },
    async run(wanted, { tenant }) {
      const budgets = await listBudgets(mlops, tenant, []);
      const [budget, other] = named(budgets, wanted);
      if (!budget) throw noSuchBudget(wanted.name, budgets);
      if (other) {
        const message = `Both the ${budget.scope} and the ${other.scope} ${budget.name} have a budget.`;
        throw new ExaError({ code: 'invalid_input', message, remedy: 'Say which with --scope.' });
      }
      if (budget.source === 'site') {
        const message = `The budget of ${budget.name} is the site's, and Exa never writes to its database.`;
        throw new ExaError({
          code: 'conflict',
          message,
          remedy: 'Delete it at the site, or set another in its place.',
        });
      }
      const db = await mlops.db<CostTables>();
      const key = { tenant, scope: budget.scope, name: budget.name };
      await db
        .deleteFrom('exa_ml_budgets')
        .where((where) => where.and(key))
        .execute();
      return budget;
    },
    present: (budget) =>
      `Deleted the budget of ${budget.scope} ${budget.name}: ${limitsOf(budget)} a ${budget.period}.`,
  });

export const budgetStatus = (mlops: Mlops): Operation =>
  defineRead({
    name: 'finops_budget_status',
    description: 'Show how much of each budget is used.',
    input: z.object({
      name: name.optional().describe('Only this project, model or namespace.'),
      limit: limitField(30),
    }),
    output: z.object({ budgets: z.array(standingSchema), total: z.int(), estimate: z.string(), gaps: gapsSchema }),
    cli: { words: ['finops', 'budget', 'status'], args: ['name'] },
    http: { method: 'GET', path: '/finops/budgets' },
    async run({ name, limit }, call) {
      const gaps: Gaps = [];
      const all = await listBudgets(mlops, call.tenant, gaps);
      const wanted = name ? named(all, { name }) : all;
      if (name && wanted.length + gaps.length === 0) throw noSuchBudget(name, all);
      const budgets = (await judgeBudgets(mlops, wanted, { signal: allowingCache(call.signal) })).slice(0, limit);
      return { budgets, total: wanted.length, estimate: estimateNote(mlops.settings, 'cost'), gaps };
    },
    present({ budgets, total, estimate, gaps }, style) {
      if (total === 0)
        return withGaps('No budget was found. Set one with: exa finops budget set NAME --usd N', gaps, style);
      const rows = budgets.map(({ scope, name, status, period, usedUsd, usedGpuHours, share, ...limits }) => [
        ...[`${scope} ${name}`, marked(style, status), `${limitsOf(limits)} a ${period}`],
        limitsOf({ usd: limits.usd && usedUsd, gpuHours: limits.gpuHours && usedGpuHours }) || '-',
        share === undefined ? '-' : `${status === 'unknown' ? 'at least ' : ''}${percent(share)}`,
      ]);
      const doubts = budgets
        .filter(({ status }) => status === 'unknown')
        .map(({ name, reason, remedy }) => style.paragraph(`${name}: `, `${reason} ${remedy}`));
      const notes = [...cutNote(budgets.length, total), ...doubts, style.dim(style.paragraph('', estimate))];
      const text = `${table(style, ['BUDGET', 'STATUS', 'LIMIT', 'USED', 'SHARE'], rows)}\n\n${notes.join('\n')}`;
      return withGaps(text, gaps, style);
    },
  });
