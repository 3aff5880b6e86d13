import { type ReactNode, useMemo, useRef } from 'react';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { Card } from '../kit/card.tsx';
import { count, formatNumber } from '../kit/format.ts';
import { Gaps } from '../kit/gaps.tsx';
import { ResourceName } from '../kit/resource-link.tsx';
import { Loaded } from '../kit/states.tsx';
import { useParam } from '../kit/use-param.ts';
import { GraphPicture } from './graph-picture.tsx';
import { ROLLOUT_KINDS } from './kinds.ts';
import { pictureOf } from './picture.ts';
import { Risk } from './risk.tsx';
import { Selected } from './selected.tsx';
import { faultsOf, REFRESH_MS, useScan } from './use-faults.ts';

const LIMIT = 2000;

function Drawn({ graph }: { graph: Output<'k8s_graph'> }): ReactNode {
  const { resource, namespace, needs, blastRadius, degraded } = graph;
  const scan = useScan(namespace);
  const findings = scan.data?.findings;
  const picture = useMemo(() => pictureOf(graph, faultsOf(findings)), [graph, findings]);
  const [selected, setSelected] = useParam('selected', picture.centre.id);
  const box = picture.boxes.find(({ id }) => id === selected) ?? picture.centre;
  const panel = useRef<HTMLDivElement>(null);

  function select(id: string): void {
    setSelected(id);
    panel.current?.scrollIntoView({ block: 'nearest' });
  }

  const gaps = [
    ...[needs, blastRadius]
      .filter(({ reached, total }) => total > reached.length)
      .map(({ total }) => ({ reason: `Only the nearest ${formatNumber(LIMIT)} of ${formatNumber(total)} are shown.` })),
    ...(namespace ? [{ reason: `Only namespace ${namespace} was read, so callers in others are not shown.` }] : []),
    ...degraded,
  ];
  const reach = `${degraded.length > 0 ? 'at least ' : ''}${count(blastRadius.total, 'object')}`;
  return (
    <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_20rem]">
      <Card isFlush title={<ResourceName resource={resource} />} aside={`Blast radius: ${reach}`}>
        <GraphPicture picture={picture} selected={box.id} onSelect={select} />
        <Gaps gaps={gaps} errors={[scan.error]} />
      </Card>
      <div className="min-w-0 space-y-4">
        <div ref={panel} aria-live="polite" className="scroll-m-4">
          <Selected key={box.id} box={box} centre={picture.centre} isScanned={findings !== undefined} />
        </div>
        {ROLLOUT_KINDS.includes(resource.kind) && <Risk resource={resource} />}
      </div>
    </div>
  );
}

/** The graph around one object, beside what is selected in it. */
export function Around(input: { resource: string; namespace: string | undefined }): ReactNode {
  const read = useRead('k8s_graph', { ...input, limit: LIMIT, risk: true }, { every: REFRESH_MS });
  return (
    <Loaded read={read} rows={8}>
      {(graph) => <Drawn graph={graph} />}
    </Loaded>
  );
}
