import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { proposal } from '../actions/propose.ts';
import { SessionContext, useSessionRead } from '../api/session.ts';
import { useLive } from '../api/use-live.ts';
import { onDemand } from '../kit/on-demand.tsx';
import { Loaded } from '../kit/states.tsx';
import { ConnectionBanner } from './connection-banner.tsx';
import { PageBoundary } from './page-boundary.tsx';
import { Pages } from './pages.tsx';
import { Sidebar } from './sidebar.tsx';

const Palette = onDemand(() => import('./palette.tsx'));
const ProposalDialog = onDemand(() => import('../actions/proposal-dialog.tsx'));

function Frame(): ReactNode {
  const [location] = useLocation();
  const [isSearching, setIsSearching] = useState(false);
  const proposed = proposal.use();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(location);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.metaKey || event.ctrlKey)) return;
      event.preventDefault();
      setIsSearching((was) => !was);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  // As after a page load: the top of the page, with the keyboard's place in it.
  useEffect(() => {
    if (shown.current === location) return;
    shown.current = location;
    proposal.set(undefined);
    main.current?.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [location]);

  return (
    <div className="flex h-dvh max-md:flex-col">
      <a href="#main" className="-top-20 fixed left-2 z-50 rounded-md bg-surface px-3 py-2 shadow focus:top-2">
        Skip to the page
      </a>
      <Sidebar onSearch={() => setIsSearching(true)} />
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <ConnectionBanner />
        <main id="main" ref={main} tabIndex={-1} className="relative min-h-0 flex-1 overflow-y-auto outline-none">
          <PageBoundary page={location}>
            <Pages />
            {isSearching && <Palette onClose={() => setIsSearching(false)} />}
            {proposed && <ProposalDialog {...proposed} />}
          </PageBoundary>
        </main>
      </div>
    </div>
  );
}

export function Shell(): ReactNode {
  const read = useSessionRead();
  const session = read.data;
  useLive(session?.hasMonitor ?? false);
  if (session) {
    return (
      <SessionContext value={session}>
        <Frame />
      </SessionContext>
    );
  }
  return (
    <main>
      <ConnectionBanner />
      <Loaded read={read}>{() => null}</Loaded>
    </main>
  );
}
