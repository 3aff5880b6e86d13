import { type ReactNode, useState } from 'react';
import { Button } from '../kit/button.tsx';
import { Scroller } from '../kit/scroller.tsx';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** Of the list. */
  className?: string;
  children(item: Item): ReactNode;
}

/** Hundreds of rows at once would stall the page. */
const PAGE = 40;

/** A list that scrolls once it is as tall as a widget may be. */
export function Rows<Item>({ label, items, className, children }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <Scroller label={label} className="max-h-80 px-4 pb-3 text-[0.8125rem]">
      <ul className={className}>
        {items.slice(0, shown).map((item, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a reading's rows have no id
          <li key={at} className="min-w-0">
            {children(item)}
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <div className="pt-2">
          <Button isSmall onClick={() => setShown(shown + PAGE)}>
            Show more of the other {items.length - shown}
          </Button>
        </div>
      )}
    </Scroller>
  );
}
