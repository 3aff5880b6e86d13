import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { useProblems } from '../incidents/problems.ts';
import { Page } from '../kit/page.tsx';
import { ApprovalsCard } from './approvals-card.tsx';
import { BlindSpots } from './blind-spots.tsx';
import { BrakeControls, BrakeNotices } from './brakes.tsx';
import { ClusterCard } from './cluster-card.tsx';
import { ConnectionsCard } from './connections-card.tsx';
import { hasModels, ModelsCard } from './models-card.tsx';
import { ProblemsCard } from './problems-card.tsx';
import { SpendCard } from './spend-card.tsx';

export default function Overview(): ReactNode {
  const { has, may } = useSession();
  const problems = useProblems({ limit: 8 });
  // It asks each service, so it follows no event.
  const status = useRead('status', {}, { every: 60_000, enabled: may('status') });
  const showsModels = has('models_list') || (status.data !== undefined && hasModels(status.data));
  return (
    <Page title="Overview" actions={<BrakeControls />}>
      <BrakeNotices />
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="min-w-0 space-y-4">
          <ProblemsCard read={problems} />
          {may('actions_list') && <ApprovalsCard />}
          <BlindSpots degraded={problems.data?.degraded ?? []} />
        </div>
        <div className="grid min-w-0 items-start gap-4 sm:max-xl:grid-cols-2">
          {has('k8s_health') && <ClusterCard />}
          {showsModels && <ModelsCard status={status} />}
          <SpendCard hasModels={showsModels} />
          {may('status') && <ConnectionsCard status={status} />}
        </div>
      </div>
    </Page>
  );
}
