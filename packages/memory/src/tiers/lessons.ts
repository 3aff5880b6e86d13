import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { MAX_TEXT } from '../record.ts';
import { type Context, timeOf } from '../storage/context.ts';
import { groupBy, type Stored, select } from '../storage/select.ts';
import { all, equals, oneOf, placeOf, reachOf } from '../storage/shelves.ts';
import { fingerprintOf } from '../storage/tables.ts';
import { change, type Draft, type Writer } from '../storage/writer.ts';

/** Any other status but `verified`, such as an unknown outcome, says nothing either way. */
const FAILURES = ['failed', 'not_verified', 'undone'];

export interface Fault {
  target: string;
  topic: string;
  row: { bucket: string };
}

/** Makes a fault's lessons agree with its history. Gives the ones whose status changed. */
export async function settle(writer: Writer, { target, topic, row }: Fault): Promise<Array<Stored<'lesson'>>> {
  const { scope, holdMs, now } = writer.context;
  const history = <Which extends 'fix' | 'incident' | 'lesson' | 'procedure'>(kind: Which, buckets = [row.bucket]) =>
    select<Which>(
      writer.db,
      all(equals('tenant', scope.tenant), oneOf('bucket', buckets), equals('kind', kind), equals('target', target)),
      { topic },
    );
  const incidents = await history('incident', [row.bucket, 'shared']);
  const lessons = await history('lesson');
  const verdictOf = ({ at, data }: Stored<'fix'>): 'held' | 'failed' | 'waiting' | undefined => {
    if (data.status !== 'verified') return FAILURES.includes(data.status) ? 'failed' : undefined;
    const end = new Date(Date.parse(at) + holdMs);
    const until = end.toISOString();
    if (incidents.some((incident) => incident.at > at && incident.at <= until)) return 'failed';
    return now() >= end.getTime() ? 'held' : 'waiting';
  };

  const changed: Array<Stored<'lesson'>> = [];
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
      provenance: { ...fix.provenance, derivedFrom: [...fixes, ...(cause ? [cause] : [])].map(({ id }) => id) },
    } satisfies Draft<'lesson'>;
    const old = lessons.find(({ fingerprint }) => fingerprint === draft.fingerprint);
    if (old) untaught.delete(old);
    if (old?.status !== status) changed.push(await writer.put<'lesson'>(draft, status));
    else if (!isDeepStrictEqual([old.data, old.provenance], [draft.data, draft.provenance]))
      await writer.put<'lesson'>(draft);
  }
  for (const lesson of untaught)
    if (lesson.status !== 'retracted') changed.push(await writer.setStatus(lesson, 'retracted'));

  const fallen = changed.filter(({ status }) => status !== 'active').map(({ id }) => id);
  for (const procedure of fallen.length > 0 ? await history('procedure') : []) {
    const stands = procedure.status !== 'rejected' && procedure.status !== 'retracted';
    if (stands && procedure.provenance.derivedFrom.some((id) => fallen.includes(id)))
      await writer.setStatus(procedure, 'retracted');
  }
  return changed;
}

/** A hold ends with no write to mark it, so a reader settles the lessons that are due. */
export async function promoteLessons(context: Context): Promise<void> {
  const reach = all(reachOf(context.scope, { kinds: ['lesson'] }), sql`status = 'probation'`);
  for (const lesson of await select<'lesson'>(context.db, reach))
    if (lesson.data.verifiedAt <= timeOf(context, -context.holdMs))
      await change(context, (writer) => settle(writer, lesson));
}
