import type { ReactNode } from 'react';
import type { Action } from '../api/types.ts';
import { Notice } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { STATUS_TONES } from './status.tsx';

const HEADLINES: Record<Action['status'], string> = {
  pending: 'Nothing has changed yet.',
  running: 'Applying the change.',
  verifying: 'Applied. Checking that it worked.',
  verified: 'Applied, and it worked.',
  not_verified: 'Applied, and it did not work.',
  unverifiable: 'Applied. Exa cannot tell whether it worked.',
  outcome_unknown: 'It is not known whether this was applied.',
  failed: 'The change failed.',
  stale: 'Not applied: things have changed since the preview.',
  blocked: 'This change is not allowed.',
  denied: 'Denied. Nothing has changed.',
  expired: 'Nobody answered in time. Nothing has changed.',
  undone: 'This change has been undone.',
};

function Answer({ action }: { action: Action }): ReactNode {
  const { status, decidedBy, decidedAt, unattended } = action;
  if (!decidedBy || !decidedAt || status === 'blocked') return null;
  const verb = status === 'denied' ? 'Denied' : unattended ? 'Run unattended' : 'Approved';
  return (
    <p className="text-muted text-xs">
      {verb} by {decidedBy} <Time at={decidedAt} />
    </p>
  );
}

/** What has become of an action, in the ledger's words. A screen reader hears each step. */
export function Standing({ action }: { action: Action }): ReactNode {
  const { status, detail, approvers, proposedBy, expiresAt, auditWarning } = action;
  // An undo is verified once things are as they were, which may be broken.
  const isPutBack = status === 'verified' && Boolean(action.undoOf);
  return (
    <div aria-live="polite" className="min-w-48 flex-1 space-y-2">
      {status === 'pending' ? (
        <p className="text-muted text-xs">
          {HEADLINES.pending} The proposal lapses <Time at={expiresAt} />. {detail}
          {approvers && ` ${proposedBy} cannot approve it. ${approvers.join(' or ') || 'Nobody else'} can.`}
        </p>
      ) : (
        <Notice tone={isPutBack ? 'neutral' : STATUS_TONES[status]}>
          <p>
            <span className="font-medium">{isPutBack ? 'Put back as it was.' : HEADLINES[status]}</span> {detail}
          </p>
          <Answer action={action} />
        </Notice>
      )}
      {auditWarning && <Notice tone="warn">{auditWarning}</Notice>}
    </div>
  );
}
