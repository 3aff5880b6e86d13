import type { ReactNode } from 'react';
import { Button } from '../kit/button.tsx';
import { formatNumber } from '../kit/format.ts';
import { useParam } from '../kit/use-param.ts';

export const PAGE_SIZE = 50;
const MAX_PAGE = 10_000;

/** The page of a list that the URL names, as an operation takes it. */
export function usePage(): { limit: number; offset: number } {
  const page = Math.trunc(Number(useParam('page', '1')[0])) || 1;
  return { limit: PAGE_SIZE, offset: (Math.min(Math.max(page, 1), MAX_PAGE) - 1) * PAGE_SIZE };
}

export function Pager({ total }: { total: number }): ReactNode {
  const [, setPage] = useParam('page', '1');
  const { offset } = usePage();
  const [page, last] = [offset / PAGE_SIZE + 1, Math.max(1, Math.ceil(total / PAGE_SIZE))];
  if (page === 1 && last === 1) return null;
  function turn(to: number, list: Element | null): void {
    setPage(String(to));
    list?.scrollIntoView({ block: 'start' });
  }
  return (
    <div className="flex items-center gap-2 border-t px-4 py-2 text-muted text-xs">
      <span className="flex-1">
        {page > last
          ? 'This is past the last page.'
          : `${formatNumber(offset + 1)} to ${formatNumber(Math.min(total, offset + PAGE_SIZE))} of ${formatNumber(total)}`}
      </span>
      <Button
        isSmall
        disabled={page === 1}
        onClick={({ currentTarget }) => turn(Math.min(last, page - 1), currentTarget.closest('section'))}
      >
        Previous
      </Button>
      <Button
        isSmall
        disabled={page >= last}
        onClick={({ currentTarget }) => turn(page + 1, currentTarget.closest('section'))}
      >
        Next
      </Button>
    </div>
  );
}
