import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Diff } from '../actions/diff.tsx';
import type { Input as InputOf, Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import type { Resource } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Disclosure, Meter } from '../kit/facts.tsx';
import { Field, Input } from '../kit/fields.tsx';
import { count, sentence } from '../kit/format.ts';
import { nameOf } from '../kit/paths.ts';
import { Loading, Problem } from '../kit/states.tsx';
import { riskTone } from '../kit/tone.ts';

type Change = Pick<InputOf<'k8s_risk'>, 'image' | 'replicas' | 'resources' | 'container'>;

function Score({ risk: { score, level, factors, diff, degraded, revision } }: { risk: Output<'k8s_risk'> }): ReactNode {
  if (diff.length === 0) return <p className="text-muted">That changes neither its pods nor their number.</p>;
  return (
    <div className="space-y-2">
      <p className="text-muted text-xs">
        {revision === undefined ? 'This change, which was not made' : `Its last rollout, revision ${revision}`}
      </p>
      <p className="flex items-center justify-between">
        <span>
          {degraded.length > 0 && 'At least '}
          <span className="font-semibold text-xl">{score}</span> of 100
        </span>
        <Badge tone={riskTone(level)}>{sentence(level)}</Badge>
      </p>
      <Meter ratio={score / 100} tone={riskTone(level)} />
      <ul className="space-y-1 pt-1">
        {factors.map(({ factor, points, reason }) => (
          <li key={factor} className="flex gap-2">
            <span className="w-7 shrink-0 text-right text-muted tabular-nums">+{points}</span>
            <span className="min-w-0">{reason}</span>
          </li>
        ))}
      </ul>
      {[...new Set(degraded.map(({ reason }) => reason))].map((reason) => (
        <p key={reason} className="text-muted text-xs">
          {reason}
        </p>
      ))}
      <Disclosure summary={count(diff.length, 'changed field')}>
        <Diff changes={diff} />
      </Disclosure>
    </div>
  );
}

const FIELDS = ['image', 'resources', 'container', 'replicas'] as const;

function changeIn(params: URLSearchParams): Change {
  const { replicas, ...rest } = Object.fromEntries(FIELDS.map((name) => [name, params.get(name) ?? undefined]));
  return { ...rest, replicas: replicas === undefined ? undefined : Number(replicas) };
}

/** The risk of a workload's last rollout, or of a change that is only imagined. */
export function Risk({ resource }: { resource: Resource }): ReactNode {
  const [params, setParams] = useSearchParams();
  const change = changeIn(params);
  function imagine(form: FormData): void {
    const next = new URLSearchParams(params);
    for (const name of FIELDS) {
      const value = String(form.get(name) ?? '').trim();
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }
  const { data, error } = useRead('k8s_risk', { resource: nameOf(resource), namespace: resource.namespace, ...change });
  return (
    <Card title="Change risk">
      <div className="space-y-3 text-[0.8125rem]">
        <div aria-live="polite">
          {error?.code === 'not_found' ? <p className="text-muted">{error.message}</p> : <Problem error={error} />}
          {!error && (data ? <Score risk={data} /> : <Loading />)}
        </div>
        <div className="border-t pt-3">
          <Disclosure summary="What if it changed?" isOpen={FIELDS.some((name) => params.has(name))}>
            <form
              className="grid grid-cols-2 gap-2"
              onReset={() => imagine(new FormData())}
              onSubmit={(event) => {
                event.preventDefault();
                imagine(new FormData(event.currentTarget));
              }}
            >
              <div className="col-span-2 space-y-2">
                <Field label="Image">
                  <Input name="image" defaultValue={change.image ?? ''} placeholder="registry/name:tag" />
                </Field>
                <Field label="Resources">
                  <Input name="resources" defaultValue={change.resources ?? ''} placeholder="limits.memory=1Gi" />
                </Field>
              </div>
              <Field label="Replicas">
                <Input
                  name="replicas"
                  defaultValue={change.replicas ?? ''}
                  type="number"
                  min={0}
                  disabled={resource.kind === 'DaemonSet'}
                />
              </Field>
              <Field label="Container">
                <Input name="container" defaultValue={change.container ?? ''} placeholder="If it has several" />
              </Field>
              <Button type="submit">Score it</Button>
              <Button type="reset" variant="quiet">
                Clear
              </Button>
            </form>
          </Disclosure>
        </div>
      </div>
    </Card>
  );
}
