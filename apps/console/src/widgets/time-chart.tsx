import { formatValue, type Unit } from '@exaops/views/spec';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { onDemand } from '../kit/on-demand.tsx';
import { currentOf, describe, type Series, type Thresholds } from './series.ts';
import { Swatch } from './swatch.tsx';

const Plot = onDemand(() => import('./plot.tsx'));

interface Props extends Thresholds {
  label: string;
  series: readonly Series[];
  unit: Unit;
  /** The axis, in milliseconds. Default: as far as the points reach. */
  from?: number;
  to?: number;
  height?: number;
}

/** Lines over time. Choosing a name in the legend shows that line alone. */
export function TimeChart({ label, series, unit, height = 176, warning, critical, ...axis }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const only = series.some(({ name }) => name === chosen) ? chosen : undefined;
  const ends = series.flatMap(({ points }) => [points[0]?.[0] ?? [], points.at(-1)?.[0] ?? []].flat());
  const { from = Math.min(...ends), to = Math.max(...ends) } = axis;
  const summary = `${label}. ${series.map((each) => describe(each, unit)).join(' ')}`;
  return (
    <div className="min-w-0 space-y-1.5">
      <div role="img" aria-label={summary} style={{ height }}>
        <Plot {...{ series, unit, from, to, height, warning, critical, only }} />
      </div>
      <ul aria-label={`Latest values of ${label}`} className="flex max-h-20 flex-wrap gap-x-2 overflow-y-auto text-xs">
        {series.map((each, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two series can have one name
          <li key={index} className="min-w-0">
            <button
              type="button"
              title={describe(each, unit)}
              aria-pressed={each.name === only}
              onClick={() => setChosen(each.name === only ? undefined : each.name)}
              className="-outline-offset-2 flex h-6 max-w-full items-center gap-1.5 rounded px-1 hover:bg-sunken aria-pressed:bg-sunken"
            >
              <Swatch index={index} />
              <span className={clsx('truncate text-muted', only && each.name !== only && 'line-through')}>
                {each.name}
              </span>
              <span className="shrink-0 font-medium tabular-nums">{formatValue(currentOf(each, from, to), unit)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
