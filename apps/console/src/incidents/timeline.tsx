import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Card } from '../kit/card.tsx';
import { Filters } from '../kit/fields.tsx';
import { formatNumber, sentence } from '../kit/format.ts';
import { paths } from '../kit/paths.ts';
import { ResourceLink, ResourceName } from '../kit/resource-link.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { Choice, NamespaceChoice, useFilter } from './choice.tsx';
import { Moments } from './moments.tsx';
import { PAGE_SIZE, Pager, usePage } from './pager.tsx';
import { useProblems } from './problems.ts';
import { Unseen } from './unseen.tsx';

interface Scope {
  since: string;
  namespace: string | undefined;
}

const SPANS = Object.entries({ '1d': 'Last day', '1h': 'Last hour', '6h': 'Last 6 hours', '7d': 'Last week' });
const TROUBLES = ['warning', 'restart', 'alert'];

const nothing = <Empty title="Nothing in this time.">Try a longer time, or all namespaces.</Empty>;

function OfIncidents(scope: Scope): ReactNode {
  const read = useRead('incidents_timeline', { ...scope, ...usePage() }, { live: true, keepsLast: true });
  return (
    <Card title="What Exa saw and did" isFlush>
      <Loaded read={read} rows={6}>
        {({ entries, total }) => {
          const moments = entries.map(({ at, text, incident, resource }) => ({
            at,
            what: (
              <>
                <Link href={paths.incident(incident)} className="hover:underline">
                  <ResourceName resource={resource} />
                </Link>
                <p>{text}</p>
              </>
            ),
          }));
          return (
            <>
              <div className="p-4">{total > 0 ? <Moments label="Incidents" moments={moments} /> : nothing}</div>
              <Pager total={total} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function OfCluster(scope: Scope): ReactNode {
  const read = useRead('k8s_timeline', { ...scope, limit: PAGE_SIZE }, { keepsLast: true });
  const { entries = [], total = 0 } = read.data ?? {};
  const moments = entries
    .toSorted((first, second) => second.at.localeCompare(first.at))
    .map(({ at, type, resource, summary, times = 1 }) => ({
      at,
      what: (
        <>
          <div className="flex flex-wrap items-center gap-x-2">
            {resource && <ResourceLink resource={resource} />}
            <Badge tone={TROUBLES.includes(type) ? 'warn' : 'neutral'}>{sentence(type)}</Badge>
          </div>
          {summary} {times > 1 && <span className="text-muted">({formatNumber(times)} times)</span>}
        </>
      ),
    }));
  return (
    <Card
      title="What happened in the cluster"
      isFlush
      aside={total > entries.length && `${entries.length} of ${formatNumber(total)}`}
    >
      <Loaded read={read} rows={6}>
        {({ degraded }) => (
          <>
            <div className="p-4">{total > 0 ? <Moments label="Cluster" moments={moments} /> : nothing}</div>
            <Unseen degraded={degraded} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function Timeline(): ReactNode {
  const { hasMonitor, has } = useSession();
  const [[since], [namespace]] = [useFilter('since', '1d'), useFilter('namespace')];
  const scope = { since, namespace: namespace || undefined };
  const namespaces = useProblems({ limit: 1 }).data?.namespaces ?? [];
  const hasCluster = has('k8s_timeline') || !hasMonitor;
  return (
    <>
      <Filters>
        <Choice name="since" label="Time" options={SPANS} />
        <NamespaceChoice namespaces={namespaces} />
      </Filters>
      <div className={clsx('grid grid-cols-1 items-start gap-4', hasMonitor && hasCluster && 'lg:grid-cols-2')}>
        {hasMonitor && <OfIncidents {...scope} />}
        {hasCluster && <OfCluster {...scope} />}
      </div>
    </>
  );
}
