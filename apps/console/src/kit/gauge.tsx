import type { ReactNode } from 'react';
import { Meter } from './facts.tsx';
import type { Tone } from './tone.ts';

const NEARLY_FULL = 0.85;

const toneOf = (ratio: number): Tone => (ratio >= 1 ? 'bad' : ratio >= NEARLY_FULL ? 'warn' : 'accent');

/** How much of a limit is taken. With no ratio that is unknown, and no bar is drawn. */
export function Gauge(props: { label: ReactNode; figure: string; ratio: number | undefined }): ReactNode {
  const { label, figure, ratio } = props;
  return (
    <div className="space-y-1.5">
      <div className="flex items-baseline justify-between gap-3 text-xs">
        <span className="min-w-0">{label}</span>
        <span className="text-right text-muted tabular-nums">{figure}</span>
      </div>
      {ratio !== undefined && <Meter ratio={ratio} tone={toneOf(ratio)} />}
    </div>
  );
}
