export type {
  Action,
  ActionStatus,
  AuditEntry,
  Caller,
  FieldChange,
  Pause,
  Preview,
  Target,
  Tier,
  TrustLimit,
} from './gate/action.ts';
export { ACTION_STATUSES, AUDIT_EVENTS, isOpen, UNDOABLE, UNSETTLED } from './gate/action.ts';
export type { SettingChange } from './gate/audit-setting.ts';
export { actionIdOf } from './gate/authority.ts';
export type { ActionDefinition, ActOutcome, Check, Contract, Draft, Made, Plan } from './gate/contract.ts';
export { defineAction } from './gate/contract.ts';
export { createGate, type GateOptions } from './gate/create-gate.ts';
export { describeAction } from './gate/describe-action.ts';
export type { Gate } from './gate/gate.ts';
export { GateError, type GateErrorCode } from './gate/gate-error.ts';
export type {
  ActionFilter,
  AuditFilter,
  AuditVerdict,
  Ledger,
  LedgerRecord,
  LedgerWriter,
  Sealed,
} from './gate/ledger.ts';
export { createMemoryLedger } from './gate/memory-ledger.ts';
export type { Policy, PolicyRequest, RateLimit, Refusal } from './gate/policy.ts';
export type { Rehearsal } from './gate/propose.ts';
export type { Answer, Approve, RunOptions } from './gate/run.ts';
export type { SetTrustOptions, Trust } from './gate/trust.ts';
export { GATE } from './gate/workings.ts';
export {
  createRedactor,
  credentialsIn,
  type Redactor,
  type RedactorOptions,
  redact,
} from './redact/create-redactor.ts';
export { holdsRedaction, REDACTED } from './redact/marker.ts';
export type { StreamRedactor } from './redact/stream.ts';
