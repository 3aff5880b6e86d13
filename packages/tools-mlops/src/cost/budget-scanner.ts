import { mayHaveRecords } from '../database.ts';
import type { MlScanner, Sighting } from '../scan/scanner.ts';
import { judgeBudgets, listBudgets } from './budgets.ts';
import { estimateNote } from './usage.ts';

const NEARLY = 0.9;
const KINDS = { model: 'Model', project: 'Project', namespace: 'Namespace' };

export const budgetScanner: MlScanner = {
  id: 'budget',
  category: 'cost',
  finds: 'budgets that are spent, or nearly',
  applies: mayHaveRecords,
  async scan({ mlops, call }, gaps) {
    const standings = await judgeBudgets(mlops, await listBudgets(mlops, call.tenant, gaps), call);
    return standings.flatMap(({ scope, name, status, share = 0, reason, remedy = '' }): Sighting | [] => {
      if (status === 'unknown') gaps.push({ reason: `The budget of ${scope} ${name} is unknown. ${reason}`, remedy });
      if (status === 'unknown' || share < NEARLY) return [];
      return {
        severity: status === 'exceeded' ? 'warning' : 'info',
        resource: { kind: KINDS[scope], name },
        title: status === 'exceeded' ? 'Budget is exceeded' : 'Budget is nearly spent',
        cause: reason,
        evidence: [{ source: 'metric', observation: estimateNote(mlops.settings, 'cost') }],
        advice: 'Lower the requests of what costs most, run it less often, or raise the budget.',
        more: { operation: 'finops_budget_status', input: { name } },
      };
    });
  },
};
