import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { Pager, usePage } from './pager.tsx';
import { ProblemList } from './problem-list.tsx';
import { problemOf } from './problems.ts';

export function PastIncidents({ title, pathOf }: { title: string; pathOf(id: string): string }): ReactNode {
  const read = useRead('incidents_list', { status: 'resolved', ...usePage() }, { live: true, keepsLast: true });
  return (
    <Card title={title} isFlush>
      <Loaded read={read}>
        {({ incidents, total }) => (
          <>
            {total > 0 ? (
              <ProblemList
                label={title}
                problems={incidents.map((each) => ({ ...problemOf(each), href: pathOf(each.id) }))}
              />
            ) : (
              <Empty title="No incident has ended yet.">One shows here once its faults have cleared.</Empty>
            )}
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
