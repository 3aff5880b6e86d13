import { Graph, layout } from '@dagrejs/dagre';
import type { Picture } from './picture.ts';

export const BOX = { width: 184, height: 68 };

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  /** The top left of each box. */
  corners: Point[];
  /** For each arrow, the points that it passes, and the middle of its label. */
  routes: Array<{ points: Point[]; label: Point }>;
}

/** Left to right, so that each box needs what is to its right. */
export function layOut({ boxes, arrows }: Picture): Layout {
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: 16, edgesep: 12, ranksep: 44 });
  for (const { id } of boxes) graph.setNode(id, { ...BOX });
  for (const { from, to, relation } of arrows)
    graph.setEdge(from, to, { width: 6 * relation.length, height: 16, labelpos: 'c' });
  layout(graph);
  return {
    corners: boxes.map(({ id }) => ({ x: graph.node(id).x - BOX.width / 2, y: graph.node(id).y - BOX.height / 2 })),
    routes: arrows.map(({ from, to }) => {
      const { points, x, y } = graph.edge(from, to);
      return { points: points.slice(1, -1), label: { x, y } };
    }),
  };
}
