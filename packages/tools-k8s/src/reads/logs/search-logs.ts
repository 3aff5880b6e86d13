import { type Call, clip, count, degradedSchema, groupBy, type Style } from '@exaops/core';
import { createRedactor, credentialsIn } from '@exaops/safety';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Source } from '../../source.ts';
import { instancesOf } from '../../state/pods.ts';
import { Gaps } from '../gaps.ts';
import { logCredentialsOf } from '../read-log.ts';
import { nothing, report, sumOf } from '../rows.ts';
import { type Line, masked, readWindow, type Stream, type Window, within } from './log-window.ts';

const matchSchema = z.object({
  /** The latest of the lines that differ only in their numbers and ids. */
  line: z.string(),
  pod: z.string(),
  container: z.string(),
  count: z.int(),
  pods: z.int(),
  firstAt: z.string().optional(),
  lastAt: z.string().optional(),
});

export const searchSchema = z.object({
  search: z.string().optional(),
  containers: z.int(),
  linesRead: z.int(),
  linesMatched: z.int(),
  /** Oldest first. */
  matches: z.array(matchSchema),
  omitted: z.string().optional(),
  /** The command that reads what was left out. */
  next: z.string().optional(),
  degraded: z.array(degradedSchema),
});

type Search = z.infer<typeof searchSchema>;
type Match = z.infer<typeof matchSchema>;

interface SearchOptions extends Window {
  search: string | undefined;
  tail: number;
  /** The command for the same read, on from a time. Default: from the start of its window. */
  readOn(since?: string): string;
}

const MAX_CONTAINERS = 40;
const SEARCHED_LINES = 5000;
const CONCURRENT_READS = 5;
const MAX_LINE = 500;

/** Three digits that stand alone are kept, since they are most often a status code. */
export const patternOf = (text: string): string =>
  text.slice(0, 2000).replace(/[\w.:-]+/g, (word) => (/\d/.test(word) && !/^[1-5]\d\d$/.test(word) ? '#' : word));

function excerpt(text: string, needle: string): string {
  const start = text.length > MAX_LINE ? Math.max(0, text.toLowerCase().indexOf(needle) - MAX_LINE / 4) : 0;
  return clip(`${start > 0 ? '…' : ''}${text.slice(start).toWellFormed()}`, MAX_LINE);
}

function collapse(lines: ReadonlyArray<Line & Stream>, needle: string): Match[] {
  return [...groupBy(lines, ({ container, text }) => `${container} ${patternOf(text)}`).values()].map((alike) => {
    const { text, pod, container, at } = alike.at(-1) ?? alike[0];
    return {
      line: excerpt(text, needle),
      pod: pod.metadata.name,
      container,
      count: alike.length,
      pods: new Set(alike.map((each) => each.pod)).size,
      firstAt: alike[0].at,
      lastAt: at,
    };
  });
}

/** Replicas share their Secrets, and each read of one shows in the cluster's audit log. */
function readingSecretsOnce(source: Source): Source {
  const reads = new Map<string, Promise<string[]>>();
  return {
    ...source,
    secretValues(address, signal) {
      const read = reads.get(address.name) ?? source.secretValues(address, signal);
      reads.set(address.name, read);
      return read;
    },
  };
}

const byTime = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0);

