import type { ReactNode } from 'react';
import { useRead } from '../../api/queries.ts';
import { Loaded } from '../../kit/states.tsx';
import { DaysSelect, useDays } from '../filters.tsx';
import { Tab } from '../tab.tsx';
import { Spend } from './spend.tsx';
import { ToolCalls } from './tool-calls.tsx';
import { ToolChains, TopTools } from './top-tools.tsx';

export function Usage(): ReactNode {
  const days = useDays();
  return (
    <Tab name="usage" actions={<DaysSelect />}>
      <Loaded read={useRead('usage_cost', { days }, { keepsLast: true })}>{(cost) => <Spend cost={cost} />}</Loaded>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <TopTools days={days} />
        <ToolChains days={days} />
      </div>
      <ToolCalls days={days} />
    </Tab>
  );
}
