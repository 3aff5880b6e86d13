import '@xyflow/react/dist/base.css';
import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Panel,
  Position,
  ReactFlow,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { Maximize, Minus, Plus } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useMemo } from 'react';
import { Button } from '../kit/button.tsx';
import { BoxFace, type Selecting } from './box-face.tsx';
import { BOX, type Layout, layOut, type Point } from './layout.ts';
import type { Picture } from './picture.ts';

type BoxNode = Node<{ face: ComponentProps<typeof BoxFace> }>;
type RoutedEdge = Edge<Layout['routes'][number]>;

const FIT = { padding: { x: '44px', y: '20px' }, maxZoom: 1 } as const;

function Drawn({ data }: NodeProps<BoxNode>): ReactNode {
  return (
    <>
      <Handle type="target" position={Position.Left} className="invisible" />
      <BoxFace {...data.face} />
      <Handle type="source" position={Position.Right} className="invisible" />
    </>
  );
}

/** Level at each point, so that a label lies along its line. */
const curveThrough = (points: Point[]): string =>
  points
    .map(({ x, y }, at) => {
      const last = points[at - 1];
      return last ? `C${(last.x + x) / 2} ${last.y} ${(last.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
    })
    .join('');

function Routed({
  sourceX,
  sourceY,
  targetX,
  targetY,
  data,
  label,
  style,
  markerEnd,
}: EdgeProps<RoutedEdge>): ReactNode {
  return (
    <BaseEdge
      {...{ label, style, markerEnd }}
      path={curveThrough([{ x: sourceX, y: sourceY }, ...(data?.points ?? []), { x: targetX, y: targetY }])}
      labelX={data?.label.x}
      labelY={data?.label.y}
      labelStyle={{ fill: 'var(--muted)', fontSize: 11 }}
      labelBgStyle={{ fill: 'var(--surface)' }}
    />
  );
}

const NODE_TYPES = { box: Drawn };
const EDGE_TYPES = { routed: Routed };

/** Fits the graph anew when its shape or its room changes, and leaves the view alone on a mere refresh. */
function Zoom({ shape }: { shape: string }): ReactNode {
  const { fitView, zoomIn, zoomOut } = useReactFlow();
  const room = useViewportStore(({ width, height }) => `${width} ${height}`);
  // biome-ignore lint/correctness/useExhaustiveDependencies: they are what makes a fit due
  useEffect(() => void fitView(FIT), [shape, room]);
  return (
    <Panel position="bottom-left" className="m-2! flex flex-col gap-1">
      <Button isSmall icon={Plus} label="Zoom in" onClick={() => zoomIn()} />
      <Button isSmall icon={Minus} label="Zoom out" onClick={() => zoomOut()} />
      <Button isSmall icon={Maximize} label="Fit the graph" onClick={() => fitView(FIT)} />
    </Panel>
  );
}

export default function GraphCanvas({ picture, ...selecting }: { picture: Picture } & Selecting): ReactNode {
  const { centre, boxes, arrows } = picture;
  const shape = JSON.stringify([boxes.map(({ id }) => id), arrows]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of health or selection moves nothing
  const { corners, routes } = useMemo(() => layOut(picture), [shape]);
  const nodes = boxes.map((box, at): BoxNode => {
    const position = corners[at] ?? { x: 0, y: 0 };
    return { id: box.id, type: 'box', position, ...BOX, measured: BOX, data: { face: { box, centre, ...selecting } } };
  });
  const edges = arrows.map(({ from, to, relation, isBlast }, at): RoutedEdge => {
    const color = isBlast ? 'var(--warn)' : 'var(--muted)';
    return {
      id: `${at}`,
      type: 'routed',
      source: from,
      target: to,
      label: relation,
      ariaLabel: `${from} ${relation} ${to}`,
      data: routes[at],
      style: { stroke: color, strokeWidth: isBlast ? 1.5 : 1 },
      markerEnd: { type: MarkerType.ArrowClosed, color, width: 16, height: 16 },
    };
  });
  return (
    <ReactFlow
      {...{ nodes, edges }}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      fitView
      fitViewOptions={FIT}
      minZoom={0.2}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      zoomOnScroll={false}
      zoomOnDoubleClick={false}
      preventScrolling={false}
      className="bg-transparent! [--xy-attribution-background-color:transparent] [&_.react-flow\_\_attribution_a]:text-muted!"
    >
      <Zoom shape={shape} />
    </ReactFlow>
  );
}
