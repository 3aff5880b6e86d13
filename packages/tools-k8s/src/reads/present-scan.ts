import { count, type Finding, isFault, listOf, reportedIn, SEVERITIES, type Style } from '@exaops/core';
import { nameOf, placeOf } from '../objects.ts';
import { ALL_SCANNERS } from '../scan/scan-plan.ts';
import type { ScanResult } from '../scan/scan-source.ts';
import { presentDegraded, presentHeading, presentSeverity, some, whyCommand } from './present-findings.ts';

function presentFinding(finding: Finding, at: string, style: Style): string {
  const { cause, fix, advice, affects, alerts, resource, more } = finding;
  const affected = affects.map((ref) => (ref.namespace === resource.namespace ? nameOf(ref) : placeOf(ref)));
  const line = (label: string, text: string): string => style.paragraph(`  ${style.dim(label)}  `, text);
  return [
    presentHeading(finding, at, style),
    style.paragraph('  ', affected.length > 0 ? `${cause} It affects ${some(affected, 5)}.` : cause),
    ...(alerts ? [style.paragraph('  ', `Firing with it: ${some(alerts, 5)}.`)] : []),
    ...(fix ? [`  ${style.dim('Fix')}  ${style.code(fix.command)}`] : advice ? [line('Try', advice)] : []),
    ...(more ? [`  ${style.dim('See')}  ${style.code(more)}`] : []),
    ...(!more && isFault(finding) && resource.kind !== 'Cluster'
      ? [`  ${style.dim('Why')}  ${whyCommand(finding, style)}`]
      : []),
  ].join('\n');
}

function tallyOf(findings: readonly Finding[], style: Style): string {
  return SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? presentSeverity(severity, style, `${length.toLocaleString('en')} ${severity}`) : [];
  }).join(', ');
}

function presentVerdict(
  { cluster, namespace, category, checked, degraded }: ScanResult,
  shown: readonly Finding[],
  style: Style,
  subject: string | undefined,
): string {
  const inCluster = `${count(checked.workloads, 'workload')} in ${namespace ? `namespace ${namespace} of ` : ''}${cluster}`;
  const hasCluster = checked.scanners.some((id) => ALL_SCANNERS.some((scanner) => scanner.id === id));
  const parts = [
    hasCluster ? inCluster : [],
    checked.models === undefined ? [] : count(checked.models, 'model'),
  ].flat();
  const scope = listOf(parts) || 'the ML services';
  const noun = category ? 'finding' : 'fault';
  const asked = category ? ` for ${subject ?? listOf(category.split(/[\s,]+/).filter(Boolean))}` : '';
  if (shown.length > 0)
    return `${count(shown.length, noun)} (${tallyOf(shown, style)})${asked}${subject ? '' : ` among ${scope}`}.`;
  const none =
    degraded.length > 0
      ? style.warn(`No ${noun}s${asked} in what could be seen`)
      : style.good(category ? `No findings${asked}` : 'No faults found');
  return subject ? `${none}.` : `${none}, among ${scope}.`;
}

/** Posture and advice, a line for each, with the command that shows them. */
function presentFolded({ findings, namespace }: ScanResult, style: Style): string[] {
  const posture = findings.filter(({ category }) => category === 'security');
  const advice = findings.filter((finding) => finding.category !== 'security' && !isFault(finding));
  return Object.entries({ 'Security posture': posture, Advice: advice }).flatMap(([label, folded]) => {
    const category = [...new Set(folded.map((finding) => finding.category))].join(',');
    const command = style.code(style.command({ operation: 'scan', input: { namespace, category } }));
    return folded.length > 0 ? `${label}: ${tallyOf(folded, style)}. See ${command}` : [];
  });
}

/** Faults in full. What is no fault is shown in full only when its category is asked for, which `subject` may name. */
export function presentScan(result: ScanResult, style: Style, subject?: string): string {
  const { degraded, settling, category, at } = result;
  const shown = reportedIn(result);
  const notes = [
    ...(settling.length > 0 ? [style.paragraph('', `Too young to judge: ${some(settling.map(placeOf), 5)}.`)] : []),
    ...(category ? [] : presentFolded(result, style)),
  ];
  return [
    style.paragraph('', presentVerdict(result, shown, style, subject)),
    ...shown.map((finding) => presentFinding(finding, at, style)),
    ...(notes.length > 0 ? [notes.join('\n')] : []),
    ...presentDegraded(degraded, style),
  ].join('\n\n');
}

export function presentScanUpdate(before: ScanResult, after: ScanResult, style: Style): string {
  const shownIn = (result: ScanResult): Map<string, Finding> =>
    new Map(reportedIn(result).map((finding) => [finding.id, finding]));
  const [old, current] = [shownIn(before), shownIn(after)];
  const gapsOf = ({ degraded }: ScanResult): Set<string> =>
    new Set(degraded.map(({ scanner, reason }) => `${scanner} ${reason}`));
  const [oldGaps, gaps] = [gapsOf(before), gapsOf(after)];
  const opened = after.degraded.filter(({ scanner, reason }) => !oldGaps.has(`${scanner} ${reason}`));
  const blinded = new Set(opened.map(({ scanner }) => scanner));
  const sighted = [
    ...new Set(
      before.degraded
        .filter(({ scanner, reason }) => !gaps.has(`${scanner} ${reason}`) && !blinded.has(scanner))
        .map(({ scanner }) => scanner),
    ),
  ];
  const isNews = ({ id, severity, title }: Finding): boolean =>
    old.get(id)?.severity !== severity || old.get(id)?.title !== title;
  const stale = [...current.values()].filter(({ id, staleSince }) => staleSince && !old.get(id)?.staleSince);
  const parts = [
    ...[...current.values()].filter(isNews).map((finding) => presentFinding(finding, after.at, style)),
    ...[...old.values()]
      .filter(({ id }) => !current.has(id))
      .map(({ resource, title }) => `${style.good('CLEARED')}  ${placeOf(resource)}: ${title}`),
    ...presentDegraded(opened, style),
    ...(stale.length > 0
      ? [
          style.paragraph(
            `${style.warn('STALE')}  `,
            `Kept as last seen: ${some([...new Set(stale.map(({ resource }) => placeOf(resource)))], 5)}.`,
          ),
        ]
      : []),
    ...(sighted.length > 0
      ? [
          style.paragraph(
            '',
            `Seeing again: ${sighted.length > 5 ? count(sighted.length, 'scanner') : listOf(sighted)}.`,
          ),
        ]
      : []),
  ];
  return parts.length > 0 ? `${style.dim(`${after.at.slice(11, 19)} UTC`)}\n${parts.join('\n')}` : '';
}
