import { type ReactNode, useState } from 'react';
import { isUnderWay } from '../actions/status.tsx';
import type { Action } from '../api/types.ts';
import { FixPanel } from './fix-panel.tsx';
import type { Detail, PlanRun } from './types.ts';

/** What awaits a yes or a verdict, or else the last change since the fault opened. How well an earlier one worked is no news of it now. */
function currentOf(actions: readonly Action[], { incident, tracked, fixes }: Detail): Action[] {
  const open = actions.filter(({ status }) => status === 'pending' || isUnderWay(status));
  if (open.length > 0) return open;
  if (incident.status === 'resolved') return actions.filter(({ actedAt }) => actedAt).slice(-1);
  const { id } = incident.lead;
  const since = tracked.find(({ finding }) => finding.id === id)?.openedAt ?? '';
  return actions
    .filter(({ decidedAt, proposedAt }) => (decidedAt ?? proposedAt) >= since)
    .filter((each) => !fixes.some(({ action, finding }) => action?.id === each.id && finding.id !== id))
    .slice(-1);
}

export function IncidentFix({ detail, run }: { detail: Detail; run: PlanRun | undefined }): ReactNode {
  const { incident, fixes } = detail;
  // An undo that is asked for on this page shows under its own card.
  const [undosAtFirst] = useState(() => fixes.flatMap(({ undo }) => undo?.id ?? []));
  const recorded = [
    ...(run?.phases.flatMap(({ action }) => action ?? []) ?? []),
    ...fixes.flatMap(({ action }) => action ?? []),
    ...fixes.flatMap(({ undo }) => (undo && (undosAtFirst.includes(undo.id) || undo.origin === 'monitor') ? undo : [])),
  ];
  const actions = [...new Map(recorded.map((action) => [action.id, action])).values()].sort((first, second) =>
    first.proposedAt.localeCompare(second.proposedAt),
  );
  return (
    <FixPanel
      finding={incident.status === 'open' ? incident.lead : undefined}
      actions={currentOf(actions, detail)}
      recorded={actions}
    />
  );
}
