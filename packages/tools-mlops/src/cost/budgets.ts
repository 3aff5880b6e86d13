import type { Call } from '@exaops/core';
import { groupBy } from '@exaops/core';
import { z } from 'zod';
import { existingDb } from '../database.ts';
import type { Mlops } from '../mlops.ts';
import { type Gaps, noting } from '../partial.ts';
import { readSite } from '../platform-db.ts';
import { folded } from '../registry/models.ts';
import { percent } from '../words.ts';
import { type Measured, measure } from './measure.ts';
import { podLedger } from './sources/pods.ts';
import type { CostTables } from './tables.ts';
import { amount, belongsTo, SCOPES, type Scope, totalsOf } from './usage.ts';

export const PERIODS = ['day', 'week', 'month', 'quarter', 'year'] as const;

export const budgetSchema = z.object({
  scope: z.enum(SCOPES),
  name: z.string(),
  period: z.string(),
  usd: z.number().optional(),
  gpuHours: z.number().optional(),
  source: z.enum(['exa', 'site']),
});
export type Budget = z.infer<typeof budgetSchema>;

const STATUSES = ['exceeded', 'unknown', 'kept'] as const;

export const standingSchema = budgetSchema.extend({
  status: z.enum(STATUSES),
  from: z.string().optional(),
  usedUsd: z.number().optional(),
  usedGpuHours: z.number().optional(),
  /** Of the limit that is nearest. */
  share: z.number().optional(),
  reason: z.string(),
  remedy: z.string().optional(),
});
export type Standing = z.infer<typeof standingSchema>;

const siteRowSchema = z.object({
  project: z.string(),
  gpu_hours_budget: z.number().nullable(),
  cost_budget: z.number().nullable(),
  period: z.string().nullable(),
});

/** "monthly" is a month. */
function periodOf(text: string | null): string {
  const word = text?.trim().toLowerCase() || 'monthly';
  return word === 'daily' ? 'day' : word === 'annual' ? 'year' : word.replace(/ly$/, '');
}

/** Exa's own budget for a project stands in for the site's. A site that cannot be read goes in `gaps`. */
export async function listBudgets(mlops: Mlops, tenant: string, gaps: Gaps): Promise<Budget[]> {
  const db = await existingDb<CostTables>(mlops);
  const own = (await db?.selectFrom('exa_ml_budgets').selectAll().where('tenant', '=', tenant).execute()) ?? [];
  const site = await readSite(mlops, ({ rows }) =>
    rows('project_budgets', 'select * from project_budgets', siteRowSchema),
  ).catch(noting(gaps));
  const budgets = [
    // At a site, a limit of 0 is no limit.
    ...(site ?? []).map(
      ({ project, period, cost_budget, gpu_hours_budget }): Budget => ({
        ...{ scope: 'project', name: project, period: periodOf(period), source: 'site' },
        ...{ usd: cost_budget || undefined, gpuHours: gpu_hours_budget || undefined },
      }),
    ),
    ...own.map(
      ({ scope, name, period, usd, gpu_hours }): Budget => ({
        ...{ scope: scope as Scope, name, period, source: 'exa' },
        ...{ usd: usd ?? undefined, gpuHours: gpu_hours ?? undefined },
      }),
    ),
  ];
  const distinct = new Map(budgets.map((budget) => [`${budget.scope} ${folded(budget.name)}`, budget]));
  return [...distinct.values()].filter(({ usd, gpuHours }) => usd || gpuHours);
}

/** When the calendar period began, in UTC. A week begins on Monday. */
export function startOf(period: string, now: number): number | undefined {
  const date = new Date(now);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  return new Map([
    ['day', Date.UTC(year, month, day)],
    ['week', Date.UTC(year, month, day - ((date.getUTCDay() + 6) % 7))],
    ['month', Date.UTC(year, month)],
    ['quarter', Date.UTC(year, month - (month % 3))],
    ['year', Date.UTC(year, 0)],
  ]).get(period);
}

export function limitsOf({ usd, gpuHours }: Pick<Budget, 'usd' | 'gpuHours'>): string {
  return [usd !== undefined && `${amount(usd)} USD`, gpuHours !== undefined && `${amount(gpuHours)} GPU hours`]
    .filter(Boolean)
    .join(' and ');
}

function standingOf(mlops: Mlops, budget: Budget, from: number, { usages, gapsBy }: Measured): Standing {
  const { scope, name, period } = budget;
  const own = usages.filter(belongsTo(scope, name));
  const { usd, gpuHours } = totalsOf(own, mlops.settings);
  const share = Math.max(usd / (budget.usd ?? Infinity), gpuHours / (budget.gpuHours ?? Infinity));
  const [gap] = gapsBy(scope);
  const used = limitsOf({ usd: budget.usd && usd, gpuHours: budget.gpuHours && gpuHours });
  const reason = `It has used ${gap ? 'at least ' : ''}an estimated ${used} this ${period}, of ${limitsOf(budget)} (${percent(share)}).`;
  const measured = { ...budget, from: new Date(from).toISOString(), usedUsd: usd, usedGpuHours: gpuHours, share };
  if (share > 1) return { ...measured, status: 'exceeded', reason };
  if (gap) return { ...measured, status: 'unknown', reason: gap.reason, remedy: gap.remedy };
  // The site names its own projects, so one of them with no records has used nothing.
  if (own.length > 0 || budget.source === 'site') return { ...measured, status: 'kept', reason };
  const remedy = `Check its name against: exa finops cost --by ${scope}`;
  return { ...budget, status: 'unknown', reason: `Nothing that ran this ${period} is known to be its.`, remedy };
}

/** Worst first. A budget is `kept` only if all of its period could be measured. */
export async function judgeBudgets(
  mlops: Mlops,
  budgets: Budget[],
  { signal }: Pick<Call, 'signal'>,
): Promise<Standing[]> {
  const now = mlops.now();
  const podsSince = podLedger(mlops, signal);
  const standings: Standing[] = [];
  for (const [period, alike] of groupBy(budgets, (budget) => budget.period)) {
    const from = startOf(period, now);
    const gaps: Gaps = [];
    const measured = from !== undefined && (await measure(mlops, from, signal, podsSince).catch(noting(gaps)));
    const [lack = { reason: `Its period "${period}" is not known.`, remedy: 'Set it with exa finops budget set.' }] =
      gaps;
    for (const budget of alike)
      standings.push(measured ? standingOf(mlops, budget, from, measured) : { ...budget, status: 'unknown', ...lack });
  }
  return standings.sort(
    (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || (b.share ?? 0) - (a.share ?? 0),
  );
}
