import { type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { formatNumber } from './format.ts';

/** Draws a long list a page at a time, so that its length costs nothing. `more` goes under it. */
export function useShown<Item>(items: readonly Item[], pageSize = 50): { shown: Item[]; more: ReactNode } {
  const [limit, setLimit] = useState(pageSize);
  const more = items.length > limit && (
    <div className="flex items-center justify-between border-t px-4 py-2 text-muted text-xs">
      {formatNumber(limit)} of {formatNumber(items.length)}
      <Button isSmall onClick={() => setLimit(limit + Math.max(pageSize, 50))}>
        Show more
      </Button>
    </div>
  );
  return { shown: items.slice(0, limit), more };
}
