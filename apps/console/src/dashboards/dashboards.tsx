import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NoSuchPage } from '../shell/pages.tsx';
import { ViewList } from './view-list.tsx';
import { ViewPage } from './view-page.tsx';

// The router leaves reserved characters as they are, such as the colons of a built-in view's id.
const idIn = (part: string): string => part.replaceAll(/%3A/gi, ':');

export default function Dashboards(): ReactNode {
  return (
    <Switch>
      <Route path="/dashboards" component={ViewList} />
      <Route path="/dashboards/:id">{({ id }) => <ViewPage key={id} id={idIn(id)} />}</Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
