import { clip, figure, type Style, table } from '@exaops/core';
import { formatTests } from '@exaops/core/reports';
import { metricText, percent } from './present-history.ts';
import type { Result } from './result.ts';

const HARNESS_TEST = 'A test of the harness on a scripted model, and not a score.';
const MOST_MISSES = 40;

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

export function progressBar(done: number, total: number, missed: number): string {
  const filled = Math.round((done / total) * 20);
  return `${'█'.repeat(filled)}${'░'.repeat(20 - filled)} ${done} of ${total}${missed > 0 ? `, ${missed} missed` : ''}`;
}
