import { CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { formatNumber } from '../kit/format.ts';
import { paths } from '../kit/paths.ts';
import { ResourceName } from '../kit/resource-link.tsx';
import { Empty, Loaded, Notice } from '../kit/states.tsx';
import { ChangeCard, useMayFollow } from './change-card.tsx';
import { Confidence } from './confidence.tsx';
import { useKept } from './use-kept.ts';

type Inbox = Output<'inbox_list'>;
type Proposal = Inbox['proposals'][number];
type Run = Output<'plans_awaiting'>['runs'][number];

/** Each card asks after its own action, so few are drawn at once. */
const PAGE = 10;

function Reason({
  proposal: { action, incident, fault },
  run,
}: {
  proposal: Proposal;
  run: Run | undefined;
}): ReactNode {
  const about = incident ?? run?.incident;
  const confidence = fault?.confidence ?? run?.confidence;
  return (
    <div className="wrap-anywhere min-w-0 space-y-1.5 text-[0.8125rem] lg:pt-4">
      <h2 className="flex flex-wrap items-center gap-2 font-semibold text-sm">
        {fault && <SeverityBadge severity={fault.severity} />}
        {fault?.title ?? run?.question ?? `Asked for by ${action.proposedBy}`}
      </h2>
      {fault && <ResourceName resource={fault.resource} />}
      <p className="text-muted empty:hidden">
        {fault?.cause}
        {run && `The plan ${run.plan} waits at ${run.phases.join(', ').replaceAll('_', ' ')}.`}
      </p>
      {confidence !== undefined && (
        <p>
          <Confidence of={confidence} />
        </p>
      )}
      {about && (
        <Link href={paths.incident(about)} className="link inline-block">
          See the evidence
        </Link>
      )}
    </div>
  );
}

function Queue({ inbox, onMore }: { inbox: Inbox; onMore(): void }): ReactNode {
  const { may } = useSession();
  const mayFollow = useMayFollow();
  const awaiting = useRead('plans_awaiting', {}, { live: true, every: 5000, enabled: may('plans_awaiting') });
  const runs = useKept(awaiting.data?.runs ?? [], ({ id, action }) => action ?? id);
  const pending = new Set(inbox.proposals.map(({ action }) => action.id));
  // Whoever cannot ask the ledger would go on seeing an answered one as pending.
  const proposals = useKept(inbox.proposals, ({ action }) => action.id).filter(
    ({ action }) => pending.has(action.id) || mayFollow(action),
  );
  const rest = (inbox.totalProposals ?? 0) - pending.size;
  if (proposals.length === 0) {
    return (
      <Card>
        <Empty icon={CircleCheck} title="No change awaits approval.">
          The monitor's fixes show here, and so do the changes that a chat, a plan or a command proposes.
        </Empty>
      </Card>
    );
  }
  return (
    <>
      {inbox.monitor.pause && (
        <Notice tone="warn">
          Fixes are paused by {inbox.monitor.pause.by}, so the monitor's cannot be approved now.
        </Notice>
      )}
      <ul aria-label="Changes to review" className="space-y-6">
        {proposals.map((proposal) => (
          <li
            key={proposal.action.id}
            className="grid grid-cols-1 gap-x-6 gap-y-2 lg:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]"
          >
            <Reason proposal={proposal} run={runs.find(({ action }) => action === proposal.action.id)} />
            <ChangeCard action={proposal.action} />
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <div className="flex items-center justify-end gap-3 text-muted text-xs">
          {formatNumber(rest)} more
          <Button onClick={onMore}>Show more</Button>
        </div>
      )}
    </>
  );
}

export function Review(): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const read = useRead('inbox_list', { limit }, { live: true, every: 5000, keepsLast: true });
  return (
    <Loaded read={read} rows={6}>
      {(inbox) => <Queue inbox={inbox} onMore={() => setLimit(limit + PAGE)} />}
    </Loaded>
  );
}
