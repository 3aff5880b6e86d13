import type { ReactNode } from 'react';
import type { Drawn } from './drawn.ts';
import { TimeChart } from './time-chart.tsx';

export function TimeSeriesWidget({ widget: { title, warning, critical }, data }: Drawn<'time_series'>): ReactNode {
  const { series, unit, from, to } = data;
  return (
    <div className="px-3 pb-2">
      <TimeChart label={title} {...{ series, unit, from, to, warning, critical }} />
    </div>
  );
}
