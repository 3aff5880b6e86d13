import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEXT_TONES, type Tone } from './tone.ts';

/** Names and their values. One with no value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 text-[0.8125rem]">
      {Object.entries(facts)
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Stat(props: { label: string; value: ReactNode; note?: ReactNode; tone?: Tone | undefined }): ReactNode {
  return (
    <div className="min-w-0">
      <div className="text-muted text-xs">{props.label}</div>
      <div className={clsx('font-semibold text-2xl tracking-tight', props.tone && TEXT_TONES[props.tone])}>
        {props.value}
      </div>
      {props.note && <div className="text-muted text-xs">{props.note}</div>}
    </div>
  );
}

/** A bar for a ratio, where 1 is full. Its figure should stand beside it. */
export function Meter({ ratio, tone = 'accent' }: { ratio: number; tone?: Tone }): ReactNode {
  const width = `${100 * Math.min(1, Math.max(0, ratio))}%`;
  return (
    <div aria-hidden className="h-1.5 w-full min-w-12 overflow-clip rounded-full bg-line">
      <div className={clsx('h-full rounded-full bg-current', TEXT_TONES[tone])} style={{ width }} />
    </div>
  );
}

export function Disclosure(props: { summary: ReactNode; isOpen?: boolean; children: ReactNode }): ReactNode {
  return (
    <details open={props.isOpen}>
      <summary className="flex min-h-6 list-none items-center gap-1.5 rounded [&::-webkit-details-marker]:hidden">
        <ChevronRight
          aria-hidden
          className="size-4 shrink-0 text-muted transition-transform [[open]>summary>&]:rotate-90"
        />
        {props.summary}
      </summary>
      <div className="pt-2">{props.children}</div>
    </details>
  );
}
