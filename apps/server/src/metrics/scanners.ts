import type { MonitorEvent } from '@exaops/monitor';
import type { Registry } from 'prom-client';
import { instrumentsOf } from './instruments.ts';

export type Round = Extract<MonitorEvent, { type: 'round' }>['round'];
type Sight = Pick<Round, 'scanners' | 'degraded'>;

interface ScannerSeries {
  count(event: MonitorEvent): void;
  /** Sets the gauges to the latest round. */
  show(sight: Sight): void;
}

/** The scanner of a gap that they all share. */
const ALL = 'all';

/** A scanner's id is in Exa's code and never comes from a cluster, which bounds these series. */
export function measureScanners(registry: Registry): ScannerSeries {
  const { counter, gauge } = instrumentsOf(registry);
  const rounds = counter(
    'exa_scanner_rounds_total',
    "The monitor's full rounds, by scanner and by whether that saw all that it needs.",
    'scanner',
    'result',
  );
  const opened = counter('exa_scanner_findings_total', 'Findings that opened or came back, by scanner.', 'scanner');
  const blind = gauge('exa_scanner_blind', '1 if a scanner could not see all in the last round.', 'scanner');
  const known = new Set<string>();

  /** A round in which none could run names no scanner, so it counts against each that has been seen. */
  function blindnessIn({ scanners, degraded }: Sight): Array<[scanner: string, isBlind: boolean]> {
    const gaps = new Set(degraded.map(({ scanner }) => scanner));
    const named = new Set([...scanners, ...gaps].filter((scanner) => scanner !== ALL));
    for (const scanner of named) {
      known.add(scanner);
      // A rate shows the first of each only if its series was there before.
      opened.inc({ scanner }, 0);
      for (const result of ['complete', 'partial']) rounds.inc({ scanner, result }, 0);
    }
    return [...(gaps.has(ALL) ? known : named)].map((scanner) => [scanner, gaps.has(ALL) || gaps.has(scanner)]);
  }

  return {
    count(event) {
      if (event.type === 'round')
        for (const [scanner, isBlind] of blindnessIn(event.round))
          rounds.inc({ scanner, result: isBlind ? 'partial' : 'complete' });
      if (event.type === 'finding' && (event.change === 'opened' || event.change === 'recurred'))
        opened.inc({ scanner: event.tracked.finding.scanner });
    },
    show(sight) {
      blind.reset();
      for (const [scanner, isBlind] of blindnessIn(sight)) blind.set({ scanner }, Number(isBlind));
    },
  };
}
