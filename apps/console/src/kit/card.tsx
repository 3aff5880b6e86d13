import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface Props {
  title?: ReactNode;
  /** At the right of the title: a link, a count or a few buttons. */
  aside?: ReactNode;
  /** For a table or a list, whose rows reach the edges. */
  isFlush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, aside, isFlush = false, className, children }: Props): ReactNode {
  return (
    <section className={clsx('min-w-0 overflow-clip rounded-lg border bg-surface', className)}>
      {title && (
        <header className="flex min-h-11 flex-wrap items-center justify-between gap-x-3 gap-y-1 border-b px-4 py-1.5">
          <h2 className="min-w-0 font-semibold text-[0.8125rem]">{title}</h2>
          {aside && <div className="flex flex-wrap items-center gap-2 text-muted text-xs">{aside}</div>}
        </header>
      )}
      <div className={clsx(!isFlush && 'p-4')}>{children}</div>
    </section>
  );
}
