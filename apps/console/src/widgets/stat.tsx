import { formatValue } from '@exaops/views/spec';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { TEXT_TONES } from '../kit/tone.ts';
import type { Drawn } from './drawn.ts';
import { HEALTHS, HealthIcon, isUnwell } from './health.tsx';
import { describe, type Series, valuesOf } from './series.ts';

/** In a box of 100 by 100. Each stretch begins with a dot, so that a lone point shows. */
function pathOf(points: Series['points']): string {
  const values = valuesOf(points);
  const [from = 0, to = 0] = [points[0]?.[0], points.at(-1)?.[0]];
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const steps = points.map(([at, value], index) => {
    if (value === null) return '';
    const place = `${(100 * (at - from)) / (to - from || 1)} ${100 - (100 * (value - low)) / (high - low || 1)}`;
    return (points[index - 1]?.[1] ?? null) === null ? `M${place}h0` : `L${place}`;
  });
  return steps.join('');
}

export function StatWidget({ widget, data: { value, unit, health, detail, points = [] } }: Drawn<'stat'>): ReactNode {
  const text = formatValue(value, unit);
  const colour = isUnwell(health) && TEXT_TONES[HEALTHS[health].tone];
  // A total is not itself at fault, where only some of what it counts is.
  const isOfParts = detail?.endsWith(' unhealthy') && (widget.warning ?? widget.critical) === undefined;
  return (
    <div className="flex flex-1 flex-col gap-1 px-4 pb-3">
      <p className={clsx('flex items-center gap-2 font-semibold tracking-tight', !isOfParts && colour)}>
        <span className={clsx('min-w-0', text.length > 14 ? 'text-base' : 'text-[1.75rem] leading-9')}>{text}</span>
        {!isOfParts && <HealthIcon health={health} />}
      </p>
      {detail && (
        <p className={clsx('flex items-center gap-1 text-xs', (isOfParts && colour) || 'text-muted')}>
          {isOfParts && <HealthIcon health={health} />}
          {detail}
        </p>
      )}
      {points.length > 1 && (
        <svg
          role="img"
          aria-label={describe({ name: widget.title, points }, unit)}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className={clsx('mt-auto h-8 w-full overflow-visible', colour || 'text-(--series-1)')}
        >
          <path
            d={pathOf(points)}
            fill="none"
            stroke="currentColor"
            strokeWidth={1.5}
            strokeLinecap="round"
            strokeLinejoin="round"
            vectorEffect="non-scaling-stroke"
          />
        </svg>
      )}
    </div>
  );
}
