import type { Kysely } from 'kysely';
import type { AuditEntry } from '../gate/action.ts';
import { sameJson } from '../gate/json.ts';
import type { AuditFilter, AuditVerdict, NewAuditEntry } from '../gate/ledger.ts';
import { brokenSeal, type Keys, keysInUse, sign } from './keys.ts';
import type { Tables } from './schema.ts';

type Head = Tables['exa_audit_head'];
type Row = Tables['exa_audit'];

/** Earlier signing keys, oldest first, each with the last entry that it signed. */
type Retired = Array<{ signing: string; until: number }>;

const PAGE = 1000;

/** The columns to search by are derived from the signed entry, so verifying a row is building it again. */
function rowOf(signing: string, previous: string, sequence: number, entry: string): Row {
  const { at, tenant, actor, event, source = '', actionId = '', target = '' }: NewAuditEntry = JSON.parse(entry);
  return {
    sequence,
    at,
    tenant: tenant.toWellFormed(),
    actor: actor.toWellFormed(),
    event,
    source: source.toWellFormed(),
    action_id: actionId,
    target: target.toWellFormed(),
    entry,
    signature: sign(signing, 'entry', previous, sequence, entry),
  };
}

function sealOf({ signing }: Keys, { sequence, signature, retired_keys }: Omit<Head, 'seal'>): string {
  return sequence === 0 ? '' : sign(signing, 'head', sequence, signature, retired_keys);
}

const retiredOf = (keys: Keys, head: Head): Retired => keys.open<Retired>(head.retired_keys, 'retired') ?? [];

export interface Chain {
  keys(): Keys;
  /** The sequence number that the next entry will have. */
  next(): number;
  append(entry: NewAuditEntry): Promise<void>;
  /** Signs with `keys` from the next entry on. */
  handOver(keys: Keys): Promise<void>;
}

/** Locks the log until the transaction ends. Writers take it before any other lock, so they cannot deadlock. */
export async function lockChain(transaction: Kysely<Tables>, known: readonly Keys[]): Promise<Chain> {
  let head = await transaction
    .updateTable('exa_audit_head')
    .set((expression) => ({ sequence: expression.ref('sequence') }))
    .returningAll()
    .executeTakeFirstOrThrow();
  let keys = keysInUse(known, head.key_id);
  if (head.seal !== sealOf(keys, head)) throw brokenSeal('The end of the audit log');

  async function advance(change: Partial<Head>): Promise<void> {
    const next = { ...head, ...change, key_id: keys.id };
    head = { ...next, seal: sealOf(keys, next) };
    await transaction.updateTable('exa_audit_head').set(head).execute();
  }

  return {
    keys: () => keys,
    next: () => head.sequence + 1,
    async append(entry) {
      const row = rowOf(keys.signing, head.signature, head.sequence + 1, JSON.stringify(entry));
      await transaction.insertInto('exa_audit').values(row).execute();
      await advance({ sequence: row.sequence, signature: row.signature });
    },
    handOver(next) {
      const retired = [...retiredOf(keys, head), { signing: keys.signing, until: head.sequence }];
      keys = next;
      return advance({ retired_keys: next.seal(retired, 'retired') });
    },
  };
}

function isGenuine(row: Row, signing: string, previous: string, sequence: number): boolean {
  try {
    return sameJson(row, rowOf(signing, previous, sequence, row.entry));
  } catch {
    return false;
  }
}

/** Follows the chain from its first entry to its head. */
export async function verifyChain(db: Kysely<Tables>, known: readonly Keys[]): Promise<AuditVerdict> {
  // One statement sees one moment, so a row that the head does not account for is no append under way.
  const { rows: stored, ...head } = await db
    .selectFrom('exa_audit_head')
    .selectAll()
    .select(({ selectFrom, fn }) => selectFrom('exa_audit').select(fn.countAll().as('rows')).as('rows'))
    .executeTakeFirstOrThrow();
  const keys = keysInUse(known, head.key_id);
  const retired = retiredOf(keys, head);
  let signature = '';
  let entries = 0;
  while (entries < head.sequence) {
    const rows = await db
      .selectFrom('exa_audit')
      .selectAll()
      .where('sequence', '>', entries)
      .orderBy('sequence')
      .limit(Math.min(PAGE, head.sequence - entries))
      .execute();
    if (rows.length === 0) break;
    for (const row of rows) {
      const { signing } = retired.find(({ until }) => entries < until) ?? keys;
      if (!isGenuine(row, signing, signature, entries + 1)) return { intact: false, entries };
      signature = row.signature;
      entries++;
    }
  }
  const isWhole = Number(stored) === entries && entries === head.sequence;
  return { intact: isWhole && head.seal === sealOf(keys, { ...head, signature }), entries };
}

export async function readEntries(
  db: Kysely<Tables>,
  tenant: string | undefined,
  filter: AuditFilter,
): Promise<AuditEntry[]> {
  const { actionId, actor, proposedBy, event, source, target, since, until, after, limit } = filter;
  let query = db
    .selectFrom('exa_audit')
    .select(['sequence', 'entry'])
    .where((where) => where.and({ tenant }));
  if (proposedBy !== undefined)
    query = query.where(({ eb, or, and, selectFrom }) =>
      or([
        eb('action_id', 'in', selectFrom('exa_actions').select('id').where('proposed_by', '=', proposedBy)),
        and({ action_id: '', actor: proposedBy }),
      ]),
    );
  if (actionId) query = query.where('action_id', '=', actionId);
  if (actor) query = query.where('actor', '=', actor);
  if (event) query = query.where('event', '=', event);
  if (source) query = query.where('source', '=', source);
  // LIKE ignores case on one database and not on the other.
  if (target)
    query = query.where(({ eb, fn, ref, val }) =>
      eb(fn('replace', ['target', val(target), val('')]), '!=', ref('target')),
    );
  if (since) query = query.where('at', '>=', since);
  if (until) query = query.where('at', '<', until);
  if (after !== undefined) query = query.where('sequence', '>', after);
  if (limit !== undefined) query = query.limit(limit);
  const rows = await query.orderBy('sequence', after === undefined ? 'desc' : 'asc').execute();
  if (after === undefined) rows.reverse();
  return rows.map(({ sequence, entry }) => ({ sequence, ...JSON.parse(entry) }));
}
