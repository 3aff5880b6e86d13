import type { ReactNode } from 'react';
import { propose } from '../actions/propose.ts';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { CodeBlock } from '../kit/code.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Facts } from '../kit/facts.tsx';
import { formatDuration } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Empty, Loaded, Notice } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { Time } from '../kit/time.tsx';
import { useParam } from '../kit/use-param.ts';
import { REFRESH } from './model-data.ts';
import { toneOf } from './tones.ts';

type Run = Output<'pipeline_runs'>['runs'][number];

const SHOWN = 10;
const UNDER_WAY_MS = 3000;

const isUnderWay = ({ type }: Run): boolean => /^(running|pending|cancelling)$/i.test(type);
const hasEnded = ({ endedAt }: Run): boolean => Boolean(endedAt);
const stateOf = ({ type, state }: Run): ReactNode => <Badge tone={toneOf(type)}>{state}</Badge>;

function RunLog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { has } = useSession();
  const log = useRead(
    'pipeline_logs',
    { run: id, tail: 200 },
    { every: (data) => Boolean(data && !hasEnded(data.run)) && UNDER_WAY_MS },
  );
  function cancel(): void {
    onClose();
    propose('pipeline_cancel', { run: id });
  }
  return (
    <Dialog title={`Run ${log.data?.run.name ?? id}`} isWide onClose={onClose}>
      <Loaded read={log} rows={6}>
        {({ run, cause, lines, isCut }) => (
          <>
            <Facts
              facts={{
                State: stateOf(run),
                Pipeline: run.deployment,
                Dataset: run.dataset,
                Started: run.startedAt && <Time at={run.startedAt} />,
                Id: run.id,
              }}
            />
            {cause && <Notice tone="warn">{cause}</Notice>}
            {lines.length > 0 ? (
              <CodeBlock label="Log">{lines.join('\n')}</CodeBlock>
            ) : (
              <p className="text-muted">It has logged nothing.</p>
            )}
            {isCut && <p className="text-muted text-xs">Earlier lines are left out.</p>}
            {!hasEnded(run) && has('pipeline_cancel') && (
              <Button variant="danger" onClick={cancel}>
                Cancel the run
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export function RunsCard({ model }: { model: string }): ReactNode {
  const hasLogs = useSession().has('pipeline_logs');
  const [open, setOpen] = useParam('run');
  const runs = useRead(
    'pipeline_runs',
    { model, limit: SHOWN },
    { every: (data) => (data?.runs.some(isUnderWay) ? UNDER_WAY_MS : REFRESH.every) },
  );
  const columns: Column<Run>[] = [
    {
      title: 'Run',
      cell: ({ id, name = id }) =>
        hasLogs ? (
          <button type="button" aria-haspopup="dialog" className="link text-left" onClick={() => setOpen(id)}>
            {name}
          </button>
        ) : (
          name
        ),
    },
    { title: 'State', cell: stateOf },
    { title: 'Pipeline', isMinor: true, cell: ({ deployment }) => deployment },
    {
      title: 'Took',
      isMinor: true,
      isNumber: true,
      cell: ({ seconds }) => seconds !== undefined && formatDuration(seconds * 1000),
    },
    { title: 'Started', isNumber: true, cell: ({ dueAt, startedAt = dueAt }) => startedAt && <Time at={startedAt} /> },
  ];
  return (
    <Card title="Training runs" aside={runs.data?.hasMore && `The newest ${SHOWN}`} isFlush>
      <Loaded read={runs}>
        {(data) => (
          <>
            <Table
              label="Training runs"
              rows={data.runs}
              columns={columns}
              keyOf={({ id }) => id}
              empty={<Empty title="No run has trained it.">Retrain starts one.</Empty>}
            />
            <Gaps gaps={data.gaps} />
          </>
        )}
      </Loaded>
      {open && <RunLog id={open} onClose={() => setOpen('')} />}
    </Card>
  );
}
