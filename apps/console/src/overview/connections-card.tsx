import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { type Read, useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Dot } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Loaded } from '../kit/states.tsx';
import type { Tone } from '../kit/tone.ts';

type Status = Output<'status'>;

const STATES = {
  up: ['good', 'Answers'],
  down: ['bad', 'Down'],
  unknown: ['warn', 'Unknown'],
} as const;

function Row(props: { name: string; tone: Tone; state: string; children?: ReactNode }): ReactNode {
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-2">
      <Dot tone={props.tone} />
      <div className="flex flex-wrap justify-between gap-x-3">
        {props.name}
        <span className="min-w-0 text-muted">{props.state}</span>
      </div>
      {props.children && <p className="col-start-2 text-muted text-xs">{props.children}</p>}
    </li>
  );
}

function LanguageModel(): ReactNode {
  const { data, error } = useRead('agent_status', {});
  const name = 'Language model';
  if (data?.ok) return <Row name={name} tone="good" state={data.model ?? 'Set up'} />;
  if (!data) return error && <Row name={name} tone="warn" state="Unknown">{`${error.message} ${error.remedy}`}</Row>;
  return (
    <Row name={name} tone="neutral" state="None found">
      Only chat needs one. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or start Ollama.
    </Row>
  );
}

/** What Exa reads from. One that is not set up is a hint, and no fault. */
export function ConnectionsCard({ status }: { status: Read<Status> }): ReactNode {
  const { has, may } = useSession();
  const unset = (services: Status['services']) =>
    [
      ['Kubernetes', !has('k8s_health'), 'Set KUBECONFIG to watch a cluster.'],
      ['Prometheus', !services.some(({ name }) => name === 'Prometheus'), 'Set PROMETHEUS_URL for metrics and alerts.'],
      ['MLflow', may('models_list') && !has('models_list'), 'Set MLFLOW_TRACKING_URI for models.'],
    ] as const;
  return (
    <Card title="Connections" isFlush>
      <Loaded read={status}>
        {({ services }) => (
          <ul className="space-y-2 p-4 text-[0.8125rem]">
            {services.map(({ name, url, status: state, detail, remedy }) => (
              <Row key={name + url} name={name} tone={STATES[state][0]} state={STATES[state][1]}>
                {state !== 'up' && `${detail} ${remedy}`}
              </Row>
            ))}
            <LanguageModel />
            {unset(services).map(
              ([name, isUnset, hint]) =>
                isUnset && (
                  <Row key={name} name={name} tone="neutral" state="Not set up">
                    {hint}
                  </Row>
                ),
            )}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
