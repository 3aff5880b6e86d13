import { Check, Undo2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { keyOf, queries, useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Action } from '../api/types.ts';
import { Button } from '../kit/button.tsx';
import { paths } from '../kit/paths.ts';
import { Loaded, Notice, Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { Preview } from './preview.tsx';
import { Standing } from './standing.tsx';
import { canUndo, isUnderWay, StatusBadge } from './status.tsx';
import { useHold } from './use-hold.ts';

interface Props {
  id: string;
  /** What is known of it already, which saves a wait. */
  known?: Action | undefined;
  /** Hears of this person's yes or no. */
  onDecided?(action: Action): void;
}

function pollOf(output: { action: Action } | undefined): number | false {
  const status = output?.action.status;
  return isUnderWay(status) ? 1000 : status === 'pending' && 5000;
}

/** A change from its preview to its verdict and its undo, live. Every yes in the console is given here. */
export function ActionCard({ id, known, onDecided }: Props): ReactNode {
  const read = useRead('actions_show', { id }, { every: pollOf, initial: known && { action: known } });
  return <Loaded read={read}>{({ action }) => <Review key={id} action={action} onDecided={onDecided} />}</Loaded>;
}

function Review({ action, onDecided }: { action: Action; onDecided: Props['onDecided'] }): ReactNode {
  const { id, status, preview, approvers, proposedBy, proposedAt } = action;
  const { principal, may } = useSession();
  const [approve, deny, undo] = [useRun('actions_approve'), useRun('actions_deny'), useRun('actions_undo')];
  const hold = useHold(action);
  const footer = useRef<HTMLElement>(null);
  const answered = {
    // The button that has the keyboard's focus is about to go.
    onSettled: () => footer.current?.focus({ preventScroll: true }),
    onSuccess(output: { action: Action }): void {
      queries.setQueryData(keyOf('actions_show', { id }), output);
      onDecided?.(output.action);
    },
  };
  const undoing = undo.data?.action;
  const mayApprove = may('actions_approve') && (!approvers || approvers.includes(principal));
  return (
    <div className="space-y-3">
      <article aria-label={preview.summary} className="space-y-3 rounded-lg border bg-surface p-4">
        <header className="space-y-0.5">
          <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
            <p className="wrap-anywhere min-w-48 flex-1 font-semibold">{preview.summary}</p>
            <StatusBadge status={status} />
          </div>
          <p className="text-muted text-xs">
            Proposed by {proposedBy} <Time at={proposedAt} /> ·{' '}
            <Link
              href={paths.action(id)}
              className="underline decoration-line-strong underline-offset-2 hover:text-ink"
            >
              {id}
            </Link>
          </p>
        </header>
        <Preview action={action} />
        {hold && (
          <Notice tone="warn">
            {hold} It can be approved once an admin lifts that, on the{' '}
            <Link href="/" className="link">
              overview
            </Link>
            .
          </Notice>
        )}
        {/* If somebody else answered first, the standing says so. */}
        <Problem error={status === 'pending' ? (approve.error ?? deny.error) : undo.error} />
        <footer
          ref={footer}
          tabIndex={-1}
          className="outline-none flex flex-wrap items-center justify-end gap-2 border-t pt-3"
        >
          <Standing action={action} />
          <div className="flex gap-2 empty:hidden">
            {status === 'pending' && may('actions_deny') && (
              <Button
                isBusy={deny.isPending}
                disabled={approve.isPending}
                onClick={() => deny.mutate({ id }, answered)}
              >
                Deny
              </Button>
            )}
            {status === 'pending' && mayApprove && (
              <Button
                variant="primary"
                icon={Check}
                isBusy={approve.isPending}
                disabled={deny.isPending || Boolean(hold)}
                onClick={() => approve.mutate({ id, wait: false }, answered)}
              >
                Approve
              </Button>
            )}
            {canUndo(action) && may('actions_undo') && !undoing && (
              <Button icon={Undo2} isBusy={undo.isPending} onClick={() => undo.mutate({ id })}>
                Undo…
              </Button>
            )}
          </div>
        </footer>
      </article>
      {undoing && (
        <ActionCard
          id={undoing.id}
          known={undoing}
          onDecided={(answer) => answer.status === 'denied' && undo.reset()}
        />
      )}
    </div>
  );
}
