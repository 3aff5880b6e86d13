import { joinDegraded } from '../join-degraded.ts';
import { count } from '../style.ts';
import { detailsOf, placeOf, type Report } from './report.ts';

/** Cluster text must not become markup, a link, an image or a mention. */
export const plain = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*[\]<>&|~#!$]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|^[+-]|(?<=^\d+)[.)](?!\d)/gi, '\\$&')
    .replaceAll('@', '@\u200b');

/** A block that no line of the text can end. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text.replace(/^\n+/, '').trimEnd()}\n${fence}`;
}

export function markdownOf({ cluster, at, findings, degraded }: Report): string {
  const gaps = joinDegraded(degraded).map(
    ({ reason, remedy, scanners }) => `- ${plain(`${reason} ${remedy} (${scanners.join(', ')})`)}`,
  );
  return [
    `# Scan of ${plain(cluster)}`,
    `${count(findings.length, 'finding')} at ${at}${gaps.length > 0 ? ', in what could be seen' : ''}.`,
    ...findings.flatMap((finding) => [
      `## ${finding.severity.toUpperCase()}: ${plain(`${placeOf(finding)}: ${finding.title}`)}`,
      plain(finding.cause),
      detailsOf(finding)
        .map((line) => `- ${plain(line)}`)
        .join('\n'),
    ]),
    ...(gaps.length > 0 ? ['## Not seen', gaps.join('\n')] : []),
  ].join('\n\n');
}
