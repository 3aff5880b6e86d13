import type { ReactNode } from 'react';
import { Scroller } from '../kit/scroller.tsx';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** Of the list. */
  className?: string;
  children(item: Item): ReactNode;
}

/** A list that scrolls once it is as tall as a widget may be. */
export function Rows<Item>({ label, items, className, children }: Props<Item>): ReactNode {
  return (
    <Scroller label={label} className="max-h-80 px-4 pb-3 text-[0.8125rem]">
      <ul className={className}>
        {items.map((item, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a reading's rows have no id
          <li key={at} className="min-w-0">
            {children(item)}
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
