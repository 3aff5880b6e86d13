import { clsx } from 'clsx';
import { List, Network } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../kit/button.tsx';
import { onDemand } from '../kit/on-demand.tsx';
import { Loading } from '../kit/states.tsx';
import type { Selecting } from './box-face.tsx';
import { GraphList } from './graph-list.tsx';
import type { Picture } from './picture.ts';

const GraphCanvas = onDemand(() => import('./graph-canvas.tsx'), <Loading />);

/** With more than this, none could be read, and the layout would hold up the page. */
const MOST = { boxes: 80, arrows: 160 };

const KEY = [
  ['Blast radius', 'border-warn/50 bg-warn-soft'],
  ['Centre', 'border-accent bg-accent-soft'],
  ['What it needs', 'border-line-strong'],
];

/** A graph, or the same as a list, with which a phone starts. */
export function GraphPicture({
  isCompact,
  ...shown
}: { picture: Picture; isCompact?: boolean } & Selecting): ReactNode {
  const [wantsList, setWantsList] = useState(() => matchMedia('(width < 48rem)').matches);
  const { boxes, arrows } = shown.picture;
  const isDrawable = boxes.length <= MOST.boxes && arrows.length <= MOST.arrows;
  const isList = wantsList || !isDrawable;
  return (
    <>
      <div
        className={clsx('flex flex-wrap items-center gap-x-3 gap-y-1 px-4 text-muted text-xs', !isCompact && 'pt-3')}
      >
        {KEY.map(([name, look]) => (
          <span key={name} className="flex items-center gap-1.5">
            <span className={clsx('size-3 rounded-sm border', look)} />
            {name}
          </span>
        ))}
        {isDrawable ? (
          <Button
            isSmall
            icon={isList ? Network : List}
            onClick={() => setWantsList(!isList)}
            className="ml-auto text-ink"
          >
            {isList ? 'Show as a graph' : 'Show as a list'}
          </Button>
        ) : (
          <span className="ml-auto">Too many to draw, so they are listed.</span>
        )}
      </div>
      {isList ? (
        <GraphList {...shown} />
      ) : (
        <div className={isCompact ? (boxes.length > 5 ? 'h-96' : 'h-60') : 'h-[max(24rem,100dvh-22rem)]'}>
          <GraphCanvas {...shown} />
        </div>
      )}
    </>
  );
}
