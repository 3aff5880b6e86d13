import {
  defineRead,
  durationField,
  limitField,
  momentOf,
  type Operation,
  placeOf,
  resourceRefSchema,
  type Style,
  secondsOf,
} from '@exaops/core';
import { z } from 'zod';
import type { Monitor } from '../create-monitor.ts';
import { entrySchema } from '../records.ts';
import { SECOND, timeOf } from '../time.ts';
import { NAMESPACE_FLAG, namespaceField, withMore } from './common.ts';
import { offsetField } from './sift.ts';

/** A namespace is found by reading, so it goes back only this many lines. */
const MAX_READ = 5000;

const lineSchema = entrySchema.omit({ about: true }).extend({ resource: resourceRefSchema });

export const presentLine = ({ at, incident, resource, text }: z.infer<typeof lineSchema>, style: Style): string =>
  style.paragraph(`${style.dim(momentOf(at))}  ${incident}  `, `${style.strong(placeOf(resource))}  ${text}`);

export const timeline = (monitor: Monitor): Operation =>
  defineRead({
    name: 'incidents_timeline',
    description: 'Show the timelines of all incidents as one, newest first.',
    audience: 'people',
    access: { reach: 'reviewed' },
    input: z.object({
      since: durationField.default('1d').describe('How far back, such as 6h or 7d.'),
      namespace: namespaceField,
      limit: limitField(50),
      offset: offsetField,
    }),
    output: z.object({
      entries: z.array(lineSchema),
      total: z.int(),
      /** Whether that time has older lines than those that were read. */
      isPartial: z.boolean(),
    }),
    cli: { words: ['incidents', 'timeline'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/monitor/timeline' },
    async run({ since, namespace, limit, offset }, call) {
      const desk = await monitor.deskFor(call);
      const filter = { since: timeOf(Math.max(0, desk.now() - secondsOf(since) * SECOND)) };
      const read = await desk.timeline.list(filter, { newestFirst: true, limit: MAX_READ });
      // What a line is about begins with its finding's own subject.
      const all = read.filter(({ about }) => !namespace || about?.[0]?.namespace === namespace);
      const entries = all.slice(offset, offset + limit).map(async (entry) => {
        const incident = await desk.incidents.get(entry.incident);
        return incident ? [{ ...entry, resource: incident.lead.resource }] : [];
      });
      return { entries: (await Promise.all(entries)).flat(), total: all.length, isPartial: read.length === MAX_READ };
    },
    present({ entries, total, isPartial }, style) {
      const lines = entries.map((line) => presentLine(line, style));
      const text = withMore(lines.join('\n') || 'Nothing is on record for that time.', lines.length, total, style);
      return isPartial ? `${text}\n${style.dim(`Only the newest ${MAX_READ} lines were read.`)}` : text;
    },
  });
