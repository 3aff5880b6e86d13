import {
  actionSchema,
  count,
  defineRead,
  findingSchema,
  limitField,
  type Operation,
  SEVERITIES,
  type Style,
} from '@exaops/core';
import { passes } from '@exaops/core/sift-findings';
import { ACTION_STATUSES } from '@exaops/safety';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import type { Proposed } from '../fixes/record.ts';
import { withLedger } from '../fixes/with-ledger.ts';
import { type Incident, incidentSchema } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { timeOf } from '../time.ts';
import { commandOf, NAMESPACE_FLAG, namespaceField, namespacesFor, withMore } from './common.ts';
import { presentIncidents } from './present-incident.ts';
import { offsetField, siftFields } from './sift.ts';
import { caveatsOf, standingOf, standingSchema } from './standing.ts';

const MAX_PENDING = 5000;

const isAside = ({ closedBy, snoozedUntil, quiet }: Incident, at: string): boolean =>
  Boolean(closedBy || quiet || (snoozedUntil ?? '') > at);

const urgencyOf = ({ escalation, lead, claimedBy, acknowledgedBy }: Incident): number =>
  (escalation ? 0 : 10) + 2 * SEVERITIES.indexOf(lead.severity) + Number(Boolean(claimedBy || acknowledgedBy));

const proposalSchema = z.object({
  action: actionSchema,
  incident: z.string().optional(),
  /** What it is to mend. */
  fault: findingSchema.pick({ severity: true, resource: true, title: true, cause: true, confidence: true }).optional(),
});

export const inboxSchema = z.object({
  monitor: standingSchema,
  /** `fixStatus` is that of the action which is to mend it. */
  incidents: z.array(incidentSchema.extend({ fixStatus: z.enum(ACTION_STATUSES).optional() })),
  total: z.int(),
  /** How many of `total` are critical. */
  critical: z.int(),
  /** How many open incidents are left out as snoozed, muted, closed or noise. */
  aside: z.int(),
  /** Whether more than a namespace narrowed it, so that an empty list is no all-clear. */
  isFiltered: z.boolean(),
  /** Those of all open incidents, to filter by. */
  namespaces: z.array(z.string()),
  categories: z.array(z.string()),
  /** Up to `limit`: people's own, and then the monitor's, the worst fault first. */
  proposals: z.array(proposalSchema),
  /** Absent unless proposals were asked for. */
  totalProposals: z.int().optional(),
});
type Inbox = z.infer<typeof inboxSchema>;

const inputSchema = z.object({
  all: z.boolean().default(false).describe('Also show what is snoozed, muted, closed or noise.'),
  aside: z.boolean().default(false).describe('Show only that.'),
  namespace: namespaceField,
  ...siftFields,
  proposals: z.boolean().default(true).describe('Also list the changes that await a yes.'),
  limit: limitField(50),
  offset: offsetField,
});

async function proposalsOf(
  { call, executor }: Desk,
  fixes: readonly Proposed[],
  namespace: string | undefined,
): Promise<Inbox['proposals']> {
  const gate = await executor.gate();
  const pending = await gate.list(call, { statuses: ['pending'], limit: MAX_PENDING });
  const people = pending.filter(({ id, proposedBy }) =>
    call.mayRead ? proposedBy === call.principal : !fixes.some(({ action }) => action.id === id),
  );
  return [
    ...people
      .filter((action) => gate.reaches(action, call) && (!namespace || Object(action.input).namespace === namespace))
      .map((action) => ({ action })),
    ...fixes
      .filter(({ action }) => action.status === 'pending')
      .sort((a, b) => SEVERITIES.indexOf(a.finding.severity) - SEVERITIES.indexOf(b.finding.severity))
      .map(({ action, incident, finding }) => ({ action, incident, fault: finding })),
  ];
}

const distinct = (values: readonly string[]): string[] => [...new Set(values)].sort();

export async function inboxOf(desk: Desk, input: z.input<typeof inputSchema> = {}): Promise<Inbox> {
  const { all, aside, namespace, limit, offset, proposals: listsProposals, ...sieve } = inputSchema.parse(input);
  const at = timeOf(desk.now());
  const open = await desk.incidents.list({ status: 'open' });
  const matching = open.filter(({ id, lead }) => passes(lead, { ...sieve, namespace }, id));
  const shown = matching.filter((incident) => (aside ? isAside(incident, at) : all || !isAside(incident, at)));
  const page = shown.sort((a, b) => urgencyOf(a) - urgencyOf(b)).slice(offset, offset + limit);
  const live = await desk.fixes.list({ status: 'live', namespaces: namespacesFor(namespace) });
  const paged = new Set(page.map(({ id }) => id));
  const fixes = await withLedger(desk, listsProposals ? live : live.filter(({ incident }) => paged.has(incident)));
  const statuses = new Map(fixes.map(({ incident, action }) => [incident, action.status]));
  const proposals = listsProposals ? await proposalsOf(desk, fixes, namespace) : undefined;
  return {
    monitor: await standingOf(desk),
    incidents: page.map((incident) => ({ ...incident, fixStatus: statuses.get(incident.id) })),
    total: shown.length,
    critical: shown.filter(({ lead }) => lead.severity === 'critical').length,
    aside: aside ? 0 : matching.length - shown.length,
    isFiltered: aside || offset > 0 || Object.values(sieve).some(Boolean),
    namespaces: distinct(open.flatMap(({ lead }) => lead.resource.namespace ?? [])),
    categories: distinct(open.map(({ lead }) => lead.category)),
    proposals: proposals?.slice(0, limit) ?? [],
    totalProposals: proposals?.length,
  };
}

export function presentInbox(inbox: Inbox, style: Style): string {
  const { monitor: standing, incidents, total, aside, proposals, totalProposals = 0 } = inbox;
  const [first] = incidents;
  const waiting = proposals.map(
    ({ action: { id, preview, proposedBy }, incident }) =>
      `  ${preview.summary} ${style.dim(`(${incident ?? `by ${proposedBy}`})`)}\n    ${standing.pause && incident ? style.dim('It can be approved once fixes are resumed.') : commandOf(style, 'actions_approve', { id })}`,
  );
  return [
    caveatsOf(standing, style).join('\n'),
    first
      ? withMore(presentIncidents(incidents, style), incidents.length, total, style)
      : standing.lastScan && (inbox.isFiltered ? 'No incident matches.' : 'No incident needs you.'),
    waiting.length > 0 &&
      withMore([style.strong('Awaiting a yes'), ...waiting].join('\n'), waiting.length, totalProposals, style),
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
    input: inputSchema,
    output: inboxSchema,
    cli: { words: ['inbox'], aliases: [['inbox', 'list']], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/inbox' },
    run: async (input, call) => inboxOf(await monitor.deskFor(call), input),
    present: presentInbox,
  });
