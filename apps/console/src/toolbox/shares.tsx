import type { ReactNode } from 'react';
import { Meter } from '../kit/facts.tsx';
import type { Tone } from '../kit/tone.ts';

/** A bar with its figure, for a cell of a table. */
export function Share({ ratio, tone, children }: { ratio: number; tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <span className="min-w-11 shrink-0 whitespace-nowrap tabular-nums">{children}</span>
      <Meter ratio={ratio} tone={tone} />
    </div>
  );
}

export const wholePercent = (ratio: number): string => `${Math.round(100 * ratio)}%`;
