import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Card } from '../kit/card.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { PastIncidents } from './past-incidents.tsx';
import { isLive, RunBadge } from './run-progress.tsx';

const pathOf = (id: string): string => `/incidents/postmortems/${id}`;

export function Postmortems(): ReactNode {
  const { isAdmin } = useSession();
  const read = useRead('plans_runs', { limit: 100 }, { every: 15_000 });
  return (
    <>
      <Card title="Of plan runs" isFlush>
        <Loaded read={read}>
          {({ runs }) => (
            <Table
              label="Of plan runs"
              rows={runs.filter(({ status }) => !isLive(status))}
              keyOf={({ id }) => id}
              pageSize={5}
              empty={
                <Empty title={`No plan ${isAdmin ? '' : 'of yours '}has run to its end.`}>
                  Start one from an incident's page.
                </Empty>
              }
              columns={[
                {
                  title: 'About',
                  cell: ({ id, question }) => (
                    <Link href={pathOf(id)} className="wrap-anywhere font-medium hover:underline">
                      {question}
                    </Link>
                  ),
                },
                { title: 'Plan', isMinor: true, cell: ({ plan }) => plan },
                { title: 'Outcome', cell: ({ status }) => <RunBadge status={status} /> },
                { title: 'Started', isMinor: true, cell: ({ startedAt }) => <Time at={startedAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Card>
      <PastIncidents title="Of incidents" pathOf={pathOf} />
    </>
  );
}
