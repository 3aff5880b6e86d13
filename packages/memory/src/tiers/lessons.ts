import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { MAX_TEXT } from '../record.ts';
import { type Context, timeOf } from '../storage/context.ts';
import { groupBy, type Stored, select, selectDerived } from '../storage/select.ts';
import { all, equals, oneOf, placeOf, type Reach, reachOf } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft, type Writer } from '../storage/writer.ts';

/** Any other status but `verified`, such as an unknown outcome, says nothing either way. */
const FAILURES = ['failed', 'not_verified', 'undone'];

/** The fixes that have one of these statuses. No text can pass for the field, since its quotes are escaped. */
const fixesThatAre = (statuses: string[]): Reach =>
  all(
    equals('kind', 'fix'),
    sql`(${sql.join(
      statuses.map((status) => sql`body like ${`%"status":"${status}"%`}`),
      sql` or `,
    )})`,
  );
export const verifiedFixes: Reach = fixesThatAre(['verified']);
/** Those that never ran, or whose end is unknown. */
export const fixesWithoutVerdict: Reach = all(
  equals('kind', 'fix'),
  sql`not ${fixesThatAre(['verified', ...FAILURES])}`,
);

export interface Fault {
  target: string;
  topic: string;
  row: { bucket: string };
}

interface Revision {
  recurred: Array<Stored<'fix'>>;
  /** `was` is the status that it has now, if it is stored. */
  lessons: Array<{ draft: Draft<'lesson'>; was: string | undefined }>;
}

/** What must change for a fault's lessons to agree with its history. */
async function revise({ db, scope, holdMs, now }: Context, { target, topic, row }: Fault): Promise<Revision> {
  const history = <Which extends 'fix' | 'incident' | 'lesson'>(kind: Which, buckets = [row.bucket]) =>
    select<Which>(
      db,
      all(equals('tenant', scope.tenant), oneOf('bucket', buckets), equals('kind', kind), equals('target', target)),
      { topic },
    );
  const incidents = await history('incident', [row.bucket, 'shared']);
  const lessons = await history('lesson');
  const revision: Revision = { recurred: [], lessons: [] };
  const verdictOf = (fix: Stored<'fix'>): 'held' | 'failed' | 'waiting' | undefined => {
    const { at, data } = fix;
    if (data.status !== 'verified') return FAILURES.includes(data.status) ? 'failed' : undefined;
    if (data.recurredAt) return 'failed';
    const end = new Date(Date.parse(at) + holdMs);
    const until = end.toISOString();
    const recurredAt = incidents.findLast((incident) => incident.at > at && incident.at <= until)?.at;
    if (!recurredAt) return now() >= end.getTime() ? 'held' : 'waiting';
    revision.recurred.push({ ...fix, data: { ...data, recurredAt } });
    return 'failed';
  };

  const untaught = new Set(lessons);
  for (const [method, fixes] of groupBy(await history('fix'), ({ data }) => data.method)) {
    const attempts = fixes.map((fix) => ({ fix, verdict: verdictOf(fix) })).filter(({ verdict }) => verdict);
    // The latest verdict decides, so a fix that used to work and has stopped is no longer offered.
    const decisive = attempts.find(({ verdict }) => verdict !== 'waiting');
    const latest = decisive?.verdict === 'held' ? decisive : attempts[0];
    if (!latest || !fixes.some(({ data }) => data.status === 'verified')) continue;
    const { fix, verdict } = latest;
    const status = verdict === 'held' ? 'active' : verdict === 'waiting' ? 'probation' : 'retracted';
    const cause = incidents.find(({ at }) => at <= fix.at);
    const count = (wanted: string): number => attempts.filter((attempt) => attempt.verdict === wanted).length;
    const draft = {
      kind: 'lesson',
      ...placeOf(row.bucket),
      row,
      target,
      topic,
      fingerprint: fingerprintOf(topic, method),
      status,
      text: `${(cause?.text ?? topic).slice(0, MAX_TEXT / 4)}\nFixed by: ${fix.text}`.slice(0, MAX_TEXT).trim(),
      data: { tool: fix.data.tool, fix: fix.text, held: count('held'), failed: count('failed'), verifiedAt: fix.at },
      provenance: {
        ...fix.provenance,
        derivedFrom: [...attempts.map((attempt) => attempt.fix), ...(cause ? [cause] : [])].map(({ id }) => id),
      },
    } satisfies Draft<'lesson'>;
    const old = lessons.find(({ fingerprint }) => fingerprint === draft.fingerprint);
    if (old) untaught.delete(old);
    if (!isDeepStrictEqual([old?.status, old?.data, old?.provenance], [status, draft.data, draft.provenance]))
      revision.lessons.push({ draft, was: old?.status });
  }
  for (const { updatedAt: _updatedAt, ...lesson } of untaught)
    if (lesson.status !== 'retracted')
      revision.lessons.push({ draft: { ...lesson, status: 'retracted' }, was: lesson.status });
  return revision;
}

/** Makes a fault's lessons agree with its history. Gives the ones whose status changed. */
export async function settle(writer: Writer, fault: Fault): Promise<Array<Stored<'lesson'>>> {
  const { recurred, lessons } = await revise(writer.context, fault);
  for (const fix of recurred) await writer.amend<'fix'>(fix, fix.data);
  const changed: Array<Stored<'lesson'>> = [];
  const fallen: string[] = [];
  for (const { draft, was } of lessons) {
    const isChanged = draft.status !== was;
    const lesson = await writer.put<'lesson'>(draft, isChanged ? draft.status : undefined);
    if (isChanged) changed.push(lesson);
    if (isChanged && was === 'active') fallen.push(lesson.id);
  }
  for (const memory of await selectDerived(writer.db, writer.context.scope.tenant, fallen, sql`kind != 'turn'`))
    if (memory.kind === 'procedure' && memory.status !== 'rejected' && memory.status !== 'retracted')
      await writer.setStatus<'procedure'>(memory, 'retracted');
  return changed;
}

/** The same, which takes the write lock only if something is to change. */
export async function settleIfDue(context: Context, fault: Fault): Promise<Array<Stored<'lesson'>>> {
  const { recurred, lessons } = await revise(context, fault);
  return recurred.length + lessons.length > 0 ? change(context, (writer) => settle(writer, fault)) : [];
}

/** A hold ends with no write to mark it, so a reader settles the lessons that are due. */
export async function promoteLessons(context: Context): Promise<void> {
  const reach = all(reachOf(context.scope, { kinds: ['lesson'] }), sql`status = 'probation'`);
  for (const lesson of await select<'lesson'>(context.db, reach))
    if (lesson.data.verifiedAt <= timeOf(context, -context.holdMs))
      await change(context, (writer) => settle(writer, lesson));
}
