import type { Redactor } from '../redact/create-redactor.ts';
import type { Action, AuditEntry, Caller, Pause } from './action.ts';
import type { SettingChange } from './audit-setting.ts';
import type { PauseOptions } from './brakes.ts';
import type { ActionDefinition } from './contract.ts';
import type { ActionFilter, AuditFilter, AuditVerdict } from './ledger.ts';
import type { ProposeOptions, Rehearsal } from './propose.ts';
import type { RunOptions } from './run.ts';
import type { WaitOptions } from './settle.ts';
import type { SetTrustOptions, Trust } from './trust.ts';
import type { Breadth } from './view.ts';

/** What is left out is the principal `user`, of the tenant `default`, on the target `local`. */
type Who = Partial<Caller>;

export interface Gate {
  /** Proposes a write, asks the `approve` callback, and waits for the verdict. With no callback it stays pending. */
  run<Change, Input = Change>(
    action: ActionDefinition<Input, Change> | string,
    input: NoInfer<Input>,
    caller?: Who,
    options?: RunOptions,
  ): Promise<Action>;

  /** Checks the policy and the precondition, and records a preview. Changes nothing. */
  propose(name: string, input: unknown, caller?: Who, options?: ProposeOptions): Promise<Action>;
  /** What would become of a proposal, with a yes and without one. It records nothing. */
  rehearse(name: string, input: unknown, caller: Who, options: { category: string }): Promise<Rehearsal>;
  /** Proposes the way back from an action. It needs a yes like any other. */
  undo(id: string, caller?: Who, options?: ProposeOptions): Promise<Action>;
  /** Says yes, by either id, and makes the write if its state is as previewed. The verdict comes from `wait`. */
  approve(id: string, caller?: Who): Promise<Action>;
  /**
   * Lets the policy say yes to the caller's own proposal of tier A. If the trust level does not reach that far,
   * the action stays pending for a person, and the reply says why.
   */
  approveUnattended(id: string, caller: Who, options: { category: string }): Promise<Action>;
  deny(id: string, caller?: Who, reason?: string): Promise<Action>;
  /** Whether the policy could let this caller make such a write at all, for deciding what to list. */
  offers(action: Pick<ActionDefinition, 'name' | 'tier' | 'traits'>, caller?: Who): boolean;

  /** The action as it stands. One that awaits its verdict on the caller's target is checked first. */
  get(id: string, caller?: Who): Promise<Action>;
  /** The action that was proposed with this idempotency key, if any was. */
  find(key: string, caller?: Who): Promise<Action | undefined>;
  /** Looks until the action has its verdict. */
  wait(id: string, caller?: Who, options?: WaitOptions): Promise<Action>;
  /** Newest first, from the ledger alone. */
  list(caller?: Who, filter?: Omit<ActionFilter, 'proposedBy'> & Breadth): Promise<Action[]>;
  /** Checks each action on the caller's target that awaits its verdict, whichever process began it. */
  recover(caller?: Who, options?: Breadth): Promise<Action[]>;
  /** Whether an action is for the caller's target, or for another that its definition is set up for. */
  reaches(action: Action, caller?: Who): boolean;

  /** The kill switch: no write of the tenant begins, or of any if that is the `rootTenant`, in any process, until `resume`. */
  pause(caller?: Who, reason?: string, options?: PauseOptions): Promise<Pause>;
  /** For whoever paused, or an admin. Gives false if writes were not paused. */
  resume(caller?: Who, options?: PauseOptions): Promise<boolean>;
  paused(caller?: Who, options?: PauseOptions): Promise<Pause | undefined>;

  /** For an admin, once the ledger has come from a backup: every pending action expires, and writes are paused. */
  afterRestore(caller: Who, reason: string): Promise<void>;

  trust(caller?: Who): Promise<Trust>;
  /** For an admin, of the `rootTenant` if there is one. Stores a level, up to the policy's, that holds in every process. */
  setTrust(level: number, caller?: Who, options?: SetTrustOptions): Promise<Trust>;

  /** Makes a change that needs no yes, and records who made it as `setting_changed`. One that throws leaves no entry. */
  auditSetting<Result>(setting: SettingChange<Result>, caller?: Who): Promise<Result>;
  /** Records that someone was told of a breach, such as of a budget, as `alerted`. */
  auditAlert(alert: Pick<AuditEntry, 'summary' | 'detail'>, caller?: Who): Promise<void>;
  /** Oldest first. */
  audit(caller?: Who, filter?: Omit<AuditFilter, 'proposedBy'> & Breadth): Promise<AuditEntry[]>;
  verifyAudit(): Promise<AuditVerdict>;
  /** For an admin. Moves the ledger to a new secret key, and gives false if it needed no moving. */
  rotateKey(secretKey: string, caller?: Who): Promise<boolean>;

  /** What masks all that the gate shows. */
  readonly redactor: Redactor;
}
