import { defineControl, defineRead, limitField, type Operation } from '@exaops/core';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import { withLedger } from '../fixes/with-ledger.ts';
import { investigate as inquire } from '../incidents/investigate.ts';
import { incidentSchema, investigationSchema } from '../records.ts';
import { incidentField, incidentNamed, NAMESPACE_FLAG, namespaceField, namespacesFor, withMore } from './common.ts';
import { detailSchema, presentIncident, presentIncidents, presentInvestigation } from './present-incident.ts';
import { offsetField } from './sift.ts';
import { caveatsOf, standingOf, standingSchema } from './standing.ts';

const MAX_ENTRIES = 100;

export const list = (monitor: Monitor): Operation =>
  defineRead({
    name: 'incidents_list',
    description: "List the monitor's incidents, open and past, newest first.",
    access: { reach: 'reviewed' },
    input: z.object({
      status: z.enum(['open', 'resolved']).optional().describe('Only incidents with this status.'),
      namespace: namespaceField,
      limit: limitField(20),
      offset: offsetField,
    }),
    output: z.object({ monitor: standingSchema, incidents: z.array(incidentSchema), total: z.int() }),
    cli: { words: ['incidents'], aliases: [['incidents', 'list']], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/incidents' },
    async run({ status, namespace, limit, offset }, call) {
      const desk = await monitor.deskFor(call);
      const filter = { status, namespaces: namespacesFor(namespace) };
      return {
        monitor: await standingOf(desk),
        incidents: await desk.incidents.list(filter, { newestFirst: true, limit, offset }),
        total: await desk.incidents.count(filter),
      };
    },
    present: ({ monitor: standing, incidents, total }, style) =>
      [
        ...caveatsOf(standing, style),
        total > 0
          ? withMore(presentIncidents(incidents, style), incidents.length, total, style)
          : 'No incidents on record.',
      ].join('\n'),
  });

export const show = (monitor: Monitor): Operation =>
  defineRead({
    name: 'incidents_show',
    description: 'Show an incident: its cause, what changed, how far it is from normal, its timeline and its fixes.',
    access: { reach: 'reviewed' },
    input: z.object({ id: incidentField }),
    output: detailSchema,
    cli: { words: ['incidents', 'show'], aliases: [['inbox', 'show']], args: ['id'] },
    http: { method: 'GET', path: '/incidents/:id' },
    async run({ id }, call) {
      const desk = await monitor.deskFor(call);
      const incident = await incidentNamed(desk, id);
      const parent = { parent: incident.id };
      const entries = await desk.timeline.list(parent, { newestFirst: true, limit: MAX_ENTRIES });
      return {
        monitor: await standingOf(desk),
        incident,
        tracked: await desk.findings.list(parent, { limit: MAX_ENTRIES }),
        timeline: entries.reverse(),
        omittedEntries: (await desk.timeline.count(parent)) - entries.length,
        fixes: await withLedger(desk, await desk.fixes.list(parent, { newestFirst: true, limit: 10 })),
      };
    },
    present: presentIncident,
  });

export const investigate = (monitor: Monitor): Operation =>
  defineControl({
    name: 'incidents_investigate',
    description: "Have the model investigate an incident now, by reading alone, within the day's budget.",
    input: z.object({ id: incidentField }),
    output: z.object({ investigation: investigationSchema }),
    access: { reach: 'shared', standing: 'root-tenant' },
    cli: { words: ['incidents', 'investigate'], args: ['id'] },
    http: { method: 'POST', path: '/incidents/:id/investigate' },
    async run({ id }, call) {
      const desk = await monitor.deskFor(call);
      return { investigation: await inquire(desk, await incidentNamed(desk, id)) };
    },
    failed: ({ investigation }) => investigation.status !== 'done',
    present: ({ investigation }, style) => presentInvestigation(investigation, style),
  });
