import type { ReactNode } from 'react';
import { Dot } from '../kit/badge.tsx';
import { count, sentence } from '../kit/format.ts';
import { nameOf } from '../kit/paths.ts';
import { Time } from '../kit/time.tsx';
import type { Drawn } from './drawn.ts';
import { HealthIcon, isUnwell } from './health.tsx';
import { Named } from './named.tsx';
import { Rows } from './rows.tsx';

export function TimelineWidget({ widget, data }: Drawn<'timeline'>): ReactNode {
  return (
    <Rows label={widget.title} items={data.entries}>
      {({ at, type, text, times = 1, health, resource }) => (
        <div className="flex gap-2.5">
          <div className="flex w-4 shrink-0 flex-col items-center">
            <span className="flex h-5 items-center">
              {isUnwell(health) ? <HealthIcon health={health} /> : <Dot tone="neutral" />}
            </span>
            <span className="w-px flex-1 bg-line" />
          </div>
          <div className="min-w-0 pb-3">
            <p className="flex flex-wrap gap-x-2 text-muted text-xs leading-5">
              <Time at={at} />
              {type && <span className="font-medium text-ink">{sentence(type)}</span>}
              {resource && (
                <span className="min-w-0">
                  <Named resource={resource}>{nameOf(resource)}</Named>
                </span>
              )}
              {times > 1 && <span>{count(times, 'time')}</span>}
            </p>
            <p>{text}</p>
          </div>
        </div>
      )}
    </Rows>
  );
}
