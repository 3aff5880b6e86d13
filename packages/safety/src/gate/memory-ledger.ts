import type { AuditEntry, Pause, TrustLimit } from './action.ts';
import { asJson } from './json.ts';
import type { AuditFilter, Ledger, LedgerReader, LedgerRecord, LedgerWriter, Sealed } from './ledger.ts';

function matches(entry: AuditEntry, filter: AuditFilter): boolean {
  const { since = '', until, after = 0, target } = filter;
  return (
    (['actionId', 'actor', 'event', 'source'] as const).every(
      (field) => !filter[field] || entry[field] === filter[field],
    ) &&
    (!target || entry.target?.includes(target) === true) &&
    entry.at >= since &&
    (!until || entry.at < until) &&
    entry.sequence > after
  );
}

/** A ledger that lasts as long as its process. Everything is copied on its way in and out, as a database would. */
export function createMemoryLedger(): Ledger {
  const records = new Map<string, LedgerRecord>();
  const seals = new Map<string, Sealed>();
  const idsByKey = new Map<string, string>();
  const pauses = new Map<string, Pause | undefined>();
  const limits = new Map<string, TrustLimit>();
  const entries: AuditEntry[] = [];
  let queue: Promise<unknown> = Promise.resolve();

  const reader: LedgerReader = {
    async find(tenant, by) {
      const record = records.get('id' in by ? by.id : (idsByKey.get(by.key + tenant) ?? ''));
      return record?.action.tenant === tenant ? asJson(record) : undefined;
    },
    async list(tenant, { ids, undoOf, statuses, targetId, proposedBy, decidedAfter, limit }) {
      const found = [...records.values()].filter(
        ({ action }) =>
          (tenant ?? action.tenant) === action.tenant &&
          (proposedBy ?? action.proposedBy) === action.proposedBy &&
          (!ids || ids.includes(action.id)) &&
          (!undoOf || undoOf.includes(action.undoOf ?? '')) &&
          (!statuses || statuses.includes(action.status)) &&
          (!targetId || action.target.id === targetId) &&
          (!decidedAfter || (action.decidedAt ?? '') > decidedAfter),
      );
      return asJson(found.reverse().slice(0, limit));
    },
    pauseOf: async (tenant, origin) => asJson(pauses.get(JSON.stringify([tenant, origin]))),
    trustOf: async (tenant) => asJson(limits.get(tenant)),
  };

  async function transact<Result>(work: (writer: LedgerWriter) => Promise<Result>): Promise<Result> {
    const staged: Array<() => void> = [];
    const stage = async <Value>(value: Value, store: (copy: Value) => void): Promise<void> => {
      const copy = asJson(value);
      staged.push(() => store(copy));
    };
    const update: LedgerWriter['update'] = (record) => stage(record, (copy) => records.set(copy.action.id, copy));
    const result = await work({
      ...reader,
      update,
      async insert(record, sealed, key) {
        const { id, tenant } = record.action;
        await update(record);
        await stage(sealed, (copy) => seals.set(id, copy));
        if (key) await stage(id, () => idsByKey.set(key + tenant, id));
      },
      append: (entry) => stage(entry, (copy) => entries.push({ sequence: entries.length + 1, ...copy })),
      setPause: (tenant, pause, origin) => stage(pause, (copy) => pauses.set(JSON.stringify([tenant, origin]), copy)),
      setTrust: (tenant, limit) => stage(limit, (copy) => limits.set(tenant, copy)),
      // Nothing here is at rest, so there is no key.
      rotateKey: async () => false,
    });
    for (const store of staged) store();
    return result;
  }

  return {
    ...reader,
    transact(work) {
      const result = queue.then(() => transact(work));
      queue = result.catch(() => {});
      return result;
    },
    unseal: async ({ id }) => asJson(seals.get(id) as Sealed),
    async audit(tenant, filter) {
      const isTheirs = ({ actionId, actor }: AuditEntry): boolean =>
        filter.proposedBy === undefined ||
        filter.proposedBy === (actionId ? records.get(actionId)?.action.proposedBy : actor);
      const { after, limit = Number.POSITIVE_INFINITY } = filter;
      const found = entries.filter(
        (entry) => (tenant ?? entry.tenant) === entry.tenant && isTheirs(entry) && matches(entry, filter),
      );
      return asJson(after === undefined ? found.slice(Math.max(0, found.length - limit)) : found.slice(0, limit));
    },
    verifyAudit: async () => ({ intact: true, entries: entries.length }),
  };
}
