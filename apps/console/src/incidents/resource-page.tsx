import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import { Diff } from '../actions/diff.tsx';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Disclosure } from '../kit/facts.tsx';
import { Page } from '../kit/page.tsx';
import { nameOf, paths } from '../kit/paths.ts';
import { ResourceLink } from '../kit/resource-link.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { useParam } from '../kit/use-param.ts';
import { AskAbout } from './ask-about.tsx';
import { BlastRadius } from './blast-radius.tsx';
import { Cause, Evidence } from './cause.tsx';
import { FixPanel } from './fix-panel.tsx';
import { Logs } from './logs.tsx';
import { Events, Manifest } from './object-details.tsx';
import { OtherFindings } from './other-findings.tsx';
import { Story } from './story.tsx';
import type { Why } from './types.ts';
import { Unseen } from './unseen.tsx';
import { type Change, WhatChanged } from './what-changed.tsx';

interface Asked {
  resource: string;
  namespace: string | undefined;
}

const HAVE_LOGS = ['Pod', 'Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'Job', 'CronJob', 'Service'];

function Verdict({ why: { findings, degraded } }: { why: Why }): ReactNode {
  const [lead] = findings;
  const none = degraded.length > 0 ? 'No fault was found in what could be checked.' : 'No fault was found.';
  return (
    <Card title={lead?.title ?? 'Health'} aside={lead && <SeverityBadge severity={lead.severity} />} isFlush>
      <div className="p-4">{lead ? <Cause finding={lead} hasEvidence={false} /> : none}</div>
      <Unseen degraded={degraded} />
    </Card>
  );
}

function Pods({ why: { pods, resource } }: { why: Why }): ReactNode {
  if (pods.length === 0) return null;
  return (
    <Card title="Pods that are not ready" isFlush>
      <ul className="divide-y text-[0.8125rem]">
        {pods.map(({ name, status }) => (
          <li key={name} className="flex flex-wrap justify-between gap-x-3 px-4 py-2">
            <ResourceLink resource={{ kind: 'Pod', namespace: resource.namespace, name }} />
            <span className="wrap-anywhere text-muted">{status}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

const changeOf = ({ at, resource, summary, diff, distance }: Why['changes'][number]): Change => ({
  at,
  isLinked: distance !== undefined,
  what: (
    <>
      {nameOf(resource)}: {summary}
      {diff.length > 0 && (
        <Disclosure summary={<span className="text-muted text-xs">Diff</span>}>
          <Diff changes={diff} />
        </Disclosure>
      )}
    </>
  ),
});

function Body({ why, asked }: { why: Why; asked: Asked }): ReactNode {
  const described = useRead('k8s_describe', asked);
  const [lead, ...others] = why.findings;
  const hurt = lead && nameOf(lead.resource) === nameOf(why.resource) ? lead.affects : [];
  return (
    <Story
      cause={<Verdict why={why} />}
      beside={
        <>
          <FixPanel finding={lead} />
          <BlastRadius resource={why.resource} hurt={hurt} dependents={why.affects} />
          <Pods why={why} />
          {HAVE_LOGS.includes(why.resource.kind) && <Logs subject={asked} telling={why.log} />}
          {described.data && <Events {...described.data} />}
        </>
      }
    >
      {lead && (
        <Card title="Evidence">
          <Evidence evidence={lead.evidence} />
        </Card>
      )}
      <OtherFindings title="Other faults" findings={others} />
      <OtherFindings title="Faults of what it depends on" findings={why.upstream} />
      <WhatChanged changes={why.changes.map(changeOf)} />
      <Loaded read={described}>{(object) => <Manifest {...object} />}</Loaded>
    </Story>
  );
}

function Explained(asked: Asked): ReactNode {
  const { hasMonitor } = useSession();
  const read = useRead('why', asked, { every: hasMonitor ? 15_000 : undefined });
  const why = read.data;
  const lead = why?.findings[0];
  const about = { all: true, namespace: lead?.resource.namespace, search: lead?.id, limit: 1, proposals: false };
  const inbox = useRead('inbox_list', about, { live: true, enabled: hasMonitor && Boolean(lead) });
  const incident = lead && inbox.data?.incidents[0];
  const isOwned = why && nameOf(why.resource) !== asked.resource.toLowerCase();
  return (
    <Page
      title={asked.resource}
      back={{ href: '/incidents', label: 'Incidents' }}
      about={
        why && (
          <span className="wrap-anywhere">
            {isOwned ? (
              <>
                Part of <ResourceLink resource={why.resource} />
              </>
            ) : (
              why.resource.namespace && `In ${why.resource.namespace}`
            )}
            {why.status && (isOwned || why.resource.namespace) && ' · '}
            {why.status}
          </span>
        )
      }
      actions={
        <>
          {incident && <ButtonLink href={paths.incident(incident.id)}>Open its incident</ButtonLink>}
          {why && <AskAbout resource={why.resource} isBroken={Boolean(lead)} />}
        </>
      }
    >
      <Loaded read={read} rows={8}>
        {(data) => <Body why={data} asked={asked} />}
      </Loaded>
    </Page>
  );
}

export default function ResourcePage(): ReactNode {
  const [[resource], [namespace]] = [useParam('resource'), useParam('namespace')];
  if (resource)
    return <Explained key={`${namespace} ${resource}`} resource={resource} namespace={namespace || undefined} />;
  return (
    <Page title="Resource">
      <Empty icon={Box} title="This address names no object.">
        Name one, as in /resource?resource=deployment/shop&namespace=demo.
      </Empty>
    </Page>
  );
}
