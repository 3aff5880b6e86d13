import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { useRead } from '../../api/queries.ts';
import { Card } from '../../kit/card.tsx';
import { Stat } from '../../kit/facts.tsx';
import { count, formatCompact, formatDollars, sentence } from '../../kit/format.ts';
import { Empty, Notice } from '../../kit/states.tsx';
import { type Column, Table } from '../../kit/table.tsx';
import { useParam } from '../../kit/use-param.ts';
import { ParamSelect } from '../filters.tsx';
import { Share } from '../shares.tsx';

type Cost = Output<'usage_cost'>;

const GROUPS = { day: 'byDay', purpose: 'byPurpose', model: 'byModel', person: 'byPrincipal' } as const;
type Group = keyof typeof GROUPS;

const columnsOf = (group: Group, most: number): Column<Cost['byDay'][number]>[] => [
  { title: sentence(group), className: 'whitespace-nowrap font-medium', cell: ({ name }) => name },
  {
    title: 'Cost',
    className: 'w-2/5',
    cell: ({ dollars }) => <Share ratio={most && dollars / most}>{formatDollars(dollars)}</Share>,
  },
  { title: 'Calls', isNumber: true, cell: ({ calls }) => formatCompact(calls) },
  { title: 'Tokens in', isNumber: true, isMinor: true, cell: ({ inputTokens }) => formatCompact(inputTokens) },
  { title: 'Cached', isNumber: true, isMinor: true, cell: (row) => formatCompact(row.cachedInputTokens) },
  { title: 'Tokens out', isNumber: true, isMinor: true, cell: ({ outputTokens }) => formatCompact(outputTokens) },
];

function Today(): ReactNode {
  const { data, error } = useRead('usage_budget', {});
  if (!data) return <Stat label="Today" value="…" note={error?.message} />;
  const { dollars, cap } = data;
  const note = cap
    ? `The daily cap of ${formatDollars(cap.limit)} is ${cap.isReached ? '' : 'not '}reached`
    : 'No daily cap is set';
  return <Stat label="Today" value={formatDollars(dollars)} note={note} tone={cap?.isReached ? 'bad' : undefined} />;
}

export function Spend({ cost }: { cost: Cost }): ReactNode {
  const { total, turns, forecast, unpriced, principal, since } = cost;
  const [chosen] = useParam('by');
  const group = Object.hasOwn(GROUPS, chosen) ? (chosen as Group) : 'day';
  const rows = group === 'day' ? cost.byDay.toReversed() : cost[GROUPS[group]];
  const choices = ['purpose', 'model', 'person'].map((each) => [each, `By ${each}`] as const);
  const empty = (
    <Empty title="No model was called in this period.">Chat, investigations and plans are counted here.</Empty>
  );
  return (
    <>
      <Card>
        <div className="grid grid-cols-2 gap-4 lg:grid-cols-5">
          <Stat
            label={principal ? 'Your cost' : 'Cost'}
            value={formatDollars(total.dollars)}
            note={`${count(total.calls, 'model call')} since ${since}`}
          />
          <Stat
            label="Tokens"
            value={formatCompact(total.inputTokens + total.outputTokens)}
            note={`${formatCompact(total.inputTokens)} in, ${formatCompact(total.outputTokens)} out`}
          />
          <Stat
            label="Tokens per turn"
            value={turns.count > 0 ? formatCompact(Math.round(turns.tokens / turns.count)) : 'Unknown'}
            note={`${count(turns.count, 'turn')} of chat, with ${count(turns.calls, 'model call')}`}
          />
          <Today />
          <Stat
            label="Next 30 days"
            value={forecast.dollars === undefined ? 'Unknown' : formatDollars(forecast.dollars)}
            note={forecast.message}
          />
        </div>
        {unpriced.length > 0 && (
          <Notice tone="warn" className="mt-4">
            The price of {unpriced.join(', ')} is not known, so these costs may be wrong. Set EXA_MODEL_PRICE.
          </Notice>
        )}
      </Card>
      <Card isFlush title="Model calls" aside={<ParamSelect param="by" label="Group" any="By day" choices={choices} />}>
        <Table
          label="Model calls"
          rows={rows}
          columns={columnsOf(group, Math.max(...rows.map(({ dollars }) => dollars)))}
          keyOf={({ name }) => name}
          empty={empty}
          pageSize={10}
        />
      </Card>
    </>
  );
}
