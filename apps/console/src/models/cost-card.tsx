import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { Facts, Stat } from '../kit/facts.tsx';
import { formatDollars } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Loaded } from '../kit/states.tsx';
import { BudgetGauge, hoursOf } from './budget-gauge.tsx';
import { keyOfModel } from './model-data.ts';

export function CostCard({ model }: { model: string }): ReactNode {
  const cost = useRead('models_cost', { model, since: '30d', limit: 1 });
  const { data, error } = useRead('finops_budget_status', { limit: 1000 });
  const budgets = data?.budgets.filter(
    ({ scope, name }) => scope === 'model' && keyOfModel(name) === keyOfModel(model),
  );
  if (cost.error?.code === 'not_found') {
    return (
      <Card title="Cost">
        <p className="text-muted">No use of it was seen in 30 days. A pod counts if its label exaops/model names it.</p>
      </Card>
    );
  }
  return (
    <Card title="Cost" isFlush>
      <Loaded read={cost}>
        {({ total, versions, estimate, gaps }) => (
          <>
            <div className="space-y-3.5 p-4">
              <Stat
                label={`30 days, ${gaps.length > 0 ? 'at least' : 'estimated'}`}
                value={formatDollars(total.usd)}
                note={hoursOf(total)}
              />
              {versions.length > 1 && (
                <Facts
                  facts={Object.fromEntries(
                    versions.map(({ version, usd }) => [version ? `v${version}` : 'No version', formatDollars(usd)]),
                  )}
                />
              )}
              {budgets?.map((budget) => (
                <BudgetGauge key={budget.period} budget={budget} />
              ))}
              <p className="text-muted text-xs">
                {budgets?.length === 0 && 'It has no budget of its own. '}
                {estimate}
              </p>
            </div>
            <Gaps gaps={gaps} errors={[error]} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
