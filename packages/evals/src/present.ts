import { clip, figure, momentOf, type Style, table } from '@exaops/core';
import { formatTests } from '@exaops/core/reports';
import type { Recorded, Trend } from './history.ts';
import type { Result, Summary } from './result.ts';

const HARNESS_TEST = 'A test of the harness on a scripted model, and not a score.';
const MOST_MISSES = 40;
const BARS = '▁▂▃▄▅▆▇█';

const percent = (rate: number): string => `${(rate * 100).toFixed(1).replace(/\.0$/, '')}%`;

function metricText({ metrics, intervals }: Summary, name: string): string {
  const value = metrics[name];
  if (value === undefined) return '-';
  if (intervals[name]) return percent(value);
  return name.startsWith('latency') ? `${value.toFixed(value < 10 ? 2 : 0)} s` : String(Number(value.toFixed(2)));
}

export function presentResult(run: Result, style: Style): string {
  const { suite, kind, backend, label, isWhole, metrics, intervals, items } = run;
  const misses = items.filter(({ passed }) => !passed);
  const rows = Object.keys(metrics).map((name) => {
    const { low = 0, high = 0, hits, of } = intervals[name] ?? {};
    const bounds = [low, high].map((bound) => (of ? figure(bound, percent(bound)) : ''));
    return [name, figure(metrics[name] as number, metricText(run, name)), of ? `${hits} of ${of}` : '', ...bounds];
  });
  const about = [backend ?? 'backend not reported', label, !isWhole && 'part of the suite'].filter(Boolean).join(', ');
  return [
    ...misses
      .slice(0, MOST_MISSES)
      .map(
        ({ id, verdict, reasons }) =>
          `${style.strong(id)}  ${style.bad(verdict)}\n${style.paragraph('  ', clip(reasons.join(' '), 400))}\n`,
      )
      .concat(misses.length > MOST_MISSES ? `And ${misses.length - MOST_MISSES} more, which --json lists.\n` : []),
    `${style.strong(suite)} (${about})`,
    ...(kind === 'score' ? [] : [style.warn(HARNESS_TEST)]),
    table(style, ['METRIC', 'VALUE', 'COUNT', '95% LOW', '95% HIGH'], rows),
  ].join('\n');
}

export function junitOf({ suite, kind, backend, at, metrics, items }: Result): string {
  const testcase = items.map(({ id, category, question, passed, verdict, reasons, seconds, reply }) => ({
    '@classname': category ? `${suite}.${category}` : suite,
    '@name': id,
    ...(seconds !== undefined && { '@time': seconds }),
    ...(!passed && {
      [verdict === 'error' ? 'error' : 'failure']: {
        '@type': verdict,
        '@message': reasons.join(' '),
        '#text': `${question}\n\n${reply?.text ?? ''}`,
      },
    }),
  }));
  const name = kind === 'score' ? suite : `${suite} (test of the harness)`;
  return formatTests({
    program: 'exa eval',
    name,
    at,
    testcase,
    properties: { backend: backend ?? '', kind, ...metrics },
  });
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

export function progressBar(done: number, total: number, missed: number): string {
  const filled = Math.round((done / total) * 20);
  return `${'█'.repeat(filled)}${'░'.repeat(20 - filled)} ${done} of ${total}${missed > 0 ? `, ${missed} missed` : ''}`;
}
