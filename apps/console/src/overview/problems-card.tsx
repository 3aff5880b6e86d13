import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, CircleDashed, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection } from '../api/connection.ts';
import type { Read } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { ProblemList } from '../incidents/problem-list.tsx';
import type { Problems } from '../incidents/problems.ts';
import { ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { formatNumber } from '../kit/format.ts';
import { Loaded } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { SOFT_TONES, TEXT_TONES, type Tone } from '../kit/tone.ts';
import { verdictOf } from './verdict.ts';

const ICONS: Partial<Record<Tone, LucideIcon>> = { good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

function Freshness({ at, isWatched, isReviewed }: Problems): ReactNode {
  const { hasMonitor } = useSession();
  if (isWatched) return `The monitor is watching${isReviewed ? ', and this shows only what you may read' : ''}.`;
  return (
    at && (
      <>
        As of <Time at={at} />
        {hasMonitor ? '. The monitor is not watching yet.' : ', with no monitor.'}
      </>
    )
  );
}

function Headline({ problems, isStale }: { problems: Problems; isStale: boolean }): ReactNode {
  const { total, aside, doubt, degraded } = problems;
  const { tone, text } = verdictOf(problems, isStale);
  const outage = degraded.find(({ isOutage }) => isOutage);
  const Icon = ICONS[tone] ?? CircleDashed;
  return (
    <header className="flex items-center gap-3 p-4">
      <span
        className={clsx('grid size-10 shrink-0 place-items-center rounded-full', SOFT_TONES[tone], TEXT_TONES[tone])}
      >
        <Icon aria-hidden className="size-5" />
      </span>
      <div className="min-w-0 flex-1">
        <h2 aria-live="polite" className="font-semibold text-lg leading-6 tracking-tight">
          {text}
        </h2>
        <p className="text-muted text-xs">
          {isStale ? 'This may be out of date.' : <Freshness {...problems} />}{' '}
          {outage ? <span className="text-warn">{outage.reason}</span> : total === 0 && doubt}{' '}
          {aside > 0 && (
            <Link href="/incidents?kind=aside" className="link">
              {formatNumber(aside)} set aside
            </Link>
          )}
        </p>
      </div>
    </header>
  );
}

export function ProblemsCard({ read }: { read: Read<Problems> }): ReactNode {
  const isStale = useConnection() !== 'connected' || read.isError;
  return (
    <Card isFlush>
      <Loaded read={read} rows={6}>
        {(all) => (
          <div className="divide-y">
            <Headline problems={all} isStale={isStale} />
            {all.problems.length > 0 && <ProblemList problems={all.problems} />}
            {all.total > all.problems.length && (
              <div className="flex items-center justify-between px-4 py-2 text-muted text-xs">
                The worst {all.problems.length} of {formatNumber(all.total)}
                <ButtonLink isSmall href="/incidents">
                  See all
                </ButtonLink>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Card>
  );
}
