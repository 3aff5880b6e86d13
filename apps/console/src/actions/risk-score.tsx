import type { ReactNode } from 'react';
import type { Action } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { sentence } from '../kit/format.ts';
import { riskTone } from '../kit/tone.ts';

export function RiskScore({ score, level, factors }: NonNullable<Action['preview']['risk']>): ReactNode {
  const reasons = factors.join('; ').replace(/^./, (first) => first.toUpperCase());
  return (
    <p className="wrap-anywhere">
      <Badge tone={riskTone(level)}>{sentence(level)}</Badge> {score} of 100.{' '}
      {reasons && <span className="text-muted">{reasons}.</span>}
    </p>
  );
}
