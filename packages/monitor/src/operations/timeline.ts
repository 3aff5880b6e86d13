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
import { NAMESPACE_FLAG, namespaceField, namespacesFor, withMore } from './common.ts';
import { offsetField } from './sift.ts';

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
    output: z.object({ entries: z.array(lineSchema), total: z.int() }),
    cli: { words: ['incidents', 'timeline'], short: NAMESPACE_FLAG },
    http: { method: 'GET', path: '/monitor/timeline' },
    async run({ since, namespace, limit, offset }, call) {
      const desk = await monitor.deskFor(call);
      const filter = {
        since: timeOf(Math.max(0, desk.now() - secondsOf(since) * SECOND)),
        namespaces: namespacesFor(namespace),
      };
      const page = await desk.timeline.list(filter, { newestFirst: true, limit, offset });
      const entries = page.map(async (entry) => {
        const incident = await desk.incidents.get(entry.incident);
        return incident ? [{ ...entry, resource: incident.lead.resource }] : [];
      });
      return { entries: (await Promise.all(entries)).flat(), total: await desk.timeline.count(filter) };
    },
    present({ entries, total }, style) {
      const lines = entries.map((line) => presentLine(line, style));
      return withMore(lines.join('\n') || 'Nothing is on record for that time.', lines.length, total, style);
    },
  });
