import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Severity } from '../api/types.ts';
import { sentence } from './format.ts';
import { SEVERITY_TONES, SOFT_TONES, TEXT_TONES, type Tone } from './tone.ts';

export function Dot({ tone, pulses = false }: { tone: Tone; pulses?: boolean }): ReactNode {
  const look = clsx(
    'inline-block size-2 shrink-0 rounded-full bg-current',
    TEXT_TONES[tone],
    pulses && 'animate-pulse',
  );
  return <span aria-hidden className={look} />;
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const shape = 'inline-flex h-5 shrink-0 items-center gap-1.5 whitespace-nowrap rounded-md px-1.5 font-medium text-xs';
  return <span className={clsx(shape, TEXT_TONES[tone], SOFT_TONES[tone])}>{children}</span>;
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return <Badge tone={SEVERITY_TONES[severity]}>{sentence(severity)}</Badge>;
}
