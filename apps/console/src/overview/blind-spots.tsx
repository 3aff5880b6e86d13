import { joinDegraded } from '@exaops/core/join-degraded';
import type { ReactNode } from 'react';
import type { Degraded } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { count } from '../kit/format.ts';
import { useShown } from '../kit/show-more.tsx';

const NAMED = 6;

function checksOf(scanners: readonly string[]): string {
  if (scanners.includes('all')) return 'Affects every check.';
  const rest = scanners.length > NAMED ? ` and ${count(scanners.length - NAMED, 'more check')}` : '';
  return `Affects ${scanners.slice(0, NAMED).join(', ').replaceAll('_', ' ')}${rest}.`;
}

/** One entry for each cause, with outages first. */
export function BlindSpots({ degraded }: { degraded: readonly Degraded[] }): ReactNode {
  const spots = [true, false].flatMap((isOutage) =>
    joinDegraded(degraded.filter((gap) => Boolean(gap.isOutage) === isOutage)).map((spot) => ({ ...spot, isOutage })),
  );
  const { shown, more } = useShown(spots, 4);
  if (spots.length === 0) return null;
  return (
    <Card title="Blind spots" aside="A fault here would go unseen" isFlush>
      <ul className="divide-y">
        {shown.map(({ reason, remedy, scanners, isOutage }) => (
          <li key={reason + remedy} className="space-y-0.5 px-4 py-2.5 text-[0.8125rem]">
            <p>
              {isOutage && <Badge tone="warn">Outage</Badge>} {reason}
            </p>
            <p className="text-muted">
              {remedy} {checksOf(scanners)}
            </p>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
