import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface Props {
  kinds: Array<{ href: string; label: string; isCurrent: boolean; count?: number }>;
  children: ReactNode;
}

/** A list of kinds beside the one that is open, or above it on a phone. */
export function KindNav({ kinds, children }: Props): ReactNode {
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[10rem_minmax(0,1fr)]">
      <nav aria-label="Kinds" className="flex flex-wrap gap-0.5 lg:flex-col">
        {kinds.map(({ href, label, isCurrent, count }) => (
          <Link
            key={href}
            href={href}
            aria-current={isCurrent || undefined}
            className={clsx(
              'flex justify-between gap-1.5 rounded-md px-2.5 py-1.5 text-[0.8125rem]',
              isCurrent ? 'bg-accent-soft font-medium text-accent' : 'text-muted hover:text-ink',
            )}
          >
            {label} {Boolean(count) && <span className="tabular-nums">{count}</span>}
          </Link>
        ))}
      </nav>
      {children}
    </div>
  );
}
