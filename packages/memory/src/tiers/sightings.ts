import { sql } from 'kysely';
import { z } from 'zod';
import { parse } from '../memory-error.ts';
import { bucketSchema, nameSchema, timeSchema } from '../record.ts';
import { type Context, timeOf } from '../storage/context.ts';
import { escapeName } from '../storage/encoding.ts';
import { groupBy, type Stored, select, selectBy } from '../storage/select.ts';
import { all, reachOf, writablePlace } from '../storage/shelves.ts';
import type { Db } from '../storage/tables.ts';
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
  const fix = history.find((one) => one.kind === 'fix' && one.data.status === 'verified');
  if (fix && seenAt <= fix.at) return undefined;
  // A fault that began before its fix, and is still there, was never cured.
  const start = fix && at <= fix.at ? new Date(Date.parse(fix.at) + 1).toISOString() : at;
  const known = history.filter((one) => one.kind === 'incident' && one.at > (fix?.at ?? ''));
  const [latest, earliest] = [known[0], known.at(-1)];
  if (!latest || !earliest) return start;
  // One look may date the fault earlier than another did, and so within the fix's hold.
  if (fix && start < earliest.at) return start;
  return since && Date.parse(start) - Date.parse(latest.at) > SAME_INCIDENT_MS ? start : undefined;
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
  const topics = [...new Set(faults.map(({ signature }) => escapeName(signature)))];
  const newsIn = async (db: Db): Promise<Array<z.output<typeof incidentSchema>>> => {
    const known = await selectBy<'incident' | 'fix'>(db, 'topic', topics, reach);
    const histories = groupBy(known, ({ target, topic }) => keyOf(target, topic));
    let room = MOST_NEW;
    return distinct.flatMap(([key, [{ since, ...fault }]]) => {
      const history = histories.get(key) ?? [];
      const at = startOf(since, seenAt, history);
      return at && (history.some(({ kind }) => kind === 'fix') || room-- > 0) ? { ...fault, at, bucket } : [];
    });
  };
  // Most looks bring no news, and should not wait for the write lock.
  if ((await newsIn(context.db)).length === 0) return;
  await change(context, async (writer) => {
    for (const incident of await newsIn(writer.db)) await putIncident(writer, incident);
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
