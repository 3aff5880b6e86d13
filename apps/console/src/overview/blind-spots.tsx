import { joinDegraded } from '@exaops/core/join-degraded';
import type { ReactNode } from 'react';
import type { Degraded } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { count } from '../kit/format.ts';
import { useShown } from '../kit/show-more.tsx';

const NAMED = 6;
const REASONS = 2;

function checksOf(scanners: readonly string[]): string {
  if (scanners.includes('all')) return 'Affects every check.';
  const rest = scanners.length > NAMED ? ` and ${count(scanners.length - NAMED, 'more check')}` : '';
  return `Affects ${scanners.slice(0, NAMED).join(', ').replaceAll('_', ' ')}${rest}.`;
}

interface Spot {
  reasons: string[];
  remedy: string;
  scanners: string[];
  isOutage: boolean;
}

/** One for each remedy, with outages first. */
function spotsOf(degraded: readonly Degraded[]): Spot[] {
  return [true, false].flatMap((isOutage) => {
    const causes = joinDegraded(degraded.filter((gap) => Boolean(gap.isOutage) === isOutage));
    return [...new Set(causes.map(({ remedy }) => remedy))].map((remedy) => {
      const all = causes.filter((cause) => cause.remedy === remedy);
      const scanners = [...new Set(all.flatMap((cause) => cause.scanners))];
      return { reasons: all.map(({ reason }) => reason), remedy, scanners, isOutage };
    });
  });
}

export function BlindSpots({ degraded }: { degraded: readonly Degraded[] }): ReactNode {
  const spots = spotsOf(degraded);
  const { shown, more } = useShown(spots, 3);
  if (spots.length === 0) return null;
  return (
    <Card title="Blind spots" aside="A fault here would go unseen" isFlush>
      <ul className="divide-y">
        {shown.map(({ reasons, remedy, scanners, isOutage }) => (
          <li key={`${isOutage} ${remedy}`} className="space-y-0.5 px-4 py-2.5 text-[0.8125rem]">
            <p>
              {isOutage && <Badge tone="warn">Outage</Badge>} {reasons.slice(0, REASONS).join(' ')}
              {reasons.length > REASONS && ` And ${reasons.length - REASONS} more like it.`}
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
