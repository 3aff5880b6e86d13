/** A may run unattended where it is trusted to, B needs a person's yes, and C is never offered to a model. */
export type Tier = 'A' | 'B' | 'C';

/** The system that an action changes. Two targets are the same only if their ids are. */
export interface Target {
  id: string;
  label: string;
}

/** Who is asking, and where. */
export interface Caller {
  principal: string;
  tenant: string;
  target: Target;
  /** The thread or session that the call belongs to. What is proposed in one cannot be answered from another. */
  conversation?: string | undefined;
  /** What the call came through, such as `cli`. The gate knows `model`, which may propose and never answer. */
  origin?: string | undefined;
  /** What carried the call, where that is more than its origin says, such as `mcp` for a model's. */
  via?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface FieldChange {
  path: string;
  /** Absent for a field that is added. */
  before?: unknown;
  /** Absent for a field that is removed. */
  after?: unknown;
}

/** What a person says yes to. */
export interface Preview {
  summary: string;
  diff: FieldChange[];
  /** What else the change reaches. */
  impact: string[];
  warnings: string[];
  undoable: boolean;
  /** From 0 to 100, with what adds to it, if the contract scores its changes. */
  risk?: { score: number; level: string; factors: string[] } | undefined;
}

export const ACTION_STATUSES = [
  'pending',
  'denied',
  'expired',
  'stale',
  'blocked',
  'running',
  'failed',
  'verifying',
  'verified',
  'not_verified',
  'unverifiable',
  'outcome_unknown',
  'undone',
] as const;

/** Only `verified` is success. */
export type ActionStatus = (typeof ACTION_STATUSES)[number];

/** The statuses of an approved action that has no verdict yet. */
export const UNSETTLED: readonly ActionStatus[] = ['running', 'verifying', 'outcome_unknown'];

/** The statuses in which a write was made, or may have been. */
export const UNDOABLE: readonly ActionStatus[] = [
  'verifying',
  'verified',
  'not_verified',
  'unverifiable',
  'outcome_unknown',
];

/** One proposed write and what became of it. Everything in it is redacted, and times are ISO 8601. */
export interface Action {
  id: string;
  /** While it is pending: its id with a signature over all that a yes is bound to. It answers in place of `id`. */
  approvalId?: string | undefined;
  /** The name of its contract. */
  name: string;
  tier: Tier;
  status: ActionStatus;
  /** Why it has this status: the refusal, the error or the evidence. */
  detail?: string | undefined;
  /** The rule of the policy that refused it. */
  rule?: string | undefined;
  tenant: string;
  target: Target;
  conversation?: string | undefined;
  input: unknown;
  preview: Preview;
  proposedBy: string;
  /** What the proposal came through, such as `cli` or `model`. */
  origin?: string | undefined;
  via?: string | undefined;
  proposedAt: string;
  /** When it can no longer be approved. */
  expiresAt: string;
  /** Present if it was proposed under the two-person rule: the admins who could then approve it. */
  approvers?: string[] | undefined;
  decidedBy?: string | undefined;
  /** Whether the policy said yes, and no person. */
  unattended?: boolean | undefined;
  decidedAt?: string | undefined;
  /** When the write was about to be sent. */
  actedAt?: string | undefined;
  /** What `act` gave as its result. */
  result?: unknown;
  /** The action that this one undoes. */
  undoOf?: string | undefined;
  /** Set on the reply to an approval if the write succeeded and that could not be recorded. */
  auditWarning?: string | undefined;
}

/** The kill switch, while it is on. */
export interface Pause {
  by: string;
  at: string;
  reason?: string | undefined;
}

/** The trust level that an admin has set. Each gate goes by the lower of this and its policy's. */
export interface TrustLimit extends Pause {
  level: number;
}

/** The events of the audit log, beside the statuses that an action reaches. */
const STEPS = [
  'proposed',
  'approved',
  'intent',
  'acted',
  'paused',
  'resumed',
  'trust_set',
  'key_rotated',
  'setting_changed',
  'alerted',
] as const;

export const AUDIT_EVENTS = [
  ...STEPS,
  ...ACTION_STATUSES.filter((status) => status !== 'pending' && status !== 'running' && status !== 'verifying'),
] as const;

export interface AuditEntry {
  sequence: number;
  at: string;
  tenant: string;
  actor: string;
  /** One of `AUDIT_EVENTS`. */
  event: string;
  /** The `via` or else the `origin` of the action's proposal, or of the call that made an event of the gate itself. */
  source?: string | undefined;
  /** Absent, like `target`, from an event of the gate itself. */
  actionId?: string | undefined;
  /** The target's label. */
  target?: string | undefined;
  summary: string;
  detail?: string | undefined;
}

/** Whether it still awaits an answer or a verdict. */
export const isOpen = ({ status }: Action): boolean => status === 'pending' || UNSETTLED.includes(status);
