import { LogIn, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/connection.ts';

/** It never leaves the page by itself, so that nothing typed is lost. */
export function ConnectionBanner(): ReactNode {
  const connection = useConnection();
  if (connection === 'connected') return null;
  const Icon = connection === 'lost' ? WifiOff : LogIn;
  return (
    <div role="alert" className="flex items-center justify-center gap-2 border-b bg-warn-soft px-4 py-2">
      <Icon aria-hidden className="size-4 shrink-0 text-warn" />
      {connection === 'lost' ? (
        <p>
          <strong className="font-medium">Disconnected.</strong> What you see may be out of date. Trying again.
        </p>
      ) : (
        <p>
          <strong className="font-medium">You are signed out.</strong> What you see may be out of date.{' '}
          <a className="link" href={`/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`}>
            Sign in
          </a>
        </p>
      )}
    </div>
  );
}
