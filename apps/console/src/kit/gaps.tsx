import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ApiError } from '../api/client.ts';

interface Gap {
  reason: string;
  remedy?: string | undefined;
}

interface Props {
  gaps: readonly Gap[];
  /** Of the reads that only add to the card. */
  errors?: ReadonlyArray<ApiError | null>;
}

/** The foot of a card whose read was partial: what it lacks, and the remedy. It draws nothing for none. */
export function Gaps({ gaps, errors = [] }: Props): ReactNode {
  const failures = errors.flatMap((error) => (error ? { reason: error.message, remedy: error.remedy } : []));
  const distinct = [...new Map([...failures, ...gaps].map((gap) => [gap.reason, gap])).values()];
  if (distinct.length === 0) return null;
  return (
    <ul aria-label="Not seen" className="space-y-1.5 border-t px-4 py-2.5 text-muted text-xs">
      {distinct.map(({ reason, remedy }) => (
        <li key={reason} className="flex gap-2">
          <EyeOff aria-hidden className="mt-px size-3.5 shrink-0" />
          <span className="min-w-0">
            {reason} {remedy}
          </span>
        </li>
      ))}
    </ul>
  );
}
