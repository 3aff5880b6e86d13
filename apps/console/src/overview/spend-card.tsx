import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Card } from '../kit/card.tsx';
import { Stat } from '../kit/facts.tsx';
import { formatCompact, formatDollars, formatNumber } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Gauge } from '../kit/gauge.tsx';
import { Loaded } from '../kit/states.tsx';
import { BudgetGauge, hoursOf } from '../models/budget-gauge.tsx';

const SLOWLY = { every: 300_000 };
const BUDGETS = 4;

function Cap({ label, used, limit }: { label: string; used?: number | undefined; limit: number }): ReactNode {
  if (used === undefined) return <Gauge label={label} figure={formatDollars(limit)} ratio={undefined} />;
  const figure = `${formatDollars(used)} of ${formatDollars(limit)}`;
  return <Gauge label={label} figure={figure} ratio={limit > 0 ? used / limit : 1} />;
}

function TokenSpend(): ReactNode {
  const cost = useRead('usage_cost', { days: 30 }, SLOWLY);
  const { data: today } = useRead('usage_budget', {}, SLOWLY);
  return (
    <Loaded read={cost} rows={2}>
      {({ total, principal, unpriced }) => (
        <div className="space-y-3.5 p-4">
          <Stat
            label={`${principal ? 'Your use of language models' : 'Language models'}, 30 days`}
            value={formatDollars(total.dollars)}
            note={`${formatCompact(total.inputTokens + total.outputTokens)} tokens${unpriced.length > 0 ? `. No price is known for ${unpriced.join(', ')}` : ''}`}
          />
          {today?.cap && <Cap label="Today's budget" {...today.cap} />}
          {today?.investigations?.isOn && <Cap label="Investigations today" {...today.investigations.dollars} />}
        </div>
      )}
    </Loaded>
  );
}

function ComputeSpend(): ReactNode {
  const cost = useRead('finops_cost', { by: 'model', since: '30d', limit: 1 }, SLOWLY);
  const budgets = useRead('finops_budget_status', { limit: BUDGETS }, SLOWLY);
  return (
    <div className="border-t">
      <Loaded read={cost} rows={2}>
        {({ total, estimate, gaps }) => (
          <>
            <div className="space-y-3.5 p-4">
              <div title={estimate}>
                <Stat
                  label={`Compute, 30 days, ${gaps.length > 0 ? 'at least' : 'estimated'}`}
                  value={formatDollars(total.usd)}
                  note={hoursOf(total)}
                />
              </div>
              {budgets.data?.budgets.map((budget) => (
                <BudgetGauge key={budget.scope + budget.name} budget={budget} />
              ))}
              {budgets.data && budgets.data.total > BUDGETS && (
                <p className="text-muted text-xs">And {formatNumber(budgets.data.total - BUDGETS)} more budgets.</p>
              )}
            </div>
            <Gaps gaps={gaps} errors={[budgets.error]} />
          </>
        )}
      </Loaded>
    </div>
  );
}

export function SpendCard({ hasModels }: { hasModels: boolean }): ReactNode {
  const { has } = useSession();
  return (
    <Card title="Spend" isFlush>
      <TokenSpend />
      {hasModels && has('finops_cost') && <ComputeSpend />}
    </Card>
  );
}
