import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { keyOf, queries, useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Action } from '../api/types.ts';
import { Button } from '../kit/button.tsx';
import { Facts } from '../kit/facts.tsx';
import { count } from '../kit/format.ts';
import { paths } from '../kit/paths.ts';
import { Loaded, Notice, Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { Diff } from './diff.tsx';
import { Standing } from './standing.tsx';
import { canUndo, isUnderWay, StatusBadge } from './status.tsx';

const RISKS: Record<Action['tier'], string> = {
  A: 'A routine repair',
  B: "A change that needs a person's judgement",
  C: 'A change to access or policy',
};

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

function Preview({ action }: { action: Action }): ReactNode {
  const { preview, target, tier, status } = action;
  const { warnings } = preview;
  const impact = preview.impact.map((line) => <p key={line}>{line}</p>);
  const undo = preview.undoable ? 'Can be undone.' : <span className="font-medium text-warn">Cannot be undone.</span>;
  return (
    <>
      <Diff changes={preview.diff} />
      <Facts
        facts={{
          Target: target.label,
          Affects: impact.length > 0 && impact,
          Risk: `${RISKS[tier]}, with ${warnings.length > 0 ? count(warnings.length, 'warning') : 'no warnings'}.`,
          Undo: status !== 'blocked' && undo,
        }}
      />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
    </>
  );
}

function Review({ action, onDecided }: { action: Action; onDecided: Props['onDecided'] }): ReactNode {
  const { id, status, preview, approvers, proposedBy, proposedAt } = action;
  const { principal, may } = useSession();
  const [approve, deny, undo] = [useRun('actions_approve'), useRun('actions_deny'), useRun('actions_undo')];
  const answered = {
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
        <Problem error={approve.error ?? deny.error ?? undo.error} />
        <footer className="flex flex-wrap items-center justify-end gap-2 border-t pt-3">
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
                disabled={deny.isPending}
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
