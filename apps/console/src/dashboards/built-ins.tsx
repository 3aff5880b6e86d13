import { type BuiltIn, builtInId } from '@exaops/views/spec';
import { type ReactNode, useState } from 'react';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button, ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { paths } from '../kit/paths.ts';
import { ROLLOUT_KINDS } from '../topology/kinds.ts';
import { KindSelect, NameSelect, ObjectSelect } from '../topology/name-select.tsx';

function Row(props: { title: string; about: string; subject: BuiltIn; children?: ReactNode }): ReactNode {
  const { title, about, subject, children } = props;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as this row
    <div role="group" aria-label={title} className="flex flex-wrap items-end gap-x-4 gap-y-2 px-4 py-3">
      <div className="w-full self-center lg:w-72">
        <h3 className="font-medium">{title}</h3>
        <p className="text-muted text-xs">{about}</p>
      </div>
      <div className="flex min-w-0 flex-1 flex-wrap items-end gap-2 [&>label]:w-52">
        {children}
        {Object.values(subject).includes('') ? (
          <Button disabled>Open</Button>
        ) : (
          <ButtonLink href={paths.dashboard(builtInId(subject))}>
            Open<span className="sr-only"> the {subject.of} dashboard</span>
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

function ModelRow(): ReactNode {
  const { has } = useSession();
  const [model, setModel] = useState('');
  const { data, error } = useRead('models_list', {}, { enabled: has('models_list') });
  const names = data?.models.map(({ name }) => name);
  return (
    <Row title="A model" about="Its versions, drift, runs and cost." subject={{ of: 'model', model }}>
      <NameSelect
        label="Model"
        value={model}
        onChange={setModel}
        names={names}
        isOpen={Boolean(error) || !has('models_list')}
      />
    </Row>
  );
}

/** The dashboards that every installation has. */
export function BuiltIns(): ReactNode {
  const [namespace, setNamespace] = useState('');
  const [workload, setWorkload] = useState({ kind: 'deployment', name: '' });
  const { kind, name } = workload;
  function chooseNamespace(chosen: string): void {
    setNamespace(chosen);
    setWorkload({ kind, name: '' });
  }
  const namespaces = <ObjectSelect label="Namespace" kind="namespaces" value={namespace} onChange={chooseNamespace} />;
  return (
    <Card isFlush title="Built in" aside="They need no language model">
      <div className="divide-y">
        <Row title="The cluster" about="Its faults, nodes and recent events." subject={{ of: 'cluster' }} />
        <Row
          title="A namespace"
          about="Its faults, workloads and use of resources."
          subject={{ of: 'namespace', namespace }}
        >
          {namespaces}
        </Row>
        <Row
          title="A workload"
          about="Its pods, logs, changes and dependencies."
          subject={{ of: 'workload', namespace, ...workload }}
        >
          {namespaces}
          <KindSelect
            kinds={ROLLOUT_KINDS}
            value={kind}
            onChange={(chosen) => setWorkload({ kind: chosen, name: '' })}
          />
          <ObjectSelect
            label="Name"
            {...{ kind, namespace }}
            value={name}
            onChange={(chosen) => setWorkload({ kind, name: chosen })}
          />
        </Row>
        <ModelRow />
      </div>
    </Card>
  );
}
