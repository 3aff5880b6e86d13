import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { Page } from '../kit/page.tsx';
import { Empty } from '../kit/states.tsx';
import { NoSuchPage } from '../shell/pages.tsx';
import { Audit } from './audit.tsx';
import { Components } from './components.tsx';
import { Connections } from './connections.tsx';
import { Memory } from './memory/memory.tsx';
import { PlanPage } from './plans/plan-page.tsx';
import { Plans } from './plans/plans.tsx';
import { RunPage } from './plans/run-page.tsx';
import { Routing } from './routing/routing.tsx';
import { SkillPage } from './skills/skill-page.tsx';
import { Skills } from './skills/skills.tsx';
import { Slos } from './slos/slos.tsx';
import { pathOf, useOpenTabs } from './tab.tsx';
import { ToolPage } from './tools/tool-page.tsx';
import { Tools } from './tools/tools.tsx';
import { Usage } from './usage/usage.tsx';

export default function Toolbox(): ReactNode {
  const [first] = useOpenTabs();
  if (!first) {
    return (
      <Page title="Toolbox">
        <Empty icon={Lock} title="Your key opens nothing in the toolbox.">
          Ask an admin for another key.
        </Empty>
      </Page>
    );
  }
  return (
    <Switch>
      <Route path="/toolbox">
        <Redirect replace to={pathOf(first)} />
      </Route>
      <Route path="/toolbox/tools" component={Tools} />
      <Route path="/toolbox/tools/:name">{({ name }) => <ToolPage name={name} />}</Route>
      <Route path="/toolbox/skills" component={Skills} />
      <Route path="/toolbox/skills/:name">{({ name }) => <SkillPage key={name} name={name} />}</Route>
      <Route path="/toolbox/routing" component={Routing} />
      <Route path="/toolbox/plans" component={Plans} />
      <Route path="/toolbox/plans/:id">{({ id }) => <PlanPage id={id} />}</Route>
      <Route path="/toolbox/runs/:id">{({ id }) => <RunPage id={id} />}</Route>
      <Route path="/toolbox/slos" component={Slos} />
      <Route path="/toolbox/connections" component={Connections} />
      <Route path="/toolbox/components/:kind?">{({ kind }) => <Components kind={kind} />}</Route>
      <Route path="/toolbox/usage" component={Usage} />
      <Route path="/toolbox/audit" component={Audit} />
      <Route path="/toolbox/memory" component={Memory} />
      <Route component={NoSuchPage} />
    </Switch>
  );
}
