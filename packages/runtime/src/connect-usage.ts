import {
  type Accounts,
  type AgentOptions,
  createAccounts,
  type InvestigationsOf,
  usageOperations,
} from '@exaops/agent';
import { ExaError, type Operation } from '@exaops/core';
import type { Store } from '@exaops/store';
import { ROOT_TENANT } from './access/principals.ts';
import type { Settings } from './settings-schema.ts';

interface Parts {
  settings: Settings;
  openDatabase(): Promise<Store['db']>;
  admins: readonly string[];
  now(): number;
}

const investigationsOf: InvestigationsOf = async ({ principal, tenant, origin, signal }, executor) => {
  try {
    const status = await executor.run({ operation: 'monitor_status' }, { principal, tenant, origin, signal });
    return (status as { investigations: Awaited<ReturnType<InvestigationsOf>> }).investigations;
  } catch (error) {
    if (ExaError.isInstance(error) && error.code === 'forbidden') return undefined;
    throw error;
  }
};

/** The limits of a turn, the accounts of what is used, and the operations that report on them. */
export function connectUsage({ settings, openDatabase, admins, now }: Parts): {
  accounts: Accounts;
  agentOptions: Pick<AgentOptions, 'accounts' | 'limits'>;
  operations: Operation[];
} {
  const { EXA_DAILY_DOLLARS: dailyDollars, EXA_RETENTION_DAYS: retentionDays } = settings;
  const accounts = createAccounts({ openDatabase, dailyDollars, retentionDays, now });
  return {
    accounts,
    agentOptions: { accounts, limits: settings },
    operations: usageOperations(accounts, { admins, rootTenant: ROOT_TENANT }, investigationsOf),
  };
}
