import { useQueries } from '@tanstack/react-query';
import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ActionCard } from '../actions/action-card.tsx';
import { isUnderWay, StatusBadge } from '../actions/status.tsx';
import { call } from '../api/client.ts';
import { keyOf, useRead } from '../api/queries.ts';
import { Button } from '../kit/button.tsx';
import { paths } from '../kit/paths.ts';
import { ask, goOnAfterVerdicts } from './runs.ts';

/** The ledger has the last word, whatever the model has claimed. */
function Mention({ id }: { id: string }): ReactNode {
  const action = useRead('actions_show', { id }).data?.action;
  return (
    <p className="flex flex-wrap items-center gap-2 text-[0.8125rem]">
      {action && <StatusBadge status={action.status} />}
      <Link href={paths.action(id)} className="link min-w-0">
        {action?.preview.summary ?? id}
      </Link>
    </p>
  );
}

/** A change has its card in the turn that proposed it, and one line in each later turn that speaks of it. */
export function Change({ session, id, isFirst }: { session: string; id: string; isFirst: boolean }): ReactNode {
  return isFirst ? <ActionCard id={id} onDecided={() => goOnAfterVerdicts(session)} /> : <Mention id={id} />;
}

/** For proposals that were answered elsewhere, or before a reload. Opening a page never spends a turn by itself. */
export function GoOn({ session, awaiting }: { session: string; awaiting: string[] }): ReactNode {
  const reads = useQueries({
    queries: awaiting.map((id) => ({
      queryKey: keyOf('actions_show', { id }),
      queryFn: () => call('actions_show', { id }),
    })),
  });
  const statuses = reads.map(({ data }) => data?.action.status ?? 'pending');
  if (statuses.length === 0 || statuses.some((status) => status === 'pending' || isUnderWay(status))) return null;
  return (
    <Button icon={CornerDownRight} onClick={() => ask(session, {})}>
      Ask how that ended
    </Button>
  );
}
