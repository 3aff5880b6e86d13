import type { Health } from '@exaops/views/spec';
import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, CircleHelp, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEXT_TONES, type Tone } from '../kit/tone.ts';

export const HEALTHS: Record<Health, { tone: Tone; icon: LucideIcon; word: string; rank: number }> = {
  critical: { tone: 'bad', icon: CircleAlert, word: 'Critical', rank: 0 },
  warning: { tone: 'warn', icon: TriangleAlert, word: 'Warning', rank: 1 },
  unknown: { tone: 'neutral', icon: CircleHelp, word: 'Unknown', rank: 2 },
  info: { tone: 'neutral', icon: Info, word: 'Note', rank: 3 },
  ok: { tone: 'good', icon: CircleCheck, word: 'Healthy', rank: 4 },
};

export const isUnwell = (health: Health | undefined): health is 'warning' | 'critical' =>
  health === 'warning' || health === 'critical';

/** For sorting, worst first. */
export const rankOf = (health: Health | undefined): number => HEALTHS[health ?? 'ok'].rank;

/** Each health has a shape and a name as well as a colour. */
export function HealthIcon({ health, className }: { health: Health | undefined; className?: string }): ReactNode {
  if (!health) return null;
  const { icon: Icon, tone, word } = HEALTHS[health];
  return <Icon role="img" aria-label={word} className={clsx('size-4 shrink-0', TEXT_TONES[tone], className)} />;
}
