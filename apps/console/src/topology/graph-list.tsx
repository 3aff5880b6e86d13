import type { ReactNode } from 'react';
import { sentence } from '../kit/format.ts';
import { BoxFace, type Selecting } from './box-face.tsx';
import { textOf } from './box-text.ts';
import type { Box, Picture, Side } from './picture.ts';

const TITLES: Record<Side, string> = { blastRadius: 'Would feel it if it failed', needs: 'It needs' };

/** The graph as two lists, nearest first. */
export function GraphList({ picture, ...selecting }: { picture: Picture } & Selecting): ReactNode {
  const { centre, boxes } = picture;

  function linkOf({ side, relation, parent = centre }: Box): string {
    const { kind, name } = textOf(parent, centre);
    const other = parent.members.length > 1 ? `one of ${name}` : `${kind} ${name}`;
    return side === 'needs' ? `${sentence(other)} ${relation} it` : sentence(`${relation} ${other}`);
  }

  return (
    <div className="@container space-y-4 p-4">
      <div>
        <BoxFace box={centre} centre={centre} {...selecting} />
      </div>
      <div className="grid @xl:grid-cols-2 grid-cols-1 gap-4">
        {(['blastRadius', 'needs'] as const).map((side) => {
          const own = boxes.filter((box) => box.side === side);
          return (
            <div key={side} className="space-y-2">
              <p className="font-semibold text-[0.8125rem]">{TITLES[side]}</p>
              {own.length === 0 && <p className="text-muted text-xs">Nothing that is known.</p>}
              <ul aria-label={TITLES[side]} className="space-y-2">
                {own.map((box) => (
                  <li key={box.id}>
                    <div>
                      <BoxFace box={box} centre={centre} {...selecting} />
                    </div>
                    <p className="px-3 pt-1 text-muted text-xs">{linkOf(box)}</p>
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
      </div>
    </div>
  );
}
