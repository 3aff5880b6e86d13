import { momentOf, type Style, table } from '@exaops/core';
import type { Recorded, Trend } from './history.ts';
import type { Summary } from './result.ts';

const BARS = '▁▂▃▄▅▆▇█';

export const percent = (rate: number): string => `${(rate * 100).toFixed(1).replace(/\.0$/, '')}%`;

export function metricText({ metrics, intervals }: Summary, name: string): string {
  const value = metrics[name];
  if (value === undefined) return '-';
  if (intervals[name]) return percent(value);
  return name.startsWith('latency') ? `${value.toFixed(value < 10 ? 2 : 0)} s` : String(Number(value.toFixed(2)));
}

function presentTrend({ suite, backend, label, values, change, verdict }: Trend, metric: string): string {
  const top = verdict ? 1 : Math.max(...values) || 1;
  const line = values.slice(-40).map((value) => BARS[Math.max(0, Math.round((value / top) * (BARS.length - 1)))]);
  const moved = verdict ? `${(change * 100).toFixed(1)} points, ${verdict}` : String(change);
  const series = [backend, label].filter(Boolean).join(', ');
  return `${line.join('')}  ${suite}${series && ` (${series})`}: ${metric} ${change > 0 ? '+' : ''}${moved}`;
}

export function presentHistory(
  { runs, trends, metric }: { runs: Recorded[]; trends: Trend[]; metric: string },
  style: Style,
): string {
  if (runs.length === 0) return 'No run is recorded. Add --record to one.';
  const rows = runs.map((run) => {
    const interval = run.intervals[metric];
    const isScore = run.kind === 'score';
    return [
      momentOf(run.at),
      run.suite,
      run.backend ?? '-',
      run.label ?? '-',
      `${run.metrics.asked}${run.isWhole ? '' : ' (part)'}`,
      isScore ? metricText(run, metric) : 'harness test',
      isScore && interval ? `${percent(interval.low)} to ${percent(interval.high)}` : '-',
      metricText(run, 'answer_rate'),
    ];
  });
  const header = ['WHEN', 'SUITE', 'BACKEND', 'LABEL', 'ASKED', metric.toUpperCase(), '95% INTERVAL', 'ANSWER_RATE'];
  const lines = trends.map((trend) => presentTrend(trend, metric));
  return [table(style, header, rows), lines.join('\n')].filter(Boolean).join('\n\n');
}
