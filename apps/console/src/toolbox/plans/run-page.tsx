import type { ReactNode } from 'react';
import { RunProgress, usePlanRun } from '../../incidents/run-progress.tsx';
import { ButtonLink } from '../../kit/button.tsx';
import { Card } from '../../kit/card.tsx';
import { Page } from '../../kit/page.tsx';
import { paths } from '../../kit/paths.ts';
import { backTo, pathOf } from '../tab.tsx';

export function RunPage({ id }: { id: string }): ReactNode {
  const run = usePlanRun(id).data?.run;
  const links = run && (
    <>
      {run.incident && <ButtonLink href={paths.incident(run.incident)}>The incident</ButtonLink>}
      <ButtonLink href={pathOf('plans', run.plan.id)}>The plan</ButtonLink>
    </>
  );
  return (
    <Page title={`Run ${id}`} about={run?.question} back={backTo('plans')} actions={links}>
      <Card>
        <RunProgress id={id} />
      </Card>
    </Page>
  );
}
