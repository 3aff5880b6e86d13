import type { ReactNode } from 'react';
import type { Output } from '../../api/client.ts';
import { Card } from '../../kit/card.tsx';
import { Stat } from '../../kit/facts.tsx';
import { count, formatCompact, formatPercent } from '../../kit/format.ts';

export function Accuracy({ usage: { routed, skills } }: { usage: Output<'skills_usage'> }): ReactNode {
  const kept = routed.turns - routed.overridden;
  const corrections = skills.reduce((sum, { overridden }) => sum + overridden, 0) - routed.overridden;
  return (
    <Card>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label="Apparent accuracy"
          value={routed.turns > 0 ? formatPercent(kept / routed.turns) : 'Unknown'}
          note={`${formatCompact(kept)} of ${count(routed.turns, 'routed question')} kept their skill`}
        />
        <Stat
          label="Corrected by an admin"
          value={formatCompact(corrections)}
          note="Counted apart from the questions"
        />
        <p className="col-span-2 self-center text-muted text-xs">
          Nobody grades these questions. One counts as right unless the model moved it to another skill, so a wrong
          choice that went unnoticed counts as right too. A question whose skill a person chose is left out.
        </p>
      </div>
    </Card>
  );
}
