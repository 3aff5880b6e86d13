import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { Card } from '../../kit/card.tsx';
import { formatCompact, formatDuration } from '../../kit/format.ts';
import { Empty, Loaded } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { ItemLink } from '../links.tsx';
import { Share, wholePercent } from '../shares.tsx';

const toolColumns = (most: number): Column<Output<'usage_tool_stats'>['tools'][number]>[] => [
  { title: 'Tool', cell: ({ tool }) => <ItemLink tab="tools" name={tool} /> },
  {
    title: 'Calls',
    className: 'w-2/5',
    cell: ({ calls }) => <Share ratio={calls / most}>{formatCompact(calls)}</Share>,
  },
  {
    title: 'Failed',
    isNumber: true,
    cell: ({ failed }) => <span className={failed ? 'text-bad' : 'text-muted'}>{failed}</span>,
  },
  { title: 'Mean time', isNumber: true, isMinor: true, cell: (row) => formatDuration(row.meanMilliseconds) },
];

const CHAINS: Column<Output<'usage_tool_chains'>['chains'][number]>[] = [
  { title: 'After', cell: ({ from }) => <ItemLink tab="tools" name={from} /> },
  { title: 'Comes', cell: ({ to }) => <ItemLink tab="tools" name={to} /> },
  { title: 'Times', isNumber: true, cell: ({ count }) => formatCompact(count) },
  { title: 'Share', isNumber: true, isMinor: true, cell: ({ share }) => wholePercent(share) },
];

export function TopTools({ days }: { days: number }): ReactNode {
  return (
    <Card isFlush title="Most used tools">
      <Loaded read={useRead('usage_tool_stats', { days }, { keepsLast: true })}>
        {({ tools }) => (
          <Table
            label="Most used tools"
            rows={tools}
            columns={toolColumns(tools[0]?.calls ?? 1)}
            keyOf={({ tool }) => tool}
            empty={<Empty title="No tool was called in this period." />}
            pageSize={8}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function ToolChains({ days }: { days: number }): ReactNode {
  return (
    <Card isFlush title="Which tool follows which">
      <Loaded read={useRead('usage_tool_chains', { days }, { keepsLast: true })}>
        {({ chains }) => (
          <Table
            label="Tool chains"
            rows={chains}
            columns={CHAINS}
            keyOf={({ from, to }) => `${from} ${to}`}
            empty={<Empty title="No answer took two tools in this period." />}
            pageSize={8}
          />
        )}
      </Loaded>
    </Card>
  );
}
