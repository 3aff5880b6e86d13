import { useRead } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import type { Action } from '../api/types.ts';

/** Why the gate would refuse a yes now. That would use up the proposal, so the card does not offer one. */
export function useHold({ status, origin }: Action): string | undefined {
  const { hasMonitor } = useSession();
  const isPending = status === 'pending';
  const isMonitors = isPending && hasMonitor && origin === 'monitor';
  const trust = useRead('trust', {}, { every: 5000, enabled: isPending }).data;
  const monitor = useRead('monitor_status', {}, { live: true, enabled: isMonitors }).data;
  if (!isPending) return undefined;
  if (trust?.pause) return `${trust.pause.by} has paused all changes.`;
  if (trust && trust.level < 2) return `Trust level ${trust.level} allows no changes.`;
  return isMonitors && monitor?.pause ? `${monitor.pause.by} has paused the monitor's fixes.` : undefined;
}
