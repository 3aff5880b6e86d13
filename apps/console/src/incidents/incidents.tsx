import { Archive } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Card } from '../kit/card.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { Page } from '../kit/page.tsx';
import { Empty, Loading } from '../kit/states.tsx';
import { NoSuchPage } from '../shell/pages.tsx';
import { Active } from './active.tsx';
import { Alerts } from './alerts.tsx';
import { FindingPage } from './finding-page.tsx';
import { History } from './history.tsx';
import { IncidentPage } from './incident-page.tsx';
import { Postmortems } from './postmortems.tsx';
import { Review } from './review.tsx';
import { SECTIONS, type Section, useOpenSections } from './sections.ts';
import { Timeline } from './timeline.tsx';

const PostmortemPage = onDemand(() => import('./postmortem-page.tsx'), <Loading rows={6} />);

const BODIES = new Map<Section, ComponentType>([
  [SECTIONS.active, Active],
  [SECTIONS.timeline, Timeline],
  [SECTIONS.review, Review],
  [SECTIONS.postmortems, Postmortems],
  [SECTIONS.history, History],
  [SECTIONS.alerts, Alerts],
]);

function Tabbed({ section, Body }: { section: Section; Body: ComponentType }): ReactNode {
  const { hasMonitor } = useSession();
  const inbox = useRead('inbox_list', { limit: 1 }, { live: true, every: 15_000, enabled: hasMonitor }).data;
  const tabs = useOpenSections().map((tab) => ({
    ...tab,
    count: tab === SECTIONS.review ? inbox?.totalProposals : undefined,
  }));
  return (
    <Page title="Incidents" tabs={tabs}>
      {section.isLiveOnly && !hasMonitor ? (
        <Card>
          <Empty icon={Archive} title="This needs a live cluster or ML platform.">
            A saved dump is one moment: nothing watches it, and nothing in it can be changed.
          </Empty>
        </Card>
      ) : (
        <Body />
      )}
    </Page>
  );
}

export default function Incidents(): ReactNode {
  return (
    <Switch>
      {[...BODIES].map(([section, Body]) => (
        <Route key={section.href} path={section.href}>
          <Tabbed section={section} Body={Body} />
        </Route>
      ))}
      <Route path="/incidents/postmortems/:id">{({ id }) => <PostmortemPage id={id} />}</Route>
      <Route path="/incidents/findings/:id">{({ id }) => <FindingPage key={id} id={id} />}</Route>
      <Route path="/incidents/:id">{({ id }) => <IncidentPage key={id} id={id} />}</Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
