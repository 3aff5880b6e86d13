import { type DataOf, formatValue, type Unit } from '@exaops/views/spec';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Meter } from '../kit/facts.tsx';
import { SOFT_TONES } from '../kit/tone.ts';
import type { Drawn } from './drawn.ts';
import { HEALTHS, HealthIcon, isUnwell, rankOf } from './health.tsx';
import { Named } from './named.tsx';
import { Rows } from './rows.tsx';

type Room = DataOf<'node_map'>['nodes'][number]['cpu'];

function Fullness({ name, room, unit }: { name: string; room: Room; unit: Unit }): ReactNode {
  const { allocatable, requested, used } = room;
  const taken = used ?? requested;
  const ratio = taken === undefined || allocatable === 0 ? null : taken / allocatable;
  const how = name === 'Pods' || ratio === null ? '' : used === undefined ? ' requested' : ' used';
  return (
    <div title={`${formatValue(taken ?? null, unit)} of ${formatValue(allocatable, unit)}${how}`}>
      <p className="mb-0.5 flex justify-between text-xs">
        <span className="text-muted">{name + how}</span>
        <span className="tabular-nums">{ratio === null ? '–' : `${Math.round(100 * ratio)}%`}</span>
      </p>
      <Meter ratio={ratio ?? 0} tone={ratio !== null && ratio >= 0.9 ? 'warn' : 'accent'} />
    </div>
  );
}

export function NodeMapWidget({ widget, data }: Drawn<'node_map'>): ReactNode {
  const nodes = data.nodes.toSorted(
    (a, b) => rankOf(a.health) - rankOf(b.health) || a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  return (
    <Rows label={widget.title} items={nodes} className="grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] gap-2">
      {({ name, state, health, cpu, memory, pods }) => (
        <div
          className={clsx(
            'h-full space-y-2 rounded-md border p-2.5',
            isUnwell(health) && SOFT_TONES[HEALTHS[health].tone],
          )}
        >
          <div>
            <p className="flex items-center gap-1.5 font-medium">
              <HealthIcon health={health} />
              <span title={name} className="truncate">
                <Named resource={{ kind: 'Node', name }}>{name}</Named>
              </span>
            </p>
            <p className="text-muted text-xs">{state}</p>
          </div>
          <Fullness name="CPU" room={cpu} unit="cores" />
          <Fullness name="Memory" room={memory} unit="bytes" />
          <Fullness name="Pods" room={pods} unit="number" />
        </div>
      )}
    </Rows>
  );
}
