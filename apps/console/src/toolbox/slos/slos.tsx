import { Plus, Target, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '../../api/client.ts';
import { useRead, useRun } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import type { Resource } from '../../api/types.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { FormDialog } from '../../kit/dialog.tsx';
import { formatNumber } from '../../kit/format.ts';
import { nameOf } from '../../kit/paths.ts';
import { ResourceLink, ResourceName } from '../../kit/resource-link.tsx';
import { Empty, Loaded, Notice } from '../../kit/states.tsx';
import type { Tone } from '../../kit/tone.ts';
import { Share, wholePercent } from '../shares.tsx';
import { Tab } from '../tab.tsx';
import { AddSlo } from './add-slo.tsx';

type Objective = Output<'slo_status'>['objectives'][number];

const STATES: Record<Objective['status'], [label: string, tone: Tone]> = {
  critical: ['Critical', 'bad'],
  warning: ['At risk', 'warn'],
  unknown: ['Unknown', 'neutral'],
  ok: ['Met', 'good'],
};

// Rounded down, since 99.8996% does not meet 99.9%.
const nines = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 4 });
const level = (ratio: number): string => nines.format(Math.floor(ratio * 1e5 + 1e-6) / 1e5);

const ownerOf = ({ resource, model = '' }: Objective): Resource => resource ?? { kind: 'Model', name: model };

function promiseOf({ kind, target, thresholdSeconds = 0, windowDays }: Objective): string {
  const promise = kind === 'latency' ? `answer within ${formatNumber(thresholdSeconds * 1000)} ms` : 'succeed';
  return `${nines.format(target)} of requests ${promise}, over ${windowDays}d`;
}

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="tabular-nums">
      <dt className="text-muted text-xs">{label}</dt>
      <dd>{children ?? <span className="text-muted">Unknown</span>}</dd>
    </div>
  );
}

function Row({ objective, onRemove }: { objective: Objective; onRemove?: () => void }): ReactNode {
  const { status, budgetLeft: left, burnRate: burn, reason, remedy } = objective;
  const [label, tone] = STATES[status];
  const owner = ownerOf(objective);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-6 gap-y-2 px-4 py-3 text-[0.8125rem] lg:grid-cols-[minmax(0,1fr)_26rem_auto]">
      <div>
        <p className="flex items-center gap-2 text-sm">
          <ResourceLink resource={owner} /> <Badge tone={tone}>{label}</Badge>
        </p>
        <p className="text-muted">{promiseOf(objective)}</p>
      </div>
      <dl className="grid grid-cols-[1fr_1fr_2fr] gap-4 max-lg:order-1 max-lg:col-span-full">
        <Figure label="Achieved">{objective.level === undefined ? null : level(objective.level)}</Figure>
        <Figure label="Burn, 1h">{burn === undefined ? null : `${burn.toFixed(burn < 10 ? 1 : 0)}×`}</Figure>
        <Figure label="Budget left">
          {left === undefined ? null : (
            <Share ratio={left} tone={tone}>
              {left > 0 ? wholePercent(left) : <span className="text-bad">Spent</span>}
            </Share>
          )}
        </Figure>
      </dl>
      <div>
        {onRemove && (
          <Button
            variant="quiet"
            icon={Trash2}
            label={`Remove the objectives of ${nameOf(owner)}`}
            onClick={onRemove}
          />
        )}
      </div>
      {status !== 'ok' && (
        <p className="order-2 col-span-full text-muted">
          {reason} {remedy}
        </p>
      )}
    </li>
  );
}

function RemoveSlo({ objective, onClose }: { objective: Objective; onClose(): void }): ReactNode {
  const remove = useRun('slo_delete');
  const { resource, model } = objective;
  const named = resource ? { resource: nameOf(resource), namespace: resource.namespace } : { model };
  return (
    <FormDialog
      isDangerous
      title="Remove the objectives?"
      verb="Remove"
      run={remove}
      onClose={onClose}
      onSubmit={() => remove.mutate(named, { onSuccess: onClose })}
    >
      <p>
        Every objective of <ResourceName resource={ownerOf(objective)} /> is removed, for everyone. Its metrics stay.
      </p>
    </FormDialog>
  );
}

export function Slos(): ReactNode {
  const { has, may } = useSession();
  const read = useRead('slo_status', { limit: 200 }, { every: 30_000 });
  const [open, setOpen] = useState<'new' | Objective>();
  const [unwatched, setUnwatched] = useState<string>();
  const close = (): void => setOpen(undefined);
  const add = has('slo_set') && (
    <Button icon={Plus} onClick={() => setOpen('new')}>
      Add an objective
    </Button>
  );
  return (
    <Tab name="slos" actions={add}>
      {unwatched && <Notice tone="warn">{unwatched}</Notice>}
      <Card isFlush>
        <Loaded read={read} rows={5}>
          {({ objectives, total }) =>
            total === 0 ? (
              <Empty icon={Target} title="No objective is set.">
                With Prometheus, Exa measures one for a service, a workload or a model, and raises a finding when its
                budget burns.
              </Empty>
            ) : (
              <ul className="divide-y">
                {objectives.map((each) => (
                  <Row
                    key={JSON.stringify([ownerOf(each), each.kind])}
                    objective={each}
                    onRemove={may('slo_delete') ? () => setOpen(each) : undefined}
                  />
                ))}
                {total > objectives.length && (
                  <li className="px-4 py-2 text-muted text-xs">
                    These are the worst {objectives.length} of {total}.
                  </li>
                )}
              </ul>
            )
          }
        </Loaded>
      </Card>
      {open === 'new' && <AddSlo onClose={close} onSaved={(saved) => setUnwatched(saved.unwatched)} />}
      {typeof open === 'object' && <RemoveSlo objective={open} onClose={close} />}
    </Tab>
  );
}
