import type { ReactNode } from 'react';
import { UNDOABLE } from '../api/operations.generated.ts';
import type { Action } from '../api/types.ts';
import { Badge, Dot } from '../kit/badge.tsx';
import { sentence } from '../kit/format.ts';
import type { Tone } from '../kit/tone.ts';

type Status = Action['status'];

/** Only `verified` is a success. */
export const STATUS_TONES: Record<Status, Tone> = {
  pending: 'accent',
  running: 'accent',
  verifying: 'accent',
  verified: 'good',
  denied: 'neutral',
  expired: 'neutral',
  undone: 'neutral',
  stale: 'warn',
  unverifiable: 'warn',
  blocked: 'bad',
  failed: 'bad',
  not_verified: 'bad',
  outcome_unknown: 'bad',
};

export const isUnderWay = (status: Status | undefined): boolean => status === 'running' || status === 'verifying';

export const canUndo = ({ status, preview }: Action): boolean => preview.undoable && UNDOABLE.includes(status);

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return (
    <Badge tone={STATUS_TONES[status]}>
      {isUnderWay(status) && <Dot tone="accent" pulses />}
      {status === 'pending' ? 'Awaits approval' : sentence(status)}
    </Badge>
  );
}
