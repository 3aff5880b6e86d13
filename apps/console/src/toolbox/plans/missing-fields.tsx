import type { ReactNode } from 'react';
import { useRead } from '../../api/queries.ts';
import { Card } from '../../kit/card.tsx';
import { sentence } from '../../kit/format.ts';
import { Empty, Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { ItemLink } from '../links.tsx';
import { Share } from '../shares.tsx';

interface Row {
  plan: string;
  /** As PHASE.FIELD. */
  name: string;
  count: number;
  runs: number;
}

const COLUMNS: Column<Row>[] = [
  { title: 'Field', className: 'font-medium', cell: ({ name }) => sentence(name.split('.')[1] ?? '') },
  { title: 'Phase', isMinor: true, className: 'text-muted', cell: ({ name }) => sentence(name.split('.')[0] ?? '') },
  { title: 'Plan', cell: ({ plan }) => <ItemLink tab="plans" name={plan} /> },
  {
    title: 'Runs that lack it',
    className: 'w-1/3',
    cell: ({ count, runs }) => (
      <Share ratio={count / runs} tone="warn">
        {count} of {runs}
      </Share>
    ),
  },
];

/** Why runs end as partial or need a person: the fields that their phases promised and did not give. */
export function MissingFields(): ReactNode {
  const read = useRead('plans_usage', { since: '30d' });
  const period = read.data?.isPartial ? 'Only the newest runs' : 'Last 30 days';
  return (
    <Card isFlush title="What phases did not produce" aside={period}>
      <Loaded read={read}>
        {({ plans }) => (
          <Table
            label="Missing fields"
            rows={plans
              .flatMap(({ plan, runs, missing }) => missing.map((field) => ({ ...field, plan, runs })))
              .sort((first, second) => second.count - first.count)}
            columns={COLUMNS}
            keyOf={({ plan, name }) => `${plan} ${name}`}
            empty={
              <Empty title={plans.length > 0 ? 'No phase lacked a field.' : 'No runs in this period.'}>
                A field that a phase promises and does not give is counted here.
              </Empty>
            }
            pageSize={6}
          />
        )}
      </Loaded>
    </Card>
  );
}
