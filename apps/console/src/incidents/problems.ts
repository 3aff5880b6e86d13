import { isFault, passes, type Sieve } from '@exaops/core/sift-findings';
import { useQuery } from '@tanstack/react-query';
import { type ApiError, call, type Output } from '../api/client.ts';
import { keyOf, queries, type Read } from '../api/queries.ts';
import { type Session, useSession } from '../api/session.ts';
import type { Action, Degraded, Finding } from '../api/types.ts';
import { paths } from '../kit/paths.ts';
import type { Incident } from './types.ts';

/** A row of what is wrong: one of the monitor's incidents, or a finding of a scan. */
export interface Problem {
  href: string;
  finding: Finding;
  since?: string | undefined;
  incident?: Incident & { fixStatus?: Action['status'] };
}

export interface Problems {
  problems: Problem[];
  /** Of all that match, and not only of this page. */
  total: number;
  critical: number;
  /** How many are left out as snoozed, muted, closed or noise. */
  aside: number;
  namespaces: string[];
  categories: string[];
  degraded: Degraded[];
  /** When it was last looked at. Absent if it never was. */
  at: string | undefined;
  /** Whether this is from a monitor that is running and has looked. */
  isWatched: boolean;
  /** Whether the monitor's records were cut down to what this person may read. */
  isReviewed?: boolean;
  /** Why the monitor is not the source, or is behind. */
  lapse?: string | undefined;
  /** Why an empty list would not mean that all is well. */
  doubt: string | undefined;
}

export type Kind = 'faults' | 'aside' | 'advice' | 'security';

export interface Query extends Sieve {
  kind?: Kind;
  limit: number;
  offset?: number;
}

const SCAN_MS = 20_000;

const kindOf = (finding: Finding): Kind =>
  isFault(finding) ? 'faults' : finding.category === 'security' ? 'security' : 'advice';

/** `why` explains the faults of a cluster's objects. Any other finding has a page of its own. */
export const pathOf = (finding: Finding): string =>
  isFault(finding) && !finding.more ? paths.resource(finding.resource) : `/incidents/findings/${finding.id}`;

const blindnessOf = (degraded: readonly Degraded[]): string | undefined =>
  degraded.length > 0 ? 'Some checks cannot see all that they need.' : undefined;

const distinct = (values: readonly string[]): string[] => [...new Set(values)].sort();

/** One scan serves every filter and page for a while, since a scan of a dump reads all of it. */
async function scanned({ kind = 'faults', limit, offset = 0, ...sieve }: Query): Promise<Problems> {
  const { findings, degraded, at } = await queries.fetchQuery({
    queryKey: keyOf('scan', {}),
    queryFn: () => call('scan', {}),
    staleTime: SCAN_MS / 2,
  });
  const all = findings.filter((finding) => kindOf(finding) === kind);
  const matching = all.filter((finding) => passes(finding, sieve));
  return {
    problems: matching
      .slice(offset, offset + limit)
      .map((finding) => ({ href: pathOf(finding), finding, since: finding.since })),
    total: matching.length,
    critical: matching.filter(({ severity }) => severity === 'critical').length,
    aside: 0,
    namespaces: distinct(all.flatMap(({ resource }) => resource.namespace ?? [])),
    categories: distinct(all.map(({ category }) => category)),
    degraded,
    at,
    isWatched: false,
    doubt: blindnessOf(degraded),
  };
}

/** Why the monitor's records may be behind. */
export function lapseOf({ isRunning, lastScan }: Output<'inbox_list'>['monitor']): string | undefined {
  if (!isRunning) return 'The monitor is not running.';
  return lastScan ? undefined : 'The monitor has not finished its first look.';
}

export const problemOf = (incident: NonNullable<Problem['incident']>): Problem => ({
  href: paths.incident(incident.id),
  finding: incident.lead,
  since: incident.resolvedAt ?? incident.openedAt,
  incident,
});

async function problemsOf(query: Query, { hasMonitor, may }: Session, signal: AbortSignal): Promise<Problems> {
  const { kind = 'faults', ...filter } = query;
  if (!hasMonitor || kind === 'advice' || kind === 'security') return scanned(query);
  const [{ monitor, incidents, ...counts }, { degraded }] = await Promise.all([
    call('inbox_list', { ...filter, aside: kind === 'aside', proposals: false }, signal),
    call('monitor_status', {}, signal),
  ]);
  const lapse = lapseOf(monitor);
  if (lapse && kind === 'faults' && may('scan'))
    return { ...(await scanned(query)), lapse: `${lapse} This list is from a scan.` };
  const doubt =
    lapse ??
    blindnessOf(degraded) ??
    (monitor.isReviewed ? 'There may be problems where you may not look.' : undefined);
  return {
    ...counts,
    problems: incidents.map(problemOf),
    degraded,
    at: monitor.lastScan,
    isWatched: !lapse,
    isReviewed: monitor.isReviewed,
    lapse,
    doubt,
  };
}

/** What is wrong now, worst first: from the monitor while it watches, and otherwise from a scan. */
export function useProblems(query: Query): Read<Problems> {
  const session = useSession();
  return useQuery<Problems, ApiError>({
    queryKey: ['problems', query],
    queryFn: ({ signal }) => problemsOf(query, session, signal),
    meta: { live: query.kind !== 'advice' && query.kind !== 'security' },
    refetchInterval: SCAN_MS,
    placeholderData: (last, lastQuery) => (Object(lastQuery?.queryKey[1]).kind === query.kind ? last : undefined),
  });
}
