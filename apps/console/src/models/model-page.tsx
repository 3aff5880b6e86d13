import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Card } from '../kit/card.tsx';
import { Page } from '../kit/page.tsx';
import { Loaded } from '../kit/states.tsx';
import { Closed } from './closed.tsx';
import { CostCard } from './cost-card.tsx';
import { DriftCard } from './drift-card.tsx';
import { LineageCard } from './lineage-card.tsx';
import { ModelActions } from './model-actions.tsx';
import { keyOfModel, modelOf, REFRESH } from './model-data.ts';
import { ModelProblems } from './model-problems.tsx';
import { ObjectivesCard } from './objectives-card.tsx';
import { RequestsCard } from './requests-card.tsx';
import { RunsCard } from './runs-card.tsx';
import { ServingCard } from './serving-card.tsx';
import { VersionsCard } from './versions-card.tsx';

const BACK = { href: '/models', label: 'Models' };

function Model({ model }: { model: string }): ReactNode {
  const { has } = useSession();
  const hasRegistry = has('models_info');
  const info = useRead('models_info', { model, limit: 20 }, { ...REFRESH, enabled: hasRegistry });
  const serving = useRead('serve_models', {}, { ...REFRESH, enabled: has('serve_models') });
  const served = serving.data?.served.filter((each) => keyOfModel(modelOf(each)) === keyOfModel(model)) ?? [];
  const isUnregistered = info.error?.code === 'not_found';
  // A name that nothing knows must not read as a model with no faults.
  const isUnknown = info.isLoading || (isUnregistered && served.length === 0);
  const diagnosis = useRead('diagnose', { model }, { ...REFRESH, enabled: !isUnknown });
  if (isUnknown) {
    return (
      <Page title={model} back={BACK}>
        <Card isFlush>
          <Loaded read={info} rows={6}>
            {() => null}
          </Loaded>
        </Card>
      </Page>
    );
  }
  const findings = diagnosis.data?.findings ?? [];
  return (
    <Page
      title={info.data?.name ?? model}
      about={info.data?.description}
      back={BACK}
      actions={<ModelActions model={model} info={info.data} />}
    >
      <ModelProblems diagnosis={diagnosis} />
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="min-w-0 space-y-4">
          {hasRegistry && <VersionsCard info={info} served={served} findings={findings} />}
          {has('serve_models') && <ServingCard serving={serving} served={served} findings={findings} />}
          <RequestsCard model={model} />
          <DriftCard model={model} />
          {has('pipeline_runs') && <RunsCard model={model} />}
        </div>
        <div className="min-w-0 space-y-4">
          {info.data?.versions[0] && <LineageCard info={info.data} />}
          <ObjectivesCard model={model} />
          {has('models_cost') && <CostCard model={model} />}
        </div>
      </div>
    </Page>
  );
}

export function ModelPage({ model }: { model: string }): ReactNode {
  if (useSession().may('models_info')) return <Model model={model} />;
  return (
    <Page title={model} back={BACK}>
      <Closed />
    </Page>
  );
}
