import { CircleCheck, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import type { Resource } from '../api/types.ts';
import { Card } from '../kit/card.tsx';
import { paths } from '../kit/paths.ts';
import { ResourceName } from '../kit/resource-link.tsx';
import { useShown } from '../kit/show-more.tsx';
import { Empty, Loaded } from '../kit/states.tsx';
import { HealthIcon } from '../widgets/health.tsx';
import { CENTRE_KINDS } from './kinds.ts';
import { idOf } from './picture.ts';
import { faultsOf, useScan } from './use-faults.ts';

interface Point {
  resource: Resource;
  title: string;
  severity?: 'critical' | 'warning' | 'info';
}

function Points({ points, empty }: { points: Point[]; empty: ReactNode }): ReactNode {
  const { shown, more } = useShown(points, 12);
  if (points.length === 0) return empty;
  return (
    <>
      <ul className="divide-y">
        {shown.map(({ resource, title, severity }) => (
          <li key={idOf(resource)}>
            <Link
              href={paths.topology(resource)}
              className="-outline-offset-2 flex gap-2.5 px-4 py-2.5 hover:bg-sunken/60"
            >
              <HealthIcon health={severity} className="mt-0.5" />
              <span className="min-w-0 text-[0.8125rem]">
                <ResourceName resource={resource} />
                <span className="block text-muted text-xs">{title}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

const CLUSTER_WIDE = ['Node', 'PersistentVolume'];

/** The worst fault of each object of the cluster. A model or a service of the platform has no graph. */
function worstOfEach(faults: Point[]): Point[] {
  const inCluster = faults.filter(({ resource }) => resource.namespace || CLUSTER_WIDE.includes(resource.kind));
  const seen = new Set<string>();
  return inCluster.filter(({ resource }) => !seen.has(idOf(resource)) && seen.add(idOf(resource)));
}

/** With nothing chosen: what is broken, and what there is. */
export function StartingPoints({ kind, namespace }: { kind: string; namespace: string | undefined }): ReactNode {
  const scan = useScan(namespace);
  const list = useRead('k8s_list', { kind, namespace, limit: 1000 });
  const named = CENTRE_KINDS.find((each) => each.toLowerCase() === kind) ?? kind;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card isFlush title="Start from what is broken">
        <Loaded read={scan}>
          {({ findings, checked, degraded: [gap] }) => (
            <Points
              points={worstOfEach(faultsOf(findings))}
              empty={
                <Empty
                  icon={gap ? CircleHelp : CircleCheck}
                  tone={gap ? 'neutral' : 'good'}
                  title={
                    checked.pods + checked.workloads > 0 || !gap
                      ? 'No fault was found.'
                      : 'No workload could be checked.'
                  }
                >
                  {gap
                    ? `Not everything could be checked. ${gap.reason}`
                    : 'Choose any object to see what depends on it.'}
                </Empty>
              }
            />
          )}
        </Loaded>
      </Card>
      <Card isFlush title={`Or from any ${named}`} aside={list.data?.more && 'The first 1,000'}>
        <Loaded read={list}>
          {({ kind: listed, items }) => (
            <Points
              points={items.map(({ status, columns: { Ready: ready } = {}, ...item }) => ({
                resource: { kind: listed, namespace: item.namespace, name: item.name },
                title: ready ? `${ready} ready` : status,
              }))}
              empty={<Empty title={`There is no ${named} here.`}>Choose another namespace or kind.</Empty>}
            />
          )}
        </Loaded>
      </Card>
    </div>
  );
}
