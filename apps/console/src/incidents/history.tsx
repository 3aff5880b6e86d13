import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { propose } from '../actions/propose.ts';
import { canUndo, StatusBadge } from '../actions/status.tsx';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Action } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Filters } from '../kit/fields.tsx';
import { paths } from '../kit/paths.ts';
import { Empty, Loaded } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { isWithdrawn } from './change-card.tsx';
import { Choice, useFilter } from './choice.tsx';
import { PAGE_SIZE } from './pager.tsx';
import { PastIncidents } from './past-incidents.tsx';

const STATUSES = new Map<Action['status'] | '', string>([
  ['', 'Any outcome'],
  ['verified', 'Verified'],
  ['not_verified', 'Not verified'],
  ['undone', 'Undone'],
  ['failed', 'Failed'],
  ['denied', 'Denied'],
  ['blocked', 'Blocked'],
]);
const MAX_CHANGES = 1000;

function Change({ action }: { action: Action }): ReactNode {
  const { id, status, preview, proposedBy, proposedAt, decidedBy, unattended, actedAt } = action;
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2.5 text-[0.8125rem]">
      <div className="min-w-48 flex-1">
        <Link href={paths.action(id)} className="wrap-anywhere font-medium hover:underline">
          {preview.summary}
        </Link>
        <p className="text-muted text-xs">
          Proposed by {proposedBy} <Time at={proposedAt} />
          {actedAt && (unattended ? ' · run unattended' : ` · approved by ${decidedBy}`)}
        </p>
      </div>
      {canUndo(action) && (
        <Button isSmall icon={Undo2} onClick={() => propose('actions_undo', { id })}>
          Undo…
        </Button>
      )}
      <div className="flex sm:w-28 sm:justify-end">
        {isWithdrawn(action) ? <Badge>Withdrawn</Badge> : <StatusBadge status={status} />}
      </div>
    </li>
  );
}

function Changes(): ReactNode {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [wanted] = useFilter('status');
  const status = [...STATUSES.keys()].find((each) => each === wanted) || undefined;
  const read = useRead('actions_list', { status, limit }, { every: 5000, keepsLast: true });
  return (
    <Card title="Changes" isFlush>
      <Loaded read={read}>
        {({ actions, more }) => (
          <>
            {actions.length === 0 && (
              <Empty title={status ? 'No change ended so.' : 'No change has been proposed.'}>
                Every change that you can see is listed here, whoever asked for it.
              </Empty>
            )}
            <ul aria-label="All changes" className="divide-y empty:hidden">
              {actions.map((action) => (
                <Change key={action.id} action={action} />
              ))}
            </ul>
            {more && (
              <div className="flex justify-end border-t px-4 py-2 text-muted text-xs">
                {limit < MAX_CHANGES ? (
                  <Button isSmall onClick={() => setLimit(limit + PAGE_SIZE)}>
                    Show more
                  </Button>
                ) : (
                  'Older ones are in the audit log.'
                )}
              </div>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function History(): ReactNode {
  const mayList = useSession().may('actions_list');
  const showsChanges = useFilter('show')[0] !== 'incidents' && mayList;
  return (
    <>
      {mayList && (
        <Filters>
          <Choice
            name="show"
            label="Show"
            options={Object.entries({ changes: 'Changes', incidents: 'Past incidents' })}
          />
          {showsChanges && <Choice name="status" label="Outcome" options={STATUSES} />}
        </Filters>
      )}
      {showsChanges ? <Changes /> : <PastIncidents title="Past incidents" pathOf={paths.incident} />}
    </>
  );
}
