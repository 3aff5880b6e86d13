import { count, type Style, table } from '@exaops/core';
import { selector } from '../promql/selector.ts';
import { formatValue } from '../units.ts';
import type { Standing } from './judge.ts';
import { exactPercent, type Goal, goalsOf, ownerName, type Source, type Targets } from './targets.ts';

const WINDOWS = ['5m', '30m', '1h', '6h'];

function promiseOf({ kind, target, thresholdSeconds }: Goal, source: Source | undefined): string {
  if (kind === 'latency') return `${exactPercent(target)} of requests take at most ${thresholdSeconds}s`;
  if (kind === 'error_rate') return `At most ${exactPercent(1 - target)} of requests fail`;
  return `${exactPercent(target)} of ${source?.type === 'availability' ? 'samples are 1' : 'requests succeed'}`;
}

/** Each objective on a line, with its series under it. */
export function describeTargets(targets: Targets, style: Style): string {
  const lines = goalsOf(targets).flatMap((goal) => {
    const source = targets.series?.[goal.kind];
    const promise = `  ${promiseOf(goal, source)}.`;
    if (!source) return promise;
    const { type, metric, labels, errorLabel, errorPattern } = source;
    const failures = errorLabel ? `, where ${errorLabel}=~${JSON.stringify(errorPattern)} is a failure` : '';
    return [
      promise,
      style.dim(`    From ${selector(type === 'latency' ? `${metric}_bucket` : metric, labels)}${failures}`),
    ];
  });
  const owner = `${targets.resource ? '' : 'the model '}${ownerName(targets)}`;
  return [`objectives of ${owner}, over ${count(targets.windowDays, 'day')}:`, ...lines].join('\n');
}

/** For the audit log, which several clusters share. */
export function targetsInLine(targets: Targets, cluster: string): string {
  const owner = targets.resource ? `${ownerName(targets)} on ${cluster}` : `the model ${ownerName(targets)}`;
  const promises = goalsOf(targets).map((goal) => promiseOf(goal, targets.series?.[goal.kind]).toLowerCase());
  return `objectives of ${owner}, over ${count(targets.windowDays, 'day')}: ${promises.join('; ')}`;
}

export function presentStandings(
  { objectives, total }: { objectives: Standing[]; total: number },
  style: Style,
): string {
  if (total === 0)
    return 'No objective is set. Set one with: exa slo set service/NAME -n NAMESPACE --availability 99.9\nA model goes by its name alone.';
  const marks = { critical: style.bad, warning: style.warn, unknown: style.warn, ok: style.good };
  const rows = objectives.map((standing) => {
    const { kind, thresholdSeconds, target, status, level, budgetLeft, burnRates } = standing;
    // An error rate reads as it was set: as the share that fails.
    const shown = (good: number): string => exactPercent(kind === 'error_rate' ? 1 - good : good);
    return [
      ownerName(standing),
      thresholdSeconds ? `${kind} ${thresholdSeconds}s` : kind.replace('_', ' '),
      marks[status](status),
      shown(target),
      level === undefined ? '-' : shown(level),
      budgetLeft === undefined ? '-' : formatValue(Math.max(0, Number(budgetLeft.toFixed(3))), 'ratio'),
      ...WINDOWS.map((window) => burnRates?.[window]?.toFixed(1) ?? '-'),
    ];
  });
  const header = ['OF', 'OBJECTIVE', 'STATUS', 'TARGET', 'LEVEL', 'BUDGET LEFT', 'BURN 5M', '30M', '1H', '6H'];
  const notes = objectives
    .filter(({ status }) => status !== 'ok')
    .map(({ reason, remedy, ...goal }) => {
      const lead = goal.status === 'unknown' ? `${ownerName(goal)}, ${goal.kind.replace('_', ' ')}: ` : '';
      return style.paragraph('', `${lead}${reason} ${remedy}`);
    });
  if (total > objectives.length) notes.unshift(`These are the worst ${objectives.length} of ${total}: raise --limit.`);
  return `${table(style, header, rows)}\n\n${notes.join('\n')}`.trimEnd();
}
