import { defineControl, durationField, ExaError, momentOf, type Operation, placeOf, secondsOf } from '@exaops/core';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import { SELF } from '../findings/health.ts';
import { recordChanges } from '../findings/life.ts';
import { review } from '../incidents/review.ts';
import { type Incident, incidentSchema, type Tracked } from '../records.ts';
import type { Desk } from '../storage/desk.ts';
import { STATE } from '../storage/shelves.ts';
import { DAY, SECOND, timeOf } from '../time.ts';
import { incidentField, incidentNamed, isAdmin } from './common.ts';
import { stateOf } from './present-incident.ts';

interface Handling<Fields extends z.ZodRawShape> {
  word: string;
  description: string;
  fields?: Fields;
  /** The change, and the timeline's words for it after the name of whoever made it. With no words, nothing changes. */
  handle(incident: Incident, desk: Desk, input: z.output<z.ZodObject<Fields>>): [Partial<Incident>, string?];
  sequel?(incident: Incident, desk: Desk): Promise<void>;
}

const handling =
  <Fields extends z.ZodRawShape>({ word, description, fields, handle, sequel }: Handling<Fields>) =>
  (monitor: Monitor): Operation =>
    defineControl({
      name: `inbox_${word}`,
      description,
      access: { reach: 'reviewed' },
      input: z.object({ id: incidentField, ...(fields as z.ZodRawShape) }),
      output: z.object({ incident: incidentSchema }),
      cli: { words: ['inbox', word], aliases: word === 'acknowledge' ? [['inbox', 'ack']] : [], args: ['id'] },
      http: { method: 'POST', path: `/inbox/:id/${word}` },
      async run(input, call) {
        const desk = await monitor.deskFor(call);
        const { id } = await incidentNamed(desk, input.id as string);
        const incident = await desk.write(async (books) => {
          const stored = (await books.incidents.get(id)) as Incident;
          if (stored.status === 'resolved')
            throw new ExaError({
              code: 'conflict',
              message: `${id} is over: all its findings have cleared.`,
              remedy: 'There is nothing to do.',
            });
          const [edit, deed] = handle(stored, desk, input as unknown as z.output<z.ZodObject<Fields>>);
          if (!deed) return stored;
          await books.note(stored, call.redact(`${call.principal} ${deed}`));
          return (await review(books, id, edit)) as Incident;
        });
        await sequel?.(incident, desk);
        return { incident: (await desk.incidents.get(id)) ?? incident };
      },
      present: ({ incident }, style) =>
        `${incident.id}, ${placeOf(incident.lead.resource)}: ${stateOf(incident, style)}.`,
    });

function requireOwn({ id, claimedBy }: Incident, desk: Desk): void {
  if (!claimedBy || claimedBy === desk.call.principal || isAdmin(desk)) return;
  throw new ExaError({
    code: 'conflict',
    message: `${claimedBy} has claimed ${id}.`,
    remedy: `Ask ${claimedBy} or an admin to release it.`,
  });
}

const note = z.string().trim().max(1000).optional().describe('A note for the timeline.');
const noted = (deed: string, text: string | undefined): string => (text ? `${deed}: ${text}` : `${deed}.`);

export const handlings = [
  handling({
    word: 'claim',
    description: 'Take an incident. The monitor then fixes nothing of it unasked.',
    handle(incident, desk) {
      const { principal } = desk.call;
      const { id, claimedBy } = incident;
      if (!claimedBy) return [{ claimedBy: principal }, 'claimed it.'];
      if (claimedBy === principal) return [{}];
      // Not even an admin takes over unawares.
      const release = desk.call.command({ operation: 'inbox_release', input: { id } });
      throw new ExaError({
        code: 'conflict',
        message: `${claimedBy} has claimed ${id}.`,
        remedy: `They or an admin can run: ${release}`,
      });
    },
  }),
  handling({
    word: 'release',
    description: 'Give up the claim on an incident.',
    handle(incident, desk) {
      requireOwn(incident, desk);
      return incident.claimedBy ? [{ claimedBy: undefined }, 'released it.'] : [{}];
    },
  }),
  handling({
    word: 'acknowledge',
    description: 'Say that you have seen an incident. It stays in the inbox.',
    fields: { note },
    handle: (_incident, { call }, input) => [{ acknowledgedBy: call.principal }, noted('acknowledged it', input.note)],
  }),
  handling({
    word: 'snooze',
    description: 'Take an incident out of the inbox for a while. It returns sooner if it gets worse.',
    fields: {
      for: durationField
        .refine((text) => secondsOf(text) * SECOND <= 30 * DAY, 'expected 30 days at the most')
        .default('1h')
        .describe('How long, such as 30m, 4h or 2d.'),
    },
    handle(incident, desk, input) {
      requireOwn(incident, desk);
      const snoozedUntil = timeOf(desk.now() + secondsOf(input.for) * SECOND);
      return [{ snoozedUntil }, `snoozed it until ${momentOf(snoozedUntil)} UTC.`];
    },
  }),
  handling({
    word: 'resolve',
    description:
      'Close an incident in the inbox. Its findings stay on record until they clear, and it returns if it gets worse.',
    fields: { note },
    handle(incident, desk, input) {
      requireOwn(incident, desk);
      return [
        { closedBy: desk.call.principal, escalation: undefined, escalatedFor: undefined },
        noted('closed it', input.note),
      ];
    },
    async sequel({ id }, desk) {
      const scanners = (await desk.states.get(STATE))?.round?.scanners ?? [];
      const isOrphan = ({ finding: { scanner }, isPushed }: Tracked): boolean =>
        isPushed || (scanners.length > 0 && ![SELF, ...scanners].includes(scanner));
      const cleared = (await desk.findings.list({ parent: id, status: 'open' }))
        .filter(isOrphan)
        .map(({ finding }) => finding.id);
      await recordChanges(desk, { standing: [], cleared, isByPerson: true });
    },
  }),
  handling({
    word: 'restore',
    description: 'Put a snoozed or closed incident back in the inbox.',
    handle: ({ closedBy, snoozedUntil }) =>
      closedBy || snoozedUntil ? [{ closedBy: undefined, snoozedUntil: undefined }, 'put it back in the inbox.'] : [{}],
  }),
];
