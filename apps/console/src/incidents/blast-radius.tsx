import { builtInId } from '@exaops/views/spec';
import { ChartLine, Network } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../api/session.ts';
import type { Resource } from '../api/types.ts';
import { Badge } from '../kit/badge.tsx';
import { ButtonLink } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { count } from '../kit/format.ts';
import { nameOf, paths } from '../kit/paths.ts';
import { ResourceLink, ResourceName } from '../kit/resource-link.tsx';
import { useShown } from '../kit/show-more.tsx';
import type { Why } from './types.ts';

const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet'];

function dashboardOf({ kind, namespace, name }: Resource): string | undefined {
  if (kind === 'Model') return builtInId({ of: 'model', model: name });
  if (!namespace) return undefined;
  return builtInId(
    WORKLOADS.includes(kind) ? { of: 'workload', namespace, kind, name } : { of: 'namespace', namespace },
  );
}

const keyOf = (resource: Resource): string => `${resource.namespace} ${nameOf(resource)}`;

/** A link for those who can open an object's page. */
export function Subject({ resource }: { resource: Resource }): ReactNode {
  return useSession().may('why') ? <ResourceLink resource={resource} /> : <ResourceName resource={resource} />;
}

interface Props {
  resource: Resource;
  /** What shows symptoms of its fault. */
  hurt: readonly Resource[];
  /** What depends on it, if that was looked up. */
  dependents: Why['affects'] | undefined;
}

export function BlastRadius({ resource, hurt, dependents }: Props): ReactNode {
  const { may } = useSession();
  const dashboard = dashboardOf(resource);
  const hurting = new Set(hurt.map(keyOf));
  const rows = new Map<string, Partial<Why['affects'][number]> & { resource: Resource }>([
    ...hurt.map((each) => [keyOf(each), { resource: each }] as const),
    ...(dependents ?? []).map((each) => [keyOf(each.resource), each] as const),
  ]);
  const { shown, more } = useShown([...rows], 8);
  const links = (
    <>
      {dependents && may('k8s_graph') && (
        <ButtonLink isSmall variant="quiet" icon={Network} href={paths.topology(resource)}>
          Topology
        </ButtonLink>
      )}
      {dashboard && may('views_get') && (
        <ButtonLink isSmall variant="quiet" icon={ChartLine} href={paths.dashboard(dashboard)}>
          Dashboard
        </ButtonLink>
      )}
    </>
  );
  return (
    <Card title="Blast radius" aside={links} isFlush>
      {rows.size === 0 && (
        <p className="p-4 text-muted">
          {dependents ? 'Nothing is known to depend on it.' : 'No symptom of it was seen on anything else.'}
        </p>
      )}
      <ul className="divide-y text-[0.8125rem] empty:hidden">
        {shown.map(([key, { resource: reached, relation, via, readyPods }]) => (
          <li key={key} className="flex flex-wrap items-center gap-x-2 gap-y-1 px-4 py-2">
            <Subject resource={reached} />
            <span className="wrap-anywhere flex-auto text-muted text-xs">{via && `${relation} ${nameOf(via)}`}</span>
            {readyPods !== undefined && (
              <Badge tone={readyPods === 0 ? 'bad' : 'neutral'}>{count(readyPods, 'ready pod')}</Badge>
            )}
            {hurting.has(key) && readyPods !== 0 && <Badge tone="warn">Affected</Badge>}
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
