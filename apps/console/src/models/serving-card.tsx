import { RefreshCw, Split } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { propose } from '../actions/propose.ts';
import type { Output } from '../api/client.ts';
import type { Read } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Finding } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Meter } from '../kit/facts.tsx';
import { sentence } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { ResourceLink } from '../kit/resource-link.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { type Column, Table } from '../kit/table.tsx';
import { TrafficDialog } from './change-dialogs.tsx';
import { keyOfServed, type Served, servedTone, versionText } from './model-data.ts';
import { toneOf } from './tones.ts';

const isKServe = ({ resource }: Served): boolean => resource.kind === 'InferenceService';

function shareCell({ percent }: Served): ReactNode {
  if (percent === undefined) return <span className="text-muted">Not split</span>;
  return (
    <span className="flex items-center gap-2 tabular-nums">
      <Meter ratio={percent / 100} />
      {percent}%
    </span>
  );
}

interface Props {
  serving: Read<Output<'serve_models'>>;
  served: readonly Served[];
  findings: readonly Finding[];
}

export function ServingCard({ serving, served, findings }: Props): ReactNode {
  const { has } = useSession();
  const [splitting, setSplitting] = useState<Served>();
  function buttonsOf(each: Served): ReactNode {
    const { name: model, resource, protocol } = each;
    return (
      <span className="flex flex-wrap justify-end gap-1.5">
        {has('serve_traffic') && (isKServe(each) || protocol === 'ray') && (
          <Button isSmall icon={Split} onClick={() => setSplitting(each)}>
            Split
          </Button>
        )}
        {has('serve_reload') && !isKServe(each) && (
          <Button isSmall icon={RefreshCw} onClick={() => propose('serve_reload', { model, server: resource.name })}>
            Reload
          </Button>
        )}
      </span>
    );
  }
  const columns: Column<Served>[] = [
    {
      title: 'Version',
      cell: (each) => (
        <Badge tone={servedTone(each, findings)}>
          {[versionText(each.version), each.alias].filter(Boolean).join(' as ')}
        </Badge>
      ),
    },
    {
      title: 'Server',
      className: 'wrap-anywhere',
      cell: (each) => (isKServe(each) ? <ResourceLink resource={each.resource} /> : each.resource.name),
    },
    {
      title: 'State',
      cell: ({ state, detail }) => (
        <>
          {state === 'ready' ? 'Ready' : <Badge tone={toneOf(state)}>{sentence(state)}</Badge>}
          {detail && <p className="text-muted text-xs">{detail}</p>}
        </>
      ),
    },
    { title: 'Traffic', cell: shareCell, isMinor: served.every(({ percent }) => percent === undefined) },
    { title: 'Change', cell: buttonsOf, isNumber: true },
  ];
  return (
    <Card title="Serving" isFlush>
      <Loaded read={serving} rows={2}>
        {({ gaps }) => (
          <>
            <Table
              label="Serving"
              rows={served}
              columns={columns}
              keyOf={keyOfServed}
              empty={
                <Empty title="No server that Exa can see has it.">It looks at KServe and at EXA_MODEL_SERVERS.</Empty>
              }
            />
            <Gaps gaps={gaps} />
          </>
        )}
      </Loaded>
      {splitting && (
        <TrafficDialog served={splitting} all={serving.data?.served ?? []} onClose={() => setSplitting(undefined)} />
      )}
    </Card>
  );
}
