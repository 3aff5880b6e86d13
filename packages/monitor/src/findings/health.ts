import { count, type Degraded, type Finding, findingId, joinDegraded, listOf, momentOf } from '@exaops/core';
import type { Sight } from '../options.ts';
import { AUDIT_LOG } from '../outbox/audit-log.ts';
import type { State } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { timeOf } from '../time.ts';

/** The scanner of the monitor's findings about itself. */
export const SELF = 'monitor';

/** One round that timed out is no reason to wake anybody. */
const BLIND_CYCLES = 3;
const FAILURES = 5;

export type Eyesight = Pick<State, 'looked' | 'sighted' | 'blindSince'>;

type Complaint = Pick<Finding, 'severity' | 'title' | 'cause' | 'advice' | 'since'> & { key: string; seen: string };

export function eyesightOf(earlier: Eyesight, { degraded, checked }: Sight, now: number): Eyesight {
  const blind = new Set(degraded.map(({ scanner }) => scanner));
  const seeing = (checked.scanners.length > 0 ? ['all', ...checked.scanners] : []).filter(
    (scanner) => !blind.has(scanner),
  );
  const sighted = [...new Set([...earlier.sighted, ...seeing])].sort();
  const lost = degraded.filter(({ scanner, isOutage }) => isOutage || sighted.includes(scanner));
  // A scanner does not see again because all have gone blind, nor go blind anew because the others see again.
  const kept = lost.some(({ scanner, isOutage }) => scanner === 'all' && isOutage) ? earlier.blindSince : {};
  const sinceOf = (scanner: string): string => earlier.blindSince[scanner] ?? earlier.blindSince.all ?? timeOf(now);
  const isCutOff = (scanner: string): boolean => degraded.some((gap) => gap.isOutage && gap.scanner === scanner);
  return {
    looked: [...new Set([...earlier.looked, ...checked.scanners.filter((scanner) => !isCutOff(scanner))])].sort(),
    sighted,
    blindSince: { ...kept, ...Object.fromEntries(lost.map(({ scanner }) => [scanner, sinceOf(scanner)])) },
  };
}

const namesOf = (scanners: string[]): string =>
  scanners.length > 8 ? count(scanners.length, 'scanner') : listOf(scanners);

/** Sight that was lost is a fault. What could never be seen, such as metrics with no Prometheus, is advice. */
function blindness(desk: Desk, degraded: readonly Degraded[], { blindSince, sighted }: Eyesight): Complaint[] {
  const patience = timeOf(desk.now() - BLIND_CYCLES * desk.limits.intervalMs);
  const lasting = Object.keys(blindSince).filter((scanner) => (blindSince[scanner] ?? '') <= patience);
  const lost = degraded.filter(
    ({ scanner }) => lasting.includes(scanner) || (scanner === 'all' && blindSince.all && lasting.length > 0),
  );
  const never = degraded.filter(({ scanner }) => !blindSince[scanner]);
  return [lost, never].flatMap((gaps): Complaint | [] => {
    const causes = joinDegraded(gaps).sort((a, b) => b.scanners.length - a.scanners.length);
    const [first] = causes;
    if (!first) return [];
    const scanners = [...new Set(gaps.map(({ scanner }) => scanner))];
    const others =
      causes.length > 1 ? ` There ${causes.length > 2 ? 'are' : 'is'} ${count(causes.length - 1, 'other cause')}.` : '';
    const common = { advice: first.remedy, seen: `Blind: ${scanners.join(', ')}` };
    if (gaps === never)
      return {
        ...common,
        key: 'blind spots',
        severity: 'info',
        title: 'Some scanners have never seen',
        cause: `${first.reason}${others}`,
      };
    const since = scanners.flatMap((scanner) => blindSince[scanner] ?? []).sort()[0] as string;
    return {
      ...common,
      key: 'blind',
      severity: lasting.includes('all') || lasting.length > sighted.length / 2 ? 'critical' : 'warning',
      title: 'Scanners have gone blind',
      cause: `Since ${momentOf(since)} UTC, ${scanners.includes('all') ? 'no scanner can' : `${namesOf(scanners)} cannot`} see. ${first.reason}${others}`,
      since,
    };
  });
}

async function undelivered(desk: Desk): Promise<Complaint[]> {
  const complaints: Complaint[] = [];
  for (const name of [...(await desk.destinations.list()).map(({ id }) => id), AUDIT_LOG]) {
    const [oldest] = await desk.outbox.list({ status: 'waiting', parent: name }, { limit: 1 });
    if (!oldest || oldest.failures < FAILURES) continue;
    complaints.push({
      key: `outbox ${name}`,
      severity: 'warning',
      title: `Notifications do not reach ${name}`,
      cause: oldest.problem ?? '',
      since: oldest.notice.at,
      seen: `${oldest.notice.id} is the oldest that waits`,
      advice: 'Mend the destination or its setting. What waits is kept, and sent in order.',
    });
  }
  return complaints;
}

async function failedInvestigations(desk: Desk): Promise<Complaint[]> {
  if (!desk.options.investigates) return [];
  const [lastDone] = await desk.investigations.list({ status: 'done' }, { newestFirst: true, limit: 1 });
  const failed = await desk.investigations.list(
    { status: 'failed', since: lastDone?.startedAt },
    { newestFirst: true, limit: FAILURES },
  );
  if (failed.length < FAILURES) return [];
  return [
    {
      key: 'investigations',
      severity: 'warning',
      title: 'Investigations keep failing',
      cause: failed[0]?.problem ?? '',
      seen: `The last ${FAILURES} failed`,
      advice: 'Check the model, or switch investigations off.',
    },
  ];
}

/** What is wrong with the monitor itself. */
export async function healthOf(desk: Desk, sight: Sight, eyesight: Eyesight): Promise<Finding[]> {
  const { target, command } = desk.call;
  const complaints = [
    ...blindness(desk, sight.degraded, eyesight),
    ...(await undelivered(desk)),
    ...(await failedInvestigations(desk)),
  ];
  return complaints.map(({ key, seen, ...complaint }) => {
    const resource = { kind: 'Monitor', name: key.replace(' ', '-') };
    return {
      ...complaint,
      id: findingId(`${SELF} ${target.id} ${key}`),
      scanner: SELF,
      category: 'degraded',
      target: target.id,
      resource,
      evidence: [{ source: 'status', resource, observation: seen }],
      affects: [],
      confidence: 1,
      more: command({ operation: 'monitor_status', input: {} }),
    };
  });
}
