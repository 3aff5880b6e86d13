import { Archive } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import type { Name } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Card } from '../kit/card.tsx';
import { Page } from '../kit/page.tsx';
import { Empty } from '../kit/states.tsx';
import { NoSuchPage } from '../shell/pages.tsx';
import { Active } from './active.tsx';
import { Alerts } from './alerts.tsx';
import { FindingPage } from './finding-page.tsx';
import { History } from './history.tsx';
import { IncidentPage } from './incident-page.tsx';
import { Postmortems } from './postmortems.tsx';
import { Review } from './review.tsx';
import { Timeline } from './timeline.tsx';

const PostmortemPage = lazy(() => import('./postmortem-page.tsx'));

interface Section {
  href: string;
  label: string;
  Body: ComponentType;
  needs?: Name;
  /** Whether it shows what only a live target has. */
  isLiveOnly?: boolean;
}

const SECTIONS: Section[] = [
  { href: '/incidents', label: 'Active', Body: Active },
  { href: '/incidents/timeline', label: 'Timeline', Body: Timeline },
  { href: '/incidents/review', label: 'Review queue', Body: Review, isLiveOnly: true },
  { href: '/incidents/postmortems', label: 'Postmortems', Body: Postmortems, needs: 'postmortem', isLiveOnly: true },
  { href: '/incidents/history', label: 'History', Body: History, isLiveOnly: true },
  { href: '/incidents/alerts', label: 'Alerts', Body: Alerts, needs: 'metrics_alerts' },
];

function Tabbed({ section: { Body, isLiveOnly } }: { section: Section }): ReactNode {
  const { hasMonitor, may } = useSession();
  const inbox = useRead('inbox_list', { limit: 1 }, { live: true, every: 15_000, enabled: hasMonitor }).data;
  const tabs = SECTIONS.filter(({ needs }) => !needs || may(needs)).map((tab) => ({
    ...tab,
    count: tab.Body === Review ? inbox?.totalProposals : undefined,
  }));
  return (
    <Page title="Incidents" tabs={tabs}>
      {isLiveOnly && !hasMonitor ? (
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
      {SECTIONS.map((section) => (
        <Route key={section.href} path={section.href}>
          <Tabbed section={section} />
        </Route>
      ))}
      <Route path="/incidents/postmortems/:id">{({ id }) => <PostmortemPage id={id} />}</Route>
      <Route path="/incidents/findings/:id">{({ id }) => <FindingPage key={id} id={id} />}</Route>
      <Route path="/incidents/:id">{({ id }) => <IncidentPage key={id} id={id} />}</Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
