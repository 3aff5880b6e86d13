import type { ReactNode } from 'react';
import type { Drawn } from './drawn.ts';
import { TimeChart } from './time-chart.tsx';

export function TimeSeriesWidget({ widget: { title, warning, critical }, data }: Drawn<'time_series'>): ReactNode {
  const { unit, from, to } = data;
  // By name, so that a line keeps its colour when another overtakes it.
  const series = data.series.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (
    <div className="px-3 pb-2">
      <TimeChart label={title} {...{ series, unit, from, to, warning, critical }} />
    </div>
  );
}
