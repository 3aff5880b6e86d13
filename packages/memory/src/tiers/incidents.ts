import { z } from 'zod';
import { parse } from '../memory-error.ts';
import {
  bucketSchema,
  DATA,
  type MemoryRecord,
  nameSchema,
  refsSchema,
  targetsSchema,
  textSchema,
  timeSchema,
} from '../record.ts';
import { type Context, timeOf } from '../storage/context.ts';
import { groupBy, select, shown } from '../storage/select.ts';
import { all, equals, oneOf, reachOf, writablePlace } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft, type Writer } from '../storage/writer.ts';
import { pageSchema } from './experience.ts';
import { promoteLessons, settle } from './lessons.ts';

const eventSchema = z.strictObject({
  text: textSchema,
  /** What it happened to, such as `Deployment/demo/shop`. */
  subject: nameSchema.optional(),
  target: nameSchema.optional(),
  /** Default: now. */
  at: timeSchema.optional(),
  refs: refsSchema.default([]),
  bucket: bucketSchema.optional(),
});
export const incidentSchema = eventSchema.extend({
  /** The same each time this fault of this subject occurs. */
  signature: nameSchema,
});
const fixSchema = incidentSchema.extend({
  /** The id of the attempt. Recording it again changes its status, as after an undo. */
  action: nameSchema,
  /** Only `verified` can teach. `failed`, `not_verified` and `undone` count against the method. */
  status: nameSchema,
  tool: nameSchema,
  /** What makes two attempts the same fix. Default: the tool. */
  method: textSchema.optional(),
});
export type EventInput = z.input<typeof eventSchema>;
export type IncidentInput = z.input<typeof incidentSchema>;
export type FixInput = z.input<typeof fixSchema>;

function commonTo(context: Context, { text, target, at, refs, bucket }: z.output<typeof eventSchema>) {
  return { ...writablePlace(context.scope, bucket), text, target, at: at ?? timeOf(context), provenance: { refs } };
}

export async function recordEvent(context: Context, input: EventInput): Promise<MemoryRecord<'event'>> {
  const event = parse(eventSchema, input, 'event');
  const common = commonTo(context, event);
  const fingerprint = fingerprintOf(event.subject, event.text, common.at);
  const draft: Draft<'event'> = { ...common, kind: 'event', fingerprint, data: { subject: event.subject } };
  return change(context, async (writer) => shown<'event'>((await writer.find(draft)) ?? (await writer.put(draft))));
}

/** Records that a fault began at `at`. Within the hold of a fix, that retracts its lesson, however late it is told. */
export async function recordIncident(context: Context, input: IncidentInput): Promise<MemoryRecord<'incident'>> {
  const incident = parse(incidentSchema, input, 'incident');
  return change(context, (writer) => putIncident(writer, incident));
}

export async function putIncident(
  writer: Writer,
  { signature: topic, ...incident }: z.output<typeof incidentSchema>,
): Promise<MemoryRecord<'incident'>> {
  const { context } = writer;
  const common = commonTo(context, incident);
  const fingerprint = fingerprintOf(topic, common.at);
  const draft: Draft<'incident'> = {
    ...common,
    kind: 'incident',
    topic,
    fingerprint,
    data: { subject: incident.subject },
  };
  const saved = (await writer.find<'incident'>(draft)) ?? (await writer.put<'incident'>(draft));
  const tried = all(
    equals('tenant', context.scope.tenant),
    equals('kind', 'fix'),
    equals('target', saved.target),
    saved.bucket === 'shared' ? undefined : oneOf('bucket', [saved.row.bucket]),
  );
  for (const [fix] of groupBy(await select(writer.db, tried, { topic }), ({ row }) => row.bucket).values())
    await settle(writer, fix);
  return shown<'incident'>(saved);
}

export async function recordFix(context: Context, input: FixInput): Promise<MemoryRecord<'fix'>> {
  const { signature: topic, action, status, tool, method = tool, ...fix } = parse(fixSchema, input, 'fix');
  const draft: Draft<'fix'> = {
    ...commonTo(context, fix),
    kind: 'fix',
    topic,
    fingerprint: fingerprintOf(topic, action),
    data: { subject: fix.subject, tool, status, method },
    provenance: { refs: [...new Set([action, ...fix.refs])].slice(0, 50) },
  };
  return change(context, async (writer) => {
    const old = await writer.find<'fix'>(draft);
    const saved = old?.data.status === status ? old : await writer.put<'fix'>(draft);
    await settle(writer, saved);
    return shown<'fix'>(saved);
  });
}

const lessonsSchema = z.strictObject({ signatures: z.array(nameSchema), target: nameSchema.optional() });
export type LessonQuery = z.input<typeof lessonsSchema>;

/** The fixes of these faults that were verified and held, on this very target. */
export async function lessons(context: Context, query: LessonQuery): Promise<Array<MemoryRecord<'lesson'>>> {
  const { signatures, target = '' } = parse(lessonsSchema, query, 'query');
  await promoteLessons(context);
  const reach = reachOf(context.scope, { kinds: ['lesson'], target });
  const found: Array<MemoryRecord<'lesson'>> = [];
  for (const topic of new Set(signatures))
    found.push(...(await select<'lesson'>(context.db, reach, { topic, status: 'active' })).map(shown));
  return found;
}

const timelineSchema = pageSchema.extend({
  signature: nameSchema.optional(),
  target: targetsSchema.optional(),
  since: timeSchema.optional(),
});
export type TimelineOptions = z.input<typeof timelineSchema>;
type Dated = 'event' | 'incident' | 'fix';

/** Events, incidents and fixes, newest first. */
export async function timeline(
  { db, scope }: Context,
  options: TimelineOptions = {},
): Promise<Array<MemoryRecord<Dated>>> {
  const { signature: topic, target, ...page } = parse(timelineSchema, options, 'filter');
  return (
    await select<Dated>(db, reachOf(scope, { kinds: ['event', 'incident', 'fix'], target }), { topic, ...page })
  ).map(shown);
}

const baselineSchema = DATA.baseline.extend({
  subject: nameSchema,
  target: nameSchema.optional(),
  bucket: bucketSchema.optional(),
});
export type BaselineInput = z.input<typeof baselineSchema>;

/** Replaces what is normal for one metric of one subject. */
export async function recordBaseline(context: Context, input: BaselineInput): Promise<MemoryRecord<'baseline'>> {
  const { subject, target, bucket, ...data } = parse(baselineSchema, context.redact(input), 'baseline');
  const figures = Object.entries(data.normal).map(([name, value]) => [name, value, data.unit].join(' ').trim());
  const draft: Draft<'baseline'> = {
    ...writablePlace(context.scope, bucket),
    kind: 'baseline',
    target,
    topic: subject,
    fingerprint: fingerprintOf(subject, data.metric),
    text: parse(textSchema, `Normal ${data.metric} of ${subject}: ${figures.join(', ')}`, 'baseline'),
    data,
  };
  return change(context, async (writer) => shown<'baseline'>(await writer.put(draft)));
}
