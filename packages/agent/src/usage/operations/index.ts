import type { Operation } from '@exaops/core';
import type { Accounts } from '../accounts.ts';
import { budgetOperation, type InvestigationsOf } from './budget.ts';
import { costOperation } from './cost.ts';
import type { Readers } from './scope.ts';
import { chainsOperation, logOperation, statsOperation } from './tools.ts';

export function usageOperations(accounts: Accounts, readers: Readers, investigationsOf: InvestigationsOf): Operation[] {
  return [
    budgetOperation(accounts, readers, investigationsOf),
    ...[costOperation, logOperation, statsOperation, chainsOperation].map((declare) => declare(accounts, readers)),
  ];
}
