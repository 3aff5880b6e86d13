import type { ReactNode } from 'react';
import type { Input, Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { isLive, RunBadge } from '../../incidents/run-progress.tsx';
import { Badge } from '../../kit/badge.tsx';
import { Card } from '../../kit/card.tsx';
import { Empty, Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import { useParam } from '../../kit/use-param.ts';
import { ParamSelect } from '../filters.tsx';
import { ItemLink } from '../links.tsx';
import { Tab } from '../tab.tsx';
import { MissingFields } from './missing-fields.tsx';
import { NewPlan } from './new-plan.tsx';

const NEWEST = 200;

const STATUSES = [
  'running',
  ['awaiting_approval', 'Awaits approval'],
  'complete',
  ['needs_escalation', 'Needs a person'],
  'failed',
  'denied',
  'cancelled',
] as const;

const RUNS: Column<Output<'plans_runs'>['runs'][number]>[] = [
  {
    title: 'Run',
    className: 'wrap-anywhere w-full',
    cell: ({ id, question }) => (
      <ItemLink tab="runs" name={id}>
        {question}
      </ItemLink>
    ),
  },
  { title: 'Status', cell: ({ status }) => <RunBadge status={status} /> },
  { title: 'Plan', isMinor: true, className: 'whitespace-nowrap text-muted', cell: ({ plan }) => plan },
  { title: 'By', isMinor: true, className: 'whitespace-nowrap text-muted', cell: ({ startedBy }) => startedBy },
  { title: 'Started', isMinor: true, className: 'text-muted', cell: ({ startedAt }) => <Time at={startedAt} /> },
];

const PLANS: Column<Output<'plans_list'>['plans'][number]>[] = [
  {
    title: 'Plan',
    cell: ({ id, plan: { name, description, reviewed } }) => (
      <>
        <ItemLink tab="plans" name={id}>
          {name}
        </ItemLink>{' '}
        {!reviewed && <Badge tone="warn">Not reviewed</Badge>}
        <p className="wrap-anywhere text-muted">{description}</p>
      </>
    ),
  },
  {
    title: 'For findings of',
    isMinor: true,
    className: 'w-52 text-muted',
    cell: ({ plan }) => plan.incident_type.join(', '),
  },
  { title: 'Phases', isNumber: true, isMinor: true, cell: ({ plan }) => plan.phases.length },
  { title: 'From', isMinor: true, className: 'whitespace-nowrap text-muted', cell: ({ by }) => by },
];

function Runs(): ReactNode {
  const status = (useParam('status')[0] || undefined) as Input<'plans_runs'>['status'];
  const every = (data?: Output<'plans_runs'>): number => (data?.runs.some((run) => isLive(run.status)) ? 2000 : 15_000);
  const read = useRead('plans_runs', { status, limit: NEWEST }, { keepsLast: true, every });
  const empty = (
    <Empty title={status ? 'No run has this status.' : 'No runs yet.'}>
      Start one from an incident, or from a plan below.
    </Empty>
  );
  const aside = (
    <>
      {read.data?.runs.length === NEWEST && `The newest ${NEWEST}`}
      <ParamSelect param="status" label="Status" any="Any status" choices={STATUSES} />
    </>
  );
  return (
    <Card isFlush title="Runs" aside={aside}>
      <Loaded read={read}>
        {({ runs }) => (
          <Table label="Runs" rows={runs} columns={RUNS} keyOf={({ id }) => id} empty={empty} pageSize={6} />
        )}
      </Loaded>
    </Card>
  );
}

export function Plans(): ReactNode {
  const { isAdmin, may } = useSession();
  const read = useRead('plans_list', {});
  const add = isAdmin && read.data && <NewPlan taken={read.data.plans.map(({ id }) => id)} />;
  return (
    <Tab name="plans" actions={add}>
      {may('plans_runs') && <Runs />}
      {may('plans_usage') && <MissingFields />}
      <Card isFlush title="Plans">
        <Loaded read={read} rows={8}>
          {({ plans }) => <Table label="Plans" rows={plans} columns={PLANS} keyOf={({ id }) => id} empty={null} />}
        </Loaded>
      </Card>
    </Tab>
  );
}
