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
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: 16, edgesep: 12, ranksep: 56 });
  for (const { id } of boxes) graph.setNode(id, { ...BOX });
  for (const { from, to, relation } of arrows)
    graph.setEdge(from, to, { width: 6 * relation.length + 8, height: 16, labelpos: 'c' });
  layout(graph);
  return {
    corners: boxes.map(({ id }) => ({ x: graph.node(id).x - BOX.width / 2, y: graph.node(id).y - BOX.height / 2 })),
    routes: arrows.map(({ from, to }) => {
      const { points, x, y, width } = graph.edge(from, to);
      // The line runs level under the whole of its label, which would else hide a bend.
      const half = (Math.sign(graph.node(to).x - graph.node(from).x) * width) / 2;
      const under = [x - half, x + half].map((end) => ({ x: end, y }));
      return {
        points: points.slice(1, -1).flatMap((point: Point) => (point.x === x ? under : point)),
        label: { x, y },
      };
    }),
  };
}
