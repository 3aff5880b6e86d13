import { clsx } from 'clsx';
import { LogOut, Menu, Moon, Search, Sun, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Badge } from '../kit/badge.tsx';
import { Button } from '../kit/button.tsx';
import mark from './mark.svg';
import { usePlaces } from './places.ts';
import { switchTheme, useTheme } from './theme.ts';

function OpenIncidents(): ReactNode {
  const { hasMonitor } = useSession();
  const open = useRead('monitor_status', {}, { live: true, every: 30_000, enabled: hasMonitor }).data?.openIncidents;
  if (!open) return null;
  return (
    <Badge tone="bad">
      {open.toLocaleString('en')}
      <span className="sr-only">open</span>
    </Badge>
  );
}

function Account(): ReactNode {
  const { principal, canSignOut } = useSession();
  const isDark = useTheme() === 'dark';
  return (
    <form
      method="post"
      action="/sign-out"
      onSubmit={() => sessionStorage.clear()}
      className="mt-auto flex items-center gap-0.5 border-t py-2 pr-2 pl-4"
    >
      <span title={principal} className="flex-1 truncate text-muted text-xs">
        {principal}
      </span>
      <Button
        variant="quiet"
        icon={isDark ? Sun : Moon}
        label={isDark ? 'Light theme' : 'Dark theme'}
        onClick={switchTheme}
      />
      {canSignOut && <Button type="submit" variant="quiet" icon={LogOut} label="Sign out" />}
    </form>
  );
}

const ROW = 'flex h-10 w-full items-center gap-2.5 rounded-md px-2 font-medium text-[0.8125rem] md:h-8';

/** At phone width it is a bar, which opens. */
export function Sidebar({ onSearch }: { onSearch(): void }): ReactNode {
  const { target } = useSession();
  const [location] = useLocation();
  const places = usePlaces();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <header className="flex shrink-0 flex-col border-b bg-surface md:w-56 md:border-r md:border-b-0">
      <div className="flex h-14 items-center gap-2.5 pr-2 pl-4">
        <img src={mark} alt="" className="size-7" />
        <div className="min-w-0 flex-1 leading-tight">
          <div className="font-semibold">Exa</div>
          <div title={target} className="truncate text-muted text-xs">
            {target}
          </div>
        </div>
        <div className="flex md:hidden">
          <Button variant="quiet" icon={Search} label="Go to" onClick={onSearch} />
          <Button
            variant="quiet"
            icon={isOpen ? X : Menu}
            label="Menu"
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          />
        </div>
      </div>
      <div className={clsx('flex flex-1 flex-col', !isOpen && 'max-md:hidden')}>
        <nav aria-label="Pages" className="space-y-0.5 p-2">
          <button
            type="button"
            onClick={onSearch}
            className={clsx(ROW, 'mb-2 border text-muted hover:text-ink max-md:hidden')}
          >
            <Search aria-hidden className="size-4" />
            <span className="flex-1 text-left font-normal">Go to</span>
            <kbd className="font-normal font-sans text-xs">{/Mac/.test(navigator.platform) ? '⌘K' : 'Ctrl K'}</kbd>
          </button>
          {places.map(({ href, label, icon: Icon, covers }) => (
            <Link
              key={href}
              href={href}
              aria-current={covers.test(location) ? 'page' : undefined}
              onClick={() => setIsOpen(false)}
              className={clsx(
                ROW,
                covers.test(location) ? 'bg-sunken' : 'text-muted hover:bg-sunken/60 hover:text-ink',
              )}
            >
              <Icon aria-hidden className="size-4" />
              <span className="flex-1">{label}</span>
              {href === '/incidents' && <OpenIncidents />}
            </Link>
          ))}
        </nav>
        <Account />
      </div>
    </header>
  );
}
