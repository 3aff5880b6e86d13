import type { Kysely } from 'kysely';
import { bindingOf } from '../gate/authority.ts';
import type { Ledger, LedgerReader, LedgerRecord, LedgerWriter, Sealed } from '../gate/ledger.ts';
import { type Chain, lockChain, readEntries, verifyChain } from './audit-chain.ts';
import { brokenSeal, deriveKeys, type Keys, keysInUse } from './keys.ts';
import type { Tables } from './schema.ts';

export interface SqlLedgerOptions<Schema> {
  /** A connection to SQLite or PostgreSQL on which `safetyMigrations` have run. */
  db: Kysely<Schema>;
  /** Encrypts each action's exact values and signs the audit log. Every process must use the same one. */
  secretKey: string;
  /** The key that a rotation will move to. A process that has it goes on working through the rotation. */
  nextSecretKey?: string | undefined;
}

const PAGE = 500;

const recordOf = ({ record }: { record: string }): LedgerRecord => JSON.parse(record);

function columnsOf(record: LedgerRecord): Pick<Tables['exa_actions'], 'status' | 'decided_at' | 'record'> {
  return { status: record.action.status, decided_at: record.action.decidedAt ?? null, record: JSON.stringify(record) };
}

function readerOf(db: Kysely<Tables>): LedgerReader {
  const actions = db.selectFrom('exa_actions').select('record');
  return {
    async find(tenant, by) {
      const query = 'id' in by ? actions.where('id', '=', by.id) : actions.where('idempotency_key', '=', by.key);
      const row = await query.where('tenant', '=', tenant).executeTakeFirst();
      return row && recordOf(row);
    },
    async list(tenant, { ids, undoOf, statuses, targetId, proposedBy, decidedAfter, limit }) {
      if ([ids, undoOf, statuses].some((wanted) => wanted?.length === 0)) return [];
      let query = actions.select('position').where((where) => where.and({ tenant, proposed_by: proposedBy }));
      if (ids) query = query.where('id', 'in', ids);
      if (undoOf) query = query.where('undo_of', 'in', undoOf);
      if (statuses) query = query.where('status', 'in', statuses);
      if (targetId) query = query.where('target_id', '=', targetId);
      if (decidedAfter) query = query.where('decided_at', '>', decidedAfter);
      // An ORDER BY tempts SQLite to walk the whole history in that order, and not the few rows that match.
      if (limit !== undefined) query = query.orderBy('position', 'desc').limit(limit);
      return (await query.execute()).sort((a, b) => b.position - a.position).map(recordOf);
    },
    async pauseOf(tenant, origin = '') {
      const row = await db
        .selectFrom('exa_pauses')
        .select('pause')
        .where((where) => where.and({ tenant, origin }))
        .executeTakeFirst();
      return row && JSON.parse(row.pause);
    },
    async trustOf(tenant) {
      const row = await db.selectFrom('exa_trust').select('trust').where('tenant', '=', tenant).executeTakeFirst();
      return row && JSON.parse(row.trust);
    },
  };
}

/** Encrypts every action again, so that the old key opens and forges nothing that is in the database. */
async function reseal(db: Kysely<Tables>, from: Keys, to: Keys): Promise<void> {
  const page = db.selectFrom('exa_actions').select(['id', 'record', 'sealed']).orderBy('id').limit(PAGE);
  for (let rows = await page.execute(); rows.length > 0; ) {
    for (const row of rows) {
      const binding = bindingOf(recordOf(row).action);
      // One that was altered stays as unusable as it is.
      const sealed = from.open<Sealed>(row.sealed, binding);
      if (sealed)
        await db
          .updateTable('exa_actions')
          .set({ sealed: to.seal(sealed, binding) })
          .where('id', '=', row.id)
          .execute();
    }
    rows = await page.where('id', '>', rows.at(-1)?.id ?? '').execute();
  }
}

function writerOf(db: Kysely<Tables>, chain: Chain, known: Keys[]): LedgerWriter {
  return {
    ...readerOf(db),
    append: chain.append,
    async insert(record, sealed, key) {
      const { action } = record;
      await db
        .insertInto('exa_actions')
        .values({
          id: action.id,
          tenant: action.tenant,
          idempotency_key: key ?? null,
          target_id: action.target.id,
          proposed_by: action.proposedBy,
          undo_of: action.undoOf ?? null,
          position: chain.next(),
          sealed: chain.keys().seal(sealed, bindingOf(action)),
          ...columnsOf(record),
        })
        .execute();
    },
    async update(record) {
      await db.updateTable('exa_actions').set(columnsOf(record)).where('id', '=', record.action.id).execute();
    },
    async setPause(tenant, pause, origin = '') {
      await db
        .deleteFrom('exa_pauses')
        .where((where) => where.and({ tenant, origin }))
        .execute();
      if (pause)
        await db
          .insertInto('exa_pauses')
          .values({ tenant, origin, pause: JSON.stringify(pause) })
          .execute();
    },
    async setTrust(tenant, limit) {
      const trust = JSON.stringify(limit);
      await db
        .insertInto('exa_trust')
        .values({ tenant, trust })
        .onConflict((conflict) => conflict.column('tenant').doUpdateSet({ trust }))
        .execute();
    },
    async rotateKey(secretKey) {
      const next = deriveKeys(secretKey);
      if (next.id === chain.keys().id) return false;
      known.push(next);
      await reseal(db, chain.keys(), next);
      await chain.handOver(next);
      return true;
    },
  };
}

/** A ledger that any number of processes can share. */
export function createSqlLedger<Schema>({ secretKey, nextSecretKey, ...options }: SqlLedgerOptions<Schema>): Ledger {
  const db = options.db as unknown as Kysely<Tables>;
  const known = [secretKey, ...(nextSecretKey ? [nextSecretKey] : [])].map(deriveKeys);

  return {
    ...readerOf(db),
    transact: (work) =>
      db
        .transaction()
        .execute(async (transaction) => work(writerOf(transaction, await lockChain(transaction, known), known))),
    async unseal(action) {
      const { sealed, key_id } = await db
        .selectFrom(['exa_actions', 'exa_audit_head'])
        .select(['sealed', 'key_id'])
        .where('id', '=', action.id)
        .executeTakeFirstOrThrow();
      const exact = keysInUse(known, key_id).open<Sealed>(sealed, bindingOf(action));
      if (!exact) throw brokenSeal(`Action ${action.id}`);
      return exact;
    },
    audit: (tenant, filter) => readEntries(db, tenant, filter),
    verifyAudit: () => verifyChain(db, known),
  };
}
