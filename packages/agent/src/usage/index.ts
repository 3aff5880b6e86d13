export { describeSpending } from '../answer.ts';
export { type Accounts, type AccountsOptions, createAccounts, type TurnOutcome } from './accounts.ts';
export type { InvestigationsOf } from './operations/budget.ts';
export { usageOperations } from './operations/index.ts';
export { type UsageSettings, usageSettings } from './settings.ts';
export type { Stop } from './stop.ts';
