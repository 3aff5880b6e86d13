import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Meter } from '../kit/facts.tsx';
import { count, formatPercent, sentence } from '../kit/format.ts';
import { Loaded } from '../kit/states.tsx';
import { REFRESH } from './model-data.ts';
import { toneOf } from './tones.ts';

const WORDS = { ok: 'Met', warning: 'At risk', critical: 'Failing', unknown: 'Unknown' };

export function ObjectivesCard({ model }: { model: string }): ReactNode {
  const read = useRead('slo_status', { model }, REFRESH);
  if (read.error?.code === 'not_found' || read.data?.total === 0) {
    return (
      <Card title="Objectives">
        <p className="text-muted">
          It has none.{' '}
          <Link href="/toolbox/slos" className="link">
            Set one
          </Link>
        </p>
      </Card>
    );
  }
  return (
    <Card title="Objectives" isFlush>
      <Loaded read={read} rows={2}>
        {({ objectives }) => (
          <ul className="divide-y">
            {objectives.map(({ kind, target, windowDays, status, budgetLeft, reason, remedy }) => (
              <li key={kind} className="space-y-2 p-4 text-[0.8125rem]">
                <div className="flex items-center justify-between gap-3">
                  <span className="font-medium">
                    {sentence(kind)} of {formatPercent(target)} over {count(windowDays, 'day')}
                  </span>
                  <Badge tone={toneOf(status)}>{WORDS[status]}</Badge>
                </div>
                {budgetLeft !== undefined && <Meter ratio={budgetLeft} tone={toneOf(status)} />}
                <p className="text-muted text-xs">
                  {reason} {remedy}
                </p>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
