import type { ReactNode } from 'react';
import { sentence } from '../kit/format.ts';
import { useShown } from '../kit/show-more.tsx';
import { BoxFace, type Selecting } from './box-face.tsx';
import { textOf } from './box-text.ts';
import type { Box, Picture, Side } from './picture.ts';

type Props = { picture: Picture } & Selecting;

const TITLES: Record<Side, string> = { blastRadius: 'Would feel it if it failed', needs: 'It needs' };

/** A box's arrow, in words. */
function linkOf({ side, relation, parent }: Box, centre: Box): string {
  const { kind, name } = textOf(parent ?? centre, centre);
  const other = parent && parent.members.length > 1 ? `one of ${name}` : `${kind} ${name}`;
  return side === 'needs' ? `${sentence(other)} ${relation} it` : sentence(`${relation} ${other}`);
}

function SideList({ side, picture: { centre, boxes }, ...selecting }: Props & { side: Side }): ReactNode {
  const { shown, more } = useShown(
    boxes.filter((box) => box.side === side),
    20,
  );
  return (
    <div className="space-y-2">
      <p className="font-semibold text-[0.8125rem]">{TITLES[side]}</p>
      {shown.length === 0 && <p className="text-muted text-xs">Nothing that is known.</p>}
      <ul aria-label={TITLES[side]} className="space-y-2">
        {shown.map((box) => (
          <li key={box.id}>
            <div>
              <BoxFace box={box} centre={centre} {...selecting} />
            </div>
            <p className="px-3 pt-1 text-muted text-xs">{linkOf(box, centre)}</p>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

/** The graph as two lists, nearest first. */
export function GraphList(props: Props): ReactNode {
  const { picture, ...selecting } = props;
  return (
    <div className="@container space-y-4 p-4">
      <div>
        <BoxFace box={picture.centre} centre={picture.centre} {...selecting} />
      </div>
      <div className="grid @xl:grid-cols-2 grid-cols-1 gap-4">
        <SideList side="blastRadius" {...props} />
        <SideList side="needs" {...props} />
      </div>
    </div>
  );
}
