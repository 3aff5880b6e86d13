import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { formatCompact, formatDollars, formatNumber } from '../kit/format.ts';
import { Gauge } from '../kit/gauge.tsx';

type Budget = Output<'finops_budget_status'>['budgets'][number];

export const hoursOf = ({ gpuHours, cpuHours }: { gpuHours: number; cpuHours: number }): string =>
  `${formatCompact(gpuHours)} GPU hours, ${formatCompact(cpuHours)} CPU hours`;

export function BudgetGauge({ budget }: { budget: Budget }): ReactNode {
  const { scope, name, period, usd, gpuHours, usedUsd, usedGpuHours, share, status, reason, remedy } = budget;
  const of = (used: number | undefined, limit: number, format: (amount: number) => string): string =>
    `${used === undefined ? 'Unknown' : format(used)} of ${format(limit)}`;
  const figures = [
    usd !== undefined && of(usedUsd, usd, formatDollars),
    gpuHours !== undefined && `${of(usedGpuHours, gpuHours, formatNumber)} GPU hours`,
  ];
  const label = (
    <>
      {name} <span className="text-muted">{`${scope}, this ${period}`}</span>
    </>
  );
  return (
    <div className="space-y-1">
      <Gauge
        label={label}
        figure={figures.filter(Boolean).join(', ')}
        ratio={status === 'unknown' ? undefined : share}
      />
      {status === 'unknown' && (
        <p className="text-muted text-xs">
          {reason} {remedy}
        </p>
      )}
    </div>
  );
}
