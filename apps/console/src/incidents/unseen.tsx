import type { ReactNode } from 'react';
import type { Degraded } from '../api/types.ts';
import { Disclosure } from '../kit/facts.tsx';
import { Gaps } from '../kit/gaps.tsx';

const FEW = 2;

/** The foot of a flush card. Many blind spots fold away, unless a source has failed. */
export function Unseen({ degraded }: { degraded: readonly Degraded[] }): ReactNode {
  const { size } = new Set(degraded.map(({ reason }) => reason));
  if (size <= FEW) return <Gaps gaps={degraded} />;
  return (
    <div className="border-t px-4 py-2">
      <Disclosure
        isOpen={degraded.some(({ isOutage }) => isOutage)}
        summary={<span className="text-muted text-xs">{size} things could not be checked</span>}
      >
        <div className="-mx-4 -mb-2">
          <Gaps gaps={degraded} />
        </div>
      </Disclosure>
    </div>
  );
}
