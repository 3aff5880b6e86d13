import type { ReactNode } from 'react';
import type { Action } from '../api/types.ts';
import { Facts } from '../kit/facts.tsx';
import { count } from '../kit/format.ts';
import { Notice } from '../kit/states.tsx';
import { Diff } from './diff.tsx';
import { RiskScore } from './risk-score.tsx';

const KINDS: Record<Action['tier'], string> = {
  A: 'A routine repair',
  B: "A change that needs a person's judgement",
  C: 'A change to access or policy',
};

function riskOf({ tier, undoOf, preview: { warnings } }: Action): string {
  if (undoOf) return 'It puts back what was there, with any fault that the change mended.';
  return `${KINDS[tier]}, with ${warnings.length > 0 ? count(warnings.length, 'warning') : 'no warnings'}.`;
}

/** What a person needs in order to say yes. */
export function Preview({ action }: { action: Action }): ReactNode {
  const { preview, target, status } = action;
  const impact = preview.impact.map((line) => <p key={line}>{line}</p>);
  const undo = preview.undoable ? 'Can be undone.' : <span className="font-medium text-warn">Cannot be undone.</span>;
  return (
    <>
      <Diff changes={preview.diff} />
      <Facts
        facts={{
          Target: target.label,
          Affects: impact.length > 0 && impact,
          Risk: (
            <>
              {preview.risk && <RiskScore {...preview.risk} />}
              <p>{riskOf(action)}</p>
            </>
          ),
          Undo: status !== 'blocked' && undo,
        }}
      />
      {preview.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
    </>
  );
}
