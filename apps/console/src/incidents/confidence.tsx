import type { ReactNode } from 'react';
import { formatPercent } from '../kit/format.ts';

export function Confidence({ of }: { of: number }): ReactNode {
  return (
    <span title="How much independent evidence there is for the cause" className="whitespace-nowrap text-muted text-xs">
      Confidence {formatPercent(of)}
    </span>
  );
}
