import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { Stat } from '../kit/facts.tsx';
import { count, formatBytes, formatNumber } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { Gauge } from '../kit/gauge.tsx';
import { paths } from '../kit/paths.ts';
import { Loaded } from '../kit/states.tsx';

type Health = Output<'k8s_health'>;

const ROOM = [
  ['cpu', 'CPU requested', formatNumber, ' cores'],
  ['memory', 'Memory requested', formatBytes, ''],
  ['pods', 'Pods placed', formatNumber, ''],
] as const;

function Readiness({ label, tally }: { label: string; tally: Health['nodes'] }): ReactNode {
  if (!tally) return <Stat label={label} value="Unknown" tone="neutral" />;
  const { ready, total } = tally;
  const value = (
    <>
      {formatNumber(ready)}
      <span className="font-normal text-muted text-sm"> of {formatNumber(total)}</span>
    </>
  );
  return <Stat label={label} value={value} tone={ready < total ? 'warn' : undefined} />;
}

function OtherStates({ nodes, pods }: Pick<Health, 'nodes' | 'pods'>): ReactNode {
  const states = Object.entries({ node: nodes, pod: pods }).flatMap(([noun, tally]) =>
    (tally?.others ?? []).slice(0, 4).map((each) => `${count(each.count, noun)} ${each.state}`),
  );
  if (states.length === 0) return null;
  return (
    <ul className="text-muted text-xs">
      {states.map((state) => (
        <li key={state}>{state}</li>
      ))}
    </ul>
  );
}

export function ClusterCard(): ReactNode {
  // Without the monitor's cache, each read makes the server list every pod.
  const health = useRead('k8s_health', {}, { every: (data) => (data && !data.isCached ? 120_000 : 10_000) });
  const more = (
    <Link href={paths.dashboard('cluster')} className="link">
      Dashboard
    </Link>
  );
  return (
    <Card title="Cluster" aside={more} isFlush>
      <Loaded read={health} rows={4}>
        {({ nodes, pods, room, degraded }) => (
          <>
            <div className="space-y-3.5 p-4">
              <div className="grid grid-cols-2 gap-4">
                <Readiness label="Nodes ready" tally={nodes} />
                <Readiness label="Pods ready" tally={pods} />
              </div>
              <OtherStates nodes={nodes} pods={pods} />
              {room &&
                ROOM.map(([resource, label, format, unit]) => {
                  const { requested, allocatable } = room[resource];
                  const figure = `${format(requested)} of ${format(allocatable)}${unit}`;
                  return <Gauge key={resource} label={label} figure={figure} ratio={requested / allocatable || 0} />;
                })}
            </div>
            <Gaps gaps={degraded} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
