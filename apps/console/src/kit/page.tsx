import { clsx } from 'clsx';
import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { Badge } from './badge.tsx';

export interface Tab {
  href: string;
  label: string;
  count?: number | undefined;
}

/** The tab with the longest path that the location is under is the current one. */
export function TabLinks({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  const [location] = useLocation();
  const [current] = tabs
    .filter(({ href }) => `${location}/`.startsWith(`${href}/`))
    .sort((first, second) => second.href.length - first.href.length);
  const bar = useRef<HTMLElement>(null);
  // A count that arrives, or a phone that turns, can push the current tab out of sight.
  useEffect(() => {
    const row = bar.current;
    const tab = row?.querySelector<HTMLElement>(`[href="${current?.href}"]`);
    if (!row || !tab) return undefined;
    const observer = new ResizeObserver(() =>
      row.scrollTo(tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2, 0),
    );
    for (const each of [row, ...row.children]) observer.observe(each);
    return () => observer.disconnect();
  }, [current?.href]);
  return (
    <nav ref={bar} aria-label={label} className="relative flex gap-1 overflow-x-auto shadow-[inset_0_-1px_var(--line)]">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab === current ? 'page' : undefined}
          className={clsx(
            '-outline-offset-2 flex h-10 shrink-0 items-center gap-1.5 border-b-2 px-2.5 font-medium text-[0.8125rem]',
            tab === current ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
          )}
        >
          {tab.label}
          {Boolean(tab.count) && <Badge>{tab.count?.toLocaleString('en')}</Badge>}
        </Link>
      ))}
    </nav>
  );
}

interface Props {
  title: string;
  /** A line under the title. */
  about?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  tabs?: readonly Tab[];
  /** For a dashboard or a graph, which can use a wide screen. */
  isWide?: boolean;
  children: ReactNode;
}

export function Page({ title, about, back, actions, tabs, isWide = false, children }: Props): ReactNode {
  return (
    <div className={clsx('mx-auto flex w-full flex-col gap-4 p-4 md:px-8 md:py-6', !isWide && 'max-w-7xl')}>
      <title>{`${title} · Exa`}</title>
      <header className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0 space-y-1">
          {back && (
            <Link href={back.href} className="-ml-1 inline-flex h-6 items-center text-muted text-xs hover:text-ink">
              <ChevronLeft aria-hidden className="size-4" />
              {back.label}
            </Link>
          )}
          <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
          {about && <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">{about}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {tabs && <TabLinks label={title} tabs={tabs} />}
      {children}
    </div>
  );
}
