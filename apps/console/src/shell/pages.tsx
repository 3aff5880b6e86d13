import { Compass } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { ButtonLink } from '../kit/button.tsx';
import { Page } from '../kit/page.tsx';
import { Empty } from '../kit/states.tsx';
import Overview from '../overview/overview.tsx';

// Each area routes its own paths, and loads when it is first opened.
const AREAS = Object.entries({
  '/incidents/*?': lazy(() => import('../incidents/incidents.tsx')),
  '/resource': lazy(() => import('../incidents/resource-page.tsx')),
  '/chat/*?': lazy(() => import('../chat/chat.tsx')),
  '/topology': lazy(() => import('../topology/topology.tsx')),
  '/models/*?': lazy(() => import('../models/models.tsx')),
  '/dashboards/*?': lazy(() => import('../dashboards/dashboards.tsx')),
  '/toolbox/*?': lazy(() => import('../toolbox/toolbox.tsx')),
});

const ActionPage = lazy(() => import('../actions/action-page.tsx'));

export function NoSuchPage(): ReactNode {
  return (
    <Page title="No such page">
      <Empty icon={Compass} title="There is nothing at this address.">
        <ButtonLink href="/">Go to the overview</ButtonLink>
      </Empty>
    </Page>
  );
}

export function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Overview} />
      <Route path="/actions/:id" component={ActionPage} />
      {AREAS.map(([path, Area]) => (
        <Route key={path} path={path}>
          <Area />
        </Route>
      ))}
      <Route component={NoSuchPage} />
    </Switch>
  );
}
