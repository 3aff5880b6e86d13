import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { type ApiError, type Name, send } from './client.ts';
import type { Read } from './queries.ts';

interface Described {
  principal: string;
  tenant: string;
  isAdmin: boolean;
  canSignOut: boolean;
  /** The cluster, dump or platform that the server acts on. */
  target: string;
  /** False on a saved dump. */
  hasMonitor: boolean;
  /** The operations that this person may not call. */
  closed: Name[];
  /** The operations whose service is not set up. */
  unbacked: Name[];
}

export interface Session extends Described {
  may(operation: Name): boolean;
  /** Whether its service is set up, and this person may call it. */
  has(operation: Name): boolean;
}

function sessionOf(described: Described): Session {
  const may = (operation: Name): boolean => !described.closed.includes(operation);
  return { ...described, may, has: (operation) => may(operation) && !described.unbacked.includes(operation) };
}

const HOLDER = 'exa.holder';

/** What a tab has kept, on screen or as a draft, is one person's. Anyone else who signs in starts afresh. */
function claimTab(described: Described): Described {
  const holder = JSON.stringify([described.tenant, described.principal]);
  const last = sessionStorage.getItem(HOLDER) ?? holder;
  if (last !== holder) sessionStorage.clear();
  sessionStorage.setItem(HOLDER, holder);
  if (last !== holder) location.reload();
  return described;
}

export function useSessionRead(): Read<Session> {
  return useQuery<Described, ApiError, Session>({
    queryKey: ['session'],
    queryFn: async ({ signal }) => claimTab(await (await send('/api/console', { signal })).json()),
    select: sessionOf,
  });
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('A page is drawn outside the shell.');
  return session;
}
