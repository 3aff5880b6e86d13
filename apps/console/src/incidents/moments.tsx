import type { ReactNode } from 'react';
import { Time } from '../kit/time.tsx';

export interface Moment {
  at: string;
  what: ReactNode;
}

/** Things that happened, each beside its time. */
export function Moments({ label, moments }: { label: string; moments: readonly Moment[] }): ReactNode {
  return (
    <ol aria-label={label} className="space-y-2.5 text-[0.8125rem]">
      {moments.map(({ at, what }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two rows may be alike in all else
        <li key={index} className="flex gap-3">
          <span className="w-14 shrink-0 text-muted text-xs leading-5">
            <Time at={at} />
          </span>
          <div className="wrap-anywhere min-w-0 flex-1">{what}</div>
        </li>
      ))}
    </ol>
  );
}
