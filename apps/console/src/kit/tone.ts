import type { Severity } from '../api/types.ts';

/** Colour means a state, and is never the only sign of it. */
export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

export const TEXT_TONES: Record<Tone, string> = {
  neutral: 'text-muted',
  accent: 'text-accent',
  good: 'text-good',
  warn: 'text-warn',
  bad: 'text-bad',
};

export const SOFT_TONES: Record<Tone, string> = {
  neutral: 'bg-ink/6',
  accent: 'bg-accent-soft',
  good: 'bg-good-soft',
  warn: 'bg-warn-soft',
  bad: 'bg-bad-soft',
};

const RISK_TONES: Record<string, Tone> = { low: 'good', medium: 'warn', high: 'bad', critical: 'bad' };

export const riskTone = (level: string): Tone => RISK_TONES[level] ?? 'neutral';

export const SEVERITY_TONES: Record<Severity, Tone> = { critical: 'bad', warning: 'warn', info: 'neutral' };
