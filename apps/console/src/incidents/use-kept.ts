import { useState } from 'react';

/** Every item that a live list has held, in order of arrival, so that none leaves or moves under a pointer. */
export function useKept<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const [kept, setKept] = useState(items);
  const all = new Map([...kept, ...items].map((item) => [keyOf(item), item]));
  if (all.size > kept.length) setKept([...all.values()]);
  return [...all.values()];
}
