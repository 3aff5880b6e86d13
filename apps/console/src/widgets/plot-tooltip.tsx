import { formatValue, type Unit } from '@exaops/views/spec';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { formatMoment } from '../kit/format.ts';
import { Swatch } from './swatch.tsx';

export interface Pointed {
  /** In the window. */
  x: number;
  y: number;
  at: number;
  values: Array<{ index: number; name: string; value: number | null }>;
}

const ROWS = 10;
const WIDTH = 256;

/** It is drawn over the page, since a card would clip it. */
export function PlotTooltip({ pointed: { x, y, at, values }, unit }: { pointed: Pointed; unit: Unit }): ReactNode {
  const rows = values.toSorted((a, b) => (b.value ?? -Infinity) - (a.value ?? -Infinity)).slice(0, ROWS);
  const left = x + WIDTH + 24 < innerWidth ? x + 12 : Math.max(4, x - WIDTH - 12);
  const place = y < innerHeight / 2 ? { top: y + 12 } : { bottom: innerHeight - y + 12 };
  return createPortal(
    <div
      role="tooltip"
      className="pointer-events-none fixed z-50 space-y-1 rounded-lg border bg-surface px-2.5 py-2 text-xs shadow-lg"
      style={{ left, width: WIDTH, ...place }}
    >
      <p className="text-muted">{formatMoment(at)}</p>
      {rows.map(({ index, name, value }) => (
        <p key={index} className="flex items-center gap-1.5">
          <Swatch index={index} />
          <span className="min-w-0 flex-1 truncate">{name}</span>
          <span className="font-medium tabular-nums">{value === null ? 'No data' : formatValue(value, unit)}</span>
        </p>
      ))}
      {values.length > ROWS && <p className="text-muted">and {values.length - ROWS} lower</p>}
    </div>,
    document.body,
  );
}
