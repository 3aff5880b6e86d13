import { placeOf } from '@exaops/core';
import type { ExpressionBuilder, ExpressionWrapper, Kysely, SqlBool } from 'kysely';
import { audienceOf, PLACES } from '../access/places.ts';
import type { Delivery, Entry, Fix, Incident, Investigation, Mute, Place, State, Tracked } from '../records.ts';
import { type Row, TABLES } from './tables.ts';

type Tables = Record<string, Row>;
type Columns = Pick<Row, 'id'> & {
  [Name in 'status' | 'parent' | 'namespace' | 'subject' | 'action' | 'at' | 'due_at']?: string | undefined;
};

export interface Filter {
  id?: string | undefined;
  status?: string | undefined;
  parent?: string | undefined;
  subject?: string | undefined;
  action?: string | undefined;
  namespaces?: readonly string[] | undefined;
  audiences?: readonly string[] | undefined;
  since?: string | undefined;
  before?: string | undefined;
  dueBy?: string | undefined;
  /** Only what belongs to no incident that is still kept. */
  isOrphan?: boolean | undefined;
}

export interface Page {
  /** Default: the oldest first. */
  newestFirst?: boolean;
  limit?: number;
  offset?: number;
}

export interface Shelf<Kept> {
  get(id: string): Promise<Kept | undefined>;
  list(filter?: Filter, page?: Page): Promise<Kept[]>;
  count(filter?: Filter): Promise<number>;
  /** The distinct audiences of the records that match. */
  audiences(filter?: Filter): Promise<string[]>;
  put(record: Kept): Promise<void>;
  remove(filter: Filter): Promise<void>;
}

export interface Shelves {
  states: Shelf<State>;
  findings: Shelf<Tracked>;
  incidents: Shelf<Incident>;
  timeline: Shelf<Entry & { id: string }>;
  fixes: Shelf<Fix>;
  mutes: Shelf<Mute>;
  outbox: Shelf<Delivery>;
  destinations: Shelf<{ id: string; seenAt: string }>;
  investigations: Shelf<Investigation>;
}

/** The id of a monitor's one state. */
export const STATE = 'state';

/** A fix that came to nothing, and that no later decision rests on, is `void`. */
function statusOf({ isLive, action, needsPerson }: Fix): string {
  if (isLive) return 'live';
  const isSpent =
    !action || action.status === 'expired' || action.status === 'stale' || action.decidedBy === action.proposedBy;
  return isSpent && !needsPerson && !action?.actedAt ? 'void' : 'ended';
}

/** One monitor's records, on a connection or in a transaction. */
export function shelvesOf(connection: Kysely<unknown>, monitor: string): Shelves {
  const db = connection as Kysely<Tables>;

  const matching =
    ({ id, status, parent, subject, action, namespaces, audiences, since, before, dueBy, isOrphan }: Filter) =>
    (where: ExpressionBuilder<Tables, string>): ExpressionWrapper<Tables, string, SqlBool> =>
      where.and(
        [
          where.and({ monitor, id, status, parent, subject, action }),
          namespaces && (namespaces.length > 0 ? where('namespace', 'in', namespaces) : where.or([])),
          audiences && (audiences.length > 0 ? where('audience', 'in', audiences) : where.or([])),
          since && where('at', '>=', since),
          before && where('at', '<', before),
          isOrphan &&
            where('parent', 'not in', db.selectFrom(TABLES.incidents).select('id').where('monitor', '=', monitor)),
          dueBy && where('due_at', '<=', dueBy),
        ].flatMap((condition) => condition || []),
      );

  function shelf<Kept>(
    table: string,
    columnsOf: (record: Kept) => Columns,
    placesOf?: (record: Kept) => Place[],
  ): Shelf<Kept> {
    async function list(filter: Filter = {}, { newestFirst, limit, offset = 0 }: Page = {}): Promise<Kept[]> {
      const order = newestFirst ? 'desc' : 'asc';
      const all = db
        .selectFrom(table)
        .select('record')
        .where(matching(filter))
        .orderBy('at', order)
        .orderBy('id', order);
      const rows = await (limit ? all.limit(limit).offset(offset) : all).execute();
      return rows.map(({ record }) => JSON.parse(record));
    }
    return {
      list,
      get: async (id) => (await list({ id }))[0],
      async count(filter = {}) {
        const counting = db.selectFrom(table).select((row) => row.fn.countAll().as('count'));
        return Number((await counting.where(matching(filter)).executeTakeFirstOrThrow()).count);
      },
      async audiences(filter = {}) {
        const rows = await db.selectFrom(table).select('audience').distinct().where(matching(filter)).execute();
        return rows.map(({ audience }) => audience);
      },
      async put(kept) {
        const places = placesOf?.(kept);
        const audience = places ? audienceOf(places) : '';
        const {
          id,
          status = '',
          parent = '',
          namespace = places?.[0]?.namespace ?? '',
          subject = '',
          action = '',
          at = '',
          due_at = null,
        } = columnsOf(kept);
        const values = {
          status,
          parent,
          namespace,
          subject,
          action,
          audience,
          at,
          due_at,
          record: JSON.stringify(kept),
        };
        await db
          .insertInto(table)
          .values({ monitor, id, ...values })
          .onConflict((conflict) => conflict.columns(['monitor', 'id']).doUpdateSet(values))
          .execute();
      },
      async remove(filter) {
        await db.deleteFrom(table).where(matching(filter)).execute();
      },
    };
  }

  return {
    states: shelf(TABLES.states, () => ({ id: STATE })),
    findings: shelf(
      TABLES.findings,
      ({ finding: { id }, status, incident, openedAt, resolvedAt }) => ({
        id,
        status,
        parent: incident,
        at: resolvedAt ?? openedAt,
      }),
      PLACES.findings,
    ),
    incidents: shelf(
      TABLES.incidents,
      ({ id, status, openedAt, resolvedAt, dueAt }) => ({
        id,
        status,
        at: resolvedAt ?? openedAt,
        due_at: dueAt,
      }),
      PLACES.incidents,
    ),
    timeline: shelf<Entry & { id: string }>(
      TABLES.timeline,
      ({ id, incident, at }) => ({ id, parent: incident, at }),
      PLACES.timeline,
    ),
    fixes: shelf(
      TABLES.fixes,
      (fix) => ({
        id: fix.id,
        status: statusOf(fix),
        parent: fix.incident,
        subject: placeOf(fix.finding.resource),
        action: fix.action?.id,
        at: fix.startedAt,
      }),
      PLACES.fixes,
    ),
    mutes: shelf(TABLES.mutes, ({ id, namespace, until }) => ({ id, namespace, due_at: until })),
    // With no time, what waits is in the order of its ids, whatever the clocks of several processes said.
    outbox: shelf(TABLES.outbox, ({ id, status, destination, dueAt }) => ({
      id,
      status,
      parent: destination,
      at: status === 'waiting' ? undefined : dueAt,
    })),
    destinations: shelf(TABLES.destinations, ({ id, seenAt }) => ({ id, at: seenAt })),
    investigations: shelf(TABLES.investigations, ({ id, status, incident, startedAt }) => ({
      id,
      status,
      parent: incident,
      at: startedAt,
    })),
  };
}
