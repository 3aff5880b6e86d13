import { sql } from 'kysely';
import { z } from 'zod';
import { parse } from '../memory-error.ts';
import { bucketSchema, nameSchema, timeSchema } from '../record.ts';
import { type Context, timeOf } from '../storage/context.ts';
import { escapeName } from '../storage/encoding.ts';
import { groupBy, type Stored, select, selectBy } from '../storage/select.ts';
import { all, reachOf, writablePlace } from '../storage/shelves.ts';
import { change } from '../storage/writer.ts';
import { incidentSchema, putIncident } from './incidents.ts';
import { settle } from './lessons.ts';

/** The start of a fault moves while it lasts, as when its pods are replaced. */
const SAME_INCIDENT_MS = 6 * 3_600_000;
/** An outage of a thousand workloads should not make a scan slow. The next sighting takes more. */
const MOST_NEW = 25;

const sightingsSchema = z.strictObject({
  /** Worst first. `since` is when the fault began, if that is known. */
  faults: z.array(incidentSchema.omit({ at: true, bucket: true }).extend({ since: timeSchema.optional() })),
  /** When the look began. */
  seenAt: timeSchema,
  bucket: bucketSchema.optional(),
});
export type Sightings = z.input<typeof sightingsSchema>;

/** When the incident began that a sighting reveals, or nothing if that one is on record. `history` is newest first. */
function startOf(
  since: string | undefined,
  seenAt: string,
  history: Array<Stored<'incident' | 'fix'>>,
): string | undefined {
  const at = since && since < seenAt ? since : seenAt;
  const last = history.find((one) => one.kind === 'incident' || one.data.status === 'verified');
  if (!last) return at;
  if (last.kind === 'incident')
    return since && Date.parse(at) - Date.parse(last.at) > SAME_INCIDENT_MS ? at : undefined;
  if (seenAt <= last.at) return undefined;
  // A fault that began before its fix, and is still there, was never cured.
  return at > last.at ? at : new Date(Date.parse(last.at) + 1).toISOString();
}

/** Turns what a look saw into incidents: one for each fault, however often it is seen, and another after each fix. */
export async function recordSightings(context: Context, input: Sightings): Promise<void> {
  const { faults, seenAt, bucket } = parse(sightingsSchema, input, 'sighting');
  const reach = reachOf(context.scope, {
    kinds: ['incident', 'fix'],
    bucket: writablePlace(context.scope, bucket).bucket,
  });
  const keyOf = (target = '', signature: string): string => JSON.stringify([target, signature]);
  const distinct = [...groupBy(faults, ({ target, signature }) => keyOf(target, signature))];
  await change(context, async (writer) => {
    const topics = [...new Set(faults.map(({ signature }) => escapeName(signature)))];
    const known = await selectBy<'incident' | 'fix'>(writer.db, 'topic', topics, reach);
    const histories = groupBy(known, ({ target, topic }) => keyOf(target, topic));
    let room = MOST_NEW;
    for (const [key, [{ since, ...fault }]] of distinct) {
      const history = histories.get(key) ?? [];
      const at = startOf(since, seenAt, history);
      if (at && (history.some(({ kind }) => kind === 'fix') || room-- > 0))
        await putIncident(writer, { ...fault, at, bucket });
    }
  });
}

const verdictSchema = z.strictObject({ action: nameSchema, status: nameSchema, bucket: bucketSchema.optional() });
export type VerdictInput = z.input<typeof verdictSchema>;

/** Gives a new status to each fix that was recorded for an action, in whichever process. An undo is final. */
export async function recordVerdict(context: Context, input: VerdictInput): Promise<void> {
  const { action, status, bucket } = parse(verdictSchema, input, 'verdict');
  const reach = reachOf(context.scope, { kinds: ['fix'], bucket: writablePlace(context.scope, bucket).bucket });
  const mentions = sql<boolean>`body like ${`%${JSON.stringify(action).replace(/[%\\]/g, '_')}%`}`;
  await change(context, async (writer) => {
    for (const fix of await select<'fix'>(writer.db, all(reach, mentions))) {
      if (fix.provenance.refs[0] !== action || [status, 'undone'].includes(fix.data.status)) continue;
      const at = timeOf(context);
      await settle(writer, await writer.put<'fix'>({ ...fix, at, updatedAt: at, data: { ...fix.data, status } }));
    }
  });
}
