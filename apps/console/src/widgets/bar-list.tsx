import { formatValue } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { Meter } from '../kit/facts.tsx';
import type { Drawn } from './drawn.ts';
import { HEALTHS, HealthIcon, isUnwell } from './health.tsx';
import { Named } from './named.tsx';
import { Rows } from './rows.tsx';

export function BarListWidget({ widget, data: { bars, unit, max } }: Drawn<'bar_list'>): ReactNode {
  return (
    <Rows label={widget.title} items={bars} className="space-y-2.5">
      {({ label, value, health, resource }) => (
        <>
          <p className="mb-1 flex items-center gap-2">
            <span title={label} className="min-w-0 flex-1 truncate">
              <Named resource={resource}>{label}</Named>
            </span>
            {isUnwell(health) && <HealthIcon health={health} />}
            <span className="font-medium tabular-nums">{formatValue(value, unit)}</span>
          </p>
          <Meter ratio={max > 0 ? (value ?? 0) / max : 0} tone={isUnwell(health) ? HEALTHS[health].tone : 'accent'} />
        </>
      )}
    </Rows>
  );
}
