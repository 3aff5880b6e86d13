import { type Call, ExaError } from '@exaops/core';
import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { z } from 'zod';
import { DAY_MS } from '../../skills/turn-log.ts';
import type { Accounts } from '../accounts.ts';
import { dayOf } from '../daily-cap.ts';
import type { ToolCallRow, UsageDb } from '../tables.ts';

export interface Readers {
  /** They see the usage of everyone in their tenant. */
  admins: readonly string[];
  /** Its admins pay for every tenant, and so see them all. */
  rootTenant?: string | undefined;
}

export const periodFields = {
  days: z.int().min(1).max(3660).default(7).describe('How many UTC days to cover, today included.'),
  principal: z
    .string()
    .regex(/^[^\0]{1,320}$/, 'expected a name')
    .optional()
    .describe('For an admin: only this principal. Default: all.'),
};

export const periodSchema = z.object({
  /** The first day that is covered. */
  since: z.string(),
  /** Whose usage it is. Absent for that of all. */
  principal: z.string().optional(),
});
export type Period = z.output<typeof periodSchema>;

type Owned = Record<string, Pick<ToolCallRow, 'tenant' | 'principal' | 'at'>>;

export interface Scope {
  db: UsageDb;
  period: Period;
  /** Whether the caller may see the usage of every tenant. */
  seesAll: boolean;
  /** The rows that the caller may see and has asked for, from `period.since` unless another time is given. */
  rows(since?: string): <Where>(where: Where) => ExpressionWrapper<never, never, SqlBool>;
}

export async function scopeOf(
  accounts: Accounts,
  { admins, rootTenant }: Readers,
  call: Call,
  asked: { days: number; principal?: string | undefined },
): Promise<Scope> {
  const isAdmin = admins.includes(call.principal) && !call.mayRead;
  if (!isAdmin && asked.principal && asked.principal !== call.principal) {
    const message = "Only an admin may see another's usage.";
    throw new ExaError({ code: 'forbidden', message, remedy: 'Leave out the principal to see your own.' });
  }
  await accounts.expire();
  const principal = isAdmin ? asked.principal : call.principal;
  const tenant = isAdmin && call.tenant === rootTenant ? undefined : call.tenant;
  const period = { since: dayOf(accounts.now() - (asked.days - 1) * DAY_MS), principal };
  return {
    db: await accounts.db(),
    period,
    seesAll: tenant === undefined,
    rows:
      (since = period.since) =>
      (builder) => {
        const where = builder as ExpressionBuilder<Owned, string>;
        return where.and({ tenant, principal }).and('at', '>=', since) as never;
      },
  };
}

export const describePeriod = ({ since, principal }: Period): string =>
  `${principal ? `by ${principal}` : 'by everyone'} since ${since} (UTC)`;
