import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Proposal, propose, review } from '../actions/propose.ts';
import { isUnderWay } from '../actions/status.tsx';
import { call } from '../api/client.ts';
import { useSession } from '../api/session.ts';
import type { Finding } from '../api/types.ts';
import { Button } from '../kit/button.tsx';
import { nameOf } from '../kit/paths.ts';
import type { Problem } from './problems.ts';

const inputOf = ({ id, resource }: Finding): { finding: string; namespace: string | undefined } => ({
  finding: id,
  namespace: resource.namespace,
});

/** The proposal that waits, so that there are not two to answer. One that was answered meanwhile shows as it stands. */
async function proposalFor(incident: string, finding: Finding): Promise<Proposal> {
  const { fixes } = await call('incidents_show', { id: incident });
  const waiting = fixes.filter(({ action }) => action?.status === 'pending');
  const action = (waiting.find((fix) => fix.finding.id === finding.id) ?? waiting[0] ?? fixes[0])?.action;
  return action ? { action } : call('fix', inputOf(finding));
}

/** Opens a row's fix over the list. It is absent for whoever could not then approve it. */
export function FixButton({ finding, incident }: Problem): ReactNode {
  const { hasMonitor, isAdmin, may } = useSession();
  const status = incident?.fixStatus;
  if (!hasMonitor || incident?.status === 'resolved' || (status && isUnderWay(status))) return null;
  const waitsIn = status === 'pending' && incident?.id;
  if (waitsIn ? !isAdmin || !may('actions_show') : !finding.fix || !may('fix')) return null;
  const verb = waitsIn ? 'Review fix' : 'Preview fix';
  return (
    <Button
      isSmall
      icon={Wrench}
      className="relative"
      aria-label={`${verb} of ${nameOf(finding.resource)}`}
      onClick={() => (waitsIn ? review(() => proposalFor(waitsIn, finding)) : propose('fix', inputOf(finding)))}
    >
      {verb}
    </Button>
  );
}
