import type { Fix, MonitorEvent } from '@exaops/monitor';
import type { Exa } from '@exaops/runtime';
import type { Registry } from 'prom-client';
import { instrumentsOf } from './instruments.ts';
import { measureScanners, type Round } from './scanners.ts';

const PAGE = 1000;
const MOST_REMEMBERED = 10_000;
const UNDER_WAY = ['pending', 'running', 'verifying'];

interface Page {
  events: Array<{ at: string; event: MonitorEvent }>;
  cursor: number;
}

interface Status extends Pick<Round, 'scanners' | 'degraded'> {
  isRunning: boolean;
  lastScan?: string;
  blindScanners: number;
  openFindings: number;
  openIncidents: number;
}

/** Gives what reads the monitor's records for a scrape. They are the same in every process, whichever leads. */
export function measureMonitor(exa: Exa, registry: Registry): () => Promise<void> {
  const { counter, gauge } = instrumentsOf(registry);
  const scans = counter('exa_monitor_scans_total', 'Full rounds of the scanners, and whether each saw all.', 'result');
  const fixes = counter('exa_monitor_fixes_total', 'Fixes of findings, by how they ended.', 'mode', 'status');
  const running = gauge('exa_monitor_running', '1 while some process leads the monitor.');
  const lastScan = gauge('exa_monitor_last_scan_timestamp_seconds', 'When the last round ended, or 0.');
  const blind = gauge('exa_monitor_blind_scanners', 'Scanners that cannot see what they need.');
  const findings = gauge('exa_monitor_open_findings', 'Open findings.');
  const incidents = gauge('exa_monitor_open_incidents', 'Open incidents.');
  const scanners = measureScanners(registry);

  for (const result of ['complete', 'partial']) scans.inc({ result }, 0);
  for (const mode of ['unattended', 'asked', 'adopted'])
    for (const status of ['verified', 'not_verified', 'failed']) fixes.inc({ mode, status }, 0);
  const startedAt = new Date(exa.accounts.now()).toISOString();
  const counted = new Set<string>();
  let after: number | undefined;

  /** A fix is told of again at each later step, such as its undo. */
  function countFix({ id, mode, action, problem, movedAt = startedAt }: Fix): void {
    const status = action?.status ?? (problem ? 'not_proposed' : 'pending');
    if (UNDER_WAY.includes(status) || movedAt < startedAt || counted.has(`${id} ${status}`)) return;
    counted.add(`${id} ${status}`);
    if (counted.size > MOST_REMEMBERED) counted.delete(counted.values().next().value as string);
    fixes.inc({ mode, status });
  }

  return async () => {
    for (let isBehind = true; isBehind; ) {
      const { events, cursor } = (await exa.run('monitor_events', { after, limit: PAGE })) as Page;
      for (const { event } of events.filter(({ at }) => at >= startedAt)) {
        if (event.type === 'round') scans.inc({ result: event.round.degraded.length > 0 ? 'partial' : 'complete' });
        scanners.count(event);
        if (event.type === 'fix') countFix(event.fix);
      }
      [after, isBehind] = [cursor, events.length === PAGE];
    }
    const status = (await exa.run('monitor_status')) as Status;
    scanners.show(status);
    running.set(Number(status.isRunning));
    lastScan.set(status.lastScan ? Date.parse(status.lastScan) / 1000 : 0);
    blind.set(status.blindScanners);
    findings.set(status.openFindings);
    incidents.set(status.openIncidents);
  };
}
