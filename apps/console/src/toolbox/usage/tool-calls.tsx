import { type ReactNode, useState } from 'react';
import type { Input, Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { formatDuration, sentence } from '../../kit/format.ts';
import { Empty, Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import { useParam } from '../../kit/use-param.ts';
import { asTheyAre, ParamSelect } from '../filters.tsx';
import { ItemLink } from '../links.tsx';

type Filter = Input<'usage_tools'>;

const OUTCOMES = { ok: 'Succeeded', failed: 'Failed', cancelled: 'Cancelled' };

const COLUMNS: Column<Output<'usage_tools'>['calls'][number]>[] = [
  { title: 'When', className: 'text-muted', cell: ({ at }) => <Time at={at} /> },
  { title: 'Tool', cell: ({ tool }) => <ItemLink tab="tools" name={tool} /> },
  { title: 'Inputs given', isMinor: true, className: 'text-muted', cell: ({ fields }) => fields.join(', ') },
  { title: 'Who', isMinor: true, cell: ({ principal }) => principal },
  { title: 'For', isMinor: true, className: 'text-muted', cell: ({ purpose }) => sentence(purpose) },
  {
    title: 'Outcome',
    cell: ({ outcome }) => <Badge tone={outcome === 'failed' ? 'bad' : 'neutral'}>{OUTCOMES[outcome]}</Badge>,
  },
  { title: 'Time', isNumber: true, isMinor: true, cell: ({ milliseconds }) => formatDuration(milliseconds) },
];

function Pages({ filter }: { filter: Filter }): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const read = useRead('usage_tools', { ...filter, limit: 20, before: cursors.at(-1) }, { keepsLast: true });
  const empty = <Empty title="No tool call fits.">Those of chat, investigations and plans are listed here.</Empty>;
  return (
    <Loaded read={read} rows={6}>
      {({ calls, next }) => (
        <>
          <Table label="Tool calls" rows={calls} columns={COLUMNS} keyOf={(_, index) => `${index}`} empty={empty} />
          {(next || cursors.length > 0) && (
            <div className="flex items-center gap-2 border-t px-4 py-2">
              <span className="flex-1 text-muted text-xs">Page {cursors.length + 1}</span>
              <Button isSmall disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
                Newer
              </Button>
              <Button
                isSmall
                disabled={!next}
                isBusy={read.isPlaceholderData}
                onClick={() => next && setCursors([...cursors, next])}
              >
                Older
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export function ToolCalls({ days }: { days: number }): ReactNode {
  const [[tool], [outcome]] = [useParam('tool'), useParam('outcome')];
  const used = useRead('usage_tool_stats', { days }).data?.tools.map((each) => each.tool);
  const filter = { days, tool: tool || undefined, outcome: (outcome as Filter['outcome']) || undefined };
  const filters = (
    <>
      <ParamSelect param="tool" label="Tool" any="Any tool" choices={asTheyAre(used?.toSorted())} />
      <ParamSelect param="outcome" label="Outcome" any="Any outcome" choices={Object.entries(OUTCOMES)} />
    </>
  );
  return (
    <Card isFlush title="Tool calls" aside={filters}>
      <Pages key={JSON.stringify(filter)} filter={filter} />
    </Card>
  );
}
