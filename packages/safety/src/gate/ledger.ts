import type { Action, ActionStatus, AuditEntry, Pause, TrustLimit } from './action.ts';

export interface LedgerRecord {
  action: Action;
  /** In epoch milliseconds: the end of the lease while it runs, and then of the time for its verdict. */
  deadline?: number | undefined;
  /** The lease of a costly check, with what to tell those who wait. */
  checking?: { holder: string; until: number; detail: string } | undefined;
}

/** The exact values of an action, which may hold credentials and are never shown. */
export interface Sealed {
  input: unknown;
  change: unknown;
  state: unknown;
  scopes?: string[] | undefined;
  traits: string[];
  /** Signs this action's approval id, which thereby outlives a rotation of the ledger's key. */
  signingKey: string;
}

export type NewAuditEntry = Omit<AuditEntry, 'sequence'>;

export interface ActionFilter {
  ids?: readonly string[] | undefined;
  /** Only the undos of these actions. */
  undoOf?: readonly string[] | undefined;
  statuses?: readonly ActionStatus[] | undefined;
  targetId?: string | undefined;
  proposedBy?: string | undefined;
  /** Only those that were answered after this time. */
  decidedAfter?: string | undefined;
  limit?: number | undefined;
}

export interface AuditFilter {
  actionId?: string | undefined;
  actor?: string | undefined;
  /** Only the entries of this principal's proposals, and of what they did to the gate itself. */
  proposedBy?: string | undefined;
  event?: string | undefined;
  source?: string | undefined;
  /** Any part of the target's label. */
  target?: string | undefined;
  /** From this time on, and before `until`, both as `Date.toISOString` writes them. */
  since?: string | undefined;
  until?: string | undefined;
  /** Pages forward: the entries that follow this sequence number. Without it, `limit` keeps the newest. */
  after?: number | undefined;
  limit?: number | undefined;
}

export interface AuditVerdict {
  intact: boolean;
  /** How many entries were found in order, from the first. */
  entries: number;
}

export interface LedgerReader {
  find(tenant: string, by: { id: string } | { key: string }): Promise<LedgerRecord | undefined>;
  /** Newest first. With no tenant, those of all. */
  list(tenant: string | undefined, filter: ActionFilter): Promise<LedgerRecord[]>;
  /** The pause of all writes, or that of one origin's. */
  pauseOf(tenant: string, origin?: string): Promise<Pause | undefined>;
  trustOf(tenant: string): Promise<TrustLimit | undefined>;
}

export interface LedgerWriter extends LedgerReader {
  insert(record: LedgerRecord, sealed: Sealed, key: string | undefined): Promise<void>;
  update(record: LedgerRecord): Promise<void>;
  append(entry: NewAuditEntry): Promise<void>;
  setPause(tenant: string, pause: Pause | undefined, origin?: string): Promise<void>;
  setTrust(tenant: string, limit: TrustLimit): Promise<void>;
  /** Gives false if that key is already the one in use. */
  rotateKey(secretKey: string): Promise<boolean>;
}

/** Where the gate keeps its actions. It only stores: every decision is the gate's. */
export interface Ledger extends LedgerReader {
  /** Runs `work` while no other writer in any process does, and stores all that it wrote or none of it. */
  transact<Result>(work: (writer: LedgerWriter) => Promise<Result>): Promise<Result>;
  unseal(action: Action): Promise<Sealed>;
  /** Oldest first. With no tenant, those of all. */
  audit(tenant: string | undefined, filter: AuditFilter): Promise<AuditEntry[]>;
  verifyAudit(): Promise<AuditVerdict>;
}
