import { clsx } from 'clsx';
import { Circle, CircleAlert, CircleCheck, CircleDot, CircleMinus, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { type Read, useRead, useRun } from '../api/queries.ts';
import { Badge } from '../kit/badge.tsx';
import { Button, ButtonLink } from '../kit/button.tsx';
import { Disclosure, Facts } from '../kit/facts.tsx';
import { sentence } from '../kit/format.ts';
import { Loaded, Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { TEXT_TONES, type Tone } from '../kit/tone.ts';
import { ChangeCard } from './change-card.tsx';
import type { PlanRun } from './types.ts';

type Phase = PlanRun['phases'][number];

const STATES: Record<Phase['status'], [words: string, tone: Tone, icon: LucideIcon]> = {
  pending: ['Not begun', 'neutral', Circle],
  running: ['Running', 'accent', LoaderCircle],
  awaiting_approval: ['Awaits approval', 'accent', CircleDot],
  complete: ['Complete', 'good', CircleCheck],
  partial: ['Partly done', 'warn', CircleAlert],
  failed: ['Failed', 'bad', CircleAlert],
  needs_escalation: ['Needs a person', 'bad', CircleAlert],
  denied: ['Denied', 'neutral', CircleMinus],
  skipped: ['Skipped', 'neutral', CircleMinus],
  cancelled: ['Cancelled', 'neutral', CircleMinus],
};

export const isLive = (status: PlanRun['status'] | undefined): boolean =>
  status === 'running' || status === 'awaiting_approval';

export function RunBadge({ status }: { status: PlanRun['status'] }): ReactNode {
  const [words, tone] = STATES[status];
  return <Badge tone={tone}>{words}</Badge>;
}

/** A run, read again for as long as it goes on. */
export function usePlanRun(id: string | undefined): Read<Output<'plans_status'>> {
  const every = (data: Output<'plans_status'> | undefined): number | false => isLive(data?.run.status) && 1500;
  return useRead('plans_status', { id: id ?? '' }, { every, enabled: Boolean(id) });
}

function Step({ phase, hasActions }: { phase: Phase; hasActions: boolean }): ReactNode {
  const { id, status, facts, detail, missing, action } = phase;
  const [words, tone, Icon] = STATES[status];
  const found = facts.map(({ field, text, source }) => [
    sentence(field),
    <span key={field} className="wrap-anywhere whitespace-pre-line">
      {text}
      {source === 'model' && <span className="text-muted"> (by a model)</span>}
    </span>,
  ]);
  return (
    <li className="flex gap-2.5">
      <Icon
        aria-hidden
        className={clsx('mt-0.5 size-4 shrink-0', TEXT_TONES[tone], status === 'running' && 'animate-spin')}
      />
      <div className="min-w-0 flex-1 space-y-1">
        <p>
          <span className="font-medium">{sentence(id)}</span> <span className="ml-1 text-muted text-xs">{words}</span>
        </p>
        {detail && <p className="wrap-anywhere text-[0.8125rem] text-muted">{detail}</p>}
        {status === 'partial' && missing.length > 0 && (
          <p className="text-[0.8125rem] text-muted">Not found out: {missing.join(', ').replaceAll('_', ' ')}.</p>
        )}
        {found.length > 0 && (
          <Disclosure summary={<span className="text-muted text-xs">What it found</span>}>
            <Facts facts={Object.fromEntries(found)} />
          </Disclosure>
        )}
        {action && hasActions && <ChangeCard key={action.id} action={action} />}
      </div>
    </li>
  );
}

/** A plan's run, live: its phases, its changes to approve and its outcome. `hasActions` is false where the page shows those. */
export function RunProgress({ id, hasActions = true }: { id: string; hasActions?: boolean }): ReactNode {
  const read = usePlanRun(id);
  const cancel = useRun('plans_cancel');
  return (
    <Loaded read={read}>
      {({ run, report }) => (
        <div className="space-y-3">
          <div className="flex flex-wrap items-center gap-2">
            <span className="font-medium">{run.plan.name}</span>
            <RunBadge status={run.status} />
            <span className="flex-1 text-muted text-xs">
              Started by {run.startedBy} <Time at={run.startedAt} />
            </span>
            {isLive(run.status) ? (
              <Button isSmall isBusy={cancel.isPending} onClick={() => cancel.mutate({ id: run.id })}>
                Cancel the run
              </Button>
            ) : (
              <ButtonLink isSmall href={`/incidents/postmortems/${run.id}`}>
                Read the postmortem
              </ButtonLink>
            )}
          </div>
          <Problem error={cancel.error} />
          <ol aria-label="Phases" className="space-y-3">
            {run.phases.map((phase) => (
              <Step key={phase.id} phase={phase} hasActions={hasActions} />
            ))}
          </ol>
          {!isLive(run.status) && <p className="wrap-anywhere border-t pt-3 text-[0.8125rem]">{report.outcome}</p>}
        </div>
      )}
    </Loaded>
  );
}
