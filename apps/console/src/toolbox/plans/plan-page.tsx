import type { ReactNode } from 'react';
import { useRead } from '../../api/queries.ts';
import { Badge } from '../../kit/badge.tsx';
import { Card } from '../../kit/card.tsx';
import { Disclosure, Facts } from '../../kit/facts.tsx';
import { formatDuration, sentence } from '../../kit/format.ts';
import { Page } from '../../kit/page.tsx';
import { Loaded, Notice } from '../../kit/states.tsx';
import { ItemLink } from '../links.tsx';
import { Source } from '../source.tsx';
import { backTo } from '../tab.tsx';
import { PlanControls, type StoredPlan } from './plan-controls.tsx';
import { PlanVersions } from './plan-versions.tsx';

type Phase = StoredPlan['plan']['phases'][number];

const inWords = (names: string[]): string => names.join(', ').replaceAll('_', ' ');

const settingsOf = (values: Phase['when'] = {}): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}=${value}`)
    .join(', ');

function PhaseRow({ phase, number }: { phase: Phase; number: number }): ReactNode {
  const { id, goal, change, branch_on: field = '', branches } = phase;
  const ways = Object.entries(branches).map(
    ([value, next]) => `If ${inWords([field])} is ${value}: ${inWords(next) || 'nothing'}.`,
  );
  const facts = {
    'Only if': settingsOf(phase.when),
    After: inWords(phase.depends_on),
    Finds: inWords(phase.produces),
    Then: ways.join(' '),
    Runs: change && <ItemLink tab="tools" name={change.operation} />,
    Skill: <ItemLink tab="skills" name={phase.skill_name} />,
  };
  return (
    <li className="flex gap-3 px-4 py-3">
      <span
        aria-hidden
        className="flex size-5 shrink-0 items-center justify-center rounded-full bg-sunken text-muted text-xs"
      >
        {number}
      </span>
      <div className="min-w-0 space-y-2">
        <div>
          <h3 className="flex flex-wrap items-center gap-2 font-medium">
            {sentence(id)}
            {(change || phase.approval_required) && <Badge tone="warn">Needs a yes</Badge>}
            {!phase.required && <Badge>Optional</Badge>}
            {phase.runs === 'always' && <Badge>Also after a failure</Badge>}
          </h3>
          {goal && <p className="wrap-anywhere text-[0.8125rem]">{goal}</p>}
        </div>
        <Facts facts={facts} />
      </div>
    </li>
  );
}

function Details({ stored: { plan, source, version, by } }: { stored: StoredPlan }): ReactNode {
  const facts = {
    Id: plan.id,
    From: version > 0 ? `${by}, version ${version}` : by,
    'For findings of': plan.incident_type.join(', '),
    Inputs: Object.keys(plan.inputs).join(', '),
    Defaults: settingsOf(plan.defaults),
    'Time allowed': formatDuration(plan.max_total_duration * 1000),
  };
  return (
    <>
      {!plan.reviewed && (
        <Notice tone="warn">Nobody has reviewed this plan, so it runs only when it is chosen by name.</Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <Card isFlush title="Phases">
          <ol className="divide-y">
            {plan.phases.map((phase, index) => (
              <PhaseRow key={phase.id} phase={phase} number={index + 1} />
            ))}
          </ol>
        </Card>
        <div className="space-y-4">
          <Card title="About">
            <Facts facts={facts} />
            <div className="mt-3">
              <Disclosure summary="Its YAML" isOpen={!plan.reviewed}>
                <Source>{source}</Source>
              </Disclosure>
            </div>
          </Card>
          <PlanVersions id={plan.id} />
        </div>
      </div>
    </>
  );
}

export function PlanPage({ id }: { id: string }): ReactNode {
  const read = useRead('plans_show', { id });
  const stored = read.data;
  return (
    <Page
      title={stored?.plan.name ?? id}
      about={stored?.plan.description}
      back={backTo('plans')}
      actions={stored && <PlanControls stored={stored} />}
    >
      <Loaded read={read} rows={8}>
        {(loaded) => <Details stored={loaded} />}
      </Loaded>
      {!stored && read.error?.code === 'not_found' && <PlanVersions id={id} />}
    </Page>
  );
}
