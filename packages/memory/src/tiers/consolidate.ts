import { sql } from 'kysely';
import { MAX_TEXT } from '../record.ts';
import { type Context, DAY_MS, timeOf } from '../storage/context.ts';
import { groupBy, type Stored, select } from '../storage/select.ts';
import { all, equals, oneOf, placeOf, type Reach } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft, type Writer } from '../storage/writer.ts';
import { fixesWithoutVerdict, settleIfDue, verifiedFixes } from './lessons.ts';
import { describeRate, keepsFailing, RECENT_DAYS, ratesOf } from './outcomes.ts';
import { findPatterns, PATTERN_DAYS, type Pattern } from './patterns.ts';

const TURNS_JUDGED = 5000;
const EXPIRY_BATCH = 1000;

/** How many memories a run changed. */
export interface Consolidated {
  learned: number;
  retracted: number;
  proposed: number;
  deprecated: number;
  expired: number;
}

export const nothingConsolidated = (): Consolidated => ({
  learned: 0,
  retracted: 0,
  proposed: 0,
  deprecated: 0,
  expired: 0,
});

/** Consolidates some of one tenant's memory. A second run, in any process, finds nothing to do. */
export async function consolidate(context: Context, reach: Reach, done = nothingConsolidated()): Promise<Consolidated> {
  const attempts = await select(context.db, all(reach, sql`(kind = 'lesson' or ${verifiedFixes})`));
  for (const [fault] of groupBy(attempts, ({ row, target, topic }) =>
    JSON.stringify([row.bucket, target, topic]),
  ).values()) {
    const changed = await settleIfDue(context, fault);
    done.learned += changed.filter(({ status }) => status === 'active').length;
    done.retracted += changed.filter(({ status }) => status === 'retracted').length;
  }
  await change(context, async (writer) => {
    for (const [pattern, incidents] of await findPatterns(writer.context, reach))
      if (await propose(writer, pattern, incidents)) done.proposed++;
    done.deprecated += await deprecate(writer, reach);
  });
  const passing = sql<boolean>`(kind in ('turn', 'event') or status = 'draft' or ${fixesWithoutVerdict})`;
  const old = all(reach, passing, sql`at < ${timeOf(context, -context.keepDays * DAY_MS)}`);
  for (let count = EXPIRY_BATCH; count === EXPIRY_BATCH; done.expired += count) {
    count = await change(context, async (writer) => {
      const expired = await select(writer.db, old, { limit: EXPIRY_BATCH });
      await writer.remove(expired, 'expire');
      return expired.length;
    });
  }
  return done;
}

/** Puts a candidate procedure up for review, unless one with the same fix has been. Says whether it is new. */
async function propose(writer: Writer, pattern: Pattern, incidents: Array<Stored<'incident'>>): Promise<boolean> {
  const { signature: topic, target, occurrences, timeOfDay } = pattern;
  const { row, provenance } = incidents[0] as Stored<'incident'>;
  const here = all(
    equals('tenant', writer.context.scope.tenant),
    oneOf('bucket', [row.bucket]),
    equals('target', target),
  );
  const lessons = await select<'lesson'>(writer.db, all(here, equals('kind', 'lesson')), { topic, status: 'active' });
  const [lesson] = lessons.sort((a, b) => b.data.held - a.data.held);
  const lines = [
    pattern.text.slice(0, MAX_TEXT / 4),
    `This occurred ${occurrences} times in ${PATTERN_DAYS} days.`,
    timeOfDay && `It usually begins within an hour after ${timeOfDay} UTC: look at what is scheduled then.`,
    lesson ? `A fix that was verified and held: ${lesson.data.fix}` : 'No fix for it has been verified yet.',
    'Since it keeps returning, look for the cause that lasts.',
  ];
  const draft: Draft<'procedure'> = {
    kind: 'procedure',
    ...placeOf(row.bucket),
    row,
    target,
    topic,
    fingerprint: fingerprintOf('pattern', topic, lesson?.fingerprint),
    status: 'pending',
    text: lines.filter(Boolean).join('\n').slice(0, MAX_TEXT).trim(),
    data: { tools: lesson ? [lesson.data.tool] : [] },
    provenance: {
      author: provenance.author,
      derivedFrom: [...(lesson ? [lesson] : []), ...incidents.slice(0, 50)].map(({ id }) => id),
    },
  };
  const waiting = await select<'procedure'>(writer.db, all(here, equals('kind', 'procedure')), {
    topic,
    status: 'pending',
  });
  await writer.remove(
    waiting.filter(
      ({ fingerprint, provenance: { source, derivedFrom } }) =>
        source === 'system' && derivedFrom.length > 0 && fingerprint !== draft.fingerprint,
    ),
  );
  const old = await writer.find(draft);
  // A waiting candidate is left as it is, so that the text that someone approves is the text that they read.
  if (old && old.status !== 'retracted') return false;
  await writer.put(draft);
  return true;
}

/** Judges each procedure by the calls since it was approved, of the people who can see it. */
async function deprecate(writer: Writer, reach: Reach): Promise<number> {
  const { db, context } = writer;
  const active = await select<'procedure'>(db, all(reach, equals('kind', 'procedure')), { status: 'active' });
  let count = 0;
  for (const [bucket, procedures] of groupBy(active, ({ row }) => row.bucket)) {
    const theirs = placeOf(bucket).bucket === 'owner' ? oneOf('bucket', [bucket]) : undefined;
    const turns = await select<'turn'>(
      db,
      all(equals('tenant', context.scope.tenant), equals('kind', 'turn'), theirs),
      {
        since: timeOf(context, -RECENT_DAYS * DAY_MS),
        limit: TURNS_JUDGED,
      },
    );
    for (const procedure of procedures) {
      const { updatedAt, target, project, data } = procedure;
      const since = turns.filter(
        (turn) =>
          turn.at > updatedAt && (!target || turn.target === target) && (!project || turn.data.project === project),
      );
      const failing = ratesOf(since).find((rate) => data.tools.includes(rate.tool) && keepsFailing(rate));
      if (!failing) continue;
      await writer.setStatus<'procedure'>(
        { ...procedure, data: { ...data, reason: describeRate(failing) } },
        'deprecated',
      );
      count++;
    }
  }
  return count;
}
