import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnderWay } from '../actions/status.tsx';
import { useRead, useRun } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Action, Finding } from '../api/types.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Command } from '../kit/code.tsx';
import { Notice, Problem } from '../kit/states.tsx';
import { ChangeCard, isWithdrawn, useMayFollow } from './change-card.tsx';
import { Simulation } from './simulation.tsx';
import { useKept } from './use-kept.ts';

interface Props {
  /** What is still to be mended, if anything is. */
  finding: Finding | undefined;
  /** The changes on record that bear on it now. */
  actions?: readonly Action[];
  /** All that are on record, which keep those in view up to date. */
  recorded?: readonly Action[];
}

const isSuperseded = (action: Action): boolean =>
  action.status === 'expired' || (action.status === 'stale' && !action.decidedBy) || isWithdrawn(action);

const isInHand = ({ status, undoOf }: Action): boolean =>
  status === 'pending' || isUnderWay(status) || (status === 'verified' && !undoOf);

function Advice({ finding: { advice, more } }: { finding: Finding }): ReactNode {
  return (
    <Card title="What to do">
      <div className="space-y-3">
        <p className="wrap-anywhere">{advice ?? 'Mend the cause by hand.'}</p>
        <p className="text-muted text-xs">Exa knows of no change that is safe to make for this.</p>
        {more && <Command>{more}</Command>}
      </div>
    </Card>
  );
}

function Offer({ fix, children }: { fix: NonNullable<Finding['fix']>; children: ReactNode }): ReactNode {
  const { hasMonitor, may } = useSession();
  const obstacle = hasMonitor
    ? !may('fix') && 'You may not propose changes here. An admin can.'
    : 'This is a saved dump, so nothing can be changed from here. The command makes the change on the live cluster.';
  return (
    <Card title="Fix">
      <div className="space-y-3">
        <p className="wrap-anywhere font-medium">{fix.summary}</p>
        <Command>{fix.command}</Command>
        {obstacle ? <Notice>{obstacle}</Notice> : children}
      </div>
    </Card>
  );
}

/** The change that awaits a yes or was made, else the fix to propose, else advice. What a person answered stays in view, below what is newer. */
export function FixPanel({ finding, actions = [], recorded = [] }: Props): ReactNode {
  const { hasMonitor, may } = useSession();
  const mayFollow = useMayFollow();
  const propose = useRun('fix');
  const proposed = propose.data?.action;
  // Its card keeps this current.
  const own = useRead('actions_show', { id: proposed?.id ?? '' }, { enabled: false }).data?.action ?? proposed;
  const mine = own && !recorded.some(({ id }) => id === own.id) ? [own] : [];
  const all = useKept([...actions, ...mine], ({ id }) => id).map(
    (action) => [...recorded, ...mine].find(({ id }) => id === action.id) ?? action,
  );
  const shown = all.filter((action) => action === all.at(-1) || !isSuperseded(action));
  // Whoever cannot answer a proposal may still make the change as their own.
  const isOthers = (action: Action): boolean => action.status === 'pending' && !mayFollow(action) && may('fix');
  const isOffered = ![...actions, ...(propose.variables?.finding === finding?.id ? mine : [])].some(
    (action) => isInHand(action) && !isOthers(action),
  );
  const isUnmade = isOffered || shown.some(({ status }) => status === 'pending');
  return (
    <section aria-label="Fix" className="space-y-4 empty:hidden">
      {isOffered && finding?.fix && (
        <Offer fix={finding.fix}>
          <Problem error={propose.error} />
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-muted text-xs">Nothing changes until you approve its diff.</p>
            <Button
              variant="primary"
              icon={Wrench}
              isBusy={propose.isPending}
              onClick={() => propose.mutate({ finding: finding.id, namespace: finding.resource.namespace })}
            >
              Preview the fix
            </Button>
          </div>
        </Offer>
      )}
      {shown.toReversed().map((action) => (
        <ChangeCard key={action.id} action={action} />
      ))}
      {finding?.fix && isUnmade && hasMonitor && may('monitor_simulate') && (
        <Simulation key={`${finding.id} ${finding.fix.command}`} finding={finding} />
      )}
      {finding && !finding.fix && <Advice finding={finding} />}
    </section>
  );
}
