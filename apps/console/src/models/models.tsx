import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useParam } from '../kit/use-param.ts';
import { NoSuchPage } from '../shell/pages.tsx';
import { ModelList } from './model-list.tsx';
import { ModelPage } from './model-page.tsx';

export default function Models(): ReactNode {
  const [model] = useParam('model');
  return (
    <Switch>
      <Route path="/models" component={ModelList} />
      <Route path="/models/show">
        {model ? <ModelPage key={model} model={model} /> : <Redirect replace to="/models" />}
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
