import { actionSchema, count, defineRead, limitField, type Operation, SEVERITIES, type Style } from '@exaops/core';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import { withLedger } from '../fixes/with-ledger.ts';
import { type Incident, incidentSchema } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { timeOf } from '../time.ts';
import { commandOf, NAMESPACE_FLAG, namespaceField, namespacesFor, withMore } from './common.ts';
import { presentIncidents } from './present-incident.ts';
import { caveatsOf, standingOf, standingSchema } from './standing.ts';

const isAside = ({ closedBy, snoozedUntil, quiet }: Incident, at: string): boolean =>
  Boolean(closedBy || quiet || (snoozedUntil ?? '') > at);

const urgencyOf = ({ escalation, lead, claimedBy, acknowledgedBy }: Incident): number =>
  (escalation ? 0 : 10) + 2 * SEVERITIES.indexOf(lead.severity) + Number(Boolean(claimedBy || acknowledgedBy));

export const inboxSchema = z.object({
  monitor: standingSchema,
  incidents: z.array(incidentSchema),
  total: z.int(),
  /** How many open incidents are left out as snoozed, muted, closed or noise. */
  aside: z.int(),
  proposals: z.array(z.object({ action: actionSchema, incident: z.string().optional() })),
});
type Inbox = z.infer<typeof inboxSchema>;

export async function inboxOf(
  desk: Desk,
  { all, namespace, limit }: { all: boolean; namespace?: string | undefined; limit: number },
): Promise<Inbox> {
  const { call } = desk;
  const gate = await desk.executor.gate();
  const namespaces = namespacesFor(namespace);
  const open = await desk.incidents.list({ status: 'open', namespaces });
  const shown = open.filter((incident) => all || !isAside(incident, timeOf(desk.now())));
  const pending = await gate.list(call, { statuses: ['pending'] });
  const fixes = await withLedger(desk, await desk.fixes.list({ status: 'live', namespaces }));
  const people = pending.filter(({ id, proposedBy }) =>
    call.mayRead ? proposedBy === call.principal : !fixes.some(({ action }) => action.id === id),
  );
  const proposals = [
    ...fixes.filter(({ action }) => action.status === 'pending').map(({ action, incident }) => ({ action, incident })),
    ...people
      .filter((action) => gate.reaches(action, call) && (!namespace || Object(action.input).namespace === namespace))
      .map((action) => ({ action })),
  ];
  return {
    monitor: await standingOf(desk),
    incidents: shown.sort((a, b) => urgencyOf(a) - urgencyOf(b)).slice(0, limit),
    total: shown.length,
    aside: open.length - shown.length,
    proposals,
  };
}

export function presentInbox({ monitor: standing, incidents, total, aside, proposals }: Inbox, style: Style): string {
  const [first] = incidents;
  const waiting = proposals.map(
    ({ action: { id, preview, proposedBy }, incident }) =>
      `  ${preview.summary} ${style.dim(`(${incident ?? `by ${proposedBy}`})`)}\n    ${standing.pause && incident ? style.dim('It can be approved once fixes are resumed.') : commandOf(style, 'actions_approve', { id })}`,
  );
  return [
    caveatsOf(standing, style).join('\n'),
    first
      ? withMore(presentIncidents(incidents, style), incidents.length, total, style)
      : standing.lastScan && 'No incident needs you.',
    waiting.length > 0 && [style.strong('Awaiting a yes'), ...waiting].join('\n'),
    [
      ...(first ? [`Read one, with its diff: ${commandOf(style, 'incidents_show', { id: first.id })}`] : []),
      ...(aside > 0
        ? [`${count(aside, 'more incident')} set aside: ${commandOf(style, 'inbox_list', { all: true })}`]
        : []),
    ].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const inbox = (monitor: Monitor): Operation =>
  defineRead({
    name: 'inbox_list',
    description: 'Show what needs a person: open incidents, the most urgent first, and the changes that await a yes.',
    access: { reach: 'reviewed' },
    input: z.object({
      all: z.boolean().default(false).describe('Also show what is snoozed, muted, closed or noise.'),
      namespace: namespaceField,
      limit: limitField(50),
    }),
    output: inboxSchema,
    cli: { words: ['inbox'], aliases: [['inbox', 'list']], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/inbox' },
    run: async (input, call) => inboxOf(await monitor.deskFor(call), input),
    present: presentInbox,
  });
