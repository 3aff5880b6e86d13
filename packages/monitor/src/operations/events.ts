import { defineRead, limitField, type Operation, placeOf, type Style, table } from '@exaops/core';
import type { StoredEvent } from '@exaops/store';
import { z } from 'zod';
import { shownEvent } from '../access/shown.ts';
import type { Monitor } from '../create-monitor.ts';
import { noiseOf } from '../findings/noise.ts';
import { isOpenTo } from '../fixes/with-ledger.ts';
import { eventSchema, type MonitorEvent, trackedSchema } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { ageOf, NAMESPACE_FLAG, namespaceField, namespacesFor, presentSeverity, withMore } from './common.ts';
import { offsetField } from './sift.ts';
import { caveatsOf, standingOf, standingSchema } from './standing.ts';
import { presentLine } from './timeline.ts';

const output = z.object({
  events: z.array(z.object({ sequence: z.int(), at: z.string(), event: eventSchema })),
  /** What to give as `after` to go on from here. */
  cursor: z.int(),
});

async function pageOf(
  desk: Desk,
  stored: readonly StoredEvent<MonitorEvent>[],
  after: number,
): Promise<z.infer<typeof output>> {
  const { mayRead } = desk.call;
  const events = stored.map(async ({ payload, ...rest }) => {
    if (payload.type === 'fix' && !isOpenTo(desk, payload.fix)) return [];
    const event = mayRead ? await shownEvent(payload, mayRead) : payload;
    return event ? [{ ...rest, event }] : [];
  });
  return { events: (await Promise.all(events)).flat(), cursor: stored.at(-1)?.sequence ?? after };
}

/** The timelines' lines, which tell of all the other events. */
export function presentEvents(events: ReadonlyArray<{ at: string; event: MonitorEvent }>, style: Style): string {
  return events
    .flatMap(({ at, event }) =>
      event.type === 'entry' ? presentLine({ ...event.entry, at, resource: event.resource }, style) : [],
    )
    .join('\n');
}

export const events = (monitor: Monitor): Operation =>
  defineRead({
    name: 'monitor_events',
    description: 'Show what the monitor has seen and done in the last day, oldest first.',
    audience: 'people',
    access: { reach: 'reviewed' },
    input: z.object({
      after: z
        .int()
        .min(0)
        .max(Number.MAX_SAFE_INTEGER)
        .optional()
        .describe('Only the events after this cursor. Default: the newest.'),
      limit: limitField(200).describe('The most events to read.'),
    }),
    output,
    cli: { words: ['monitor', 'events'] },
    http: { method: 'GET', path: '/monitor/events' },
    async run({ after, limit }, call) {
      const desk = await monitor.deskFor(call);
      const from = after ?? Math.max(0, (await desk.events.head(desk.name)) - limit);
      return pageOf(desk, await desk.events.read(desk.name, from, limit), from);
    },
    async *watch({ after }, call) {
      const desk = await monitor.deskFor(call);
      const from = after ?? (await desk.events.head(desk.name));
      yield { events: [], cursor: from };
      for await (const stored of desk.events.follow(desk.name, from, call.signal)) {
        const page = await pageOf(desk, stored, from);
        if (page.events.length > 0) yield page;
      }
    },
    present: (page, style) => presentEvents(page.events, style),
  });

export const findings = (monitor: Monitor): Operation =>
  defineRead({
    name: 'monitor_findings',
    description:
      "List the monitor's findings with their history: when each opened, how it ended and how often it has come back.",
    access: { reach: 'reviewed' },
    input: z.object({
      status: z.enum(['open', 'resolved']).default('open').describe('Which to list.'),
      namespace: namespaceField,
      alerting: z.boolean().default(false).describe('Only those that explain a firing alert.'),
      limit: limitField(50),
      offset: offsetField,
    }),
    output: z.object({
      monitor: standingSchema,
      tracked: z.array(trackedSchema.extend({ noise: z.number() })),
      total: z.int(),
      /** The events after it hold every change that this list may lack. */
      cursor: z.int(),
    }),
    cli: { words: ['monitor', 'findings'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/monitor/findings' },
    async run({ status, namespace, alerting, limit, offset }, call) {
      const desk = await monitor.deskFor(call);
      const cursor = await desk.events.head(desk.name);
      const filter = { status, namespaces: namespacesFor(namespace) };
      const order = { newestFirst: true };
      const explaining = alerting && (await desk.findings.list(filter, order)).filter(({ finding }) => finding.alerts);
      const listed = explaining
        ? explaining.slice(offset, offset + limit)
        : await desk.findings.list(filter, { ...order, limit, offset });
      const total = explaining ? explaining.length : await desk.findings.count(filter);
      const tracked = listed.map((each) => ({ ...each, noise: noiseOf(each, desk.now()) }));
      return { monitor: await standingOf(desk), tracked, total, cursor };
    },
    present({ monitor: standing, tracked, total }, style) {
      const rows = tracked.map(({ finding, openedAt, resolvedAt, resolvedBy, occurrence, noise, unseen }) => [
        finding.id,
        presentSeverity(finding.severity, style),
        placeOf(finding.resource),
        finding.title,
        resolvedAt
          ? `resolved by ${resolvedBy} ${ageOf(resolvedAt)} ago`
          : finding.staleSince
            ? 'out of sight'
            : `${unseen ? 'unseen' : 'open'} ${ageOf(openedAt)}`,
        String(occurrence),
        noise.toFixed(1),
      ]);
      const list = table(style, ['ID', 'SEVERITY', 'RESOURCE', 'FINDING', 'STATE', 'TIMES', 'NOISE'], rows);
      return [
        ...caveatsOf(standing, style),
        total > 0 ? withMore(list, rows.length, total, style) : 'No findings on record.',
      ].join('\n');
    },
  });
