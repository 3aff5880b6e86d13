import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { SeverityBadge } from '../kit/badge.tsx';
import { ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Page } from '../kit/page.tsx';
import { nameOf } from '../kit/paths.ts';
import { Loaded, Notice, Problem } from '../kit/states.tsx';
import { Time } from '../kit/time.tsx';
import { AskAbout } from './ask-about.tsx';
import { BlastRadius, Subject } from './blast-radius.tsx';
import { Cause, Evidence } from './cause.tsx';
import { Handling } from './handling.tsx';
import { IncidentFix } from './incident-fix.tsx';
import { Investigation } from './investigation.tsx';
import { LogLines } from './log-lines.tsx';
import { Ending, Marks } from './marks.tsx';
import { Moments } from './moments.tsx';
import { OtherFindings } from './other-findings.tsx';
import { PlanCard } from './plan-card.tsx';
import { lapseOf } from './problems.ts';
import { usePlanRun } from './run-progress.tsx';
import { Story } from './story.tsx';
import type { Detail, Incident } from './types.ts';
import { WhatChanged } from './what-changed.tsx';

const UNLINKED = ', with no known link';

function About({ incident }: { incident: Incident }): ReactNode {
  const { lead, openedAt, resolvedAt } = incident;
  return (
    <>
      {resolvedAt ? <Ending incident={incident} /> : <SeverityBadge severity={lead.severity} />}
      <Subject resource={lead.resource} />
      <span className="text-xs">
        {resolvedAt ? 'Ended' : 'Opened'} <Time at={resolvedAt ?? openedAt} />
      </span>
      <Marks incident={incident} />
    </>
  );
}

/** They stand beside the fix, since one that appeared above it would move its buttons. */
function Caveats({ detail: { monitor, incident, tracked } }: { detail: Detail }): ReactNode {
  if (incident.status === 'resolved') return null;
  const lapse = lapseOf(monitor);
  const unseen = incident.lead.staleSince && tracked.find(({ finding }) => finding.id === incident.lead.id)?.unseen;
  return (
    <>
      {lapse && <Notice tone="warn">{lapse} This may be out of date.</Notice>}
      {unseen && <Notice tone="warn">This is as it was last seen. {unseen}</Notice>}
      {monitor.pause && (
        <Notice tone="warn">
          Fixes are paused by {monitor.pause.by}. {monitor.pause.reason}
        </Notice>
      )}
      {incident.escalation && <Notice tone="bad">{incident.escalation}</Notice>}
    </>
  );
}

function Body({ detail }: { detail: Detail }): ReactNode {
  const { incident, tracked, timeline, omittedEntries } = detail;
  const { id, lead, status, background } = incident;
  const { may } = useSession();
  const { resource } = lead;
  const isPushed = tracked.some(({ finding, isPushed }) => finding.id === lead.id && isPushed);
  const isObject = !lead.more && !isPushed && lead.scanner !== 'monitor';
  const isLookedUp = status === 'open' && isObject && may('why');
  const why = useRead('why', { resource: nameOf(resource), namespace: resource.namespace }, { enabled: isLookedUp });
  const now = isLookedUp ? why.data : undefined;
  const runs = useRead('plans_runs', { incident: id, limit: 1 }, { live: true, enabled: may('plans_runs') });
  const run = usePlanRun(runs.data?.runs[0]?.id).data?.run;
  const others = tracked.filter(({ finding, status: own }) => finding.id !== lead.id && own === status);
  const changes = background?.changes.map(({ at, text }) => ({
    at,
    what: text.replace(UNLINKED, ''),
    isLinked: !text.includes(UNLINKED),
  }));
  return (
    <Story
      cause={
        <>
          <Caveats detail={detail} />
          <Card title="Cause">
            <Cause finding={lead} hasEvidence={false} />
          </Card>
        </>
      }
      beside={
        <>
          <IncidentFix detail={detail} run={run} />
          <BlastRadius resource={resource} hurt={lead.affects} dependents={now?.affects} />
          <PlanCard incident={incident} run={run} />
          <Investigation incident={incident} />
        </>
      }
    >
      <Card title="Evidence" aside={status === 'resolved' && 'As it was last seen'}>
        <Evidence evidence={lead.evidence} />
      </Card>
      {background && changes && <WhatChanged changes={changes} notes={[...background.normal, ...background.unknown]} />}
      <OtherFindings title="Also in this incident" findings={others.map(({ finding }) => finding)} />
      {isLookedUp && why.error?.code !== 'not_found' && <Problem error={why.error} onRetry={() => why.refetch()} />}
      {now?.log && (
        <Card title="Log">
          <LogLines log={now.log} />
        </Card>
      )}
      <Card title="Timeline" aside={omittedEntries > 0 && `${omittedEntries} earlier left out`}>
        <Moments label="Timeline" moments={timeline.map(({ at, text }) => ({ at, what: text })).reverse()} />
      </Card>
    </Story>
  );
}

export function IncidentPage({ id }: { id: string }): ReactNode {
  const { may } = useSession();
  const read = useRead('incidents_show', { id }, { live: true, every: 10_000 });
  const incident = read.data?.incident;
  const actions = incident && (
    <>
      <AskAbout resource={incident.lead.resource} isBroken={incident.status === 'open'} />
      {incident.status === 'open' && <Handling incident={incident} />}
      {incident.status === 'resolved' && may('postmortem') && (
        <ButtonLink icon={FileText} href={`/incidents/postmortems/${incident.id}`}>
          Postmortem
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page
      title={incident?.lead.title ?? 'Incident'}
      back={{ href: '/incidents', label: 'Incidents' }}
      about={incident && <About incident={incident} />}
      actions={actions}
    >
      <Loaded read={read} rows={8}>
        {(detail) => <Body detail={detail} />}
      </Loaded>
    </Page>
  );
}
