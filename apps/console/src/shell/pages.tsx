import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { ButtonLink } from '../kit/button.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { Page } from '../kit/page.tsx';
import { Empty, Loading } from '../kit/states.tsx';
import Overview from '../overview/overview.tsx';

const LOADING = <Loading rows={6} />;

// Each area routes its own paths, and loads when it is first opened.
const AREAS = Object.entries({
  '/incidents/*?': onDemand(() => import('../incidents/incidents.tsx'), LOADING),
  '/resource': onDemand(() => import('../incidents/resource-page.tsx'), LOADING),
  '/chat/*?': onDemand(() => import('../chat/chat.tsx'), LOADING),
  '/topology': onDemand(() => import('../topology/topology.tsx'), LOADING),
  '/models/*?': onDemand(() => import('../models/models.tsx'), LOADING),
  '/dashboards/*?': onDemand(() => import('../dashboards/dashboards.tsx'), LOADING),
  '/toolbox/*?': onDemand(() => import('../toolbox/toolbox.tsx'), LOADING),
});

const ActionPage = onDemand(() => import('../actions/action-page.tsx'), LOADING);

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
