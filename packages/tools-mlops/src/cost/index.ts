import type { Part } from '../part.ts';
import { budgetScanner } from './budget-scanner.ts';
import { budgetDelete, budgetSet, budgetStatus } from './operations/budget.ts';
import { finopsCarbon, finopsCost, modelsCost } from './operations/cost.ts';
import { createCostTables } from './tables.ts';

export { canMeasure } from './measure.ts';
export { type CostSummary, costSummary } from './summary.ts';

export const cost: Part = {
  operations: [finopsCost, finopsCarbon, modelsCost, budgetStatus, budgetSet, budgetDelete],
  scanners: [budgetScanner],
  createTables: createCostTables,
};
