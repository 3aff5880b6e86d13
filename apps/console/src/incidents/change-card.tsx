import { type ReactNode, useEffect } from 'react';
import { ActionCard } from '../actions/action-card.tsx';
import { Preview } from '../actions/preview.tsx';
import { Standing } from '../actions/standing.tsx';
import { StatusBadge } from '../actions/status.tsx';
import { keyOf, queries } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Action } from '../api/types.ts';

/** The monitor takes back a proposal that no longer fits, which the ledger knows only as a denial. */
export const isWithdrawn = ({ status, origin, proposedBy, decidedBy }: Action): boolean =>
  status === 'denied' && origin === 'monitor' && decidedBy === proposedBy;

function Followed({ action }: { action: Action }): ReactNode {
  const { id, status } = action;
  // The card stops asking once it has a verdict, and somebody else may undo the change after that.
  useEffect(() => {
    const queryKey = keyOf('actions_show', { id });
    if (queries.getQueryData<{ action: Action }>(queryKey)?.action.status !== status)
      queries.invalidateQueries({ queryKey });
  }, [id, status]);
  return <ActionCard id={id} known={action} />;
}

/** Only an action's proposer and its tenant's admins can ask the ledger about it. */
export function useMayFollow(): (action: Action) => boolean {
  const { principal, tenant, isAdmin, may } = useSession();
  return (action) => may('actions_show') && (action.proposedBy === principal || (isAdmin && action.tenant === tenant));
}

/** An action that a record tells of: live, with its buttons, or else as the record has it. */
export function ChangeCard({ action }: { action: Action }): ReactNode {
  const mayFollow = useMayFollow();
  const { preview, status } = action;
  if (mayFollow(action)) return <Followed action={action} />;
  return (
    <article aria-label={preview.summary} className="space-y-3 rounded-lg border bg-surface p-4">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
        <p className="wrap-anywhere min-w-48 flex-1 font-semibold">{preview.summary}</p>
        <StatusBadge status={status} />
      </div>
      <Preview action={action} />
      <Standing action={action} />
      {status === 'pending' && <p className="font-medium text-xs">An admin can approve it.</p>}
    </article>
  );
}
