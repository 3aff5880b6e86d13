import type { ReactNode } from 'react';
import { Dialog } from '../kit/dialog.tsx';
import { Loading, Problem } from '../kit/states.tsx';
import { ActionCard } from './action-card.tsx';
import { type Proposal, proposal } from './propose.ts';

export default function ProposalDialog({ action, error }: Proposal): ReactNode {
  return (
    <Dialog title="Review the change" isWide onClose={() => proposal.set(undefined)}>
      {action ? <ActionCard id={action.id} known={action} /> : error ? <Problem error={error} /> : <Loading rows={5} />}
    </Dialog>
  );
}