/** The lines of several containers of one namespace that hold a text, or all their lines, in one order. */
export async function searchLogs(source: Source, all: Stream[], options: SearchOptions, call: Call): Promise<Search> {
  const { search, tail, from, isForward, readOn } = options;
  const { signal } = call;
  const needle = search?.toLowerCase() ?? '';
  const most = search ? SEARCHED_LINES : tail;
  const gaps = new Gaps();
  const sharing = readingSecretsOnce(source);
  const reads = await pLimit(CONCURRENT_READS).map(all.slice(0, MAX_CONTAINERS), (stream) =>
    gaps.attempt('logs', async () => {
      const stretch = await readWindow(source, stream, { from, isForward, most, signal });
      const known = stretch.lines.length > 0 ? await logCredentialsOf(sharing, stream.pod, signal) : [];
      // A password that one line shows in a URL may stand alone in another.
      const printed = credentialsIn(stretch.lines.map(({ text }) => text).join('\n'));
      return { ...stretch, stream, known: [...known, ...printed] };
    }),
  );
  const stretches = reads.flatMap((read) => read ?? []);

  // Masked before the search: whether a text matches would otherwise spell out a credential, a letter at a time.
  const redactor = createRedactor({ known: stretches.flatMap(({ known }) => known) });
  const lines = stretches.flatMap(({ lines: raw, stream, hasEarlier }) =>
    within(
      masked(raw, (text) => call.redact(redactor.text(text))),
      from,
    )
      .slice(hasEarlier ? -most : 0)
      .map((line) => ({ ...line, ...stream })),
  );
  const matching = lines.filter(({ text }) => text.toLowerCase().includes(needle)).sort((a, b) => byTime(a.at, b.at));
  const groups = collapse(matching, needle);
  const matches = isForward ? groups.slice(0, tail) : groups.sort((a, b) => byTime(a.lastAt, b.lastAt)).slice(-tail);

  const cut = stretches.filter(({ hasLater }) => hasLater);
  const longer = stretches.filter(({ hasEarlier }) => hasEarlier);
  const [resumeAt] = [...cut.map((each) => each.lines.at(-1)?.at), isForward ? groups[tail]?.firstAt : undefined]
    .filter((at) => at && at !== from)
    .sort(byTime);
  const restarted = all.filter(
    ({ pod, container, previous }) =>
      !previous && instancesOf(pod).some(({ status }) => status.name === container && status.restartCount > 0),
  );
  const omitted = [
    restarted.length > 0 &&
      `The earlier runs of ${count(restarted.length, 'restarted container')} were not read: pass --previous.`,
    all.length > MAX_CONTAINERS &&
      `${count(all.length - MAX_CONTAINERS, 'container')} not read, the least troubled: name a workload, or pass -l.`,
    longer.length > 0 && `Only the newest ${count(most, 'line')} of ${count(longer.length, 'container')} were read.`,
    cut.length > 0 && `The later lines of ${count(cut.length, 'container')} were not read: a read ends at 2 MB.`,
    groups.length > tail &&
      `${count(groups.length - tail, isForward ? 'later line' : 'earlier line')} left out: raise --tail.`,
    from && lines.some(({ at }) => !at) && 'Lines with no time are shown whatever --since says.',
  ].filter(Boolean);
  return {
    search,
    containers: stretches.length,
    linesRead: lines.length,
    linesMatched: sumOf(groups, (group) => group.count),
    matches,
    omitted: omitted.join(' ') || undefined,
    next: longer.length > 0 ? readOn() : resumeAt && readOn(resumeAt),
    // Each failure names its own pod, so forty of one cause would fill the answer.
    degraded: gaps.degraded.slice(0, 1).map((first) => ({
      ...first,
      reason: `${count(reads.length - stretches.length, 'log')} could not be read. ${first.reason}`,
    })),
  };
}

export function presentSearch(result: Search, style: Style): string {
  const { search, containers, linesRead, linesMatched, matches, omitted, degraded } = result;
  const read = `${count(linesRead, 'line')} from ${count(containers, 'container')}`;
  const heading = !search
    ? `${read}.`
    : linesMatched > 0
      ? `${JSON.stringify(search)} is in ${linesMatched.toLocaleString('en')} of ${read}.`
      : nothing(`${JSON.stringify(search)} is in none of ${read}`, degraded);
  const lines = matches.map(({ line, pod, container, count: times, pods, firstAt, lastAt }) => {
    const spread = `${times} alike${pods > 1 ? ` in ${pods} pods` : ''}${firstAt ? ` since ${firstAt.slice(0, 19)}Z` : ''}`;
    const place = `${lastAt ? `${lastAt.slice(0, 19)}Z ` : ''}${pod}/${container}`;
    return `${style.dim(place)} ${line}${times > 1 ? style.dim(`  (${spread})`) : ''}`;
  });
  return report(
    [[omitted ? `${heading} ${omitted}` : heading, ...presentNext(result, style), ...lines].join('\n')],
    degraded,
    style,
  );
}

/** Stands before the lines, where cutting a long result for a model does not lose it. */
export function presentNext({ next }: Pick<Search, 'next'>, style: Style): string[] {
  return next ? [`${style.dim('For the rest:')} ${style.code(next)}`] : [];
}
